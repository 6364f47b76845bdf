//! What the rows that are no entries stand for: the title, and the headings of themes.

use super::look::Verdict;
use super::row::{Form, Row, Style};
use super::separator::Separator;
use super::term::{bare, has_letters, split_picture, word_count};
use super::vocabulary::{EXTRAS, GREETINGS, NOTES, THEMES, TITLES, WORD_COLUMNS, WORDS};

/// The title and the headings of a list, as indices of its rows.
#[derive(Default)]
pub(super) struct Outline {
    pub(super) title: Option<usize>,
    /// In order. There are none unless every entry is under one, and there are several.
    pub(super) headings: Vec<usize>,
}

impl Outline {
    /// The outline of `rows`, of which those in `headers` name the columns of a table.
    pub(super) fn of(rows: &[Row<'_>], verdicts: &[Verdict], headers: &[usize]) -> Self {
        // For each run of entries, the rows above it that could name it.
        let (mut runs, mut names) = (Vec::new(), Vec::new());
        for (index, verdict) in verdicts.iter().enumerate() {
            if *verdict == Verdict::Other {
                if headers.binary_search(&index).is_err() && can_name(&rows[index]) {
                    names.push(index);
                }
            } else if runs.is_empty() || !names.is_empty() {
                runs.push(std::mem::take(&mut names));
            }
        }
        let Some((top, later)) = runs.split_first() else {
            return Self::default();
        };
        // Of several rows above a run, the heading is the first of the nearest block.
        let start = |names: &[usize]| {
            names
                .iter()
                .rposition(|&it| rows[it].opens_block)
                .unwrap_or(0)
        };
        let is_theme = |names: &&Vec<usize>| !EXTRAS.occur_in(rows[names[start(names)]].text);
        let later: Vec<_> = later.iter().filter(is_theme).collect();
        let mut headings: Vec<_> = later.iter().map(|names| names[start(names)]).collect();
        // The first heading may have the title above it, so it is found by its distance from the
        // entries, which is that of the second.
        let distance = later.first().map_or(0, |names| names.len() - start(names));
        match top.get(top.len().saturating_sub(distance).max(start(top))) {
            Some(&first) => headings.insert(0, first),
            None => headings.clear(),
        }
        let free = || {
            top.iter()
                .copied()
                .filter(|it| headings.first() != Some(it))
        };
        let labelled = free().find(|&index| TITLES.contains(rows[index].label));
        Self {
            title: labelled.or_else(|| free().next()),
            headings,
        }
    }
}

/// Whether `row` could be a title or a heading.
fn can_name(row: &Row<'_>) -> bool {
    let is_generic = [&WORDS, &WORD_COLUMNS, &NOTES]
        .iter()
        .any(|it| it.contains(row.text));
    let is_name = match row.form {
        _ if row.is_field() => TITLES.contains(row.label) || THEMES.contains(row.label),
        Form::Cells => !row.separator.is_some_and(Separator::makes_columns),
        Form::Sentence => row.style == Style::Heading && !row.raw.ends_with(':'),
        _ => true,
    };
    let is_greeting = row.style == Style::Plain && GREETINGS.occur_in(row.text) && !row.is_label();
    let is_instruction = row.raw.ends_with(':') && word_count(row.text) > 3 && !row.is_label();
    is_name
        && !is_greeting
        && !is_instruction
        && !is_generic
        && has_letters(row.text)
        && !row.raw.contains("__")
}

/// The name that the title or the heading in `row` gives, without a label such as `Theme 1:`.
pub(super) fn name<'a>(row: &Row<'a>) -> &'a str {
    let label = row.label.trim_end_matches(|one: char| !one.is_alphabetic());
    let is_labelled = TITLES.contains(label) || THEMES.contains(label);
    bare(split_picture(if is_labelled { row.tail } else { row.text }).0)
}

/// The theme that the label of the series in `row` names, as in `Farm: cow, pig`.
pub(super) fn theme_of_label<'a>(row: &Row<'a>) -> Option<&'a str> {
    let is_theme =
        has_letters(row.label) && !WORDS.contains(row.label) && !EXTRAS.occur_in(row.label);
    is_theme.then(|| bare(split_picture(row.label).0))
}
