//! Reading a puzzle from text.
//!
//! [`lab`] reads the lab's format and nothing else. What it declines goes to [`guess`]. A list
//! of words, in a puzzle or in a file of its own, is a [`table`] from which [`list`] takes them.

mod beside;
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
mod packed;
mod proposal;
mod reading;
mod rows;
mod separator;
mod table;
mod vocabulary;

use std::borrow::Cow;
use std::str::FromStr;

use self::cells::GridBuilder;
use self::message::{Cause, MAX_LINES};
use super::puzzle::Puzzle;
use super::spelling;
use super::words::Words;

pub use message::{Lines, ReadError, ReadWarning};
pub use reading::{ListOptions, Reading, WordList, WordSource};

/// Reads the puzzle in `text`, and its list as `options` say.
///
/// # Errors
///
/// If no layout fits, or the text contradicts itself.
pub fn puzzle(text: &str, source: WordSource, options: &ListOptions) -> Result<Reading, ReadError> {
    lab::read(text)
        .map_or_else(|| guess::puzzle(&plain(text)?, source, options), Ok)
        .map_err(|error| error.located_in(text))
}

/// Reads a file of words. If they are to be found in `puzzle`, its grid helps to tell them apart.
///
/// # Errors
///
/// As [`ListOptions::read`].
pub fn word_list(
    text: &str,
    options: &ListOptions,
    puzzle: Option<&Puzzle>,
) -> Result<WordList, ReadError> {
    let text = plain(text)?;
    let rewritten = brackets::rewrite(&text, options)?;
    let lines = brackets::lines(&text, &rewritten).filter(|line| !line.text.is_empty());
    let lines: Vec<_> = lines.take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(Cause::TooManyLines.into());
    }
    // The columns of JSON are its keys, which the rewriting has chosen among.
    let is_json = !rewritten.is_empty() && text.contains('{');
    let options = if is_json {
        &ListOptions::default()
    } else {
        options
    };
    let list = list::read(&lines, options, puzzle.map(|puzzle| &puzzle.grid))
        .map_err(|error| error.located_in(&text))?;
    if list.words().len() == 0 {
        return Err(Cause::EmptyList.into());
    }
    Ok(list)
}

impl ListOptions {
    /// Reads a list as `parse` does, but for what these options settle.
    ///
    /// # Errors
    ///
    /// If it is no list, lacks a column, or has no words, too many, or not as many as it says.
    pub fn read(&self, text: &str) -> Result<WordList, ReadError> {
        word_list(text, self, None)
    }
}

impl FromStr for WordList {
    type Err = ReadError;

    /// Reads a list in any layout: lines, cells or JSON, with or without clues and headings.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        ListOptions::default().read(text)
    }
}

/// `text` without the direction marks, no-break spaces and the like that come along when text is
/// pasted, unless it is a document's markup.
fn plain(text: &str) -> Result<Cow<'_, str>, ReadError> {
    let start =
        crate::text::excerpt(text.trim_start_matches(['\u{feff}', ' ', '\r', '\n'])).to_lowercase();
    let formats = [
        ("{\\rtf", "RTF"),
        ("<!doctype", "HTML"),
        ("<html", "HTML"),
        ("<?xml", "XML"),
        ("%pdf-", "PDF"),
    ];
    if let Some(&(_, format)) = formats.iter().find(|format| start.starts_with(format.0)) {
        return Err(Cause::NotPlainText { format }.into());
    }
    if text.is_ascii() || !text.contains(|one| one == '\u{a0}' || spelling::is_invisible(one)) {
        return Ok(text.into());
    }
    let visible = text.replace(spelling::is_invisible, "");
    Ok(visible.replace('\u{a0}', " ").into())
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
