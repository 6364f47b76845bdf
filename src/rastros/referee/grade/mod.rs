//! A report card for a bot: the positions that it is given, and what its answers show.
//!
//! Nothing here runs a bot.

mod card;
mod questions;
mod summary;

pub(crate) use card::{Mistake, ReportCard};
pub(crate) use questions::{GAMES, QUESTIONS, Question, games, questions};

#[cfg(test)]
mod tests;
