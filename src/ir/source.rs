//! A module's source file, and the conversion of byte offsets to source locations.

/// The source of a module.
#[derive(Clone, Debug, Default)]
pub(crate) enum Source {
    /// Built with the Rust API, so there are no source locations.
    #[default]
    Built,
    Text {
        file: String,
        text: String,
        line_starts: Vec<u32>,
        /// The offsets of UTF-8 continuation bytes, so that a column is computed by binary search
        /// and not by scanning the line.
        continuation_offsets: Vec<u32>,
    },
    Binary {
        file: String,
    },
    /// Positions are in a binary that was assembled from `text`.
    Assembled {
        text: Box<Source>,
        /// Pairs of a binary offset and the corresponding text offset, in ascending order.
        offset_map: Vec<(u32, u32)>,
    },
}

impl Source {
    pub fn from_text(file: &str, text: &str) -> Self {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        let line_starts = std::iter::once(0).chain(line_ends).collect();
        let continuation_offsets = (0..text.len() as u32)
            .filter(|&offset| !text.is_char_boundary(offset as usize))
            .collect();
        Self::Text {
            file: file.to_owned(),
            text: text.to_owned(),
            line_starts,
            continuation_offsets,
        }
    }

    /// Returns the 1-based line and character column of `position`, and the text from the start of
    /// that line.
    pub fn resolve_position(&self, position: u32) -> Option<(usize, usize, &str)> {
        let Self::Text { text, line_starts, continuation_offsets, .. } = self else { return None };
        let line = line_starts.partition_point(|&start| start <= position);
        let start = line_starts[line - 1];
        let count_chars =
            |end| end as usize - continuation_offsets.partition_point(|&offset| offset < end);
        let column = count_chars(position) - count_chars(start) + 1;
        text.is_char_boundary(position as usize).then(|| (line, column, &text[start as usize..]))
    }

    /// As [`Self::location`], but `None` in a binary, whose offsets are not source locations.
    pub fn find_text_location(&self, position: u32) -> Option<String> {
        if matches!(self, Self::Binary { .. }) { None } else { self.location(position) }
    }

    /// `file:line:column` in text, `file:0x1f` in a binary.
    pub fn location(&self, position: u32) -> Option<String> {
        match self {
            Self::Built => None,
            Self::Binary { file } => Some(format!("{file}:{position:#x}")),
            Self::Assembled { text, offset_map } => {
                let preceding =
                    &offset_map[..offset_map.partition_point(|&(offset, _)| offset <= position)];
                text.location(preceding.last()?.1)
            }
            Self::Text { file, .. } => self
                .resolve_position(position)
                .map(|(line, column, _)| format!("{file}:{line}:{column}")),
        }
    }
}
