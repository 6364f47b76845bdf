//! `tool rastros`: the prompt at which people play.

mod console;
mod prompt;
mod screen;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::flags::SizeFlag;
use super::referee::Contestant;
use crate::cli::input::Reader;
use crate::cli::output;
use crate::cli::seed::{self, SeedFlag};
use crate::limits::Seconds;
use crate::random::Seed;
use crate::rastros::command::Command;
use crate::rastros::session::Session;
use crate::rastros::{Level, Player};
use console::Console;
use prompt::Prompt;

/// The arguments of `tool rastros` with no command.
#[derive(Debug, Args)]
#[group(id = "play")]
pub(super) struct Arguments {
    /// A saved game, or a list of moves, to go on with
    file: Option<PathBuf>,
    /// Let the computer play this side; player 1 moves first
    #[arg(long, value_name = "1|2", value_parser = side)]
    computer: Option<Player>,
    /// How well the computer plays, from 1 (a beginner) to 5 (the full engine) [default: 5]
    #[arg(long, value_name = "1..5", requires = "computer")]
    level: Option<Level>,
    /// Play against this bot, a command line as for match; it is player 2 unless --computer 1
    #[arg(long, value_name = "BOT", conflicts_with = "level")]
    opponent: Option<String>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    size: SizeFlag,
    /// The CPU time for each search [default: under 1 for a move, more for analyze and review]
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    #[command(flatten)]
    reader: Reader,
}

/// Parses the value of `--computer`.
fn side(text: &str) -> Result<Player, &'static str> {
    match text {
        "1" => Ok(Player::One),
        "2" => Ok(Player::Two),
        _ => Err("choose 1, who moves first, or 2"),
    }
}

/// Runs the prompt until `Q` or the end of the input.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let game = arguments
        .size
        .open(arguments.reader, arguments.file.as_deref())?;
    let level = arguments.level.unwrap_or(Level::FULL);
    let bot = (arguments
        .opponent
        .as_deref()
        .map(Contestant::with_default_limits))
    .transpose()?;
    let side = arguments.computer.or(bot.is_some().then_some(Player::Two));
    let computer = side.map(|side| (side, level));
    // The seed is worth showing only when it steers a whole game.
    let fresh = if level == Level::FULL {
        Seed::fresh
    } else {
        seed::announce_fresh
    };
    let seed = arguments.seed.given().unwrap_or_else(fresh);

    let mut prompt = Prompt {
        session: Session::new(game, computer, seed),
        time: arguments.time,
        bot,
        has_bot_failed: false,
        console: Console::open(arguments.reader)?,
        reader: arguments.reader,
    };
    let mut said = prompt.greeting(side, arguments.file.is_some());
    loop {
        // Unlike a refused command, a failure to print ends the prompt.
        output::print_styled(|out| out.write_all(said.as_bytes()))?;
        if let Some(answer) = prompt.answer()? {
            said = answer;
            continue;
        }
        let Some(line) = prompt.console.read(&prompt.label())? else {
            break;
        };
        let obeyed = match line.parse() {
            Ok(Command::Quit) => break,
            Ok(command) => prompt.obey(command),
            Err(error) => Err(error.into()),
        };
        said = obeyed
            .inspect(|_| prompt.console.note_success())
            .inspect_err(|refusal| output::error(format_args!("{refusal:#}")))
            .unwrap_or_default();
    }
    Ok(ExitCode::SUCCESS)
}
