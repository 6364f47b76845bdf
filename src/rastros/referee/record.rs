//! What is kept of a finished game. These are the fields of the JSON output and of stored results.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::answer::Fault;
use crate::rastros::Ending;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    Goal,
    Blocked,
    IllegalMove,
    BadFile,
    CpuLimit,
    WallLimit,
    MemoryLimit,
    Crash,
    CannotStart,
}

impl Reason {
    /// Whether the loser broke a rule, as opposed to being outplayed.
    pub(crate) const fn is_forfeit(self) -> bool {
        !matches!(self, Self::Goal | Self::Blocked)
    }
}

impl From<Ending> for Reason {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Goal => Self::Goal,
            Ending::Blocked => Self::Blocked,
        }
    }
}

impl From<&Fault> for Reason {
    fn from(fault: &Fault) -> Self {
        if fault.is_illegal_move() {
            Self::IllegalMove
        } else {
            Self::BadFile
        }
    }
}

impl fmt::Display for Reason {
    /// Writes the name that the JSON has.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

/// The CPU time that a bot took over some moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CpuUse {
    /// How many times it was run.
    pub(crate) moves: u32,
    /// All of them together.
    pub(crate) total_seconds: f64,
    /// The slowest of them.
    pub(crate) max_seconds: f64,
}

impl CpuUse {
    /// One move that took `time`.
    pub(crate) const fn of_move(time: Duration) -> Self {
        Self {
            moves: 1,
            total_seconds: time.as_secs_f64(),
            max_seconds: time.as_secs_f64(),
        }
    }

    /// Counts the moves of `more` too.
    pub(crate) fn add(&mut self, more: Self) {
        // Whole microseconds print short, and read back from JSON as the very same number.
        let rounded = |seconds: f64| (seconds * 1e6).round() / 1e6;
        self.moves = self.moves.saturating_add(more.moves);
        self.total_seconds = rounded(self.total_seconds + more.total_seconds);
        self.max_seconds = rounded(self.max_seconds.max(more.max_seconds));
    }

    /// The time of an average move.
    pub(crate) fn mean_seconds(self) -> f64 {
        self.total_seconds / f64::from(self.moves.max(1))
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The bot that was player 1.
    pub(crate) first: String,
    /// The bot that was player 2.
    pub(crate) second: String,
    /// The bot that won.
    pub(crate) winner: String,
    /// 1 or 2, which tells the winner even when both bots have one name.
    pub(crate) winning_side: u8,
    pub(crate) reason: Reason,
    /// What the loser did wrong, in a forfeit.
    pub(crate) detail: Option<String>,
    /// Every legal move, the opening's included.
    pub(crate) moves: Vec<String>,
    /// How many of the moves were the random opening.
    pub(crate) opening_plies: usize,
    pub(crate) first_cpu: CpuUse,
    pub(crate) second_cpu: CpuUse,
    /// The inexact files of player 1, if there were any.
    pub(crate) first_inexact: Option<InexactFiles>,
    /// Those of player 2.
    pub(crate) second_inexact: Option<InexactFiles>,
}

/// The answers of one player in one game that were accepted without being in the exact format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct InexactFiles {
    pub(crate) files: usize,
    /// What was wrong with the first.
    pub(crate) detail: String,
}

impl Record {
    /// The CPU time and the inexact files of player 1, and of player 2.
    pub(crate) const fn sides(&self) -> [(CpuUse, Option<&InexactFiles>); 2] {
        [
            (self.first_cpu, self.first_inexact.as_ref()),
            (self.second_cpu, self.second_inexact.as_ref()),
        ]
    }

    /// The bot that lost.
    pub(crate) fn loser(&self) -> &str {
        match self.winning_side {
            1 => &self.second,
            _ => &self.first,
        }
    }
}
