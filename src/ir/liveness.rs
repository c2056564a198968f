//! Computes the registers that are live at the entry and the exit of each block.
//!
//! Only *variables* are tracked: registers that some block reads before it writes them.

use std::ops::Range;

use cranelift_bitset::ScalarBitSet;
use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, EntitySet, PrimaryMap, SecondaryMap, entity_impl};

use super::{Block, Cfg, Function, Reg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Variable(u32);
entity_impl!(Variable);

type Word = ScalarBitSet<u64>;
const WORD_BITS: usize = u64::BITS as usize;

/// A set of variables for each block. All rows share one allocation, and support word-wise union,
/// neither of which a `CompoundBitSet` per block would offer.
#[derive(Debug)]
struct VariableSets {
    words_per_block: usize,
    words: Vec<Word>,
}

impl VariableSets {
    fn new(block_count: usize, variable_count: usize) -> Self {
        let words_per_block = variable_count.div_ceil(WORD_BITS);
        Self { words_per_block, words: vec![Word::new(); words_per_block * block_count] }
    }

    #[inline]
    fn word_range(&self, block: Block) -> Range<usize> {
        let start = block.index() * self.words_per_block;
        start..start + self.words_per_block
    }

    /// Returns the word index and the bit index of `variable` in the set of `block`.
    #[inline]
    fn locate_bit(&self, block: Block, variable: Variable) -> (usize, u8) {
        let word_index = self.word_range(block).start + variable.index() / WORD_BITS;
        (word_index, (variable.index() % WORD_BITS) as u8)
    }

    fn insert(&mut self, block: Block, variable: Variable) {
        let (word_index, bit_index) = self.locate_bit(block, variable);
        self.words[word_index].insert(bit_index);
    }

    #[inline]
    fn contains(&self, block: Block, variable: Variable) -> bool {
        let (word_index, bit_index) = self.locate_bit(block, variable);
        self.words[word_index].contains(bit_index)
    }
}

/// The live-in and live-out variables of each block.
#[derive(Debug)]
pub(crate) struct Liveness {
    variables: PrimaryMap<Variable, Reg>,
    variable_by_reg: SecondaryMap<Reg, PackedOption<Variable>>,
    live_in: VariableSets,
    live_out: VariableSets,
}

impl Liveness {
    pub fn new(func: &Function, cfg: &Cfg) -> Self {
        let mut variables = PrimaryMap::new();
        let mut variable_by_reg = SecondaryMap::<Reg, PackedOption<Variable>>::new();
        variable_by_reg.resize(func.regs.len());
        let mut last_defining_block = SecondaryMap::<Reg, PackedOption<Block>>::new();
        last_defining_block.resize(func.regs.len());
        let mut upward_exposed_uses = Vec::new();
        let mut definitions = Vec::new();
        for block in cfg.blocks() {
            for inst in &func.insts[cfg.insts(block)] {
                for reg in func.args(inst).iter().filter_map(|arg| arg.reg()) {
                    if last_defining_block[reg] != block.into() {
                        let variable =
                            variable_by_reg[reg].expand().unwrap_or_else(|| variables.push(reg));
                        variable_by_reg[reg] = variable.into();
                        upward_exposed_uses.push((block, variable));
                    }
                }
                // A call that throws writes no result, so the old values stay live to its handler.
                if func.handler(inst).is_none() {
                    for reg in func.results(inst) {
                        if last_defining_block[reg] != block.into() {
                            last_defining_block[reg] = block.into();
                            definitions.push((block, reg));
                        }
                    }
                }
            }
        }

        let [mut live_in, live_out, mut defined] =
            std::array::from_fn(|_| VariableSets::new(cfg.len(), variables.len()));
        for (block, variable) in upward_exposed_uses {
            live_in.insert(block, variable);
        }
        for (block, reg) in definitions {
            if let Some(variable) = variable_by_reg[reg].expand() {
                defined.insert(block, variable);
            }
        }
        let mut liveness = Self { variables, variable_by_reg, live_in, live_out };
        liveness.solve_dataflow(cfg, &defined);
        liveness
    }

    /// Iterates `live_in |= live_out - defined` and `live_out |= successor.live_in` to a fixed point.
    fn solve_dataflow(&mut self, cfg: &Cfg, defined: &VariableSets) {
        let Self { live_in, live_out, .. } = self;
        let mut worklist: Vec<_> = cfg.blocks().collect();
        // The blocks that are not in `worklist`.
        let mut up_to_date = EntitySet::with_capacity(cfg.len());
        while let Some(block) = worklist.pop() {
            up_to_date.insert(block);
            let range = live_in.word_range(block);
            for index in range.clone() {
                live_in.words[index].0 |= live_out.words[index].0 & !defined.words[index].0;
            }
            for &predecessor in cfg.predecessors(block) {
                let predecessor_range = live_out.word_range(predecessor);
                let mut added_bits = 0;
                for (target, source) in
                    live_out.words[predecessor_range].iter_mut().zip(&live_in.words[range.clone()])
                {
                    added_bits |= source.0 & !target.0;
                    target.0 |= source.0;
                }
                if added_bits != 0 && up_to_date.remove(predecessor) {
                    worklist.push(predecessor);
                }
            }
        }
    }

    /// The registers that are live across a block boundary.
    pub fn variables(&self) -> &[Reg] {
        self.variables.values().as_slice()
    }

    /// Returns the index of `reg` in [`Self::variables`], or `u32::MAX` if it is not a variable.
    #[inline]
    pub fn variable_index(&self, reg: Reg) -> u32 {
        self.variable_by_reg[reg].expand().map_or(u32::MAX, Variable::as_u32)
    }

    pub fn live_in(&self, block: Block) -> impl Iterator<Item = Reg> {
        let words = &self.live_in.words[self.live_in.word_range(block)];
        words.iter().enumerate().flat_map(move |(word_index, word)| {
            let base = word_index * WORD_BITS;
            word.iter().map(move |bit| self.variables[Variable::new(base + usize::from(bit))])
        })
    }

    #[inline]
    pub fn is_live_out(&self, block: Block, reg: Reg) -> bool {
        let variable = self.variable_by_reg[reg].expand();
        variable.is_some_and(|variable| self.live_out.contains(block, variable))
    }
}
