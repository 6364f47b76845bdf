//! One refereed game, from its opening to its record.

use std::fmt;
use std::time::Duration;

use super::answer::{self, Difference};
use super::record::{CpuUse, InexactFiles, Reason, Record};
use crate::card::Finding;
use crate::limits::Exit;
use crate::rastros::game::round_after;
use crate::rastros::{Game, Player};

/// How a bot lost without being outplayed.
pub(crate) struct Forfeit {
    pub(crate) reason: Reason,
    /// What it did, for its author.
    pub(crate) detail: Finding,
}

/// The details of a forfeit that come from running the bot, and not from judging its answer.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RunFault {
    #[error("wrote no OUT file")]
    NoFile,
    #[error("OUT is over 64 KiB, too large for a saved game")]
    TooLarge,
    #[error("{0}")]
    CannotStart(String),
    /// The detail of any forfeit, after the bot said that it was refused something.
    #[error("{0}, and was probably stopped by the confinement")]
    Confined(Finding),
    /// The detail of any forfeit, with the last line that the bot printed on standard error.
    #[error("{0}; its last message: {1}")]
    WithLastWords(Finding, String),
}

impl Forfeit {
    /// A loss by `reason`.
    pub(crate) fn new(reason: Reason, detail: impl Into<Finding>) -> Self {
        Self {
            reason,
            detail: detail.into(),
        }
    }

    /// The loss that `exit` is. Exit codes mean nothing: real bots return 1 after a good move.
    pub(crate) fn by(exit: Exit) -> Option<Self> {
        let reason = match exit {
            Exit::Returned(_) | Exit::Done => return None,
            Exit::Killed(_) | Exit::Forked => Reason::Crash,
            Exit::Cpu(_) => Reason::CpuLimit,
            Exit::Flooded => Reason::BadFile,
            Exit::Wall(_) | Exit::Idle(_) | Exit::OutOfTime(_) => Reason::WallLimit,
            Exit::Memory(_) => Reason::MemoryLimit,
        };
        Some(Self::new(reason, exit))
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.reason, self.detail)
    }
}

/// What came of one move.
pub(crate) struct Turn {
    /// The game with the bot's move added.
    pub(crate) answer: Result<Game, Forfeit>,
    /// Where its file left the exact format, whether or not that cost it the game.
    pub(crate) difference: Option<Difference>,
    pub(crate) cpu: Duration,
}

impl Turn {
    /// The turn of a bot that was given `game` and either wrote `file` or forfeited before that.
    pub(crate) fn judged(
        game: &Game,
        file: Result<&[u8], Forfeit>,
        strict: bool,
        cpu: Duration,
    ) -> Self {
        let difference = file
            .as_ref()
            .ok()
            .and_then(|file| answer::first_difference(game, file));
        let answer = file.and_then(|file| {
            answer::judge(game, file, strict)
                .map_err(|fault| Forfeit::new(Reason::from(&fault), fault))
        });
        Self {
            answer,
            difference,
            cpu,
        }
    }
}

/// Plays on from `opening` between the players called `names`, whose moves come from `take_turn`.
/// Returns the result, and the game up to its last legal move.
///
/// An `absent` player, which is known not to start, is asked first: it must not win by the
/// other's forfeit.
pub(crate) fn play<E>(
    opening: &Game,
    names: [&str; 2],
    absent: Option<Player>,
    mut take_turn: impl FnMut(Player, &Game) -> Result<Turn, E>,
) -> Result<(Record, Game), E> {
    let mut game = opening.clone();
    let mut cpu = [CpuUse::default(); 2];
    let mut inexact = [None, None];
    let (winner, reason, detail) = loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            break (outcome.winner, outcome.ending.into(), None);
        }
        let mover = absent.unwrap_or(position.mover());
        let turn = take_turn(mover, &game)?;
        cpu[mover as usize].add(CpuUse::of_move(turn.cpu));
        let round = round_after(position.moves_played());
        match turn.answer {
            Ok(next) => game = next,
            Err(forfeit) => {
                let detail = format!("in round {round}, {}", forfeit.detail);
                break (mover.opponent(), forfeit.reason, Some(detail));
            }
        }
        if let Some(difference) = turn.difference {
            let detail = format!("in round {round}, {difference}");
            inexact[mover as usize]
                .get_or_insert(InexactFiles { files: 0, detail })
                .files += 1;
        }
    };
    let [first_inexact, second_inexact] = inexact;
    let record = Record {
        first: names[0].to_owned(),
        second: names[1].to_owned(),
        winner: names[winner as usize].to_owned(),
        winning_side: winner.number(),
        reason,
        detail,
        moves: game.moves().iter().map(ToString::to_string).collect(),
        opening_plies: opening.moves().len(),
        first_cpu: cpu[0],
        second_cpu: cpu[1],
        first_inexact,
        second_inexact,
    };
    Ok((record, game))
}
