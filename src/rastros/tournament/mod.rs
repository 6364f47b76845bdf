//! Matches and tournaments: who meets whom, from which opening, and who comes out on top.
//!
//! Nothing here runs a bot. Each format hands its games to a callback in an order that the
//! seed and the earlier results fix, so a caller resumes by answering from stored results.

mod knockout;
mod limits;
mod plan;
mod play;
mod record;
mod results;
mod schedule;
mod standings;
mod summary;

pub(crate) use limits::{Limits, Mebibytes, Seconds};
pub(crate) use plan::{Format, Plan};
pub(crate) use play::{Forfeit, Turn, play};
pub(crate) use record::{Reason, Record};
pub(crate) use results::{Contest, Results};
pub(crate) use schedule::{Fixture, Schedule, Series};

#[cfg(test)]
mod tests;
