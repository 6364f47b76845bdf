//! How far a contest has got, and how long it may still take.

use std::time::Instant;

use indicatif::{HumanDuration, ProgressBar};

use crate::cli::{output, progress};
use crate::rastros::referee::Record;

/// How much is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Nothing,
    /// A bar, on a terminal.
    Bar,
    /// The bar, and a line for each game wherever standard error goes.
    EachGame,
}

/// The count of a contest's games.
pub(super) struct Progress {
    bar: ProgressBar,
    detail: Detail,
    total: usize,
    done: usize,
    /// The games that were played in this run, which alone tell the pace.
    played: u32,
    started: Instant,
}

impl Progress {
    /// The start of `total` games.
    pub(super) fn new(total: usize, detail: Detail) -> Self {
        let bar = match detail {
            Detail::Nothing => ProgressBar::hidden(),
            _ => progress::bar(total as u64).with_message(format!("0 of {total}")),
        };
        Self {
            bar,
            detail,
            total,
            done: 0,
            played: 0,
            started: Instant::now(),
        }
    }

    /// Counts game `number`, which an earlier run played.
    pub(super) fn count_stored(&mut self, number: usize, record: &Record) {
        self.done += 1;
        self.show(number, record, "played earlier");
    }

    /// Counts game `number`, which has just ended.
    pub(super) fn count_played(&mut self, number: usize, record: &Record) {
        self.done += 1;
        self.played += 1;
        // Deciding games make a knockout longer than scheduled.
        let (done, total) = (self.done, self.total.max(self.done));
        let pace = self.started.elapsed() / self.played;
        let state = match u32::try_from(total - done) {
            Ok(left @ 1..) => format!(
                "{done} of {total}, about {} left",
                HumanDuration(pace * left)
            ),
            _ => format!("{done} of {total}"),
        };
        self.show(number, record, &state);
        self.bar.set_message(state);
    }

    /// Moves the bar, and says who beat whom.
    fn show(&self, number: usize, record: &Record, remark: &str) {
        self.bar.inc(1);
        if self.detail == Detail::EachGame {
            let Record {
                winner,
                winning_side,
                reason,
                ..
            } = record;
            let loser = record.loser();
            let line = format!(
                "game {number}: {winner} beat {loser} as player {winning_side} ({reason}); {remark}"
            );
            self.bar.suspend(|| output::note(line));
        }
    }
}
