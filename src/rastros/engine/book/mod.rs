//! The opening book: positions of the standard board that the solver proved in advance.
//!
//! The file is a sorted list of 11-byte entries, searched where it lies:
//!
//! ```text
//! bytes 0-7  the free cells, big-endian
//! byte  8    the piece's cell
//! byte  9    a winning move, or 255 if the mover loses
//! byte  10   the base-2 logarithm of the proof's size
//! ```
//!
//! Of a position and its mirror image, it holds the one whose first nine bytes sort first.

use super::bits::mirror;
use super::numbers::Numbers;
use crate::rastros::{Board, Cell, Position};

/// The bytes that identify a position.
type Key = [u8; 9];
/// The bytes of one entry.
type Record = [u8; 11];
/// Stands for the winning move of a position that has none.
const LOST: u8 = u8::MAX;

/// What the book knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// A move that wins, or `None` if the mover loses.
    pub(super) winning_move: Option<Cell>,
    /// The base-2 logarithm of the proof's size.
    size_bits: u8,
}

impl Entry {
    /// The entry as the search's numbers for the mover.
    pub(super) fn numbers(self) -> Numbers {
        Numbers::solved(
            self.winning_move.is_some(),
            2_f32.powi(self.size_bits.into()),
        )
    }
}

/// A book in its stored form.
#[derive(Clone, Copy)]
pub(crate) struct Book<'a>(&'a [Record]);

impl Book<'static> {
    /// The book inside the binary.
    pub(crate) const BUILT_IN: Self = Self(include_bytes!("book.bin").as_chunks().0);
    /// A book without entries.
    pub(super) const EMPTY: Self = Self(&[]);
}

impl Book<'_> {
    /// The entry for `position`, if there is one.
    pub(super) fn get(self, position: &Position) -> Option<Entry> {
        if position.board() != Board::STANDARD {
            return None;
        }
        let (key, is_mirrored) = key_of(position);
        let index = self
            .0
            .binary_search_by(|record| record[..9].cmp(&key))
            .ok()?;
        Some(entry_of(&self.0[index], is_mirrored))
    }
}

/// The key of `position`, and whether it describes the mirror image.
fn key_of(position: &Position) -> (Key, bool) {
    let key = |free: u64, piece: Cell| {
        let mut key = [byte_of(piece); 9];
        key[..8].copy_from_slice(&free.to_be_bytes());
        key
    };
    let plain = key(position.free(), position.piece());
    let mirrored = key(mirror(position.free()), mirror_cell(position.piece()));
    (plain.min(mirrored), mirrored < plain)
}

/// The entry in `record`, for the position itself or for its mirror image.
fn entry_of(record: &Record, is_mirrored: bool) -> Entry {
    let stored = Cell::new(record[9] % 8, record[9] / 8);
    let winning_move = if is_mirrored {
        stored.map(mirror_cell)
    } else {
        stored
    };
    Entry {
        winning_move,
        size_bits: record[10],
    }
}

/// A cell as the book stores it.
fn byte_of(cell: Cell) -> u8 {
    cell.row() * 8 + cell.column()
}

/// The reflection of `cell` in the diagonal through the goals.
fn mirror_cell(cell: Cell) -> Cell {
    Cell::new(cell.row(), cell.column()).unwrap_or(cell)
}
