//! Which move to play: a proved win, the likeliest one, or the defence that is hardest to beat.

use super::engine::{Engine, RatedMove};
use super::proof_numbers::{ProofNumbers, log2};
use crate::rastros::budget::NODES_PER_MOVE;
use crate::rastros::{Budget, Cell, Position, minimax};
use crate::sort;

/// The budget divided by this is kept back for minimax.
const MINIMAX_SHARE: u64 = 32;
/// The nodes spent on finding the quickest of several proved wins.
const QUICKEST_WIN_NODES: u64 = 64;
/// Minimax chooses among unproved moves whose odds are within this factor of the best.
const CLOSE_ODDS: f32 = 1.5;
/// The most nodes for choosing a defence, which is the slowest kind of move. The choice is measured
/// by the share of the opponent's replies that throw the win away: twice the nodes raise it by one
/// percentage point, and half of them lower it by three.
const DEFENCE_NODES: u64 = 100_000;
/// An opponent is assumed to see a loss this many moves ahead, and to avoid it.
const OPPONENT_SIGHT: u32 = 8;
/// How much a defence's score rises when the opponent's shortest proof doubles in size.
const LONG_PROOF_WORTH: f32 = 0.01;

impl Engine {
    /// The best move that can be found within `budget`, or `None` in a finished game.
    ///
    /// With a proof of a win it keeps the win. In a lost position it sets the hardest problem.
    pub fn best_move(&mut self, position: &Position, budget: &mut Budget<'_>) -> Option<Cell> {
        let safe = safe_moves(position);
        if safe.len() <= 1 {
            return safe.first().copied();
        }
        let reserve = budget.left() / MINIMAX_SHARE;
        let mut rated = budget.portion(budget.left() - reserve, |budget| {
            self.rate_moves(position, budget)
        });
        rated.retain(|(target, _)| safe.contains(target));
        if let Some(target) = quickest_win(position, &rated, budget) {
            return Some(target);
        }
        rated.retain(|(_, numbers)| numbers.mover_wins().is_none());
        if rated.is_empty() {
            self.hardest_defence(position, &safe, budget)
        } else {
            likeliest_win(position, rated, budget)
        }
    }

    /// The move of `moves`, which all lose, after which the opponent is likeliest to go wrong.
    fn hardest_defence(
        &mut self,
        position: &Position,
        moves: &[Cell],
        budget: &mut Budget<'_>,
    ) -> Option<Cell> {
        let allowance = (budget.left() / 2).min(DEFENCE_NODES) / moves.len() as u64;
        let scored = moves.iter().map(|&target| {
            let after = position.after(target);
            (
                target,
                budget.portion(allowance, |budget| self.difficulty(&after, budget)),
            )
        });
        scored
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(target, _)| target)
    }

    /// How hard it is to keep the win in `position`. This is mostly the share of plausible moves
    /// that lose.
    fn difficulty(&mut self, position: &Position, budget: &mut Budget<'_>) -> f32 {
        let replies = minimax::plausible_moves(position, OPPONENT_SIGHT);
        let (mut losing, mut count, mut shortest_proof) = (0.0, 0.0, f32::MAX);
        for (index, &reply) in replies.iter().enumerate() {
            let allowance = budget.left() / (replies.len() - index) as u64;
            let numbers = budget.portion(allowance, |budget| {
                self.numbers(&position.after(reply), budget)
            });
            losing += numbers.chance();
            count += 1.0;
            if numbers.mover_wins() != Some(true) {
                shortest_proof = shortest_proof.min(numbers.size());
            }
        }
        losing / f32::max(count, 1.0) + LONG_PROOF_WORTH * log2(shortest_proof)
    }
}

/// The moves worth searching. A move that wins at once is returned alone. Otherwise they are the
/// moves after which the opponent cannot win at once or, if there are none, the least bad ones.
pub(super) fn safe_moves(position: &Position) -> Vec<Cell> {
    let wins_now = |position: &Position, target: Cell| {
        position
            .after(target)
            .outcome()
            .is_some_and(|outcome| outcome.winner == position.mover())
    };
    let moves_left = |target: Cell| {
        let after = position.after(target);
        match after.outcome() {
            Some(_) => 0,
            None if after.legal_moves().any(|reply| wins_now(&after, reply)) => 1,
            None => 2,
        }
    };
    if let Some(target) = position
        .legal_moves()
        .find(|&target| wins_now(position, target))
    {
        return vec![target];
    }
    let longest = position.legal_moves().map(moves_left).max();
    position
        .legal_moves()
        .filter(|&target| Some(moves_left(target)) == longest)
        .collect()
}

/// Of the moves proved to win, the one that minimax sees winning soonest.
pub(super) fn quickest_win(
    position: &Position,
    rated: &[RatedMove],
    budget: &mut Budget<'_>,
) -> Option<Cell> {
    let mut wins: Vec<RatedMove> = rated
        .iter()
        .copied()
        .filter(|(_, numbers)| numbers.mover_wins() == Some(true))
        .collect();
    // Only moves with short proofs qualify, since the search for the next move has to find the
    // proof again.
    let shortest = wins
        .iter()
        .map(|(_, numbers)| numbers.size())
        .fold(f32::MAX, f32::min);
    wins.retain(|(_, numbers)| numbers.size() <= shortest);
    budget.portion(QUICKEST_WIN_NODES, |budget| {
        by_minimax(position, &wins, budget)
    })
}

/// Minimax's choice among the unproved moves that the proof numbers like best.
fn likeliest_win(
    position: &Position,
    mut rated: Vec<RatedMove>,
    budget: &mut Budget<'_>,
) -> Option<Cell> {
    let odds = |numbers: ProofNumbers| numbers.disproof / numbers.proof;
    sort::by(&mut rated, |one, other| {
        odds(other.1).total_cmp(&odds(one.1))
    });
    let best = odds(rated.first()?.1);
    rated.retain(|&(_, numbers)| odds(numbers) * CLOSE_ODDS >= best);
    // Minimax gets a fixed portion, because an unlimited budget might never stop it.
    budget.portion(NODES_PER_MOVE, |budget| {
        by_minimax(position, &rated, budget)
    })
}

/// The first of the `rated` moves that minimax likes best.
fn by_minimax(position: &Position, rated: &[RatedMove], budget: &mut Budget<'_>) -> Option<Cell> {
    let moves: Vec<Cell> = rated.iter().map(|&(target, _)| target).collect();
    minimax::deepen(position, &moves, budget).first().copied()
}
