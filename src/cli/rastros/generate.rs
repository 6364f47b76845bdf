//! `tool rastros generate`: problems, as saves or in print.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::cli::choices;
use crate::cli::export::booklet::BookletFlags;
use crate::level::Levels;
use crate::rastros::Board;
use crate::rastros::generate::{Options, WinIn, numbered_level};

/// What each level means.
const LEVELS: [&str; 5] = [
    "win in 1, on 5x5",
    "win in 2, on 6x6",
    "win in 3, on 7x7",
    "win in 4, on 7x7",
    "win in 5, on 8x8",
];

/// Make problems in which the player to move wins in a given number of moves
///
/// Each comes from a legal game. One first move wins that fast, and every other loses.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  tool rastros generate --level 2 > problem.txt
  tool rastros generate --level 1-5 --count 30 --per-page 6 --export book.pdf")]
pub(super) struct Arguments {
    /// From 1 to 5, or a range such as 1-5 that rises through a booklet; level N is a win in N [default: 3]
    #[arg(long, value_name = "N", value_parser = choices::levels_read_by(|text| numbered_level(text).parse(), LEVELS), conflicts_with = "win_in")]
    level: Option<Levels>,
    /// In place of a level, the winner's own moves, from 1 to 5
    #[arg(long, value_name = "N")]
    win_in: Option<WinIn>,
    /// The board's side, from 5 to 8 [default: the level's, or 8 with --win-in]
    #[arg(long, value_name = "N")]
    size: Option<Board>,
    #[command(flatten)]
    booklet: BookletFlags,
}

/// Runs `tool rastros generate`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let options = Options {
        level: None,
        win_in: arguments.win_in,
        size: arguments.size,
    };
    let booklet = &arguments.booklet;
    booklet.run(&[], None, || {
        booklet.series(&options, arguments.level, Into::into)
    })?;
    Ok(ExitCode::SUCCESS)
}
