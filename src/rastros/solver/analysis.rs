//! A position explained: who wins, which moves win, and how the game may go on.

use super::choice::{quickest_win, safe_moves};
use super::engine::{Engine, RatedMove};
use crate::rastros::{Budget, Cell, Player, Position};

/// The nodes that each unproved move gets in the first round. Every round doubles it.
const FIRST_ROUND_NODES: u64 = 1024;

/// What is known of a move, for the player who makes it.
///
/// ```
/// # use tool::rastros::{Board, Budget, Engine, Position, Verdict};
/// let start = Position::start(Board::of_size(5).unwrap());
/// let moves = Engine::new().analyze(&start, &mut Budget::unlimited()).moves;
/// assert!(moves.iter().any(|&(_, verdict)| verdict == Verdict::Won));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename_all = "lowercase")
)]
pub enum Verdict {
    /// Proved to win against any defence.
    Won,
    /// Proved to lose against best play.
    Lost,
    /// Neither was proved within the budget.
    Unproved,
}

/// What the engine proved about a position. Nothing in it is a guess.
///
/// ```
/// # use tool::rastros::{Board, Budget, Engine, Player, Position};
/// let start = Position::start(Board::of_size(5).unwrap());
/// assert_eq!(Engine::new().analyze(&start, &mut Budget::unlimited()).winner, Some(Player::One));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Who wins with best play, if that was proved.
    pub winner: Option<Player>,
    /// Every legal move, from a1 to h8 row by row.
    pub moves: Vec<(Cell, Verdict)>,
    /// Proved moves of the winner against a stubborn defence, as far as the budget reached.
    pub line: Vec<Cell>,
}

impl Engine {
    /// Proves as much about `position` and its moves as `budget` allows.
    pub fn analyze(&mut self, position: &Position, budget: &mut Budget<'_>) -> Analysis {
        let mut rated = self.rate_moves(position, budget);
        let line = budget.portion(budget.left() / 2, |budget| {
            self.line(position, &rated, budget)
        });
        self.prove_each(position, &mut rated, budget);
        let moves: Vec<_> = rated
            .iter()
            .map(|&(target, numbers)| (target, verdict(numbers.mover_wins())))
            .collect();
        let winner = match (position.outcome(), mover_wins(&rated)) {
            (Some(outcome), _) => Some(outcome.winner),
            (None, Some(true)) => Some(position.mover()),
            (None, Some(false)) => Some(position.mover().opponent()),
            (None, None) => None,
        };
        Analysis {
            winner,
            moves,
            line,
        }
    }

    /// The moves that are proved to win, without the cost of finding a line of best play.
    pub(crate) fn winning_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget<'_>,
    ) -> Vec<Cell> {
        let mut rated = self.rate_moves(position, budget);
        self.prove_each(position, &mut rated, budget);
        rated.retain(|(_, numbers)| numbers.mover_wins() == Some(true));
        rated.into_iter().map(|(target, _)| target).collect()
    }

    /// Searches the unproved moves in turn, so that a hard one cannot starve the easy ones.
    fn prove_each(
        &mut self,
        position: &Position,
        rated: &mut [RatedMove],
        budget: &mut Budget<'_>,
    ) {
        let is_open = |(_, numbers): &RatedMove| numbers.mover_wins().is_none();
        let mut allowance = FIRST_ROUND_NODES;
        while budget.left() > 0 && rated.iter().any(is_open) {
            for (target, numbers) in rated.iter_mut().filter(|rated| is_open(rated)) {
                let after = position.after(*target);
                *numbers = budget
                    .portion(allowance, |budget| self.numbers(&after, budget))
                    .swapped_if(true);
            }
            allowance = allowance.saturating_mul(2);
        }
    }

    /// The line of best play from `position`, whose moves are `rated`. It stops at the end of the
    /// game, or where the budget gives no more proofs.
    fn line(
        &mut self,
        position: &Position,
        rated: &[RatedMove],
        budget: &mut Budget<'_>,
    ) -> Vec<Cell> {
        let (mut position, mut rated, mut line) = (*position, rated.to_vec(), Vec::new());
        while let Some(is_won) = mover_wins(&rated) {
            let safe = safe_moves(&position);
            rated.retain(|(target, _)| safe.contains(target));
            let next = match safe[..] {
                [only] => Some(only),
                _ if is_won => quickest_win(&position, &rated, budget),
                _ => longest_defence(&position, &rated),
            };
            let Some(target) = next else { break };
            line.push(target);
            position = position.after(target);
            rated = self.rate_moves(&position, budget);
        }
        line
    }
}

/// The losing move that takes the winner the largest proof. A tie goes to the move that leaves the
/// most room on the board.
fn longest_defence(position: &Position, rated: &[RatedMove]) -> Option<Cell> {
    let room = |target: Cell| position.after(target).legal_moves().count();
    let longest = rated.iter().max_by(|one, other| {
        one.1
            .size()
            .total_cmp(&other.1.size())
            .then(room(one.0).cmp(&room(other.0)))
    });
    longest.map(|&(target, _)| target)
}

/// Whether the player with these moves wins, if that is proved.
pub(super) fn mover_wins(rated: &[RatedMove]) -> Option<bool> {
    let results = || rated.iter().map(|(_, numbers)| numbers.mover_wins());
    if results().any(|wins| wins == Some(true)) {
        Some(true)
    } else {
        results().all(|wins| wins == Some(false)).then_some(false)
    }
}

/// The verdict on a move that wins, loses, or is not proved.
fn verdict(wins: Option<bool>) -> Verdict {
    match wins {
        Some(true) => Verdict::Won,
        Some(false) => Verdict::Lost,
        None => Verdict::Unproved,
    }
}
