//! Finding a word that the grid spells with other letters: `FUSS` as `fuß`, or `cœur` as `coeur`.
//!
//! Unicode's full case folding turns some letters into several, such as `ß` into `ss`, but a cell holds
//! only one. So when a word is not found as it is spelled, we try each other spelling that folds to
//! the same text and uses the grid's letters. A word that is found is never respelled, so `Maße` and
//! `Masse` can share a puzzle.

use std::collections::{BTreeMap, BTreeSet};

use icu_casemap::CaseMapper;

use super::letter_grid::LetterGrid;
use super::search;
use super::spelling::{self, Accents};

/// The most spellings of one word that are tried.
const MAX_SPELLINGS: usize = 32;
/// The most bytes in all of them together.
const MAX_BYTES: usize = 16 << 20;
/// The longest word that is respelled, in bytes.
const MAX_WORD_LEN: usize = 400;

/// How some letters are written in a text without accents. They are not a plain letter plus an
/// accent, so taking off the accent does not work for them.
const PLAIN_SPELLINGS: [(char, &str); 7] = [
    ('æ', "ae"),
    ('œ', "oe"),
    ('ĳ', "ij"),
    ('þ', "th"),
    ('ð', "d"),
    ('ħ', "h"),
    ('ŧ', "t"),
];

/// Looks for other spellings of the folded words that were `missed`, each of which comes with its
/// index in the list. Returns the spellings that are in `grid`, by that index.
pub(super) fn find<'a>(
    grid: &LetterGrid,
    missed: impl Iterator<Item = (usize, &'a str)>,
    accents: Accents,
) -> BTreeMap<usize, String> {
    let mut missed = missed
        .filter(|(_, word)| word.len() <= MAX_WORD_LEN)
        .peekable();
    let ligatures = missed
        .peek()
        .map(|_| ligatures(grid, accents))
        .unwrap_or_default();
    let mut bytes = 0;
    let tried: Vec<(usize, String)> = missed
        .filter(|(_, word)| !(word.is_ascii() && ligatures.is_empty()))
        .flat_map(|(index, word)| {
            let others = spellings(&fold_fully(word, accents), &ligatures).into_iter();
            others
                .filter(move |other| other != word)
                .map(move |other| (index, other))
        })
        .take_while(|(_, other)| {
            bytes += other.len();
            bytes <= MAX_BYTES
        })
        .collect();
    if tried.is_empty() {
        return BTreeMap::new();
    }
    let counts = search::count(grid, tried.iter().map(|(_, other)| other.as_str()), accents).counts;
    let found = tried
        .into_iter()
        .zip(counts)
        .filter(|&(_, count)| count > 0);
    found.map(|(spelling, _)| spelling).rev().collect()
}

/// Whether ignoring accents changes `text`.
#[cfg(feature = "cli")]
pub(super) fn has_accent(text: &str) -> bool {
    !text.is_ascii() && fold_fully(text, Accents::Ignore) != fold_fully(text, Accents::Match)
}

/// `folded` after Unicode's full case folding, and without any ignorable character.
pub(super) fn fold_fully(folded: &str, accents: Accents) -> String {
    let expanded = CaseMapper::new()
        .fold_string(folded)
        .replace(spelling::is_ignorable, "");
    let plain = PLAIN_SPELLINGS
        .iter()
        .filter(|_| accents == Accents::Ignore);
    let bare = accents.apply(&spelling::fold(&expanded)).into_owned();
    plain.fold(bare, |text, &(letter, plain)| text.replace(letter, plain))
}

/// The letters of `grid` that full folding changes, as pairs such as `("ss", "ß")`.
fn ligatures(grid: &LetterGrid, accents: Accents) -> BTreeSet<(String, String)> {
    let letters = grid.alphabet.letters().filter(|letter| !letter.is_ascii());
    letters
        .map(|letter| accents.apply(&spelling::fold(letter)).into_owned())
        .map(|letter| (fold_fully(&letter, accents), letter))
        .filter(|(expanded, letter)| !expanded.is_empty() && expanded != letter)
        .take(4 * MAX_SPELLINGS)
        .collect()
}

/// The ways to write `word` with or without each of `ligatures`.
fn spellings(word: &str, ligatures: &BTreeSet<(String, String)>) -> Vec<String> {
    let (mut done, mut open) = (Vec::new(), vec![(String::new(), word)]);
    while let Some((mut start, rest)) = open.pop().filter(|_| done.len() < MAX_SPELLINGS) {
        let Some(next) = rest.chars().next() else {
            done.push(start);
            continue;
        };
        for (expanded, letter) in ligatures {
            open.extend(
                rest.strip_prefix(expanded)
                    .map(|rest| (format!("{start}{letter}"), rest)),
            );
        }
        start.push(next);
        open.push((start, &rest[next.len_utf8()..]));
    }
    done
}
