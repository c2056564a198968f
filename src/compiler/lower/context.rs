//! The state of lowering one function, and the helpers for creating blocks and branches.
//!
//! The sibling files implement the instructions as methods of [`Lowering`].

use cranelift_codegen::ir::{
    self as clif, AliasRegionData, InstBuilder, MemFlags, MemFlagsData, StackSlotData,
    StackSlotKind, TrapCode, Value, types,
};
use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use cranelift_frontend::FunctionBuilder;
use rustc_hash::FxHashMap;

use crate::abi::{FrameLayout, FuncRecord, SLOT_BYTES, SLOT_BYTES_LOG2, count_slots, to_clif_type};
use crate::compiler::CompilationUnit;
use crate::ir::{Block, Cfg, FuncId, Function, Label, Liveness, Reg, Type, TypeId};
use crate::runtime::{Program, Trap};

/// For aligned accesses that cannot fault.
pub(super) const TRUSTED_FLAGS: MemFlagsData = MemFlagsData::trusted();
/// For data that is constant after instantiation.
pub(super) const READONLY_FLAGS: MemFlagsData = TRUSTED_FLAGS.with_readonly(true);

/// Adapts `flags` to a value of type `ty` in slots, which are not aligned for a vector.
#[inline]
pub(super) fn adapt_slot_flags(flags: MemFlagsData, ty: Type) -> MemFlagsData {
    flags.with_aligned(ty != Type::V128)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LoweringMode {
    /// Registers that are live across blocks become SSA values.
    Optimized,
    /// Registers that are live across blocks are stored in a frame with the interpreter's layout.
    /// The single-pass allocator would spill them anyway, and this needs no block parameters.
    Baseline {
        /// An interpreter frame can enter the code at any loop.
        has_osr_entries: bool,
        /// `None` if the code is final.
        budget_checks: Option<BudgetChecks>,
    },
}

/// When calls and loops decrement the budget. A loop can then also exit to optimized code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BudgetChecks {
    Always,
    /// For a method that a policy excludes from optimization. The count only shows whether it
    /// becomes hot, so from then on a check is one load and one branch.
    UntilHeldBack,
}

impl LoweringMode {
    pub(super) fn budget_checks(self) -> Option<BudgetChecks> {
        match self {
            Self::Baseline { budget_checks, .. } => budget_checks,
            Self::Optimized => None,
        }
    }
}

pub(super) fn to_trap_code(trap: Trap) -> TrapCode {
    TrapCode::unwrap_user(trap as u8)
}

/// The flags for each kind of mutable instance data. Their alias regions are disjoint.
pub(super) struct AccessFlags {
    pub memory: MemFlags,
    pub globals: MemFlagsData,
    pub tables: MemFlagsData,
}

impl AccessFlags {
    fn new(func: &mut clif::Function, mode: LoweringMode) -> Self {
        let mut create_region = |user_id, name: &'static str| {
            (mode == LoweringMode::Optimized).then(|| {
                func.dfg.alias_regions.insert(AliasRegionData { user_id, description: name.into() })
            })
        };
        let memory = MemFlagsData::new().with_alias_region(create_region(0, "memory"));
        Self {
            globals: TRUSTED_FLAGS.with_alias_region(create_region(1, "globals")),
            tables: TRUSTED_FLAGS.with_alias_region(create_region(2, "tables")),
            memory: func.dfg.mem_flags.insert_unchecked(memory),
        }
    }
}

/// What is known about one register. Each cached value is valid only in the block stored with it.
#[derive(Clone, Copy, Default)]
pub(super) struct RegisterState {
    pub value: Option<(Block, Value)>,
    /// The memory base plus `value`.
    pub host_address: Option<(Block, Value)>,
    /// The `operand_start` of the current block's last instruction that writes the register.
    pub last_definition: u32,
}

pub(super) struct Lowering<'a> {
    pub builder: FunctionBuilder<'a>,
    pub program: &'a Program,
    pub id: FuncId,
    pub func: &'a Function,
    pub cfg: &'a Cfg,
    pub liveness: &'a Liveness,
    pub entry_block: clif::Block,
    /// Unreachable blocks have no entry.
    pub clif_blocks: SecondaryMap<Block, PackedOption<clif::Block>>,
    pub current_block: Block,
    pub context_pointer: Value,
    pub frame_layout: FrameLayout,
    /// The address of the frame, in baseline code.
    pub frame: Option<Value>,
    pub registers: SecondaryMap<Reg, RegisterState>,
    pub access_flags: AccessFlags,
    /// The key `None` is the signature of runtime calls.
    pub signatures: FxHashMap<Option<TypeId>, clif::SigRef>,
    /// The buffer for the arguments and results of libcalls.
    pub libcall_slots: Option<clif::StackSlot>,
    /// Blocks that return their parameter as an exception. They are filled last.
    pub exception_return_blocks: Vec<clif::Block>,
    /// The number of calls that branch to `exception_return_blocks`.
    pub unwinding_call_count: usize,
    /// The block through which baseline code exits to optimized code.
    pub osr_exit_block: Option<clif::Block>,
}

impl<'a> Lowering<'a> {
    /// Creates the entry block and the storage for registers, and positions `builder` there.
    pub fn new(
        mut builder: FunctionBuilder<'a>,
        program: &'a Program,
        unit: &'a CompilationUnit<'_>,
        mode: LoweringMode,
        root_block: Block,
    ) -> Self {
        let func = &*unit.func;
        let liveness = &unit.analysis.liveness;
        let access_flags = AccessFlags::new(builder.func, mode);
        let entry_block = builder.create_block();
        builder.append_block_params_for_function_params(entry_block);
        builder.switch_to_block(entry_block);
        builder.seal_block(entry_block);
        let own_record = builder.block_params(entry_block)[0];
        let context_pointer =
            builder.ins().load(types::I64, READONLY_FLAGS, own_record, FuncRecord::CONTEXT_OFFSET);

        let mut frame = None;
        if mode == LoweringMode::Optimized {
            for reg in liveness.variables() {
                builder.declare_var(to_clif_type(func.regs[reg.index()]));
            }
        } else {
            let variable_ends = liveness.variables().iter().map(|reg| reg.index() + 1);
            let stored_registers = &func.regs[..variable_ends.max().unwrap_or(0)];
            let stack_slot = create_slot_buffer(&mut builder, count_slots(stored_registers));
            frame = Some(builder.ins().stack_addr(types::I64, stack_slot, 0));
        }
        let mut registers = SecondaryMap::new();
        registers.resize(func.regs.len());
        Self {
            builder,
            program,
            id: unit.id,
            func,
            cfg: &unit.analysis.cfg,
            liveness,
            entry_block,
            clif_blocks: SecondaryMap::with_capacity(unit.analysis.cfg.len()),
            current_block: root_block,
            context_pointer,
            frame_layout: FrameLayout::new(&func.regs),
            frame,
            registers,
            access_flags,
            signatures: FxHashMap::default(),
            libcall_slots: None,
            exception_return_blocks: Vec::new(),
            unwinding_call_count: 0,
            osr_exit_block: None,
        }
    }

    pub fn get_clif_block(&self, block: Block) -> clif::Block {
        self.clif_blocks[block].expect("the block is reachable")
    }

    pub fn resolve_label_block(&self, label: Label) -> clif::Block {
        self.get_clif_block(self.cfg.containing_block(self.func.resolve_label(label)))
    }

    pub fn get_fall_through_block(&self) -> clif::Block {
        self.get_clif_block(Block(self.current_block.0 + 1))
    }

    /// Creates a cold block with one pointer-sized parameter.
    pub fn create_cold_exit_block(&mut self) -> clif::Block {
        let block = self.builder.create_block();
        self.builder.append_block_param(block, types::I64);
        self.builder.set_cold_block(block);
        block
    }

    pub fn emit_jump(&mut self, target: clif::Block) {
        self.builder.ins().jump(target, &[]);
    }

    /// Branches to `target` if `condition` is non-zero, and otherwise continues in a new block.
    pub fn emit_branch_if(
        &mut self,
        condition: Value,
        target: clif::Block,
        args: &[clif::BlockArg],
    ) {
        let continuation_block = self.builder.create_block();
        self.builder.ins().brif(condition, target, args, continuation_block, &[]);
        self.builder.seal_block(continuation_block);
        self.builder.switch_to_block(continuation_block);
    }

    /// Emits a cold block that runs if `condition` is non-zero. `emit_body` receives the
    /// continuation block, and must emit a terminator.
    pub fn emit_slow_path(
        &mut self,
        condition: Value,
        emit_body: impl FnOnce(&mut Self, clif::Block),
    ) {
        let slow_block = self.builder.create_block();
        let continuation_block = self.builder.create_block();
        self.builder.set_cold_block(slow_block);
        self.builder.ins().brif(condition, slow_block, &[], continuation_block, &[]);
        self.builder.seal_block(slow_block);
        self.builder.switch_to_block(slow_block);
        emit_body(self, continuation_block);
        self.builder.seal_block(continuation_block);
        self.builder.switch_to_block(continuation_block);
    }
}

/// Allocates `slot_count` value slots in the native frame.
pub(super) fn create_slot_buffer(
    builder: &mut FunctionBuilder<'_>,
    slot_count: usize,
) -> clif::StackSlot {
    let byte_count = (slot_count * SLOT_BYTES) as u32;
    let data = StackSlotData::new(StackSlotKind::ExplicitSlot, byte_count, SLOT_BYTES_LOG2);
    builder.create_sized_stack_slot(data)
}
