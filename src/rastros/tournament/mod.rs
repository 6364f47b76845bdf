//! Matches and tournaments: who meets whom, from which opening, and who comes out on top.
//!
//! Nothing here runs a bot. The seed and the earlier results fix each game and its number, so a
//! caller may play games side by side, and resumes by answering from stored results.

mod knockout;
mod limits;
mod plan;
mod play;
mod record;
mod results;
mod roster;
mod schedule;
mod standings;
mod summary;

pub(crate) use limits::{Limits, Mebibytes, Seconds};
pub(crate) use plan::{Entrant, Format, Plan};
pub(crate) use play::{Forfeit, Turn, play};
pub(crate) use record::{CpuUse, Reason, Record};
pub(crate) use results::{Contest, Results};
pub(crate) use roster::Roster;
pub(crate) use schedule::{Fixture, Played, Schedule, Series};

#[cfg(test)]
mod tests;
