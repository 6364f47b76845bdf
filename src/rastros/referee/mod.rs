//! Judges other people's bots: one answer, one game, a match or a tournament.
//!
//! Nothing here runs a bot.

mod answer;
mod play;
mod record;
mod schedule;
pub(crate) mod tournament;

pub(crate) use answer::{Advice, Difference, Fault, differences, judge};
pub(crate) use play::{Forfeit, RunFault, Turn, play};
pub(crate) use record::{CpuUse, Reason, Record};
pub(crate) use schedule::{Fixture, Played, Schedule, Series};
