//! The words and the grid's letters, in one numbering in which equal letters have one number.

use std::ops::Range;

use crate::wordsearch::alphabet::{Alphabet, Code};
use crate::wordsearch::diagram::Diagram;
use crate::wordsearch::spelling::{self, Accents};

/// A letter of the words, counted from 1. Letters that match each other are of one class.
pub(super) type Class = u16;

/// The class of the letters that are in no word.
pub(super) const NO_CLASS: Class = 0;

/// The words to look for, spelled in classes.
pub(super) struct Patterns {
    /// The class of each code of the grid's alphabet.
    pub(super) class_of: Vec<Class>,
    letters: Vec<Class>,
    /// Each word's place among the letters. It is empty if the word cannot be in this grid.
    spans: Vec<Range<usize>>,
}

impl Patterns {
    /// Spells `keys` for a search of `diagram`.
    pub(super) fn new<'a>(
        diagram: &Diagram,
        keys: impl Iterator<Item = &'a str>,
        accents: Accents,
    ) -> Self {
        let mut folded = Alphabet::new();
        let fold = |letter| folded.add(&accents.apply(&spelling::key(letter)));
        let folded_codes: Vec<_> = diagram.alphabet.letters().map(fold).collect();
        let mut speller = Speller {
            classes: vec![NO_CLASS; folded.letters().len()],
            count: 0,
            letters: Vec::new(),
        };
        if diagram.alphabet.is_ascii() {
            // In this order, a sorted list stays sorted, which makes the trie quick to build.
            (b'a'..=b'z').for_each(|letter| _ = speller.class(letter.into()));
        }

        let room = diagram.grid.width().max(diagram.grid.height());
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
            letters: speller.letters,
            spans,
        }
    }

    /// Each word's letters.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &[Class]> {
        self.spans.iter().map(|span| &self.letters[span.clone()])
    }

    /// The number of letters in word `index`.
    pub(super) fn length(&self, index: u32) -> usize {
        self.spans[index as usize].len()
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
