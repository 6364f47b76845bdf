//! Puzzles on pages: sheets, booklets and books. Nothing here knows a file format.
//!
//! A puzzle is [`Printable`]. `content` measures it, `slot` fits it into its share of a page, and
//! `pages` fills whole pages with `mark`s. `sheets` makes a plain [`Booklet`] of those pages, and
//! `binding` a book. A book's `opening` pages and its `cover` share one `design`.
//! Lengths are in points, except in `flow`.

mod binding;
mod body;
pub(crate) mod booklet;
#[cfg(feature = "cli")]
mod catalogue;
mod chapter;
mod check;
mod column;
mod content;
mod contents;
mod cover;
mod design;
mod error;
mod flow;
mod footer;
mod frame;
mod heading;
mod language;
mod layout;
mod mark;
mod opening;
mod pages;
mod paper;
mod plan;
pub(crate) mod printable;
mod prose;
mod sheets;
mod slot;

pub use booklet::Booklet;
pub use cover::{Cover, CoverError};
pub use error::{LayoutError, LayoutWarning, SmallPrintError};
pub use language::Language;
pub use layout::{AnswerPages, Layout, PerPage};
pub use paper::{Orientation, Paper};

pub(crate) use body::Part;
pub(crate) use chapter::{Chapter, Entry};
pub(crate) use cover::{BLEED, CoverParts, Stock};
pub(crate) use design::parse_colour;
pub(crate) use layout::check_length;
pub(crate) use paper::A4;
pub(crate) use plan::Plan;
pub(crate) use printable::{Lead, ListItem, Notes, Printable, Rendition, blanks};
pub(crate) use prose::{FrontMatter, Prose};
