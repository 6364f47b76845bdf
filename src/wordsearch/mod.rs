//! Word search: read a puzzle in almost any layout, solve it, or generate one.
//!
//! ```
//! use tool::Seed;
//! use tool::wordsearch::{Accents, Level, PuzzleGenerator};
//!
//! let generator = PuzzleGenerator::new(["gato", "lobo", "beija-flor"])?.level(Level::Easy);
//! let puzzle = generator.generate(&Seed::from(7))?;
//! let solution = puzzle.solve(Accents::Match);
//! assert!(solution.counts().all(|(_, count)| count == 1));
//! # Ok::<(), tool::wordsearch::GenerateError>(())
//! ```

mod alphabet;
mod cell_set;
mod draw;
pub(crate) mod generate;
#[cfg(feature = "cli")]
pub(crate) mod grade;
mod letter_grid;
mod puzzle;
pub(crate) mod read;
pub(crate) mod report;
mod respelling;
mod script;
mod search;
pub(crate) mod sheet;
mod solution;
mod spelling;
mod trie;
mod words;

pub use generate::{Directions, GenerateError, Level, Options, PuzzleGenerator};
pub use puzzle::Puzzle;
pub use read::{Lines, ListOptions, ReadError, ReadWarning, Reading, WordList};
pub use sheet::{Sheet, SheetError, SheetWord};
pub use solution::{Occurrence, Solution, TooManyOccurrences};
pub use spelling::Accents;

#[cfg(feature = "cli")]
pub(crate) use generate::MAX_SIDE;
#[cfg(feature = "cli")]
pub(crate) use words::some_of;
