//! Prints modules, functions and instructions as `.jir` text.
//!
//! The text of a valid module parses to an equal module. An invalid module also prints, because
//! errors quote it: a dangling reference appears as `?`.

use std::collections::HashSet;
use std::fmt::{self, Display, Formatter, from_fn};

use super::literal::{format_constant, format_name, format_string};
use crate::ir::operand_types::resolve_signature;
use crate::ir::{
    FuncId, Function, Handler, Immediate, Import, Init, Inst, Label, Limits, Module, Opcode,
    Operand, OperandKind, Reg, Signature, Slot, Type,
};

const INDENT: &str = "    ";

/// Returns the text of function `id`, with `func` as its body.
pub(crate) fn print_function(module: &Module, id: FuncId, func: &Function) -> String {
    let printer = Printer { module, duplicate_name_funcs: HashSet::new() };
    from_fn(|f| printer.write_function(f, id, func)).to_string()
}

/// Returns the text of one instruction of `func`, with no indent or line break.
pub(crate) fn print_inst(module: &Module, func: &Function, inst: &Inst) -> String {
    let printer = Printer { module, duplicate_name_funcs: HashSet::new() };
    from_fn(|f| printer.write_inst(f, func, inst)).to_string()
}

/// The `.jir` text, which [`crate::ir::parse()`] accepts.
impl Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut names = HashSet::new();
        let duplicates = (0..).zip(&self.funcs).filter(|(_, func)| !names.insert(&func.name));
        let printer = Printer {
            module: self,
            duplicate_name_funcs: duplicates.map(|(index, _)| index).collect(),
        };
        printer.write_declarations(f)?;
        printer.write_segments(f)?;
        printer.write_functions(f)
    }
}

struct Printer<'a> {
    module: &'a Module,
    /// The indices of the functions that have the same name as an earlier function.
    duplicate_name_funcs: HashSet<u32>,
}

impl Printer<'_> {
    fn write_declarations(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let module = self.module;
        for (index, ty) in module.types.iter().enumerate() {
            writeln!(f, "type type{index} = {}", format_signature(Some(ty)))?;
        }
        if let Some(memory) = &module.memory {
            writeln!(
                f,
                "memory {}{}{}",
                format_limits(memory.limits),
                if module.has_shared_memory { " shared" } else { "" },
                format_import(&memory.import)
            )?;
        }
        for (index, table) in module.tables.iter().enumerate() {
            let (size, import_text) = (format_limits(table.limits), format_import(&table.import));
            writeln!(f, "table table{index}: {} {size}{import_text}", table.element)?;
        }
        for (index, global) in module.globals.iter().enumerate() {
            let mutable = if global.mutable { "mut " } else { "" };
            write!(f, "global global{index}: {mutable}{}", global.ty)?;
            match global.import {
                Some(_) => writeln!(f, "{}", format_import(&global.import))?,
                None => writeln!(f, " = {}", self.format_initializer(global.init))?,
            }
        }
        for (index, tag) in module.tags.iter().enumerate() {
            let payload = format_signature(module.types.get(tag.ty.index()));
            writeln!(f, "tag tag{index}{payload}{}", format_import(&tag.import))?;
        }
        for (name, item) in &module.exports {
            write!(f, "export {} = ", format_string(name.as_bytes()))?;
            match item.kind_and_index() {
                Some((kind, index)) => {
                    writeln!(f, "{} {}", kind.keyword(), self.format_entity(kind, index))?
                }
                None => writeln!(f, "memory")?,
            }
        }
        match module.start {
            Some(start) => writeln!(f, "start {}", self.format_entity(Immediate::Func, start.0)),
            None => Ok(()),
        }
    }

    fn write_segments(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, elem) in self.module.elems.iter().enumerate() {
            let items =
                join_with_commas(elem.items.iter().map(|&item| self.format_initializer(item)));
            write!(f, "elem elem{index}: {} = [{items}]", elem.ty)?;
            match elem.active {
                Some((table, offset)) => {
                    writeln!(f, " at table{table}, {}", self.format_initializer(offset))?
                }
                None => writeln!(f)?,
            }
        }
        for (index, data) in self.module.datas.iter().enumerate() {
            write!(f, "data data{index} = {}", format_string(&data.bytes))?;
            match data.active {
                Some(offset) => writeln!(f, " at {}", self.format_initializer(offset))?,
                None => writeln!(f)?,
            }
        }
        Ok(())
    }

    fn write_functions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, func) in (0..).zip(&self.module.funcs) {
            writeln!(f)?;
            match &func.body {
                Some(body) => self.write_function(f, FuncId(index), body)?,
                None => {
                    let name = self.format_entity(Immediate::Func, index);
                    let ty = format_signature(self.module.types.get(func.ty.index()));
                    writeln!(f, "func {name}{ty}{}", format_import(&func.import))?;
                }
            }
        }
        Ok(())
    }

    fn write_function(&self, f: &mut Formatter<'_>, id: FuncId, func: &Function) -> fmt::Result {
        let empty_signature = Signature::default();
        let ty = resolve_signature(self.module, (Immediate::Func, id.index()))
            .unwrap_or(&empty_signature);
        let regs = (0..).zip(&func.regs).map(|(index, ty)| {
            from_fn(move |f| write!(f, "{}: {ty}", format_reg(func, Reg(index))))
        });
        let (name, params) =
            (self.format_entity(Immediate::Func, id.0), regs.clone().take(ty.params.len()));
        writeln!(f, "func {name}({}){} {{", join_with_commas(params), format_results(&ty.results))?;
        // Declaring every register in order preserves its index and type when the text is parsed.
        let locals: Vec<_> = regs.skip(ty.params.len()).collect();
        for line in locals.chunks(8) {
            writeln!(f, "{INDENT}{}", join_with_commas(line.iter()))?;
        }
        self.write_body(f, func)?;
        writeln!(f, "}}")
    }

    /// An instruction stores only its innermost try region, so each run of instructions with the
    /// same region prints as one `try` block, without nesting.
    fn write_body(&self, f: &mut Formatter<'_>, func: &Function) -> fmt::Result {
        let mut labels: Vec<_> = func
            .labels
            .iter()
            .filter_map(|(label, target)| {
                Some((target.expand()?.0 as usize, format_label(func, label).to_string()))
            })
            .collect();
        labels.sort_unstable();
        labels.dedup();
        let mut labels = labels.into_iter().peekable();
        let format_header = |&Handler { label, exception }| {
            format!("try {} -> {} {{", format_reg(func, exception), format_label(func, label))
        };
        let headers: Vec<_> = func.handlers.values().map(format_header).collect();

        let mut open_region = None;
        for (index, inst) in func.insts.iter().map(Some).chain([None]).enumerate() {
            let region =
                inst.and_then(|inst| headers.get(inst.try_region.expand()?.as_u32() as usize));
            if open_region != region && open_region.take().is_some() {
                writeln!(f, "{INDENT}}}")?;
            }
            while let Some((_, name)) = labels.next_if(|&(inst_index, _)| inst_index == index) {
                writeln!(f, "{}{name}:", if open_region.is_some() { INDENT } else { "" })?;
            }
            if let (None, Some(header)) = (open_region, region) {
                writeln!(f, "{INDENT}{header}")?;
            }
            open_region = region;
            if let Some(inst) = inst {
                f.write_str(&INDENT.repeat(1 + usize::from(open_region.is_some())))?;
                self.write_inst(f, func, inst)?;
                writeln!(f)?;
            }
        }
        Ok(())
    }

    fn write_inst(&self, f: &mut Formatter<'_>, func: &Function, inst: &Inst) -> fmt::Result {
        let format_operands = |range| {
            let operands: &[Operand] = func.operands.get(range).unwrap_or_default();
            operands
                .iter()
                .map(|&value| format_operand(func, value).to_string())
                .collect::<Vec<_>>()
        };
        let (results, mut operand_texts) =
            (format_operands(inst.result_range()), format_operands(inst.arg_range()));
        if !results.is_empty() {
            write!(f, "{} = ", results.join(", "))?;
        }
        if let (Opcode::Copy, [_], [value]) = (inst.op, &results[..], &operand_texts[..]) {
            return f.write_str(value);
        }
        self.insert_immediates(func, inst, &mut operand_texts);
        f.write_str(inst.op.name())?;
        if operand_texts.is_empty() { Ok(()) } else { write!(f, " {}", operand_texts.join(", ")) }
    }

    /// Inserts the formatted immediates among the formatted arguments in `operand_texts`.
    fn insert_immediates(&self, func: &Function, inst: &Inst, operand_texts: &mut Vec<String>) {
        let info = inst.op.info();
        let [first, second] = inst.imm;
        let format_target = |&label: &u32| format_label(func, Label(label));
        match info.immediates {
            [kind] if kind.lane_count().is_some() => operand_texts.insert(0, first.to_string()),
            [Immediate::Offset, lane @ ..] => {
                if let Some(address) = operand_texts.first_mut() {
                    *address = match first {
                        0 => format!("[{address}]"),
                        offset => format!("[{address} + {offset}]"),
                    };
                    if !lane.is_empty() {
                        *address += &format!(", {second}");
                    }
                }
            }
            [Immediate::Label] => operand_texts.push(format_target(&first).to_string()),
            [Immediate::Labels] => {
                let rest = func.switch_labels.get(first as usize..).unwrap_or_default();
                operand_texts.push(
                    match rest.get(..second as usize).and_then(<[u32]>::split_last) {
                        Some((default, cases)) => {
                            format!(
                                "[{}], {}",
                                join_with_commas(cases.iter().map(format_target)),
                                format_target(default)
                            )
                        }
                        None => "?".to_owned(),
                    },
                );
            }
            [] => {}
            kinds => {
                let entities = kinds
                    .iter()
                    .zip(inst.imm)
                    .map(|(&kind, index)| self.format_entity(kind, index));
                let mut entity_text = join_with_commas(entities).to_string();
                if let [Slot::Params, trailing_slots @ ..] = info.args {
                    let params = operand_texts
                        .drain(..operand_texts.len().saturating_sub(trailing_slots.len()));
                    entity_text += &format!("({})", params.as_slice().join(", "));
                }
                operand_texts.insert(0, entity_text);
            }
        }
    }

    /// Formats the name of a module entity. Only functions store a name; the others print as
    /// keyword and index.
    fn format_entity(&self, kind: Immediate, index: u32) -> impl Display {
        let func = self.module.funcs.get(index as usize).filter(|_| kind == Immediate::Func);
        from_fn(move |f| match func {
            Some(func) if self.duplicate_name_funcs.contains(&index) => {
                write!(f, "{}#{index}", format_name(&func.name))
            }
            Some(func) => format_name(&func.name).fmt(f),
            None => write!(f, "{}{index}", kind.keyword()),
        })
    }

    fn format_initializer(&self, init: Init) -> impl Display {
        from_fn(move |f| match init {
            Init::Constant(constant) => format_constant(constant).fmt(f),
            Init::Func(func) => self.format_entity(Immediate::Func, func.0).fmt(f),
            Init::Global(index) => write!(f, "global.get global{index}"),
        })
    }
}

/// An unnamed label prints as its instruction index, which a round trip preserves.
pub(in crate::ir) fn format_label(func: &Function, label: Label) -> impl Display {
    let inst_index = func.labels.get(label).and_then(|target| Some(target.expand()?.0));
    from_fn(move |f| match (get_explicit_name(&func.label_names, label.index()), inst_index) {
        (Some(name), _) => name.fmt(f),
        (None, Some(inst_index)) => write!(f, "@{inst_index}"),
        (None, None) => f.write_str("?"),
    })
}

fn format_reg(func: &Function, reg: Reg) -> impl Display {
    from_fn(move |f| match get_explicit_name(&func.reg_names, reg.index()) {
        Some(name) => name.fmt(f),
        None => write!(f, "%{}", reg.0),
    })
}

fn get_explicit_name(names: &[Box<str>], index: usize) -> Option<impl Display> {
    names.get(index).filter(|name| !name.is_empty()).map(|name| format_name(name))
}

fn format_operand(func: &Function, operand: Operand) -> impl Display {
    from_fn(move |f| match operand.kind() {
        OperandKind::Reg(reg) => format_reg(func, reg).fmt(f),
        OperandKind::Constant(index) => match func.constants.get(index) {
            Some(&constant) => format_constant(constant).fmt(f),
            None => f.write_str("?"),
        },
    })
}

fn format_signature(signature: Option<&Signature>) -> impl Display {
    from_fn(move |f| match signature {
        Some(ty) => {
            write!(f, "({}){}", join_with_commas(ty.params.iter()), format_results(&ty.results))
        }
        None => f.write_str("(?)"),
    })
}

fn format_results(types: &[Type]) -> impl Display {
    from_fn(move |f| match types {
        [] => Ok(()),
        [ty] => write!(f, " -> {ty}"),
        _ => write!(f, " -> ({})", join_with_commas(types.iter())),
    })
}

fn format_limits(Limits { min, max }: Limits) -> String {
    max.map_or(min.to_string(), |max| format!("{min} max {max}"))
}

fn format_import(import: &Option<Import>) -> String {
    import.as_ref().map_or(String::new(), |Import { module, name }| {
        format!(" from {} {}", format_string(module.as_bytes()), format_string(name.as_bytes()))
    })
}

fn join_with_commas(items: impl Iterator<Item: Display> + Clone) -> impl Display {
    from_fn(move |f| {
        let mut items = items.clone().enumerate();
        items.try_for_each(|(index, item)| write!(f, "{}{item}", if index > 0 { ", " } else { "" }))
    })
}
