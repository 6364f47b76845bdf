//! What somebody's program may use on one run, what it used, and how the run ended.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The largest file that a program may write, in bytes.
#[cfg(unix)]
pub(crate) const MAX_FILE_SIZE: u64 = 64 << 20;
/// The most processes that a program may have at once.
const MAX_PROCESSES: usize = 256;

/// A span of time that makes sense as a limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Seconds(f64);

/// An amount of memory that makes sense as a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Mebibytes(u64);

/// Why a number is not a limit.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LimitError {
    #[error("write a number of seconds from 0.001 to 86400, as in 0.5")]
    Seconds,
    #[error("write a whole number of MiB from 1 to 1048576, as in 512")]
    Mebibytes,
}

impl Seconds {
    /// The same span for a clock.
    pub(crate) fn duration(self) -> Duration {
        Duration::from_secs_f64(self.0)
    }

    /// A tenth of it, to the millisecond.
    pub(crate) fn tenth(self) -> Self {
        Self((self.0 * 100.0).ceil() / 1000.0)
    }
}

impl TryFrom<f64> for Seconds {
    type Error = LimitError;

    fn try_from(seconds: f64) -> Result<Self, LimitError> {
        let is_sane = (0.001..=86_400.0).contains(&seconds);
        is_sane.then_some(Self(seconds)).ok_or(LimitError::Seconds)
    }
}

impl FromStr for Seconds {
    type Err = LimitError;

    fn from_str(text: &str) -> Result<Self, LimitError> {
        text.parse::<f64>().or(Err(LimitError::Seconds))?.try_into()
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} s", self.0)
    }
}

impl Mebibytes {
    /// The same amount in bytes.
    pub(crate) const fn bytes(self) -> u64 {
        self.0 << 20
    }
}

impl TryFrom<i64> for Mebibytes {
    type Error = LimitError;

    fn try_from(amount: i64) -> Result<Self, LimitError> {
        match amount {
            1..=1_048_576 => Ok(Self(amount.unsigned_abs())),
            _ => Err(LimitError::Mebibytes),
        }
    }
}

impl FromStr for Mebibytes {
    type Err = LimitError;

    fn from_str(text: &str) -> Result<Self, LimitError> {
        text.parse::<i64>()
            .or(Err(LimitError::Mebibytes))?
            .try_into()
    }
}

impl fmt::Display for Mebibytes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} MiB", self.0)
    }
}

/// The rules that each run of a program must keep.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// CPU time, with that of the program's children.
    pub(crate) cpu: Seconds,
    /// Time on the clock, less that spent waiting for a core.
    pub(crate) wall: Seconds,
    /// Resident memory, with that of the program's children.
    pub(crate) memory: Mebibytes,
    /// Whether only the exact format is an answer.
    pub(crate) strict: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(None, None, None, false)
    }
}

impl Limits {
    /// The limits given, and for the rest 1 s of CPU, five times the CPU on the clock, and 1 GiB.
    pub(crate) fn new(
        cpu: Option<Seconds>,
        wall: Option<Seconds>,
        memory: Option<Mebibytes>,
        strict: bool,
    ) -> Self {
        let cpu = cpu.unwrap_or(Seconds(1.0));
        Self {
            cpu,
            wall: wall.unwrap_or(Seconds(
                (5 * cpu.duration()).div_duration_f64(Duration::from_secs(1)),
            )),
            memory: memory.unwrap_or(Mebibytes(1024)),
            strict,
        }
    }

    /// The limit of memory or of CPU that `usage` is past, if there is one.
    pub(crate) fn passed_by(self, usage: Usage) -> Option<Exit> {
        let memory = (usage.memory > self.memory.bytes()).then_some(Exit::Memory(self.memory));
        memory.or((usage.cpu > self.cpu.duration()).then_some(Exit::Cpu(self.cpu)))
    }
}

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
    /// How many processes it had at the last reading.
    pub(crate) processes: usize,
}

impl Usage {
    /// The time on the clock, less that spent waiting for a core.
    pub(crate) const fn unqueued(self) -> Duration {
        self.elapsed.saturating_sub(self.queued)
    }

    /// The time in which it neither ran nor waited for a core.
    pub(crate) const fn asleep(self) -> Duration {
        self.unqueued().saturating_sub(self.cpu)
    }

    /// The time that it kept the marker waiting for nothing. That is none of it, if it computed
    /// for four fifths of the time. Otherwise it slept or animated, and all of its time counts.
    pub(crate) fn wasted(self) -> Duration {
        if 4 * self.asleep() > self.cpu {
            self.unqueued()
        } else {
            Duration::ZERO
        }
    }

    /// Whether it has more processes than any real program.
    pub(crate) const fn is_forking(self) -> bool {
        self.processes > MAX_PROCESSES
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Exit {
    #[error("exited with {0}")]
    Returned(i32),
    #[error("killed by {0}")]
    Killed(&'static str),
    #[error("used more than {0} of CPU")]
    Cpu(Seconds),
    #[error("still running after {0}")]
    Wall(Seconds),
    #[error("held more than {0} of memory")]
    Memory(Mebibytes),
    #[error("wrote far more than any answer needs")]
    Flooded,
    #[error("had more than {MAX_PROCESSES} processes at once")]
    Forked,
    #[error("the card had spent its {0} of waiting")]
    OutOfTime(Seconds),
    #[error("sat silent for {0}")]
    Idle(Seconds),
    #[error("was stopped once it had nothing more to write")]
    Done,
}

impl Exit {
    /// Whether the program was stopped for passing a limit.
    pub(crate) const fn is_forced(self) -> bool {
        !matches!(self, Self::Returned(_) | Self::Killed(_) | Self::Done)
    }
}

/// A run that has ended.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) exit: Exit,
    pub(crate) usage: Usage,
    /// The end of its standard output.
    pub(crate) stdout: Vec<u8>,
    /// The end of its standard error.
    pub(crate) stderr: Vec<u8>,
}

impl Run {
    /// A run that was not even started, because of `exit`.
    pub(crate) fn never_started(exit: Exit) -> Self {
        Self {
            exit,
            usage: Usage::default(),
            stdout: Vec::new(),
            stderr: Vec::new(),
        }
    }
}
