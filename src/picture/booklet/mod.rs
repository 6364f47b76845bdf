//! Booklets: a [`series()`] of puzzles, laid out on pages into which each puzzle draws itself.

mod flow;
mod options;
mod pages;
mod printable;
mod series;
mod slot;
mod write;

pub use options::{AnswerPages, Language, Layout, LayoutError, Paper, PerPage};
pub use printable::{ListItem, Notes, Printable, Rendition, blanks};
pub use series::{Generated, MOST_PUZZLES, Seeded, SeriesError, series, series_json};
pub use write::{Booklet, LayoutWarning};

#[cfg(test)]
mod tests;
