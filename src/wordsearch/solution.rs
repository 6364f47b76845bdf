//! What a search found.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::puzzle::Puzzle;
use super::respelling;
use super::search::{self, Found, Hit};
use super::spelling::{Accents, OUTSIDE};
use crate::grid::{Direction, Point};
use crate::text;

/// The most occurrences that are listed one by one.
const MAX_LISTED: u64 = 10_000_000;

/// The words of a [`Puzzle`], counted, and the cells that they cover.
///
/// ```
/// use tool::Direction;
/// use tool::wordsearch::{Accents, Puzzle};
///
/// let puzzle: Puzzle = "o l u a\ni s o l\n2\nsol\nmar".parse()?;
/// let solution = puzzle.solve(Accents::Match);
/// assert!(solution.counts().eq([("mar", 0), ("sol", 1)]));
/// assert_eq!(solution.leftover(), "oluai");
/// let sol = solution.occurrences()?.next().unwrap();
/// assert_eq!((sol.first.x, sol.first.y, sol.direction), (1, 1, Direction::East));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(super) accents: Accents,
    found: Found,
    /// The words that were found in another spelling, such as `fuss` for `fuß`, by their index.
    respelled: BTreeMap<usize, String>,
}

/// One place where a word stands. A palindrome has one for each way of reading it.
///
/// ```
/// let puzzle = tool::wordsearch::Puzzle::new(["xlos"], ["sol"]).unwrap();
/// let solution = puzzle.solve(tool::wordsearch::Accents::Match);
/// assert_eq!(solution.occurrences().unwrap().next().unwrap().direction, tool::Direction::West);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occurrence<'a> {
    /// The word, as it was first typed.
    pub word: &'a str,
    /// The cell of its first letter.
    pub first: Point,
    /// The cell of its last letter.
    pub last: Point,
    /// The direction from the first to the last; east for a word of one letter.
    pub direction: Direction,
}

/// There are more occurrences than can be listed. They can still be counted.
///
/// ```
/// let puzzle = tool::wordsearch::Puzzle::new(["aba"], ["ab"]).unwrap();
/// match puzzle.solve(tool::wordsearch::Accents::Match).occurrences() {
///     Ok(all) => assert_eq!(all.count(), 2),
///     Err(too_many) => println!("{too_many}; `counts` has no limit"),
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[serde(tag = "kind", rename = "too-many-occurrences")]
#[error(
    "{count} occurrences are too many to list (the limit is {MAX_LISTED}); search for fewer words"
)]
pub struct TooManyOccurrences {
    count: u64,
}

impl Puzzle {
    /// Searches in all eight directions, ignoring case, spaces and punctuation.
    #[must_use]
    pub fn solve(&self, accents: Accents) -> Solution<'_> {
        let mut solution = Solution {
            puzzle: self,
            accents,
            found: search::count(&self.grid, self.words.folded(), accents),
            respelled: BTreeMap::new(),
        };
        solution.respelled = respelling::find(&self.grid, solution.missed(), accents);
        if !solution.respelled.is_empty() {
            solution.found = search::count(&self.grid, solution.spellings(), accents);
        }
        solution
    }
}

impl<'a> Solution<'a> {
    /// Each of the puzzle's words in order, with the number of its occurrences.
    #[must_use]
    pub fn counts(&self) -> impl ExactSizeIterator<Item = (&'a str, usize)> {
        let counts = self.found.counts.iter().map(|&count| count as usize);
        self.puzzle.words().zip(counts)
    }

    /// Whether a word passes through the cell at `point`.
    #[must_use]
    pub fn covers(&self, point: Point) -> bool {
        let cell = self.puzzle.grid.cell(point);
        cell.is_some_and(|cell| self.found.used.contains(cell))
    }

    /// The letters that no word uses, row after row.
    #[must_use]
    pub fn leftover(&self) -> String {
        self.leftover_letters().collect()
    }

    /// The letters of [`Self::leftover`], one by one.
    pub(super) fn leftover_letters(&self) -> impl Iterator<Item = &'a str> {
        let grid = &self.puzzle.grid;
        (0..grid.area())
            .filter(|&cell| !self.found.used.contains(cell))
            .map(|cell| grid.letter(cell))
            .filter(|&letter| letter != OUTSIDE)
    }

    /// Every occurrence: by word, then by first cell row after row, then clockwise from north.
    ///
    /// Solving only counts, so each call searches again.
    ///
    /// # Errors
    ///
    /// If there are more than ten million.
    pub fn occurrences(
        &self,
    ) -> Result<impl ExactSizeIterator<Item = Occurrence<'a>> + use<'a>, TooManyOccurrences> {
        let puzzle = self.puzzle;
        Ok(self.hits()?.into_iter().map(|hit| hit.located_in(puzzle)))
    }

    /// Every occurrence, in the order of [`Self::occurrences`] and in little memory.
    pub(super) fn hits(&self) -> Result<Vec<Hit>, TooManyOccurrences> {
        let total = self.found.counts.iter().copied().map(u64::from).sum();
        if total > MAX_LISTED {
            return Err(TooManyOccurrences { count: total });
        }
        Ok(search::list(
            &self.puzzle.grid,
            self.spellings(),
            self.accents,
        ))
    }

    /// Each folded word as the grid spells it.
    fn spellings(&self) -> impl Iterator<Item = &str> {
        let words = self.puzzle.words.folded().enumerate();
        words.map(|(index, word)| self.respelled.get(&index).map_or(word, String::as_str))
    }

    /// The folded words that were not found, each with its index in the list.
    fn missed(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let words = self.puzzle.words.folded().enumerate();
        words.filter(|&(index, _)| self.found.counts[index] == 0)
    }

    /// The words that were not found, but would be if accents were ignored.
    #[cfg(feature = "cli")]
    pub(crate) fn missed_for_accents(&self) -> Vec<&'a str> {
        let Puzzle { grid, words } = self.puzzle;
        let in_grid = grid.alphabet.letters().any(respelling::has_accent);
        let may_be_found = |&(_, word): &(usize, &str)| in_grid || respelling::has_accent(word);
        let missed: Vec<_> = self.missed().filter(may_be_found).collect();
        if self.accents == Accents::Ignore || missed.is_empty() {
            return Vec::new();
        }
        let found = search::count(grid, missed.iter().map(|&(_, word)| word), Accents::Ignore);
        let respelled = respelling::find(grid, missed.iter().copied(), Accents::Ignore);
        let counted = missed.into_iter().zip(found.counts);
        counted
            .filter(|((index, _), count)| *count > 0 || respelled.contains_key(index))
            .map(|((index, _), _)| words.get(index))
            .collect()
    }

    /// Writes the lab's output: the grid with a dot for each unused cell, then `word: count` lines.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.puzzle.grid.write(&self.found.used, &mut out)?;
        self.counts().try_for_each(|(word, count)| {
            // With a whole dictionary, formatting the counts would take much of the time. Most have one
            // digit, which can be written directly.
            out.write_all(text::escape(word).as_bytes())?;
            match u8::try_from(count) {
                Ok(digit @ ..10) => out.write_all(&[b':', b' ', b'0' + digit, b'\n']),
                _ => writeln!(out, ": {count}"),
            }
        })
    }
}

impl Hit {
    /// The cells that this covers in `puzzle`, from the first.
    pub(super) fn cells(self, puzzle: &Puzzle) -> impl DoubleEndedIterator<Item = Point> {
        let first = puzzle.grid.point(self.first as usize);
        let size = puzzle.grid.size();
        (0..self.length as usize).filter_map(move |steps| first.moved(self.direction, steps, size))
    }

    /// This hit as users see it.
    pub(super) fn located_in(self, puzzle: &Puzzle) -> Occurrence<'_> {
        let first = puzzle.grid.point(self.first as usize);
        Occurrence {
            word: puzzle.words.get(self.word as usize),
            first,
            last: self.cells(puzzle).next_back().unwrap_or(first),
            direction: self.direction,
        }
    }
}
