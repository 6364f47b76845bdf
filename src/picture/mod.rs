//! Lines, boxes and letters, written as SVG, PDF or PNG, and the pages of booklets and books.
//!
//! A drawing chooses its own unit. Its origin is the top left, and y grows downwards.

mod binding;
mod booklet;
mod canvas;
mod flow;
mod font;
mod format;
mod ink;
mod layout;
mod pages;
mod pdf;
mod pdf_fonts;
mod pdf_objects;
mod png;
mod printable;
mod series;
mod shaping;
mod slot;
mod svg;

pub(crate) use binding::{Chapter, TitlePage, most_units};
pub use booklet::{Booklet, LayoutWarning, SmallPrintError};
pub use canvas::Canvas;
pub use font::{Font, FontError};
pub use format::Format;
pub(crate) use format::Picture;
pub use ink::{Align, Cap, Colour, Coord, Length, Pen, Segment, TextStyle, length, polar};
pub(crate) use layout::check_length;
pub use layout::{AnswerPages, Language, Layout, LayoutError, Orientation, Paper, PerPage};
pub use printable::{ListItem, Notes, Printable, Rendition, blanks};
pub use series::{Generated, MOST_PUZZLES, Seeded, SeriesError, check_series, series, series_json};
pub(crate) use series::{seeds, series_beside};
pub use shaping::Fonts;

#[cfg(test)]
mod tests;
