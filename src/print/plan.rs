//! How much room a book's pages have, which is asked before its puzzles are made.

use super::chapter::Chapter;
use super::content::Content;
use super::frame::{Frame, LARGE_LETTERS, SPINES};
use super::layout::Layout;
use super::pages::sharing_a_template;
use super::slot::Slot;
use crate::picture::fonts::Fonts;

/// The pages of a book that is not bound yet. Their width is not certain, because the margin at the
/// spine grows with the number of pages.
pub(crate) struct Plan<'a> {
    /// The frame if the book turns out as thick as it can be.
    narrowest: Frame<'a>,
    /// The frame of a thin book.
    widest: Frame<'a>,
}

impl<'a> Plan<'a> {
    /// The plan of a book with so many `puzzles`, and so many `other_pages`.
    pub(crate) fn new(
        layout: &'a Layout,
        fonts: &'a Fonts,
        puzzles: usize,
        other_pages: usize,
    ) -> Self {
        // At worst a puzzle takes one page, its list another, and its answer a third.
        let pages = 3 * puzzles + other_pages;
        let (_, spine) = SPINES[SPINES.partition_point(|&(max_pages, _)| max_pages < pages)];
        Self {
            narrowest: Frame::of_book(layout, fonts, spine),
            widest: Frame::of_book(layout, fonts, SPINES[0].1),
        }
    }

    /// The size in points that no text may go under.
    pub(crate) fn min_text(&self) -> f64 {
        self.widest.min_text
    }

    /// The longest that the unit of a drawing of this `size` can be, with so many on a page.
    pub(crate) fn max_unit(&self, (width, height): (f64, f64), per_page: usize) -> f64 {
        let frame = &self.widest;
        let units = frame.divisions(per_page).into_iter().map(|division| {
            let slot = frame.divided(0.0, division).slot;
            (slot.size.0 / width).min(slot.size.1 / height)
        });
        units.fold(0.0, f64::max)
    }

    /// The usual width and height of the space for a drawing without notes, with so many on a page.
    pub(crate) fn space(&self, per_page: usize) -> (f64, f64) {
        /// The height of a usual heading, in ems.
        const HEADING: f64 = 4.2;
        let frame = &self.widest;
        let top = HEADING * frame.text(1.0).size;
        let slot = frame.divided(top, frame.divisions(per_page)[0]).slot;
        let label = if per_page == 1 { 0.0 } else { 1.7 * slot.em };
        (slot.size.0, (slot.size.1 - label).max(1.0))
    }

    /// For each puzzle of `chapter`, the largest sizes that its grid can have, in its own units. The
    /// `first` puzzle has this index in the book.
    ///
    /// The sizes are in order of preference. At first the grid shares the page with its list while
    /// its letters shrink from the wanted size to the smallest allowed. Then the list takes the
    /// facing page, and the letters shrink again.
    pub(crate) fn grid_limits(&self, chapter: &Chapter<'_>, first: usize) -> Vec<Vec<(f64, f64)>> {
        let (contents, per_page) = chapter.measured(&self.narrowest, first);
        let mut limits = Vec::new();
        for group in sharing_a_template(&contents, per_page) {
            let slot = self.narrowest.template(group, per_page).slot;
            limits.extend(group.iter().map(|content| self.limits_in(&slot, content)));
        }
        limits
    }

    /// As [`Self::grid_limits`], for one `content` in its `slot`.
    fn limits_in(&self, slot: &Slot, content: &Content) -> Vec<(f64, f64)> {
        let smaller = |&size: &f64| (size > slot.min_text).then(|| (size - 1.0).max(slot.min_text));
        let sizes = || std::iter::successors(Some(slot.wanted_letters), smaller);
        let in_units = |(width, height): (f64, f64), letters: f64| {
            let unit = content.unit_for_text(letters);
            (width / unit, height / unit)
        };
        let mut limits = Vec::new();
        // An answer's letters are half as large as these, so if the grid leaves room for a gutter,
        // two answers will fit side by side.
        if slot.wanted_letters >= LARGE_LETTERS {
            let (width, height) = slot.space_for_grid(content, LARGE_LETTERS);
            let width = width.min(self.narrowest.size.0 - self.narrowest.gutter());
            limits.push(in_units((width, height), LARGE_LETTERS));
        }
        limits.extend(sizes().map(|size| in_units(slot.space_for_grid(content, size), size)));
        limits.extend(sizes().map(|size| in_units(slot.room(content), size)));
        limits
    }
}
