//! The save file: written in one exact format, and read as people really write it.

mod error;
mod read;
mod write;

pub use error::SaveError;
pub use read::read_game;
pub(crate) use read::{is_move_list, play_list, read_position, starts_with_move};
pub(crate) use write::{Diagram, MoveList};

#[cfg(test)]
mod tests;
