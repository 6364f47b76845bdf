//! The measures of a paperback's cover, which is one sheet: the back, the spine and the front.
//!
//! The numbers are those of Amazon's KDP.

use std::str::FromStr;

use serde::Serialize;

use crate::picture::ink::{INCH, Length};
use crate::print::design::Area;

/// How far the picture runs past each edge, to be cut off.
pub(crate) const BLEED: f64 = 0.125 * INCH;
/// How far text keeps from the trimmed edge and from the spine. KDP asks for 0.25 in.
const MARGIN: f64 = 0.4 * INCH;
/// How far the text on the spine keeps from each fold.
const SPINE_MARGIN: f64 = 0.0625 * INCH;
/// The pages from which a spine may have text.
const MIN_PAGES_FOR_SPINE_TEXT: usize = 80;
/// The width and height that the shop's barcode takes, and its distance from the spine and the foot.
const BARCODE: (f64, f64) = (2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f64 = 0.25 * INCH;

/// The fewest and the most pages of a book.
const MIN_PAGES: usize = 24;
const MAX_PAGES: usize = 828;
/// The most pages of a book that is as wide as letter paper, and that width.
const MAX_WIDE_PAGES: usize = 590;
const WIDE: f64 = 8.5 * INCH;

/// Why a book can have no cover.
///
/// ```
/// assert!(tool::book::CoverError::CoverPaper.to_string().contains("4x4in"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum CoverError {
    /// It is too thin or too thick to be bound.
    #[error(
        "the book has {pages} pages, but a cover is for {MIN_PAGES} to {MAX_PAGES} pages, and at most \
         {MAX_WIDE_PAGES} at 8.5x11in; {}",
        if .pages < .least { "add puzzles" } else { "take puzzles out, or put more on a page" }
    )]
    CoverPages {
        pages: usize,
        least: usize,
        most: usize,
    },
    /// The user's picture would print blurred.
    #[error(
        "the picture would print at {dpi} dpi, and a cover needs 300; give one of at least {}x{} pixels",
        .needed.0, .needed.1
    )]
    CoarsePicture { dpi: usize, needed: (usize, usize) },
    /// Some text would be too small to print.
    #[error(
        "the cover has no room for its text at 7 pt; shorten the blurb, the title, the subtitle or the author"
    )]
    CoverText,
    /// The paper is too small for the barcode and anything else.
    #[error("a cover needs paper of at least 4x4in; give a larger paper")]
    CoverPaper,
}

/// The paper that a book is printed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    White,
    Cream,
    PremiumColour,
}

impl Stock {
    /// How much thicker each page makes the book, in inches.
    fn thickness(self) -> f64 {
        match self {
            Self::White => 0.002_252,
            Self::Cream => 0.0025,
            Self::PremiumColour => 0.002_347,
        }
    }
}

impl FromStr for Stock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace([' ', '-', '_'], "");
        match text.replace("colour", "color").as_str() {
            "white" => Ok(Self::White),
            "cream" => Ok(Self::Cream),
            "color" | "premium" | "premiumcolor" => Ok(Self::PremiumColour),
            _ => Err("give white, cream or color"),
        }
    }
}

/// Where the parts of a cover lie on its sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wrap {
    /// The width and height of the book's pages.
    paper: (f64, f64),
    /// The book's thickness.
    pub(super) spine: f64,
    pages: usize,
}

impl Wrap {
    /// The cover of so many `pages` of this `paper`. Its `spine` follows from the `stock`, unless it
    /// is given.
    pub(super) fn new(
        paper: (f64, f64),
        pages: usize,
        stock: Stock,
        spine: Option<Length>,
    ) -> Result<Self, CoverError> {
        let most = if paper.0 >= WIDE - 0.5 {
            MAX_WIDE_PAGES
        } else {
            MAX_PAGES
        };
        if !(MIN_PAGES..=most).contains(&pages) {
            return Err(CoverError::CoverPages {
                pages,
                least: MIN_PAGES,
                most,
            });
        }
        if paper.0.min(paper.1) < 4.0 * INCH - 0.5 {
            return Err(CoverError::CoverPaper);
        }
        let spine = spine.map_or(pages as f64 * stock.thickness() * INCH, |length| length.0);
        Ok(Self {
            paper,
            spine,
            pages,
        })
    }

    /// The whole sheet, with its bleed.
    pub(super) fn sheet(self) -> Area {
        let width = 2.0 * (BLEED + self.paper.0) + self.spine;
        Area::new((0.0, 0.0), (width, self.paper.1 + 2.0 * BLEED))
    }

    /// The front from the fold outwards, with its bleed.
    pub(super) fn front_with_bleed(self) -> Area {
        let side = BLEED + self.paper.0;
        Area::new((side + self.spine, 0.0), (side, self.sheet().height))
    }

    /// Where text may stand on the back.
    pub(super) fn back(self) -> Area {
        Area::new((BLEED, BLEED), self.paper).shrunk(MARGIN, MARGIN)
    }

    /// Where text may stand on the front.
    pub(super) fn front(self) -> Area {
        Area::new((self.front_with_bleed().left, BLEED), self.paper).shrunk(MARGIN, MARGIN)
    }

    /// How high a line of text on the spine may be, if it may have any.
    pub(super) fn spine_text(self) -> Option<f64> {
        /// Nobody could read a line that is lower than this.
        const MIN_HEIGHT: f64 = 3.0;
        let height = self.spine - 2.0 * SPINE_MARGIN;
        (self.pages >= MIN_PAGES_FOR_SPINE_TEXT && height >= MIN_HEIGHT).then_some(height)
    }

    /// What stays free for the barcode, at the lower right of the back.
    pub(super) fn barcode(self) -> Area {
        let corner = |side: f64, barcode: f64| BLEED + side - BARCODE_MARGIN - barcode;
        Area::new(
            (
                corner(self.paper.0, BARCODE.0),
                corner(self.paper.1, BARCODE.1),
            ),
            BARCODE,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LETTER: (f64, f64) = (612.0, 792.0);
    const SIX_BY_NINE: (f64, f64) = (432.0, 648.0);

    #[test]
    fn the_spine_follows_the_pages_and_the_stock() {
        for (stock, inches) in [
            ("white", 0.2252),
            ("Cream", 0.25),
            ("premium colour", 0.2347),
        ] {
            let sheet = Wrap::new(SIX_BY_NINE, 100, stock.parse().unwrap(), None)
                .unwrap()
                .sheet();
            assert!(
                (sheet.width / INCH - (12.25 + inches)).abs() < 1e-9,
                "{stock}"
            );
            assert!((sheet.height / INCH - 9.25).abs() < 1e-9);
        }
    }

    #[test]
    fn only_books_within_the_limits_get_a_cover() {
        let wrap = |paper, pages| Wrap::new(paper, pages, Stock::White, None);
        for (paper, most) in [(LETTER, 590), (SIX_BY_NINE, 828)] {
            assert!(wrap(paper, 24).is_ok() && wrap(paper, most).is_ok());
            assert!(wrap(paper, 22).is_err() && wrap(paper, most + 2).is_err());
        }
        assert!(wrap(LETTER, 78).unwrap().spine_text().is_none());
        assert!(wrap(LETTER, 80).unwrap().spine_text().is_some());
    }
}
