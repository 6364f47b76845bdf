//! The one design that a book's title page, chapter openings and cover share: a burst of rays, fat
//! lettering, a ribbon and stickers.
//!
//! Everything here only makes [`Mark`](super::mark::Mark)s, whose lengths are in points.

mod area;
mod lettering;
pub(super) mod ornament;
mod palette;
mod poster;
mod stickers;

pub(super) use area::Area;
pub(super) use lettering::TextBlock;
pub(super) use palette::Palette;
pub(crate) use palette::parse_colour;

use stickers::STICKERS;

use super::printable::Printable;
use crate::picture::drawing::Drawing;
use crate::picture::fonts::Fonts;

/// What a book's designed pages are made with.
#[derive(Clone, Copy)]
pub(super) struct Design<'a> {
    pub(super) fonts: &'a Fonts,
    pub(super) palette: Palette,
    /// The drawings that decorate it, the most fitting first.
    pub(super) drawings: [Drawing; STICKERS],
}

impl<'a> Design<'a> {
    /// The design for a book, or a chapter, with this `title` and these `puzzles`.
    pub(super) fn new(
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
