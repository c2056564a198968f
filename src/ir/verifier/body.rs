//! Verifies a function body: its registers, labels, try regions and instructions.
//!
//! Every index in the body is untrusted, so each is bounds-checked before use.

use super::checks::{
    CheckResult, check_index, check_memory_exists, check_table_type, ensure, get_signature,
};
use crate::ir::operand_types::{OperandTypes, TypeConstraint};
use crate::ir::text::{format_label, print_inst};
use crate::ir::{
    Error, FuncId, Function, Immediate, Inst, Label, Module, Opcode, Operand, OperandKind, Source,
    Type,
};

/// The maximum instruction count, and register count. Later stages store byte offsets in 32 bits.
const MAX_SIZE: u64 = 1 << 25;

pub(in crate::ir) fn verify_bodies(module: &Module) -> Result<(), Error> {
    (0..).zip(&module.funcs).try_for_each(|(index, func)| match &func.body {
        Some(body) => verify_function(module, FuncId(index), body),
        None => Ok(()),
    })
}

/// Verifies `func` as the body of function `id`. It may differ from the body in `module`.
pub(crate) fn verify_function(module: &Module, id: FuncId, func: &Function) -> Result<(), Error> {
    let create_error =
        |inst_index, cause: String| create_located_error(module, id, func, inst_index, &cause);
    let signature =
        get_signature(module, Immediate::Func, id.0).map_err(|cause| create_error(None, cause))?;
    let verifier = BodyVerifier { module, func, enclosing_results: &signature.results };
    verifier
        .check_function_metadata(&signature.params)
        .map_err(|cause| create_error(None, cause))?;
    let mut operand_types = OperandTypes::default();
    for (index, inst) in func.insts.iter().enumerate() {
        verifier
            .check_inst(inst, &mut operand_types)
            .map_err(|cause| create_error(Some(index), cause))?;
    }
    match func.insts.last() {
        Some(last) if !last.op.falls_through() => Ok(()),
        last => {
            let found =
                last.map_or("no instructions".into(), |inst| format!("`{}`", inst.op.name()));
            let cause =
                format!("a function must end with a terminator such as `return`, found {found}");
            Err(create_error(func.insts.len().checked_sub(1), cause))
        }
    }
}

fn create_located_error(
    module: &Module,
    id: FuncId,
    func: &Function,
    inst_index: Option<usize>,
    cause: &str,
) -> Error {
    let Some(declaration) = module.funcs.get(id.index()) else {
        return Error::new(&format!("func {}", id.0), cause);
    };
    let position = inst_index.map_or(declaration.position, |index| func.insts[index].position);
    // A function built with the Rust API has position 0, even in a parsed module.
    let location = module.source.location(position).filter(|_| position != 0);
    if location.is_some() && matches!(module.source, Source::Text { .. }) {
        return Error::from_source(&module.source, position, cause);
    }
    let mut description = location.map_or(String::new(), |location| location + ": ");
    description += &format!("func `{}`", declaration.name);
    if let Some(index) = inst_index {
        let inst = print_inst(module, func, &func.insts[index]);
        description += &format!(", instruction {index}, `{inst}`");
    }
    Error::new(&description, cause)
}

struct BodyVerifier<'a> {
    module: &'a Module,
    func: &'a Function,
    enclosing_results: &'a [Type],
}

impl BodyVerifier<'_> {
    /// Checks what all instructions of the function share. Doing so once keeps verification linear.
    fn check_function_metadata(&self, params: &[Type]) -> CheckResult {
        ensure!(
            self.func.regs.starts_with(params),
            "the first registers must have the parameter types"
        );
        // Switches may share entries of `switch_labels`, so the entries are counted per switch.
        let get_inst_size =
            |inst: &Inst| if inst.op == Opcode::Switch { 1 + u64::from(inst.imm[1]) } else { 1 };
        let counts = [
            ("instructions", self.func.insts.iter().map(get_inst_size).sum()),
            ("registers", self.func.regs.len() as u64),
        ];
        for (kind, count) in counts {
            ensure!(
                count <= MAX_SIZE,
                "a function must have at most {MAX_SIZE} {kind}, found {count}"
            );
        }
        self.func.switch_labels.iter().try_for_each(|&label| self.check_label(Label(label)))?;
        for handler in self.func.handlers.values() {
            self.check_label(handler.label)?;
            ensure!(
                self.func.regs.get(handler.exception.index()) == Some(&Type::ExnRef),
                "a try region's exception register must have type exnref"
            );
        }
        Ok(())
    }

    fn check_label(&self, label: Label) -> CheckResult {
        let target = self.func.labels.get(label).and_then(|target| target.expand());
        let target = target.ok_or_else(|| format!("label {} is not bound", label.0))?;
        ensure!(
            (target.0 as usize) < self.func.insts.len(),
            "label `{}` has no instruction after it",
            format_label(self.func, label)
        );
        Ok(())
    }

    fn check_inst(&self, inst: &Inst, operand_types: &mut OperandTypes) -> CheckResult {
        if let Some(region) = inst.try_region.expand() {
            let index = region.as_u32();
            ensure!(self.func.handlers.is_valid(region), "the function has no try region {index}");
        }
        self.check_immediates(inst)?;
        self.check_entity_requirements(inst)?;
        let counts = [inst.result_count, inst.arg_count].map(usize::from);
        operand_types.resolve(self.module, self.enclosing_results, inst.op, inst.imm[0], counts)?;
        self.check_operands(inst, operand_types)
    }

    fn check_immediates(&self, inst: &Inst) -> CheckResult {
        let kinds = inst.op.info().immediates;
        if kinds == [Immediate::Labels] {
            let [start, count] = inst.imm.map(u64::from);
            ensure!(count > 0, "a switch must have a default label");
            ensure!(
                start + count <= self.func.switch_labels.len() as u64,
                "the switch's labels are out of range"
            );
            return Ok(());
        }
        for (index, value) in inst.imm.into_iter().enumerate() {
            match kinds.get(index) {
                None => ensure!(value == 0, "an unused immediate must be 0, found {value}"),
                Some(Immediate::Offset) => {}
                Some(Immediate::Label) => self.check_label(Label(value))?,
                Some(kind) if let Some(lane_count) = kind.lane_count() => {
                    ensure!(
                        value < lane_count,
                        "the lane must be below {lane_count}, found {value}"
                    );
                }
                Some(&kind) => drop(check_index(self.module, kind, value)?),
            }
        }
        Ok(())
    }

    /// Checks the properties that `inst` requires of the entities that it refers to. Their indices
    /// are already checked.
    fn check_entity_requirements(&self, inst: &Inst) -> CheckResult {
        use Opcode::*;
        let module = self.module;
        let [first, second] = inst.imm;
        match inst.op {
            MemorySize | MemoryGrow | MemoryFill | MemoryCopy | MemoryInit | MemoryWait => {
                check_memory_exists(module)
            }
            op if op.info().access.is_some() => check_memory_exists(module),
            GlobalSet => {
                ensure!(module.globals[first as usize].mutable, "the global is not mutable");
                Ok(())
            }
            CallIndirect => check_table_type(module, second, Type::FuncRef),
            ReturnCall => self.check_tail_callee(Immediate::Func, first),
            ReturnCallIndirect => {
                check_table_type(module, second, Type::FuncRef)?;
                self.check_tail_callee(Immediate::Type, first)
            }
            TableIs => check_table_type(module, first, Type::FuncRef),
            TableCopy => check_table_type(module, first, module.tables[second as usize].element),
            TableInit => check_table_type(module, first, module.elems[second as usize].ty),
            _ => Ok(()),
        }
    }

    fn check_tail_callee(&self, kind: Immediate, index: u32) -> CheckResult {
        let signature = get_signature(self.module, kind, index)?;
        ensure!(
            signature.results == self.enclosing_results,
            "the callee of a tail call must have this function's result types, found {signature}"
        );
        Ok(())
    }

    fn check_operands(&self, inst: &Inst, operand_types: &OperandTypes) -> CheckResult {
        let operands = &self.func.operands;
        let (Some(results), Some(args)) =
            (operands.get(inst.result_range()), operands.get(inst.arg_range()))
        else {
            return Err("the operands are out of range".into());
        };
        ensure!(results.iter().all(|result| result.reg().is_some()), "a result must be a register");
        let mut polymorphic_type = None;
        let operand_groups =
            [("result", results, &operand_types.results), ("argument", args, &operand_types.args)];
        for (kind, operands, constraints) in operand_groups {
            for (number, (&operand, &constraint)) in (1..).zip(operands.iter().zip(constraints)) {
                let op = inst.op.name();
                let ty = self.get_operand_type(operand)?;
                let expected = match constraint {
                    TypeConstraint::Exact(expected) => expected,
                    TypeConstraint::Polymorphic => *polymorphic_type.get_or_insert(ty),
                    TypeConstraint::AnyRef => {
                        ensure!(ty.is_ref(), "`{op}` expects a reference type, found {ty}");
                        ty
                    }
                };
                ensure!(ty == expected, "{kind} {number} of `{op}` must be {expected}, found {ty}");
            }
        }
        Ok(())
    }

    fn get_operand_type(&self, operand: Operand) -> CheckResult<Type> {
        let (ty, kind, index) = match operand.kind() {
            OperandKind::Reg(reg) => (self.func.regs.get(reg.index()), "register", reg.index()),
            OperandKind::Constant(index) => {
                (self.func.constants.get(index).map(|constant| &constant.ty), "constant", index)
            }
        };
        ty.copied().ok_or_else(|| format!("the function has no {kind} {index}"))
    }
}
