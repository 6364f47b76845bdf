//! What must go into a grid, and how large a grid that takes.

use std::cmp::Reverse;

use super::error::{GenerateError, LONGEST_MESSAGE, LONGEST_SIDE, LONGEST_WORD, MOST_WORDS};
use super::level::Level;
use crate::wordsearch::alphabet::{Alphabet, Code, MOST_LETTERS};
use crate::wordsearch::spelling;
use crate::wordsearch::trie::Trie;
use crate::wordsearch::words::Words;

/// The letters from outside the words that filler falls back on.
pub(super) const BORROWED: usize = 5;

/// A word that needs a place of its own.
pub(super) struct WordToPlace {
    /// Its place in the list.
    pub(super) word: usize,
    pub(super) letters: Vec<Code>,
}

/// The words and the message, in lower-case letters.
pub(super) struct PreparedWords<'a> {
    pub(super) words: &'a Words,
    pub(super) level: Level,
    pub(super) alphabet: Alphabet,
    /// Every word, to see where one appears unbidden.
    pub(super) trie: Trie,
    /// The words that are not part of another, longest first. There is at least one.
    pub(super) to_place: Vec<WordToPlace>,
    pub(super) message: Vec<Code>,
}

impl<'a> PreparedWords<'a> {
    /// Checks and spells the words and the message.
    pub(super) fn new(
        words: &'a Words,
        message: Option<&str>,
        level: Level,
    ) -> Result<Self, GenerateError> {
        if !(1..=MOST_WORDS).contains(&words.folded().len()) {
            return Err(GenerateError::WordCount);
        }
        // In an order of our own: Unicode's alphabetical one may change, and a seed's puzzle may not.
        let mut listed: Vec<_> = words.folded().zip(0..).collect();
        listed.sort_by_cached_key(|&(folded, _)| {
            (Reverse(spelling::letters(folded).count()), folded)
        });
        let mut alphabet = Alphabet::new();
        let mut spelled = vec![Vec::new(); listed.len()];
        for &(folded, word) in &listed {
            spelled[word] = spell(spelling::letters(folded), LONGEST_WORD, &mut alphabet)
                .ok_or_else(|| GenerateError::BadWord(words.get(word).to_owned()))?;
        }
        let message = message.map_or(Ok(Vec::new()), |message| {
            let folded = spelling::fold(message);
            let letters = spelling::letters(&folded)
                .filter(|letter| letter.starts_with(char::is_alphanumeric));
            spell(letters, LONGEST_MESSAGE, &mut alphabet).ok_or(GenerateError::BadMessage)
        })?;

        let trie = Trie::new(&spelled.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let mut is_shown = vec![false; spelled.len()];
        let mut to_place = Vec::new();
        for (_, word) in listed {
            if is_shown[word] {
                continue;
            }
            let letters = std::mem::take(&mut spelled[word]);
            // A word that shows backwards still needs its own place where no word runs backwards.
            let backwards = letters
                .iter()
                .rev()
                .copied()
                .filter(|_| level == Level::Hard)
                .collect();
            for reading in [&letters, &backwards] {
                for start in 0..reading.len() {
                    let parts = trie.words_starting(reading[start..].iter().copied());
                    parts.for_each(|(part, _)| is_shown[part] = true);
                }
            }
            to_place.push(WordToPlace { word, letters });
        }
        Ok(Self {
            words,
            level,
            alphabet,
            trie,
            to_place,
            message,
        })
    }

    /// The letters of the longest word.
    pub(super) fn longest(&self) -> usize {
        self.to_place[0].letters.len()
    }

    /// The cells that `percent` of the words' letters take, with the message.
    fn cells(&self, percent: usize) -> usize {
        let letters: usize = self.to_place.iter().map(|word| word.letters.len()).sum();
        letters * percent / 100 + self.message.len()
    }

    /// The first size to try when none is asked for.
    pub(super) fn snug_size(&self) -> (usize, usize) {
        if self.message.is_empty() {
            let side = self.longest().max(self.cells(150).isqrt()).max(3);
            return (side, side);
        }
        // The tighter the grid, the less filler trails the message.
        let cells = self.cells(90);
        let width = self.longest().max(cells.isqrt());
        (width, cells.div_ceil(width).max(1))
    }

    /// The first size to try when `size` was too small.
    pub(super) fn least_size_over(&self, (width, height): (usize, usize)) -> (usize, usize) {
        let size = if width >= height {
            (width.max(self.longest()), height)
        } else {
            (width, height.max(self.longest()))
        };
        std::iter::successors(Some(size), |&size| larger(size))
            .find(|(width, height)| width * height >= self.cells(100))
            .unwrap_or(size)
    }
}

/// The next size after this one: a little longer on its shorter side.
pub(super) fn larger((width, height): (usize, usize)) -> Option<(usize, usize)> {
    let longer = |side: usize| (side + side.div_ceil(12)).min(LONGEST_SIDE);
    let next = if width <= height {
        (longer(width), height)
    } else {
        (width, longer(height))
    };
    (next != (width, height)).then_some(next)
}

/// The codes of `letters`, if they are from 1 to `most` and each may stand in a printed grid.
fn spell<'a>(
    letters: impl Iterator<Item = &'a str>,
    most: usize,
    alphabet: &mut Alphabet,
) -> Option<Vec<Code>> {
    let code = |letter: &str| {
        let is_letter = letter.starts_with(char::is_alphanumeric) && spelling::fits_a_cell(letter);
        let code = is_letter.then(|| alphabet.add(letter))??;
        (usize::from(code) < MOST_LETTERS - BORROWED).then_some(code)
    };
    let codes: Vec<Code> = letters.take(most + 1).map(code).collect::<Option<_>>()?;
    (1..=most).contains(&codes.len()).then_some(codes)
}
