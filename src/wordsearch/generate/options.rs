//! What a puzzle is asked to be.

use crate::grid::{Direction, Shape};
use crate::level::Level;
use crate::wordsearch::spelling::Accents;

/// Everything but the words and the seed that steers a generated puzzle and its sheet.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The width and the height. By default they are snug, or those of a shape's text.
    pub size: Option<(usize, usize)>,
    /// The directions that words may take.
    pub level: Level,
    /// A text for the unused cells to begin with.
    pub message: Option<String>,
    /// The cells to use, if not the whole rectangle.
    pub shape: Option<Shape>,
    /// How many of the words to draw at random, if not all are wanted.
    pub pick: Option<usize>,
    /// Whether the grid drops the words' accents. The list keeps them.
    pub accents: Accents,
    /// Words that the grid must not spell.
    pub avoided: Vec<String>,
    /// Whether to leave the grid as it was drawn, rude words and all.
    pub is_unfiltered: bool,
    /// Whether the sheet is in lower case.
    pub is_lowercase: bool,
}

/// The directions that `level` allows.
pub(super) fn directions(level: Level) -> &'static [Direction] {
    use Direction::{East, NorthEast, South, SouthEast};
    match level {
        Level::Easy => &[East, South],
        Level::Medium => &[East, South, SouthEast, NorthEast],
        _ => &Direction::ALL,
    }
}
