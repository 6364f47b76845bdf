//! Lines, boxes and letters, written as SVG or PDF while they are drawn, and booklets of puzzles.
//!
//! A drawing chooses its own unit. Its origin is the top left, and y grows downwards.

mod booklet;
mod canvas;
mod font;
mod format;
mod pdf;
mod surface;
mod svg;

pub use booklet::{
    AnswerPages, Booklet, Generated, Language, Layout, LayoutError, LayoutWarning, ListItem,
    MOST_PUZZLES, Notes, Paper, PerPage, Printable, Rendition, Seeded, SeriesError, blanks, series,
    series_json,
};
pub use canvas::Canvas;
pub use font::{Font, FontError, Fonts};
pub use format::Format;
pub(crate) use surface::Picture;
pub use surface::{Align, Cap, Colour, Coord, Pen, TextStyle, length};

#[cfg(test)]
mod tests;
