//! `tool wordsearch`.

mod colour;
mod generate;
mod solve;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};

use super::input::{self, Kind, MIB};
use super::output;
use crate::wordsearch::Puzzle;
use crate::wordsearch::read::{self, WordList};

/// A file with a grid.
const PUZZLE: Kind = Kind {
    name: "a word search",
    limit: 256 * MIB,
};
/// A file with only words. Its limit is twice that of the words, to leave room for UTF-16.
const WORDS: Kind = Kind {
    name: "a list of words",
    limit: 32 * MIB,
};

const EXAMPLES: &str = "\
Examples:
  tool wordsearch < arq1.in
  tool wordsearch grid.csv --words words.txt --color
  tool wordsearch puzzle.txt --positions --export answers.pdf
  tool wordsearch generate words.txt --seed 7 | tool wordsearch";

/// Solve a word search, or generate one
///
/// Prints the grid with a dot for each unused letter, then how often each word occurs, in any of
/// the eight directions. The input is rows of letters, packed or separated, and the words to
/// find. Case, spaces, hyphens and apostrophes do not matter.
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
    Generate(generate::Arguments),
}

/// Runs `tool wordsearch`.
pub(super) fn run(arguments: Arguments) -> Result<ExitCode> {
    match arguments.command {
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        None => solve::run(&arguments.solve),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Whether `path` is the `-` that stands for standard input.
fn is_standard_input(path: &Path) -> bool {
    path == "-"
}

/// What messages call the input at `path`.
fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        input::STANDARD_INPUT.to_owned()
    } else {
        path.display().to_string()
    }
}

/// The text at `path`. A person who is to type it is first told what is waited for.
fn read_input(path: &Path, kind: Kind, waiting_for: &str) -> Result<String> {
    if is_standard_input(path) {
        input::read_standard_input(kind, waiting_for)
    } else {
        input::read(path, kind)
    }
}

/// Reads the words at `path`, which are to be found in `puzzle` if there is one yet.
fn read_words(path: &Path, puzzle: Option<&Puzzle>) -> Result<WordList> {
    let waiting_for = "Waiting for the words, one a line. End them with Ctrl-D.";
    let (name, text) = (name_of(path), read_input(path, WORDS, waiting_for)?);
    let file = read::word_list(&text, puzzle).with_context(|| name.clone())?;
    if let Some(title) = &file.title {
        let title = crate::text::quote(title);
        output::note(format_args!(
            "{name}: took {title} as the title, not as a word"
        ));
    }
    for warning in &file.warnings {
        output::warn(format_args!("{name}: {warning}"));
    }
    Ok(file)
}
