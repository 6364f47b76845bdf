//! Tunes the constants of the search by simultaneous perturbation (SPSA).

use std::array::from_fn;
use std::ops::Range;

use super::examples::random_opening;
use crate::random::Random;
use crate::rastros::Budget;
use crate::rastros::solver::network::Network;
use crate::rastros::solver::network::scaling::Scaling;
use crate::rastros::solver::proof_numbers::log2;
use crate::rastros::solver::search::Solver;

/// How many moves the openings of the trials have.
const OPENING_MOVES: Range<usize> = 5..9;
/// A trial ends after this many nodes.
const TRIAL_NODES: u64 = 100_000;
/// How far each constant of [`Scaling`] is moved either way.
const PERTURBATION: [f32; 9] = [0.5, 0.12, 0.12, 0.25, 0.2, 0.5, 0.4, 0.5, 0.5];
/// The first steps, in perturbations for each doubling of the work. It falls evenly to 0.
const GAIN: f32 = 0.08;
/// A node that is expanded costs about this many times what one from the cache does.
const EXPANSION_COST: u64 = 4;
/// Work that every trial is taken to have, so that the easy ones say little.
const IDLE_WORK: u64 = 10_000;

/// Solves random openings with the constants moved both ways, and steps towards the cheaper way.
#[expect(clippy::cast_precision_loss, reason = "the work need not be exact")]
pub(super) fn tune(network: &mut Network, random: &mut Random, budget: &mut Budget<'_>) {
    let whole = budget.left() as f32;
    while budget.left() > 0 {
        let opening = random_opening(OPENING_MOVES, random);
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
