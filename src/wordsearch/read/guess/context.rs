//! What lines are, when only their neighbours can tell.

use super::evidence::Case;
use super::line::{Kind, TextLine, after_colon, has_letters, remove};
use super::table::Header;
use super::vocabulary::{ABOUT_THE_SHEET, ANSWERS, TITLES, WORDS};
use crate::wordsearch::read::item::is_delimiter;

/// Drops the lines of dots, and those that start with `#`, unless they are rows of a shape.
pub(super) fn find_blank_rows(lines: &mut Vec<TextLine<'_>>) {
    let is_doubtful = |line: &TextLine<'_>| {
        (line.is_spaced() && line.text.starts_with('#'))
            || (line.is_packed() && line.text.bytes().all(|byte| byte == b'.'))
    };
    let (mut dropped, mut start) = (Vec::new(), 0);
    for run in lines.chunk_by(|one, next| one.kind == next.kind && !next.after_gap) {
        let has_outside = |line: &TextLine<'_>| line.is_spaced() || line.text.contains('.');
        if run.iter().any(is_doubtful)
            && !run
                .iter()
                .any(|line| !is_doubtful(line) && has_outside(line))
        {
            dropped.extend(
                (0..run.len())
                    .filter(|&index| is_doubtful(&run[index]))
                    .map(|index| start + index),
            );
        }
        start += run.len();
    }
    remove(lines, &dropped);
}

/// Marks a table's header, and the lines of cells under it, as records.
pub(super) fn find_table(lines: &mut [TextLine<'_>]) {
    let header = |(index, line): (usize, &TextLine<'_>)| {
        (line.kind == Kind::Text)
            .then(|| Header::of(line.raw))?
            .map(|header| (index, header))
    };
    // A header has something under it, and is not one line among others like it.
    let above_last = &lines[..lines.len().saturating_sub(1)];
    let Some((start, header)) = above_last.iter().enumerate().find_map(header) else {
        return;
    };
    let is_cells =
        |line: &TextLine<'_>| !line.is_spaced() && line.raw.contains(char::from(header.delimiter));
    if start > 0
        && !lines[start].after_gap
        && lines[start - 1].kind == Kind::Text
        && lines[start - 1].text.contains(is_delimiter)
    {
        return;
    }
    let rest = lines[start + 1..]
        .iter()
        .take_while(|line| is_cells(line) || !(line.after_gap || line.is_spaced()));
    let end = start + rest.count();
    lines[start..=end]
        .iter_mut()
        .for_each(|line| line.kind = Kind::Record);
}

/// Turns the lines with a colon that are words with their clues into text.
pub(super) fn find_clues(lines: &mut [TextLine<'_>]) {
    let mut start = 0;
    while start < lines.len() {
        let length = lines[start..]
            .iter()
            .take_while(|line| is_pair(line))
            .count();
        let (before, rest) = lines.split_at_mut(start);
        let (run, after) = rest.split_at_mut(length);
        if are_clues(before, run, after) {
            // "name: what you are called" is in the list, and "Name: Ana" is above it.
            let is_above = |line: &&mut TextLine<'_>| {
                !is_clue(line)
                    && (TITLES.hold(line.label()) || Case::of(line.label()) != Case::Lower)
                    && line.kind == Kind::Label
            };
            run.iter_mut()
                .skip_while(is_above)
                .for_each(|line| line.kind = Kind::Text);
        }
        start += length.max(1);
    }
}

/// Whether `line` has text on both sides of a colon, and heads neither the words nor the answers.
fn is_pair(line: &TextLine<'_>) -> bool {
    matches!(line.kind, Kind::Label | Kind::WordsHeading)
        && has_letters(after_colon(line.text))
        && !WORDS.occur_in(line.label())
        && !(ANSWERS.hold(line.label()) && line.after_gap)
}

/// Whether the pair on `line` looks like a word and its clue: not a remark, nor a group of words.
fn is_clue(line: &TextLine<'_>) -> bool {
    let rest = after_colon(line.text);
    let lengths: Vec<_> = rest
        .split(is_delimiter)
        .map(|piece| piece.split_whitespace().count())
        .collect();
    let is_prose = lengths.len() == 1
        || lengths.iter().any(|&words| words > 2)
        || (lengths.contains(&2) && Case::of(line.label()) == Case::Lower);
    is_prose && !ABOUT_THE_SHEET.hold(line.label())
}

/// Whether the `run` of pairs between these other lines is part of a list of words.
fn are_clues(before: &[TextLine<'_>], run: &[TextLine<'_>], after: &[TextLine<'_>]) -> bool {
    let Some(first) = run.iter().find(|line| is_clue(line)) else {
        return false;
    };
    let is_word = |line: &TextLine<'_>| line.is_packed() || line.kind == Kind::Text;
    let is_alike =
        |line: &TextLine<'_>| is_word(line) && Case::of(line.label()) == Case::of(first.label());
    // Three rows have one length, and three words seldom do.
    let is_list = |nearest: Vec<&TextLine<'_>>| {
        nearest.len() == 2 || nearest.iter().any(|line| line.kind != nearest[0].kind)
    };
    let above = before.iter().rev().take_while(|line| is_word(line));
    let below = after.iter().take_while(|line| is_word(line));
    let borders_list = is_list(above.take(3).collect())
        || is_list(below.take(3).collect())
        || after.first().is_some_and(|line| line.kind == Kind::Text);
    let follows_word = before
        .last()
        .is_some_and(|line| is_alike(line) && !run[0].after_gap);
    let precedes_word = after
        .first()
        .is_some_and(|line| is_alike(line) && !line.after_gap);
    let follows_heading = before.last().is_some_and(|line| {
        matches!(line.kind, Kind::Number(_) | Kind::WordsHeading) && !line.is_wordy()
    });
    // At a list's end, "Printed: May" is a remark and "hen: lays eggs" is not.
    let is_in_list = (follows_word && precedes_word)
        || ((follows_word || precedes_word) && Case::of(first.label()) == Case::Lower)
        || (follows_heading && first.kind == Kind::Label);
    match run.iter().filter(|line| is_clue(line)).count() {
        clues if 3 * clues < run.len() => false,
        _ if is_in_list || (before.is_empty() && after.is_empty()) => true,
        1 => run.len() > 1 && Case::of(first.label()) == Case::Lower,
        2 | 3 => Case::of(first.label()) == Case::Lower || !borders_list,
        _ => true,
    }
}
