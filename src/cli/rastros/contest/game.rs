//! One refereed game between two bots.

use anyhow::Result;

use super::contestant::Contestant;
use super::turn;
use crate::rastros::Game;
use crate::rastros::game::round_after;
use crate::rastros::tournament::{CpuUse, Fixture, Limits, Record};

/// Plays `fixture` to its end. Returns the result, and the game up to its last legal move.
pub(super) fn play(
    fixture: &Fixture,
    bots: &[Contestant],
    limits: &Limits,
) -> Result<(Record, Game)> {
    let sides = fixture.bots.map(|bot| &bots[bot]);
    let mut game = fixture.opening.clone();
    let mut cpu = [CpuUse::default(); 2];
    let (winner, reason, detail) = loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            break (outcome.winner, outcome.ending.into(), None);
        }
        let mover = position.mover();
        let turn = turn::take(sides[mover as usize], &game, limits)?;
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
        first: sides[0].name.clone(),
        second: sides[1].name.clone(),
        winner: sides[winner as usize].name.clone(),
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
