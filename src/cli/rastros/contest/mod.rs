//! `tool rastros match` and `tool rastros tournament`: other people's bots, refereed.

mod archive;
mod contestant;
mod duel;
mod game;
mod report;
mod summary;
mod tournament;
mod turn;

pub(super) use duel::{Arguments as MatchArguments, run as run_match};
pub(super) use tournament::{Arguments as TournamentArguments, run as run_tournament};

use indicatif::ProgressBar;

use crate::cli::progress;

/// A bar that counts `games` games, unless `quiet`.
fn progress_bar(games: usize, quiet: bool) -> ProgressBar {
    if quiet {
        ProgressBar::hidden()
    } else {
        progress::bar(games as u64)
    }
}
