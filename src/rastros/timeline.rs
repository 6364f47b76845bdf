//! A game that one can step back and forth in.

use super::{Cell, Game, MoveError, Player};

/// A whole game, and the moment of it that is on show.
#[derive(Debug)]
pub(crate) struct Timeline {
    whole: Game,
    /// A beginning of `whole`.
    shown: Game,
}

/// Why the timeline cannot go where it was asked.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TimelineError {
    #[error("there is no round {asked}; choose from 0, the start, to {last}")]
    NoSuchRound { asked: usize, last: usize },
    #[error("there is no move to take back")]
    NothingToUndo,
}

impl Timeline {
    /// Shows the end of `game`.
    pub(crate) fn new(game: Game) -> Self {
        Self {
            whole: game.clone(),
            shown: game,
        }
    }

    /// The game up to the position on show.
    pub(crate) const fn shown(&self) -> &Game {
        &self.shown
    }

    /// The game with the moves after the position on show.
    pub(crate) const fn whole(&self) -> &Game {
        &self.whole
    }

    /// How many moves come after the position on show.
    pub(crate) fn later_moves(&self) -> usize {
        self.whole.moves().len() - self.shown.moves().len()
    }

    /// Plays on from the position on show, in place of any later moves.
    pub(crate) fn play(&mut self, target: Cell) -> Result<(), MoveError> {
        self.shown.play(target)?;
        self.whole = self.shown.clone();
        Ok(())
    }

    /// Shows the position after round `asked`, and keeps the later moves.
    pub(crate) fn go_to(&mut self, asked: usize) -> Result<(), TimelineError> {
        let last = self.whole.rounds();
        if asked > last {
            return Err(TimelineError::NoSuchRound { asked, last });
        }
        self.shown = self.whole.up_to(2 * asked);
        Ok(())
    }

    /// Forgets the last move on show, or the last one of `player`, and all that came after it.
    pub(crate) fn undo(&mut self, player: Option<Player>) -> Result<(), TimelineError> {
        let earlier = (0..self.shown.moves().len())
            .rev()
            .map(|length| self.shown.up_to(length))
            .find(|game| player.is_none_or(|player| game.position().mover() == player));
        *self = Self::new(earlier.ok_or(TimelineError::NothingToUndo)?);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rastros::samples::{EXAMPLE, cell, game};

    #[test]
    fn later_moves_last_until_a_new_one_is_played() {
        let mut timeline = Timeline::new(game(EXAMPLE));
        timeline.go_to(1).unwrap();
        assert!(timeline.play(cell("h1")).is_err());
        assert!(timeline.go_to(4).is_err());
        assert_eq!(
            (timeline.shown(), timeline.later_moves()),
            (&game("d4 e4"), 3)
        );
        timeline.go_to(3).unwrap();
        assert_eq!(timeline.shown(), &game(EXAMPLE));
        timeline.go_to(1).unwrap();
        timeline.play(cell("d3")).unwrap();
        assert_eq!(timeline.whole(), &game("d4 e4 d3"));
    }

    #[test]
    fn undo_goes_back_to_the_turn_of_the_player_who_asks() {
        let mut timeline = Timeline::new(game(EXAMPLE));
        timeline.undo(Some(Player::Two)).unwrap();
        assert_eq!(timeline.whole(), &game("d4 e4 e3"));
        timeline.undo(None).unwrap();
        timeline.undo(Some(Player::Two)).unwrap();
        assert_eq!(
            timeline.undo(Some(Player::Two)),
            Err(TimelineError::NothingToUndo)
        );
        assert_eq!(timeline.whole(), &game("d4"));
    }
}
