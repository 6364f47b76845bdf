//! `tool rastros generate`: problems, as saves or in print.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::flags::SizeFlag;
use crate::cli::export::booklet::BookletFlags;
use crate::rastros::generate::{Problem, WinIn};

/// Make problems in which the player to move wins in a given number of moves
///
/// Each comes from a legal game. One first move wins that fast, and every other loses.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  tool rastros generate --win-in 2 > problem.txt
  tool rastros generate --size 7 --count 24 --per-page 6 --export book.pdf")]
pub(super) struct Arguments {
    /// The winner's own moves, from 1 to 5
    #[arg(long, value_name = "N", default_value = "3")]
    win_in: WinIn,
    #[command(flatten)]
    size: SizeFlag,
    #[command(flatten)]
    booklet: BookletFlags,
}

/// Runs `tool rastros generate`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let (board, win_in) = (arguments.size.board(), arguments.win_in);
    let make = |_, seed: &_| Ok(Problem::generate(board, win_in, seed));
    arguments.booklet.run(&[], None, make)?;
    Ok(ExitCode::SUCCESS)
}
