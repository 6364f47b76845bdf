//! Trains the network on the solver's own proofs, and tunes the constants that go with it.
//!
//! Each round solves random openings with the network of the round before, and fits the network to
//! what was proved. The same seed and budget give the same bytes on every machine.

use std::array::from_fn;
use std::collections::HashSet;
use std::ops::Range;

use super::backpropagation::{Trainee, TrainingExample, fraction};
use super::network::{Network, Scaling};
use super::node::{Node, Reduced};
use super::proof_numbers::{exp2, log2};
use super::search::Solver;
use crate::random::{Random, Seed};
use crate::rastros::{Board, Budget, Cell, Position};

/// One round of finding examples and fitting the network to them: its percentage of the budget, how
/// often each example is drawn on average, and the learning rate. The budget that the rounds leave
/// goes to tuning.
type Round = (u64, usize, f32);

/// The rounds that start from random weights. The early ones are short, since examples are slow to
/// find with a poor network.
const FROM_SCRATCH: [Round; 4] = [(2, 4, 0.01), (7, 3, 0.01), (22, 3, 0.008), (52, 6, 0.005)];
/// The one round that goes on from the built-in network.
const FURTHER: [Round; 1] = [(83, 4, 0.001)];

/// Trains a network within `budget`, from random weights or else from the built-in ones.
///
/// Returns it as it is stored.
pub(crate) fn train(from_scratch: bool, seed: &Seed, budget: &mut Budget<'_>) -> Vec<u8> {
    let random = &mut Random::new(seed);
    let (mut network, mut trainee, rounds) = if from_scratch {
        (Network::FORMULA, Trainee::random(random), &FROM_SCRATCH[..])
    } else {
        let network = Network::built_in();
        let trainee = Trainee::from_network(&network);
        (network, trainee, &FURTHER[..])
    };
    let (hundredth, mut earlier) = (budget.left() / 100, Vec::new());
    for &(percent, passes, learning_rate) in rounds {
        let found = budget.portion(percent * hundredth, |budget| {
            collect(&network, random, budget)
        });
        // An example is used in two rounds. Older ones are dropped, since a poorer network found
        // needlessly large proofs for them.
        let mut examples = std::mem::replace(&mut earlier, found);
        examples.extend(&earlier);
        random.shuffle(&mut examples);
        trainee.fit(&examples, passes, learning_rate, random);
        network = Network::from_stored(trainee.to_bytes(&network.scaling).into());
    }
    tune(&mut network, random, budget);
    trainee.to_bytes(&network.scaling)
}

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

/// Solves random openings, and every move along their proofs, until `budget` is spent.
fn collect(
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
            collector.examples.push(example);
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

/// The state of [`collect`].
struct Collector<'a> {
    solver: Solver,
    seen: HashSet<Node>,
    examples: Vec<TrainingExample>,
    random: &'a mut Random,
}

impl Collector<'_> {
    /// Solves `reduced` within `nodes`, and returns it if it is new.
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
            is_best: None,
        };
        self.seen.insert(node).then_some(example)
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
            let is_best = (parent.mover_wins && !keeps_mover).then_some(is_in_proof);
            self.examples.push(TrainingExample { is_best, ..child });
            let wanted = exp2(0.6 * (child.size_bits - KEEP_ALL_BITS)).min(chance);
            let share = if is_in_proof { 1.0 } else { SIDE_LINE_SHARE };
            if fraction(self.random) < share * wanted / chance {
                self.explore(child, wanted, budget);
            }
        }
    }
}

/// How many moves the openings of the trials have.
const TRIAL_MOVES: Range<usize> = 5..9;
/// A trial ends after this many nodes.
const TRIAL_NODES: u64 = 100_000;
/// How far each constant of [`Scaling`] is moved either way.
const PERTURBATION: [f32; 10] = [0.5, 0.12, 0.12, 0.25, 0.2, 0.5, 0.4, 0.5, 0.5, 0.3];
/// The first steps, in perturbations for each doubling of the work. It falls evenly to 0.
const GAIN: f32 = 0.08;
/// A node that is expanded costs about this many times what one from the cache does.
const EXPANSION_COST: u64 = 4;
/// Nodes that are added to every trial's count, so that easy trials have little influence.
const IDLE_WORK: u64 = 10_000;

/// Tunes the constants by simultaneous perturbation (SPSA): solves random openings with them moved
/// both ways, and steps towards the cheaper way.
#[expect(clippy::cast_precision_loss, reason = "the work need not be exact")]
fn tune(network: &mut Network, random: &mut Random, budget: &mut Budget<'_>) {
    let whole = budget.left() as f32;
    while budget.left() > 0 {
        let opening = random_opening(TRIAL_MOVES, random);
        let change = PERTURBATION.map(|size| if random.below(2) == 0 { size } else { -size });
        let Scaling(constants) = network.scaling;
        let moved = |factor: f32| Scaling(from_fn(|at| constants[at] + factor * change[at]));
        let [up, down] = [1.0, -1.0].map(|sign| {
            network.scaling = moved(sign);
            let (mut solver, before) = (Solver::guided_by(network.clone(), 64), budget.used());
            budget.portion(TRIAL_NODES, |budget| solver.solve(opening, budget));
            let work = budget.used() - before + (EXPANSION_COST - 1) * solver.expanded;
            log2((IDLE_WORK + work) as f32)
        });
        network.scaling = moved(GAIN * (budget.left() as f32 / whole) * (down - up));
    }
}
