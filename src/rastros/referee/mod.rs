//! Judges other people's bots: one answer, one game, a report card, a match or a tournament.
//!
//! Nothing here runs a bot.

mod answer;
pub(crate) mod grade;
mod play;
mod record;
mod schedule;
pub(crate) mod tournament;

pub(crate) use answer::judge;
pub(crate) use play::{Forfeit, Turn, play};
pub(crate) use record::{Reason, Record};
pub(crate) use schedule::{Fixture, Played, Schedule, Series};
