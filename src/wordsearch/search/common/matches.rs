//! What a fast path, or one of its threads, has found.

use super::search::Search;
use crate::grid::Direction;
use crate::wordsearch::cell_set::CellSet;
use crate::wordsearch::search::found::{Found, Hit};
use crate::wordsearch::trie::{ROOT, narrow};

/// Occurrences, by the trie node at which their word ends. Short words are the ones that occur
/// often, and their nodes lie close together, so the busy counts stay in the cache.
pub(crate) struct Matches {
    pub(crate) counts: Vec<u32>,
    pub(crate) used: CellSet,
    /// The node, first cell and direction of each occurrence, if they are wanted.
    pub(crate) places: Option<Vec<(u32, u32, Direction)>>,
}

impl Matches {
    /// No matches yet.
    pub(crate) fn new(search: &Search<'_>) -> Self {
        Self {
            counts: vec![0; search.trie.len() as usize],
            used: CellSet::none(search.grid.area()),
            places: search.lists.then(Vec::new),
        }
    }

    /// Adds one occurrence, but not its cells.
    #[inline]
    pub(crate) fn add(&mut self, node: u32, first: u32, direction: Direction) {
        self.counts[node as usize] += 1;
        if let Some(places) = &mut self.places {
            places.push((node, first, direction));
        }
    }

    /// Adds what another thread has found.
    pub(crate) fn absorb(&mut self, other: Self) {
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count += more;
        }
        self.used.absorb(&other.used);
        if let (Some(places), Some(more)) = (&mut self.places, other.places) {
            places.extend(more);
        }
    }

    /// Adds the words of one letter, which stand once in a cell and not once a direction.
    pub(crate) fn with_single_letters(mut self, search: &Search<'_>) -> Self {
        let end_of = |&code| {
            search
                .trie
                .child(ROOT, code)
                .filter(|&node| search.trie.is_word(node))
        };
        let ends: Vec<_> = search.patterns.folded_codes.iter().map(end_of).collect();
        if ends.iter().any(Option::is_some) {
            for cell in 0..search.grid.area() {
                if let Some(node) = ends[usize::from(search.grid.code(cell))] {
                    self.add(node, narrow(cell), Direction::East);
                    self.used.add_line(cell, 1, 1);
                }
            }
        }
        self
    }

    /// The counts, word by word, and the cells.
    pub(crate) fn into_found(self, search: &Search<'_>) -> Found {
        let ends = search.trie.ends().iter();
        Found {
            counts: ends.map(|&node| self.counts[node as usize]).collect(),
            used: self.used,
        }
    }

    /// The occurrences, in order.
    pub(crate) fn into_hits(self, search: &Search<'_>) -> Vec<Hit> {
        let mut places = self.places.unwrap_or_default();
        places.sort_unstable();
        let mut hits = Vec::with_capacity(places.len());
        for (word, &node) in search.trie.ends().iter().enumerate() {
            let start = places.partition_point(|place| place.0 < node);
            let own = &places[start..][..self.counts[node as usize] as usize];
            hits.extend(own.iter().map(|&(_, first, direction)| Hit {
                word: narrow(word),
                first,
                direction,
                length: narrow(search.patterns.length(word)),
            }));
        }
        hits
    }
}
