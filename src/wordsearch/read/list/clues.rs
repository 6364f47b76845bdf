//! Words with their clues, in a list without a header.

use super::items::{cells, is_one_cell, longest_phrase, word_count};
use crate::wordsearch::read::line::has_letters;
use crate::wordsearch::read::line::{bare, is_delimiter, unpadded};
use crate::wordsearch::read::vocabulary::{CLUE_COLUMNS, WORD_COLUMNS};

/// What may stand between a word and its clue.
const MARKS: [&str; 10] = [":", " -- ", " -> ", "- ", " –", "– ", "—", "=", "→", " ("];

/// The word and the clue of `item`, if a mark stands between two such.
pub(super) fn split(item: &str) -> Option<(&str, &str)> {
    let found = MARKS
        .iter()
        .filter_map(|mark| Some((item.find(mark)?, *mark)));
    let (place, mark) = found.min()?;
    let (word, clue) = (bare(&item[..place]), unpadded(&item[place + mark.len()..]));
    let is_time = word.ends_with(char::is_numeric)
        && item[place + mark.len()..].starts_with(char::is_numeric);
    // In "cow (f), pig", the clue ends at its bracket.
    let runs_on = mark == " ("
        && clue
            .split_once(')')
            .is_some_and(|(_, rest)| rest.contains(is_delimiter));
    let clue = clue
        .strip_suffix(')')
        .filter(|_| mark == " (")
        .unwrap_or(clue);
    (has_letters(word) && !word.contains(is_delimiter) && !is_time && !runs_on)
        .then_some((word, clue))
}

/// The first cell of `line` and the rest, which may be a word and its clue.
pub(super) fn split_columns(line: &str) -> Option<(&str, &str)> {
    let first = cells(line).next().filter(|first| first.len() < line.len());
    let (word, rest) = match first {
        Some(first) => (first, &line[first.len()..]),
        None => line.split_once("  ")?,
    };
    Some((bare(word), bare(rest)))
        .filter(|(word, _)| !word.is_empty() && !word.chars().all(char::is_numeric))
}

/// Whether `lines` are two columns, of which one is phrases that explain the other.
pub(super) fn are_columns(lines: &[&str]) -> bool {
    let pairs: Vec<_> = lines
        .iter()
        .filter_map(|line| split_columns(line))
        .collect();
    let explained = pairs
        .iter()
        .filter(|(word, clue)| longest_phrase(clue) > longest_phrase(word))
        .count();
    let is_wide = pairs
        .iter()
        .all(|(_, clue)| !is_one_cell(clue) && longest_phrase(clue) < 3);
    pairs.len() > 1
        && 4 * pairs.len() >= 3 * lines.len()
        && !is_wide
        && (3 * explained >= 2 * pairs.len() || are_reversed(&pairs))
}

/// Whether each of `pairs` is a phrase and then one word, so that the clues come first.
pub(super) fn are_reversed(pairs: &[(&str, &str)]) -> bool {
    let is_long = |&(clue, _): &(&str, &str)| word_count(clue) > 2;
    pairs.len() > 1
        && pairs.iter().any(is_long)
        && pairs
            .iter()
            .all(|&(clue, word)| word_count(clue) > 1 && word_count(word) == 1)
}

/// Whether `pair` only names the two columns.
pub(super) fn is_header(&(word, clue): &(&str, &str)) -> bool {
    (WORD_COLUMNS.hold(word) && CLUE_COLUMNS.hold(clue))
        || (WORD_COLUMNS.hold(clue) && CLUE_COLUMNS.hold(word))
}
