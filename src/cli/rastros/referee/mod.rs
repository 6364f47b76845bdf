//! `tool rastros check`, `grade`, `match` and `tournament`: other people's bots, refereed.

mod archive;
mod check;
mod contestant;
mod entries;
mod folder;
mod grade;
mod matches;
mod runner;
mod tournament;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

use crate::cli::process::workers;

pub(super) use contestant::{Contestant, SEED_VARIABLE};
pub(super) use folder::record_beside;

/// The referee's commands under `tool rastros`.
#[derive(Debug, Subcommand)]
pub(super) enum Command {
    Check(check::Arguments),
    Grade(grade::Arguments),
    Match(matches::Arguments),
    Tournament(tournament::Arguments),
}

impl Command {
    /// Carries the command out.
    pub(super) fn run(&self) -> Result<ExitCode> {
        let as_worker = || workers::serve(runner::Job::play);
        match self {
            Self::Check(arguments) => check::run(arguments),
            Self::Grade(arguments) => grade::run(arguments),
            Self::Match(arguments) => as_worker().unwrap_or_else(|| matches::run(arguments)),
            Self::Tournament(arguments) => {
                as_worker().unwrap_or_else(|| tournament::run(arguments))
            }
        }
    }
}
