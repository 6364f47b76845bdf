//! What stands in for the Unix parts of `platform` on Windows, using only the standard library.

use std::io;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The time on the clock since the first call. One thread cannot have used more CPU time than that.
pub(crate) fn cpu_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Files without descriptors or owners.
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
