//! The last steps: filling the cells that the words leave, breaking up rude words, adding decoys, and
//! checking the result with the solver.

use std::collections::{BTreeMap, BTreeSet};

use super::finder::{EMPTY, ray};
use super::layout::{Laid, Layout};
use super::prepared::Filler;
use crate::grid::{Direction, Grid, Point};
use crate::random::Random;
use crate::wordsearch::alphabet::Code;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;

/// Filler is drawn in rounds, and the grid is searched after each. This limits the cells searched in
/// all rounds together, after which filler borrows letters that are in no word.
const MAX_SEARCHED: usize = 50_000_000;
/// A cell may have no good letter because of the filler around it. So once in this many rounds, all
/// the filler of each unwanted word is drawn again, and not only the cell that was drawn last.
const WIDER_EVERY: usize = 8;

/// A finished puzzle, and where its words were hidden.
pub(in crate::wordsearch) struct Hidden {
    pub(in crate::wordsearch) puzzle: Puzzle,
    /// The first and the last cell of each word that was laid.
    pub(in crate::wordsearch) places: BTreeSet<(Point, Point)>,
}

/// Why an arrangement gives no puzzle.
pub(super) enum AttemptError {
    /// The words or the message do not fit.
    NoRoom,
    /// The words fit, but too few of their decoys do.
    NoDecoys,
    /// The word at this index in the list can be read where it was not laid.
    Stray(usize),
    /// The word at this index among those to avoid can be read, and no filler can mend it.
    Avoided(usize),
}

/// The puzzle that `layout` makes, filled, filtered, and with its decoys.
pub(super) fn finish(layout: &Layout<'_>, random: &mut Random) -> Result<Hidden, AttemptError> {
    let mut draft = Draft::fill(layout, random)?;
    let mut puzzle = draft.confirmed()?;
    let has_changed = clean(&mut draft, random)?;
    if add_decoys(&mut draft, random)? || has_changed {
        puzzle = draft.confirmed()?;
    }
    let ends = |Laid { cells, .. }: &Laid| (cells[0].0, cells[cells.len() - 1].0);
    let places = layout.laid.iter().map(ends).collect();
    Ok(Hidden { puzzle, places })
}

/// A layout's letters, while its empty cells are being filled.
struct Draft<'a> {
    layout: &'a Layout<'a>,
    codes: Grid<Code>,
    /// The cells that no word covers, row after row. The message takes the first.
    unused: Vec<usize>,
    /// The laid words through each of the other cells.
    owners: BTreeMap<Point, Vec<usize>>,
}

impl<'a> Draft<'a> {
    /// `layout` with the message, and then filler, in its empty cells.
    fn fill(layout: &'a Layout<'a>, random: &mut Random) -> Result<Self, AttemptError> {
        let mut codes: Vec<Code> = layout.grid.cells().iter().map(|cell| cell.letter).collect();
        let unused: Vec<usize> = (0..codes.len())
            .filter(|&cell| codes[cell] == EMPTY)
            .collect();
        let message = &layout.prepared.message;
        let free = unused
            .get(message.len()..)
            .ok_or(AttemptError::NoRoom)?
            .to_vec();
        for (&cell, &letter) in unused.iter().zip(message) {
            codes[cell] = letter;
        }
        let mut owners: BTreeMap<Point, Vec<usize>> = BTreeMap::new();
        for (index, laid) in layout.laid.iter().enumerate() {
            for &(point, _) in &laid.cells {
                owners.entry(point).or_default().push(index);
            }
        }
        let codes = Grid::from_cells(layout.size.0, codes).ok_or(AttemptError::NoRoom)?;
        let mut draft = Self {
            layout,
            codes,
            unused,
            owners,
        };
        // Check before adding filler: if the message spells a word, no choice of filler can help.
        draft.confirmed()?;
        draft.add_filler(&free, random);
        Ok(draft)
    }

    /// The puzzle, once the solver has found every word, and only within the laid ones.
    fn confirmed(&self) -> Result<Puzzle, AttemptError> {
        let puzzle = self.puzzle();
        let solution = puzzle.solve(self.layout.prepared.options.accents());
        if solution.counts().any(|(_, count)| count == 0) {
            return Err(AttemptError::NoRoom);
        }
        for hit in solution.hits().or(Err(AttemptError::NoRoom))? {
            let place = hit.located_in(&puzzle);
            if !self.is_in_one_word(place.first, place.last) {
                return Err(AttemptError::Stray(hit.word as usize));
            }
        }
        Ok(puzzle)
    }

    /// Whether one laid word passes through both `first` and `last`.
    fn is_in_one_word(&self, first: Point, last: Point) -> bool {
        let owners = |point| self.owners.get(&point).map_or(&[][..], Vec::as_slice);
        owners(first).iter().any(|one| owners(last).contains(one))
    }

    /// Whether `cells` hold letters that follow each other in the message, forwards or backwards.
    fn runs_along_message(&self, cells: impl Iterator<Item = Point>) -> bool {
        let is_in_message = |&place: &usize| place < self.layout.prepared.message.len();
        let places: Option<Vec<usize>> = cells
            .map(|point| self.unused_place(point).filter(is_in_message))
            .collect();
        places.is_some_and(|places| places.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1))
    }

    /// Whether a listed or an avoided word can be read through `point`.
    fn is_in_a_word(&self, point: Point) -> bool {
        let grid = (self.layout.size, |point| self.codes[point]);
        let finders = [&self.layout.prepared.listed, &self.layout.prepared.avoided];
        finders
            .iter()
            .any(|words| words.reads_through(point, &[], grid, &mut 0))
    }

    /// Whether `point` is in neither a word nor the message.
    fn is_filler(&self, point: Point) -> bool {
        self.unused_place(point) >= Some(self.layout.prepared.message.len())
    }

    /// How many unused cells come before `point`, if it is one.
    fn unused_place(&self, point: Point) -> Option<usize> {
        let cell = point.y * self.codes.width() + point.x;
        self.unused.binary_search(&cell).ok()
    }

    /// The puzzle as it stands.
    fn puzzle(&self) -> Puzzle {
        let (prepared, codes) = (self.layout.prepared, self.codes.cells().iter().copied());
        Puzzle {
            grid: LetterGrid::new(
                self.codes.width(),
                codes.collect(),
                prepared.alphabet.clone(),
            )
            .expect("a layout has whole rows"),
            words: prepared.words.clone(),
        }
    }

    /// Draws letters for the `free` cells. A cell that then lies in a listed word is drawn again,
    /// until there is no such cell.
    fn add_filler(&mut self, free: &[usize], random: &mut Random) {
        let Filler {
            common,
            distinct,
            borrowed,
        } = &self.layout.prepared.filler;
        let rounds =
            (MAX_SEARCHED / self.codes.cells().len()).clamp(4 * WIDER_EVERY, 50 * WIDER_EVERY);
        let mut pending = free.to_vec();
        for round in 1..=rounds {
            // Common letters hide the words best, but a stubborn cell needs a rare one.
            let pool = if round < WIDER_EVERY {
                common
            } else {
                distinct
            };
            self.draw(&pending, pool, random);
            let puzzle = self.puzzle();
            let solution = puzzle.solve(self.layout.prepared.options.accents());
            if round.is_multiple_of(WIDER_EVERY) && round + 2 * WIDER_EVERY <= rounds {
                pending = free.to_vec();
            }
            pending.retain(|&cell| solution.covers(puzzle.grid.point(cell)));
            if pending.is_empty() {
                return;
            }
        }
        self.draw(&pending, borrowed, random);
    }

    /// Puts a random letter of `pool` in each of `cells`.
    fn draw(&mut self, cells: &[usize], pool: &[Code], random: &mut Random) {
        for &cell in cells {
            self.codes.cells_mut()[cell] = pool[random.below(pool.len())];
        }
    }
}

/// Breaks up each word to avoid, by redrawing one of its cells of filler. Returns whether any cell
/// changed.
fn clean(draft: &mut Draft<'_>, random: &mut Random) -> Result<bool, AttemptError> {
    let mut has_changed = false;
    let (avoided, size) = (&draft.layout.prepared.avoided, draft.layout.size);
    for first in draft.codes.points() {
        if avoided.starts_none(draft.codes[first]) {
            continue;
        }
        for direction in Direction::ALL {
            // A redrawn cell is in no word at all, so the cells already passed stay clean.
            while let Some((word, length)) = offence(draft, first, direction) {
                let cells = ray(first, direction, size).take(length);
                let mut filler: Vec<_> = cells.filter(|&point| draft.is_filler(point)).collect();
                random.shuffle(&mut filler);
                if !filler.into_iter().any(|point| redraw(draft, point, random)) {
                    return Err(AttemptError::Avoided(word));
                }
                has_changed = true;
            }
        }
    }
    Ok(has_changed)
}

/// The index and the length of a word to avoid that starts at `first`. It does not count if it is
/// part of what the user wrote: a listed word (as in "class") or the message.
fn offence(draft: &Draft<'_>, first: Point, direction: Direction) -> Option<(usize, usize)> {
    let cells = || ray(first, direction, draft.layout.size);
    let codes = cells().map(|point| draft.codes[point]);
    let mut words = draft.layout.prepared.avoided.starting(codes);
    words.find(|&(_, length)| {
        let last = cells().nth(length - 1).unwrap_or(first);
        !draft.is_in_one_word(first, last) && !draft.runs_along_message(cells().take(length))
    })
}

/// Gives `point` a letter that completes no word, listed or avoided. Returns whether it could.
fn redraw(draft: &mut Draft<'_>, point: Point, random: &mut Random) -> bool {
    /// How many letters are drawn at random, before every letter is tried in turn.
    const DRAWS: usize = 8;
    let prepared = draft.layout.prepared;
    let (before, filler) = (draft.codes[point], &prepared.filler);
    let drawn = (0..DRAWS).filter_map(|_| random.choose(&filler.common));
    for &code in drawn.chain(&filler.distinct).chain(&filler.borrowed) {
        draft.codes[point] = code;
        if !draft.is_in_a_word(point) {
            return true;
        }
    }
    draft.codes[point] = before;
    false
}

/// Writes the decoys over filler, where they complete no word. Returns whether it wrote any.
fn add_decoys(draft: &mut Draft<'_>, random: &mut Random) -> Result<bool, AttemptError> {
    /// The places that are tried for one decoy: about all those of a grid that fills a page.
    const TRIES: usize = 2500;
    let (prepared, size) = (draft.layout.prepared, draft.layout.size);
    let (mut taken, mut laid, mut has_missed) = (BTreeSet::new(), 0, false);
    for decoy in &prepared.decoys {
        // If "car" is listed too, the decoy of "carpet" would spell it again, so it is left out.
        let spells = |codes: Vec<Code>| {
            let mut tails =
                (0..codes.len()).flat_map(|at| [(at, &prepared.listed), (at, &prepared.avoided)]);
            tails.any(|(at, words)| words.starting(codes[at..].iter().copied()).next().is_some())
        };
        if spells(decoy.clone()) || spells(decoy.iter().rev().copied().collect()) {
            continue;
        }
        let is_laid = (0..TRIES).any(|_| {
            let first = Point::new(random.below(size.0), random.below(size.1));
            let directions = prepared.options.allowed_directions();
            let direction = directions[random.below(directions.len())];
            let cells: Vec<_> = ray(first, direction, size)
                .zip(decoy)
                .map(|(at, &new)| (at, draft.codes[at], new))
                .collect();
            let fresh: Vec<_> = cells.iter().filter(|(_, old, new)| old != new).collect();
            let is_free = |point| draft.is_filler(point) && !taken.contains(&point);
            if cells.len() < decoy.len()
                || fresh.is_empty()
                || !fresh.iter().all(|it| is_free(it.0))
            {
                return false;
            }
            for &&(point, _, new) in &fresh {
                draft.codes[point] = new;
            }
            let is_clean = !fresh.iter().any(|it| draft.is_in_a_word(it.0));
            for &(point, old, _) in &cells {
                if is_clean {
                    taken.insert(point);
                } else {
                    draft.codes[point] = old;
                }
            }
            is_clean
        });
        (laid, has_missed) = (laid + usize::from(is_laid), has_missed || !is_laid);
    }
    // Level 5 promises a decoy for at least 60% of the long words.
    if has_missed && 5 * laid < 3 * prepared.decoys.len() {
        return Err(AttemptError::NoDecoys);
    }
    Ok(laid > 0)
}
