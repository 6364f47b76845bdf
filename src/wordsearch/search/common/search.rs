//! The input of a fast path.

use std::thread;

use crate::grid::Direction;
use crate::processor::Instructions;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::search::found;
use crate::wordsearch::search::patterns::Patterns;
use crate::wordsearch::trie::Trie;

/// The cells that are looked at together: few enough for the L1 cache.
pub(crate) const BLOCK: usize = 2048;
/// The letters from a cell that the prefilter looks at.
pub(crate) const WINDOW: usize = 4;

/// Under this many cells, starting a thread costs more than it saves.
const LARGE: usize = 1 << 17;
/// More threads gain little, since reading and printing take one, and each has its own counts.
const MOST_THREADS: usize = 4;

/// A grid, the words to find in it, and the means to use.
pub(crate) struct Search<'a> {
    pub(crate) grid: &'a LetterGrid,
    pub(crate) patterns: Patterns,
    pub(crate) trie: Trie,
    /// Whether the occurrences are wanted, and not just their number.
    pub(crate) lists: bool,
    pub(crate) instructions: Instructions,
    pub(crate) threads: usize,
}

impl<'a> Search<'a> {
    /// Prepares a search.
    pub(crate) fn new(grid: &'a LetterGrid, patterns: Patterns, lists: bool) -> Self {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = if grid.area() < LARGE { 1 } else { cores() };
        Self {
            grid,
            trie: Trie::new(&patterns.iter().collect::<Vec<_>>()),
            patterns,
            lists,
            instructions: Instructions::detect(),
            threads: threads.min(MOST_THREADS),
        }
    }

    /// One direction of each axis along which the grid has room for a word.
    pub(crate) fn axes(&self) -> impl Iterator<Item = Direction> + use<> {
        use Direction::{East, South, SouthEast, SouthWest};
        let (width, height) = self.grid.size();
        let (wide, high) = (width > 1, height > 1);
        let both = wide && high;
        [
            (East, wide),
            (South, high),
            (SouthEast, both),
            (SouthWest, both),
        ]
        .into_iter()
        .filter_map(|(axis, has_room)| has_room.then_some(axis))
    }

    /// What a step in `direction` adds to a cell's number.
    #[inline]
    pub(crate) fn stride(&self, direction: Direction) -> usize {
        found::stride(direction, self.grid.low.width())
    }
}
