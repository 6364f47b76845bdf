//! Pictures of a maze: pixels for the terminal and for PNG, and lines for SVG and PDF.

pub(crate) mod page;
#[cfg(feature = "cli")]
pub(crate) mod png;
#[cfg(feature = "cli")]
mod scale;
mod scene;
pub(crate) mod sheet;
pub(crate) mod vector;

#[cfg(feature = "cli")]
pub(crate) use scale::{Band, Scale};
pub(crate) use scene::{Ink, Marks, Scene};
