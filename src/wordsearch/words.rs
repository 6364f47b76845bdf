//! The list of words: distinct, and in alphabetical order.

use std::ops::Range;

use icu_collator::options::CollatorOptions;
use icu_collator::{Collator, CollatorPreferences};
use unicode_normalization::UnicodeNormalization;

use super::spelling;
use crate::text;

/// The most words in a list.
const MOST_WORDS: usize = 1_000_000;
/// The most bytes in a list's words together.
const MOST_BYTES: usize = 16 << 20;

/// A list over the limits.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the list is too long (the limits are {MOST_WORDS} words and {} MiB); split it", MOST_BYTES >> 20)]
pub(super) struct TooManyWords;

/// Words that differ in more than case, spaces and the like.
#[derive(Clone, Debug, Default)]
pub(super) struct Words {
    /// Every word, typed and folded, end to end: one allocation, even for a dictionary.
    store: String,
    spans: Vec<WordSpans>,
    /// How many were listed, repeats included.
    listed: usize,
}

/// Where a word is in the store.
#[derive(Clone, Debug)]
struct WordSpans {
    typed: Range<usize>,
    folded: Range<usize>,
}

impl Words {
    /// The distinct ones among `words`, each as first typed. One without letters is no word.
    pub(super) fn new(
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, TooManyWords> {
        let mut list = Self::default();
        let mut bytes = 0;
        for word in words {
            let word = word.as_ref().trim();
            bytes += word.len();
            list.listed += 1;
            if bytes > MOST_BYTES || list.listed > MOST_WORDS {
                return Err(TooManyWords);
            }
            list.push(word);
        }
        list.sort();
        Ok(list)
    }

    /// Stores `word` and its folded form.
    fn push(&mut self, word: &str) {
        let folded = spelling::fold(word);
        if folded.is_empty() {
            return;
        }
        let start = self.store.len();
        self.store.push_str(&folded);
        let end = self.store.len();
        let typed = if folded == word {
            start..end
        } else {
            // Printed as an escape, a tab or the like would read back as part of the word.
            let is_gap = |character: char| character.is_control() && character.is_whitespace();
            let spaced = word.nfc().map(|one| if is_gap(one) { ' ' } else { one });
            self.store.extend(spaced);
            end..self.store.len()
        };
        let folded = start..end;
        self.spans.push(WordSpans { typed, folded });
    }

    /// Sorts the spans and drops the repeats. The sorts are stable, so the first typed stays.
    fn sort(&mut self) {
        let folded = |spans: &WordSpans| &self.store[spans.folded.clone()];
        let is_plain = |spans| folded(spans).bytes().all(|byte| byte.is_ascii_lowercase());
        let is_plain = self.spans.iter().all(is_plain);
        self.spans.sort_by_key(folded);
        self.spans.dedup_by_key(|spans| folded(spans));
        if !is_plain {
            let rank = alphabetical_rank();
            self.spans.sort_by_cached_key(|spans| rank(folded(spans)));
        }
    }

    /// How many words were listed, repeats included.
    pub(super) fn listed(&self) -> usize {
        self.listed
    }

    /// The words as first typed, in composed form.
    pub(super) fn typed(&self) -> impl ExactSizeIterator<Item = &str> {
        self.spans
            .iter()
            .map(|spans| &self.store[spans.typed.clone()])
    }

    /// What matching sees of each word.
    pub(super) fn folded(&self) -> impl ExactSizeIterator<Item = &str> {
        self.spans
            .iter()
            .map(|spans| &self.store[spans.folded.clone()])
    }

    /// The word at `index`, as first typed.
    pub(super) fn get(&self, index: usize) -> &str {
        &self.store[self.spans[index].typed.clone()]
    }
}

/// The first of `words` in quotes, for a message, and how many more there are.
pub(crate) fn some_of(words: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 20;
    let quoted = words
        .iter()
        .take(SHOWN)
        .map(|word| text::quote(word.as_ref()));
    let shown = quoted.collect::<Vec<_>>().join(", ");
    match words.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// A function from a folded word to bytes that sort in Unicode's alphabetical order.
fn alphabetical_rank() -> impl Fn(&str) -> Vec<u8> {
    let collator = Collator::try_new(CollatorPreferences::default(), CollatorOptions::default())
        .expect("the root order is compiled in");
    move |folded| {
        let mut rank = Vec::new();
        // The languages that use ñ put it after every n, and U+FFFF sorts after every letter.
        let Ok(()) = collator.write_sort_key_to(&folded.replace('ñ', "n\u{ffff}"), &mut rank);
        rank
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn sorted(words: &str) -> String {
        let words = Words::new(words.split(',')).unwrap();
        words.typed().collect::<Vec<_>>().join(",")
    }

    #[test]
    fn the_order_is_a_dictionarys() {
        assert_eq!(sorted("zebra,Bola,água,agulha"), "água,agulha,Bola,zebra");
        assert_eq!(sorted("avô,avó,avo"), "avo,avó,avô");
        assert_eq!(sorted("oso,ñu,nuez"), "nuez,ñu,oso");
        assert_eq!(sorted("жук,ёж,дом"), "дом,ёж,жук");
        assert_eq!(sorted("sea lion,seal,sea-bed"), "sea-bed,seal,sea lion");
    }

    #[test]
    fn a_repeat_keeps_its_first_spelling_composed() {
        assert_eq!(sorted("Mac\u{327}a,maça,MAÇA,maca,-"), "maca,Maça");
    }

    #[test]
    fn a_control_character_between_the_parts_of_a_word_becomes_a_space() {
        assert_eq!(sorted("a\tb,c\u{b}d,e\nf,g\u{85}h"), "a b,c d,e f,g h");
    }

    #[test]
    fn plain_words_sort_as_the_collator_sorts_them() {
        let mut random = Random::new(&1.into());
        let letters: Vec<char> = ('a'..='z').collect();
        let mut words: Vec<String> = (0..3000)
            .map(|n| (0..=n % 4).map(|_| letters[random.below(26)]).collect())
            .collect();
        let fast = Words::new(&words).unwrap();
        let rank = alphabetical_rank();
        words.sort_by_cached_key(|word| rank(word));
        words.dedup();
        assert!(fast.typed().eq(&words));
    }

    #[test]
    fn an_endless_list_is_refused() {
        assert_eq!(Words::new(std::iter::repeat("a")).err(), Some(TooManyWords));
    }
}
