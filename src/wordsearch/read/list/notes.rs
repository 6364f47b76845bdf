//! The lines among a list's that are no part of it: titles, instructions, greetings and credits.

use std::collections::BTreeSet;

use super::clues;
use super::items::{SAMPLE, content, delimited, is_one_cell, longest_phrase, word_count};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read::line::{Kind, TextLine};
use crate::wordsearch::read::vocabulary::WORD_COLUMNS;
use crate::wordsearch::read::{line::Case, rows};

/// The most notes that are looked for in the grid, in case they are words.
const MOST_CHECKED: usize = 20;

/// Parts `lines` into those of the list and the notes. What stands in `grid` is no note.
pub(super) fn part<'a>(
    lines: Vec<&'a TextLine<'a>>,
    grid: Option<&LetterGrid>,
) -> (Vec<&'a TextLine<'a>>, Vec<&'a TextLine<'a>>) {
    if lines.len() < 2 || lines.len() > 10 * SAMPLE {
        return (lines, Vec::new());
    }
    let mut is_note = sentences(&lines);
    // Notes may have bullets of their own.
    if lines
        .iter()
        .zip(&is_note)
        .any(|(line, is_note)| line.kind == Kind::Record || (line.is_marked && !is_note))
    {
        is_note = outside_the_pattern(&lines).unwrap_or(is_note);
    }
    mark_answers(&lines, &mut is_note);
    is_note[0] |= is_title(&lines);
    for (line, is_note) in lines
        .iter()
        .zip(&mut is_note)
        .filter(|(_, is_note)| **is_note)
        .take(MOST_CHECKED)
    {
        *is_note = grid.is_none_or(|grid| rows::letters_found(grid, delimited(content(line))) == 0);
    }
    let those = |wanted: bool| {
        lines
            .iter()
            .zip(&is_note)
            .filter(|(_, is_note)| **is_note == wanted)
            .map(|(line, _)| *line)
            .collect()
    };
    (those(false), those(true))
}

/// Which `lines` are not a table's records, or have no number or bullet, if most others do.
fn outside_the_pattern(lines: &[&TextLine<'_>]) -> Option<Vec<bool>> {
    let is_record = |line: &&TextLine<'_>| line.kind == Kind::Record;
    if lines.iter().any(is_record) {
        return Some(lines.iter().map(|line| !is_record(line)).collect());
    }
    let marked = lines.iter().filter(|line| line.is_marked).count();
    let is_outside = |line: &&TextLine<'_>| !line.is_marked && line.kind != Kind::WordsHeading;
    (marked > 1 && 2 * marked >= lines.len()).then(|| lines.iter().map(is_outside).collect())
}

/// Marks as notes the `lines` that tell where a listed word stands, as `COW at (1, 2)` does.
fn mark_answers(lines: &[&TextLine<'_>], is_note: &mut [bool]) {
    let items = lines.iter().flat_map(|line| delimited(content(line)));
    let listed: BTreeSet<_> = items.take(SAMPLE).map(str::to_lowercase).collect();
    for (line, is_note) in lines
        .iter()
        .zip(is_note)
        .filter(|(line, _)| line.kind == Kind::Text)
    {
        let Some((word, place)) = content(line).split_once([' ', ':']) else {
            continue;
        };
        let mut numbers = place
            .split(|one: char| !one.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        *is_note |= numbers.nth(1).is_some() && listed.contains(&word.to_lowercase());
    }
}

/// Which `lines` are sentences, if few are.
fn sentences(lines: &[&TextLine<'_>]) -> Vec<bool> {
    let length = |line: &TextLine<'_>| match clues::split(content(line)) {
        Some((word, _)) if !line.text.contains("://") => word_count(word),
        _ => longest_phrase(content(line)),
    };
    let is_closed =
        |line: &TextLine<'_>| line.text.ends_with(['.', '!', '?']) && !line.text.contains(',');
    let is_credit = |line: &TextLine<'_>| {
        line.text.contains("://") || line.text.starts_with("www.") || line.text.starts_with('©')
    };
    let is_remark = |line: &&TextLine<'_>| {
        line.kind == Kind::Text
            && (length(line) > 3 || (length(line) > 1 && is_closed(line)) || is_credit(line))
    };
    let is_double_spaced = lines.len() > 2 && lines.iter().all(|line| line.after_gap);
    let has_columns = clues::are_columns(
        &lines
            .iter()
            .take(SAMPLE)
            .map(|line| content(line))
            .collect::<Vec<_>>(),
    );

    let mut is_note = Vec::new();
    for paragraph in lines.chunk_by(|_, next| !next.after_gap) {
        let is_aside = !is_double_spaced && paragraph.iter().all(is_remark);
        is_note.extend(paragraph.iter().map(|line| {
            let is_long = length(line) > 4 || (length(line) > 3 && line.text.ends_with('.'));
            let is_sentence =
                line.kind == Kind::Text && is_long && line.text.ends_with(['.', '!', '?']);
            (is_aside || is_sentence || is_credit(line))
                && !(has_columns && clues::split_columns(content(line)).is_some())
        }));
    }
    let kept = || {
        lines
            .iter()
            .zip(&is_note)
            .filter(|(_, is_note)| !**is_note)
            .map(|(line, _)| line)
    };
    let short: usize = kept()
        .filter(|line| length(line) < 3)
        .map(|line| delimited(content(line)).count())
        .sum();
    if short < 2 || short < kept().count().div_ceil(2) || short < lines.len() - kept().count() {
        is_note.fill(false);
    }
    is_note
}

/// Whether the first of `lines` is a title or a column's name, with no gap under it to say so.
fn is_title(lines: &[&TextLine<'_>]) -> bool {
    let (first, others) = (content(lines[0]), &lines[1..lines.len().min(SAMPLE)]);
    let others: Vec<_> = others.iter().map(|line| content(line)).collect();
    let is_header = clues::split_columns(first).is_some_and(|pair| clues::is_header(&pair));
    if is_header || lines[0].is_marked || lines[0].kind == Kind::WordsHeading || !is_one_cell(first)
    {
        return false;
    }
    let starts_unlike = |other: &&str| {
        first.starts_with(char::is_uppercase) && other.starts_with(char::is_lowercase)
    };
    let is_unlike = word_count(first) > 1 || others.iter().all(starts_unlike);
    let has_clues = others.len() > 1
        && clues::split(first).is_none()
        && (others.iter().all(|line| clues::split(line).is_some()) || clues::are_columns(&others));
    let are_lists = others.iter().all(|line| delimited(line).nth(2).is_some());
    (is_unlike && (has_clues || are_lists))
        || (WORD_COLUMNS.hold(first)
            && Case::of(first) != Case::of(others[0])
            && !others[0].contains(' '))
}

/// Whether the first of `lines` could be the title of the others, as well as one of them.
/// `is_missing` says that there is a grid, and that it lacks this line but not the others.
pub(super) fn may_be_title(lines: &[&TextLine<'_>], is_missing: bool) -> bool {
    let [line, second, third, ..] = lines else {
        return false;
    };
    let first = content(line);
    let is_unlike = |other: &&TextLine<'_>| {
        let is_longer = word_count(first) > if is_missing { 1 } else { 2 };
        other.is_packed() && (is_longer || Case::of(other.text) != Case::of(first))
    };
    let is_like_a_title = (is_missing || first.starts_with(char::is_uppercase))
        && !first.contains(['.', ',', '!', '?']);
    let stands_apart = second.after_gap && !third.after_gap && is_one_cell(first);
    let is_column_name = WORD_COLUMNS.hold(first) && Case::of(first) == Case::Lower;
    !line.is_marked
        && (stands_apart
            || is_column_name
            || (is_like_a_title && lines[1..].iter().take(SAMPLE).all(is_unlike)))
}
