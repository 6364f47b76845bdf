//! The ground that a maze is carved in: a rectangle round the 42, a plain one, or a shape.

use crate::grid::{Mask, Point};
use crate::maze::walls::{Cells, OutOfMemory, Walls};

/// The smallest width and height that leave a corridor all round the 42.
pub(crate) const MIN_WITH_PATTERN: (usize, usize) = (9, 7);

/// The 42 on even widths and on odd ones. Both middle columns of an even width stay free.
const PATTERNS: [[&str; 5]; 2] = [
    ["#....###", "#......#", "###..###", "..#..#..", "..#..###"],
    ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"],
];

/// Which cells of its rectangle a maze may use. They are all joined side to side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Every cell but the 42. The mask is the 42, and the point is its top left corner.
    Pattern(Mask, Point),
    /// Every cell, because the 42 was wanted but does not fit.
    TooSmall,
    /// Every cell.
    Plain,
    /// The cells of the mask.
    Shape(Mask),
}

impl Ground {
    /// A rectangle of this size, with the 42 in its middle if that fits.
    pub(super) fn with_pattern((width, height): (usize, usize)) -> Self {
        if width < MIN_WITH_PATTERN.0 || height < MIN_WITH_PATTERN.1 {
            return Self::TooSmall;
        }
        let rows = PATTERNS[width % 2];
        let size = (rows[0].len(), rows.len());
        let mask = Mask::from_fn(size, |Point { x, y }| rows[y].as_bytes()[x] == b'#');
        Self::Pattern(
            mask,
            Point::new((width - size.0) / 2, (height - size.1) / 2),
        )
    }

    /// Whether the maze may use `point`, which is inside its rectangle.
    pub(super) fn is_free(&self, point: Point) -> bool {
        match self {
            Self::Pattern(mask, corner) => {
                let within = point
                    .x
                    .checked_sub(corner.x)
                    .zip(point.y.checked_sub(corner.y));
                !within.is_some_and(|point| mask.contains(point.into()))
            }
            Self::TooSmall | Self::Plain => true,
            Self::Shape(mask) => mask.contains(point),
        }
    }

    /// The grid before any carving: all walls, and solid where it is not free.
    pub(super) fn walls(&self, size: (usize, usize)) -> Result<Walls, OutOfMemory> {
        let mut walls = Walls::closed(size)?;
        let (mask, corner) = match self {
            Self::Pattern(mask, corner) => (mask, *corner),
            Self::Shape(mask) => (mask, Point::new(0, 0)),
            Self::TooSmall | Self::Plain => return Ok(walls),
        };
        for y in corner.y..corner.y + mask.size().1 {
            let row = (corner.x..corner.x + mask.size().0).map(|x| Point::new(x, y));
            for point in row.filter(|&point| !self.is_free(point)) {
                walls.make_solid(walls.cell(point));
            }
        }
        Ok(walls)
    }

    /// The most independent loops that a maze of `size` can have here. The 42 is ignored, since a maze
    /// that holds it has room for many.
    pub(super) fn room_for_loops(&self, (width, height): (usize, usize)) -> usize {
        let Self::Shape(mask) = self else {
            return (width - 1) * (height - 1);
        };
        let onward = mask
            .points()
            .flat_map(|Point { x, y }| [(x + 1, y), (x, y + 1)]);
        onward.filter(|&next| mask.contains(next.into())).count() + 1 - mask.count()
    }
}
