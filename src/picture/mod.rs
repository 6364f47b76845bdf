//! Lines, boxes and letters, written as SVG or PDF while they are drawn, and booklets of puzzles.
//!
//! A drawing chooses its own unit. Its origin is the top left, and y grows downwards.

mod booklet;
mod canvas;
mod flow;
mod font;
mod format;
mod layout;
mod pages;
mod pdf;
mod pdf_objects;
mod printable;
mod series;
mod shaping;
mod slot;
mod surface;
mod svg;

pub use booklet::{Booklet, LayoutWarning};
pub use canvas::Canvas;
pub use font::{Font, FontError};
pub use format::Format;
pub use layout::{AnswerPages, Language, Layout, LayoutError, Length, Paper, PerPage};
pub use printable::{ListItem, Notes, Printable, Rendition, blanks};
pub use series::{Generated, MOST_PUZZLES, Seeded, SeriesError, check_series, series, series_json};
pub use shaping::Fonts;
pub(crate) use surface::Picture;
pub use surface::{Align, Cap, Colour, Coord, Pen, Segment, TextStyle, length, polar};

#[cfg(test)]
mod tests;
