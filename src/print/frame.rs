//! The part of a page that is inside its margins, and the sizes of its text.

use super::flow::Phrase;
use super::layout::Layout;
use super::mark::Mark;
use super::paper::A4;
use crate::picture::fonts::Fonts;
use crate::picture::ink::{Colour, INCH, TextStyle};

/// Keeps a size above its limit when a file rounds it.
const SAFETY: f64 = 1.002;
/// The smallest text of large print, as libraries and shops define it.
pub(super) const LARGE_PRINT: f64 = 16.0 * SAFETY;
/// The size that buyers of large print expect of a grid's letters, on paper that has room for it.
pub(super) const LARGE_LETTERS: f64 = 20.0 * SAFETY;
/// The smallest letters of an answer in a large-print book.
pub(super) const LARGE_PRINT_ANSWERS: f64 = 10.0 * SAFETY;
/// The smallest text that print shops take.
pub(super) const PRESS_TEXT: f64 = 7.0 * SAFETY;
/// The thinnest line that print shops take.
const PRESS_LINE: f64 = 0.75 * SAFETY;

/// For a book of up to so many pages, the inches of each page that disappear into its spine.
pub(super) const SPINES: [(usize, f64); 5] = [
    (150, 0.375),
    (300, 0.5),
    (500, 0.625),
    (700, 0.75),
    (usize::MAX, 0.875),
];
/// A book's outer margins. Shops ask for half an inch, and a glyph may reach a little past its box.
const BOOK_MARGIN: f64 = 0.52 * INCH;
/// The space between a book's frame and the line over its footer.
pub(super) const FOOTER_GAP: f64 = 12.0;
/// The height of the footer from that line down, in ems of its own text.
const FOOTER: f64 = 1.8;

/// The part of each page that is inside its margins. Places are measured from its top left corner.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) layout: &'a Layout,
    pub(super) fonts: &'a Fonts,
    /// Whether the pages are those of a book.
    pub(super) is_book: bool,
    /// The width and height of the paper.
    pub(super) paper: (f64, f64),
    /// The width and height of the frame.
    pub(super) size: (f64, f64),
    /// The margin at the spine, and that on the other three sides.
    pub(super) margins: (f64, f64),
    /// The size of ordinary text, before large print enlarges it.
    pub(super) em: f64,
    /// The size that no heading or other text of the page should go under.
    pub(super) min_text: f64,
    /// The same for the text in a puzzle and its notes. It is lower among a book's answers.
    pub(super) min_puzzle_text: f64,
}

impl<'a> Frame<'a> {
    /// The frame of a loose sheet of this `paper`.
    pub(super) fn of_sheet(layout: &'a Layout, fonts: &'a Fonts, paper: (f64, f64)) -> Self {
        let margin = margin(paper);
        let min_text = if layout.large_print { LARGE_PRINT } else { 0.0 };
        Self {
            layout,
            fonts,
            is_book: false,
            paper,
            size: (paper.0 - 2.0 * margin, paper.1 - 2.0 * margin),
            margins: (margin, margin),
            em: em_of(paper.0 * paper.1).min(paper.1 / 30.0),
            min_text,
            min_puzzle_text: min_text,
        }
    }

    /// The frame of a book whose `spine` hides so many inches of each page. The footer is under it.
    pub(super) fn of_book(layout: &'a Layout, fonts: &'a Fonts, spine: f64) -> Self {
        let (paper, _) = layout.sheet();
        let mut frame = Self::of_sheet(layout, fonts, paper);
        frame.is_book = true;
        frame.min_text = frame.min_text.max(PRESS_TEXT);
        frame.min_puzzle_text = frame.min_text;
        // No shop prints a book under four inches wide, where the full margin would leave no room.
        let outer = BOOK_MARGIN.min(0.13 * paper.0.min(paper.1));
        let outer = outer.max(0.85 * margin(paper));
        let inner = spine * INCH + 0.4 * outer;
        frame.margins = (inner, outer);
        frame.size = (
            paper.0 - inner - outer,
            paper.1 - 2.0 * outer - FOOTER_GAP - FOOTER * frame.footer_text().size,
        );
        frame
    }

    /// The width that no line should go under.
    pub(super) fn min_line(&self) -> f64 {
        if self.is_book || self.layout.large_print {
            PRESS_LINE
        } else {
            0.0
        }
    }

    /// The size that a grid's letters should have if at all possible.
    pub(super) fn wanted_letters(&self) -> f64 {
        /// Letters of this size are still comfortable to search through.
        const ORDINARY: f64 = 11.0;
        let (width, height) = self.paper;
        let is_roomy = width.min(height) > 7.99 * INCH && width.max(height) > 9.99 * INCH;
        match (self.layout.large_print, is_roomy) {
            (true, true) => LARGE_LETTERS,
            (true, false) => LARGE_PRINT,
            (false, _) => ORDINARY,
        }
    }

    /// The style of text that is `factor` times as large as the page's ordinary text. In large
    /// print the sizes lie closer together, or the titles would take over the page.
    pub(super) fn text(&self, factor: f64) -> TextStyle {
        TextStyle::new((factor * self.em).max(self.min_text * factor.sqrt().max(1.0)))
    }

    /// The style of a book's footer.
    pub(super) fn footer_text(&self) -> TextStyle {
        self.text(0.8)
    }

    /// The space between two puzzles that share a page.
    pub(super) fn gutter(&self) -> f64 {
        0.65 * margin(self.paper)
    }

    /// Adds a title to `marks`, under `top`, and returns the height at which it ends. A long one
    /// shrinks a little to stay on one line, and further to stay on two.
    pub(super) fn headline(
        &self,
        text: &str,
        style: TextStyle,
        top: f64,
        marks: &mut Vec<Mark>,
    ) -> f64 {
        let phrase = Phrase::new(text, Colour::BLACK, style.bold, self.fonts);
        let smallest = self.min_text.max(0.6 * self.em);
        let on_one_line = self.size.0 / phrase.width().max(1.0);
        let mut size = on_one_line.min(style.size);
        if size < smallest.max(0.75 * style.size) {
            size = smallest.max(0.85 * style.size).min(style.size);
        }
        while size > smallest && phrase.lines(self.size.0 / size, 0.0).count() > 2 {
            size = (0.95 * size).max(smallest);
        }
        self.wrapped(text, TextStyle { size, ..style }, top, marks)
    }

    /// Adds `text` to `marks`, under `top`, and returns the height at which it ends. It takes as
    /// many lines as it needs, and shrinks only where they would cover a third of the frame.
    pub(super) fn wrapped(
        &self,
        text: &str,
        mut style: TextStyle,
        mut top: f64,
        marks: &mut Vec<Mark>,
    ) -> f64 {
        /// The distance from a line to the next, in ems.
        const LEADING: f64 = 1.35;
        let phrase = Phrase::new(text, Colour::BLACK, style.bold, self.fonts);
        let (width, height) = self.size;
        let fits = |size: f64| {
            let lines: Vec<_> = phrase.lines(width / size, 0.0).collect();
            lines.iter().all(|line| line.1 * size <= width + 0.01)
                && (lines.len() <= 2 || lines.len() as f64 * LEADING * size <= height / 3.0)
        };
        while style.size > 0.1 && !fits(style.size) {
            style.size *= 0.95;
        }
        for (line, _) in phrase.lines(width / style.size, 0.0) {
            let at = (style.align.share() * width, top + 0.6 * style.size);
            marks.push(Mark::Text(style, at, phrase.directed(line)));
            top += LEADING * style.size;
        }
        top
    }
}

/// The blank edge of a sheet: 15 mm on A4, and half an inch on 6 by 9 inches.
fn margin((width, height): (f64, f64)) -> f64 {
    (3.5 * em_of(width * height)).min(0.1 * width.min(height))
}

/// The size of ordinary text in so much `area`: 12 points on A4. It shrinks more slowly than the
/// paper does, since people do not hold a small page closer to their eyes.
pub(super) fn em_of(area: f64) -> f64 {
    let scale = (area / (A4.0 * A4.1)).sqrt();
    12.0 * scale.max(scale.sqrt())
}
