//! Clocks, file identity and child processes from the standard library alone.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::{Exit, Usage};

/// The time since the first call, which one thread's CPU time cannot exceed.
pub(in crate::cli) fn cpu_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Whether both paths lead to one existing file.
pub(in crate::cli) fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Nothing: only Unix gives its standard streams a path.
pub(in crate::cli) fn own_output_at(_path: &Path) -> Option<File> {
    None
}

/// Fails for a path that leads to no file. A bare name is left for the system to look up.
pub(in crate::cli) fn check_program(name: &str) -> anyhow::Result<()> {
    let path = Path::new(name);
    let is_missing = !path.is_file() && !path.with_extension("exe").is_file();
    anyhow::ensure!(
        !is_missing || path.components().count() == 1,
        "no such file; check its name and folder"
    );
    Ok(())
}

/// Defers nothing: without process groups, Ctrl-C reaches the children by itself.
pub(in crate::cli) struct DeferredSignals;

impl DeferredSignals {
    /// Changes nothing.
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub(in crate::cli) const fn begin() -> io::Result<Self> {
        Ok(Self)
    }

    /// Changes nothing.
    pub(in crate::cli) const fn forgiving_ctrl_c(self) -> Self {
        self
    }

    /// Never true.
    pub(in crate::cli) const fn is_pending() -> bool {
        false
    }
}

/// One child, whose time on the clock stands in for its CPU time. Its own children and its memory
/// are out of sight.
pub(in crate::cli) struct ProcessTree {
    child: Child,
    started: Instant,
}

impl ProcessTree {
    /// Starts `command`.
    pub(in crate::cli) fn start(mut command: Command, _cpu_limit: Duration) -> io::Result<Self> {
        Ok(Self {
            child: command.spawn()?,
            started: Instant::now(),
        })
    }

    /// How the child ended, once it has.
    pub(in crate::cli) fn exit(&mut self) -> Option<Exit> {
        let status = self.child.try_wait().ok()??;
        Some(
            status
                .code()
                .map_or(Exit::Killed("a signal"), |_| Exit::Returned),
        )
    }

    /// What the child has used so far.
    pub(in crate::cli) fn usage(&mut self) -> Usage {
        Usage {
            cpu: self.started.elapsed(),
            memory: 0,
        }
    }

    /// Ends the child, and tells what it used.
    pub(in crate::cli) fn stop(mut self) -> Usage {
        // Both fail only for a child that is gone already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
        self.usage()
    }
}
