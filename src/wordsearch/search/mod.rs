//! Finding words in a grid.
//!
//! [`patterns`] gives the letters small numbers. [`walk`] is the fast search, with a [`sieve`] in
//! front of a trie. On a grid too repetitive for that, the [`automaton`] takes over.

mod automaton;
mod patterns;
mod sieve;
mod threads;
mod walk;

use std::sync::atomic::{AtomicBool, Ordering};

use self::patterns::Patterns;
use self::sieve::Sieve;
use self::walk::Instructions;
use super::alphabet::Code;
use super::diagram::Diagram;
use super::spelling::Accents;
use super::trie::{Trie, narrow};
use crate::grid::Direction;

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
    /// For each cell, whether a word passes through it.
    pub(super) used: Vec<bool>,
}

/// Counts the words with these `keys`, without storing their occurrences.
pub(super) fn count<'a>(
    diagram: &Diagram,
    keys: impl Iterator<Item = &'a str>,
    accents: Accents,
) -> Found {
    let search = Search::new(diagram, keys, accents, false);
    let tally = search.run();
    search.into_found(&tally)
}

/// Every occurrence of the words with these `keys`, by word, first cell and direction.
pub(super) fn list<'a>(
    diagram: &Diagram,
    keys: impl Iterator<Item = &'a str>,
    accents: Accents,
) -> Vec<Hit> {
    let search = Search::new(diagram, keys, accents, true);
    search.hits(search.run())
}

/// What every way of searching needs.
struct Search<'a> {
    cells: &'a [Code],
    width: usize,
    patterns: Patterns,
    trie: Trie,
    used: Vec<AtomicBool>,
    /// Whether the occurrences are wanted, and not just their number.
    lists: bool,
    threads: usize,
}

impl<'a> Search<'a> {
    /// Prepares a search.
    fn new<'k>(
        diagram: &'a Diagram,
        keys: impl Iterator<Item = &'k str>,
        accents: Accents,
        lists: bool,
    ) -> Self {
        let cells = diagram.grid.cells();
        let patterns = Patterns::new(diagram, keys, accents);
        let trie = Trie::new(&patterns.iter().collect::<Vec<_>>());
        Self {
            cells,
            width: diagram.grid.width(),
            patterns,
            trie,
            used: cells.iter().map(|_| AtomicBool::new(false)).collect(),
            lists,
            threads: threads::suited_to(cells.len()),
        }
    }

    /// Searches in the best way for this grid and this processor.
    fn run(&self) -> Tally {
        let sieve = Sieve::new(&self.patterns, sieve::FEW);
        let walked = walk::run(self, &sieve, Instructions::detect());
        self.with_single_letters(walked.unwrap_or_else(|| automaton::run(self)))
    }

    /// Adds the words of one letter, which stand once in a cell and not once a direction.
    fn with_single_letters(&self, mut tally: Tally) -> Tally {
        let word_of = |&class| Some(self.trie.words_starting([class]).next()?.0);
        let words: Vec<_> = self.patterns.class_of.iter().map(word_of).collect();
        if words.iter().any(Option::is_some) {
            for (cell, &code) in self.cells.iter().enumerate() {
                if let Some(word) = words[usize::from(code)] {
                    tally.add(narrow(word), narrow(cell), Direction::East);
                    self.mark(cell, Direction::East, 1);
                }
            }
        }
        tally
    }

    /// The counts and marks, with words that match each other counted alike.
    fn into_found(self, tally: &Tally) -> Found {
        let reported = self.trie.reported().iter();
        Found {
            counts: reported.map(|&word| tally.counts[word as usize]).collect(),
            used: self.used.into_iter().map(AtomicBool::into_inner).collect(),
        }
    }

    /// The occurrences in order, with words that match each other listed alike.
    fn hits(&self, tally: Tally) -> Vec<Hit> {
        let mut places = tally.places.unwrap_or_default();
        places.sort_unstable();
        let mut hits = Vec::with_capacity(places.len());
        for (word, &reported) in (0..).zip(self.trie.reported()) {
            let start = places.partition_point(|place| place.0 < reported);
            let own = &places[start..][..tally.counts[reported as usize] as usize];
            hits.extend(own.iter().map(|&(_, first, direction)| Hit {
                word,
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
        let (wide, high) = (self.width > 1, self.cells.len() > self.width);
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
        (down * self.width.cast_signed() + right).cast_unsigned()
    }

    /// Marks `length` cells from `first` as used.
    #[inline]
    fn mark(&self, first: usize, direction: Direction, length: usize) {
        let stride = self.stride(direction);
        for place in 0..length {
            let cell = first.wrapping_add(stride.wrapping_mul(place));
            self.used[cell].store(true, Ordering::Relaxed);
        }
    }

    /// A tally of nothing yet.
    fn blank_tally(&self) -> Tally {
        Tally {
            counts: vec![0; self.trie.reported().len()],
            places: self.lists.then(Vec::new),
        }
    }
}

/// The occurrences that one thread has seen.
struct Tally {
    counts: Vec<u32>,
    /// The word, first cell and direction of each, if they are wanted.
    places: Option<Vec<(u32, u32, Direction)>>,
}

impl Tally {
    /// Adds one occurrence.
    #[inline]
    fn add(&mut self, word: u32, first: u32, direction: Direction) {
        self.counts[word as usize] += 1;
        if let Some(places) = &mut self.places {
            places.push((word, first, direction));
        }
    }

    /// Adds what another thread has seen.
    fn absorb(&mut self, other: Self) {
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count += more;
        }
        if let (Some(places), Some(more)) = (&mut self.places, other.places) {
            places.extend(more);
        }
    }
}

#[cfg(test)]
mod tests;
