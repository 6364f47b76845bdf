//! `tool rastros book`: checks the strategy that the engine ships with.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};

use super::flags::SizeFlag;
use crate::cli::seed::SeedFlag;
use crate::cli::{output, replace};
use crate::random::Random;
use crate::rastros::solver::sparring::Tally;
use crate::rastros::solver::strategy::Strategy;

/// Check the strategy that the engine plays by
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool rastros book spar --size 6")]
pub(super) struct Arguments {
    #[command(subcommand)]
    task: Task,
}

/// What to do.
#[derive(Debug, Subcommand)]
enum Task {
    /// Walk the built-in strategy against every reply, and write that as a proof
    #[command(
        after_help = "Example:\n  tool rastros book walk 8x8.proof\n  tool rastros verify 8x8.proof"
    )]
    Walk {
        /// Where the proof goes
        file: PathBuf,
        #[command(flatten)]
        size: SizeFlag,
    },
    /// Play real games by the built-in strategy, which must win them all
    #[command(after_help = "Example:\n  tool rastros book spar --games 1000000 --seed 1")]
    Spar {
        #[command(flatten)]
        size: SizeFlag,
        /// Play N random games [default: every possible game up to 7x7, and else 10000]
        #[arg(long, value_name = "N")]
        games: Option<u64>,
        #[command(flatten)]
        seed: SeedFlag,
    },
    #[cfg(feature = "maintainer")]
    #[command(flatten)]
    Maintain(super::maintain::Task),
}

/// Runs `tool rastros book`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    match &arguments.task {
        Task::Walk { file, size } => walk(file, size),
        Task::Spar { size, games, seed } => spar(size, *games, seed),
        #[cfg(feature = "maintainer")]
        Task::Maintain(task) => task.run(),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// The built-in strategy for `size`.
fn built_in(size: &SizeFlag) -> Result<Strategy<'static>> {
    Strategy::built_in(size.board()).context("this board has no strategy")
}

/// Writes the proof of the built-in strategy to `file`.
fn walk(file: &Path, size: &SizeFlag) -> Result<()> {
    replace::check_destination(file)?;
    let proof = built_in(size)?.proof();
    let proof = proof.context("the strategy leads to a lost position; build it anew")?;
    replace::write(file, |out| out.write_all(&proof))
}

/// Plays games by the built-in strategy.
fn spar(size: &SizeFlag, games: Option<u64>, seed: &SeedFlag) -> Result<()> {
    let strategy = built_in(size)?;
    // Beyond 7x7, the possible games are too many to play.
    let Tally {
        games,
        pairs,
        doors,
    } = match games.or((size.board().size() > 7).then_some(10_000)) {
        Some(games) => Tally::of_random_games(strategy, games, &mut Random::new(&seed.or_fresh())),
        None => Tally::of_every_game(strategy),
    }?;
    let winner = strategy.winner;
    output::print_plain(|out| {
        writeln!(out, "The strategy of {winner} won all {games} games.")?;
        writeln!(
            out,
            "It answered {pairs} steps into pairs, and {doors} onto doors."
        )
    })
}
