//! Everything that talks to people, files and processes.

mod book;
mod choices;
mod completions;
mod csv;
mod drawings;
mod export;
mod grade;
mod input;
mod manual;
mod maze;
mod output;
mod platform;
mod process;
mod progress;
mod rastros;
mod replace;
mod script;
mod seed;
mod shape;
mod wordsearch;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::Styles;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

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
  tool rastros-bot jog01 jog02
  tool book book.toml --export book.pdf";

/// The top-level commands.
#[derive(Debug, Subcommand)]
enum Command {
    Wordsearch(wordsearch::Arguments),
    Maze(maze::Arguments),
    Rastros(rastros::Arguments),
    RastrosBot(rastros::BotArguments),
    Book(book::Arguments),
    Drawings(drawings::Arguments),
    Completions(completions::Arguments),
    Manual(manual::Arguments),
}

impl Command {
    /// Carries the command out. A failing exit code without an error is a verdict already printed.
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Wordsearch(arguments) => wordsearch::run(arguments),
            Self::Maze(arguments) => maze::run(arguments),
            Self::Rastros(arguments) => rastros::run(arguments),
            Self::RastrosBot(arguments) => rastros::run_bot(arguments),
            Self::Book(arguments) => book::run(&arguments),
            Self::Drawings(arguments) => drawings::run(&arguments),
            Self::Completions(arguments) => completions::run(&arguments, command()),
            Self::Manual(arguments) => manual::run(&arguments, command()),
        }
    }
}

/// The whole tree of commands and flags.
fn command() -> clap::Command {
    Arguments::command()
}

/// Runs the command line of this process, and returns its exit code.
#[must_use]
pub fn run() -> ExitCode {
    let words = command_line();
    let matches = command().try_get_matches_from(&words);
    let result = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => arguments.command.run(),
        Err(mistake) if mistake.use_stderr() => Ok(refuse(&words)),
        Err(help) => output::print_styled(|out| write!(out, "{}", help.render().ansi()))
            .map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        output::error(format_args!("{error:#}"));
        if error.is::<output::WrongArguments>() {
            ExitCode::from(output::WRONG_ARGUMENTS)
        } else {
            ExitCode::FAILURE
        }
    })
}

/// Says what is wrong with the arguments.
fn refuse(words: &[OsString]) -> ExitCode {
    // Without styles of its own, any escape code in clap's message is the user's, and is spelled out.
    let plain = command().styles(Styles::plain());
    if let Err(mistake) = plain.try_get_matches_from(words) {
        let message = mistake.render().ansi().to_string();
        match message.trim_end().strip_prefix("error: ") {
            Some(reason) => output::error(reason),
            None => output::note(message.trim_end()),
        }
    }
    ExitCode::from(output::WRONG_ARGUMENTS)
}

/// The process's arguments, with wildcards expanded where no shell does it. Started under the name
/// `bot`, it acts as `tool rastros-bot`.
fn command_line() -> Vec<OsString> {
    let mut words: Vec<OsString> = wild::args_os().collect();
    let name = words.first().and_then(|path| Path::new(path).file_stem());
    if name.is_some_and(|name| name == "bot") {
        words.splice(..1, ["tool".into(), "rastros-bot".into()]);
    }
    words
}
