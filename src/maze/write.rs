//! Writes a maze: as its hex file, and for a game as JSON or as a grid of tiles.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::floor_plan::FloorPlan;
use super::side::Side;
use super::walls::{Cells, Walls};
use crate::grid::Point;
use crate::random::Seed;

/// Writes the maze file: a hex digit a cell, a blank line, the entry, the exit and the path.
pub(crate) fn hex(plan: &FloorPlan, out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = Vec::new();
    for row in plan.walls.rows() {
        let digits = row.map(|digit| digit + if digit < 10 { b'0' } else { b'a' - 10 });
        write_line(digits, &mut buffer, out)?;
    }
    write!(buffer, "\n{}\n{}\n", plan.entry, plan.exit)?;
    let letters = plan.path.iter().map(|side| side.letter());
    write_line(letters, &mut buffer, out)?;
    out.write_all(&buffer)
}

/// Adds a line of any length to `buffer`, which goes to `out` whenever it is large.
fn write_line(
    mut bytes: impl ExactSizeIterator<Item = u8>,
    buffer: &mut Vec<u8>,
    out: &mut dyn Write,
) -> io::Result<()> {
    const PIECE: usize = 1 << 16;
    while bytes.len() > 0 {
        buffer.extend(bytes.by_ref().take(PIECE));
        if buffer.len() >= PIECE {
            out.write_all(buffer)?;
            buffer.clear();
        }
    }
    buffer.push(b'\n');
    Ok(())
}

/// The fields of one maze.
#[derive(Serialize)]
pub(crate) struct MazeJson<'a> {
    /// The columns.
    width: usize,
    /// The rows.
    height: usize,
    /// As `[x, y]`.
    entry: [usize; 2],
    /// As `[x, y]`.
    exit: [usize; 2],
    /// A compass letter for each step.
    path: String,
    /// Text even where it is a number, since JavaScript would round a long one.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// The rows, each a list of its cells' hex digits as numbers.
    #[serde(serialize_with = "rows")]
    walls: &'a Walls,
}

impl<'a> MazeJson<'a> {
    /// The fields of `plan`, which `seed` made if it was generated.
    pub(crate) fn of(plan: &'a FloorPlan, seed: Option<&Seed>) -> Self {
        let (width, height) = plan.walls.size();
        Self {
            width,
            height,
            entry: [plan.entry.x, plan.entry.y],
            exit: [plan.exit.x, plan.exit.y],
            path: (plan.path.iter().map(|side| char::from(side.letter()))).collect(),
            seed: seed.map(ToString::to_string),
            walls: &plan.walls,
        }
    }

    /// Writes them on one line.
    #[cfg(feature = "cli")]
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}

/// Serializes the digits one row at a time.
fn rows<S: Serializer>(walls: &Walls, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(walls.rows().map(Vec::from_iter))
}

/// The rows of tiles, from the top, with `true` for each that cannot be walked on.
///
/// ```text
///   1 1 1 1 1      Cell x,y is tile 2x+1,2y+1. Between two cells lies the
///   1 0 0 0 1      tile of their wall, and between four a post.
///   1 1 1 1 1
/// ```
pub(crate) fn tiles(walls: &Walls) -> impl ExactSizeIterator<Item = Vec<bool>> {
    let (width, height) = walls.size();
    let rows = 2 * height + 1;
    (0..rows).map(move |y| (0..=2 * width).map(|x| is_wall(walls, x, y)).collect())
}

/// Writes the tiles as CSV without a header: 1 for a wall, and 0 for floor.
#[cfg(feature = "cli")]
pub(crate) fn csv(walls: &Walls, out: &mut dyn Write) -> io::Result<()> {
    tiles(walls).try_for_each(|row| {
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
    // The tiles of the right and bottom border belong to no cell, so the neighbour is asked too.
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
