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

use std::time::Duration;

use indicatif::ProgressBar;

use crate::cli::progress;

/// A bar that counts `games` games, unless `quiet`.
fn progress_bar(games: usize, quiet: bool) -> ProgressBar {
    if quiet {
        ProgressBar::hidden()
    } else {
        let bar = progress::bar(games as u64);
        // A game can take a while, and the clock should not stand still meanwhile.
        bar.enable_steady_tick(Duration::from_secs(1));
        bar
    }
}
