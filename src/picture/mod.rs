//! Drawings and their files: a canvas with its fonts, and SVG, PDF and PNG behind it.
//!
//! A [`Booklet`] lays puzzles out on pages, as its [`Layout`] says.

// A puzzle draws on a `canvas`, in a unit of its own choice. The origin is at the top left, and y
// grows downwards. The canvas hands paths, text and images to a `surface`, which is one of `pdf`,
// `svg` and `png`. Before that, `fonts` and `shaping` turn text into glyphs.

pub(crate) mod canvas;
pub(crate) mod drawing;
pub(crate) mod font;
pub(crate) mod fonts;
pub(crate) mod format;
pub(crate) mod image;
pub(crate) mod ink;
mod pdf;
mod pdf_fonts;
mod pdf_objects;
pub(crate) mod png;
pub(crate) mod shaping;
pub(crate) mod surface;
mod svg;
mod tints;

pub use drawing::{Drawing, UnknownDrawing};
pub use font::FontError;
pub use fonts::Fonts;
pub use format::Format;
pub use image::ImageError;
pub use ink::Length;

// Programs find the page types here too. Nothing in this folder uses them.
pub use crate::print::{
    AnswerPages, Booklet, Language, Layout, LayoutError, LayoutWarning, Orientation, Paper,
    PerPage, SmallPrintError,
};

pub(crate) use canvas::Canvas;
#[cfg(feature = "cli")]
pub(crate) use font::Font;
pub(crate) use ink::{Cap, Colour, Coord, Pen, Segment, TextStyle, polar};

#[cfg(test)]
mod tests;
