//! The opening book: positions of the standard board that the solver proved in advance.
//!
//! An entry has five bytes. A *step* is a move's index among the cells around the piece.
//!
//! ```text
//! bytes 0-3  the key, big-endian: a 1 bit, then three bits for each step from the start
//! byte  4    9 times the base-2 logarithm of the proof's size, plus a winning step or else 8
//! ```
//!
//! Of all the ways to a position and its mirror image, the smallest key stands for it. The entries
//! are sorted, and searched where they lie. The file has the first byte of each, then the second of
//! each, and so on, because that compresses to well under half in the web page.

use std::array::from_fn;
#[cfg(feature = "maintainer")]
use std::collections::BTreeMap;

use super::proof_numbers::ProofNumbers;
use crate::rastros::bitboard::mirror;
use crate::rastros::{Board, Cell, Position};

/// The bytes of one entry.
const ENTRY_BYTES: usize = 5;
/// The most steps that a key has room for.
const MAX_STEPS: usize = 10;
/// What an entry holds in place of a winning step when the mover loses.
#[cfg(feature = "maintainer")]
const LOST: u8 = 8;
/// The largest logarithm of a proof's size that an entry has room for.
#[cfg(feature = "maintainer")]
const MAX_SIZE_BITS: u8 = 27;

/// Why bytes are not a book.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {0} is damaged, or this is not an opening book of this version; name another file")]
#[cfg(feature = "maintainer")]
pub(crate) struct BookError(pub(super) usize);

/// What the book knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BookEntry {
    /// A move that wins, or `None` if the mover loses.
    pub(super) winning_move: Option<Cell>,
    /// The base-2 logarithm of the proof's size.
    pub(super) size_bits: u8,
}

impl BookEntry {
    /// The entry as the search's numbers for the mover.
    pub(super) fn numbers(self) -> ProofNumbers {
        let size = 2_f32.powi(self.size_bits.into());
        ProofNumbers::solved(self.winning_move.is_some(), size)
    }

    /// The entry that `byte` stores for a position whose piece is on `piece`.
    fn from_byte(byte: u8, piece: Cell) -> Self {
        Self {
            winning_move: Cell::each(piece.neighbours()).nth((byte % 9).into()),
            size_bits: byte / 9,
        }
    }

    /// The reverse of [`Self::from_byte`].
    #[cfg(feature = "maintainer")]
    pub(super) fn to_byte(self, piece: Cell) -> u8 {
        let mut steps = (0..).zip(Cell::each(piece.neighbours()));
        let step = steps.find(|&(_, cell)| Some(cell) == self.winning_move);
        9 * self.size_bits.min(MAX_SIZE_BITS) + step.map_or(LOST, |(step, _)| step)
    }
}

/// A book in its stored form.
#[derive(Clone, Copy)]
pub(crate) struct Book<'a>(&'a [u8]);

/// The built-in book's bytes. A constant would be copied into the binary for each place that uses it.
static STORED: [u8; include_bytes!("book.bin").len()] = *include_bytes!("book.bin");

impl Book<'static> {
    /// The book inside the binary.
    pub(crate) const BUILT_IN: Self = Self(&STORED);
    /// A book without entries.
    pub(super) const EMPTY: Self = Self(&[]);
}

impl<'a> Book<'a> {
    /// The book that `bytes` hold.
    #[cfg(feature = "maintainer")]
    pub(crate) fn from_bytes(bytes: &'a [u8]) -> Result<Self, BookError> {
        let book = Self(bytes);
        let is_sound = |index: usize| {
            let (key, byte) = book.record(index);
            book.entry(index).is_some_and(|(position, entry)| {
                key_of(&position) == Some((key, false))
                    && entry.to_byte(position.piece()) == byte
                    && (entry.winning_move).is_none_or(|target| position.play(target).is_ok())
                    && (index == 0 || book.record(index - 1).0 < key)
            })
        };
        match (0..book.len()).find(|&index| !is_sound(index)) {
            None if bytes.len().is_multiple_of(ENTRY_BYTES) => Ok(book),
            damaged => Err(BookError(damaged.unwrap_or(book.len()) + 1)),
        }
    }

    /// The number of entries.
    pub(crate) fn len(self) -> usize {
        self.0.len() / ENTRY_BYTES
    }

    /// The key and the last byte of the entry at `index`.
    pub(super) fn record(self, index: usize) -> (u32, u8) {
        let byte = |column: usize| self.0[column * self.len() + index];
        (u32::from_be_bytes(from_fn(byte)), byte(4))
    }

    /// The position at `index` with its entry, unless its key is damaged.
    pub(super) fn entry(self, index: usize) -> Option<(Position, BookEntry)> {
        let (key, byte) = self.record(index);
        let position = position_of(key)?;
        Some((position, BookEntry::from_byte(byte, position.piece())))
    }

    /// The entry for `position`, if there is one.
    pub(super) fn get(self, position: &Position) -> Option<BookEntry> {
        let (key, is_mirrored) = key_of(position)?;
        let mut range = 0..self.len();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            match self.record(middle).0 {
                found if found < key => range.start = middle + 1,
                found if found > key => range.end = middle,
                _ => {
                    let (_, mut entry) = self.entry(middle)?;
                    if is_mirrored {
                        entry.winning_move = entry.winning_move.map(mirror_cell);
                    }
                    return Some(entry);
                }
            }
        }
        None
    }
}

/// The stored form of a book with these keys and last bytes.
#[cfg(feature = "maintainer")]
pub(super) fn to_bytes(records: &BTreeMap<u32, u8>) -> Vec<u8> {
    let column = |column: usize| records.keys().map(move |key| key.to_be_bytes()[column]);
    let keys = (0..4).flat_map(column);
    keys.chain(records.values().copied()).collect()
}

/// The key of `position`, and whether that key leads to its mirror image instead. A position that
/// the book cannot hold has no key.
pub(super) fn key_of(position: &Position) -> Option<(u32, bool)> {
    /// Adds steps to `key`, which has led to the cell `from`, so that they visit all of `trail` and
    /// stop on `end`. Of the keys that do so, it returns the smallest.
    fn extend(key: u32, from: Cell, trail: u64, end: Cell) -> Option<u32> {
        if from == end {
            return (trail == 0).then_some(key);
        }
        let steps = (0..).zip(Cell::each(from.neighbours()));
        (steps.filter(|(_, to)| trail & to.bit() != 0))
            .find_map(|(step, to)| extend(8 * key + step, to, trail ^ to.bit(), end))
    }
    if position.board() != Board::STANDARD || position.moves_played() > MAX_STEPS {
        return None;
    }
    let (start, piece) = (Board::STANDARD.start(), position.piece());
    let trail = !position.free() ^ start.bit();
    let plain = extend(1, start, trail, piece)?;
    let mirrored = extend(1, start, mirror(trail), mirror_cell(piece))?;
    Some((plain.min(mirrored), mirrored < plain))
}

/// The position that the steps of `key` lead to, if they are legal.
pub(super) fn position_of(key: u32) -> Option<Position> {
    let mut steps = (0..key.checked_ilog2()? / 3).rev();
    steps.try_fold(Position::start(Board::STANDARD), |at, later| {
        let step = (key >> (3 * later) & 7) as usize;
        at.play(Cell::each(at.piece().neighbours()).nth(step)?).ok()
    })
}

/// The reflection of `cell` in the diagonal through the goals.
fn mirror_cell(cell: Cell) -> Cell {
    Cell::new(cell.row(), cell.column()).unwrap_or(cell)
}
