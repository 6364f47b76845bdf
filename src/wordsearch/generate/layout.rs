//! A grid on which words are laid and taken back.

use super::finder::{EMPTY, Size, axis_bit, ray};
use super::prepared::{PreparedWords, WordToPlace};
use crate::grid::{Direction, Grid, Mask, Point};
use crate::wordsearch::alphabet::Code;
use crate::wordsearch::spelling::OUTSIDE;

/// Where a word starts, and in which direction it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placement {
    pub(super) first: Point,
    pub(super) direction: Direction,
}

/// How a word would lie among the others.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    /// The letters that it shares with words across it.
    pub(super) crossings: usize,
    /// The letters that it shares with words along it.
    pub(super) overlaps: usize,
    /// How many of the cells beside it hold a letter, or lie outside the grid.
    pub(super) sides: usize,
    /// The same count for the two cells just before and after it.
    pub(super) ends: usize,
    /// How many of those two cells hold a letter.
    pub(super) touches: usize,
    /// The column and the row of its middle letter.
    pub(super) middle: (usize, usize),
}

/// One cell of a layout.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub(super) letter: Code,
    /// A bit for each axis along which a word passes.
    axes: u8,
    /// Whether its letter is a Turkish capital I.
    is_dotless: bool,
}

/// A word on the layout.
pub(super) struct Laid {
    pub(super) direction: Direction,
    /// Its cells, each with what it held before.
    pub(super) cells: Vec<(Point, Slot)>,
}

/// A grid with the words that have been laid so far. A listed word can be read on it only within one
/// of the laid words, never across several.
pub(super) struct Layout<'a> {
    pub(super) prepared: &'a PreparedWords<'a>,
    pub(super) grid: Grid<Slot>,
    pub(super) size: Size,
    pub(super) laid: Vec<Laid>,
    /// How often a cell was looked at: the measure of effort.
    pub(super) looks: u64,
    /// Whether the words to avoid are kept out too.
    pub(super) avoids: bool,
}

impl<'a> Layout<'a> {
    /// An empty layout of the cells of `mask`, if its memory can be had.
    pub(super) fn new(prepared: &'a PreparedWords<'a>, mask: &Mask) -> Option<Self> {
        let size = mask.size();
        let outside = Slot {
            letter: prepared.alphabet.find(OUTSIDE)?,
            ..Slot::default()
        };
        let mut grid = Grid::filled(size.0, size.1, outside)?;
        mask.points().for_each(|point| grid[point].letter = EMPTY);
        Some(Self {
            prepared,
            // This charges in advance for clearing the grid now, and for solving it at the end.
            looks: 10 * grid.cells().len() as u64,
            grid,
            size,
            laid: Vec::new(),
            avoids: false,
        })
    }

    /// How `letters` would lie at `placement`, if they agree with the letters there and take at
    /// least one empty cell.
    pub(super) fn fit(&mut self, letters: &[Code], placement: Placement) -> Option<Fit> {
        self.looks += 1;
        let last = placement
            .first
            .moved(placement.direction, letters.len() - 1, self.size)?;
        let mut fit = Fit::default();
        for (point, &letter) in ray(placement.first, placement.direction, self.size).zip(letters) {
            self.looks += 1;
            match self.grid[point] {
                Slot { letter: EMPTY, .. } => {}
                cell if cell.letter != letter => return None,
                cell if cell.axes & axis_bit(placement.direction) == 0 => fit.crossings += 1,
                _ => fit.overlaps += 1,
            }
        }
        // Such a word would lie inside a longer one, and have no place of its own.
        if fit.crossings + fit.overlaps == letters.len() {
            return None;
        }
        let is_blocked = |point: Point, direction| {
            let next = point.moved(direction, 1, self.size);
            usize::from(next.is_none_or(|next| self.grid[next].letter != EMPTY))
        };
        // Only the cells beside its ends and its middle are sampled, which keeps long words cheap.
        let middle = placement
            .first
            .moved(placement.direction, letters.len() / 2, self.size)?;
        let aside = Direction::ALL[(placement.direction as usize + 2) % 8];
        for point in [placement.first, middle, last] {
            fit.sides += is_blocked(point, aside) + is_blocked(point, aside.opposite());
        }
        for (end, outwards) in [
            (placement.first, placement.direction.opposite()),
            (last, placement.direction),
        ] {
            let is_blocked = is_blocked(end, outwards);
            fit.ends += is_blocked;
            fit.touches += is_blocked * usize::from(end.moved(outwards, 1, self.size).is_some());
        }
        self.looks += 8;
        fit.middle = (middle.x, middle.y);
        Some(fit)
    }

    /// Lays `word`, which fits at `placement`, unless a word could then be read elsewhere.
    pub(super) fn lay(&mut self, word: &WordToPlace, placement: Placement) -> bool {
        let (mut cells, mut clashes) = (Vec::with_capacity(word.letters.len()), false);
        let points = ray(placement.first, placement.direction, self.size);
        for (place, (point, &letter)) in points.zip(&word.letters).enumerate() {
            let (cell, is_dotless) = (&mut self.grid[point], word.dotless.contains(&place));
            clashes |= cell.letter != EMPTY && cell.is_dotless != is_dotless;
            cells.push((point, *cell));
            (cell.letter, cell.is_dotless) = (letter, is_dotless);
            cell.axes |= axis_bit(placement.direction);
        }
        let own: Vec<Point> = cells.iter().map(|&(point, _)| point).collect();
        let mut fresh = cells.iter().filter(|(_, before)| before.letter == EMPTY);
        let is_clean = !clashes && fresh.all(|&(point, _)| !self.has_stray_through(point, &own));
        self.laid.push(Laid {
            direction: placement.direction,
            cells,
        });
        if !is_clean {
            self.take_back();
        }
        is_clean
    }

    /// Removes the word that was laid last.
    pub(super) fn take_back(&mut self) {
        for (point, before) in self.laid.pop().into_iter().flat_map(|laid| laid.cells) {
            self.grid[point] = before;
        }
    }

    /// Whether a word can be read through `point` that does not lie within the cells of `own`.
    fn has_stray_through(&mut self, point: Point, own: &[Point]) -> bool {
        let (listed, avoided) = (&self.prepared.listed, &self.prepared.avoided);
        let grid = (self.size, |point| self.grid[point].letter);
        listed.reads_through(point, own, grid, &mut self.looks)
            || self.avoids && avoided.reads_through(point, own, grid, &mut self.looks)
    }
}
