//! A grid of letters and the words to find in it.

use std::io::{self, Write};

use super::cell_set::CellSet;
use super::letter_grid::LetterGrid;
use super::spelling::OUTSIDE;
use super::words::Words;
use crate::grid::Point;
use crate::text;

/// A grid of letters and the words to find in it.
///
/// Parse one from text in any layout that `tool wordsearch` reads, or generate one from
/// [`Options`](super::Options).
///
/// ```
/// use tool::{Point, wordsearch::Puzzle};
///
/// let puzzle: Puzzle = "SOLX\nAULZ\n\nWords: sol, lua".parse()?;
/// assert_eq!((puzzle.width(), puzzle.height()), (4, 2));
/// assert_eq!(puzzle.letter(Point::new(1, 0)), Some("O"));
/// assert!(puzzle.words().eq(["lua", "sol"]));
/// # Ok::<(), tool::wordsearch::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) grid: LetterGrid,
    pub(super) words: Words,
}

impl Puzzle {
    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> usize {
        self.grid.size().0
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> usize {
        self.grid.size().1
    }

    /// The letter at `point` with its marks, if that is inside the grid.
    #[must_use]
    pub fn letter(&self, point: Point) -> Option<&str> {
        Some(self.grid.letter(self.grid.cell(point)?))
    }

    /// Whether the cell at `point` is in the grid and its shape. One outside the shape holds `.`.
    #[must_use]
    pub fn is_inside(&self, point: Point) -> bool {
        self.letter(point).is_some_and(|letter| letter != OUTSIDE)
    }

    /// The distinct words, each as it was first typed. They are in alphabetical order, unless the
    /// puzzle was generated with `keep_order`.
    #[must_use]
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.typed()
    }

    /// The clue of each of [`Self::words`], if the list gave one.
    #[must_use]
    pub fn clues(&self) -> impl ExactSizeIterator<Item = Option<&str>> {
        (0..self.words().len()).map(|index| self.words.clue(index))
    }

    /// Writes the puzzle in the lab's format: the rows, the number of words, and the words.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.grid.write(&CellSet::all(self.grid.area()), &mut out)?;
        if self.has_row_like_count() {
            writeln!(out)?;
        }
        writeln!(out, "{}", self.words().len())?;
        self.words()
            .try_for_each(|word| writeln!(out, "{}", text::escape(word)))
    }

    /// Whether a reader could mistake a row for the number of words. That happens in a grid of one
    /// column, if a row's digit equals the number of lines below it. A blank line must then show
    /// where the grid ends.
    fn has_row_like_count(&self) -> bool {
        let mut rows = (1..self.height()).rev().zip(self.words().len() + 1..10);
        self.width() == 1 && rows.any(|(row, after)| self.grid.letter(row).parse() == Ok(after))
    }
}
