//! Computes dominators with the semi-NCA algorithm, and the nesting depth of natural loops.
//!
//! No function here recurses, so the depth of the graph cannot overflow the stack.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};

use super::{Block, Cfg};

/// A reachable block, identified by its depth-first preorder number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Node(u32);
entity_impl!(Node);

const ROOT: Node = Node(0);

/// A tree, as the parent of each node. Parents precede their children, and [`ROOT`] is its own.
type ParentMap = PrimaryMap<Node, Node>;

/// The dominator tree and the loop depths of the blocks that are reachable from the entry.
#[derive(Debug)]
pub(crate) struct Loops {
    node_by_block: SecondaryMap<Block, PackedOption<Node>>,
    block_by_node: PrimaryMap<Node, Block>,
    dominators: ParentMap,
    depths: SecondaryMap<Node, u32>,
}

/// A loop that can be entered without passing through `header`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct IrreducibleLoop {
    pub header: Block,
    /// The source of the back edge to `header`.
    pub latch: Block,
}

impl Loops {
    pub fn new(cfg: &Cfg) -> Result<Self, IrreducibleLoop> {
        let preorder = cfg.preorder(Block::ENTRY);
        let mut loops = Self {
            node_by_block: SecondaryMap::with_capacity(cfg.len()),
            block_by_node: PrimaryMap::with_capacity(preorder.len()),
            dominators: ParentMap::new(),
            depths: SecondaryMap::new(),
        };
        let mut spanning_tree = ParentMap::with_capacity(preorder.len());
        for (block, parent) in preorder {
            loops.node_by_block[block] = loops.block_by_node.push(block).into();
            spanning_tree.push(loops.node_by_block[parent].expect("a parent precedes its child"));
        }
        loops.dominators = loops.compute_dominators(cfg, &spanning_tree);
        loops.depths = loops.compute_depths(cfg, &spanning_tree)?;
        Ok(loops)
    }

    /// `None` for the entry block and for unreachable blocks.
    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        let node = self.node_by_block[block].expand().filter(|&node| node != ROOT)?;
        Some(self.block_by_node[self.dominators[node]])
    }

    /// The number of loops that contain `block`.
    pub fn depth(&self, block: Block) -> u32 {
        self.node_by_block[block].expand().map_or(0, |node| self.depths[node])
    }

    fn predecessors(&self, cfg: &Cfg, node: Node) -> impl Iterator<Item = Node> {
        let blocks = cfg.predecessors(self.block_by_node[node]).iter();
        blocks.filter_map(|&block| self.node_by_block[block].expand())
    }

    fn compute_dominators(&self, cfg: &Cfg, spanning_tree: &ParentMap) -> ParentMap {
        let mut semidominators: PrimaryMap<Node, Node> = spanning_tree.keys().collect();
        // The minimum semidominator on the compressed path from a node to its entry in `ancestors`.
        let mut path_minimums = semidominators.clone();
        let mut ancestors = spanning_tree.clone();
        let mut path = Vec::new();
        for node in spanning_tree.keys().skip(1).rev() {
            for predecessor in self.predecessors(cfg, node) {
                let mut ancestor = predecessor;
                while ancestor > node && ancestors[ancestor] > node {
                    path.push(ancestor);
                    ancestor = ancestors[ancestor];
                }
                while let Some(descendant) = path.pop() {
                    path_minimums[descendant] =
                        path_minimums[descendant].min(path_minimums[ancestor]);
                    ancestors[descendant] = ancestors[ancestor];
                    ancestor = descendant;
                }
                semidominators[node] = semidominators[node].min(path_minimums[predecessor]);
            }
            path_minimums[node] = semidominators[node];
        }
        let mut dominators = spanning_tree.clone();
        for node in spanning_tree.keys().skip(1) {
            while dominators[node] > semidominators[node] {
                dominators[node] = dominators[dominators[node]];
            }
        }
        dominators
    }

    /// Merges each loop into its header with union-find, innermost loop first.
    fn compute_depths(
        &self,
        cfg: &Cfg,
        spanning_tree: &ParentMap,
    ) -> Result<SecondaryMap<Node, u32>, IrreducibleLoop> {
        let spanning_ancestry = AncestryIndex::new(spanning_tree);
        let dominance = AncestryIndex::new(&self.dominators);
        let mut enclosing_headers = SecondaryMap::<Node, PackedOption<Node>>::new();
        let mut depths = SecondaryMap::new();
        let mut representatives: PrimaryMap<Node, Node> = spanning_tree.keys().collect();
        let mut worklist = Vec::new();
        for header in spanning_tree.keys().rev() {
            let predecessors = self.predecessors(cfg, header);
            for latch in predecessors.filter(|&node| spanning_ancestry.is_ancestor(header, node)) {
                if !dominance.is_ancestor(header, latch) {
                    return Err(IrreducibleLoop {
                        header: self.block_by_node[header],
                        latch: self.block_by_node[latch],
                    });
                }
                depths[header] = 1;
                worklist.push(latch);
            }
            while let Some(mut node) = worklist.pop() {
                while representatives[node] != node {
                    representatives[node] = representatives[representatives[node]];
                    node = representatives[node];
                }
                if node != header {
                    representatives[node] = header;
                    enclosing_headers[node] = header.into();
                    worklist.extend(self.predecessors(cfg, node));
                }
            }
        }
        for (node, header) in enclosing_headers.iter() {
            if let Some(header) = header.expand() {
                let header_depth = depths[header];
                depths[node] += header_depth;
            }
        }
        Ok(depths)
    }
}

/// Answers ancestor queries in constant time: a subtree is an interval of the tree's preorder.
struct AncestryIndex {
    interval_starts: SecondaryMap<Node, u32>,
    subtree_sizes: SecondaryMap<Node, u32>,
}

impl AncestryIndex {
    fn new(tree: &ParentMap) -> Self {
        let mut subtree_sizes = SecondaryMap::with_default(1);
        for (node, &parent) in tree.iter().skip(1).rev() {
            let size = subtree_sizes[node];
            subtree_sizes[parent] += size;
        }
        let mut interval_starts = SecondaryMap::with_capacity(tree.len());
        let mut next_child_starts = SecondaryMap::with_default(1);
        next_child_starts.resize(tree.len());
        for (node, &parent) in tree.iter().skip(1) {
            interval_starts[node] = next_child_starts[parent];
            next_child_starts[parent] += subtree_sizes[node];
            next_child_starts[node] = interval_starts[node] + 1;
        }
        Self { interval_starts, subtree_sizes }
    }

    /// A node is its own ancestor.
    fn is_ancestor(&self, ancestor: Node, node: Node) -> bool {
        let offset = u32::wrapping_sub(self.interval_starts[node], self.interval_starts[ancestor]);
        offset < self.subtree_sizes[ancestor]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::ir::{FunctionBuilder, Reg, Type};

    /// Block `n` branches to the blocks in `edges[n]`, or returns if there are none.
    fn build_cfg(edges: &[Vec<usize>]) -> Cfg {
        let mut builder = FunctionBuilder::new(&[Type::I32]);
        let labels: Vec<_> = edges.iter().map(|_| builder.label()).collect();
        for (&label, targets) in labels.iter().zip(edges) {
            builder.bind(label);
            let targets: Vec<_> =
                targets.iter().map(|index| labels[index % labels.len()]).collect();
            match targets.split_last() {
                Some((&default, cases)) => builder.switch(Reg(0), cases, default),
                None => builder.ret(&[]),
            }
        }
        Cfg::new(&builder.finish())
    }

    fn is_reachable(cfg: &Cfg, target: Block, excluded: Option<Block>) -> bool {
        let (mut visited, mut worklist) = (vec![], vec![Block::ENTRY]);
        while let Some(block) = worklist.pop() {
            if Some(block) != excluded && !visited.contains(&block) {
                visited.push(block);
                worklist.extend(cfg.successors(block));
            }
        }
        visited.contains(&target)
    }

    #[test]
    fn depth_counts_the_enclosing_loops() {
        let cfg = build_cfg(&[vec![1], vec![2, 5], vec![3], vec![2, 4], vec![1], vec![]]);
        let loops = Loops::new(&cfg).unwrap();
        let depths: Vec<_> = cfg.blocks().map(|block| loops.depth(block)).collect();
        assert_eq!(depths, [0, 1, 2, 2, 1, 0]);
    }

    #[test]
    fn loop_with_two_entries_is_irreducible() {
        let irreducible = Loops::new(&build_cfg(&[vec![1, 2], vec![2], vec![1]])).unwrap_err();
        assert_eq!(irreducible, IrreducibleLoop { header: Block(1), latch: Block(2) });
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn dominators_match_their_definition(
            edges in prop::collection::vec(prop::collection::vec(0..12usize, 0..4), 1..12)
        ) {
            let cfg = build_cfg(&edges);
            let dominates = |dominator, dominated| !is_reachable(&cfg, dominated, Some(dominator));
            match Loops::new(&cfg) {
                Err(IrreducibleLoop { header, latch }) => prop_assert!(!dominates(header, latch)),
                Ok(loops) => for block in cfg.blocks().filter(|&block| is_reachable(&cfg, block, None)) {
                    let mut dominators: Vec<_> = std::iter::successors(Some(block), |&current| loops.immediate_dominator(current)).collect();
                    dominators.sort();
                    prop_assert_eq!(dominators, cfg.blocks().filter(|&dominator| dominates(dominator, block)).collect::<Vec<_>>());
                },
            }
        }
    }
}
