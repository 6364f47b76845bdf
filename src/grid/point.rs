//! Points and directions.

use std::fmt;

use serde::de::{Deserializer, Error};

use crate::text;

/// A cell's place in a grid, counted from 0 at the top left.
///
/// ```
/// assert_eq!(tool::Point::from((3, 0)), tool::Point::new(3, 0));
/// ```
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
    #[inline]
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

/// Reads a width and a height such as `12x10`, or `12` for a square. Neither may be 0.
#[must_use]
pub(crate) fn parse_size(text: &str) -> Option<(usize, usize)> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    side(width).zip(side(height))
}

/// Deserializes a size as [`parse_size`] reads it.
pub(crate) fn parsed_size<'de, D: Deserializer<'de>>(
    source: D,
) -> Result<Option<(usize, usize)>, D::Error> {
    let size = parse_size(&text::parsed::<_, String>(source)?).map(Some);
    size.ok_or_else(|| Error::custom("give columns and rows, such as \"12x10\", or one number"))
}

/// One of the eight directions from a cell to a neighbour. North is up.
///
/// ```
/// assert_eq!(tool::Direction::North.opposite().offset(), (0, 1));
/// ```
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

    /// The direction that leads back.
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
}
