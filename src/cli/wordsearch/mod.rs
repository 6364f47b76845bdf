//! `tool wordsearch`.

mod colour;
mod course_tests;
mod generate;
mod grade;
mod load;
mod solve;
mod themes;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};

const EXAMPLES: &str = "\
Examples:
  tool wordsearch < arq1.in
  tool wordsearch grid.csv --words words.txt --color
  tool wordsearch puzzle.txt --positions --export answers.pdf
  tool wordsearch generate words.txt --seed 7 | tool wordsearch
  tool wordsearch generate --theme farm --export farm.pdf";

/// Solve a word search, or generate one
///
/// Prints the grid with a dot for each unused letter, then how often each word occurs, in any of
/// the eight directions. The input is rows of letters, packed or separated, and the words to
/// find. Case, spaces and punctuation do not matter.
#[derive(Debug, Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Arguments,
}

/// What else `tool wordsearch` does.
#[derive(Debug, Subcommand)]
enum Command {
    Generate(Box<generate::Arguments>),
    Themes(themes::Arguments),
    Grade(Box<grade::Arguments>),
}

/// Runs `tool wordsearch`.
pub(super) fn run(arguments: Arguments) -> Result<ExitCode> {
    match arguments.command {
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Themes(arguments)) => themes::run(&arguments),
        Some(Command::Grade(arguments)) => return grade::run(&arguments),
        None => solve::run(&arguments.solve),
    }?;
    Ok(ExitCode::SUCCESS)
}
