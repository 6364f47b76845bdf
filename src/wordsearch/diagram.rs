//! The grid of letters.

use std::io::{self, Write};

use super::alphabet::{Alphabet, Code};
use crate::grid::{Grid, Point};

/// The cells that are turned into text at a time, however long a row is.
const STRETCH: usize = 1 << 14;

/// A rectangle of letters, as they were typed.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    pub(super) grid: Grid<Code>,
    pub(super) alphabet: Alphabet,
}

impl Diagram {
    /// The letter at `point`, which is inside the grid.
    pub(super) fn letter(&self, point: Point) -> &str {
        self.alphabet.letter(self.grid[point])
    }

    /// The point of the cell at `index`, counted row after row.
    pub(super) fn point(&self, index: usize) -> Point {
        Point::new(index % self.grid.width(), index / self.grid.width())
    }

    /// Writes the rows with single spaces, and a dot for each cell that `shown` leaves out.
    pub(super) fn write(&self, shown: Option<&[bool]>, out: &mut dyn Write) -> io::Result<()> {
        let (everything, mut text) = ([true; STRETCH], Vec::new());
        let mut start = 0;
        for cells in self.grid.rows().flat_map(|row| row.chunks(STRETCH)) {
            let shown = shown.map_or(&everything[..], |shown| &shown[start..]);
            self.spell(cells, shown, &mut text);
            start += cells.len();
            if let Some(last) = text.last_mut()
                && start.is_multiple_of(self.grid.width())
            {
                *last = b'\n';
            }
            out.write_all(&text)?;
        }
        Ok(())
    }

    /// Replaces `text` with each cell's letter or dot, followed by a space.
    fn spell(&self, cells: &[Code], shown: &[bool], text: &mut Vec<u8>) {
        let codes = cells
            .iter()
            .zip(shown)
            .map(|(&code, &shown)| if shown { code } else { b'.'.into() });
        if self.alphabet.is_ascii() {
            text.resize(2 * cells.len(), 0);
            for (pair, code) in text.as_chunks_mut().0.iter_mut().zip(codes) {
                *pair = (code | Code::from(b' ') << 8).to_le_bytes();
            }
            return;
        }
        text.clear();
        for code in codes {
            // A copy of known length is a move, where one of unknown length is a call.
            match *self.alphabet.letter(code).as_bytes() {
                [one] => text.extend_from_slice(&[one, b' ']),
                [one, two] => text.extend_from_slice(&[one, two, b' ']),
                [one, two, three] => text.extend_from_slice(&[one, two, three, b' ']),
                ref more => text.extend(more.iter().chain(b" ")),
            }
        }
    }
}
