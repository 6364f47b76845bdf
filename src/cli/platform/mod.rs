//! The only code that depends on the operating system.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(target_os = "linux"))]
pub use std::alloc::System as Allocator;
use std::time::Duration;

#[cfg(not(unix))]
use portable as system;
pub(super) use system::files::is_same_file;
pub(super) use system::{
    DeferredSignals, ProcessTree, TerminalGuard, check_program, cpu_time, files,
};
#[cfg(unix)]
use unix as system;
#[cfg(target_os = "linux")]
pub use unix::huge_pages::Allocator;

/// What a process and its descendants have used.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// User and system time.
    pub(super) cpu: Duration,
    /// The most bytes that were seen resident at once.
    pub(super) memory: u64,
}

/// How a process ended.
#[derive(Clone, Copy, Debug)]
pub(super) enum Exit {
    /// By itself, with whatever exit code.
    Returned,
    /// By the signal of this name.
    Killed(&'static str),
}
