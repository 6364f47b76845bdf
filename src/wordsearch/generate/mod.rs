//! Making a puzzle from a list of words.
//!
//! [`stock`] works out which words need a place, [`arrange`] puts them on a [`board`], and
//! [`fill`] fills the other cells and has the solver confirm the result. What a seed generates is
//! promised for good, so no choice here may depend on anything but the words and the seed.

mod arrange;
mod board;
mod fill;
mod stock;

use self::arrange::Tactic;
use self::board::Board;
use self::fill::Flaw;
use self::stock::{LONGEST_MESSAGE, LONGEST_WORD, MOST_WORDS, Stock};
use super::puzzle::Puzzle;
use super::read::WordFile;
use super::words::{Words, some_of};
use crate::grid::Direction;
use crate::random::{Random, Seed};
use crate::text::quote;

/// The longest side of a generated grid.
pub(crate) const LONGEST_SIDE: usize = 2000;

/// The directions in which a puzzle's words run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Right and down.
    Easy,
    /// Right, down, and the two diagonals that go right.
    Medium,
    /// All eight.
    #[default]
    Hard,
}

impl Level {
    /// The directions that this level allows.
    fn directions(self) -> &'static [Direction] {
        use Direction::{East, NorthEast, South, SouthEast};
        match self {
            Self::Easy => &[East, South],
            Self::Medium => &[East, South, SouthEast, NorthEast],
            Self::Hard => &Direction::ALL,
        }
    }
}

/// Why a puzzle cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The list is empty, or too long.
    #[error("a puzzle takes from 1 to {MOST_WORDS} words; change the list")]
    WordCount,
    /// This word is too long, or holds something that is not a letter or a digit.
    #[error(
        "{} cannot go in a grid; use up to {LONGEST_WORD} letters or digits, \
         with only spaces, hyphens, apostrophes and full stops between them",
        quote(.0)
    )]
    BadWord(String),
    /// The message has no letters, or too many.
    #[error("a message takes from 1 to {LONGEST_MESSAGE} letters; change it")]
    BadMessage,
    /// A side is 0, or too long.
    #[error("the sides of a grid are from 1 to {LONGEST_SIDE} cells; change the size")]
    BadSize,
    /// The grid is too small.
    #[error(
        "no room for {}; {}",
        if words.is_empty() { "the message".to_owned() } else { some_of(words) },
        size.map_or("use fewer words".to_owned(), |(width, height)| format!("a {width}x{height} grid would do"))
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
    MessageSpells(String),
}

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
    pub(crate) fn from_file(file: WordFile) -> Self {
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
        let stock = Stock::new(&self.words, self.message.as_deref(), self.level)?;
        let Some(size) = self.size else {
            return grow(&stock, stock.snug_size(), seed)?
                .ok_or_else(|| no_room(&stock, (LONGEST_SIDE, LONGEST_SIDE), None, seed));
        };
        if size.0.min(size.1) == 0 || size.0.max(size.1) > LONGEST_SIDE {
            return Err(GenerateError::BadSize);
        }
        if let Some(puzzle) = try_size(&stock, size, Effort::THOROUGH, seed)? {
            return Ok(puzzle);
        }
        let roomier = grow(&stock, stock.least_size_over(size), seed)?;
        Err(no_room(
            &stock,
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
    stock: &Stock<'_>,
    size: (usize, usize),
    seed: &Seed,
) -> Result<Option<Puzzle>, GenerateError> {
    std::iter::successors(Some(size), |&size| stock::larger(size))
        .find_map(|size| try_size(stock, size, Effort::LIGHT, seed).transpose())
        .transpose()
}

/// A puzzle of `size`, unless `effort` runs out first.
fn try_size(
    stock: &Stock<'_>,
    size: (usize, usize),
    effort: Effort,
    seed: &Seed,
) -> Result<Option<Puzzle>, GenerateError> {
    /// The arrangements that may be spoilt by the message before it takes the blame.
    const MOST_SPOILT: usize = 300;
    if stock.longest() > size.0.max(size.1) {
        return Ok(None);
    }
    let mut random = Random::new(seed);
    let (mut attempts, mut looks, mut spoilt, mut spelled) = (0, 0, 0, None);
    while attempts < effort.attempts && looks < effort.looks && spoilt < MOST_SPOILT {
        let mut board = Board::new(stock, size)?;
        let outcome = if arrange::all(&mut board, Tactic::of(attempts), &mut random) {
            fill::complete(&board, &mut random)
        } else {
            Err(Flaw::NoRoom)
        };
        looks += board.looks;
        match outcome {
            Ok(puzzle) => return Ok(Some(puzzle)),
            Err(Flaw::NoRoom) => attempts += 1,
            Err(Flaw::Stray(word)) => (spoilt, spelled) = (spoilt + 1, Some(word)),
        }
    }
    match spelled.filter(|_| spoilt > attempts) {
        Some(word) => Err(GenerateError::MessageSpells(
            stock.words.get(word).to_owned(),
        )),
        None => Ok(None),
    }
}

/// The error for a grid of `size` that is too small, where one of `roomier` is not.
fn no_room(
    stock: &Stock<'_>,
    size: (usize, usize),
    roomier: Option<(usize, usize)>,
    seed: &Seed,
) -> GenerateError {
    let left_over = |mut board| arrange::left_over(&mut board, &mut Random::new(seed));
    let words = Board::new(stock, size).map(left_over).unwrap_or_default();
    GenerateError::NoRoom {
        words: words
            .into_iter()
            .map(|word| stock.words.get(word).to_owned())
            .collect(),
        size: roomier,
    }
}

#[cfg(test)]
mod tests;
