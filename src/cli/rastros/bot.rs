//! `tool rastros-bot`: one move, from file to file.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;

use super::referee::SEED_VARIABLE;
use super::{clock, saves};
use crate::cli::input::Reader;
use crate::cli::replace;
use crate::cli::seed::{SeedFlag, announce_fresh};
use crate::limits::Seconds;
use crate::random::Seed;
use crate::rastros::{Engine, Level};

/// Read a saved game of Rastros, play one move, and save the result
///
/// Started through a link named bot, the program acts as this command: ./bot jog01 jog02
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  tool rastros-bot jog01 jog02
  tool rastros-bot --level 2 --seed 7 jog01 jog02")]
pub(crate) struct Arguments {
    /// The game so far
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Where to save it with one more move
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// How well to play, from 1 (a beginner) to 5 (the full engine, which needs no seed)
    #[arg(long, value_name = "1..5", default_value = "5")]
    level: Level,
    #[command(flatten)]
    seed: SeedFlag,
    /// The CPU time for the whole run [default: safely under 1]
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    #[command(flatten)]
    reader: Reader,
}

/// Runs `tool rastros-bot`.
pub(crate) fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { level, seed, .. } = arguments;
    let mut game = saves::load_unfinished(arguments.reader, &arguments.input)?;
    replace::check_destination(&arguments.output)?;
    let seed = if level == Level::FULL {
        Seed::fresh()
    } else {
        let of_referee = || Seed::typed(&std::env::var(SEED_VARIABLE).ok()?);
        seed.given()
            .or_else(of_referee)
            .unwrap_or_else(announce_fresh)
    };
    // The tournament charges the whole process, so start-up counts too.
    let mut budget = clock::move_budget(arguments.time, Duration::ZERO);
    let target = level.choose(&game, &seed, &mut Engine::new(), &mut budget);
    game.play(target.context("there is no move to make")?)?;
    saves::store(&arguments.output, &game)?;
    Ok(ExitCode::SUCCESS)
}
