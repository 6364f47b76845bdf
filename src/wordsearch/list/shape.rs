//! The second stage: the rows vote for the shape of the list.
//!
//! A row has as many votes as it would give words, so one line of twenty spellings outweighs the
//! four numbered tasks under it. Headings, labels and sentences have none.

use std::collections::BTreeMap;

use super::marker::Marker;
use super::options::ListOptions;
use super::question::{Answer, Doubt, Question};
use super::row::{Form, Row, Style};
use super::separator::Separator;
use super::term::{Case, bare, percent, word_count};
use super::vocabulary::LINKS;
use crate::wordsearch::spelling::Accents;

/// What most of a list's rows have in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) marker: Marker,
    /// What parts its cells. Without one, the rows are words or series of words.
    pub(super) separator: Option<Separator>,
}

impl Shape {
    /// The commonest shape among `rows`.
    pub(super) fn of(rows: &[Row<'_>], options: &ListOptions) -> Self {
        let counts = (0..rows.len()).map(|index| votes(rows, index));
        let voters: Vec<_> = rows.iter().zip(counts).filter(|it| it.1 > 0).collect();
        let marker = commonest_marker(&voters);
        let with_marker: Vec<_> = (voters.into_iter().filter(|it| it.0.marker == marker)).collect();

        // A series is a row of plain words, unless the user speaks of its columns.
        let has_columns = options.word_column().is_some() || options.clues.is_some();
        let are_columns = has_columns || are_commas_columns(&with_marker);
        let separator = |row: &Row<'_>| match (row.form, row.separator) {
            (Form::Series, Some(Separator::Comma(_))) if are_columns => row.separator,
            (Form::Series, _) if has_columns => row.separator,
            (Form::Cells, _) => row.separator,
            _ => None,
        };
        let header = options.word_column().and_then(|name| named_row(rows, name));
        let commonest = || {
            winner(
                with_marker
                    .iter()
                    .map(|&(row, votes)| (separator(row), votes)),
            )
        };
        Self {
            marker,
            separator: header.map_or_else(|| commonest().flatten(), |at| rows[at].separator),
        }
    }
}

/// How many votes the row at `index` has.
fn votes(rows: &[Row<'_>], index: usize) -> usize {
    let row = &rows[index];
    if row.style != Style::Plain || row.is_label() || row.is_field() {
        return 0;
    }
    match (row.form, row.separator) {
        (Form::Sentence, _) => 0,
        (Form::Series, _) => row.items().len(),
        (Form::Cells, Some(separator)) if separator.makes_columns() => {
            // Rows that line up make a table, even if its first column goes on far below them.
            let neighbours = [index.wrapping_sub(1), index + 1].map(|at| rows.get(at));
            let lines_up = (neighbours.iter().flatten()).any(|it| it.separator == row.separator);
            separator.split(row.text).len() * if lines_up { 2 } else { 1 }
        }
        _ => row.head.split(" / ").count(),
    }
}

/// The choice with the most votes. Of those that tie, the greatest wins.
fn winner<T: Ord>(votes: impl Iterator<Item = (T, usize)>) -> Option<T> {
    let mut totals = BTreeMap::new();
    for (choice, count) in votes {
        *totals.entry(choice).or_insert(0) += count;
    }
    totals.into_iter().max_by_key(|it| it.1).map(|it| it.0)
}

/// The marker of the list. People mark their words and not their remarks, so a third of the votes
/// is enough, as long as the marked rows are not just the headings of unmarked ones.
fn commonest_marker(voters: &[(&Row<'_>, usize)]) -> Marker {
    let with_marker = voters.iter().filter(|it| it.0.marker != Marker::None);
    let marker =
        winner(with_marker.map(|&(row, votes)| (row.marker, votes))).unwrap_or(Marker::None);
    let has_marker = |voter: &(&Row<'_>, usize)| voter.0.marker == marker;
    let own: usize = voters
        .iter()
        .filter(|it| has_marker(it))
        .map(|it| it.1)
        .sum();
    let all: usize = voters.iter().map(|it| it.1).sum();
    let are_neighbours = voters.windows(2).any(|pair| pair.iter().all(has_marker));
    if 2 * own > all || (3 * own >= all && are_neighbours) {
        marker
    } else {
        Marker::None
    }
}

/// Whether the rows with typed commas line up as a table, as `cow, vaca` over `pig, porco` do.
fn are_commas_columns(voters: &[(&Row<'_>, usize)]) -> bool {
    /// Nobody types a table with more columns than this.
    const MAX_COLUMNS: usize = 4;
    let has_commas = |row: &Row<'_>| matches!(row.separator, Some(Separator::Comma(_)));
    let rows: Vec<_> = voters.iter().filter(|it| has_commas(it.0)).collect();
    let series = rows.iter().filter(|it| it.0.form == Form::Series);
    let width = winner(series.map(|it| (it.1, 1))).unwrap_or(2);
    let lines_up = |pair: &[&(&Row<'_>, usize)]| pair[0].0.line + 1 == pair[1].0.line;
    let has_clue = |row: &Row<'_>| {
        row.items()
            .get(1)
            .is_some_and(|it| word_count(it) > word_count(row.head))
    };
    width <= MAX_COLUMNS
        && 2 * rows.len() > voters.len()
        && rows.windows(2).any(lines_up)
        && percent(&rows, |it| {
            it.0.form == Form::Cells || it.1 == width || has_clue(it.0)
        }) >= 80
}

/// The index of the first row with a cell that is `name`.
pub(super) fn named_row(rows: &[Row<'_>], name: &str) -> Option<usize> {
    (rows.iter()).position(|row| position_of(&row.cells(row.separator), name).is_some())
}

/// The index of the cell that is `name`, in any case. A number is not a name.
pub(super) fn position_of(cells: &[&str], name: &str) -> Option<usize> {
    let name = name.trim().to_lowercase();
    let position = cells.iter().position(|it| bare(it).to_lowercase() == name);
    position.filter(|_| name.parse::<usize>().is_err())
}

/// Turns rows such as `cat dog hen` into series, if single spaces part the words of this list.
///
/// # Errors
///
/// If they could just as well be phrases.
pub(super) fn split_at_spaces(rows: &mut [Row<'_>], options: &ListOptions) -> Result<(), Question> {
    let is_candidate = |row: &&mut Row<'_>| row.style == Style::Plain && !row.is_label();
    let is_spaced = |row: &&mut Row<'_>| {
        let min_words = if options.splits_at_spaces { 2 } else { 3 };
        row.separator.is_none()
            && (row.marker == Marker::None || options.splits_at_spaces)
            && word_count(row.text) >= min_words
            && !row.text.contains(['.', '!', '?', '。', '"', '©', '/'])
    };
    let candidates = rows.iter_mut().filter(is_candidate);
    let (spaced, others): (Vec<_>, Vec<_>) = candidates.partition(is_spaced);
    let others = others
        .iter()
        .filter(|row| row.form != Form::Sentence && !row.is_field());
    if !options.splits_at_spaces && spaced.len() <= others.count() {
        return Ok(());
    }
    let words: Vec<_> = spaced.iter().flat_map(|row| row.text.split(' ')).collect();
    let is_longer_than = |count: usize| words.len() > count * spaced.len();
    let are_linked = percent(&spaced, |row| LINKS.occur_in(row.text)) >= 50;
    let are_names = percent(&spaced, |row| {
        matches!(Case::of(row.text), Case::Capital | Case::None)
    }) >= 80;
    let are_words = options.splits_at_spaces
        || (words.len() > 8 && is_alphabetical(&words))
        || (!are_linked && (spaced.len() == 1 || is_longer_than(4)));
    // Names and titles may have three words. With little words between them, they may have more.
    let max_phrase = match (are_linked, are_names) {
        (true, true) => 6,
        (true, false) => 4,
        (false, true) => 3,
        (false, false) => 0,
    };
    if !are_words && !is_longer_than(max_phrase) {
        return Ok(());
    }
    if !are_words && !options.takes_all() {
        let shown = (spaced.iter()).map(|row| (row.line, row.text.split(' ').collect()));
        let answers = vec![Answer::AllCells, Answer::Literal];
        return Err(Question::new(Doubt::Spaces, shown, answers));
    }
    for row in spaced {
        row.form = Form::Series;
    }
    Ok(())
}

/// Whether `words` are in alphabetical order.
pub(super) fn is_alphabetical(words: &[&str]) -> bool {
    let folded = |word: &str| {
        Accents::Ignore
            .apply(&bare(word).to_lowercase())
            .into_owned()
    };
    words.windows(2).all(|it| folded(it[0]) < folded(it[1]))
}
