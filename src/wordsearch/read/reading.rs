//! A puzzle as it was read.

use std::fmt;

use crate::text::{counted, quote};
use crate::wordsearch::list::WordList;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::read_error::{Lines, ReadWarning};

/// Where the words to find are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordSource {
    /// In the text that holds the grid.
    SameText,
    /// In another file, so the grid's text need not have any.
    OtherFile,
}

/// A puzzle, and how its text was understood. It displays as what was read from which lines.
///
/// ```
/// let reading = tool::wordsearch::Puzzle::read("solx\naulz\n\nWords: sol").unwrap();
/// assert_eq!((reading.puzzle.width(), reading.is_lab), (4, false));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle itself.
    pub puzzle: Puzzle,
    /// The line that was taken as its title.
    pub title: Option<String>,
    /// What was left out, and where the text could also be read another way.
    pub warnings: Vec<ReadWarning>,
    /// Whether the text is in the lab's format, so that nothing had to be guessed.
    pub is_lab: bool,
    /// Where the grid stands.
    pub grid_lines: Lines,
    /// Where the words stand, if the text has any.
    pub word_lines: Option<Lines>,
}

impl WordList {
    /// Makes these the words of `reading`, and returns the lines of any that they replace.
    #[doc(hidden)]
    pub fn replace_in(self, reading: &mut Reading) -> Option<Lines> {
        reading.puzzle.words = self.words;
        reading.title = reading.title.take().or(self.title);
        reading.is_lab = false;
        reading.word_lines.take()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((width, height), rows) = (self.puzzle.grid.size(), self.grid_lines);
        let words = counted(self.puzzle.words().len(), "word");
        write!(out, "{width}x{height} grid, {words} (grid on {rows}")?;
        if let Some(lines) = self.word_lines {
            write!(out, ", words on {lines}")?;
        }
        if let Some(title) = &self.title {
            write!(out, ", title {}", quote(title))?;
        }
        write!(out, ")")
    }
}
