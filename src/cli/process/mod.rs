//! Runs other people's programs: starts them, holds them to limits, kills them, and keeps evidence.
//!
//! The limits catch mistakes, not malice. This is no sandbox.

pub(super) mod evidence;
#[cfg(unix)]
mod executable;
#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod procfs;
mod program;
mod running;
#[cfg(unix)]
mod tree;
pub(super) mod workers;

use anyhow::{Result, ensure};
use clap::Args;

use crate::limits::{Limits, Mebibytes, Seconds};
#[cfg(not(unix))]
use portable::{self as executable, self as tree};

pub(super) use executable::{check_program, is_executable};
pub(super) use program::Program;
pub(super) use running::{CannotStart, Running, TemporaryFolder, check_room, read_start};
pub(super) use tree::shell;

/// What is said where a program cannot be given a terminal.
pub(super) const NO_TERMINAL: &str = "this needs a Unix pseudo-terminal; on Windows, run it in WSL";

/// The flags that limit one run of a program.
#[derive(Debug, Args)]
pub(super) struct LimitFlags {
    /// The CPU time for one run, with that of the program's children
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    cpu: Seconds,
    /// The time on the clock for one run, less any wait for a core [default: five times --cpu]
    #[arg(long, value_name = "SECONDS")]
    wall: Option<Seconds>,
    /// The resident memory for one run [default: 1024]
    #[arg(long, value_name = "MIB")]
    memory: Option<Mebibytes>,
}

impl LimitFlags {
    /// The limits that were asked for.
    pub(super) fn limits(&self, strict: bool) -> Result<Limits> {
        let limits = Limits::new(Some(self.cpu), self.wall, self.memory, strict);
        check_limits(limits).map(|()| limits)
    }
}

/// Fails if `limits` ask for what this system would not hold a program to.
pub(super) fn check_limits(limits: Limits) -> Result<()> {
    ensure!(
        cfg!(unix) || limits.memory == Limits::default().memory,
        "memory cannot be limited on Windows; leave that limit out, or run this in WSL"
    );
    Ok(())
}

/// The error that cuts work short when a signal asks for it.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(super) struct Interrupted;
