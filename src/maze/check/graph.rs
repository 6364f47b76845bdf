//! A file's digits, seen as cells and the passages between them.

use crate::grid::{Direction, Grid, Point};

/// The four sides of a cell, in the order of their bits.
pub(super) const SIDES: [Direction; 4] = [
    Direction::North,
    Direction::East,
    Direction::South,
    Direction::West,
];

/// The bit, above a cell's digit, that says that a flood has been there.
const FLOODED: u8 = 0x10;

/// How a digit is read.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    /// The bit of each of [`SIDES`].
    pub(super) bits: [u8; 4],
    /// The bits that are set for an open side, not for a wall.
    pub(super) inverted: u8,
}

impl Encoding {
    /// The encoding that the format asks for.
    pub(super) const RIGHT: Self = Self {
        bits: [1, 2, 4, 8],
        inverted: 0,
    };
}

/// The digits of a maze, none of which is trusted.
pub(super) struct Graph {
    /// Each cell's digit, with [`FLOODED`].
    digits: Grid<u8>,
    /// The width and the height.
    size: (usize, usize),
    /// How the digits are read.
    pub(super) encoding: Encoding,
}

impl Graph {
    /// The graph of `digits`, with nothing flooded.
    pub(super) fn new(digits: Grid<u8>) -> Self {
        let size = digits.size();
        Self {
            digits,
            size,
            encoding: Encoding::RIGHT,
        }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Every cell, in reading order.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.digits.points()
    }

    /// The cells along the border, in reading order.
    pub(super) fn rim(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = self.size;
        (0..height).flat_map(move |y| {
            let stride = if y == 0 || y == height - 1 {
                1
            } else {
                width - 1
            };
            (0..width)
                .step_by(stride.max(1))
                .map(move |x| Point::new(x, y))
        })
    }

    /// Whether `point` is inside the grid.
    pub(super) fn contains(&self, point: Point) -> bool {
        point.x < self.size.0 && point.y < self.size.1
    }

    /// The next cell, walls or not, unless the border comes first.
    #[inline]
    pub(super) fn beside(&self, point: Point, side: Direction) -> Option<Point> {
        point.moved(side, 1, self.size)
    }

    /// Whether the cell itself says that it has a wall on `side`.
    #[inline]
    pub(super) fn has_wall(&self, point: Point, side: Direction) -> bool {
        (self.digits[point] ^ self.encoding.inverted) & self.encoding.bits[side as usize / 2] != 0
    }

    /// Whether the cell has all four walls, and so counts as part of the 42.
    #[inline]
    pub(super) fn is_closed(&self, point: Point) -> bool {
        (self.digits[point] ^ self.encoding.inverted) & 0xf == 0xf
    }

    /// The next cell, if neither of the two has a wall between them.
    #[inline]
    pub(super) fn passage(&self, point: Point, side: Direction) -> Option<Point> {
        let next = self.beside(point, side)?;
        let is_walled = self.has_wall(point, side) | self.has_wall(next, side.opposite());
        (!is_walled).then_some(next)
    }

    /// Whether a flood has reached the cell.
    #[inline]
    pub(super) fn is_flooded(&self, point: Point) -> bool {
        self.digits[point] & FLOODED != 0
    }

    /// Forgets every flood.
    pub(super) fn drain(&mut self) {
        for digit in self.digits.cells_mut() {
            *digit &= !FLOODED;
        }
    }

    /// Floods the cell, and tells whether it was dry.
    #[inline]
    pub(super) fn flood(&mut self, point: Point) -> bool {
        let was_dry = !self.is_flooded(point);
        self.digits[point] |= FLOODED;
        was_dry
    }
}
