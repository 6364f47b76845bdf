//! What the report cards of the three courses share.
//!
//! A course brings its cases and judges each run. What it finds is data, which is put into words
//! only when the card is printed. In each folder, `finding.rs` has the data with its English, and
//! `portuguese.rs` has the Portuguese.

mod failure;
mod finding;
mod hand_in;
mod json;
mod language;
mod marks;
mod patience;
mod portuguese;
mod screen;
mod setup;
mod text;
mod traceback;

pub(crate) use failure::Failure;
pub(crate) use finding::{Fault, Missing, Phrase};
pub(crate) use hand_in::HandIn;
pub(crate) use language::{Finding, Language, Titles, Worded};
pub(crate) use marks::{Card, Label};
pub(crate) use patience::Patience;
pub(crate) use screen::plain_text;
pub(crate) use setup::find_missing;
pub(crate) use text::{MAX_EXHIBIT_LINES, MAX_MISTAKES_SHOWN, last_lines, shell_word};
pub(crate) use traceback::Traceback;

#[cfg(test)]
mod tests;
