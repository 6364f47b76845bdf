//! Sentences that several commands say.

use crate::rastros::{Ending, Outcome, Position};

/// What to do about verdicts that were not reached.
pub(super) const MORE_TIME: &str = "A longer --time may prove the rest.";

/// Who won and how, if the game is over.
pub(super) fn result(position: &Position) -> Option<String> {
    let Outcome { winner, ending } = position.outcome()?;
    let how = match ending {
        Ending::Goal => format!("the piece reached {}", position.piece()),
        Ending::Blocked => format!("{} cannot move", winner.opponent()),
    };
    Some(format!("Player {} wins: {how}.", winner.number()))
}
