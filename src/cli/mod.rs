//! Everything that talks to people, files and processes.

mod export;
mod input;
mod manual;
mod maze;
mod output;
mod platform;
mod progress;
mod rastros;
mod replace;
mod script;
mod seed;
mod wordsearch;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

pub use platform::Allocator;

/// Three grid puzzles: word search, mazes and the board game Rastros.
#[derive(Debug, Parser)]
#[command(name = "tool", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  tool wordsearch < arq1.in
  tool maze config.txt
  tool rastros
  tool rastros-bot jog01 jog02";

/// The top-level commands.
#[derive(Debug, Subcommand)]
enum Command {
    Wordsearch(wordsearch::Arguments),
    Maze(maze::Arguments),
    Rastros(rastros::Arguments),
    RastrosBot(rastros::BotArguments),
    Completions(manual::CompletionArguments),
    Manual(manual::ManualArguments),
}

impl Command {
    /// Carries the command out. A failing exit code without an error is a verdict already printed.
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Wordsearch(arguments) => wordsearch::run(arguments),
            Self::Maze(arguments) => maze::run(arguments),
            Self::Rastros(arguments) => rastros::run(arguments),
            Self::RastrosBot(arguments) => rastros::run_bot(arguments),
            Self::Completions(arguments) => manual::print_completions(&arguments),
            Self::Manual(arguments) => manual::write_pages(&arguments),
        }
    }
}

/// Runs the command line of this process, and returns its exit code.
#[must_use]
pub fn run() -> ExitCode {
    match Arguments::parse_from(command_line()).command.run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// The process's arguments. Started under the name `bot`, it acts as `tool rastros-bot`.
fn command_line() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let name = words.first().and_then(|path| Path::new(path).file_stem());
    if name.is_some_and(|name| name == "bot") {
        words.splice(..1, ["tool".into(), "rastros-bot".into()]);
    }
    words
}

/// Whether the reader of our output left, as `head` does. That is no failure of ours.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
