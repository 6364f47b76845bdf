//! Puzzles on paper: a [`Booklet`] lays them out as its [`Layout`] says, and writes PDF, SVG or PNG.

// A drawing chooses its own unit. Its origin is the top left, and y grows downwards.

mod binding;
mod booklet;
pub(crate) mod canvas;
mod flow;
mod font;
mod format;
pub(crate) mod ink;
mod layout;
mod pages;
mod pdf;
mod pdf_fonts;
mod pdf_objects;
mod png;
pub(crate) mod printable;
pub(crate) mod series;
mod shaping;
mod slot;
mod svg;

pub use booklet::{Booklet, LayoutWarning, SmallPrintError};
pub use font::FontError;
pub use format::Format;
pub use ink::Length;
pub use layout::{AnswerPages, Language, Layout, LayoutError, Orientation, Paper, PerPage};
pub use shaping::Fonts;

pub(crate) use binding::{Chapter, TitlePage, most_units};
pub(crate) use canvas::Canvas;
#[cfg(feature = "cli")]
pub(crate) use font::Font;
pub(crate) use format::Picture;
pub(crate) use ink::{Cap, Colour, Coord, Pen, Segment, TextStyle, length, polar};
pub(crate) use layout::check_length;
pub(crate) use printable::{ListItem, Notes, Printable, Rendition, blanks};
pub(crate) use series::{
    Generate, Generated, MOST_PUZZLES, Seeded, SeriesError, check_series, seeds, series_beside,
    series_json,
};

#[cfg(test)]
mod tests;
