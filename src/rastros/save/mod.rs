//! The save file: written in one exact format, and read as people really write it.

mod error;
mod read;
mod write;

#[cfg(feature = "cli")]
pub(crate) use error::Cause;
pub use error::SaveError;
pub(crate) use read::play_list;
#[cfg(feature = "cli")]
pub(crate) use read::{is_move_list, starts_with_move};
pub use read::{read_game, read_position};
pub(crate) use write::Diagram;
#[cfg(feature = "cli")]
pub(crate) use write::MoveList;
