//! The words and the grid's letters, in one numbering in which equal letters have one number.

use std::ops::Range;

use crate::wordsearch::alphabet::{Alphabet, Code, fingerprint};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::spelling::{self, Accents};

/// A letter of the words, counted from 1. Letters that match each other are of one class.
pub(super) type Class = u16;

/// The class of the letters that are in no word.
pub(super) const NO_CLASS: Class = 0;

/// The words to look for, spelled in classes.
pub(super) struct Patterns {
    /// The class of each code of the grid's alphabet.
    pub(super) class_of: Vec<Class>,
    /// The highest class.
    pub(super) last_class: Class,
    letters: Vec<Class>,
    /// Each word's place among the letters. It is empty if the word cannot be in this grid.
    spans: Vec<Range<usize>>,
}

impl Patterns {
    /// Spells `keys` for a search of `grid`.
    pub(super) fn new<'a>(
        grid: &LetterGrid,
        keys: impl Iterator<Item = &'a str>,
        accents: Accents,
    ) -> Self {
        let mut folded = Alphabet::new();
        let fold = |letter| {
            let key = spelling::fold(letter);
            (!key.is_empty()).then(|| folded.add(&accents.apply(&key)))?
        };
        let folded_codes: Vec<_> = grid.alphabet.letters().map(fold).collect();
        let mut speller = Speller {
            classes: vec![NO_CLASS; folded.letters().len()],
            count: 0,
            letters: Vec::new(),
        };
        if grid.alphabet.is_ascii() {
            // In this order, a sorted list stays sorted, which makes the trie quick to build.
            (b'a'..=b'z').for_each(|letter| _ = speller.class(letter.into()));
        }

        let (width, height) = grid.size();
        let room = width.max(height);
        let spans = keys
            .map(|key| {
                let start = speller.letters.len();
                let is_possible = speller.spell(&accents.apply(key), &folded).is_some();
                if !is_possible || speller.letters.len() - start > room {
                    speller.letters.truncate(start);
                }
                start..speller.letters.len()
            })
            .collect();
        let class =
            |code: Option<Code>| code.map_or(NO_CLASS, |code| speller.classes[usize::from(code)]);
        Self {
            class_of: folded_codes.into_iter().map(class).collect(),
            last_class: speller.count,
            letters: speller.letters,
            spans,
        }
    }

    /// Each word's letters.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &[Class]> {
        self.spans.iter().map(|span| &self.letters[span.clone()])
    }

    /// The class of each code that fits a byte, in a table that needs no bounds check.
    pub(super) fn class_of_bytes(&self) -> [Class; 256] {
        std::array::from_fn(|code| self.class_of.get(code).copied().unwrap_or(NO_CLASS))
    }

    /// The fingerprint of the grid's letters of each class.
    pub(super) fn fingerprints(&self) -> Vec<u8> {
        let mut fingerprints = vec![0; usize::from(self.last_class) + 1];
        for (&class, code) in self.class_of.iter().zip(0..=Code::MAX) {
            fingerprints[usize::from(class)] = fingerprint(code.to_le_bytes()[0]);
        }
        fingerprints
    }

    /// The number of letters in word `index`.
    pub(super) fn length(&self, index: usize) -> usize {
        self.spans[index].len()
    }
}

/// Gives out classes while it spells the words.
struct Speller {
    /// The class of each folded letter that has one.
    classes: Vec<Class>,
    count: Class,
    letters: Vec<Class>,
}

impl Speller {
    /// The class of the folded letter `code`, a new one if need be.
    fn class(&mut self, code: Code) -> Class {
        let class = &mut self.classes[usize::from(code)];
        if *class == NO_CLASS {
            self.count += 1;
            *class = self.count;
        }
        *class
    }

    /// Appends the letters of `key`, or gives up at one that the grid's `folded` letters lack.
    fn spell(&mut self, key: &str, folded: &Alphabet) -> Option<()> {
        if key.is_ascii() {
            key.bytes().for_each(|byte| self.push(byte.into()));
            return Some(());
        }
        spelling::letters(key).try_for_each(|letter| match folded.find(letter) {
            Some(code) => {
                self.push(code);
                Some(())
            }
            None => self.spell(spelling::stand_in(letter)?, folded),
        })
    }

    /// Appends the folded letter `code`.
    fn push(&mut self, code: Code) {
        let class = self.class(code);
        self.letters.push(class);
    }
}
