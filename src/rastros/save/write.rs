//! The exact format: the board, a blank line, and a line for each round.

use std::fmt::{self, Write};

use crate::rastros::game::joined;
use crate::rastros::{Cell, Game, Player, Position};

/// A position as the plain board of a save.
pub(crate) struct Diagram(pub(crate) Position);

impl Diagram {
    /// The character that stands for `cell`.
    pub(crate) fn mark(&self, cell: Cell) -> char {
        match self.0.board().owner_of_goal(cell) {
            _ if cell == self.0.piece() => '*',
            _ if self.0.is_visited(cell) => '#',
            Some(Player::One) => '1',
            Some(Player::Two) => '2',
            None => '.',
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for mut row in self.0.board().rows() {
            row.try_for_each(|cell| out.write_char(self.mark(cell)))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

/// A game's moves as the numbered lines of a save.
pub(crate) struct MoveList<'a>(pub(crate) &'a Game);

impl fmt::Display for MoveList<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (round, moves) in (1..).zip(self.0.moves().chunks(2)) {
            writeln!(out, "{round:02}: {}", joined(moves, " "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Game {
    /// Writes the save file, in the exact format.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\n{}", Diagram(self.position()), MoveList(self))
    }
}
