//! Translates the legacy exception operators `try`, `catch`, `catch_all`, `delegate` and `rethrow`
//! to try regions.
//!
//! The handler follows the body, outside the region. It tests the clauses in order, and rethrows
//! the exception if none matches.

use wasmparser::BlockType;

use super::translator::{ControlFrame, FrameKind, Translator};
use crate::ir::{Label, Opcode, Reg};

impl Translator<'_> {
    pub fn begin_legacy_try(&mut self, ty: BlockType) {
        let ty = self.resolve_block_type(ty);
        let handler = self.stack.builder.label();
        let exception = self.get_legacy_exception_reg();
        self.stack.builder.begin_try(exception, handler);
        self.begin_block(FrameKind::LegacyTry { exception, handler }, ty);
    }

    /// Begins a `catch` clause, or a `catch_all` clause if `tag` is `None`.
    pub fn begin_catch_clause(&mut self, tag: Option<u32>) {
        let exception = self.end_legacy_section();
        let next_clause = tag.map(|tag| {
            let next_clause = self.stack.builder.label();
            self.emit_tag_test(exception, tag, next_clause);
            next_clause
        });
        self.get_frame(0).kind = FrameKind::LegacyCatch { exception, next_clause };
        self.reachable = true;
    }

    /// Handles an `end`, before the generic block ending, if it closes a `try` without `catch_all`.
    pub fn rethrow_unmatched_exception(&mut self) {
        if matches!(
            self.get_frame(0).kind,
            FrameKind::LegacyTry { .. } | FrameKind::LegacyCatch { next_clause: Some(_), .. }
        ) {
            let exception = self.end_legacy_section();
            self.emit_throw_ref(exception);
        }
    }

    /// Ends a `try`, whose exceptions are rethrown directly inside the block at `depth`.
    pub fn end_with_delegate(&mut self, depth: u32) {
        let exception = self.end_legacy_section();
        self.emit_throw_ref(exception);
        // `depth` does not count the `try` itself.
        let target_region = self.get_frame(depth + 1).try_region;
        let throw = self.stack.builder.func.insts.last_mut().expect("a throw was just emitted");
        throw.try_region = target_region.into();
        self.end_block();
    }

    pub fn emit_rethrow(&mut self, depth: u32) {
        let FrameKind::LegacyCatch { exception, .. } = self.get_frame(depth).kind else {
            unreachable!("the body was validated")
        };
        self.emit_throw_ref(exception);
    }

    /// Ends the body or a `catch` clause, and continues where the next clause is tested. Returns
    /// the register that holds the exception.
    fn end_legacy_section(&mut self) -> Reg {
        if self.reachable {
            self.emit_branch(0);
        }
        let ControlFrame { kind, height, .. } = *self.get_frame(0);
        let (exception, next_test): (Reg, Label) = match kind {
            FrameKind::LegacyTry { exception, handler } => {
                self.stack.builder.end_try();
                (exception, handler)
            }
            FrameKind::LegacyCatch { exception, next_clause: Some(next_clause) } => {
                (exception, next_clause)
            }
            _ => unreachable!("the body was validated"),
        };
        self.get_frame(0).try_region = self.stack.builder.current_try_region();
        self.stack.truncate(height);
        self.stack.bind(next_test);
        exception
    }

    fn emit_throw_ref(&mut self, exception: Reg) {
        self.stack.builder.inst(Opcode::ThrowRef, [0; 2], &[], &[exception.into()]);
        self.reachable = false;
    }
}
