//! Training examples: solved nodes of the kind that the search has to choose between.

use std::collections::HashSet;
use std::ops::Range;

use crate::random::Random;
use crate::rastros::Budget;
use crate::rastros::solver::network::Network;
use crate::rastros::solver::node::{Node, Reduced};
use crate::rastros::solver::proof_numbers::{exp2, log2};
use crate::rastros::solver::search::Solver;
use crate::rastros::{Board, Cell, Position};

/// How many moves the openings have.
const OPENING_MOVES: Range<usize> = 3..11;
/// An opening that takes more nodes than this is passed over.
const OPENING_NODES: u64 = 2_000_000;
/// A move is passed over after this many nodes, plus a few for each node of its parent's proof.
const SPARE_NODES: f32 = 5000.0;
/// Proofs smaller than 2 to this power are thinned out, or they would drown the large ones.
const KEEP_ALL_BITS: f32 = 14.0;
/// The share of a won node's other moves that is explored beside its best one.
const SIDE_LINE_SHARE: f32 = 0.12;

/// A solved node.
#[derive(Clone, Copy)]
pub(super) struct TrainingExample {
    pub(super) node: Node,
    pub(super) mover_wins: bool,
    /// The base-2 logarithm of the proof's size.
    pub(super) size_bits: f32,
}

/// Solves random openings, and every move along their proofs, until `budget` is spent.
pub(super) fn collect(
    network: &Network,
    random: &mut Random,
    budget: &mut Budget<'_>,
) -> Vec<TrainingExample> {
    let mut collector = Collector {
        solver: Solver::guided_by(network.clone(), 512),
        seen: HashSet::new(),
        examples: Vec::new(),
        random,
    };
    let nodes = OPENING_NODES.min(budget.left() / 16 + 1);
    while budget.left() > 0 {
        let opening = random_opening(OPENING_MOVES, collector.random);
        if let Some(example) = collector.label(opening, nodes, budget) {
            collector.explore(example, 1.0, budget);
        }
    }
    collector.examples
}

/// The standard board after a number of random moves that is within `moves`.
pub(super) fn random_opening(moves: Range<usize>, random: &mut Random) -> Reduced {
    let mut position = Position::start(Board::STANDARD);
    for _ in 0..moves.start + random.below(moves.len()) {
        let targets: Vec<Cell> = position.legal_moves().collect();
        position = random
            .choose(&targets)
            .map_or(position, |&to| position.after(to));
    }
    Reduced::of(&position)
}

/// A number from 0 up to 1.
pub(super) fn fraction(random: &mut Random) -> f32 {
    f32::from((random.word() >> 16) as u16) / 65536.0
}

/// The state of [`collect`].
struct Collector<'a> {
    solver: Solver,
    seen: HashSet<Node>,
    examples: Vec<TrainingExample>,
    random: &'a mut Random,
}

impl Collector<'_> {
    /// Solves `reduced` within `nodes`, and keeps it if it is new.
    fn label(
        &mut self,
        reduced: Reduced,
        nodes: u64,
        budget: &mut Budget<'_>,
    ) -> Option<TrainingExample> {
        let Reduced::Open { node, swapped } = reduced else {
            return None;
        };
        let numbers = budget.portion(nodes, |budget| self.solver.solve(reduced, budget));
        let mover_wins = numbers.mover_wins()? != swapped;
        let example = TrainingExample {
            node,
            mover_wins,
            size_bits: log2(numbers.size()),
        };
        self.seen.insert(node).then(|| {
            self.examples.push(example);
            example
        })
    }

    /// Labels every move of `parent`, which was reached with this `chance`, and follows some.
    fn explore(&mut self, parent: TrainingExample, chance: f32, budget: &mut Budget<'_>) {
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "a rough count"
        )]
        let nodes = (3.0 * exp2(parent.size_bits) + SPARE_NODES) as u64;
        for game in parent.node.moves() {
            let reduced = Reduced::from_geography(game);
            let Some(child) = self.label(reduced, nodes, budget) else {
                continue;
            };
            let keeps_mover = matches!(reduced, Reduced::Open { swapped: true, .. });
            let is_in_proof = !parent.mover_wins
                || child.mover_wins == keeps_mover && child.size_bits <= parent.size_bits;
            let wanted = exp2(0.6 * (child.size_bits - KEEP_ALL_BITS)).min(chance);
            let share = if is_in_proof { 1.0 } else { SIDE_LINE_SHARE };
            if fraction(self.random) < share * wanted / chance {
                self.explore(child, wanted, budget);
            }
        }
    }
}
