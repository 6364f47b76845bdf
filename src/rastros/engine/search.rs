//! Depth-first proof-number search over reduced positions.

use super::budget::Budget;
use super::network::Network;
use super::node::{Node, Reduced};
use super::numbers::Numbers;
use super::table::{Key, Table};
use crate::bit_set::ones;
use crate::processor;

/// The best move is searched until its proof number is this many times the second best's.
const PERSISTENCE: f32 = 3.0;
/// Limits are widened by this factor, so that rounding cannot stop a child before it starts.
const ROUNDING_ROOM: f32 = 1.001;
/// The limits of a search that only a proof or the budget ends.
const NO_LIMITS: Numbers = Numbers {
    proof: f32::INFINITY,
    disproof: f32::INFINITY,
};
/// The size counted for a proof that needs no search.
const DECIDED_SIZE: f32 = 0.5;

/// One move of the position being searched.
#[derive(Clone, Copy, Default)]
struct Child {
    node: Node,
    key: Key,
    /// Whether the node's mover is the opponent of the player who makes this move.
    swapped: bool,
    /// The numbers for the player who makes this move.
    numbers: Numbers,
}

impl Child {
    /// The move that leads to what [`Reduced::Open`] describes.
    #[inline(always)]
    fn new(node: Node, swapped: bool) -> Self {
        Self {
            node,
            key: Key::of(&node),
            swapped: !swapped,
            numbers: Numbers::default(),
        }
    }
}

/// The search, with the table that it keeps between positions.
pub(super) struct Solver {
    table: Table,
    network: Box<Network>,
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    has_vectors: bool,
}

impl Solver {
    /// A solver whose table may grow to `mebibytes`.
    pub(super) fn new(mebibytes: usize) -> Self {
        let network = Network::trained();
        Self {
            table: Table::new(mebibytes),
            network,
            has_vectors: processor::has_vectors(),
        }
    }

    /// The same solver on the portable code alone.
    #[cfg(test)]
    pub(super) fn portable(self) -> Self {
        Self {
            has_vectors: false,
            ..self
        }
    }

    /// Searches until `position` is solved or the budget is spent. The numbers are its mover's.
    pub(super) fn solve(&mut self, position: Reduced, budget: &mut Budget<'_>) -> Numbers {
        self.choose(&[position], budget)[0].swapped_if(true)
    }

    /// Searches the positions that some moves lead to, until one move wins or all lose.
    ///
    /// Returns each move's numbers for the player who makes it.
    pub(super) fn choose(&mut self, moves: &[Reduced], budget: &mut Budget<'_>) -> Vec<Numbers> {
        let start = |&reduced: &Reduced| match reduced {
            Reduced::Decided(wins) => Child {
                numbers: Numbers::solved(!wins, DECIDED_SIZE),
                ..Child::default()
            },
            Reduced::Open { node, swapped } => {
                let child = Child::new(node, swapped);
                let numbers = self
                    .table
                    .get(child.key)
                    .unwrap_or_else(|| self.network.first_numbers(&node));
                Child {
                    numbers: numbers.swapped_if(child.swapped),
                    ..child
                }
            }
        };
        let mut children: Vec<Child> = moves.iter().map(start).collect();
        self.settle(&mut children, NO_LIMITS, budget);
        children.iter().map(|child| child.numbers).collect()
    }

    /// Searches `child` until it is solved or reaches a limit, and stores its new numbers.
    fn visit(&mut self, child: &mut Child, limits: Numbers, budget: &mut Budget<'_>) {
        #[cfg(target_arch = "x86_64")]
        if self.has_vectors {
            // SAFETY: `has_vectors` is set only where the processor has these features.
            return unsafe { self.visit_with_vectors(child, limits, budget) };
        }
        self.visit_portably(child, limits, budget);
    }

    /// [`Self::visit_inline`], compiled for current x86-64 processors.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn visit_with_vectors(&mut self, child: &mut Child, limits: Numbers, budget: &mut Budget<'_>) {
        self.visit_inline(child, limits, budget);
    }

    /// [`Self::visit_inline`], compiled for any processor.
    #[inline(never)]
    fn visit_portably(&mut self, child: &mut Child, limits: Numbers, budget: &mut Budget<'_>) {
        self.visit_inline(child, limits, budget);
    }

    /// The body of [`Self::visit`].
    #[inline(always)]
    fn visit_inline(&mut self, child: &mut Child, limits: Numbers, budget: &mut Budget<'_>) {
        let before = budget.used();
        budget.spend();
        let numbers = self.expand(&child.node, limits.swapped_if(child.swapped), budget);
        self.table.put(child.key, numbers, budget.used() - before);
        child.numbers = numbers.swapped_if(child.swapped);
    }

    /// Lists the moves of `node` and searches them. The cheap ways to find a win come first.
    #[inline(always)]
    fn expand(&mut self, node: &Node, limits: Numbers, budget: &mut Budget<'_>) -> Numbers {
        let mut children = [Child::default(); 8];
        let mut count = 0;
        for field in node.moves() {
            match Reduced::from_field(field) {
                Reduced::Decided(false) => return Numbers::solved(true, 1.0),
                Reduced::Decided(true) => {}
                Reduced::Open { node, swapped } => {
                    let child = Child::new(node, swapped);
                    self.table.prefetch(child.key);
                    let is_twin =
                        |other: &Child| other.key == child.key && other.swapped == child.swapped;
                    if !children[..count].iter().any(is_twin) {
                        children[count] = child;
                        count += 1;
                    }
                }
            }
        }
        let mut unseen = 0;
        for (index, child) in children[..count].iter_mut().enumerate() {
            match self
                .table
                .get(child.key)
                .map(|numbers| numbers.swapped_if(child.swapped))
            {
                Some(numbers) if numbers.proof == 0.0 => {
                    return Numbers::solved(true, 1.0 + numbers.size());
                }
                Some(numbers) => child.numbers = numbers,
                None => unseen |= 1 << index,
            }
        }
        for index in ones(unseen) {
            let child = &mut children[index];
            child.numbers = self
                .network
                .first_numbers(&child.node)
                .swapped_if(child.swapped);
        }
        self.settle(&mut children[..count], limits, budget)
    }

    /// Keeps searching the move that looks easiest to prove, and returns the position's numbers.
    #[inline(always)]
    fn settle(
        &mut self,
        children: &mut [Child],
        limits: Numbers,
        budget: &mut Budget<'_>,
    ) -> Numbers {
        loop {
            let (mut best, mut proof, mut runner_up) = (0, f32::INFINITY, f32::INFINITY);
            let (mut disproof, mut refutations) = (0.0, 1.0);
            for (index, child) in children.iter().enumerate() {
                if child.numbers.disproof == 0.0 {
                    refutations += child.numbers.size();
                    continue;
                }
                disproof += child.numbers.disproof;
                if child.numbers.proof < proof {
                    (best, proof, runner_up) = (index, child.numbers.proof, proof);
                } else if child.numbers.proof < runner_up {
                    runner_up = child.numbers.proof;
                }
            }
            if disproof == 0.0 {
                return Numbers::solved(false, refutations);
            } else if proof == 0.0 {
                return Numbers::solved(true, 1.0 + children[best].numbers.size());
            } else if proof >= limits.proof || disproof >= limits.disproof || budget.left() == 0 {
                return Numbers { proof, disproof };
            }
            let child = &mut children[best];
            let child_limits = Numbers {
                proof: limits.proof.min(runner_up * PERSISTENCE),
                disproof: (limits.disproof - disproof) + child.numbers.disproof * ROUNDING_ROOM,
            };
            self.visit(child, child_limits, budget);
        }
    }
}
