//! The things that a cover is built up of.

use crate::picture::image::Image;
use crate::picture::ink::View;
use crate::print::design::Area;
use crate::print::mark::Mark;

/// Something on a cover. It hides the layers before it.
pub(super) enum Layer {
    /// Marks in full colour, which may be turned.
    Marks(View, Vec<Mark>),
    /// The book's page with this index, as it is printed but smaller.
    Page(View, usize),
    /// The user's own picture.
    Picture(Area, Image),
}

impl Layer {
    /// Whether it has text that is smaller than `size`, apart from that of puzzles and pages.
    pub(super) fn has_text_under(&self, size: f64) -> bool {
        let is_small = |mark: &Mark| matches!(mark, Mark::Text(style, ..) if style.size < size);
        matches!(self, Self::Marks(_, marks) if marks.iter().any(is_small))
    }

    /// `marks` that stand on the sheet as they are.
    pub(super) fn flat(marks: impl IntoIterator<Item = Mark>) -> Self {
        Self::Marks(View::PLAIN, marks.into_iter().collect())
    }
}
