//! Child processes from the standard library alone.

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Instant;

use crate::limits::{Exit, Limits, Usage};

/// Fails for a path that leads to no file. A bare name is left for the system to look up.
pub(crate) fn check_program(path: &Path) -> anyhow::Result<()> {
    let is_missing = !path.is_file() && !path.with_extension("exe").is_file();
    anyhow::ensure!(
        !is_missing || path.components().count() == 1,
        "no such file; check its name and folder"
    );
    Ok(())
}

/// Whether `path` is a file with the name of a program.
pub(crate) fn is_executable(path: &Path) -> bool {
    path.is_file()
        && path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}

/// Fails: there are no pseudo-terminals.
pub(super) fn give_terminal(_command: &mut Command) -> io::Result<std::fs::File> {
    Err(io::Error::other(super::NO_TERMINAL))
}

/// Starts `command`.
pub(crate) fn start_worker(mut command: Command) -> io::Result<Child> {
    command.spawn()
}

/// Ends `worker`, which cannot be asked.
pub(crate) fn ask_to_end(worker: &mut Child) {
    // This fails only for a process that is gone already.
    let _ = worker.kill();
}

/// One child, whose time on the clock stands in for its CPU time. Its own children and its memory
/// are out of sight.
pub(crate) struct ProcessTree {
    child: Child,
    started: Instant,
}

impl ProcessTree {
    /// Starts `command`.
    pub(crate) fn start(mut command: Command, _limits: Limits) -> io::Result<Self> {
        Ok(Self {
            child: command.spawn()?,
            started: Instant::now(),
        })
    }

    /// How the child ended, once it has.
    pub(crate) fn exit(&mut self) -> Option<Exit> {
        let status = self.child.try_wait().ok()??;
        Some(
            status
                .code()
                .map_or(Exit::Killed("a signal"), Exit::Returned),
        )
    }

    /// What the child has used so far.
    pub(crate) fn usage(&mut self) -> Usage {
        Usage {
            cpu: self.started.elapsed(),
            elapsed: self.started.elapsed(),
            ..Usage::default()
        }
    }

    /// Ends the child, and tells what it used.
    pub(crate) fn stop(mut self) -> Usage {
        // Both fail only for a child that is gone already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
        self.usage()
    }
}
