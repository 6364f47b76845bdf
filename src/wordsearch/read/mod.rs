//! Reading a puzzle from text.
//!
//! [`lab`] reads the lab's format and nothing else. What it declines goes to [`guess`].

mod brackets;
mod cells;
mod classify;
mod decoration;
mod guess;
mod lab;
mod layout;
mod line;
mod list;
mod message;
mod numbers;
mod packed;
mod proposal;
mod reading;
mod rows;
mod table;
mod vocabulary;

use std::str::FromStr;

use self::cells::GridBuilder;
use self::message::Cause;
use super::puzzle::Puzzle;
use super::spelling;
use super::words::Words;

pub use message::{Lines, ReadError, ReadWarning};
pub use reading::{Reading, WordList, WordSource};

/// Reads the puzzle in `text`.
///
/// # Errors
///
/// If no layout fits, or the text contradicts itself.
pub fn puzzle(text: &str, source: WordSource) -> Result<Reading, ReadError> {
    lab::read(text)
        .map_or_else(|| guess::puzzle(text, source), Ok)
        .map_err(|error| error.located_in(text))
}

/// Reads a file of words. If they are to be found in `puzzle`, its grid helps to tell them apart.
///
/// # Errors
///
/// If it has no words, too many, or not as many as it says.
pub fn word_list(text: &str, puzzle: Option<&Puzzle>) -> Result<WordList, ReadError> {
    guess::word_list(text, puzzle.map(|puzzle| &puzzle.grid))
        .map_err(|error| error.located_in(text))
}

impl Puzzle {
    /// The puzzle with these `rows` and `words`. Spaces in a row are skipped.
    ///
    /// ```
    /// let puzzle = tool::wordsearch::Puzzle::new(["solx", "a u l z"], ["sol", "lua"])?;
    /// assert_eq!((puzzle.width(), puzzle.height()), (4, 2));
    /// # Ok::<(), tool::wordsearch::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows are no rectangle of letters. The error's line is the number of the row.
    pub fn new(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, ReadError> {
        let (mut cells, mut first_width) = (GridBuilder::with_room(0)?, None);
        for (row, line) in rows.into_iter().zip(1..) {
            let row: String = row.as_ref().split_whitespace().collect();
            cells.push_packed(&row).map_err(|cause| cause.at(line))?;
            let letters = spelling::letters(&row).count();
            let (model, width) = (1, *first_width.get_or_insert(letters));
            if letters != width {
                return Err(Cause::Ragged {
                    letters,
                    model,
                    width,
                }
                .at(line));
            }
        }
        let grid = cells
            .finish(first_width.unwrap_or(0))
            .ok_or(Cause::NoGrid)?;
        let words = Words::with_clues(words.into_iter().map(|word| (word, "")), Some(&grid))?;
        Ok(Self { grid, words })
    }

    /// Reads any layout, as `parse` does, and also tells how the text was understood.
    ///
    /// # Errors
    ///
    /// If no layout fits, or the text contradicts itself.
    pub fn read(text: &str) -> Result<Reading, ReadError> {
        puzzle(text, WordSource::SameText)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads any layout. Of two plausible readings, it takes the likelier.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text)?.puzzle)
    }
}
