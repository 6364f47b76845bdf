//! `tool rastros match`: a series of games between two bots.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::archive;
use super::contestant::Contestant;
use super::runner::{RunFlags, Runner};
use crate::cli::output;
use crate::cli::process::LimitFlags;
use crate::cli::rastros::flags::SizeFlag;
use crate::cli::seed::SeedFlag;
use crate::rastros::referee::tournament::Contest;
use crate::rastros::referee::{Schedule, Series};

/// Referee a series of games between two bots
///
/// A bot is a command line. It is split into words and run without a shell, with the files IN and
/// OUT appended. It loses by an illegal move, a bad file, a crash, or by passing a limit. On Linux
/// each bot is confined to a copy of its folder.
#[derive(Debug, Args)]
#[command(after_help = "\
Example:
  tool rastros match ./bot 'tool rastros-bot --level 2' --games 20 --openings 2")]
pub(crate) struct Arguments {
    /// The bot that is player 1 in the first game
    bot_a: String,
    /// Its opponent
    bot_b: String,
    /// The number of single games; sides alternate
    #[arg(long, value_name = "N", default_value_t = 2)]
    games: usize,
    /// Start each pair of games with this many random moves
    #[arg(long, value_name = "PLIES", default_value_t = 0)]
    openings: usize,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    size: SizeFlag,
    #[command(flatten)]
    limits: LimitFlags,
    /// Accept only answers in the exact format
    #[arg(long)]
    strict: bool,
    /// Save each game in this folder, as game-0001.txt and so on, in place of an earlier match
    #[arg(long)]
    folder: Option<PathBuf>,
    #[command(flatten)]
    run: RunFlags,
}

/// Runs `tool rastros match`.
pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let series = Series::new(arguments.size.board(), arguments.games, arguments.openings)
        .map_err(|error| output::wrong_arguments(format!("--{error}")))?;
    let lines = [&arguments.bot_a, &arguments.bot_b];
    let limits = arguments.limits.limits(arguments.strict)?;
    let mut sandbox = arguments.run.sandbox.sandbox()?;
    if let Some(folder) = &arguments.folder {
        sandbox.keep_private(folder);
    }
    let [a, b] = lines.map(|line| Contestant::named(line, &sandbox, limits));
    let bots = [a?, b?];
    let open = |path| archive::folder_for_match(path, series.games());
    let folder = arguments.folder.as_deref().map(open).transpose()?;
    let seed = match arguments.openings {
        0 => arguments.seed.given(),
        _ => Some(arguments.seed.or_fresh()),
    };
    // Without openings the schedule draws nothing, so any seed will do.
    let mut schedule = Schedule::new(series, seed.as_ref().unwrap_or(&0.into()));

    let (flags, total) = (&arguments.run, series.games());
    let mut runner = Runner::new(&bots, seed.as_ref(), folder.as_ref(), flags, total)?;
    let ending = runner.play(schedule.meet([0, 1], series.games()));
    runner.finish(&Contest::Match, ending.map(drop))?;
    Ok(ExitCode::SUCCESS)
}
