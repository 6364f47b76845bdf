//! Making a puzzle from a list of words.
//!
//! [`prepared`] works out which words need a place, [`arrange`] puts them on a [`layout`], [`fill`]
//! fills the other cells, and [`filter`] mends rude words; [`attempt`] repeats those steps until
//! they give a puzzle. What a seed generates is promised for good, so no choice here may depend on
//! anything but the options and the seed.

mod arrange;
mod attempt;
mod error;
mod fill;
mod filter;
mod finder;
mod layout;
mod level;
mod prepared;

pub use self::error::GenerateError;
pub(crate) use self::error::LONGEST_SIDE;
pub use self::level::Level;

use self::prepared::PreparedWords;
use super::puzzle::Puzzle;
use super::read::WordList;
use super::spelling;
use super::words::Words;
use crate::random::Seed;

/// Makes puzzles in which each word stands in exactly one place.
///
/// A word that is part of another, forwards or backwards, shows wherever that one does.
/// No common obscenity or slur stands anywhere but inside a word or the message.
///
/// ```
/// use tool::Seed;
/// use tool::wordsearch::{Accents, PuzzleGenerator};
///
/// let generator = PuzzleGenerator::new(["lista", "tupla", "pilha"])?.size(6, 4).message("Boa!");
/// let puzzle = generator.generate(&Seed::from("natal"))?;
/// assert!(puzzle.solve(Accents::Match).leftover().starts_with("boa"));
/// # Ok::<(), tool::wordsearch::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleGenerator {
    words: Words,
    size: Option<(usize, usize)>,
    level: Level,
    message: Option<String>,
    /// Whether the built-in rude words are avoided.
    filters: bool,
    /// The other words to avoid, folded.
    avoided: Vec<String>,
}

impl PuzzleGenerator {
    /// A generator for `words`, in all directions and in a grid that is just large enough.
    ///
    /// # Errors
    ///
    /// If the list is far too long. [`Self::generate`] checks the rest.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GenerateError> {
        Words::new(words)
            .map(Self::of)
            .or(Err(GenerateError::WordCount))
    }

    /// A generator for the words of `file`.
    pub(crate) fn from_file(file: WordList) -> Self {
        Self::of(file.words)
    }

    /// A generator for `words`, with the defaults.
    fn of(words: Words) -> Self {
        Self {
            words,
            size: None,
            level: Level::default(),
            message: None,
            filters: true,
            avoided: Vec::new(),
        }
    }

    /// Fixes the grid's width and height.
    pub fn size(mut self, width: usize, height: usize) -> Self {
        self.size = Some((width, height));
        self
    }

    /// Sets the directions that the words may take.
    pub fn level(mut self, level: Level) -> Self {
        self.level = level;
        self
    }

    /// Has the unused cells, row after row, begin with the letters and digits of `message`.
    pub fn message(mut self, message: &str) -> Self {
        self.message = Some(message.to_owned());
        self
    }

    /// Sets whether to avoid the common obscenities and slurs of English, Portuguese, Spanish,
    /// French, German and Italian, as is the default. Only a puzzle that spelled one changes.
    pub fn filter(mut self, is_on: bool) -> Self {
        self.filters = is_on;
        self
    }

    /// Keeps `words` out of the grid too, in every direction and whatever their accents, except
    /// inside a listed word or the message.
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for word in words {
            let mut folded = spelling::fold(word.as_ref()).into_owned();
            folded.retain(|character| !character.is_ascii_punctuation());
            if folded.contains('ß') {
                self.avoided.push(folded.replace('ß', "ss"));
            }
            self.avoided.push(folded);
        }
        self
    }

    /// The puzzle that `seed` stands for, the same in every release and on every machine.
    ///
    /// # Errors
    ///
    /// If the words, size or message are out of bounds, or they do not fit together.
    pub fn generate(&self, seed: &Seed) -> Result<Puzzle, GenerateError> {
        let prepared = PreparedWords::new(
            &self.words,
            self.message.as_deref(),
            self.level,
            self.to_avoid(),
        )?;
        attempt::puzzle(&prepared, self.size, seed)
    }

    /// The folded words that the grid must not spell.
    fn to_avoid(&self) -> Vec<String> {
        let rude = filter::rude_words().filter(|_| self.filters);
        let rude = rude.map(str::to_owned);
        rude.chain(self.avoided.iter().cloned()).collect()
    }
}
