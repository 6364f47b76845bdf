//! Why pages cannot be laid out, and what is doubtful about pages that can.

use serde::Serialize;

use crate::text::{escape, quote};

/// A value that an option does not take.
///
/// ```
/// use tool::picture::{LayoutError, Paper};
/// assert_eq!("a0".parse::<Paper>(), Err(LayoutError::BadPaper));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LayoutError {
    /// The text is not a valid [`Paper`](crate::picture::Paper).
    #[error(
        "give a3, a4, a5, a6, letter or legal, or a width and height such as 6x9in or 148x210mm, \
         each from 50 to 5000 mm"
    )]
    BadPaper,
    /// The text is not a valid [`PerPage`](crate::picture::PerPage).
    #[error("give 1, 2, 4 or 6")]
    BadPerPage,
    /// The text is not a valid [`AnswerPages`](crate::picture::AnswerPages).
    #[error("give end, none or only")]
    BadAnswers,
    /// The text is not a valid [`Orientation`](crate::picture::Orientation).
    #[error("give portrait, landscape or auto")]
    BadOrientation,
    /// A title or an instruction is too long.
    #[error("a title or an instruction takes up to {most} characters; shorten it")]
    TooLong {
        /// The limit.
        most: usize,
    },
    /// The text is not a valid [`Language`](crate::picture::Language).
    #[error("give en, pt, pt-PT or es")]
    BadLanguage,
    /// The text is not a valid [`Length`](crate::picture::Length).
    #[error("give a length from 0.01 to 5000 mm, such as 0.8mm, 2pt or 0.1in")]
    BadLength,
}

/// What is doubtful about a booklet that can still be printed.
///
/// ```
/// # use tool::{Generate, maze, picture::{Booklet, Fonts, Layout, LayoutWarning}};
/// let mut options = maze::Options::default();
/// options.size = Some((400, 2));
/// let mazes = options.series(&7.into(), 1, None, |_| ()).unwrap();
/// let warnings = Booklet::new(&mazes, &Layout::default(), &Fonts::default()).warnings();
/// assert!(matches!(warnings[..], [LayoutWarning::TinyCells { .. }]));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LayoutWarning {
    /// A puzzle is drawn too small to be solved on paper.
    #[error(
        "the cells come out {millimetres:.1} mm wide, which is hard to read; use a larger --paper, \
         a lower --per-page or a smaller --size"
    )]
    TinyCells {
        /// The side of a cell.
        millimetres: f64,
    },
    /// A title or an instruction has emoji that no font has.
    #[error("{} is left out of the headings, since no font here can print that emoji", quote(.emoji))]
    EmojiLeftOut {
        /// The emoji.
        emoji: String,
    },
    /// Some puzzles of a book have no room for their lists on their own page.
    #[error(
        "no grid fits on one page with its list, so the list is on the facing page for: {}; to \
         avoid that, use fewer words (pick), a smaller size or larger paper",
        escape(&.puzzles.join(", "))
    )]
    ListOnFacingPage {
        /// The number and the theme of each such puzzle.
        puzzles: Vec<String>,
    },
    /// A chapter of a book has fewer puzzles on a page than it asked for.
    #[error(
        "the chapter {} has only {per_page} on a page, since more would be too small to read; to \
         have more, use larger paper",
        quote(.chapter)
    )]
    FewerPerPage {
        /// The chapter's title.
        chapter: String,
        /// How many puzzles share each of its pages.
        per_page: usize,
    },
    /// A book's ISBN has the wrong length or the wrong check digit.
    #[error("{} is not a valid ISBN; check each of its 13 digits", quote(.isbn))]
    BadIsbn {
        /// The number as it was given.
        isbn: String,
    },
}

/// Some text has no room to be as large as large print or a print shop requires.
///
/// ```
/// # use tool::{Generate, picture::{Booklet, Fonts, Layout}, rastros};
/// let problems = rastros::Options::default().series(&7.into(), 1, None, |_| ()).unwrap();
/// let (mut layout, fonts) = (Layout::default(), Fonts::default());
/// (layout.paper, layout.large_print) = ("a6".parse().unwrap(), true);
/// assert_eq!(Booklet::new(&problems, &layout, &fonts).check_print().unwrap_err().puzzle, Some(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename = "small-print")]
#[error(
    "{} does not fit with its text at {points:.0} pt; use larger paper, fewer puzzles on a page, \
     a smaller size or level, or shorter texts",
    .puzzle.map_or("a heading".to_owned(), |number| format!("puzzle {number}"))
)]
#[non_exhaustive]
pub struct SmallPrintError {
    /// The number of the puzzle that does not fit, unless a heading is at fault.
    pub puzzle: Option<usize>,
    /// The size that text must have.
    pub points: f64,
}
