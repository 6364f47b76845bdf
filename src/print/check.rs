//! Looking over finished pages for what would spoil them in print.

use super::booklet::Booklet;
use super::error::{LayoutWarning, SmallPrintError};
use super::mark::{GREY, Mark, Placed, puzzles_among};
use super::printable::Rendition;
use crate::picture::font::FontError;
use crate::picture::ink::MILLIMETRE;

impl Booklet<'_> {
    /// What a person should know before printing it.
    #[must_use]
    pub fn warnings(&self) -> Vec<LayoutWarning> {
        let tiny = self
            .too_fine()
            .map(|(_, _, millimetres)| LayoutWarning::TinyCells { millimetres });
        tiny.into_iter().chain(self.warnings.clone()).collect()
    }

    /// A letter of the headings and lists that no font has, which would stop a PDF or a PNG.
    #[must_use]
    pub fn missing_letter(&self) -> Option<FontError> {
        let mut marks = self.pages.iter().flat_map(|page| &page.marks);
        marks.find_map(|mark| match mark {
            Mark::Text(style, _, text) => self.fonts.shape(text, style.bold).drawable().err(),
            _ => None,
        })
    }

    /// Checks that all text is as large as large print or a print shop requires.
    ///
    /// # Errors
    ///
    /// If some text had no room for that.
    pub fn check_print(&self) -> Result<(), SmallPrintError> {
        self.small_print().map_or(Ok(()), |(error, _)| Err(error))
    }

    /// The first text that is too small, and whether it belongs to a puzzle or to an answer.
    pub(crate) fn small_print(&self) -> Option<(SmallPrintError, Rendition)> {
        // A page without a puzzle may hold the list of the one before it.
        let mut latest = None;
        for page in &self.pages {
            let points = page.min_text;
            let is_too_small = |placed: &Placed| {
                let room = self.puzzles[placed.index].text_room();
                room.is_some_and(|room| placed.unit < points / room)
            };
            // The grey text of a sheet is its seeds and page numbers, which a solver does not read.
            let is_small_text = |mark: &Mark| {
                matches!(mark, Mark::Text(style, ..)
                    if style.size < points && (self.is_book || style.colour != GREY))
            };
            let culprit = puzzles_among(&page.marks).find(is_too_small);
            latest = culprit.or(puzzles_among(&page.marks).last()).or(latest);
            if culprit.is_some() || page.marks.iter().any(is_small_text) {
                let blamed = latest.filter(|placed| placed.index < self.count);
                let puzzle = blamed.map(|placed| placed.index + 1);
                let rendition = blamed.map_or(Rendition::Puzzle, |placed| placed.rendition);
                return Some((SmallPrintError { puzzle, points }, rendition));
            }
        }
        None
    }

    /// The first puzzle or answer that is drawn too small to be followed with a pencil: its index,
    /// which of the two it is, and the millimetres of its cells.
    pub(crate) fn too_fine(&self) -> Option<(usize, Rendition, f64)> {
        let mut all = self.placed().map(|(_, placed)| placed);
        let found = all.find(|it| it.unit < self.puzzles[it.index].smallest_unit())?;
        Some((found.index, found.rendition, found.unit / MILLIMETRE))
    }

    /// Warns of the emoji in `headings` that no font has, which the pages leave out.
    pub(super) fn warn_of_emoji<'t>(&mut self, headings: impl IntoIterator<Item = &'t str>) {
        let mut emoji = String::new();
        for text in headings {
            let (_, left_out) = self.fonts.without_emoji(text);
            if !emoji.contains(&left_out) {
                emoji += &left_out;
            }
        }
        if !emoji.is_empty() {
            self.warnings.push(LayoutWarning::EmojiLeftOut { emoji });
        }
    }
}
