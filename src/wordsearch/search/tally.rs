//! What one thread has found.

use super::Search;
use crate::grid::Direction;
use crate::wordsearch::cell_set::CellSet;

/// Occurrences, by the trie node at which their word ends. Short words are the ones that occur
/// often, and their nodes lie close together, so the busy counts stay in the cache.
pub(super) struct Tally {
    pub(super) counts: Vec<u32>,
    pub(super) used: CellSet,
    /// The node, first cell and direction of each occurrence, if they are wanted.
    pub(super) places: Option<Vec<(u32, u32, Direction)>>,
}

impl Tally {
    /// A tally of nothing yet.
    pub(super) fn new(search: &Search<'_>) -> Self {
        Self {
            counts: vec![0; search.trie.len() as usize],
            used: CellSet::none(search.grid.area()),
            places: search.lists.then(Vec::new),
        }
    }

    /// Adds one occurrence, but not its cells.
    #[inline]
    pub(super) fn add(&mut self, node: u32, first: u32, direction: Direction) {
        self.counts[node as usize] += 1;
        if let Some(places) = &mut self.places {
            places.push((node, first, direction));
        }
    }

    /// Adds what another thread has found.
    pub(super) fn absorb(&mut self, other: Self) {
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count += more;
        }
        self.used.absorb(&other.used);
        if let (Some(places), Some(more)) = (&mut self.places, other.places) {
            places.extend(more);
        }
    }
}
