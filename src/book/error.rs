//! Why a book cannot be made, and what is doubtful about one that can.

use std::fmt;

use serde::Serialize;

use crate::grid::ShapeError;
use crate::maze::PuzzleError;
use crate::picture::{FontError, ImageError};
use crate::print::{CoverError, SmallPrintError};
use crate::rastros::generate::ProblemError;
use crate::series::{MAX_PUZZLES, SeriesError};
use crate::text::{escape, quote};
use crate::wordsearch::read::{ReadError, ReadWarning};
use crate::wordsearch::sheet::SheetError;

/// A place in a book's file, with the list and the theme that it names, if any.
///
/// ```
/// let mut place = tool::book::Place::default();
/// (place.line, place.chapter) = (Some(7), Some(2));
/// assert_eq!(place.to_string(), "line 7: chapter 2: ");
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1.
    #[serde(rename = "book_line")]
    pub line: Option<usize>,
    /// The chapter, counted from 1.
    pub chapter: Option<usize>,
    /// The file that the line names. For a list in the book's own text, it is the key's name.
    pub file: Option<String>,
    /// The title of the theme in that file.
    pub theme: Option<String>,
}

impl Place {
    /// The error of `cause` at this place.
    pub(super) fn error(&self, cause: impl Into<Cause>) -> BookError {
        BookError {
            place: Box::new(self.clone()),
            cause: Box::new(cause.into()),
        }
    }

    /// The same place, within `file`.
    pub(super) fn in_file(&self, file: &str) -> Self {
        Self {
            file: Some(file.to_owned()),
            ..self.clone()
        }
    }
}

impl fmt::Display for Place {
    /// Writes each part that is known, with a colon after it.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.line.map(|line| format!("line {line}")),
            self.chapter.map(|chapter| format!("chapter {chapter}")),
            self.file.as_deref().map(|file| escape(file).into_owned()),
            self.theme
                .as_deref()
                .map(|theme| format!("theme {}", quote(theme))),
        ];
        parts
            .iter()
            .flatten()
            .try_for_each(|part| write!(out, "{part}: "))
    }
}

/// Why a book cannot be made.
///
/// ```
/// # use tool::{book::Book, picture::Fonts};
/// let book = Book::generate("", &mut |_: &str| Ok(vec![]), Fonts::default(), &7.into(), |_, _| ());
/// assert!(book.err().unwrap().to_string().contains("no chapter"));
/// ```
#[derive(Debug, Serialize, thiserror::Error)]
#[error("{place}{}", with_keys(.cause))]
#[non_exhaustive]
pub struct BookError {
    /// Where to change it.
    #[serde(flatten)]
    pub place: Box<Place>,
    /// What is wrong there.
    #[doc(hidden)]
    #[serde(flatten)]
    pub cause: Box<Cause>,
}

/// What is wrong at a place in a book's file.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum Cause {
    #[error("this is not TOML: {reason}")]
    NotToml { reason: String },
    #[error("there is no key {}; the keys here are {}", quote(.key), .known.join(", "))]
    UnknownBookKey { key: String, known: Vec<String> },
    #[error("{key} holds for the whole book; move it above the first [[chapter]]")]
    MisplacedKey { key: String },
    #[error("{}: {reason}", escape(.key))]
    BadValue { key: String, reason: String },
    #[error("the book has no chapter; start each with the line [[chapter]]")]
    NoChapters,
    #[error(
        "the book has only text; add a chapter with puzzle = \"wordsearch\", \"maze\" or \"rastros\""
    )]
    OnlyProse,
    #[error("say which puzzle it has: puzzle = \"wordsearch\", \"maze\" or \"rastros\"")]
    NoPuzzle,
    #[error(
        "give one of these keys: theme, which names built-in themes; words, which names a file or \
         a folder; or word_list, which holds the words"
    )]
    NoWordsKey,
    #[error("this folder holds no list of words; put a file in it for each theme")]
    EmptyFolder,
    #[error("a book holds up to {MAX_PUZZLES} puzzles; lower count, or split the book")]
    TooManyPuzzles,
    #[error(
        "the cells would be at most {millimetres:.1} mm wide, which is too fine to solve; give a \
         smaller size or level, a lower per_page, or larger paper"
    )]
    TooFine { millimetres: f64 },
    #[error(
        "a grid of this size does not fit with its letters at {points:.0} pt; give a smaller size, \
         a lower per_page or larger paper, or leave size out"
    )]
    GridTooLarge { points: f64 },
    #[error("{reason}")]
    Unreadable { reason: String },
    #[error(transparent)]
    #[serde(untagged)]
    List(#[from] ReadError),
    #[error(transparent)]
    #[serde(untagged)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    #[serde(untagged)]
    Font(#[from] FontError),
    #[error(transparent)]
    #[serde(untagged)]
    Image(#[from] ImageError),
    #[error(transparent)]
    #[serde(untagged)]
    Cover(#[from] CoverError),
    #[error(transparent)]
    #[serde(untagged)]
    WordSearch(#[from] SheetError),
    #[error(transparent)]
    #[serde(untagged)]
    Maze(#[from] PuzzleError),
    #[error(transparent)]
    #[serde(untagged)]
    Rastros(#[from] ProblemError),
    #[error(transparent)]
    #[serde(untagged)]
    Series(#[from] SeriesError<String>),
    #[error(transparent)]
    #[serde(untagged)]
    SmallPrint(#[from] SmallPrintError),
}

/// What there is to say about the lists of words that a book has read.
#[derive(Default)]
pub(super) struct ListNotes {
    /// For each list, where it is and what was taken from it.
    pub(super) taken: Vec<String>,
    pub(super) warnings: Vec<BookWarning>,
}

/// What was left out of a list of words.
///
/// ```
/// # use tool::{book::Book, picture::Fonts};
/// let text = "[[chapter]]\npuzzle = 'wordsearch'\nwords = 'farm.txt'";
/// let mut files = |_: &str| Ok("cat\ndog\nFind them all in the grid below.".into());
/// let book = Book::generate(text, &mut files, Fonts::default(), &7.into(), |_, _| ()).unwrap();
/// assert_eq!(book.warnings[0].place.file.as_deref(), Some("farm.txt"));
/// ```
#[derive(Debug, Serialize, thiserror::Error)]
#[error("{place}{}", with_keys(.warning))]
#[non_exhaustive]
pub struct BookWarning {
    /// The key that names the list.
    #[serde(flatten)]
    pub place: Place,
    /// What its reader said.
    #[serde(flatten)]
    pub warning: ReadWarning,
}

/// `message`, with a book's keys in place of the flags that it advises: `per_page` for `--per-page`.
/// The puzzles' own errors are worded for their `generate` commands.
pub(crate) fn with_keys(message: impl fmt::Display) -> String {
    /// These are flags of `tool book` itself.
    const OWN_FLAGS: [&str; 3] = ["export", "encoding", "cover"];
    let mut is_quoted = false;
    let word = |word: &str| {
        // What the user wrote is shown between quotes, and stays as it is.
        let was_quoted = is_quoted;
        is_quoted ^= word.matches('"').count() % 2 == 1;
        match word.split_once("--") {
            Some((before @ ("" | "("), flag))
                if !was_quoted
                    && flag.starts_with(char::is_lowercase)
                    && !OWN_FLAGS.iter().any(|own| flag.starts_with(own)) =>
            {
                format!("{before}{}", flag.replace('-', "_"))
            }
            _ => word.to_owned(),
        }
    };
    let words: Vec<_> = message.to_string().split(' ').map(word).collect();
    words.join(" ")
}
