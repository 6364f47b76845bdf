//! Pictures of a maze.
//!
//! A square maze from a config or a file is a `scene`, with its 42, its trail and its faults. `png`
//! and the terminal draw a scene in pixels, at a `scale`, and `vector` draws it in lines.
//!
//! A puzzle to print, on any grid, is a `sheet`. It has `walls`, which `strokes` joins into long
//! lines, a `solution`, and at each end a `door` with a `marker`. The walls of a shape end at its
//! `outline`, and those of a `woven` maze have bridges. `page` puts a sheet in a booklet, and `board`
//! hands it to a front end that draws for itself.

pub(crate) mod board;
mod door;
mod field;
mod geometry;
mod marker;
pub(super) mod outline;
pub(crate) mod page;
#[cfg(feature = "cli")]
pub(crate) mod png;
#[cfg(feature = "cli")]
mod scale;
mod scene;
mod sheet;
mod solution;
mod strokes;
pub(crate) mod vector;
mod walls;
mod woven;

pub(crate) use door::SIDE_DOOR_RATIO;
#[cfg(feature = "cli")]
pub(crate) use scale::{Band, Scale};
pub(crate) use scene::{Ink, Marks, Scene};
