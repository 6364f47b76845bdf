//! The engine, which answers from the opening book where it can, and otherwise searches.

use std::fmt;

use super::book::Book;
use super::network::Network;
use super::node::Reduced;
use super::proof_numbers::ProofNumbers;
use super::search::Solver;
use crate::rastros::{Budget, Cell, Player, Position};
use crate::sort;

/// The most memory for the transposition table in play. Growing it briefly takes a quarter more.
const PLAYING_MEBIBYTES: usize = 64;
/// The most memory for the table when solving a whole game. Growing it briefly takes half as much
/// again.
const SOLVING_MEBIBYTES: usize = 128;

/// The exact solver, with the opening book and a table of what it has proved so far.
///
/// ```
/// use tool::rastros::{Board, Budget, Engine, Player, Position};
///
/// let start = Position::start(Board::of_size(5)?);
/// assert_eq!(Engine::new().winner(&start, &mut Budget::for_move()), Some(Player::One));
/// # Ok::<(), tool::rastros::BoardError>(())
/// ```
pub struct Engine {
    pub(super) solver: Solver,
    book: Book<'static>,
}

/// A legal move, with the proof numbers of the player who makes it.
pub(super) type RatedMove = (Cell, ProofNumbers);

impl Engine {
    /// An engine for play and analysis, which uses at most 90 MiB.
    #[must_use]
    pub fn new() -> Self {
        Self {
            solver: Solver::new(PLAYING_MEBIBYTES),
            book: Book::BUILT_IN,
        }
    }

    /// An engine that proves everything itself, and uses at most 200 MiB.
    #[must_use]
    pub fn without_book() -> Self {
        Self::bookless(SOLVING_MEBIBYTES)
    }

    /// An engine without the book, whose table may grow to `mebibytes`.
    pub(super) fn bookless(mebibytes: usize) -> Self {
        Self {
            solver: Solver::new(mebibytes),
            book: Book::EMPTY,
        }
    }

    /// Who wins `position` with best play, if that can be proved within `budget`.
    pub fn winner(&mut self, position: &Position, budget: &mut Budget<'_>) -> Option<Player> {
        let mover = position.mover();
        let mover_wins = self.numbers(position, budget).mover_wins()?;
        Some(if mover_wins { mover } else { mover.opponent() })
    }

    /// Searches `position` until it is proved or the budget ends, and returns its mover's proof
    /// numbers.
    pub(super) fn numbers(&mut self, position: &Position, budget: &mut Budget<'_>) -> ProofNumbers {
        match self.book.get(position) {
            Some(entry) => entry.numbers(),
            None => self.solver.solve(Reduced::of(position), budget),
        }
    }

    /// Rates every legal move. The search ends when one move wins, all lose, or the budget is
    /// spent.
    pub(super) fn rate_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget<'_>,
    ) -> Vec<RatedMove> {
        let entry = self.book.get(position);
        let mut rated = Vec::new();
        let (mut unknown, mut reduced) = (Vec::new(), Vec::new());
        for target in position.legal_moves() {
            let after = position.after(target);
            if let Some(known) = self.book.get(&after) {
                rated.push((target, known.numbers().swapped_if(true)));
            } else if let Some(entry) =
                entry.filter(|entry| entry.winning_move.is_none_or(|to| to == target))
            {
                rated.push((target, entry.numbers()));
            } else {
                unknown.push(target);
                reduced.push(Reduced::of(&after));
            }
        }
        let is_won = rated
            .iter()
            .any(|(_, numbers)| numbers.mover_wins() == Some(true));
        let allowance = if is_won { 0 } else { u64::MAX };
        let searched = budget.portion(allowance, |budget| self.solver.choose(&reduced, budget));
        rated.extend(unknown.into_iter().zip(searched));
        sort::by_key(&mut rated, |&(target, _)| target);
        rated
    }
}

/// [`Engine::without_book`] with a simple formula in the network's place, to measure what that saves.
#[must_use]
pub fn engine_without_network() -> Engine {
    Engine {
        solver: Solver::guided_by(Network::FORMULA, SOLVING_MEBIBYTES),
        book: Book::EMPTY,
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Engine").finish_non_exhaustive()
    }
}
