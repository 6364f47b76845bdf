//! Word search: read a puzzle in almost any layout, solve it, or generate one.
//!
//! ```
//! use tool::Generate;
//! use tool::wordsearch::{Accents, Options};
//!
//! let mut options = Options::default();
//! options.words = "gato, lobo, beija-flor".parse()?;
//! let sheet = options.generate(&7.into())?;
//! let solution = sheet.puzzle().solve(Accents::Match);
//! assert!(solution.counts().all(|(_, count)| count == 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod cell_set;
mod draw;
pub(crate) mod generate;
#[cfg(feature = "cli")]
pub(crate) mod grade;
mod letter_grid;
pub(crate) mod list;
mod puzzle;
pub(crate) mod read;
mod read_error;
pub(crate) mod report;
mod respelling;
mod script;
mod search;
pub(crate) mod sheet;
mod solution;
mod spelling;
mod themes;
mod trie;
mod wording;
mod words;

pub use generate::{Directions, GenerateError, Level, ListStyle, Options};
pub use puzzle::Puzzle;
pub use read::{Lines, ListOptions, ReadError, ReadWarning, Reading, WordList};
pub use sheet::{Sheet, SheetError, SheetWord};
pub use solution::{Occurrence, Solution, TooManyOccurrences};
pub use spelling::Accents;
pub use themes::{Theme, ThemeError};

#[cfg(feature = "cli")]
pub(crate) use generate::MAX_SIDE;
#[cfg(feature = "cli")]
pub(crate) use words::some_of;
