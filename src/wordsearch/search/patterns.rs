//! The words as numbers. The grid's letters get the same numbers, so a search only compares those.

use std::ops::Range;

use crate::wordsearch::alphabet::{Alphabet, Code, fingerprint};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::spelling::{self, Accents};

/// A letter of the words, counted from 1. Letters that match each other, as `a` and `A`, share one.
pub(super) type FoldedCode = u16;

/// The folded code of the letters that are in no word.
pub(super) const IN_NO_WORD: FoldedCode = 0;

/// The words to look for, spelled in folded codes.
pub(crate) struct Patterns {
    /// The folded code of each code of the grid's alphabet.
    pub(super) folded_codes: Vec<FoldedCode>,
    /// The highest folded code.
    pub(super) highest_code: FoldedCode,
    letters: Vec<FoldedCode>,
    /// Each word's range in `letters`. It is empty if the word cannot be in this grid.
    spans: Vec<Range<usize>>,
}

impl Patterns {
    /// Spells the folded `words` for a search of `grid`.
    pub(super) fn new<'a>(
        grid: &LetterGrid,
        words: impl Iterator<Item = &'a str>,
        accents: Accents,
    ) -> Self {
        let mut alphabet = Alphabet::new();
        let fold = |letter| {
            let folded = spelling::fold(letter);
            (!folded.is_empty()).then(|| alphabet.add(&accents.apply(&folded)))?
        };
        let codes: Vec<_> = grid.alphabet.letters().map(fold).collect();
        let mut speller = Speller {
            numbers: vec![IN_NO_WORD; alphabet.letters().len()],
            count: 0,
            letters: Vec::new(),
        };
        if grid.alphabet.is_ascii() {
            // In this order, a sorted list stays sorted, which makes the trie quick to build.
            (b'a'..=b'z').for_each(|letter| _ = speller.number(letter.into()));
        }

        let (width, height) = grid.size();
        let room = width.max(height);
        let spans = words
            .map(|word| {
                let start = speller.letters.len();
                let is_possible = speller.spell(&accents.apply(word), &alphabet).is_some();
                if !is_possible || speller.letters.len() - start > room {
                    speller.letters.truncate(start);
                }
                start..speller.letters.len()
            })
            .collect();
        let renumber =
            |code: Option<Code>| code.map_or(IN_NO_WORD, |code| speller.numbers[usize::from(code)]);
        Self {
            folded_codes: codes.into_iter().map(renumber).collect(),
            highest_code: speller.count,
            letters: speller.letters,
            spans,
        }
    }

    /// Each word's letters.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &[FoldedCode]> {
        self.spans.iter().map(|span| &self.letters[span.clone()])
    }

    /// The folded code of each code that fits a byte, in a table that needs no bounds check.
    pub(super) fn folded_bytes(&self) -> [FoldedCode; 256] {
        std::array::from_fn(|code| self.folded_codes.get(code).copied().unwrap_or(IN_NO_WORD))
    }

    /// The fingerprint of each folded code.
    pub(super) fn fingerprints(&self) -> Vec<u8> {
        let mut fingerprints = vec![0; usize::from(self.highest_code) + 1];
        for (&folded, code) in self.folded_codes.iter().zip(0..=Code::MAX) {
            fingerprints[usize::from(folded)] = fingerprint(code.to_le_bytes()[0]);
        }
        fingerprints
    }

    /// The number of letters in all the words.
    pub(super) fn total_length(&self) -> usize {
        self.letters.len()
    }

    /// The number of letters in word `index`.
    pub(super) fn length(&self, index: usize) -> usize {
        self.spans[index].len()
    }
}

/// Numbers the folded letters densely while it spells the words.
struct Speller {
    /// The folded code of each letter that has one.
    numbers: Vec<FoldedCode>,
    count: FoldedCode,
    letters: Vec<FoldedCode>,
}

impl Speller {
    /// The folded code of the letter `code`, a new one if need be.
    fn number(&mut self, code: Code) -> FoldedCode {
        let folded = &mut self.numbers[usize::from(code)];
        if *folded == IN_NO_WORD {
            self.count += 1;
            *folded = self.count;
        }
        *folded
    }

    /// Appends the letters of `word`, or gives up at one that the grid's folded `alphabet` lacks.
    fn spell(&mut self, word: &str, alphabet: &Alphabet) -> Option<()> {
        if word.is_ascii() {
            word.bytes().for_each(|byte| self.push(byte.into()));
            return Some(());
        }
        spelling::letters(word).try_for_each(|letter| match alphabet.find(letter) {
            Some(code) => {
                self.push(code);
                Some(())
            }
            None => spelling::stand_ins(letter)?
                .into_iter()
                .try_for_each(|part| self.spell(part, alphabet)),
        })
    }

    /// Appends the folded letter `code`.
    fn push(&mut self, code: Code) {
        let folded = self.number(code);
        self.letters.push(folded);
    }
}
