//! The save file: written in one exact format, and read as people really write it.

mod error;
mod read;
mod write;

pub use error::SaveError;
pub(crate) use write::{Diagram, MoveList, rows_from_top};

#[cfg(test)]
mod tests;
