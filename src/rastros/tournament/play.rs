//! One refereed game, from its opening to its record.

use std::time::Duration;

use super::record::{CpuUse, Reason, Record};
use super::schedule::Fixture;
use crate::rastros::game::round_after;
use crate::rastros::{Game, Player};

/// How a bot lost without being outplayed.
pub(crate) struct Forfeit {
    pub(crate) reason: Reason,
    /// What it did, for its author.
    pub(crate) detail: String,
}

impl Forfeit {
    /// A loss by `reason`.
    pub(crate) const fn new(reason: Reason, detail: String) -> Self {
        Self { reason, detail }
    }
}

/// What came of one move.
pub(crate) struct Turn {
    /// The game with the bot's move added.
    pub(crate) answer: Result<Game, Forfeit>,
    pub(crate) cpu: Duration,
}

/// Plays `fixture` between the players called `names`, whose moves come from `take_turn`.
/// Returns the result, and the game up to its last legal move.
pub(crate) fn play<E>(
    fixture: &Fixture,
    names: [&str; 2],
    mut take_turn: impl FnMut(Player, &Game) -> Result<Turn, E>,
) -> Result<(Record, Game), E> {
    let mut game = fixture.opening.clone();
    let mut cpu = [CpuUse::default(); 2];
    let (winner, reason, detail) = loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            break (outcome.winner, outcome.ending.into(), None);
        }
        let mover = position.mover();
        let turn = take_turn(mover, &game)?;
        cpu[mover as usize].add(CpuUse::of_move(turn.cpu));
        match turn.answer {
            Ok(next) => game = next,
            Err(forfeit) => {
                let round = round_after(position.moves_played());
                let detail = format!("in round {round}, {}", forfeit.detail);
                break (mover.opponent(), forfeit.reason, Some(detail));
            }
        }
    };
    let record = Record {
        first: names[0].to_owned(),
        second: names[1].to_owned(),
        winner: names[winner as usize].to_owned(),
        winning_side: winner.number(),
        reason,
        detail,
        moves: game.moves().iter().map(ToString::to_string).collect(),
        opening_plies: fixture.opening.moves().len(),
        first_cpu: cpu[0],
        second_cpu: cpu[1],
    };
    Ok((record, game))
}
