//! A report card for a bot: the positions that it is given, and what its answers show.

mod card;
mod phrase;
mod portuguese;
mod questions;
mod text;

pub(crate) use card::{Mistake, ReportCard};
pub(crate) use questions::{GAMES, QUESTIONS, Question, games, questions};

#[cfg(test)]
mod tests;
