//! Rows that can only be understood by the rows round them.

use super::marker::Marker;
use super::row::{Form, Row, Style};
use super::separator::{Separator, first_mark, loose_dash};
use super::series::is_series;
use super::term::{Case, bare, percent, word_count};
use super::vocabulary::{ANSWER_COLUMNS, CLUE_COLUMNS, WORD_COLUMNS, WORDS};

/// Corrects the forms and styles that `rows` were given one by one.
pub(super) fn refine(rows: &mut [Row<'_>]) {
    read_loose_dashes(rows);
    read_indents(rows);
    read_short_series(rows);
    read_short_groups(rows);
}

/// Reads records such as `Word: otter` over `Definition: swims`, whose labels come again and again.
pub(super) fn strip_repeated_labels(rows: &mut [Row<'_>]) {
    for (names, style) in [
        (&WORD_COLUMNS, Style::Plain),
        (&ANSWER_COLUMNS, Style::Plain),
        (&CLUE_COLUMNS, Style::Clue),
    ] {
        let is_labelled = |row: &&mut Row<'_>| {
            let parts = row.text.split_once(':');
            parts.is_some_and(|(label, _)| names.contains(label) && !WORDS.contains(label))
        };
        let labelled: Vec<_> = rows.iter_mut().filter(is_labelled).collect();
        if labelled.len() >= 2 {
            for row in labelled {
                row.text = bare(row.text.split_once(':').unwrap_or_default().1);
                row.style = style;
            }
        }
    }
}

/// Takes a word with several rows indented under it for their heading, and a leading tab in a
/// table for an empty cell.
fn read_indents(rows: &mut [Row<'_>]) {
    let tab = Some(Separator::Delimiter('\t'));
    if rows
        .iter()
        .any(|row| row.separator == tab && row.form == Form::Cells)
    {
        let is_shifted =
            |row: &&mut Row<'_>| row.raw.starts_with('\t') && row.marker == Marker::None;
        for row in rows.iter_mut().filter(is_shifted) {
            (row.form, row.separator) = (Form::Cells, tab);
        }
        return;
    }
    for index in 2..rows.len() {
        let [parent, children @ ..] = &mut rows[index - 2..=index] else {
            continue;
        };
        let is_child = |row: &Row<'_>| {
            row.indent() >= parent.indent() + 2
                && row.style == Style::Plain
                && row.form != Form::Sentence
                && !row.opens_block
        };
        if parent.form == Form::Word && children.iter().all(is_child) {
            parent.style = Style::Heading;
        }
    }
}

/// Decides whether a row with only two or three parts is a series, by the rows round it.
fn read_short_series(rows: &mut [Row<'_>]) {
    let is_series = |row: &Row<'_>| row.form == Form::Series && row.label.is_empty();
    // Among phrases, "Yes, please" is one more.
    let is_phrase =
        |row: &Row<'_>| row.form == Form::Word && row.text.contains(' ') && !row.is_label();
    let has_phrases = percent(rows, is_phrase) >= 40 && percent(rows, is_series) <= 25;
    for index in 0..rows.len() {
        let above = rows[..index]
            .last()
            .filter(|it| is_series(it))
            .map(|it| it.separator);
        let row = &mut rows[index];
        if has_phrases && is_series(row) && row.items().len() == 2 {
            (row.form, row.separator, row.head) = (Form::Word, None, row.text);
        }
        // Words between dashes may end with a short line.
        let is_dashed = row.separator == Some(Separator::Mark) && !row.text.contains(':');
        if is_dashed
            && above == Some(row.separator)
            && !row.opens_block
            && word_count(row.tail) <= 4
        {
            (row.form, row.label) = (Form::Series, "");
        }
    }
}

/// Takes `Blue: ship, shop` for a heading with its words if other rows clearly are such groups, and
/// most rows with a label could be.
fn read_short_groups(rows: &mut [Row<'_>]) {
    let labelled = rows
        .iter_mut()
        .filter(|it| !it.label.is_empty() && !it.is_field());
    let labelled: Vec<_> = labelled.collect();
    let has_group = labelled.iter().any(|row| row.form == Form::Series);
    // Among several groups, one may have a single word.
    let has_several = labelled.iter().filter(|row| is_series(row.tail)).count() > 1;
    let may_be_group = |row: &Row<'_>| {
        is_series(row.tail) || (has_several && word_count(row.tail) == 1 && !row.is_label())
    };
    if has_group && percent(&labelled, |row| may_be_group(row)) >= 75 {
        for row in labelled.into_iter().filter(|row| may_be_group(row)) {
            row.form = Form::Series;
            row.head = row.items().first().unwrap_or(&row.tail);
        }
    }
}

/// In a list of words and clues between dashes, takes a hyphen for a dash that lacks its spaces.
fn read_loose_dashes(rows: &mut [Row<'_>]) {
    let is_loose =
        |row: &Row<'_>| row.separator != Some(Separator::Mark) && loose_dash(row.text).is_some();
    let is_dashed = |row: &Row<'_>| row.form == Form::Cells && first_mark(row.text) == Some("-");
    let has_clue = |row: &Row<'_>| {
        is_loose(row)
            && row.text.contains(' ')
            && !row.separator.is_some_and(Separator::makes_columns)
    };
    if percent(rows, |row| is_dashed(row) || has_clue(row)) < 60 {
        return;
    }
    for row in rows
        .iter_mut()
        .filter(|row| is_loose(row) && (has_clue(row) || Case::of(row.text) == Case::Lower))
    {
        let cells = Separator::Mark.split(row.text);
        (row.separator, row.head) = (Some(Separator::Mark), cells[0]);
        row.form = row.classify_labelled(&cells);
    }
}
