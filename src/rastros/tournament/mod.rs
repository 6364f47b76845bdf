//! Matches and tournaments: who meets whom, from which opening, and who comes out on top.
//!
//! Nothing here plays a game. Each format hands its games to a callback in an order that the
//! seed and the earlier results fix, so a caller resumes by answering from stored results.

mod knockout;
mod limits;
mod plan;
mod record;
mod schedule;
mod standings;

pub(crate) use knockout::{Bracket, Tie};
pub(crate) use limits::{Limits, Mebibytes, Seconds};
pub(crate) use plan::{Format, Plan};
pub(crate) use record::{CpuUse, Reason, Record};
pub(crate) use schedule::{Fixture, Played, Schedule, Series};
pub(crate) use standings::{Standing, standings};

#[cfg(test)]
mod tests;
