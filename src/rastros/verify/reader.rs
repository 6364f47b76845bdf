//! Reads the numbers, cells and sets of a proof, trusting none of them.

use super::cells::Set;
use super::fault::Fault;

/// A place in the bytes of a proof.
pub(super) struct Reader<'a> {
    pub(super) bytes: &'a [u8],
    /// How many of them have been read.
    pub(super) offset: usize,
}

impl Reader<'_> {
    /// The next byte.
    pub(super) fn byte(&mut self) -> Result<u8, Fault> {
        let byte = *self.bytes.get(self.offset).ok_or(Fault::CutShort)?;
        self.offset += 1;
        Ok(byte)
    }

    /// The next byte, which must be less than `bound`.
    pub(super) fn below(&mut self, bound: u8) -> Result<u8, Fault> {
        match self.byte()? {
            value if value < bound => Ok(value),
            value => Err(Fault::Malformed { value }),
        }
    }

    /// A cell.
    pub(super) fn cell(&mut self) -> Result<u8, Fault> {
        self.below(64)
    }

    /// A set: a byte that says which rows follow, then a byte for each of those rows.
    pub(super) fn set(&mut self) -> Result<Set, Fault> {
        let (rows, mut set) = (self.byte()?, 0);
        for row in (0..8).filter(|row| rows >> row & 1 == 1) {
            set |= Set::from(self.byte()?) << (8 * row);
        }
        Ok(set)
    }
}
