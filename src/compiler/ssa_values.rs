//! Derives an SSA view of a function, for the control-flow graph dump: graph viewers link each
//! operand to a unique defining instruction, which a register with several assignments lacks.
//!
//! Every live-in register of a block starts as a phi. Redundant phis are then removed.

use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use rustc_hash::FxHashMap;

use super::FlowAnalysis;
use crate::ir::{Block, Constant, Function, Operand, OperandKind, Reg, Type};

/// A node of the SSA graph: an instruction, and the value that it defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Value(u32);
entity_impl!(Value);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Definition {
    /// The implicit first argument of every function, which refers to the callee and its instance.
    CalleeParameter,
    Parameter(usize),
    Constant(Constant),
    Phi,
    /// The IR instruction with this index.
    Inst(usize),
    /// The result with this index, of an instruction that has several.
    Projection(usize),
    /// The exception that an instruction in a try region passes to its handler.
    Exception,
}

pub(super) struct ValueData {
    pub definition: Definition,
    /// `None` for an instruction that has no result, or several.
    pub ty: Option<Type>,
    pub inputs: Vec<Value>,
}

#[derive(Clone, Default)]
pub(super) struct BlockData {
    /// The source of each incoming edge, in the order of the phis' inputs. `None` is the prologue.
    pub predecessors: Vec<Option<Block>>,
    pub values: Vec<Value>,
}

/// The value that each register holds at one program point.
type RegisterValues = FxHashMap<Reg, Value>;

#[derive(Default)]
pub(super) struct SsaGraph {
    pub values: PrimaryMap<Value, ValueData>,
    /// The parameters and constants, which form a block before the function's entry block.
    pub prologue: Vec<Value>,
    pub blocks: SecondaryMap<Block, BlockData>,
}

impl SsaGraph {
    pub fn new(func: &Function, param_count: usize, analysis: &FlowAnalysis) -> Self {
        let mut builder = SsaBuilder {
            func,
            graph: Self::default(),
            constants: FxHashMap::default(),
            phis: SecondaryMap::new(),
        };
        for block in analysis.cfg.blocks() {
            for reg in analysis.liveness.live_in(block) {
                let ty = func.regs[reg.index()];
                let phi = builder.add_value(Some(block), Definition::Phi, Some(ty), Vec::new());
                builder.phis[block].push((reg, phi));
            }
        }
        builder.build_prologue(param_count);
        for block in analysis.cfg.blocks() {
            builder.build_block(block, analysis);
        }
        builder.graph.remove_redundant_phis();
        builder.graph
    }

    /// Replaces each phi whose inputs, other than itself, are all one value with that value.
    fn remove_redundant_phis(&mut self) {
        let mut replacements = FxHashMap::default();
        let resolve_value = |replacements: &FxHashMap<Value, Value>, mut value| {
            while let Some(&replacement) = replacements.get(&value) {
                value = replacement;
            }
            value
        };
        // The last iteration replaces nothing, so it leaves every input resolved.
        loop {
            let previous_count = replacements.len();
            for (value, data) in self.values.iter_mut() {
                for input in &mut data.inputs {
                    *input = resolve_value(&replacements, *input);
                }
                let mut other_inputs = data.inputs.iter().filter(|&&input| input != value);
                if data.definition == Definition::Phi
                    && let Some(&first) = other_inputs.next()
                    && other_inputs.all(|&input| input == first)
                {
                    replacements.insert(value, first);
                    data.inputs.clear();
                }
            }
            if replacements.len() == previous_count {
                break;
            }
        }
        for block in self.blocks.values_mut() {
            block.values.retain(|value| !replacements.contains_key(value));
        }
    }
}

struct SsaBuilder<'a> {
    func: &'a Function,
    graph: SsaGraph,
    constants: FxHashMap<Constant, Value>,
    /// The phi for each live-in register of a block.
    phis: SecondaryMap<Block, Vec<(Reg, Value)>>,
}

impl SsaBuilder<'_> {
    /// Appends a value to `block`, or to the prologue if that is `None`.
    fn add_value(
        &mut self,
        block: Option<Block>,
        definition: Definition,
        ty: Option<Type>,
        inputs: Vec<Value>,
    ) -> Value {
        let value = self.graph.values.push(ValueData { definition, ty, inputs });
        match block {
            Some(block) => self.graph.blocks[block].values.push(value),
            None => self.graph.prologue.push(value),
        }
        value
    }

    fn intern_constant(&mut self, constant: Constant) -> Value {
        if let Some(&value) = self.constants.get(&constant) {
            return value;
        }
        let definition = Definition::Constant(constant);
        let value = self.add_value(None, definition, Some(constant.ty), Vec::new());
        self.constants.insert(constant, value);
        value
    }

    /// A register that is absent from `registers` has its initial value of zero.
    fn resolve_operand(&mut self, operand: Operand, registers: &RegisterValues) -> Value {
        match operand.kind() {
            OperandKind::Constant(index) => self.intern_constant(self.func.constants[index]),
            OperandKind::Reg(reg) => registers.get(&reg).copied().unwrap_or_else(|| {
                self.intern_constant(Constant::zero(self.func.regs[reg.index()]))
            }),
        }
    }

    fn add_edge(&mut self, source: Option<Block>, target: Block, registers: &RegisterValues) {
        self.graph.blocks[target].predecessors.push(source);
        for index in 0..self.phis[target].len() {
            let (reg, phi) = self.phis[target][index];
            let input = self.resolve_operand(reg.into(), registers);
            self.graph.values[phi].inputs.push(input);
        }
    }

    fn build_prologue(&mut self, param_count: usize) {
        self.add_value(None, Definition::CalleeParameter, Some(Type::FuncRef), Vec::new());
        let mut registers = RegisterValues::default();
        for (index, &ty) in self.func.regs[..param_count].iter().enumerate() {
            let value = self.add_value(None, Definition::Parameter(index), Some(ty), Vec::new());
            registers.insert(Reg(index as u32), value);
        }
        self.add_edge(None, Block::ENTRY, &registers);
    }

    fn build_block(&mut self, block: Block, FlowAnalysis { cfg, .. }: &FlowAnalysis) {
        let func = self.func;
        let mut registers: RegisterValues = self.phis[block].iter().copied().collect();
        let inst_range = cfg.insts(block);
        for index in inst_range.clone() {
            let inst = &func.insts[index];
            let args = func.args(inst).iter();
            let inputs = args.map(|&arg| self.resolve_operand(arg, &registers)).collect();
            let single_result = func.results(inst).next().filter(|_| inst.result_count == 1);
            let ty = single_result.map(|reg| func.regs[reg.index()]);
            let value = self.add_value(Some(block), Definition::Inst(index), ty, inputs);
            // The exceptional edge is added first, because a call that throws writes no result.
            if let Some(handler) = func.handler(inst) {
                let exception = self.add_value(
                    Some(block),
                    Definition::Exception,
                    Some(Type::ExnRef),
                    vec![value],
                );
                let mut handler_registers = registers.clone();
                handler_registers.insert(handler.exception, exception);
                let handler_block = cfg.containing_block(func.resolve_label(handler.label));
                self.add_edge(Some(block), handler_block, &handler_registers);
            }
            for (result_index, reg) in func.results(inst).enumerate() {
                let result = if single_result.is_some() {
                    value
                } else {
                    let definition = Definition::Projection(result_index);
                    self.add_value(
                        Some(block),
                        definition,
                        Some(func.regs[reg.index()]),
                        vec![value],
                    )
                };
                registers.insert(reg, result);
            }
        }
        let last_inst = &func.insts[inst_range.end - 1];
        let fall_through = last_inst.op.falls_through().then_some(inst_range.end);
        let jump_targets = func.targets(last_inst).map(|label| func.resolve_label(label));
        let mut successors: Vec<_> = fall_through
            .into_iter()
            .chain(jump_targets)
            .map(|index| cfg.containing_block(index))
            .collect();
        successors.sort_unstable();
        successors.dedup();
        for successor in successors {
            self.add_edge(Some(block), successor, &registers);
        }
    }
}
