//! What must go into a grid, and how large a grid that takes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::error::{GenerateError, LONGEST_MESSAGE, LONGEST_SIDE, LONGEST_WORD, MOST_WORDS};
use super::finder::WordFinder;
use super::level::Level;
use crate::wordsearch::alphabet::{Alphabet, Code, MOST_LETTERS};
use crate::wordsearch::spelling;
use crate::wordsearch::words::Words;

/// The letters from outside the words that filler falls back on.
const BORROWED: usize = 5;

/// A word that needs a place of its own.
pub(super) struct WordToPlace {
    /// Its place in the list.
    pub(super) word: usize,
    pub(super) letters: Vec<Code>,
}

/// The letters for the cells that the words and the message leave.
pub(super) struct Filler {
    /// The words' letters, each as often as it is in them. Digits count only if all are.
    pub(super) common: Vec<Code>,
    /// The same letters, once each.
    pub(super) distinct: Vec<Code>,
    /// Some letters that are in no word, from the words' script if it has any to spare.
    pub(super) borrowed: Vec<Code>,
}

impl Filler {
    /// The filler round `to_place`, which show all `words`. Adds what it borrows to `alphabet`.
    fn new(to_place: &[WordToPlace], words: &Words, alphabet: &mut Alphabet) -> Self {
        let letters = to_place.iter().flat_map(|word| &word.letters);
        let (mut common, digits): (Vec<Code>, Vec<Code>) =
            letters.partition(|&&code| !alphabet.letter(code).starts_with(char::is_numeric));
        if common.is_empty() {
            common = digits;
        }
        let mut distinct = common.clone();
        distinct.sort_unstable();
        distinct.dedup();

        let taken: BTreeSet<char> = words.folded().flat_map(str::chars).collect();
        let near = alphabet.letter(distinct[0]).chars().next();
        let start = near.filter(|&letter| letter >= 'α').unwrap_or('a');
        let spare = (start..=char::MAX)
            .chain('a'..start)
            .filter(|letter| letter.is_alphabetic() && !taken.contains(letter))
            .map(String::from)
            .filter(|letter| spelling::fold(letter) == *letter);
        let borrowed = spare
            .take(BORROWED)
            .filter_map(|letter| alphabet.add(&letter))
            .collect();
        Self {
            common,
            distinct,
            borrowed,
        }
    }
}

/// The words and the message, in lower-case letters.
pub(super) struct PreparedWords<'a> {
    pub(super) words: &'a Words,
    pub(super) level: Level,
    pub(super) alphabet: Alphabet,
    /// Every word, to see where one appears unbidden.
    pub(super) listed: WordFinder,
    /// The words that the grid must not spell.
    pub(super) avoided: WordFinder,
    /// The same words, folded.
    pub(super) to_avoid: Vec<String>,
    /// The words that are not part of another, longest first. There is at least one.
    pub(super) to_place: Vec<WordToPlace>,
    pub(super) message: Vec<Code>,
    pub(super) filler: Filler,
}

impl<'a> PreparedWords<'a> {
    /// Checks and spells the words and the message.
    pub(super) fn new(
        words: &'a Words,
        message: Option<&str>,
        level: Level,
        to_avoid: Vec<String>,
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

        let finder = WordFinder::exact(&spelled, &alphabet);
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
                    let parts = finder.starting(reading[start..].iter().copied());
                    parts.for_each(|(part, _)| is_shown[part] = true);
                }
            }
            to_place.push(WordToPlace { word, letters });
        }
        let filler = Filler::new(&to_place, words, &mut alphabet);
        Ok(Self {
            words,
            level,
            listed: finder,
            avoided: WordFinder::ignoring_accents(&to_avoid, &alphabet),
            to_avoid,
            alphabet,
            filler,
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
