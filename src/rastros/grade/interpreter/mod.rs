//! A report card for the command interpreter, which is the main part of the course's project.
//!
//! Each case is a list of commands. The statement fixes the format of a save and leaves the screen
//! free, so nearly every verdict rests on the files that `gr` wrote.

mod case;
mod cases;
mod exam;
mod finding;
mod judge;
mod portuguese;
mod reading;

pub(crate) use case::{Case, GIVEN, MISSING, SAVES};
pub(crate) use cases::cases;
pub(crate) use exam::grade;
pub(crate) use judge::Attempt;

#[cfg(test)]
mod tests;
