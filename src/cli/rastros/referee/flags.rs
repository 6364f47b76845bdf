//! The flags that the referee's commands share.

use clap::Args;

use crate::limits::{Limits, Mebibytes, Seconds};

/// What a bot may use on one move.
#[derive(Debug, Args)]
pub(super) struct LimitFlags {
    /// The CPU time for a move, with that of the bot's children [default: 1]
    #[arg(long, value_name = "SECONDS")]
    cpu: Option<Seconds>,
    /// The time on the clock for a move, less any wait for a core [default: five times --cpu]
    #[arg(long, value_name = "SECONDS")]
    wall: Option<Seconds>,
    /// The resident memory for a move [default: 1024]
    #[arg(long, value_name = "MIB")]
    memory: Option<Mebibytes>,
    /// Accept only answers in the exact format
    #[arg(long)]
    strict: bool,
}

impl LimitFlags {
    /// The limits that were asked for.
    pub(super) fn limits(&self) -> Limits {
        Limits::new(self.cpu, self.wall, self.memory, self.strict)
    }
}

/// How a match or a tournament is run and reported. None of these changes a result.
#[derive(Debug, Args)]
pub(super) struct RunFlags {
    /// Play this many games side by side; one for each core is fastest
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: u16,
    /// Print the games and the totals as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
    /// Show no progress
    #[arg(long)]
    pub(super) quiet: bool,
}
