//! A report card for a student's maze generator. Nothing here runs a program.

mod attempt;
mod cases;
mod exam;
mod extra_keys;
mod finding;
mod hand_in;
mod judge;
mod portuguese;
mod variety;

pub(crate) use attempt::{Attempt, is_maze, is_whole};
pub(crate) use cases::{Case, Pace, Syllabus};
pub(crate) use exam::grade;
pub(crate) use extra_keys::ExtraKeys;
pub(crate) use hand_in::{LINTERS, hand_in, record_lint};

#[cfg(test)]
mod tests;
