//! What a reader returns.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use super::message::{Cause, Lines, MAX_CLUE_LEN, ReadError, ReadWarning};
use crate::text::{counted, excerpt, quote};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::words::{MAX_WORDS, Words, can_be_laid, some_of};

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
    /// Where the text could also be read another way.
    pub warnings: Vec<ReadWarning>,
    /// Whether the text is in the lab's format, so that nothing had to be guessed.
    pub is_lab: bool,
    /// Where the grid stands.
    pub grid_lines: Lines,
    /// Where the words stand, if the text has any.
    pub word_lines: Option<Lines>,
}

/// What settles how a list is read, in place of the rules.
///
/// ```
/// use tool::wordsearch::ListOptions;
/// let mut options = ListOptions::default();
/// options.column = Some("French".into());
/// let list = options.read("English,French\ncat,chat\ndog,chien").unwrap();
/// assert!(list.words().eq(["chat", "chien"]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The column of the words: its name in the header, or its number from 1.
    pub column: Option<String>,
    /// The column of the clues, likewise.
    pub clues: Option<String>,
    /// Whether each line is one word, whatever it holds.
    pub literal: bool,
}

/// A word as a list has it.
pub(super) struct Entry<'a> {
    pub(super) line: usize,
    pub(super) word: &'a str,
    /// Empty if it has none.
    pub(super) clue: Cow<'a, str>,
    /// The name of its theme, or `""`.
    pub(super) theme: &'a str,
}

impl<'a> Entry<'a> {
    /// A word without a clue.
    pub(super) fn plain(line: usize, word: &'a str, theme: &'a str) -> Self {
        let clue = Cow::from("");
        Self {
            line,
            word,
            clue,
            theme,
        }
    }
}

/// Words with their clues, and how their text was understood. It displays as what was taken.
///
/// ```
/// let list: tool::wordsearch::WordList = "dog: it barks\ncat: it purrs".parse().unwrap();
/// assert_eq!(list.entries().next(), Some(("cat", Some("it purrs"))));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WordList {
    pub(crate) words: Words,
    /// The line that was taken as its title.
    pub title: Option<String>,
    /// Where the text could also be read another way.
    pub warnings: Vec<ReadWarning>,
    /// The same words by theme, each with its title, if the file has several themes.
    pub themes: Vec<Self>,
    /// The cells of its header or first row: the columns to choose among.
    #[doc(hidden)]
    pub columns: Vec<String>,
    /// The first few words, in the file's order.
    first: Vec<String>,
    /// Where the words stand.
    pub(super) lines: Option<Lines>,
    pub(super) title_line: Option<usize>,
    /// The error for the first word that no generated grid can hold.
    pub(crate) unusable: Option<ReadError>,
}

impl WordList {
    /// The list of these words, each with its clue or with `""`. Both are taken as they are.
    ///
    /// # Errors
    ///
    /// If the list, a clue or a letter is far too long. An error's line counts the words from 1.
    pub fn new(
        entries: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, ReadError> {
        let given: Vec<_> = entries.into_iter().take(MAX_WORDS + 1).collect();
        let entries = given.iter().zip(1..).map(|((word, clue), line)| Entry {
            clue: clue.as_ref().into(),
            ..Entry::plain(line, word.as_ref(), "")
        });
        Self::of(&entries.collect::<Vec<_>>(), None)
    }

    /// The list of `entries`, which are to be found in `grid` if there is one yet.
    pub(super) fn of(entries: &[Entry<'_>], grid: Option<&LetterGrid>) -> Result<Self, ReadError> {
        /// Enough to show which column was taken, and that no heading was.
        const SHOWN: usize = 3;
        let is_long = |entry: &&Entry<'_>| entry.clue.chars().nth(MAX_CLUE_LEN).is_some();
        if let Some(long) = entries.iter().find(is_long) {
            return Err(Cause::LongClue.at(long.line));
        }
        let words = Words::with_clues(entries.iter().map(|it| (it.word, &it.clue)), grid)?;
        let mut unusable = entries
            .iter()
            .filter(|it| grid.is_none() && !can_be_laid(it.word));
        let unusable = unusable.next().map(|first| {
            let others = Lines::runs(unusable.map(|entry| entry.line)).collect();
            let word = excerpt(first.word);
            Cause::Unusable { word, others }.at(first.line)
        });
        let mut lines = entries.iter().map(|entry| entry.line);
        let lines = lines.clone().next().zip(lines.next_back());
        Ok(Self {
            words,
            unusable,
            lines: lines.map(|(first, last)| Lines { first, last }),
            first: entries
                .iter()
                .take(SHOWN)
                .map(|it| excerpt(it.word))
                .collect(),
            ..Self::default()
        })
    }

    /// A list for each theme of `entries`, in the file's order, if all are in one of several.
    pub(super) fn by_theme(mut entries: Vec<Entry<'_>>) -> Result<Vec<Self>, ReadError> {
        let is_one = entries.iter().all(|it| it.theme == entries[0].theme);
        if is_one || entries.iter().any(|it| it.theme.is_empty()) {
            return Ok(Vec::new());
        }
        let mut places = BTreeMap::new();
        entries.sort_by_cached_key(|entry| {
            let next = places.len();
            *places.entry(entry.theme).or_insert(next)
        });
        let themes = entries.chunk_by(|one, next| one.theme == next.theme);
        let list = |entries: &[Entry<'_>]| {
            let title = Some(excerpt(entries[0].theme));
            Self::of(entries, None).map(|list| Self { title, ..list })
        };
        themes.map(list).collect()
    }

    /// The words in alphabetical order, each with its clue.
    #[must_use]
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (&str, Option<&str>)> {
        self.words()
            .enumerate()
            .map(|(index, word)| (word, self.words.clue(index)))
    }

    /// A list of some of its `words`, under its title.
    pub(crate) fn part(&self, words: Words) -> Self {
        let (title, unusable) = (self.title.clone(), self.unusable.clone());
        Self {
            words,
            title,
            unusable,
            ..Self::default()
        }
    }

    /// How many of the words have a clue.
    #[doc(hidden)]
    #[must_use]
    pub fn clue_count(&self) -> usize {
        self.entries().filter_map(|(_, clue)| clue).count()
    }

    /// The distinct words in alphabetical order, each as it was first typed.
    #[must_use]
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.typed()
    }

    /// Makes these the words of `reading`, and returns the lines of any that they replace.
    #[doc(hidden)]
    pub fn replace_in(self, reading: &mut Reading) -> Option<Lines> {
        reading.puzzle.words = self.words;
        reading.title = reading.title.take().or(self.title);
        reading.is_lab = false;
        reading.word_lines.take()
    }
}

impl fmt::Display for WordList {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = counted(self.words().len(), "word");
        let clues = counted(self.clue_count(), "clue");
        write!(out, "{words} and {clues}: {}", some_of(&self.first))?;
        if self.words().len() > self.first.len() {
            write!(out, ", ...")?;
        }
        if let Some(title) = &self.title {
            write!(out, " (title {})", quote(title))?;
        }
        Ok(())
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
