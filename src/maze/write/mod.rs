//! Writes a maze: here as its hex file, and in `json`, `tiles` and `tiled` as data for a game.

pub(crate) mod json;
pub(crate) mod tiled;
pub(crate) mod tiles;

use std::io::{self, Write};

use super::floor_plan::FloorPlan;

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
