//! What every fast path takes and gives, and how its threads share the work.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::found::{self, Found, Hit};
use super::patterns::Patterns;
use crate::grid::Direction;
use crate::processor::Instructions;
use crate::wordsearch::cell_set::CellSet;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::trie::{ROOT, Trie, narrow};

/// The cells that are looked at together: few enough for the L1 cache.
pub(super) const BLOCK: usize = 2048;
/// How many letters in a row the prefilter looks at.
pub(super) const WINDOW: usize = 4;

/// Under this many cells, starting a thread costs more than it saves.
const MIN_CELLS_FOR_THREADS: usize = 1 << 17;
/// More threads would gain little. Reading and printing run on one thread anyway, and each thread
/// needs memory for its own counts.
const MAX_THREADS: usize = 4;

/// A grid, the words to find in it, and the instructions and threads to search with.
pub(super) struct Search<'a> {
    pub(super) grid: &'a LetterGrid,
    pub(super) patterns: Patterns,
    pub(super) trie: Trie,
    /// Whether the occurrences are wanted, and not just their number.
    pub(super) lists: bool,
    pub(super) instructions: Instructions,
    pub(super) threads: usize,
}

impl<'a> Search<'a> {
    /// Prepares a search.
    pub(super) fn new(grid: &'a LetterGrid, patterns: Patterns, lists: bool) -> Self {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = if grid.area() < MIN_CELLS_FOR_THREADS {
            1
        } else {
            cores()
        };
        Self {
            grid,
            trie: Trie::new(&patterns.iter().collect::<Vec<_>>()),
            patterns,
            lists,
            instructions: Instructions::detect(),
            threads: threads.min(MAX_THREADS),
        }
    }

    /// One direction of each axis along which the grid has room for a word.
    pub(super) fn axes(&self) -> impl Iterator<Item = Direction> + use<> {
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
    pub(super) fn stride(&self, direction: Direction) -> usize {
        found::stride(direction, self.grid.low.width())
    }
}

/// Occurrences, by the trie node at which their word ends. Short words are the ones that occur
/// often, and their nodes lie close together, so the busy counts stay in the cache.
pub(super) struct Matches {
    pub(super) counts: Vec<u32>,
    pub(super) used: CellSet,
    /// The node, first cell and direction of each occurrence, if they are wanted.
    pub(super) places: Option<Vec<(u32, u32, Direction)>>,
}

impl Matches {
    /// No matches yet.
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

    /// Adds the words of one letter, which stand once in a cell and not once a direction.
    pub(super) fn with_single_letters(mut self, search: &Search<'_>) -> Self {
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
    pub(super) fn into_found(self, search: &Search<'_>) -> Found {
        let ends = search.trie.ends().iter();
        Found {
            counts: ends.map(|&node| self.counts[node as usize]).collect(),
            used: self.used,
        }
    }

    /// The occurrences, in order.
    pub(super) fn into_hits(self, search: &Search<'_>) -> Vec<Hit> {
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

/// The numbers of the jobs that no thread has taken yet. A thread takes the next one when it is free,
/// so a slow core does not hold up the others.
pub(super) struct Jobs<'a> {
    next: &'a AtomicUsize,
    count: usize,
}

impl Iterator for Jobs<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < self.count)
    }
}

/// Runs `work` on each thread until `count` jobs are done, and adds up the matches. If one
/// thread gives up, so do all.
pub(super) fn share<E: Send>(
    search: &Search<'_>,
    count: usize,
    work: impl Fn(Jobs<'_>, &mut Matches) -> Result<(), E> + Sync,
) -> Result<Matches, E> {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut matches = Matches::new(search);
        let outcome = work(Jobs { next: &next, count }, &mut matches);
        next.store(count, Ordering::Relaxed);
        outcome.map(|()| matches)
    };
    thread::scope(|scope| {
        // A thread that the system refuses just leaves more jobs for the others.
        let others: Vec<_> = (1..search.threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_jobs).ok())
            .collect();
        let mut matches = take_jobs()?;
        for other in others {
            match other.join() {
                Ok(part) => matches.absorb(part?),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        Ok(matches)
    })
}
