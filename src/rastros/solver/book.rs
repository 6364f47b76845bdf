//! The opening book: positions of the standard board that the solver proved in advance.
//!
//! The file is a sorted list of 11-byte entries, searched where it lies:
//!
//! ```text
//! bytes 0-7  the free cells, big-endian
//! byte  8    the piece's cell
//! byte  9    a winning move, or 255 if the mover loses
//! byte  10   the base-2 logarithm of the proof's size, plus 128 where a line ends
//! ```
//!
//! Of a position and its mirror image, it holds the one whose first nine bytes sort first.

use super::proof_numbers::ProofNumbers;
use crate::rastros::bitboard::mirror;
use crate::rastros::{Board, Cell, Position};

/// The bytes that identify a position.
pub(super) type BookKey = [u8; 9];
/// The bytes of one entry.
pub(super) type BookRecord = [u8; 11];
/// Stands for the winning move of a position that has none.
pub(super) const LOST: u8 = u8::MAX;
/// Marks the end of a winning line in an entry's last byte.
const ENDS_LINE: u8 = 0x80;
/// The most bytes that a book may have.
pub(crate) const MOST_BYTES: usize = 2_000_000;

/// Why bytes are not a book.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {0} is damaged, or this is not an opening book; name another file")]
pub(crate) struct BookError(pub(super) usize);

/// What the book knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BookEntry {
    /// A move that wins, or `None` if the mover loses.
    pub(super) winning_move: Option<Cell>,
    /// The base-2 logarithm of the proof's size.
    pub(super) size_bits: u8,
    /// Whether player 2's winning line stops here, because a short search finds the win.
    pub(super) ends_line: bool,
}

impl BookEntry {
    /// The entry as the search's numbers for the mover.
    pub(super) fn numbers(self) -> ProofNumbers {
        ProofNumbers::solved(
            self.winning_move.is_some(),
            2_f32.powi(self.size_bits.into()),
        )
    }
}

/// A book in its stored form.
#[derive(Clone, Copy)]
pub(crate) struct Book<'a>(pub(super) &'a [BookRecord]);

/// The built-in book's bytes. A constant would be copied into the binary for each place that uses it.
static STORED: [u8; include_bytes!("book.bin").len()] = *include_bytes!("book.bin");

impl Book<'static> {
    /// The book inside the binary.
    pub(crate) const BUILT_IN: Self = Self(STORED.as_chunks().0);
    /// A book without entries.
    pub(super) const EMPTY: Self = Self(&[]);
}

impl<'a> Book<'a> {
    /// The book that `bytes` hold.
    pub(crate) fn from_bytes(bytes: &'a [u8]) -> Result<Self, BookError> {
        let (records, rest) = bytes.as_chunks();
        let is_sound = |index: usize| {
            let record: &BookRecord = &records[index];
            let (position, entry) = (position_of(record), entry_of(record, false));
            record_of(&position, entry) == *record
                && entry
                    .winning_move
                    .is_none_or(|target| position.play(target).is_ok())
                && (index == 0 || records[index - 1][..9] < record[..9])
        };
        match (0..records.len()).find(|&index| !is_sound(index)) {
            None if rest.is_empty() => Ok(Self(records)),
            damaged => Err(BookError(damaged.unwrap_or(records.len()) + 1)),
        }
    }

    /// The number of entries.
    pub(crate) fn len(self) -> usize {
        self.0.len()
    }

    /// The entry for `position`, if there is one.
    pub(super) fn get(self, position: &Position) -> Option<BookEntry> {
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
pub(super) fn key_of(position: &Position) -> (BookKey, bool) {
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
pub(super) fn entry_of(record: &BookRecord, is_mirrored: bool) -> BookEntry {
    let stored = Cell::new(record[9] % 8, record[9] / 8);
    let winning_move = if is_mirrored {
        stored.map(mirror_cell)
    } else {
        stored
    };
    BookEntry {
        winning_move,
        size_bits: record[10] & !ENDS_LINE,
        ends_line: record[10] & ENDS_LINE != 0,
    }
}

/// The position that `record` describes.
pub(super) fn position_of(record: &BookRecord) -> Position {
    let free = record[..8]
        .iter()
        .fold(0, |set, &byte| set << 8 | u64::from(byte));
    let trail = Cell::each(!free).chain(Cell::new(record[8] % 8, record[8] / 8));
    trail.fold(Position::start(Board::STANDARD), |position, cell| {
        position.after(cell)
    })
}

/// The stored form of `entry` for `position`.
pub(super) fn record_of(position: &Position, entry: BookEntry) -> BookRecord {
    let (key, is_mirrored) = key_of(position);
    let winning_move = if is_mirrored {
        entry.winning_move.map(mirror_cell)
    } else {
        entry.winning_move
    };
    let mut record = [0; 11];
    record[..9].copy_from_slice(&key);
    record[9] = winning_move.map_or(LOST, byte_of);
    record[10] = entry.size_bits | if entry.ends_line { ENDS_LINE } else { 0 };
    record
}

/// A cell as the book stores it.
fn byte_of(cell: Cell) -> u8 {
    cell.row() * 8 + cell.column()
}

/// The reflection of `cell` in the diagonal through the goals.
fn mirror_cell(cell: Cell) -> Cell {
    Cell::new(cell.row(), cell.column()).unwrap_or(cell)
}
