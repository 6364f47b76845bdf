//! A problem that a player is trying to solve.

use crate::rastros::forced::ForcedWin;
use crate::rastros::generate::Problem;
use crate::rastros::{Budget, Player, Position};

/// Who has to win, and between which moves of the game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub(super) attacker: Player,
    /// The length of the game when the problem was set.
    pub(super) start: usize,
    /// The length by which it must have ended. The defender may be forced to make the last move.
    deadline: usize,
}

impl Attempt {
    /// The attempt at `problem`.
    pub(super) fn at(problem: &Problem) -> Self {
        let start = problem.game.moves().len();
        Self {
            attacker: problem.mover(),
            start,
            deadline: start + problem.line.len() + 1,
        }
    }

    /// The attacker's win from `position`, if it comes in time.
    pub(super) fn win_from(self, position: Position) -> Option<ForcedWin> {
        let plies = u32::try_from(self.deadline.checked_sub(position.moves_played())?).ok()?;
        ForcedWin::find(position, plies, &mut Budget::unlimited())
            .filter(|win| win.winner == self.attacker)
    }
}
