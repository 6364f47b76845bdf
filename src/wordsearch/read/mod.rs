//! Reading a whole puzzle from text.
//!
//! [`lab`] reads the lab's format and nothing else. Any other text goes one way through these steps:
//!
//! 1. [`brackets`] rewrites JSON as plain lines, and [`beside`] moves a list that stands beside the
//!    grid under it.
//! 2. [`mod@line`] says what each line looks like, once [`decoration`] has taken off numbers and frames.
//! 3. [`layout`] chooses the grid among the [`blocks`] of like lines.
//! 4. [`parts`] finds the title, the size, the count and the list among the others, and [`words`]
//!    has the reader of lists read that list.

mod beside;
mod blocks;
mod brackets;
mod cells;
mod decoration;
mod grid;
mod lab;
mod layout;
mod line;
mod outline;
mod parts;
mod reading;
mod words;

use std::str::FromStr;

use self::cells::GridBuilder;
use super::list::source;
use super::puzzle::Puzzle;
use super::read_error::Cause;
use super::spelling;
use super::words::Words;
use crate::text::Line;

pub use super::list::{ListOptions, WordList};
pub use super::read_error::{Lines, ReadError, ReadWarning};
pub use reading::{Reading, WordSource};

/// Reads the puzzle in `text`, and its list as `options` say.
///
/// # Errors
///
/// If no layout fits, or the text contradicts itself.
pub fn puzzle(text: &str, source: WordSource, options: &ListOptions) -> Result<Reading, ReadError> {
    if let Some(reading) = lab::read(text) {
        return Ok(reading);
    }
    let text = source::visible(text)?;
    let rewritten = brackets::rewrite(&text)?;
    let lines = match &rewritten {
        Some(lines) => lines
            .iter()
            .map(|(number, text)| Line {
                number: *number,
                text,
            })
            .collect(),
        None => source::lines(&text)?,
    };
    let lines = beside::parted(&lines).unwrap_or(lines);
    parts::read(&line::classify(&lines), source, options)
}

/// Reads a file of words. If they are to be found in `puzzle`, its grid settles any doubts.
///
/// # Errors
///
/// As [`ListOptions::read`].
pub fn word_list(
    text: &str,
    options: &ListOptions,
    puzzle: Option<&Puzzle>,
) -> Result<WordList, ReadError> {
    let Some(Puzzle { grid, .. }) = puzzle else {
        return options.read(text);
    };
    let text = source::list_text(text)?;
    let draft = words::read(&source::lines(&text)?, grid, None, options)?;
    if draft.entries.is_empty() {
        return Err(Cause::EmptyList.into());
    }
    WordList::from_draft(draft, Some(grid))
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
        let words = Words::with_entries(words.into_iter().map(|word| (word, "", "")), Some(&grid))?;
        Ok(Self { grid, words })
    }

    /// Reads any layout, as `parse` does, and also tells how the text was understood.
    ///
    /// # Errors
    ///
    /// If no layout fits, or the text contradicts itself.
    pub fn read(text: &str) -> Result<Reading, ReadError> {
        puzzle(text, WordSource::SameText, &ListOptions::default())
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads any layout. Of two plausible readings, it takes the likelier.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text)?.puzzle)
    }
}
