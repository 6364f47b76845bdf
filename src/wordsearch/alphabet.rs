//! The distinct letters of a puzzle, each with a small code.
//!
//! The low five bits of a code are its *fingerprint*, which all forms of a letter share: `a`, `A`
//! and `ã` have the same. That lets the search's prefilter compare cells without first folding
//! their case. ASCII is numbered this way already, and other letters are given codes to match.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::spelling::{self, Accents};

/// A letter's index in an [`Alphabet`].
pub(super) type Code = u16;

/// The codes below this are those of ASCII, so that plain rows need no look-up.
const ASCII: u8 = 128;

/// The bits of a code that are its fingerprint.
pub(super) const FINGERPRINT_BITS: usize = 5;
/// The number of fingerprints.
const FINGERPRINTS: usize = 1 << FINGERPRINT_BITS;

/// The most codes that a grid may use. The rest are kept for the folded forms that a search adds.
pub(super) const MAX_LETTERS: usize = 65_000;

/// The fingerprint of the letter whose code has this low byte.
#[inline]
pub(super) fn fingerprint(low: u8) -> u8 {
    low % (1 << FINGERPRINT_BITS)
}

/// Letters in composed form, numbered as they are met.
#[derive(Clone, Debug)]
pub(super) struct Alphabet {
    /// The letter of each code; empty for one that is not in use.
    letters: Vec<Box<str>>,
    /// How many letters each fingerprint has beyond ASCII.
    fingerprint_sizes: [usize; FINGERPRINTS],
    /// The codes of single characters, by their Unicode number; 0 if not met yet.
    by_character: Vec<Code>,
    /// The codes of letters that take several characters.
    by_cluster: HashMap<Box<str>, Code>,
}

impl Alphabet {
    /// An alphabet of ASCII alone.
    pub(super) fn new() -> Self {
        Self {
            letters: (0..ASCII)
                .map(|byte| char::from(byte).to_string().into())
                .collect(),
            fingerprint_sizes: [0; FINGERPRINTS],
            by_character: (0..ASCII).map(Code::from).collect(),
            by_cluster: HashMap::new(),
        }
    }

    /// Whether every code is still an ASCII byte.
    pub(super) fn is_ascii(&self) -> bool {
        self.letters.len() == usize::from(ASCII)
    }

    /// The letter of each code in turn, which is empty if the code is not in use.
    pub(super) fn letters(&self) -> impl ExactSizeIterator<Item = &str> {
        self.letters.iter().map(AsRef::as_ref)
    }

    /// The letter that `code` stands for.
    #[inline]
    pub(super) fn letter(&self, code: Code) -> &str {
        &self.letters[usize::from(code)]
    }

    /// The code of `letter`, if it was met in this spelling.
    #[inline]
    pub(super) fn find(&self, letter: &str) -> Option<Code> {
        match only_character(letter) {
            Some(character) => self.find_character(character),
            None => self.by_cluster.get(letter).copied(),
        }
    }

    /// The code of a letter of one character, if it was met.
    #[inline]
    fn find_character(&self, character: char) -> Option<Code> {
        let code = *self.by_character.get(character as usize)?;
        (code != 0).then_some(code)
    }

    /// The code of each letter of one character, by its Unicode number; 0 for one not met.
    pub(super) fn codes_by_character(&self) -> &[Code] {
        &self.by_character
    }

    /// The code of `letter`, which is added if it is new. `None` when the codes have run out.
    pub(super) fn add(&mut self, letter: &str) -> Option<Code> {
        if let Some(code) = self.find(letter) {
            return Some(code);
        }
        let composed: String = letter.nfc().collect();
        let code = self.find(&composed).or_else(|| self.add_new(composed))?;
        // A letter's marks can be typed in countless orders, so the spellings that we remember are limited.
        if self.by_cluster.len() < usize::from(Code::MAX) {
            self.remember(letter, code);
        }
        Some(code)
    }

    /// Gives a new `letter` the next code with its fingerprint.
    fn add_new(&mut self, letter: String) -> Option<Code> {
        let base = Accents::Ignore
            .apply(&spelling::fold(&letter))
            .chars()
            .next();
        let fingerprint = base.map_or(0, |base| base as usize % FINGERPRINTS);
        let place =
            usize::from(ASCII) + FINGERPRINTS * self.fingerprint_sizes[fingerprint] + fingerprint;
        let code = Code::try_from(place).ok()?;
        self.fingerprint_sizes[fingerprint] += 1;
        self.remember(&letter, code);
        self.letters
            .resize(self.letters.len().max(place + 1), Box::default());
        self.letters[place] = letter.into();
        Some(code)
    }

    /// Notes that `spelling` has `code`.
    fn remember(&mut self, spelling: &str, code: Code) {
        if let Some(character) = only_character(spelling) {
            let place = character as usize;
            self.by_character
                .resize(self.by_character.len().max(place + 1), 0);
            self.by_character[place] = code;
        } else {
            self.by_cluster.insert(spelling.into(), code);
        }
    }
}

/// The character of `text`, if it has exactly one.
#[inline]
fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.as_str().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn composed_and_decomposed_letters_share_a_code() {
        let mut alphabet = Alphabet::new();
        assert_eq!(alphabet.add("a"), Some(97));
        assert!(alphabet.is_ascii());
        assert_eq!(alphabet.add("c\u{327}"), Some(131));
        assert_eq!(alphabet.add("कि"), Some(149));
        assert_eq!(alphabet.add("ç"), Some(131));
        assert_eq!(alphabet.letter(131), "ç");
        assert_eq!(alphabet.find("ã"), None);
    }

    #[test]
    fn the_forms_of_a_letter_share_a_fingerprint() {
        let mut alphabet = Alphabet::new();
        for forms in ["aAãÁ", "σςΣ", "еЕёЁ", "iIİı", "oØø"] {
            let code = |letter| alphabet.add(letter).unwrap();
            let fingerprints: Vec<_> = spelling::letters(forms)
                .map(code)
                .map(|code| fingerprint(code.to_le_bytes()[0]))
                .collect();
            assert!(
                fingerprints.iter().all(|&one| one == fingerprints[0]),
                "{forms}"
            );
        }
    }

    #[test]
    fn the_codes_run_out_without_wrapping() {
        let mut alphabet = Alphabet::new();
        let added = ('\u{30000}'..'\u{40000}').map_while(|c| alphabet.add(&c.to_string()));
        assert_eq!(added.last(), Some(Code::MAX));
    }
}
