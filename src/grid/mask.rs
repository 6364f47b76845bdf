//! Which cells of a rectangle belong to a shape.

use std::fmt;

use super::point::{Direction, Point};

/// The four directions from a cell to one that shares a side with it.
const SIDES: [Direction; 4] = [
    Direction::North,
    Direction::East,
    Direction::South,
    Direction::West,
];

/// A set of cells in a rectangle. It shows as rows of `#` for a cell in the set and `.` for others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    size: (usize, usize),
    /// Row after row.
    cells: Vec<bool>,
}

impl Mask {
    /// The cells of a rectangle of this width and height for which `is_in` is true.
    pub fn from_fn(size: (usize, usize), is_in: impl FnMut(Point) -> bool) -> Self {
        let cells = rectangle(size).map(is_in).collect();
        Self { size, cells }
    }

    /// The rectangle's width and height.
    #[must_use]
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Whether `point` is in the set. None outside the rectangle is.
    #[must_use]
    pub fn contains(&self, point: Point) -> bool {
        point.x < self.size.0 && point.y < self.size.1 && self.cells[self.offset_of(point)]
    }

    /// The number of cells in the set.
    #[must_use]
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&is_in| is_in).count()
    }

    /// The cells in the set, row after row.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        rectangle(self.size).filter(|&point| self.contains(point))
    }

    /// The other cells of the rectangle.
    pub(super) fn inverted(&self) -> Self {
        let cells = self.cells.iter().map(|is_in| !is_in).collect();
        Self { cells, ..*self }
    }

    /// The cells with all that they enclose.
    pub(super) fn filled(&self) -> Self {
        let mut filled = self.holes();
        for (cell, is_in) in filled.cells.iter_mut().zip(&self.cells) {
            *cell |= is_in;
        }
        filled
    }

    /// The same as [`Self::filled`], if the cells are only an outline: less than half of that.
    pub(super) fn filled_outline(&self) -> Option<Self> {
        Some(self.filled()).filter(|filled| filled.count() > 2 * self.count())
    }

    /// The cells that are within `reach` of one in the set, but for those on the rectangle's edge.
    ///
    /// This is a chamfer distance transform. A straight step counts 3 and a diagonal one 4, which is
    /// near enough to a circle. One sweep carries distances down, and another carries them up.
    pub(super) fn grown(&self, reach: usize) -> Self {
        let ((width, height), far) = (self.size, 3 * reach + 1);
        let mut distances: Vec<_> = (self.cells.iter())
            .map(|&is_in| if is_in { 0 } else { far })
            .collect();
        for _ in 0..2 {
            for y in 1..height {
                for at in y * width + 1..(y + 1) * width - 1 {
                    let straight = distances[at - 1].min(distances[at - width]);
                    let diagonal = distances[at - width - 1].min(distances[at - width + 1]);
                    distances[at] = distances[at].min(straight + 3).min(diagonal + 4);
                }
            }
            distances.reverse();
        }
        let cells = distances.iter().map(|&distance| distance < far).collect();
        Self { cells, ..*self }
    }

    /// The points that the cells enclose.
    pub(crate) fn holes(&self) -> Self {
        let (width, height) = self.size;
        let mut holes = self.inverted();
        for point in rectangle(self.size) {
            if point.x == 0 || point.y == 0 || point.x + 1 == width || point.y + 1 == height {
                holes.remove_piece(point);
            }
        }
        holes
    }

    /// Each side of a cell that faces the outside, row after row. The rim of a hole is left out.
    #[must_use]
    pub fn outline(&self) -> Vec<(Point, Direction)> {
        let holes = self.holes();
        let faces_outside = |&(point, side): &(Point, Direction)| {
            let next = point.moved(side, 1, self.size);
            next.is_none_or(|next| !self.contains(next) && !holes.contains(next))
        };
        let sides = self
            .points()
            .flat_map(|point| SIDES.map(|side| (point, side)));
        sides.filter(faces_outside).collect()
    }

    /// The first cell and the number of cells of each piece. Cells join side to side.
    pub(super) fn pieces(&self) -> Vec<(Point, usize)> {
        let mut rest = self.clone();
        let pieces = self.points().map(|point| (point, rest.remove_piece(point)));
        pieces.filter(|&(_, cells)| cells > 0).collect()
    }

    /// Its largest piece, if no other has more than `percent` as many cells. Otherwise the error
    /// lists the first cell of each piece that is so large, and is empty if there are no cells.
    pub(super) fn one_piece(mut self, percent: usize) -> Result<Self, Vec<Point>> {
        let pieces = self.pieces();
        let Some(&(largest, most)) = pieces.iter().max_by_key(|(_, cells)| cells) else {
            return Err(Vec::new());
        };
        let mut kept = Vec::new();
        for (start, cells) in pieces {
            if start == largest || cells as u64 * 100 > most as u64 * percent as u64 {
                kept.push(start);
            } else {
                self.remove_piece(start);
            }
        }
        if kept.len() == 1 { Ok(self) } else { Err(kept) }
    }

    /// Its largest piece alone.
    pub(super) fn largest_piece(self) -> Self {
        let size = self.size;
        (self.one_piece(100)).unwrap_or_else(|_| Self::from_fn(size, |_| false))
    }

    /// Removes the piece that holds `start`, by flood fill, and counts its cells.
    pub(crate) fn remove_piece(&mut self, start: Point) -> usize {
        if !self.contains(start) {
            return 0;
        }
        let (mut waiting, mut removed) = (std::collections::VecDeque::from([start]), 0);
        self.remove(start);
        while let Some(point) = waiting.pop_front() {
            removed += 1;
            for side in SIDES {
                let next = point.moved(side, 1, self.size);
                if let Some(next) = next.filter(|&next| self.contains(next)) {
                    self.remove(next);
                    waiting.push_back(next);
                }
            }
        }
        removed
    }

    /// The top left cell and the size of the smallest rectangle that holds the set.
    pub(super) fn bounds(&self) -> (Point, (usize, usize)) {
        let (mut first, mut end) = (Point::from(self.size), Point::new(0, 0));
        for Point { x, y } in self.points() {
            first = Point::new(first.x.min(x), first.y.min(y));
            end = Point::new(end.x.max(x + 1), end.y.max(y + 1));
        }
        let size = (end.x.saturating_sub(first.x), end.y.saturating_sub(first.y));
        (first, size)
    }

    /// The same cells, without the empty rows and columns round them.
    pub(super) fn trimmed(&self) -> Self {
        let (first, size) = self.bounds();
        Self::from_fn(size, |Point { x, y }| {
            self.contains(Point::new(first.x + x, first.y + y))
        })
    }

    /// The same cells, in the middle of a rectangle of `size`, which is no smaller than this one.
    pub(crate) fn centred_in(&self, size: (usize, usize)) -> Self {
        let (left, top) = ((size.0 - self.size.0) / 2, (size.1 - self.size.1) / 2);
        Self::from_fn(size, |Point { x, y }| {
            x >= left && y >= top && self.contains(Point::new(x - left, y - top))
        })
    }

    /// Takes `point` out of the set.
    pub(crate) fn remove(&mut self, point: Point) {
        let offset = self.offset_of(point);
        self.cells[offset] = false;
    }

    /// Where `point` stands among the cells.
    fn offset_of(&self, point: Point) -> usize {
        point.y * self.size.0 + point.x
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.chunks(self.size.0.max(1)).try_for_each(|row| {
            let row = row.iter().map(|&is_in| if is_in { '#' } else { '.' });
            writeln!(out, "{}", row.collect::<String>())
        })
    }
}

/// Every point of a rectangle, row after row.
fn rectangle((width, height): (usize, usize)) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
}
