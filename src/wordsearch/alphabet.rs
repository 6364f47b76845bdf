//! The distinct letters of a puzzle, each with a small code.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

/// A letter's place in an [`Alphabet`].
pub(super) type Code = u16;

/// The codes below this are those of ASCII, so that plain rows need no look-up.
const ASCII: u8 = 128;

/// The most distinct letters in a grid. The codes above leave a search room for its own.
pub(super) const MOST_LETTERS: usize = 65_000;

/// Letters in composed form, numbered as they are met.
#[derive(Clone, Debug)]
pub(super) struct Alphabet {
    letters: Vec<Box<str>>,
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
            by_character: (0..ASCII).map(Code::from).collect(),
            by_cluster: HashMap::new(),
        }
    }

    /// Whether every code is still an ASCII byte.
    pub(super) fn is_ascii(&self) -> bool {
        self.letters.len() == usize::from(ASCII)
    }

    /// Every letter, in the order of their codes.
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
    pub(super) fn find_character(&self, character: char) -> Option<Code> {
        let code = *self.by_character.get(character as usize)?;
        (code != 0).then_some(code)
    }

    /// The code of `letter`, which is added if it is new. `None` when the codes have run out.
    pub(super) fn add(&mut self, letter: &str) -> Option<Code> {
        if let Some(code) = self.find(letter) {
            return Some(code);
        }
        let composed: String = letter.nfc().collect();
        let code = if let Some(code) = self.find(&composed) {
            code
        } else {
            let code = Code::try_from(self.letters.len()).ok()?;
            self.remember(&composed, code);
            self.letters.push(composed.into());
            code
        };
        // Marks can be typed in countless orders, so only so many spellings are kept.
        if self.by_cluster.len() < usize::from(Code::MAX) {
            self.remember(letter, code);
        }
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
        assert_eq!(alphabet.add("c\u{327}"), Some(128));
        assert_eq!(alphabet.add("कि"), Some(129));
        assert_eq!(alphabet.add("ç"), Some(128));
        assert_eq!(alphabet.letter(128), "ç");
        assert_eq!(alphabet.find("ã"), None);
    }

    #[test]
    fn the_codes_run_out_without_wrapping() {
        let mut alphabet = Alphabet::new();
        let added = ('\u{30000}'..'\u{40000}').map_while(|c| alphabet.add(&c.to_string()));
        assert_eq!(added.last(), Some(Code::MAX));
    }
}
