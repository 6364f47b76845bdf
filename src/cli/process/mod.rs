//! Runs other people's programs: confines them, holds them to limits, and keeps evidence.
//!
//! A [`Program`] is a command line and the folder that belongs to it. A [`Sandbox`] says what
//! programs may read. A [`Workspace`] joins the two: it is a private copy of the program's folder,
//! and the only way to run anything.

mod budget;
mod build;
pub(super) mod copy;
pub(super) mod evidence;
#[cfg(unix)]
mod executable;
pub(super) mod files;
mod grant;
mod interpreters;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(not(target_os = "linux"))]
#[path = "no_landlock.rs"]
mod landlock;
mod note;
mod obstacle;
#[cfg(not(unix))]
mod portable;
mod portuguese;
mod printed;
#[cfg(unix)]
mod procfs;
mod program;
mod rerun;
mod running;
mod sandbox;
#[cfg(unix)]
mod tree;
pub(super) mod workers;
mod workspace;

use anyhow::{Result, ensure};
use clap::Args;

use crate::limits::{Limits, Mebibytes, Seconds};
#[cfg(not(unix))]
use portable::{self as executable, self as tree};

pub(super) use build::BuildFailed;
pub(super) use executable::is_executable;
pub(super) use note::Note;
pub(super) use obstacle::{CannotStart, Obstacle};
pub(super) use printed::Anonymizer;
pub(super) use program::{Program, is_script, words_of};
pub(super) use sandbox::{Sandbox, SandboxFlags};
pub(super) use workspace::Workspace;

/// The message for a system that cannot give a program a terminal.
pub(super) const NO_TERMINAL: &str = "this needs a Unix pseudo-terminal; on Windows, run it in WSL";

/// The flags that limit one run of a program.
#[derive(Debug, Args)]
pub(super) struct LimitFlags {
    /// The CPU time for one run, with that of the program's children
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    cpu: Seconds,
    /// The time on the clock for one run, less any wait for a core [default: five times --cpu]
    #[arg(long, value_name = "SECONDS")]
    pub(super) wall: Option<Seconds>,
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

/// Fails if this system cannot enforce `limits`.
pub(super) fn check_limits(limits: Limits) -> Result<()> {
    ensure!(
        cfg!(unix) || limits.memory == Limits::default().memory,
        "memory cannot be limited on Windows; leave that limit out, or run this in WSL"
    );
    Ok(())
}

/// The error that cuts work short when a signal, such as Ctrl-C, asks us to end.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(super) struct Interrupted;
