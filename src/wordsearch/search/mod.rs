//! Finding words in a grid.
//!
//! [`patterns`] gives the letters small numbers. [`sift`] is the usual search, and [`bulk`] the
//! one for a dictionary; both pick out cells from which to [`walk`] a trie of the words. On a
//! grid too repetitive for walking, the [`automaton`] takes over.

mod automaton;
mod bulk;
mod census;
mod instructions;
mod openings;
mod patterns;
mod sieve;
mod sift;
mod tally;
mod threads;
mod walk;

use self::instructions::Instructions;
use self::patterns::Patterns;
use self::sieve::Sieve;
use self::tally::Tally;
use super::cell_set::CellSet;
use super::letter_grid::LetterGrid;
use super::spelling::Accents;
use super::trie::{ROOT, Trie, narrow};
use crate::grid::Direction;

/// The cells that are looked at together: few enough for the first-level cache.
const BLOCK: usize = 2048;

/// One occurrence, in little memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Hit {
    /// The word's place in the list.
    pub(super) word: u32,
    /// The first cell, counted row after row.
    pub(super) first: u32,
    pub(super) direction: Direction,
    pub(super) length: u32,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Found {
    /// The number of occurrences of each word.
    pub(super) counts: Vec<u32>,
    /// The cells that a word passes through.
    pub(super) used: CellSet,
}

/// Counts the words with these `keys`, without storing their occurrences.
pub(super) fn count<'a>(
    grid: &LetterGrid,
    keys: impl Iterator<Item = &'a str>,
    accents: Accents,
) -> Found {
    let search = Search::new(grid, keys, accents, false);
    search.found(search.run())
}

/// Every occurrence of the words with these `keys`, by word, first cell and direction.
pub(super) fn list<'a>(
    grid: &LetterGrid,
    keys: impl Iterator<Item = &'a str>,
    accents: Accents,
) -> Vec<Hit> {
    let search = Search::new(grid, keys, accents, true);
    search.hits(search.run())
}

/// What every way of searching needs.
struct Search<'a> {
    grid: &'a LetterGrid,
    patterns: Patterns,
    trie: Trie,
    /// Whether the occurrences are wanted, and not just their number.
    lists: bool,
    instructions: Instructions,
    threads: usize,
}

impl<'a> Search<'a> {
    /// Prepares a search.
    fn new<'k>(
        grid: &'a LetterGrid,
        keys: impl Iterator<Item = &'k str>,
        accents: Accents,
        lists: bool,
    ) -> Self {
        let patterns = Patterns::new(grid, keys, accents);
        let trie = Trie::new(&patterns.iter().collect::<Vec<_>>());
        Self {
            grid,
            patterns,
            trie,
            lists,
            instructions: Instructions::detect(),
            threads: threads::suited_to(grid.area()),
        }
    }

    /// Searches in the best way for this grid and this processor.
    fn run(&self) -> Tally {
        let walked = if bulk::is_possible(self) && bulk::pays(self) {
            bulk::run(self)
        } else {
            sift::run(self, &Sieve::new(&self.patterns, sieve::FEW))
        };
        self.with_single_letters(walked.unwrap_or_else(|_| automaton::run(self)))
    }

    /// Adds the words of one letter, which stand once in a cell and not once a direction.
    fn with_single_letters(&self, mut tally: Tally) -> Tally {
        let end_of = |&class| {
            self.trie
                .child(ROOT, class)
                .filter(|&node| self.trie.is_word(node))
        };
        let ends: Vec<_> = self.patterns.class_of.iter().map(end_of).collect();
        if ends.iter().any(Option::is_some) {
            for cell in 0..self.grid.area() {
                if let Some(node) = ends[usize::from(self.grid.code(cell))] {
                    tally.add(node, narrow(cell), Direction::East);
                    tally.used.add_line(cell, 1, 1);
                }
            }
        }
        tally
    }

    /// The counts of `tally`, word by word, and its cells.
    fn found(&self, tally: Tally) -> Found {
        let ends = self.trie.ends().iter();
        Found {
            counts: ends.map(|&node| tally.counts[node as usize]).collect(),
            used: tally.used,
        }
    }

    /// The occurrences of `tally`, in order.
    fn hits(&self, tally: Tally) -> Vec<Hit> {
        let mut places = tally.places.unwrap_or_default();
        places.sort_unstable();
        let mut hits = Vec::with_capacity(places.len());
        for (word, &node) in self.trie.ends().iter().enumerate() {
            let start = places.partition_point(|place| place.0 < node);
            let own = &places[start..][..tally.counts[node as usize] as usize];
            hits.extend(own.iter().map(|&(_, first, direction)| Hit {
                word: narrow(word),
                first,
                direction,
                length: narrow(self.patterns.length(word)),
            }));
        }
        hits
    }

    /// One direction of each axis along which the grid has room for a word.
    fn axes(&self) -> impl Iterator<Item = Direction> + use<> {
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

    /// What a step in `direction` adds to a cell's number, wrapping round 0 to go back.
    #[inline]
    fn stride(&self, direction: Direction) -> usize {
        let (right, down) = direction.offset();
        (down * self.grid.low.width().cast_signed() + right).cast_unsigned()
    }
}

#[cfg(test)]
mod tests;
