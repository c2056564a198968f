//! The control-flow graph of a function: its basic blocks and the edges between them.

use std::ops::Range;

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntitySet, SecondaryMap, entity_impl};

use super::{Effect, Function};

/// A basic block. Blocks are numbered in instruction order, so block 0 is the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Block(pub u32);
entity_impl!(Block);

impl Block {
    pub const ENTRY: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Adjacency lists in compressed sparse row form.
#[derive(Debug)]
struct AdjacencyLists {
    /// The list of block `n` is `targets[offsets[n]..offsets[n + 1]]`.
    offsets: Vec<u32>,
    targets: Vec<Block>,
}

impl AdjacencyLists {
    #[inline]
    fn neighbors(&self, block: Block) -> &[Block] {
        let index = block.index();
        &self.targets[self.offsets[index] as usize..self.offsets[index + 1] as usize]
    }

    /// Reverses every edge, with a counting sort by target.
    fn to_transposed(&self) -> Self {
        let mut offsets = vec![0; self.offsets.len()];
        for target in &self.targets {
            offsets[target.index()] += 1;
        }
        for index in 1..offsets.len() {
            offsets[index] += offsets[index - 1];
        }
        let mut targets = vec![Block::ENTRY; self.targets.len()];
        for source in (0..offsets.len() as u32 - 1).map(Block).rev() {
            for target in self.neighbors(source) {
                offsets[target.index()] -= 1;
                targets[offsets[target.index()] as usize] = source;
            }
        }
        Self { offsets, targets }
    }
}

/// A control-flow graph. A call or throw in a try region ends its block, with an edge to the handler.
#[derive(Debug)]
pub(crate) struct Cfg {
    /// The index of each block's first instruction, followed by the instruction count.
    block_starts: Vec<u32>,
    block_by_inst: Vec<Block>,
    successors: AdjacencyLists,
    predecessors: AdjacencyLists,
}

impl Cfg {
    pub fn new(func: &Function) -> Self {
        let inst_count = func.insts.len();
        let mut is_leader = vec![false; inst_count + 1];
        for (index, inst) in func.insts.iter().enumerate() {
            let is_terminator = matches!(
                inst.op.info().effect,
                Effect::Branches | Effect::Terminates | Effect::Throws
            );
            if is_terminator || func.handler(inst).is_some() {
                is_leader[index + 1] = true;
                func.successor_labels(inst)
                    .for_each(|label| is_leader[func.resolve_label(label)] = true);
            }
        }
        let mut block_starts = vec![0];
        let block_by_inst: Vec<_> = (0..inst_count)
            .map(|index| {
                if is_leader[index] && index > 0 {
                    block_starts.push(index as u32);
                }
                Block(block_starts.len() as u32 - 1)
            })
            .collect();
        block_starts.push(inst_count as u32);

        let mut successors = AdjacencyLists {
            offsets: vec![0],
            targets: Vec::with_capacity(block_starts.len() * 2),
        };
        // Removes duplicate edges: the edges of one source are added consecutively.
        let mut last_source = SecondaryMap::<Block, PackedOption<Block>>::new();
        last_source.resize(block_starts.len());
        for (source, &end) in (0..).map(Block).zip(&block_starts[1..]) {
            let last_inst = &func.insts[end as usize - 1];
            let fall_through = last_inst.op.falls_through().then_some(Block(source.0 + 1));
            let labels = func.successor_labels(last_inst);
            let jump_targets = labels.map(|label| block_by_inst[func.resolve_label(label)]);
            for target in fall_through.into_iter().chain(jump_targets) {
                if last_source[target] != source.into() {
                    last_source[target] = source.into();
                    successors.targets.push(target);
                }
            }
            successors.offsets.push(successors.targets.len() as u32);
        }
        Self { block_starts, block_by_inst, predecessors: successors.to_transposed(), successors }
    }

    pub fn len(&self) -> usize {
        self.block_starts.len() - 1
    }

    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + use<> {
        (0..self.len() as u32).map(Block)
    }

    #[inline]
    pub fn insts(&self, block: Block) -> Range<usize> {
        self.block_starts[block.index()] as usize..self.block_starts[block.index() + 1] as usize
    }

    /// Returns the block that contains the instruction at `inst_index`.
    #[inline]
    pub fn containing_block(&self, inst_index: usize) -> Block {
        self.block_by_inst[inst_index]
    }

    /// The distinct successors of `block`, including its exception handler.
    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        self.successors.neighbors(block)
    }

    /// The distinct predecessors of `block`.
    #[inline]
    pub fn predecessors(&self, block: Block) -> &[Block] {
        self.predecessors.neighbors(block)
    }

    /// Returns the blocks reachable from `root` in depth-first preorder, each with its parent in
    /// the spanning tree. `root` is its own parent.
    pub fn preorder(&self, root: Block) -> Vec<(Block, Block)> {
        let mut visited = EntitySet::with_capacity(self.len());
        let mut order = Vec::with_capacity(self.len());
        let mut stack = vec![(root, root)];
        while let Some((block, parent)) = stack.pop() {
            if visited.insert(block) {
                order.push((block, parent));
                let successors = self.successors(block).iter().rev();
                stack.extend(successors.map(|&successor| (successor, block)));
            }
        }
        order
    }
}
