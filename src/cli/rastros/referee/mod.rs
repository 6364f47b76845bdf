//! `tool rastros check`, `grade`, `match` and `tournament`: other people's bots, refereed.

mod archive;
mod check;
mod class;
mod contestant;
mod evidence;
mod flags;
mod folder;
mod grade;
mod matches;
mod progress;
mod runner;
mod tournament;
mod turn;
mod workers;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

pub(super) use contestant::{Contestant, SEED_VARIABLE};
pub(super) use folder::record_beside;
pub(crate) use workers::serve as run_worker;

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
        match self {
            Self::Check(arguments) => check::run(arguments),
            Self::Grade(arguments) => grade::run(arguments),
            Self::Match(arguments) => matches::run(arguments),
            Self::Tournament(arguments) => tournament::run(arguments),
        }
    }
}
