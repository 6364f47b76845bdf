//! The words of a puzzle, with their clues and pictures: distinct, and in alphabetical order.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::OnceLock;

use icu_collator::options::CollatorOptions;
use icu_collator::{Collator, CollatorPreferences};
use unicode_normalization::UnicodeNormalization;

use super::letter_grid::LetterGrid;
use super::spelling::{self, MAX_LETTER_LEN};
use crate::picture::Drawing;
use crate::text;

/// The most words in a list.
pub(super) const MAX_WORDS: usize = 1_000_000;
/// The most bytes in a list's words together.
pub(super) const MAX_BYTES: usize = 16 << 20;

/// The most letters in a word of a generated puzzle: more than a printed grid is wide.
pub(super) const MAX_WORD_LEN: usize = 100;

/// Why some words make no list.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum ListError {
    /// They are over the limits.
    TooManyWords,
    /// The word that starts like this has a letter with too many marks.
    LongLetter(String),
}

/// A list of words. Two that differ only in case, spaces or punctuation count as one.
///
/// Each word is kept in two forms: as it was *typed*, for showing, and *folded*, for matching.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    /// The text of every word, end to end in the order given. Even a dictionary takes one allocation.
    store: String,
    spans: Vec<WordSpans>,
    /// The result of [`Self::by_bytes`]. It is cached, so that picking the words of many puzzles from
    /// a dictionary goes through the dictionary only once.
    by_bytes: OnceLock<Vec<usize>>,
    /// The result of [`Self::characters`], cached for the same reason.
    characters: OnceLock<String>,
}

/// Where a word is in the store.
#[derive(Clone, Debug)]
struct WordSpans {
    typed: Range<usize>,
    folded: Range<usize>,
    /// Empty if it has none.
    clue: Range<usize>,
    /// The emoji of its picture; empty if it has none.
    picture: Range<usize>,
}

impl Words {
    /// The distinct ones among `words`, each as first typed. One without letters is no word.
    pub(super) fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, ListError> {
        Self::with_entries(words.into_iter().map(|word| (word, "", "")), None)
    }

    /// As [`Self::new`], for words that each come with a clue and the emoji of a picture. Either may
    /// be `""`.
    ///
    /// Matching skips a word's punctuation. If the words are to be found in a `grid` that has
    /// punctuation marks in its cells, those marks count as letters.
    pub(super) fn with_entries<'a>(
        entries: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>, &'a str)>,
        grid: Option<&LetterGrid>,
    ) -> Result<Self, ListError> {
        let marks = LazyCell::new(|| grid.map(LetterGrid::punctuation).unwrap_or_default());
        let mut list = Self::default();
        let mut bytes = 0;
        for (index, (word, clue, picture)) in entries.into_iter().enumerate() {
            let (word, clue) = (word.as_ref().trim(), clue.as_ref().trim());
            bytes += word.len() + clue.len();
            if bytes > MAX_BYTES || index >= MAX_WORDS {
                return Err(ListError::TooManyWords);
            }
            let folded = as_in_cells(spelling::fold(word), |mark| marks.contains(&mark));
            // The time to sort a letter grows with the square of its marks, so their number is limited.
            let is_long = |text: &str| text.len() > MAX_LETTER_LEN;
            if is_long(&folded) && spelling::letters(&folded).any(is_long) {
                return Err(ListError::LongLetter(text::excerpt(word)));
            }
            if !folded.is_empty() {
                list.push(word, &folded, clue, picture);
            }
        }
        list.sort();
        Ok(list)
    }

    /// Stores one word.
    fn push(&mut self, word: &str, folded_word: &str, clue: &str, picture: &str) {
        let start = self.store.len();
        self.store.push_str(folded_word);
        let folded = start..self.store.len();
        let typed = if folded_word == word {
            folded.clone()
        } else {
            self.store_printable(word)
        };
        let clue = if clue.is_empty() {
            0..0
        } else {
            self.store_printable(clue)
        };
        let start = self.store.len();
        self.store.push_str(picture);
        self.spans.push(WordSpans {
            typed,
            folded,
            clue,
            picture: start..self.store.len(),
        });
    }

    /// Stores `text` in composed form. A tab becomes a space, and a direction mark is left out.
    /// Otherwise they would be printed as escapes, which would be read back as part of the word.
    fn store_printable(&mut self, text: &str) -> Range<usize> {
        let start = self.store.len();
        let text =
            text.trim_matches(|one: char| spelling::is_invisible(one) || one.is_whitespace());
        self.store.extend(text.nfc().filter_map(|one| match one {
            _ if !text::steers_terminal(one) => Some(one),
            _ if one.is_whitespace() => Some(' '),
            _ => one.is_control().then_some(one),
        }));
        start..self.store.len()
    }

    /// Sorts the words alphabetically. Of a repeated word, the first spelling stays.
    fn sort(&mut self) {
        let folded = |spans: &WordSpans| &self.store[spans.folded.clone()];
        let is_plain = |spans| folded(spans).bytes().all(|byte| byte.is_ascii_lowercase());
        let is_plain = self.spans.iter().all(is_plain);
        self.spans
            .sort_unstable_by_key(|spans| (folded(spans), spans.folded.start));
        self.spans.dedup_by_key(|spans| folded(spans));
        if !is_plain {
            let rank = alphabetical_rank();
            self.spans.sort_by_cached_key(|spans| rank(folded(spans)));
        }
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

    /// The clue of the word at `index`, if it has one.
    pub(super) fn clue(&self, index: usize) -> Option<&str> {
        Some(&self.store[self.spans[index].clue.clone()]).filter(|clue| !clue.is_empty())
    }

    /// The picture of the word at `index`, if it has an emoji and that has a drawing.
    pub(super) fn drawing(&self, index: usize) -> Option<Drawing> {
        Drawing::from_emoji(&self.store[self.spans[index].picture.clone()])
    }

    /// The words that have no drawing, as they were typed.
    pub(crate) fn without_drawings(&self) -> Vec<&str> {
        let indices = (0..self.spans.len()).filter(|&index| self.drawing(index).is_none());
        indices.map(|index| self.get(index)).collect()
    }

    /// Puts the words back in the order in which they were given.
    pub(super) fn restore_order(&mut self) {
        self.spans.sort_unstable_by_key(|spans| spans.typed.start);
        self.by_bytes = OnceLock::new();
    }

    /// Replaces each word's folded form with what `spell` makes of it.
    pub(super) fn respell(&mut self, spell: impl Fn(&str) -> String) {
        for spans in &mut self.spans {
            let (start, spelled) = (self.store.len(), spell(&self.store[spans.folded.clone()]));
            self.store.push_str(&spelled);
            spans.folded = start..self.store.len();
        }
    }

    /// The indices of the words, sorted by their bytes. A seed picks from this order, because
    /// Unicode's alphabetical order may change when a library is updated.
    pub(super) fn by_bytes(&self) -> &[usize] {
        self.by_bytes.get_or_init(|| {
            let mut order: Vec<_> = (0..self.spans.len()).collect();
            order.sort_unstable_by_key(|&index| &self.store[self.spans[index].folded.clone()]);
            order
        })
    }

    /// The characters beyond ASCII that were typed in this list, or in the one that it is part of.
    pub(super) fn characters(&self) -> &str {
        self.characters.get_or_init(|| {
            let all = self.typed().flat_map(str::chars);
            let distinct: BTreeSet<_> = all.filter(|one| !one.is_ascii()).collect();
            distinct.into_iter().collect()
        })
    }

    /// The list of the words at `indices`, with their clues and pictures.
    pub(super) fn subset(&self, indices: &[usize]) -> Self {
        let mut list = Self {
            characters: self.characters().to_owned().into(),
            ..Self::default()
        };
        // They are stored in the order given, so that `restore_order` works on the subset too.
        let mut chosen: Vec<_> = indices.iter().map(|&at| self.spans[at].clone()).collect();
        chosen.sort_unstable_by_key(|spans| spans.typed.start);
        for spans in chosen {
            let [typed, folded, clue, picture] =
                [spans.typed, spans.folded, spans.clue, spans.picture].map(|it| &self.store[it]);
            list.push(typed, folded, clue, picture);
        }
        list.sort();
        list
    }
}

/// Whether a generated grid can hold `word`.
pub(super) fn can_be_laid(word: &str) -> bool {
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_plain && word.len() <= MAX_WORD_LEN) || {
        let folded = as_in_cells(spelling::fold(word), |_| false);
        let mut letters = spelling::letters(&folded);
        letters
            .by_ref()
            .take(MAX_WORD_LEN)
            .all(spelling::can_be_laid)
            && letters.next().is_none()
    }
}

/// The `folded` word as cells hold it. A ligature such as `ﬁ` becomes two letters, and punctuation
/// is left out unless it is `kept`. A word of nothing but punctuation stays as it is.
fn as_in_cells(folded: Cow<'_, str>, kept: impl Fn(char) -> bool) -> Cow<'_, str> {
    let is_left_out = |one| spelling::is_punctuation(one) && !kept(one);
    let is_ligature = |one| ('ﬀ'..='ﬆ').contains(&one);
    if folded.bytes().all(|byte| byte.is_ascii_alphanumeric())
        || !folded.contains(|one| is_left_out(one) || is_ligature(one))
        || folded.chars().all(is_left_out)
    {
        return folded;
    }
    let mut letters = String::new();
    for one in folded.chars().filter(|&one| !is_left_out(one)) {
        if is_ligature(one) {
            letters.extend(one.nfkd());
        } else {
            letters.push(one);
        }
    }
    letters.nfc().collect()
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
    fn punctuation_and_clues_are_kept_but_not_matched() {
        let listed = [
            ("¿Qué?", "a question", ""),
            ("R&D", "", "🔬"),
            ("\u{202b}ﬁm", "the end", ""),
        ];
        let words = Words::with_entries(listed, None).unwrap();
        assert!(words.folded().eq(["fim", "qué", "rd"]));
        let some = words.subset(&[2, 0]);
        assert!(some.typed().eq(["ﬁm", "R&D"]));
        assert_eq!((some.clue(0), some.clue(1)), (Some("the end"), None));
        assert_eq!(
            [0, 1].map(|index| some.drawing(index)),
            [None, Drawing::from_emoji("🔬")]
        );
    }

    #[test]
    fn an_endless_list_is_refused() {
        assert_eq!(
            Words::new(std::iter::repeat("a")).err(),
            Some(ListError::TooManyWords)
        );
    }
}
