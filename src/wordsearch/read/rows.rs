//! From the lines that were picked as rows to a grid of letters.

use super::classify::{Entry, Kind, fields, is_single};
use super::message::{MOST_CELLS, Problem, ReadError, excerpt};
use crate::wordsearch::alphabet::{Alphabet, MOST_LETTERS};
use crate::wordsearch::letter_grid::{Codes, LetterGrid};
use crate::wordsearch::spelling;

/// The grid that `rows` spell.
pub(super) fn grid(rows: &[Entry<'_>]) -> Result<LetterGrid, ReadError> {
    let width = common_width(rows)?;
    let count = width.saturating_mul(rows.len());
    if count > MOST_CELLS {
        return Err(Problem::TooManyCells.overall());
    }
    let mut cells = Cells {
        codes: Codes::default(),
        alphabet: Alphabet::new(),
    };
    if cells.codes.low.try_reserve_exact(count).is_err() {
        return Err(Problem::NoMemory.overall());
    }
    for row in rows {
        cells.push_row(row).map_err(|problem| problem.at(row))?;
    }
    let Cells { codes, alphabet } = cells;
    LetterGrid::new(width, codes, alphabet).ok_or(Problem::NoGrid.overall())
}

/// The error for a line that should be a row of single letters, but is not.
pub(super) fn not_a_row(entry: &Entry<'_>) -> ReadError {
    let culprit = fields(entry.text).find(|field| !is_single(field));
    Problem::NotALetter(excerpt(culprit.unwrap_or(entry.text))).at(entry)
}

/// The error for a line that has `letters` where it should be like `model`.
pub(super) fn ragged(entry: &Entry<'_>, letters: usize, model: &Entry<'_>) -> ReadError {
    let (model, width) = (model.number, model.cells());
    Problem::Ragged {
        letters,
        model,
        width,
    }
    .at(entry)
}

/// The width of `rows`. If they differ, the first that is unlike most of them is at fault.
fn common_width(rows: &[Entry<'_>]) -> Result<usize, ReadError> {
    if let Some(damaged) = rows.iter().find(|row| row.kind == Kind::Damaged) {
        return Err(not_a_row(damaged));
    }
    let mut widths: Vec<usize> = rows.iter().map(Entry::cells).collect();
    widths.sort_unstable();
    // Of widths that are as common, this takes the last: letters go missing more than they appear.
    let commonest = widths.chunk_by(usize::eq).max_by_key(|same| same.len());
    let width = commonest.map_or(0, |same| same[0]);
    let model = rows.iter().find(|row| row.cells() == width);
    match (rows.iter().find(|row| row.cells() != width), model) {
        (Some(odd), Some(model)) => Err(ragged(odd, odd.cells(), model)),
        _ => Ok(width),
    }
}

/// A grid being filled.
struct Cells {
    codes: Codes,
    alphabet: Alphabet,
}

impl Cells {
    /// Appends the letters of `row`.
    fn push_row(&mut self, row: &Entry<'_>) -> Result<(), Problem> {
        let bytes = row.text.as_bytes();
        match row.kind {
            Kind::Spaced { is_even: true, .. } if bytes.is_ascii() => {
                let (pairs, last) = bytes.as_chunks();
                // Taking each pair as one number lets the compiler use vectors.
                let letters = pairs
                    .iter()
                    .map(|&pair| (u16::from_le_bytes(pair) & 0xff) as u8);
                self.codes.low.extend(letters);
                self.codes.low.extend(last);
            }
            Kind::Spaced { is_even: true, .. } => {
                let mut characters = row.text.chars();
                while let Some(character) = characters.next() {
                    match self.alphabet.find_character(character) {
                        Some(code) => self.codes.push(code),
                        None => self.push(character.encode_utf8(&mut [0; 4]))?,
                    }
                    characters.next();
                }
            }
            Kind::Spaced { .. } => fields(row.text).try_for_each(|letter| self.push(letter))?,
            _ if bytes.iter().all(u8::is_ascii_graphic) => self.codes.low.extend(bytes),
            _ => spelling::letters(row.text).try_for_each(|letter| self.push(letter))?,
        }
        Ok(())
    }

    /// Appends one letter.
    fn push(&mut self, letter: &str) -> Result<(), Problem> {
        // The alphabet knows ASCII's control characters from the start, but no other misfit.
        let known = self
            .alphabet
            .find(letter)
            .filter(|_| letter >= " " && letter != "\x7f");
        if known.is_none() && !spelling::fits_a_cell(letter) {
            return Err(Problem::NotALetter(excerpt(letter)));
        }
        let code = known.or_else(|| self.alphabet.add(letter));
        let code = code.filter(|&code| usize::from(code) < MOST_LETTERS);
        self.codes.push(code.ok_or(Problem::TooManyLetters)?);
        Ok(())
    }
}
