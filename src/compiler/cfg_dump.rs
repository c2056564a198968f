//! Prints a method's control-flow graph in ART's dialect of the C1visualizer format.
//!
//! IR Hydra's parser imposes these constraints:
//! - It selects its ART mode only for a file that contains `ParameterValue`, or two other ART opcodes.
//! - An instruction line is `BCI USE_COUNT ID OPCODE OPERANDS <|@`, and an opcode matches `[-\w]+`.
//! - An operand word of letters followed by digits is a value id, or a block name if it is `B<n>`.
//! - It reads edges from `successors` only, so exception handlers are listed there too.

use std::fmt::{self, Display, Formatter, from_fn};

use cranelift_entity::SecondaryMap;

use super::CompilationUnit;
use super::ssa_values::{Definition, SsaGraph, Value};
use crate::ir::{self, Block, FuncId, Immediate, Inst, Loops, Type};
use crate::stats::text::Escaped;

/// Formats the `compilation` record, which precedes a method's graphs.
pub(super) fn format_header(module: &ir::Module, id: FuncId) -> String {
    // The format has no escape sequence for a double quote.
    let name = Escaped(&module.funcs[id.index()].name).to_string().replace('"', "'");
    format!(
        "begin_compilation\n  name \"{name}\"\n  method \"{name}\"\n  date 0\nend_compilation\n"
    )
}

/// Formats the `cfg` record for the state of `unit` after the pass `pass_name`.
pub(super) fn format_graph(
    module: &ir::Module,
    unit: &CompilationUnit<'_>,
    pass_name: &str,
) -> String {
    let graph = SsaGraph::new(&unit.func, module.signature(unit.id).params.len(), &unit.analysis);
    let mut use_counts = SecondaryMap::new();
    for &input in graph.values.values().flat_map(|data| &data.inputs) {
        use_counts[input] += 1;
    }
    let loops = Loops::new(&unit.analysis.cfg).ok();
    let printer = GraphPrinter { module, unit, graph, use_counts, loops };
    from_fn(|f| {
        writeln!(f, "begin_cfg\n  name \"{pass_name} (after)\"")?;
        printer.write_block(f, None)?;
        unit.analysis.cfg.blocks().try_for_each(|block| printer.write_block(f, Some(block)))?;
        writeln!(f, "end_cfg")
    })
    .to_string()
}

struct GraphPrinter<'a> {
    module: &'a ir::Module,
    unit: &'a CompilationUnit<'a>,
    graph: SsaGraph,
    use_counts: SecondaryMap<Value, u32>,
    /// `None` if the graph is irreducible.
    loops: Option<Loops>,
}

impl GraphPrinter<'_> {
    /// Writes `block`, or the prologue if that is `None`.
    fn write_block(&self, f: &mut Formatter<'_>, block: Option<Block>) -> fmt::Result {
        writeln!(f, "  begin_block\n    name \"{}\"", format_block_name(block))?;
        writeln!(f, "    from_bci -1\n    to_bci -1")?;
        match block {
            Some(block) => self.write_block_properties(f, block)?,
            None => {
                writeln!(f, "    predecessors")?;
                write_block_list(f, "successors", [Some(Block::ENTRY)])?;
                writeln!(f, "    xhandlers\n    flags\n    loop_depth 0")?;
            }
        }
        writeln!(f, "    begin_states\n      begin_locals\n        size 0")?;
        writeln!(f, "        method \"None\"\n      end_locals\n    end_states\n    begin_HIR")?;
        for &value in block.map_or(&self.graph.prologue, |block| &self.graph.blocks[block].values) {
            write!(f, "      0 {} {} ", self.use_counts[value], self.format_value_id(value))?;
            self.write_definition(f, value)?;
            writeln!(f, " <|@")?;
        }
        writeln!(f, "    end_HIR\n  end_block")
    }

    fn write_block_properties(&self, f: &mut Formatter<'_>, block: Block) -> fmt::Result {
        let func = &*self.unit.func;
        let cfg = &self.unit.analysis.cfg;
        let handler = func.handler(&func.insts[cfg.insts(block).end - 1]);
        let handler_block =
            handler.map(|handler| Some(cfg.containing_block(func.resolve_label(handler.label))));
        write_block_list(f, "predecessors", self.graph.blocks[block].predecessors.iter().copied())?;
        write_block_list(f, "successors", cfg.successors(block).iter().copied().map(Some))?;
        write_block_list(f, "xhandlers", handler_block)?;
        let is_cold = self.unit.is_cold.get(block.index()) == Some(&true);
        writeln!(f, "    flags{}", if is_cold { " \"cold\"" } else { "" })?;
        let dominator = self.loops.as_ref().and_then(|loops| loops.immediate_dominator(block));
        if dominator.is_some() || block == Block::ENTRY {
            write_block_list(f, "dominator", [dominator])?;
        }
        writeln!(f, "    loop_depth {}", self.loops.as_ref().map_or(0, |loops| loops.depth(block)))
    }

    /// Writes the opcode, the input values and the immediates.
    fn write_definition(&self, f: &mut Formatter<'_>, value: Value) -> fmt::Result {
        let data = &self.graph.values[value];
        let ids: Vec<_> = data.inputs.iter().map(|&input| self.format_value_id(input)).collect();
        let inputs = ids.join(",");
        match data.definition {
            Definition::CalleeParameter => f.write_str("ParameterValue callee"),
            Definition::Parameter(index) => write!(f, "ParameterValue index:{index}"),
            Definition::Constant(constant) => {
                write!(f, "Constant {}", ir::format_constant(constant))
            }
            Definition::Phi => write!(f, "Phi [{inputs}]"),
            Definition::Projection(index) => write!(f, "Projection [{inputs}] index:{index}"),
            Definition::Exception => write!(f, "LoadException [{inputs}]"),
            Definition::Inst(index) => {
                let inst = &self.unit.func.insts[index];
                write!(f, "{} [{inputs}]", inst.op.name().replace('.', "_"))?;
                self.write_immediates(f, inst)
            }
        }
    }

    fn write_immediates(&self, f: &mut Formatter<'_>, inst: &Inst) -> fmt::Result {
        let func = &*self.unit.func;
        for (&kind, immediate) in inst.op.info().immediates.iter().zip(inst.imm) {
            match kind {
                Immediate::Label | Immediate::Labels => {
                    for label in func.targets(inst) {
                        let target =
                            self.unit.analysis.cfg.containing_block(func.resolve_label(label));
                        write!(f, " {}", format_block_name(Some(target)))?;
                    }
                }
                // The prefix and the replacements make the name a single word that the parser
                // reads neither as a value id (`sha256`) nor as the end of the instruction list.
                Immediate::Func => {
                    let name = &self.module.funcs[immediate as usize].name;
                    let word = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
                    write!(f, " func-{}", word.replace("end_HIR", "end-HIR"))?;
                }
                _ => write!(f, " {}:{immediate}", kind.keyword())?,
            }
        }
        Ok(())
    }

    /// The prefix is ART's type descriptor in lower case.
    fn format_value_id(&self, value: Value) -> String {
        let prefix = match self.graph.values[value].ty {
            None => 'v',
            Some(Type::I32) => 'i',
            Some(Type::I64) => 'j',
            Some(Type::F32) => 'f',
            // ART gives a vector the type of a double.
            Some(Type::F64 | Type::V128) => 'd',
            Some(Type::FuncRef | Type::ExternRef | Type::ExnRef) => 'l',
        };
        format!("{prefix}{}", value.as_u32())
    }
}

/// The prologue, `None`, is `B0`.
fn format_block_name(block: Option<Block>) -> impl Display {
    from_fn(move |f| write!(f, "B{}", block.map_or(0, |block| block.index() + 1)))
}

fn write_block_list(
    f: &mut Formatter<'_>,
    property: &str,
    blocks: impl IntoIterator<Item = Option<Block>>,
) -> fmt::Result {
    write!(f, "    {property}")?;
    blocks.into_iter().try_for_each(|block| write!(f, " \"{}\"", format_block_name(block)))?;
    writeln!(f)
}
