//! A report card for a student's solver of the lab. Nothing here runs a program.

mod cases;
mod diagnosis;
mod exam;
mod finding;
mod input;
mod portuguese;

pub(crate) use cases::{Case, cases};
pub(crate) use exam::grade;

#[cfg(test)]
mod tests;
