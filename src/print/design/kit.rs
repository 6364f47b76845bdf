//! The fonts, inks and drawings of one book. The other files here add what can be made with them.

use super::palette::Palette;
use super::stickers::{self, STICKERS};
use crate::picture::drawing::Drawing;
use crate::picture::fonts::Fonts;
use crate::print::printable::Printable;

/// What a book's designed pages are made with.
#[derive(Clone, Copy)]
pub(in crate::print) struct Design<'a> {
    pub(in crate::print) fonts: &'a Fonts,
    pub(in crate::print) palette: Palette,
    /// The drawings that decorate it, the most fitting first.
    pub(in crate::print) drawings: [Drawing; STICKERS],
}

impl<'a> Design<'a> {
    /// The design for a book, or a chapter, with this `title` and these `puzzles`.
    pub(in crate::print) fn new(
        title: &str,
        puzzles: &[&dyn Printable],
        palette: Palette,
        fonts: &'a Fonts,
    ) -> Self {
        let drawings = stickers::choose(title, puzzles);
        Self {
            fonts,
            palette,
            drawings,
        }
    }
}
