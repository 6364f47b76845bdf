//! Points, directions and rectangular grids, shared by the three puzzles.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A cell's place in a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column, growing to the right.
    pub x: usize,
    /// The row, growing downwards.
    pub y: usize,
}

impl Point {
    /// The point in column `x` and row `y`.
    #[must_use]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The point `steps` cells away, unless that lies outside a grid of this size.
    pub(crate) fn moved(
        self,
        direction: Direction,
        steps: usize,
        (width, height): (usize, usize),
    ) -> Option<Self> {
        let (right, down) = direction.offset();
        let steps = isize::try_from(steps).ok()?;
        let x = self.x.checked_add_signed(right * steps)?;
        let y = self.y.checked_add_signed(down * steps)?;
        (x < width && y < height).then_some(Self { x, y })
    }
}

impl From<(usize, usize)> for Point {
    fn from((x, y): (usize, usize)) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

/// One of the eight ways from a cell to a neighbour. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Up.
    North,
    /// Up and to the right.
    NorthEast,
    /// To the right.
    East,
    /// Down and to the right.
    SouthEast,
    /// Down.
    South,
    /// Down and to the left.
    SouthWest,
    /// To the left.
    West,
    /// Up and to the left.
    NorthWest,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// How far one step goes to the right and downwards.
    #[must_use]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::North => (0, -1),
            Self::NorthEast => (1, -1),
            Self::East => (1, 0),
            Self::SouthEast => (1, 1),
            Self::South => (0, 1),
            Self::SouthWest => (-1, 1),
            Self::West => (-1, 0),
            Self::NorthWest => (-1, -1),
        }
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}

impl fmt::Display for Direction {
    /// Writes the compass letters, such as `N` or `SW`.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["N", "NE", "E", "SE", "S", "SW", "W", "NW"][*self as usize])
    }
}

/// A rectangle of at least one cell, stored row after row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Cuts `cells` into rows of `width`, if they make one or more whole rows.
    pub(crate) fn from_cells(width: usize, cells: Vec<T>) -> Option<Self> {
        (!cells.is_empty() && cells.len().is_multiple_of(width)).then_some(Self { width, cells })
    }

    /// A grid full of `value`, unless a side is 0 or the memory cannot be had.
    pub(crate) fn filled(width: usize, height: usize, value: T) -> Option<Self>
    where
        T: Clone,
    {
        let count = width.checked_mul(height)?;
        let mut cells = Vec::new();
        cells.try_reserve_exact(count).ok()?;
        cells.resize(count, value);
        Self::from_cells(width, cells)
    }

    /// The number of columns.
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub(crate) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The rows, from the top.
    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.width)
    }

    /// The cell at `point`, if that is inside the grid.
    pub(crate) fn get(&self, point: Point) -> Option<&T> {
        (point.x < self.width && point.y < self.height()).then(|| &self[point])
    }

    /// The width and the height.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.width, self.height())
    }

    /// Every cell, row after row.
    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, row after row, to change.
    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Every point, row after row.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
    }

    /// Where `point` stands among the cells. A column past the edge must not wrap to the next row.
    fn offset_of(&self, point: Point) -> usize {
        assert!(point.x < self.width, "{point} is outside the grid");
        point.y * self.width + point.x
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset_of(point);
        &mut self.cells[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_and_its_opposite_cancel() {
        let centre = Point::new(2, 2);
        for direction in Direction::ALL {
            let away = centre.moved(direction, 2, (5, 5)).unwrap();
            assert_eq!(away.moved(direction.opposite(), 2, (5, 5)), Some(centre));
            assert_eq!(centre.moved(direction, 3, (5, 5)), None);
        }
    }

    #[test]
    fn only_whole_rows_make_a_grid() {
        assert_eq!(Grid::from_cells(2, vec![1, 2, 3]), None);
        assert_eq!(Grid::from_cells(0, vec![1]), None);
        assert_eq!(Grid::filled(usize::MAX, 2, 0_u8), None);
        let grid = Grid::from_cells(2, vec![1, 2, 3, 4]).unwrap();
        assert_eq!(grid.get(Point::new(0, 1)), Some(&3));
        assert_eq!(grid.get(Point::new(2, 0)), None);
    }
}
