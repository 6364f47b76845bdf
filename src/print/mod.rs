//! Puzzles on pages: sheets, booklets and books.

mod binding;
mod booklet;
pub(crate) mod flow;
mod layout;
mod pages;
pub(crate) mod printable;
mod slot;

pub use booklet::{Booklet, LayoutWarning, SmallPrintError};
pub use layout::{AnswerPages, Language, Layout, LayoutError, Orientation, Paper, PerPage};

pub(crate) use binding::{Chapter, TitlePage, most_units};
pub(crate) use layout::check_length;
pub(crate) use printable::{ListItem, Notes, Printable, Rendition, blanks};
