//! A list in which each word has its clue on the line below it.

use super::look::Verdict;
use super::marker::Marker;
use super::row::{Form, Row, Style};
use super::separator::Separator;
use super::shape::Shape;
use super::term::{Case, percent, word_count};
use super::vocabulary::COMMANDS;

/// Whether `row` could be a word that the next row explains.
fn is_term(row: &Row<'_>) -> bool {
    row.form == Form::Word && row.style != Style::Clue && !row.is_label()
}

/// Whether the row at `index` is a term with prose under it.
fn is_explained(rows: &[Row<'_>], index: usize) -> bool {
    let Some([term, next]) = rows.get(index..index + 2) else {
        return false;
    };
    let has_stop = |row: &Row<'_>| row.text.ends_with(['.', '。']);
    let is_prose =
        word_count(next.text) > word_count(term.text).max(2) || (has_stop(next) && !has_stop(term));
    let has_cells =
        next.form == Form::Cells && !matches!(next.separator, Some(Separator::Comma(_)));
    let is_plain = next.style == Style::Plain && next.form != Form::Series && !has_cells;
    is_term(term) && (next.style == Style::Clue || (is_plain && is_prose && !next.is_label()))
}

/// The verdict on each of `rows`, if they are a glossary and not a list of this `shape`.
pub(super) fn verdicts(rows: &[Row<'_>], shape: Shape) -> Option<Vec<Verdict>> {
    let terms: Vec<_> = (0..rows.len())
        .filter(|&it| is_explained(rows, it))
        .collect();
    let could_be_entry = |row: &&Row<'_>| {
        let has_clue = row.form == Form::Cells
            && row.separator == shape.separator
            && row.style == Style::Plain;
        row.form == Form::Series || is_term(row) || (has_clue && !row.is_field())
    };
    // In a list of phrases, a longer one may follow a short one by chance, but not every time.
    let is_sure =
        |&at: &usize| rows[at + 1].form != Form::Word || rows[at + 1].style == Style::Clue;
    let is_regular = terms.len() > 2 && 2 * terms.len() + 1 >= rows.len();
    let is_most = percent(&terms, is_sure) >= 50
        && 5 * terms.len() >= 3 * rows.iter().filter(could_be_entry).count();
    if terms.len() < 2 || !(is_regular || is_most) {
        return None;
    }
    // The terms are all written alike, which finds those that have a short clue or none.
    let style = |row: &Row<'_>| (row.marker, row.style, row.raw.starts_with("###"));
    let usual = style(&rows[terms[terms.len() / 2]]);
    let mut verdicts = vec![Verdict::Other; rows.len()];
    for (index, row) in rows.iter().enumerate() {
        if verdicts[index] == Verdict::Clue || !is_term(row) || style(row) != usual {
            continue;
        }
        let next = rows
            .get(index + 1)
            .filter(|it| !it.opens_block && it.style == Style::Plain);
        if is_explained(rows, index) || (next.is_some() && !is_explained(rows, index + 1)) {
            (verdicts[index], verdicts[index + 1]) = (Verdict::Entry, Verdict::Clue);
        } else if row.marker != Marker::None {
            verdicts[index] = Verdict::Entry;
        } else if index + 1 == rows.len() {
            verdicts[index] = Verdict::Doubt;
        }
    }
    // A title with an instruction under it looks like a term with its clue.
    let is_lower = |&at: &usize| Case::of(rows[at].head) == Case::Lower;
    let is_command = rows[1]
        .text
        .split(' ')
        .next()
        .is_some_and(|it| COMMANDS.contains(it));
    if verdicts[1] == Verdict::Clue
        && !is_lower(&0)
        && (is_command || percent(&terms[1..], is_lower) >= 80)
    {
        verdicts[..2].fill(Verdict::Other);
    }
    Some(verdicts)
}
