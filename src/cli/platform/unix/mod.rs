//! Clocks, file identity, memory and child processes on Unix.

pub(crate) mod files;
#[cfg(target_os = "linux")]
pub(super) mod huge_pages;
mod procfs;
mod program;
mod signals;
mod tree;

use std::time::Duration;

use nix::time::{ClockId, clock_gettime};

pub(crate) use program::{check_program, is_executable};
pub(crate) use signals::{DeferredSignals, TerminalGuard, suspend};
pub(crate) use tree::{ProcessTree, ask_to_end, start_worker};

/// The CPU time that this process has used since it started.
pub(crate) fn cpu_time() -> Duration {
    // Without a clock, every budget counts as spent: that is safer than never stopping.
    clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID).map_or(Duration::MAX, Duration::from)
}
