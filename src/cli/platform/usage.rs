//! What is learnt of a child process, on any system.

use std::time::Duration;

/// What a process and its descendants have used.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::cli) struct Usage {
    /// User and system time.
    pub(in crate::cli) cpu: Duration,
    /// The most bytes that were seen resident at once.
    pub(in crate::cli) memory: u64,
}

/// How a process ended.
#[derive(Clone, Copy, Debug)]
pub(in crate::cli) enum Exit {
    /// By itself, with whatever exit code.
    Returned,
    /// By the signal of this name.
    Killed(&'static str),
}
