//! `tool rastros` with its subcommands, and `tool rastros-bot`.

mod book;
mod bot;
mod clock;
mod console;
mod flags;
mod generate;
#[cfg(feature = "maintainer")]
mod maintain;
mod prompt;
mod proof;
mod referee;
mod saves;
mod screen;
mod study;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};

pub(super) use bot::{Arguments as BotArguments, run as run_bot};

/// Play Rastros, study a game, make problems, or referee bots
///
/// Two players take turns to move one piece to a neighbouring cell that it has not visited.
/// Player 1 wins if it reaches a1, player 2 if it reaches h8, and a player who cannot move loses.
/// With no command, this opens the game's prompt; type help there.
#[derive(Debug, Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: prompt::Arguments,
}

const EXAMPLES: &str = "\
Examples:
  tool rastros                          two players at one keyboard
  tool rastros --computer 2 --level 1   you begin, against a beginner
  tool rastros --opponent ./bot         play against your own bot
  tool rastros game.txt                 go on with a saved game";

/// The commands under `tool rastros`.
#[derive(Debug, Subcommand)]
enum Command {
    #[command(alias = "analyse")]
    Analyze(study::AnalyzeArguments),
    Review(study::ReviewArguments),
    Generate(generate::Arguments),
    Solve(proof::SolveArguments),
    Verify(proof::VerifyArguments),
    #[command(flatten)]
    Referee(referee::Command),
    // Few people need it, and it is easily taken for `tool book`.
    #[command(hide = true)]
    Book(book::Arguments),
}

/// Runs `tool rastros`.
pub(super) fn run(arguments: Arguments) -> Result<ExitCode> {
    match arguments.command {
        None => prompt::run(&arguments.play),
        Some(Command::Analyze(arguments)) => study::analyze(&arguments),
        Some(Command::Review(arguments)) => study::review(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Solve(arguments)) => proof::solve(&arguments),
        Some(Command::Verify(arguments)) => proof::verify(&arguments),
        Some(Command::Referee(command)) => command.run(),
        Some(Command::Book(arguments)) => book::run(&arguments),
    }
}
