//! Making a puzzle from a list of words.
//!
//! [`prepared`] works out which words need a place, [`arrange`] puts them on a [`layout`], and
//! [`fill`] fills the other cells and mends rude words; [`attempt`] repeats those steps, at
//! growing sizes, until they give a puzzle.
//!
//! What a seed generates is promised for good, so no choice here may depend on
//! anything but the options and the seed.

mod arrange;
mod attempt;
mod error;
mod fill;
mod finder;
mod layout;
mod options;
mod prepared;

pub use self::error::GenerateError;
#[cfg(feature = "cli")]
pub(crate) use self::error::MAX_SIDE;
pub use self::options::{Directions, Options};
pub(super) use self::prepared::message_letters;
pub use crate::level::Level;

use std::collections::{BTreeMap, BTreeSet};

use self::prepared::PreparedWords;
use super::puzzle::Puzzle;
use super::script;
use super::words::{ListError, Words};
use crate::random::{Random, Seed};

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
    options: Options,
}

impl PuzzleGenerator {
    /// A generator for `words`, in all directions and in a grid that is just large enough.
    ///
    /// # Errors
    ///
    /// If the list, or one of its letters, is far too long. [`Self::generate`] checks the rest.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, GenerateError> {
        let words = Words::new(words).map_err(|error| match error {
            ListError::TooManyWords => GenerateError::WordCount,
            ListError::LongLetter(word) => GenerateError::BadWord(word),
        })?;
        let mut options = Options::default();
        options.words.words = words;
        Ok(Self { options })
    }

    /// Fixes the grid's width and height.
    pub fn size(mut self, width: usize, height: usize) -> Self {
        self.options.size = Some((width, height));
        self
    }

    /// Sets the directions that the words may take. A numbered level also sets the default size,
    /// the filler and the decoys.
    pub fn level(mut self, level: Level) -> Self {
        self.options.level = Some(level);
        self
    }

    /// Sets the directions in place of the level's, as in `"E,S,SE".parse()?`.
    pub fn directions(mut self, directions: Directions) -> Self {
        self.options.directions = Some(directions);
        self
    }

    /// Has the unused cells, row after row, begin with the letters and digits of `message`.
    pub fn message(mut self, message: &str) -> Self {
        self.options.message = Some(message.to_owned());
        self
    }

    /// Sets whether to avoid the common obscenities and slurs of English, Portuguese, Spanish,
    /// French, German and Italian, as is the default. Only a puzzle that spelled one changes.
    pub fn filter(mut self, is_on: bool) -> Self {
        self.options.no_filter = !is_on;
        self
    }

    /// Keeps `words` out of the grid too, in every direction and whatever their accents, except
    /// inside a listed word or the message.
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let words = words.into_iter().map(|word| word.as_ref().to_owned());
        self.options.avoid.extend(words);
        self
    }

    /// The puzzle that `seed` stands for, the same in every release and on every machine.
    ///
    /// # Errors
    ///
    /// If the words, size or message are out of bounds, or they do not fit together.
    pub fn generate(&self, seed: &Seed) -> Result<Puzzle, GenerateError> {
        puzzle(&self.options, seed)
    }
}

/// The puzzle that `seed` stands for, of all the words or of those that it picks.
pub(super) fn puzzle(options: &Options, seed: &Seed) -> Result<Puzzle, GenerateError> {
    let words = &options.words.words;
    let crosses_freely = options.no_filter || options.ignore_accents;
    let is_turkish = !crosses_freely && script::is_turkish([words.characters()].into_iter());
    let picked = options
        .pick
        .map(|wanted| deal(words, wanted, 1, seed))
        .transpose()?;
    let words = picked.as_ref().map_or(words, |hands| &hands[0]);
    attempt::puzzle(&PreparedWords::new(words, options, is_turkish)?, seed)
}

/// So many `hands` of the `wanted` number of `words`. None comes again until all have been dealt,
/// and none twice in one hand.
pub(super) fn deal(
    words: &Words,
    wanted: usize,
    hands: usize,
    seed: &Seed,
) -> Result<Vec<Words>, GenerateError> {
    let (deck, mut random) = (words.by_bytes(), Random::new(seed));
    let listed = deck.len();
    if wanted > listed {
        return Err(GenerateError::TooFewToPick { wanted, listed });
    }
    // The last word takes the place of each that is drawn. Noting only those moves spares a copy.
    let (mut moved, mut left) = (BTreeMap::new(), listed);
    let hand = |_| {
        let mut hand = BTreeSet::new();
        while hand.len() < wanted {
            if left == 0 {
                (moved, left) = (BTreeMap::new(), listed);
            }
            let word = |place| moved.get(&place).copied().unwrap_or(deck[place]);
            let place = random.below(left);
            if hand.insert(word(place)) {
                left -= 1;
                moved.insert(place, word(left));
            }
        }
        words.subset(&Vec::from_iter(hand))
    };
    Ok((0..hands).map(hand).collect())
}
