//! Making a puzzle from a list of words.
//!
//! [`prepared`] works out which words need a place, [`arrange`] puts them on a [`layout`], and
//! [`fill`] fills the other cells and has the solver confirm the result. What a seed generates is
//! promised for good, so no choice here may depend on anything but the words and the seed.

mod arrange;
mod error;
mod fill;
mod layout;
mod level;
mod prepared;

pub use self::error::GenerateError;
pub(crate) use self::error::LONGEST_SIDE;
pub use self::level::Level;

use self::arrange::Tactic;
use self::fill::Flaw;
use self::layout::Layout;
use self::prepared::PreparedWords;
use super::puzzle::Puzzle;
use super::read::WordList;
use super::words::Words;
use crate::random::{Random, Seed};

/// Makes puzzles in which each word stands in exactly one place.
///
/// A word that is part of another, forwards or backwards, shows wherever that one does.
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

    /// The puzzle that `seed` stands for, the same in every release and on every machine.
    ///
    /// # Errors
    ///
    /// If the words, size or message are out of bounds, or they do not fit together.
    pub fn generate(&self, seed: &Seed) -> Result<Puzzle, GenerateError> {
        let prepared = PreparedWords::new(&self.words, self.message.as_deref(), self.level)?;
        let Some(size) = self.size else {
            return grow(&prepared, prepared.snug_size(), seed)?
                .ok_or_else(|| no_room(&prepared, (LONGEST_SIDE, LONGEST_SIDE), None, seed));
        };
        if size.0.min(size.1) == 0 || size.0.max(size.1) > LONGEST_SIDE {
            return Err(GenerateError::BadSize);
        }
        if let Some(puzzle) = try_size(&prepared, size, Effort::THOROUGH, seed)? {
            return Ok(puzzle);
        }
        let roomier = grow(&prepared, prepared.least_size_over(size), seed)?;
        Err(no_room(
            &prepared,
            size,
            roomier.map(|puzzle| puzzle.grid.size()),
            seed,
        ))
    }
}

/// How hard one size is tried. Both limits count work, never time, so that seeds stay repeatable.
#[derive(Clone, Copy)]
struct Effort {
    /// Fresh starts that end without room.
    attempts: usize,
    /// Looks at a cell.
    looks: u64,
}

impl Effort {
    /// Enough for a size that holds the words with ease. It is how [`Self::THOROUGH`] begins.
    const LIGHT: Self = Self {
        attempts: Tactic::VARIED_ATTEMPTS,
        looks: 40_000_000,
    };
    /// For a size that was asked for.
    const THOROUGH: Self = Self {
        attempts: 3000,
        looks: 150_000_000,
    };
}

/// A puzzle of the first size, from `size` upwards, that holds the words with ease.
fn grow(
    prepared: &PreparedWords<'_>,
    size: (usize, usize),
    seed: &Seed,
) -> Result<Option<Puzzle>, GenerateError> {
    std::iter::successors(Some(size), |&size| prepared::larger(size))
        .find_map(|size| try_size(prepared, size, Effort::LIGHT, seed).transpose())
        .transpose()
}

/// A puzzle of `size`, unless `effort` runs out first.
fn try_size(
    prepared: &PreparedWords<'_>,
    size: (usize, usize),
    effort: Effort,
    seed: &Seed,
) -> Result<Option<Puzzle>, GenerateError> {
    /// The arrangements that may be spoilt by the message before it takes the blame.
    const MOST_SPOILT: usize = 300;
    if prepared.longest() > size.0.max(size.1) {
        return Ok(None);
    }
    let mut random = Random::new(seed);
    let (mut attempts, mut looks, mut spoilt, mut spelled) = (0, 0, 0, None);
    while attempts < effort.attempts && looks < effort.looks && spoilt < MOST_SPOILT {
        let mut layout = Layout::new(prepared, size)?;
        let outcome = if arrange::all(&mut layout, Tactic::of(attempts), &mut random) {
            fill::complete(&layout, &mut random)
        } else {
            Err(Flaw::NoRoom)
        };
        looks += layout.looks;
        match outcome {
            Ok(puzzle) => return Ok(Some(puzzle)),
            Err(Flaw::NoRoom) => attempts += 1,
            Err(Flaw::Stray(word)) => (spoilt, spelled) = (spoilt + 1, Some(word)),
        }
    }
    match spelled.filter(|_| spoilt > attempts) {
        Some(word) => Err(GenerateError::MessageSpells(
            prepared.words.get(word).to_owned(),
        )),
        None => Ok(None),
    }
}

/// The error for a grid of `size` that is too small, where one of `roomier` is not.
fn no_room(
    prepared: &PreparedWords<'_>,
    size: (usize, usize),
    roomier: Option<(usize, usize)>,
    seed: &Seed,
) -> GenerateError {
    let left_over = |mut layout| arrange::left_over(&mut layout, &mut Random::new(seed));
    let words = Layout::new(prepared, size)
        .map(left_over)
        .unwrap_or_default();
    GenerateError::NoRoom {
        words: words
            .into_iter()
            .map(|word| prepared.words.get(word).to_owned())
            .collect(),
        size: roomier,
    }
}
