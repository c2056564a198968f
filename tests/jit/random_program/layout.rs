//! The declarations of a random program: its function signatures, globals, memory, tables and tags.

use fastrand::Rng;
use jitledger::ir::{
    Constant, Data, Elem, FuncId, Global, Init, Limits, Memory, Module, Signature, Table, Tag,
    Type, TypeId,
};
use strum::VariantArray;

use super::values::{NUMERIC_TYPES, choose_item, generate_constant, generate_types};

/// The approximate upper bound on the instructions that a program executes.
pub const TOTAL_FUEL: i32 = 50_000;

// Reserved globals. Statements may read and write only the globals after these.
pub const CHECKSUM_GLOBAL: u32 = 0;
pub const FUEL_GLOBAL: u32 = 1;
/// The current call depth. Bounding it keeps recursion from consuming all the fuel.
pub const CALL_DEPTH_GLOBAL: u32 = 2;
/// Set by a `may_trap` program once its code is hot, to disable some of the guards against traps.
pub const TRAPS_ENABLED_GLOBAL: u32 = 3;

/// The table for indirect calls. Statements may modify the other tables freely.
pub const CALLEE_TABLE: u32 = 0;
/// The number of consecutive entries of [`CALLEE_TABLE`] reserved for each signature.
pub const SLOTS_PER_SIGNATURE: i32 = 4;
/// The minimum length of the other tables, and of the segments.
pub const MIN_LENGTH: u32 = 8;

// Indices of passive data and element segments. Only `DROPPED_SEGMENT` is ever dropped.
pub const LIVE_SEGMENT: u32 = 0;
pub const DROPPED_SEGMENT: u32 = 1;

/// The declarations that bodies are generated against.
pub struct ModuleLayout {
    pub module: Module,
    /// Every function but `main`. The first `leaf_count` are small, with no loop or call.
    pub callees: Vec<FuncId>,
    pub leaf_count: usize,
    /// The signatures of the callees, in the order of their entries in [`CALLEE_TABLE`].
    pub signatures: Vec<TypeId>,
    /// Whether the program may trap, or throw out of `main`.
    pub may_trap: bool,
}

impl ModuleLayout {
    pub fn new(rng: &mut Rng) -> Self {
        let mut layout = Self {
            module: Module::default(),
            callees: Vec::new(),
            leaf_count: rng.usize(1..=3),
            signatures: Vec::new(),
            may_trap: rng.u8(..5) == 0,
        };
        // Functions share signatures, so that an indirect call has several targets.
        let signatures: Vec<_> =
            (0..3).map(|_| Signature::new(generate_types(rng), generate_types(rng))).collect();
        for index in 0..layout.leaf_count + rng.usize(2..=5) {
            let id = layout.module.declare(format!("f{index}"), choose_item(rng, &signatures));
            layout.callees.push(id);
        }
        layout.signatures = (0..layout.module.types.len() as u32).map(TypeId).collect();
        for _ in 0..3 {
            let ty = layout.module.intern_type(Signature::new(generate_types(rng), []));
            layout.module.tags.push(Tag { ty, import: None });
        }
        layout.add_globals(rng);
        layout.add_memory(rng);
        layout.add_tables(rng);
        layout
    }

    fn add_globals(&mut self, rng: &mut Rng) {
        let make_global =
            |ty, mutable, value| Global { ty, mutable, init: Init::Constant(value), import: None };
        let globals = &mut self.module.globals;
        globals.extend(
            [Type::I64, Type::I32, Type::I32, Type::I32]
                .map(|ty| make_global(ty, true, Constant::zero(ty))),
        );
        globals.extend(
            Type::VARIANTS.iter().map(|&ty| make_global(ty, true, generate_constant(rng, ty))),
        );
        globals.extend(NUMERIC_TYPES.map(|ty| make_global(ty, false, generate_constant(rng, ty))));
    }

    fn add_memory(&mut self, rng: &mut Rng) {
        self.module.has_shared_memory = true;
        self.module.memory = Some(Memory { limits: Limits { min: 1, max: Some(3) }, import: None });
        for (length, active) in
            [(MIN_LENGTH, None), (MIN_LENGTH, None), (256, Some(make_offset(0)))]
        {
            let bytes = (0..length).map(|_| rng.u8(..)).collect();
            self.module.datas.push(Data { bytes, active });
        }
    }

    fn add_tables(&mut self, rng: &mut Rng) {
        let make_table = |element, min| Table {
            element,
            limits: Limits { min, max: Some(min + 4) },
            import: None,
        };
        let references = [Type::FuncRef, Type::ExternRef, Type::ExnRef];
        self.module.tables.push(make_table(Type::FuncRef, 3 * SLOTS_PER_SIGNATURE as u32));
        self.module.tables.extend(references.map(|element| make_table(element, MIN_LENGTH)));

        let mut generate_items =
            || (0..MIN_LENGTH).map(|_| Init::Func(choose_item(rng, &self.callees))).collect();
        let live = generate_items();
        let dropped = generate_items();
        let slots = self.signatures.iter().flat_map(|&ty| [ty; SLOTS_PER_SIGNATURE as usize]);
        let callees = slots.map(|ty| Init::Func(self.choose_callee_of_type(rng, ty))).collect();
        for (items, active) in
            [(live, None), (dropped, None), (callees, Some((CALLEE_TABLE, make_offset(0))))]
        {
            self.module.elems.push(Elem { ty: Type::FuncRef, items, active });
        }
    }

    pub fn choose_callee_of_type(&self, rng: &mut Rng, ty: TypeId) -> FuncId {
        let candidates = self.callees.iter().filter(|id| self.module.funcs[id.index()].ty == ty);
        choose_item(rng, &candidates.copied().collect::<Vec<_>>())
    }

    pub fn signature(&self, func: FuncId) -> &Signature {
        &self.module.types[self.module.funcs[func.index()].ty.index()]
    }

    pub fn payload_types(&self, tag: u32) -> &[Type] {
        &self.module.types[self.module.tags[tag as usize].ty.index()].params
    }
}

fn make_offset(index: i32) -> Init {
    Init::Constant(index.into())
}
