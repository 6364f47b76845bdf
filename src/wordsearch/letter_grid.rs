//! The grid of letters.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::Range;

use super::alphabet::{Alphabet, Code};
use super::cell_set::CellSet;
use super::spelling;
use crate::grid::{Grid, Point};

/// The cells that are turned into text at a time, however long a row is.
const CHUNK: usize = 1 << 14;
/// The cells of an ASCII grid that are turned into text in one step.
const GROUP: usize = 16;

/// A letter of up to three bytes, padded with spaces, and its length including one space.
type ShortLetter = ([u8; 4], usize);

/// A rectangle of letters, as they were typed. A cell is known by its number, row after row.
///
/// Most of the time for a large grid goes into touching fresh memory. So each cell takes one
/// byte, and a second only if the alphabet is too large for that.
#[derive(Clone, Debug)]
pub(super) struct LetterGrid {
    /// The low byte of each cell's code.
    pub(super) low: Grid<u8>,
    /// The high byte of each cell's code. The zeros at the end are left out, so it is usually empty.
    high: Vec<u8>,
    pub(super) alphabet: Alphabet,
}

/// The codes of a grid's cells, while it is being filled.
#[derive(Debug, Default)]
pub(super) struct Codes {
    /// The low bytes. ASCII letters can be appended here as they are.
    pub(super) low: Vec<u8>,
    high: Vec<u8>,
}

impl Codes {
    /// Appends a cell.
    #[inline]
    pub(super) fn push(&mut self, code: Code) {
        let [low, high] = code.to_le_bytes();
        if high != 0 {
            self.high
                .reserve_exact(self.low.capacity() - self.high.len());
            self.high.resize(self.low.len(), 0);
            self.high.push(high);
        }
        self.low.push(low);
    }

    /// Keeps only the first `cells`.
    pub(super) fn truncate(&mut self, cells: usize) {
        self.low.truncate(cells);
        self.high.truncate(cells);
    }
}

impl FromIterator<Code> for Codes {
    fn from_iter<I: IntoIterator<Item = Code>>(codes: I) -> Self {
        let mut all = Self::default();
        codes.into_iter().for_each(|code| all.push(code));
        all
    }
}

impl LetterGrid {
    /// The grid of these `codes`, if they make whole rows of `width`.
    pub(super) fn new(width: usize, codes: Codes, alphabet: Alphabet) -> Option<Self> {
        Some(Self {
            low: Grid::from_cells(width, codes.low)?,
            high: codes.high,
            alphabet,
        })
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (usize, usize) {
        self.low.size()
    }

    /// The number of cells.
    pub(super) fn area(&self) -> usize {
        self.low.cells().len()
    }

    /// Whether some code needs its second byte.
    pub(super) fn is_wide(&self) -> bool {
        !self.high.is_empty()
    }

    /// The code of `cell`.
    #[inline]
    pub(super) fn code(&self, cell: usize) -> Code {
        let high = self.high.get(cell).copied().unwrap_or(0);
        Code::from_le_bytes([self.low.cells()[cell], high])
    }

    /// The letter of `cell`.
    #[inline]
    pub(super) fn letter(&self, cell: usize) -> &str {
        self.alphabet.letter(self.code(cell))
    }

    /// The punctuation marks that fill cells.
    pub(super) fn punctuation(&self) -> BTreeSet<char> {
        let mut is_used = vec![false; self.alphabet.letters().len()];
        (0..self.area()).for_each(|cell| is_used[usize::from(self.code(cell))] = true);
        let used = self
            .alphabet
            .letters()
            .zip(is_used)
            .filter(|&(_, is_used)| is_used);
        used.flat_map(|(letter, _)| letter.chars())
            .filter(|&one| spelling::is_punctuation(one))
            .collect()
    }

    /// Where `cell` is.
    pub(super) fn point(&self, cell: usize) -> Point {
        Point::new(cell % self.low.width(), cell / self.low.width())
    }

    /// The cell at `point`, if that is inside the grid.
    pub(super) fn cell(&self, point: Point) -> Option<usize> {
        self.low.get(point)?;
        Some(point.y * self.low.width() + point.x)
    }

    /// Writes the rows with single spaces, and a dot for each cell that is not `shown`.
    pub(super) fn write(&self, shown: &CellSet, out: &mut dyn Write) -> io::Result<()> {
        let (width, mut text) = (self.low.width(), Vec::new());
        let short = self.short_letters();
        for row in (0..self.area()).step_by(width) {
            for start in (row..row + width).step_by(CHUNK) {
                let end = (start + CHUNK).min(row + width);
                match &short {
                    Some(short) => self.spell_short(start..end, shown, short, &mut text),
                    None => self.spell(start..end, shown, &mut text),
                }
                if end == row + width {
                    text.pop();
                    text.push(b'\n');
                }
                out.write_all(&text)?;
            }
        }
        Ok(())
    }

    /// The table for [`Self::spell_short`]. There is one only if every code fits a byte and every
    /// letter three bytes. ASCII needs none.
    fn short_letters(&self) -> Option<[ShortLetter; 256]> {
        let mut table = [(*b".   ", 2); 256];
        for (letter, (bytes, length)) in self.alphabet.letters().zip(&mut table).skip(1) {
            bytes[..3]
                .get_mut(..letter.len())?
                .copy_from_slice(letter.as_bytes());
            *length = letter.len() + 1;
        }
        (!self.is_wide() && !self.alphabet.is_ascii()).then_some(table)
    }

    /// A quicker [`Self::spell`]. It always copies four bytes, and the next letter overwrites those
    /// that were too many. No letter has code 0, so that entry of the table holds the dot.
    fn spell_short(
        &self,
        cells: Range<usize>,
        shown: &CellSet,
        table: &[ShortLetter; 256],
        text: &mut Vec<u8>,
    ) {
        /// A run of cells in which nothing was found, as most are.
        const DOTS: &[u8] = b". . . . . . . . . . . . . . . . ";
        text.resize(4 * cells.len(), 0);
        let (mut end, bytes) = (0, text.as_mut_slice());
        for (codes, first) in self.low.cells()[cells.clone()]
            .chunks(DOTS.len() / 2)
            .zip(cells.step_by(DOTS.len() / 2))
        {
            let mut bits = shown.bits_from(first) % (1 << codes.len());
            if bits == 0 && 2 * codes.len() == DOTS.len() {
                bytes[end..end + DOTS.len()].copy_from_slice(DOTS);
                end += DOTS.len();
                continue;
            }
            for &code in codes {
                let (letter, length) =
                    table[usize::from(code & u8::from(bits & 1 == 1).wrapping_neg())];
                bytes[end..end + 4].copy_from_slice(&letter);
                (end, bits) = (end + length, bits >> 1);
            }
        }
        text.truncate(end);
    }

    /// Replaces `text` with the letter or dot of each of `cells`, followed by a space.
    fn spell(&self, cells: Range<usize>, shown: &CellSet, text: &mut Vec<u8>) {
        if self.alphabet.is_ascii() {
            text.resize(2 * cells.len(), 0);
            let (groups, last_pairs) = text.as_chunks_mut().0.as_chunks_mut::<GROUP>();
            let (letters, last_letters) = self.low.cells()[cells.clone()].as_chunks::<GROUP>();
            let firsts = cells.clone().step_by(GROUP);
            for ((pairs, letters), first) in groups.iter_mut().zip(letters).zip(firsts) {
                *pairs = pairs_of(letters, shown.bits_from(first));
            }
            let rest = cells.end - last_letters.len()..;
            for ((pair, &letter), cell) in last_pairs.iter_mut().zip(last_letters).zip(rest) {
                *pair = [if shown.contains(cell) { letter } else { b'.' }, b' '];
            }
            return;
        }
        text.clear();
        for cell in cells {
            let letter = if shown.contains(cell) {
                self.letter(cell)
            } else {
                "."
            };
            text.extend(letter.as_bytes());
            text.push(b' ');
        }
    }
}

/// Each of `letters` whose bit is set in `shown`, or else a dot, with a space after it.
#[inline]
fn pairs_of(letters: &[u8; GROUP], shown: u64) -> [[u8; 2]; GROUP] {
    // With every number 16 bits wide, the compiler uses vectors.
    let [low, high, ..] = shown.to_le_bytes();
    let shown = u16::from_le_bytes([low, high]);
    let mut pairs = [*b". "; GROUP];
    if shown == 0 {
        return pairs;
    }
    for place in 0..GROUP {
        let (letter, dot) = (u16::from(letters[place]), u16::from(b'.'));
        let mask = u16::from(shown & 1 << place != 0).wrapping_neg();
        pairs[place] = (letter & mask | dot & !mask | u16::from(b' ') << 8).to_le_bytes();
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn rows_are_written_in_groups_as_they_would_be_cell_by_cell() {
        let mut random = Random::new(&1.into());
        let scripts = [
            ["a", "Z", "q", "7"],
            ["ж", "a", "語", "Ω"],
            ["कि", "😀", "ж", "a"],
        ];
        for (width, script) in (1..=70)
            .chain([CHUNK + GROUP + 1])
            .flat_map(|width| scripts.map(|script| (width, script)))
        {
            let (mut shown, mut codes) = (CellSet::none(3 * width), Codes::default());
            let (mut alphabet, mut expected) = (Alphabet::new(), String::new());
            for cell in 0..3 * width {
                let (letter, is_shown) = (script[random.below(4)], random.below(2));
                shown.add_line(cell, 1, is_shown);
                codes.push(alphabet.add(letter).unwrap());
                expected.extend([
                    [".", letter][is_shown],
                    if cell % width == width - 1 { "\n" } else { " " },
                ]);
            }
            let mut written = Vec::new();
            LetterGrid::new(width, codes, alphabet)
                .unwrap()
                .write(&shown, &mut written)
                .unwrap();
            assert!(
                written == expected.as_bytes(),
                "width {width} in {script:?}"
            );
        }
    }
}
