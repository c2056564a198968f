//! Formats names, times, sizes and percentages, for the log and for reports.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter, Write};

use super::arithmetic::saturating_sum;

const MAX_DEMANGLED_BYTES: usize = 16 * 1024;

/// Untrusted text, with control characters, line separators and bidirectional overrides escaped.
pub(crate) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let needs_escape = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        if !self.0.contains(needs_escape) {
            return f.pad(self.0);
        }
        let mut escaped = String::new();
        for c in self.0.chars() {
            if needs_escape(c) {
                escaped.extend(c.escape_default());
            } else {
                escaped.push(c);
            }
        }
        f.pad(&escaped)
    }
}

/// A method's name, demangled and escaped.
pub(crate) struct MethodName<'a>(pub &'a str);

impl Display for MethodName<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Escaped(&demangle(self.0)).fmt(f)
    }
}

/// Demangles a Rust or C++ symbol, and removes the hash that changes from build to build.
pub(crate) fn demangle(name: &str) -> Cow<'_, str> {
    if name.starts_with('_') {
        let mut out = BoundedString(String::new());
        let is_demangled = match rustc_demangle::try_demangle(name) {
            Ok(rust) => write!(out, "{rust:#}").is_ok(),
            Err(_) => cpp_demangle::Symbol::new(name)
                .is_ok_and(|cpp| cpp.structured_demangle(&mut out, &Default::default()).is_ok()),
        };
        if is_demangled {
            return out.0.into();
        }
    }
    // Linkers demangle Rust's names themselves, but keep the hash.
    let is_hash = |hash: &str| hash.len() == 16 && hash.bytes().all(|b| b.is_ascii_hexdigit());
    match name.rsplit_once("::h") {
        Some((path, hash)) if is_hash(hash) => path.into(),
        _ => name.into(),
    }
}

/// Back-references let a short symbol expand exponentially, so one that exceeds
/// `MAX_DEMANGLED_BYTES` stays mangled.
struct BoundedString(String);

impl Write for BoundedString {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() + text.len() > MAX_DEMANGLED_BYTES {
            return Err(fmt::Error);
        }
        self.0.write_str(text)
    }
}

/// Nanoseconds, formatted in the largest unit that fits, so that a short time never shows as zero.
pub(crate) struct Time(pub u64);

impl Display for Time {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_scaled(f, self.0, 1000.0, ["ns", "µs", "ms", "s"])
    }
}

pub(crate) struct Size(pub u64);

impl Display for Size {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_scaled(f, self.0, 1024.0, ["B", "KiB", "MiB", "GiB"])
    }
}

/// Writes three significant digits, in the largest unit that leaves an integer part.
fn write_scaled(f: &mut Formatter, amount: u64, unit_ratio: f64, units: [&str; 4]) -> fmt::Result {
    let mut value = amount as f64;
    let mut unit = 0;
    while value >= unit_ratio - 0.5 && unit + 1 < units.len() {
        value /= unit_ratio;
        unit += 1;
    }
    let decimals = match value {
        _ if unit == 0 => 0,
        ..9.995 => 2,
        ..99.95 => 1,
        _ => 0,
    };
    f.pad(&format!("{value:.decimals$} {}", units[unit]))
}

/// A fraction, formatted as a percentage.
pub(crate) struct Percent(pub f64);

impl Percent {
    /// Returns 0% if `whole` is zero.
    pub fn of(part: u64, whole: u64) -> Self {
        Self(part as f64 / whole.max(1) as f64)
    }
}

impl Display for Percent {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&format!("{:.1}%", self.0 * 100.0))
    }
}

/// An outcome with its detail, source location and remedy, on one line.
pub(crate) struct ReasonText<'a> {
    pub name: &'a str,
    pub detail: &'a str,
    pub location: Option<&'a str>,
    pub remedy: &'a [String],
}

impl Display for ReasonText<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", Escaped(self.name))?;
        if !self.detail.is_empty() {
            write!(f, " ({})", Escaped(self.detail))?;
        }
        if let Some(location) = self.location {
            write!(f, " at {}", Escaped(location))?;
        }
        if !self.remedy.is_empty() {
            write!(f, "; lift with {}", Escaped(&self.remedy.join(" ")))?;
        }
        Ok(())
    }
}

/// The suffix that marks a fact as deduced, and not reported by the VM.
pub(crate) fn format_inferred(is_inferred: bool) -> &'static str {
    if is_inferred { " (inferred)" } else { "" }
}

/// Formats each tier class's share of `run_ns`, to follow a label.
pub(crate) fn format_tier_shares(run_ns: [u64; 3]) -> String {
    let [interpreted, baseline, optimized] =
        run_ns.map(|ns| Percent::of(ns, saturating_sum(run_ns)));
    format!("{optimized} optimized, {baseline} baseline, {interpreted} interpreted.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_and_sizes_keep_three_digits() {
        let times = [0, 999, 1_000, 81_200, 999_700, 12_345_678, 4_000_000_000_000];
        let expected = ["0 ns", "999 ns", "1.00 µs", "81.2 µs", "1.00 ms", "12.3 ms", "4000 s"];
        assert_eq!(times.map(|ns| Time(ns).to_string()), expected);
        assert_eq!(Size(1536).to_string(), "1.50 KiB");
    }

    #[test]
    fn names_are_demangled_without_their_hashes() {
        for (symbol, name) in [
            ("_ZN4core3fmt5write17h0123456789abcdefE", "core::fmt::write"),
            ("core::fmt::write::h0123456789abcdef", "core::fmt::write"),
            ("_RNvCs1234_5hello4main", "hello::main"),
            ("_ZN3geo4areaEii", "geo::area(int, int)"),
            ("_start", "_start"),
            ("i", "i"),
            ("net::handle", "net::handle"),
        ] {
            assert_eq!(demangle(symbol), name);
        }
    }

    #[test]
    fn control_characters_are_escaped() {
        let escaped = Escaped("é\n\x1b[2J\u{202e}").to_string();
        assert_eq!(escaped, r"é\n\u{1b}[2J\u{202e}");
    }
}
