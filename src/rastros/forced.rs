//! Forced wins with their length: "wins in N", found by iterative deepening of minimax.
//!
//! The solver proves who wins, but not how soon. The answers here depend on the rules alone.

use super::minimax::wins_within;
use super::{Budget, Cell, Player, Position};

/// The end of a game in which the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ForcedWin {
    pub(super) position: Position,
    pub(super) winner: Player,
    /// The moves of both players that are left.
    pub(super) plies: u32,
}

impl ForcedWin {
    /// The win of either player in `position`, if it takes at most `plies` and `budget` finds it.
    pub(super) fn find(position: Position, plies: u32, budget: &mut Budget<'_>) -> Option<Self> {
        let players = [position.mover(), position.mover().opponent()];
        for plies in 0..=plies.min(position.free().count_ones()) {
            for winner in players {
                if wins_within(&position, winner, plies, budget)? {
                    return Some(Self {
                        position,
                        winner,
                        plies,
                    });
                }
            }
        }
        None
    }

    /// The winner's own moves that are left: the N of "wins in N".
    pub(super) fn own_moves(self) -> u32 {
        if self.winner == self.position.mover() {
            self.plies.div_ceil(2)
        } else {
            self.plies / 2
        }
    }

    /// The first move, from a1 to h8, that stays on a line of best play, with the forced win that
    /// is left after it. `None` once the game is over.
    pub(super) fn step(self) -> Option<(Cell, Self)> {
        // These searches are parts of the one that found the win, so they need no budget.
        let wins = |target, plies| is_won(&self.position.after(target), self.winner, plies);
        let is_winners_turn = self.winner == self.position.mover();
        let target = self.position.legal_moves().find(|&target| {
            if is_winners_turn {
                wins(target, self.plies - 1)
            } else {
                self.plies < 2 || !wins(target, self.plies - 2)
            }
        })?;
        let (position, plies) = (self.position.after(target), self.plies - 1);
        Some((
            target,
            Self {
                position,
                plies,
                ..self
            },
        ))
    }

    /// The principal variation: the fastest win against the longest defence.
    pub(super) fn line(self) -> Vec<Cell> {
        let steps = std::iter::successors(self.step(), |(_, rest)| rest.step());
        steps.map(|(target, _)| target).collect()
    }
}

/// Whether `player` can force a win in `position` within `plies`.
pub(super) fn is_won(position: &Position, player: Player, plies: u32) -> bool {
    wins_within(position, player, plies, &mut Budget::unlimited()) == Some(true)
}
