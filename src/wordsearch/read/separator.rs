//! What parts a line of a list: delimiters between cells, and marks between a word and its clue.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::line::{bare, has_letters, unpadded};
use crate::text::Line;
use crate::wordsearch::words::MAX_WORDS;

/// What stands between cells. Of two that are as common, the earlier is less likely in a cell.
pub(super) const DELIMITERS: [&str; 9] = ["\t", "|", ";", "；", ",", "，", "、", "،", "•"];
/// What stands between a word and its clue.
pub(super) const MARKS: [&str; 12] = [
    ":", "：", " -- ", " -> ", "=>", "- ", " –", "– ", "—", "=", "＝", "→",
];
/// What stands between columns that were lined up by hand.
pub(super) const GAPS: [&str; 2] = ["  ", "\u{3000}"];

/// `lines` without Markdown's bold type, and with a quoted cell that runs over several on one.
pub(super) fn records<'a>(lines: &[Line<'a>]) -> Vec<(usize, Cow<'a, str>)> {
    /// A quote that stays open for more lines than this was never meant to open a cell.
    const MAX_CELL_LEN: usize = 20;
    let is_odd = |line: &Line<'_>| line.text.matches('"').count() % 2 == 1;
    let (mut records, mut lines) = (Vec::new(), lines.iter());
    while let Some(line) = lines.next() {
        let mut text = Cow::from(line.text);
        let opens = is_odd(line) && [",\"", ";\"", "\t\""].iter().any(|it| text.contains(it));
        if opens && let Some(last) = lines.clone().take(MAX_CELL_LEN).position(is_odd) {
            let more = lines.by_ref().take(last + 1);
            text.to_mut().extend(more.flat_map(|line| [" ", line.text]));
        }
        if text.matches("**").nth(1).is_some() {
            text = text.replace("**", "").into();
        }
        records.push((line.number, text));
    }
    records
}

/// Where each of `separators` stands in `text`, outside brackets and quoted cells.
fn find<'a>(
    text: &'a str,
    separators: &'a [&'static str],
) -> impl Iterator<Item = (usize, &'static str)> + 'a {
    // A quote or a bracket that is never closed hides nothing.
    let last = LazyCell::new(|| (text.rfind('"'), text.rfind([')', '）'])));
    let (mut depth, mut is_quoted, mut resume) = (0_usize, false, 0);
    let signs = text.char_indices().filter(|it| !it.1.is_alphanumeric());
    signs.filter_map(move |(at, one)| {
        let ((before, rest), (last_quote, last_bracket)) = (text.split_at(at), *last);
        match one {
            '"' if is_quoted => is_quoted = false,
            '"' => is_quoted = Some(at) < last_quote && !before.ends_with(char::is_alphanumeric),
            '(' | '（' if !is_quoted && at > 0 && Some(at) < last_bracket => depth += 1,
            ')' | '）' if Some(at) == last_bracket => depth = 0,
            ')' | '）' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        let parts = |separator: &str| match rest.strip_prefix(separator) {
            Some(after) if GAPS.contains(&separator) => after.starts_with(char::is_alphanumeric),
            // As in 10:30.
            Some(after) if MARKS.contains(&separator) => {
                !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
            }
            after => after.is_some(),
        };
        let near = (at >= resume && depth == 0 && !is_quoted).then_some(separators)?;
        let separator = *near.iter().find(|it| it.starts_with(one) && parts(it))?;
        resume = at + separator.len();
        Some((at, separator))
    })
}

/// As much of `text` as shows how it is written. The rules would take seconds on megabytes.
fn start(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 14)]
}

/// The first of `separators` in `text`, with its place.
pub(super) fn earliest(text: &str, separators: &[&'static str]) -> Option<(usize, &'static str)> {
    find(start(text), separators).next()
}

/// What stands between the `separators` of `text`. The last of `most` is all the rest.
pub(super) fn cells<'a>(text: &'a str, separators: &[&'static str], most: usize) -> Vec<&'a str> {
    let (mut cells, mut start) = (Vec::new(), 0);
    for (at, separator) in find(text, separators).take(most - 1) {
        cells.push(&text[start..at]);
        start = at + separator.len();
    }
    cells.push(&text[start..]);
    cells
}

/// The words between the `separators` of `text`.
pub(super) fn items<'a>(text: &'a str, separators: &[&'static str]) -> Vec<&'a str> {
    // A spreadsheet quotes a list that was typed into one cell, and a sentence has a full stop.
    let text = match earliest(text, separators) {
        None => bare(text),
        Some(_) => text.strip_suffix(['.', '。']).unwrap_or(text),
    };
    // One more than a list may have, so that an endless line is refused.
    let cells = cells(text, separators, MAX_WORDS + 1).into_iter();
    cells.map(bare).filter(|word| has_letters(word)).collect()
}

/// The first separator of any kind in `text`, or `""`.
pub(super) fn first(text: &str) -> &'static str {
    let found = [&MARKS[..], &DELIMITERS, &GAPS].map(|kind| earliest(text, kind));
    found.into_iter().flatten().min().map_or("", |it| it.1)
}

/// The one separator of `lines`: the one that most often comes first, or if that is a delimiter,
/// the delimiter that most of them hold.
pub(super) fn of_all(lines: &[&str]) -> &'static str {
    let firsts: Vec<_> = lines.iter().map(|line| first(line)).collect();
    let votes = |one: &&str| firsts.iter().filter(|&first| first == one).count();
    let holders = |&one: &_| lines.iter().filter_map(|it| earliest(it, &[one])).count();
    let all = DELIMITERS.into_iter().chain(MARKS).chain(GAPS);
    let usual = all.rev().max_by_key(votes).unwrap_or_default();
    let held = DELIMITERS.into_iter().rev().max_by_key(holders);
    (held.filter(|_| DELIMITERS.contains(&usual))).unwrap_or(usual)
}

/// What stands before and after the mark of `item`: the `usual` separator, or else its first.
pub(super) fn pair<'a>(item: &'a str, usual: &'static str) -> Option<(&'a str, &'a str)> {
    let at_usual = earliest(item, &[usual]).filter(|_| MARKS.contains(&usual));
    let (at, mark) = at_usual.or_else(|| earliest(item, &MARKS))?;
    let (word, clue) = (&item[..at], unpadded(&item[at + mark.len()..]));
    let is_pair = has_letters(word) && !word.contains(" # ");
    is_pair.then_some((word.trim_end_matches([' ', '-']), clue))
}

/// The columns of `line`, in a table of this `separator`. The last of `width` is the line's rest.
pub(super) fn columns<'a>(line: &'a str, separator: &'static str, width: usize) -> Vec<&'a str> {
    if let Some(Some((word, clue))) = MARKS.contains(&separator).then(|| pair(line, separator)) {
        return vec![word, clue];
    }
    // A row may have been pasted from elsewhere, but a comma and a space are rather prose.
    let own = earliest(line, &[separator]).map_or_else(|| first(line), |_| separator);
    let is_own = own != separator && !MARKS.contains(&own) && !line.contains(&format!("{own} "));
    cells(line, &[if is_own { own } else { separator }], width)
}

/// `cell` without its padding, and without the quotes in which a spreadsheet wraps it.
pub(super) fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = unpadded(cell);
    let inside = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let inside = inside.filter(|it| it.split("\"\"").all(|part| !part.contains('"')));
    inside.map_or(cell.into(), |it| it.replace("\"\"", "\"").into())
}

/// About how many words `text` has. Chinese and Japanese have no spaces, and their words take
/// about two ideographs or three hiragana.
pub(super) fn word_count(text: &str) -> usize {
    let ideographs = |run: &str| run.matches(|it| ('㐀'..='鿿').contains(&it)).count();
    let hiragana = |run: &str| run.matches(|it| ('ぁ'..='ゖ').contains(&it)).count();
    let words = |run| ((3 * ideographs(run) + 2 * hiragana(run)) / 6).max(1);
    start(text).split_whitespace().map(words).sum()
}

/// The most words in one part of `text`, between its delimiters and gaps.
pub(super) fn longest_phrase(text: &str) -> usize {
    let cells = cells(start(text), &DELIMITERS, MAX_WORDS).into_iter();
    let phrases = cells.flat_map(|cell| cell.split("  "));
    phrases.map(word_count).max().unwrap_or(0)
}
