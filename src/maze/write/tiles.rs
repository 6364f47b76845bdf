//! The tile grid: walls take up room, as they do in most games.
//!
//! ```text
//!   1 1 1 1 1      Cell x,y is tile 2x+1,2y+1. Between two cells lies the
//!   1 0 0 0 1      tile of their wall, and between four a post.
//!   1 1 1 1 1
//! ```

use std::io::{self, Write};

use crate::grid::Point;
use crate::maze::side::Side;
use crate::maze::walls::Walls;

/// The rows of tiles, from the top, with `true` for each that cannot be walked on.
pub(crate) fn rows(walls: &Walls) -> impl ExactSizeIterator<Item = Vec<bool>> {
    let (width, height) = walls.size();
    let rows = 2 * height + 1;
    (0..rows).map(move |y| (0..=2 * width).map(|x| is_wall(walls, x, y)).collect())
}

/// Writes the rows as CSV without a header: 1 for a wall, and 0 for floor.
pub(crate) fn csv(walls: &Walls, out: &mut dyn Write) -> io::Result<()> {
    rows(walls).try_for_each(|row| {
        let mut line = row
            .into_iter()
            .flat_map(|is_wall| [b'0' + u8::from(is_wall), b','])
            .collect::<Vec<_>>();
        line.pop();
        line.push(b'\n');
        out.write_all(&line)
    })
}

/// Whether the tile in column `x` and row `y` is a post, a wall or a closed cell.
fn is_wall(walls: &Walls, x: usize, y: usize) -> bool {
    let cell = walls.cell(Point::new(x / 2, y / 2));
    // Past the far border, only the neighbour knows of an opening.
    let is_closed = |side: Side| {
        !walls.is_open(cell, side) && !walls.is_open(walls.neighbour(cell, side), side.opposite())
    };
    match (x % 2, y % 2) {
        (0, 0) => true,
        (0, _) => is_closed(Side::West),
        (_, 0) => is_closed(Side::North),
        _ => walls.is_solid(cell),
    }
}
