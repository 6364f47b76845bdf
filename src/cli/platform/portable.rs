//! Clocks, file identity and child processes from the standard library alone.

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::usage::{Exit, Usage};

/// The time since the first call, which one thread's CPU time cannot exceed.
pub(crate) fn cpu_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Files without descriptors, owners or unnamed drafts.
pub(crate) mod files {
    use std::fs::{File, Metadata};
    use std::io;
    use std::path::Path;

    /// Whether both paths lead to one existing file.
    pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
        matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
    }

    /// Nothing: only Unix gives its open files a path.
    pub(crate) fn open_descriptor_at(_path: &Path) -> Option<io::Result<File>> {
        None
    }

    /// Changes nothing.
    pub(crate) fn copy_owner(_old: &Metadata, _new: &File) {}

    /// Nothing: every file has a name.
    pub(crate) fn create_unnamed(_folder: &Path) -> Option<File> {
        None
    }

    /// Fails, since there are no unnamed files.
    pub(crate) fn give_name(_file: &File, _path: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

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

/// Starts `command`.
pub(crate) fn start_worker(mut command: Command) -> io::Result<Child> {
    command.spawn()
}

/// Ends `worker`, which cannot be asked.
pub(crate) fn ask_to_end(worker: &mut Child) {
    // This fails only for a process that is gone already.
    let _ = worker.kill();
}

/// Defers nothing: without process groups, Ctrl-C reaches the children by itself.
pub(crate) struct DeferredSignals;

impl DeferredSignals {
    /// Changes nothing.
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub(crate) const fn begin() -> io::Result<Self> {
        Ok(Self)
    }

    /// Changes nothing.
    pub(crate) const fn forgiving_ctrl_c(self) -> Self {
        self
    }

    /// Changes nothing.
    pub(crate) const fn without_echo(self) -> Self {
        self
    }

    /// Never true.
    pub(crate) const fn is_pending() -> bool {
        false
    }
}

/// Guards nothing: no signal can be caught.
pub(crate) struct TerminalGuard;

impl TerminalGuard {
    /// Changes nothing.
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub(crate) const fn begin(_reset: &'static str) -> io::Result<Self> {
        Ok(Self)
    }
}

/// Does nothing: there is no job control.
pub(crate) const fn suspend() {}

/// One child, whose time on the clock stands in for its CPU time. Its own children and its memory
/// are out of sight.
pub(crate) struct ProcessTree {
    child: Child,
    started: Instant,
}

impl ProcessTree {
    /// Starts `command`.
    pub(crate) fn start(mut command: Command, _cpu_limit: Duration) -> io::Result<Self> {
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
