//! Depth-first proof-number search (df-pn) over reduced positions.

use super::expansions::{Child, ExpansionCache};
use super::network::Network;
use super::node::{Node, Reduced};
use super::proof_numbers::ProofNumbers;
use super::transposition::TranspositionTable;
use crate::bit_set::ones;
use crate::processor::Instructions;
use crate::rastros::budget::Budget;

/// Limits are widened by this factor, so that rounding cannot stop a child before it starts.
const ROUNDING_ROOM: f32 = 1.001;
/// The limits of a search that only a proof or the budget ends.
const NO_LIMITS: ProofNumbers = ProofNumbers {
    proof: f32::INFINITY,
    disproof: f32::INFINITY,
};
/// The proof size of a position that the reductions decide without a search.
const DECIDED_SIZE: f32 = 0.5;

/// The search, with the table that it keeps between positions.
pub(super) struct Solver {
    table: TranspositionTable,
    expansions: ExpansionCache,
    network: Network,
    instructions: Instructions,
    /// The nodes so far whose moves were not in the cache.
    pub(super) expanded: u64,
}

impl Solver {
    /// A solver whose table may grow to `mebibytes`.
    pub(super) fn new(mebibytes: usize) -> Self {
        Self::guided_by(Network::built_in(), mebibytes)
    }

    /// The same, with another network.
    pub(super) fn guided_by(network: Network, mebibytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(mebibytes),
            expansions: ExpansionCache::new(),
            network,
            expanded: 0,
            instructions: Instructions::detect(),
        }
    }

    /// The same solver on the portable code alone.
    #[cfg(test)]
    pub(super) fn portable(self) -> Self {
        Self {
            instructions: Instructions::PORTABLE,
            ..self
        }
    }

    /// Searches until `position` is solved or the budget is spent. The numbers are its mover's.
    pub(super) fn solve(&mut self, position: Reduced, budget: &mut Budget<'_>) -> ProofNumbers {
        self.choose(&[position], budget)[0].swapped_if(true)
    }

    /// Searches the positions that some moves lead to, until one move wins or all lose.
    ///
    /// Returns each move's numbers for the player who makes it.
    pub(super) fn choose(
        &mut self,
        moves: &[Reduced],
        budget: &mut Budget<'_>,
    ) -> Vec<ProofNumbers> {
        let start = |&reduced: &Reduced| match reduced {
            Reduced::Decided(wins) => Child {
                numbers: ProofNumbers::solved(!wins, DECIDED_SIZE),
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
    fn visit(&mut self, child: &mut Child, limits: ProofNumbers, budget: &mut Budget<'_>) {
        self.instructions.run(
            #[inline(always)]
            || {
                let before = budget.used();
                budget.spend();
                let numbers = self.search(child, limits.swapped_if(child.swapped), budget);
                self.table.put(child.key, numbers, budget.used() - before);
                (child.numbers, child.is_visited) = (numbers.swapped_if(child.swapped), true);
            },
        );
    }

    /// Searches the moves of `parent`, and returns its mover's numbers.
    #[inline(always)]
    fn search(
        &mut self,
        parent: &Child,
        limits: ProofNumbers,
        budget: &mut Budget<'_>,
    ) -> ProofNumbers {
        let mut children = [Child::default(); 8];
        let cached = parent
            .is_visited
            .then(|| self.expansions.get(parent.key))
            .flatten();
        let (count, is_new) = if let Some(cached) = cached {
            children[..cached.len()].copy_from_slice(cached);
            (cached.len(), false)
        } else if let Some(count) = self.expand(&parent.node, &mut children) {
            (count, true)
        } else {
            return ProofNumbers::solved(true, 1.0);
        };
        let children = &mut children[..count];
        // Asking for all the table's buckets at once lets the waits for memory overlap.
        for child in &*children {
            self.table.prefetch(child.key);
        }
        let mut unseen = 0;
        for (index, child) in children.iter_mut().enumerate() {
            match self
                .table
                .get(child.key)
                .map(|numbers| numbers.swapped_if(child.swapped))
            {
                Some(numbers) if numbers.proof == 0.0 => {
                    return ProofNumbers::solved(true, 1.0 + numbers.size());
                }
                Some(numbers) => (child.numbers, child.is_visited) = (numbers, true),
                None => unseen |= u64::from(is_new) << index,
            }
        }
        for index in ones(unseen) {
            let child = &mut children[index];
            child.numbers = self
                .network
                .first_numbers(&child.node)
                .swapped_if(child.swapped);
        }
        let numbers = self.settle(children, limits, budget);
        if is_new && numbers.mover_wins().is_none() {
            self.expansions.put(parent.key, children);
        }
        numbers
    }

    /// Lists the moves of `node` that need a search, and returns how many they are, unless some
    /// move wins without a search.
    // A debug build does not inline this, since the reductions would make each frame of the
    // recursion so large that the stack would overflow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand(&mut self, node: &Node, children: &mut [Child; 8]) -> Option<usize> {
        self.expanded += 1;
        let mut count = 0;
        for game in node.moves() {
            match Reduced::from_geography(game) {
                Reduced::Decided(false) => return None,
                Reduced::Decided(true) => {}
                Reduced::Open { node, swapped } => {
                    let child = Child::new(node, swapped);
                    let is_twin =
                        |other: &Child| other.key == child.key && other.swapped == child.swapped;
                    if !children[..count].iter().any(is_twin) {
                        children[count] = child;
                        count += 1;
                    }
                }
            }
        }
        Some(count)
    }

    /// Keeps searching the move that looks easiest to prove, and returns the position's numbers.
    #[inline(always)]
    fn settle(
        &mut self,
        children: &mut [Child],
        limits: ProofNumbers,
        budget: &mut Budget<'_>,
    ) -> ProofNumbers {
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
                return ProofNumbers::solved(false, refutations);
            } else if proof == 0.0 {
                return ProofNumbers::solved(true, 1.0 + children[best].numbers.size());
            } else if proof >= limits.proof || disproof >= limits.disproof || budget.left() == 0 {
                return ProofNumbers { proof, disproof };
            }
            let child = &mut children[best];
            let child_limits = ProofNumbers {
                proof: limits
                    .proof
                    .min(runner_up * self.network.scaling.persistence()),
                disproof: (limits.disproof - disproof) + child.numbers.disproof * ROUNDING_ROOM,
            };
            self.visit(child, child_limits, budget);
        }
    }
}
