//! Taking off what runs down the side of several lines: row numbers, frames and marks.
//!
//! A list of words loses its numbers and bullets here too. That does no harm, since the reader of
//! lists gets the lines as they were.

use crate::text::Line;

/// What may stand between a row and its number or its frame.
const PADDING: [char; 6] = [' ', '\t', ',', ';', '|', '"'];

/// The text of each of `lines` without its decoration. A line that numbers the columns is emptied.
pub(super) fn undecorated<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let without_comment = |text: &'a str| match text.split_once(" # ") {
        Some((row, comment)) if comment.len() > 2 && !row.trim().is_empty() => row,
        _ => text,
    };
    let mut texts: Vec<_> = lines.iter().map(|it| without_comment(it.text)).collect();
    strip_frames(&mut texts);
    strip_numbers(&mut texts);
    texts
}

/// Takes off the marks with which several lines in a row start and end alike.
fn strip_frames(texts: &mut [&str]) {
    for run in texts.chunk_by_mut(|one, next| frame(one) == frame(next)) {
        if run.len() > 1 && frame(run[0]).is_some() {
            for text in run {
                *text = text.trim_matches(is_outer);
            }
        }
    }
}

/// Whether `character` may be part of a frame. A full stop is a cell outside a shape.
fn is_outer(character: char) -> bool {
    PADDING.contains(&character)
        || (character.is_ascii_punctuation() && !matches!(character, '.' | ':' | '#'))
        || matches!(character, '─'..='▟' | '•' | '–' | '—')
}

/// The marks at the two ends of `text`, if it has any.
fn frame(text: &str) -> Option<[&str; 2]> {
    let start = &text[..text.len() - text.trim_start_matches(is_outer).len()];
    let end = &text[text.trim_end_matches(is_outer).len()..];
    let ends = [start, end].map(|marks| marks.trim_matches(PADDING));
    (ends != ["", ""] && start.len() < text.len()).then_some(ends)
}

/// Takes off the numbers of the rows, and empties the line that numbers the columns.
fn strip_numbers(texts: &mut [&str]) {
    let mut start = 0;
    while start < texts.len() {
        let mut above = texts[..start].iter().rev().take(2);
        let is_under_ruler = above.any(|text| is_ruler(text));
        let lettered = |text| numbered(text, is_under_ruler);
        let first = lettered(texts[start]).map_or(0, |it| it.0.min(1));
        let rows = texts[start..].iter().map_while(|text| lettered(text));
        let rows = rows
            .zip(first..)
            .map_while(|(row, next)| (row.0 == next).then_some(row.1));
        let rows: Vec<_> = rows.collect();
        if rows.len() > 1 {
            texts[start..start + rows.len()].copy_from_slice(&rows);
        }
        start += rows.len().max(1);
    }
    for index in 0..texts.len() {
        // In a grid that has digits, a row may count up by chance.
        let has_digits = |text: &&str| {
            text.contains(char::is_numeric) && !text.trim().chars().all(char::is_numeric)
        };
        let near = [index.wrapping_sub(1), index + 1].map(|at| texts.get(at));
        if is_ruler(texts[index]) && !near.into_iter().flatten().any(has_digits) {
            texts[index] = "";
        }
    }
}

/// The number that `text` has at its start or its end, and the row without it. If `allows_letters`,
/// `A` is 1 and `B` is 2.
fn numbered(text: &str, allows_letters: bool) -> Option<(usize, &str)> {
    /// No grid has rows whose numbers are longer.
    const MAX_DIGITS: usize = 6;
    let is_after_label = |one: char| PADDING.contains(&one) || ".):".contains(one);
    let text = text.trim_matches(PADDING);
    let label_len = text
        .bytes()
        .take(MAX_DIGITS)
        .position(|it| is_after_label(it.into()));
    let (label, rest) = text.split_at(label_len.unwrap_or(0));
    let leading = match label.as_bytes() {
        &[letter @ b'A'..=b'Z'] if allows_letters => Some(usize::from(letter - b'@')),
        _ => label.parse().ok(),
    };
    let row = if leading.is_some() {
        rest.strip_prefix(['.', ')', ':']).unwrap_or(rest)
    } else {
        text
    };
    let inner = row.trim_end_matches(|one: char| one.is_ascii_digit());
    let trailing = row[inner.len()..]
        .parse()
        .ok()
        .filter(|_| inner.ends_with(PADDING));
    let row = if trailing.is_some() { inner } else { row };
    // In a grid that has digits, a column may count up by chance.
    let number = leading.or(trailing)?;
    (!row.contains(char::is_numeric) && !row.is_empty()).then_some((number, row))
}

/// Whether `text` only numbers columns: `1 2 3`, `0123` or `A B C`.
fn is_ruler(text: &str) -> bool {
    let is_indented = text.starts_with(PADDING);
    let text = text.trim_matches(PADDING);
    let labels = || text.split(PADDING).filter(|label| !label.is_empty());
    let counts_from = |first: usize| {
        let is_right =
            |(label, next): (&str, usize)| [next, next % 10].map(Ok).contains(&label.parse());
        labels().zip(first..).all(is_right) && labels().nth(2).is_some()
    };
    let is_packed = text.len() > 4
        && "01234567890123456789012345678901234567890"[..]
            .find(text)
            .is_some_and(|at| at < 2);
    let is_letters = is_indented
        && labels()
            .zip('A'..)
            .all(|(label, next)| label.chars().eq([next]))
        && labels().nth(2).is_some();
    text.starts_with(['0', '1', 'A'])
        && (counts_from(0) || counts_from(1) || is_packed || is_letters)
}
