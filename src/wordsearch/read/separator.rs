//! What parts a line of a list: delimiters between cells, and marks between a word and its clue.

use std::borrow::Cow;

use super::line::{bare, has_letters, unpadded};
use crate::text::Line;
use crate::wordsearch::words::MOST_WORDS;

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
    const LONGEST_CELL: usize = 20;
    let is_odd = |line: &Line<'_>| line.text.matches('"').count() % 2 == 1;
    let (mut records, mut lines) = (Vec::new(), lines.iter());
    while let Some(line) = lines.next() {
        let mut text = Cow::from(line.text);
        let opens = is_odd(line) && [",\"", ";\"", "\t\""].iter().any(|it| text.contains(it));
        if opens && let Some(last) = lines.clone().take(LONGEST_CELL).position(is_odd) {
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
pub(super) fn find<'a>(
    text: &'a str,
    separators: &'a [&'static str],
) -> impl Iterator<Item = (usize, &'static str)> + 'a {
    // A quote or a bracket that is never closed hides nothing.
    let (last_quote, last_bracket) = (text.rfind('"'), text.rfind([')', '）']));
    let (mut depth, mut is_quoted, mut resume) = (0_usize, false, 0);
    let marks = text
        .char_indices()
        .filter(|(_, one)| !one.is_alphanumeric());
    marks.filter_map(move |(at, one)| {
        let (before, rest) = text.split_at(at);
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
        let is_open = at >= resume && depth == 0 && !is_quoted;
        let mut near = separators
            .iter()
            .filter(|it| is_open && it.starts_with(one));
        let separator = *near.find(|it| parts(it))?;
        resume = at + separator.len();
        Some((at, separator))
    })
}

/// What stands between the `separators` of `text`, each with its place.
pub(super) fn cells<'a>(text: &'a str, separators: &[&'static str]) -> Vec<(usize, &'a str)> {
    let (mut cells, mut start) = (Vec::new(), 0);
    // One more than a list may have, so that an endless line is refused.
    for (at, separator) in find(text, separators).take(MOST_WORDS) {
        cells.push((start, &text[start..at]));
        start = at + separator.len();
    }
    cells.push((start, &text[start..]));
    cells
}

/// The words between the `separators` of `text`.
pub(super) fn items<'a>(text: &'a str, separators: &[&'static str]) -> Vec<&'a str> {
    // A spreadsheet quotes a whole list that was typed into one cell.
    let is_one_cell = find(text, separators).next().is_none();
    let text = if is_one_cell { bare(text) } else { text };
    // A list that is written as a sentence ends with a full stop.
    let unstopped = text.strip_suffix(['.', '。']).filter(|_| !is_one_cell);
    let cells = cells(unstopped.unwrap_or(text), separators).into_iter();
    let words = cells.map(|(_, cell)| bare(cell));
    words.filter(|word| has_letters(word)).collect()
}

/// The first separator of any kind in `text`.
pub(super) fn first(text: &str) -> Option<&'static str> {
    text.find(|one: char| !one.is_alphanumeric())?;
    let kinds = [&MARKS[..], &DELIMITERS, &GAPS].into_iter();
    let firsts = kinds.filter_map(|kind| find(text, kind).next());
    firsts.min().map(|(_, separator)| separator)
}

/// The one separator of `lines`: the mark that most often comes first, or else the delimiter that
/// most of them hold.
pub(super) fn of_all(lines: &[&str]) -> &'static str {
    let firsts: Vec<_> = lines.iter().filter_map(|line| first(line)).collect();
    let votes = |one: &&str| firsts.iter().filter(|&first| first == one).count();
    let all = DELIMITERS.into_iter().chain(MARKS).chain(GAPS);
    let usual = all.rev().max_by_key(votes).filter(|usual| votes(usual) > 0);
    match usual {
        Some(delimiter) if DELIMITERS.contains(&delimiter) => {
            let all = DELIMITERS.into_iter().rev();
            all.max_by_key(|one| holding(lines, one)).unwrap_or(",")
        }
        other => other.unwrap_or(","),
    }
}

/// How many of `lines` hold `separator`.
pub(super) fn holding(lines: &[&str], separator: &'static str) -> usize {
    let holds = |line: &&&str| find(line, &[separator]).next().is_some();
    lines.iter().filter(holds).count()
}

/// What stands before and after the mark of `item`: the `usual` separator, or else its first.
pub(super) fn pair<'a>(item: &'a str, usual: &'static str) -> Option<(&'a str, &'a str)> {
    item.find(|one: char| !one.is_alphanumeric())?;
    let at_usual = find(item, &[usual]).find(|_| MARKS.contains(&usual));
    let (at, mark) = at_usual.or_else(|| find(item, &MARKS).next())?;
    let (word, clue) = (&item[..at], unpadded(&item[at + mark.len()..]));
    let is_comment = word.contains(" # ");
    (has_letters(word) && !is_comment).then_some((word.trim_end_matches([' ', '-']), clue))
}

/// The columns of `line`, in a table of this `separator`. The last of `width` is the line's rest.
pub(super) fn columns<'a>(line: &'a str, separator: &'static str, width: usize) -> Vec<&'a str> {
    if MARKS.contains(&separator)
        && let Some((word, clue)) = pair(line, separator)
    {
        return vec![word, clue];
    }
    let mut cells = cells(line, &[separator]);
    // A row may have been pasted from elsewhere, but a comma and a space are rather prose.
    if let (1, Some(own)) = (cells.len(), first(line))
        && !MARKS.contains(&own)
        && !line.contains(&format!("{own} "))
    {
        cells = self::cells(line, &[own]);
    }
    cells.truncate(width);
    if let Some((start, last)) = cells.last_mut() {
        *last = &line[*start..];
    }
    cells.into_iter().map(|(_, cell)| cell).collect()
}

/// `cell` without its padding, and without the quotes in which a spreadsheet wraps it.
pub(super) fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = unpadded(cell);
    match cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(inside) if inside.split("\"\"").all(|part| !part.contains('"')) => {
            inside.replace("\"\"", "\"").into()
        }
        _ => cell.into(),
    }
}

/// About how many words `text` has. Chinese and Japanese have no spaces, and their words take
/// about two ideographs or three hiragana.
pub(super) fn word_count(text: &str) -> usize {
    let sixths = |one| match one {
        '㐀'..='鿿' => 3,
        'ぁ'..='ゖ' => 2,
        _ => 0,
    };
    let words = |run: &str| (run.chars().map(sixths).sum::<usize>() / 6).max(1);
    text.split_whitespace().map(words).sum()
}

/// The most words in one part of `text`, between its delimiters and gaps.
pub(super) fn longest_phrase(text: &str) -> usize {
    let cells = cells(text, &DELIMITERS).into_iter();
    let phrases = cells.flat_map(|(_, cell)| cell.split("  "));
    phrases.map(word_count).max().unwrap_or(0)
}
