//! Turning the text of rows into a grid of letters.

use crate::text::excerpt;
use crate::wordsearch::alphabet::{Alphabet, MAX_LETTERS};
use crate::wordsearch::letter_grid::{Codes, LetterGrid};
use crate::wordsearch::read_error::{Cause, MAX_CELLS};
use crate::wordsearch::spelling::{self, OUTSIDE, is_single};

/// A grid being filled, row after row.
pub(super) struct GridBuilder {
    codes: Codes,
    alphabet: Alphabet,
}

impl GridBuilder {
    /// An empty grid with memory for so many `cells`.
    pub(super) fn with_room(cells: usize) -> Result<Self, Cause> {
        let (mut codes, alphabet) = (Codes::default(), Alphabet::new());
        if cells > MAX_CELLS {
            return Err(Cause::TooManyCells);
        }
        codes
            .low
            .try_reserve_exact(cells)
            .or(Err(Cause::NoMemory))?;
        Ok(Self { codes, alphabet })
    }

    /// Appends one letter.
    pub(super) fn push(&mut self, letter: &str) -> Result<(), Cause> {
        // A letter that the alphabet knows has been checked before. The exceptions are ASCII's
        // control characters, which it knows from the start.
        let known = self
            .alphabet
            .find(letter)
            .filter(|_| letter >= " " && letter != "\x7f");
        if known.is_none() && !spelling::fits_a_cell(letter) {
            return Err(Cause::NotALetter {
                text: excerpt(letter),
            });
        }
        let code = known.or_else(|| self.alphabet.add(letter));
        let code = code.filter(|&code| usize::from(code) < MAX_LETTERS);
        self.codes.push(code.ok_or(Cause::TooManyLetters)?);
        Ok(())
    }

    /// Appends a `row` without separators.
    pub(super) fn push_packed(&mut self, row: &str) -> Result<(), Cause> {
        if row.bytes().all(|byte| byte.is_ascii_graphic()) {
            self.codes.low.extend(row.as_bytes());
            return Ok(());
        }
        spelling::letters(row).try_for_each(|letter| self.push(letter))
    }

    /// Appends `row` and returns its width, if it is letters, digits or dots with one `separator`
    /// between each and the next. Otherwise it appends nothing.
    pub(super) fn push_spaced(&mut self, row: &str, separator: char) -> Option<usize> {
        let start = self.codes.low.len();
        if is_spaced_ascii(row, separator) {
            let (pairs, last) = row.as_bytes().as_chunks();
            // Taking each pair as one number lets the compiler use vectors.
            let letters = pairs
                .iter()
                .map(|&pair| (u16::from_le_bytes(pair) & 0xff) as u8);
            self.codes.low.extend(letters);
            self.codes.low.extend(last);
        } else if !self.push_two_byte_letters(row, separator)
            && self.push_between(row, separator).is_none()
        {
            self.codes.truncate(start);
            return None;
        }
        Some(self.codes.low.len() - start)
    }

    /// [`Self::push_spaced`] for known letters that take two bytes each, as Greek and Cyrillic do.
    /// If `row` has others, it appends nothing and returns `false`.
    fn push_two_byte_letters(&mut self, row: &str, separator: char) -> bool {
        let ((triples, &[lead, tail]), Ok(separator @ ..0x80)) =
            (row.as_bytes().as_chunks(), u8::try_from(separator))
        else {
            return false;
        };
        let (start, table) = (self.codes.low.len(), self.alphabet.codes_by_character());
        // The faults of all letters are gathered and tested once, which keeps the loop free of
        // branches. The second byte of a letter needs no test, since the row is valid UTF-8.
        let code_of = |[lead, tail, after]: [u8; 3]| {
            let character = usize::from(lead & 0x1f) << 6 | usize::from(tail & 0x3f);
            let code = table.get(character).copied().unwrap_or(0);
            let [low, high] = code.to_le_bytes();
            let fault = (lead & 0xe0 ^ 0xc0) | (after ^ separator) | high | u8::from(code == 0);
            (low, fault)
        };
        let (last, mut faults) = code_of([lead, tail, separator]);
        self.codes.low.resize(start + triples.len() + 1, last);
        for (slot, &triple) in self.codes.low[start..].iter_mut().zip(triples) {
            let (code, fault) = code_of(triple);
            (*slot, faults) = (code, faults | fault);
        }
        if faults != 0 {
            self.codes.truncate(start);
        }
        faults == 0
    }

    /// [`Self::push_spaced`] letter by letter, which may give up halfway.
    fn push_between(&mut self, row: &str, separator: char) -> Option<()> {
        for letter in row.split([separator]) {
            match self.alphabet.find(letter).filter(|_| letter.len() > 1) {
                Some(code) => self.codes.push(code),
                None if letter == OUTSIDE
                    || (letter.starts_with(char::is_alphanumeric) && is_single(letter)) =>
                {
                    self.push(letter).ok()?;
                }
                None => return None,
            }
        }
        Some(())
    }

    /// The grid, if its cells make whole rows of `width`.
    pub(super) fn finish(self, width: usize) -> Option<LetterGrid> {
        LetterGrid::new(width, self.codes, self.alphabet)
    }
}

/// Whether `row` is ASCII letters with one `separator` between each and the next.
pub(super) fn is_spaced_ascii(row: &str, separator: char) -> bool {
    let ((pairs, [last]), Ok(separator)) = (row.as_bytes().as_chunks(), u8::try_from(separator))
    else {
        return false;
    };
    let lowest = u16::from_le_bytes([b'a', separator]);
    // Not stopping at the first fault lets the compiler test many pairs at once.
    pairs
        .iter()
        .fold(last.is_ascii_alphabetic(), |is_spaced, &pair| {
            is_spaced & ((u16::from_le_bytes(pair) | 0x20).wrapping_sub(lowest) < 26)
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_quick_ways_to_read_a_row_agree_with_the_plain_one() {
        let mut random = Random::new(&1.into());
        let pieces = [
            "ж", "Ω", "ç", "a", "Z", "語", "", " ", "жж", "ab", ",", "\u{301}",
        ];
        let [mut quick, mut plain] = [0, 0].map(|room| GridBuilder::with_room(room).unwrap());
        for round in 0..3000 {
            let usual = [0..3, 3..5, 0..pieces.len()][round % 3].clone();
            let cells = (0..=round % 7).map(|_| pieces[usual.start + random.below(usual.len())]);
            let (row, start) = (cells.collect::<Vec<_>>().join(" "), plain.codes.low.len());
            let width = plain
                .push_between(&row, ' ')
                .map(|()| plain.codes.low.len() - start);
            plain.codes.truncate(start + width.unwrap_or(0));
            assert_eq!(quick.push_spaced(&row, ' '), width, "{row:?}");
        }
        assert_eq!(quick.codes.low, plain.codes.low);
    }
}
