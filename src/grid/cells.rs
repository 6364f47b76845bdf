//! Rectangular grids.

use std::ops::{Index, IndexMut};

use super::point::Point;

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
    #[inline]
    fn offset_of(&self, point: Point) -> usize {
        assert!(point.x < self.width, "{point} is outside the grid");
        point.y * self.width + point.x
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset_of(point);
        &mut self.cells[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
