//! What is learnt of a child process, on any system.

use std::fmt;
use std::time::Duration;

/// What a process and its descendants have used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    /// User and system time.
    pub(crate) cpu: Duration,
    /// Time on the clock.
    pub(crate) elapsed: Duration,
    /// The part of that in which it was ready to run, but had no core.
    pub(crate) queued: Duration,
    /// The most bytes that were seen resident at once.
    pub(crate) memory: u64,
}

/// How a process ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Exit {
    /// By itself, with this exit code.
    Returned(i32),
    /// By the signal of this name.
    Killed(&'static str),
}

impl fmt::Display for Exit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Returned(code) => write!(out, "exited with {code}"),
            Self::Killed(signal) => write!(out, "killed by {signal}"),
        }
    }
}
