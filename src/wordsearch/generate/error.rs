//! The generator's limits, and why a puzzle cannot be made.

use serde::{Serialize, Serializer};

use crate::grid::ShapeError;
use crate::text::quote;
use crate::wordsearch::words::{MAX_WORD_LEN, some_of};

/// The longest side of a generated grid.
pub(crate) const MAX_SIDE: usize = 2000;
/// The most words in a generated puzzle.
pub(super) const MAX_WORDS: usize = 10_000;
/// The limit on the sum of the squares of the words' lengths. The time to place a word grows with the
/// square of its length. This allows 10,000 words of 31 letters, or 1,000 words of 100.
pub(super) const MAX_SQUARED_LETTERS: u64 = 10_000_000;
/// The most letters in a message.
pub(super) const MAX_MESSAGE_LEN: usize = 10_000;

/// Why a puzzle cannot be made.
///
/// ```
/// use tool::Generate;
/// use tool::wordsearch::{GenerateError, Options, SheetError};
///
/// let mut options = Options::default();
/// (options.words, options.size) = ("gato".parse().unwrap(), Some((3, 3)));
/// let sheet = options.generate(&7.into());
/// assert!(matches!(sheet, Err(SheetError::Generate(GenerateError::NoRoom { .. }))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GenerateError {
    /// The list is empty, or too long.
    #[error("a puzzle takes from 1 to {MAX_WORDS} words; change the list")]
    WordCount,
    /// This word is too long, or holds something that is not a letter or a digit.
    #[error(
        "{} cannot go in a grid; use up to {MAX_WORD_LEN} letters or digits, \
         with only spaces and punctuation between them",
        quote(.0)
    )]
    #[serde(serialize_with = "as_word")]
    BadWord(String),
    /// The message has no letters, or too many.
    #[error("a message takes from 1 to {MAX_MESSAGE_LEN} letters; change it")]
    BadMessage,
    /// A side is 0, or too long.
    #[error("the sides of a grid are from 1 to {MAX_SIDE} cells; change the size")]
    BadSize,
    /// The grid is too small.
    #[error(
        "no room for {}; {}",
        if words.is_empty() { "the message".to_owned() } else { some_of(words) },
        size.map_or("use fewer words, or a larger grid".to_owned(), |(width, height)| format!("a {width}x{height} grid would do"))
    )]
    #[non_exhaustive]
    NoRoom {
        /// The words that were left over; none if only the message was.
        words: Vec<String>,
        /// A width and height at which the same seed gives a puzzle, if one was found.
        size: Option<(usize, usize)>,
    },
    /// The message would make this word appear a second time.
    #[error("the message spells {} a second time; reword the message, or drop the word", quote(.0))]
    #[serde(serialize_with = "as_word")]
    MessageSpells(String),
    /// The words and the message spell a rude or avoided word wherever they were put.
    #[error(
        "the words or the message keep spelling {}, which is to be avoided; \
         shorten or reword the message, use another size, or allow the word",
        quote(word)
    )]
    #[non_exhaustive]
    SpellsAvoided {
        /// The word to avoid.
        word: String,
    },
    /// More words are to be picked than the list has.
    #[doc(hidden)]
    #[error("cannot pick {wanted} words from a list of {listed}; pick fewer, or add words")]
    TooFewToPick {
        /// The words to pick.
        wanted: usize,
        /// The distinct words in the list.
        listed: usize,
    },
    /// The grid holds the words, but not the decoys of their level.
    #[error("no room for the decoys of level 5; use a larger grid, fewer words, or level 4")]
    NoRoomForDecoys,
    /// The words are too long together.
    #[error("the words are too long for one puzzle; use fewer or shorter ones, or pick some")]
    TooManyLetters,
    /// The shape cannot be drawn at the size asked for.
    #[doc(hidden)]
    #[error(transparent)]
    #[serde(untagged)]
    Shape(ShapeError),
}

/// Serialises a variant's unnamed field as `word`.
fn as_word<S: Serializer>(word: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("word", word)])
}
