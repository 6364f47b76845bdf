//! What a contest shows: its progress, and then its results.

use anyhow::Result;
use indicatif::ProgressBar;

use crate::cli::{output, progress};
use crate::rastros::tournament::Results;

/// A bar that counts `games` games, unless `quiet`.
pub(super) fn progress_bar(games: usize, quiet: bool) -> ProgressBar {
    if quiet {
        ProgressBar::hidden()
    } else {
        progress::bar(games as u64)
    }
}

/// Prints `results` for people, or as JSON.
pub(super) fn print(results: &Results<'_>, as_json: bool) -> Result<()> {
    if as_json {
        output::print_json(results)
    } else {
        output::print_plain(|out| write!(out, "{results}"))
    }
}
