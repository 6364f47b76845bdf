//! The blocks of like lines in a puzzle, each of which could be its grid.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use super::grid::{self, stands_in};
use super::line::{Kind, TextLine, fields};
use crate::sort;

/// The indices of a block's lines.
pub(super) type Block = Range<usize>;

/// The most lines at a block's end that may be words which happen to be as long as a row.
const MAX_TRIMMED: usize = 40;

/// The runs of `count` lines in which `joins` holds for the index of each line but the last.
fn runs(count: usize, joins: &dyn Fn(usize) -> bool) -> Vec<Block> {
    let mut runs: Vec<Block> = Vec::new();
    for index in 0..count {
        match runs.last_mut() {
            Some(run) if joins(index - 1) => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}

/// How many cells `rows` have.
pub(super) fn area(rows: &[TextLine<'_>]) -> usize {
    rows.iter().map(TextLine::width).sum()
}

/// The largest few of `blocks`. Weighing one costs a search.
fn largest(lines: &[TextLine<'_>], mut blocks: Vec<Block>) -> Vec<Block> {
    const MAX_BLOCKS: usize = 4;
    let rank = |it: &Block| Reverse((it.len() > 1, area(&lines[it.clone()]), Reverse(it.start)));
    sort::by_key(&mut blocks, rank);
    blocks.truncate(MAX_BLOCKS);
    blocks
}

/// The rows that open the text, if they are alike and the right count of the other lines follows.
pub(super) fn counted(lines: &[TextLine<'_>]) -> Option<Block> {
    let first = lines.first().filter(|line| line.width() > 0)?;
    let height = lines.iter().position(|line| line.kind != first.kind)?;
    let rest = &lines[height + 1..];
    // They could also be words of one length, and the number the height of a larger grid below.
    let is_larger_row =
        |it: &TextLine<'_>| it.kind == rest[0].kind && it.width() > first.width().max(height);
    let may_be_words = matches!(first.kind, Kind::Packed(2..)) && rest.len() > 1;
    let is_count = lines[height].kind == Kind::Number(rest.len());
    (is_count && !(may_be_words && rest.iter().all(is_larger_row))).then_some(0..height)
}

/// The largest blocks of single letters between separators.
pub(super) fn spaced(lines: &[TextLine<'_>]) -> Vec<Block> {
    let joins = |index: usize| {
        let (one, next) = (&lines[index], &lines[index + 1]);
        (!next.after_gap || one.kind == next.kind)
            && is_spaced_row(lines, index)
            && is_spaced_row(lines, index + 1)
    };
    let mut blocks = runs(lines.len(), &joins);
    blocks.retain(|rows| lines[rows.clone()].iter().any(TextLine::is_spaced));
    largest(lines, blocks)
}

/// Whether the line at `index` was meant as a row of single letters. One that was mistyped must
/// count too, so that the mistake is reported and is not read as a word.
fn is_spaced_row(lines: &[TextLine<'_>], index: usize) -> bool {
    let line = &lines[index];
    let above = lines[..index]
        .last()
        .filter(|it| it.is_spaced() && !line.after_gap);
    let below = lines.get(index + 1);
    let is_over_row = below.is_some_and(|it| it.is_spaced() && !it.after_gap);
    let ends_block = below.is_some_and(|it| it.after_gap || matches!(it.kind, Kind::Number(_)));
    let is_indented = !line.line.text.starts_with(line.text);
    match (line.kind, above) {
        (Kind::Spaced(_) | Kind::Damaged, _) => true,
        (Kind::Packed(1), None) | (Kind::Text, Some(_)) => is_over_row,
        (Kind::Packed(1), Some(_)) => is_over_row || ends_block || is_indented,
        (Kind::Packed(width), Some(above)) => is_over_row || (ends_block && width == above.width()),
        _ => false,
    }
}

/// The largest blocks of packed lines of one length and one case, without the words at their ends.
/// A blank line parts them, unless the text is double-spaced or the caller `joins_gaps`.
pub(super) fn packed(lines: &[TextLine<'_>], joins_gaps: bool) -> Vec<Block> {
    let is_alone =
        |at: usize| lines[at].after_gap && lines.get(at + 1).is_none_or(|it| it.after_gap);
    let joins = |at: usize| {
        let (one, next) = (&lines[at], &lines[at + 1]);
        let is_joined = joins_gaps || !next.after_gap || (is_alone(at) && is_alone(at + 1));
        is_joined && one.kind == next.kind && (one.width() == 1 || one.has_case_of(next))
    };
    let mut blocks = runs(lines.len(), &joins);
    blocks.retain(|rows| matches!(lines[rows.start].kind, Kind::Packed(_)));
    let blocks = largest(lines, blocks).into_iter();
    blocks.map(|block| trim(lines, block)).collect()
}

/// The packed `block` without the lines at its two ends that are words: those past the height that
/// a size gives it, or those that can be found in the other rows.
fn trim(lines: &[TextLine<'_>], Range { start, mut end }: Block) -> Block {
    /// With fewer different letters, one row may well stand in the others by chance.
    const MIN_LETTERS: usize = 8;
    if let Some(Kind::Size(one, other)) = lines[..start].last().map(|it| it.kind)
        && [one, other].contains(&lines[start].width())
    {
        let height = if one == lines[start].width() {
            other
        } else {
            one
        };
        return start..end.min(start.saturating_add(height.max(1)));
    }
    let head = start..end.min(start + MAX_TRIMMED);
    let letters = head.clone().flat_map(|at| lines[at].text.chars().take(100));
    if letters.collect::<HashSet<_>>().len() < MIN_LETTERS {
        return start..end;
    }
    let is_word = |at: usize, rows: Block| {
        let grid = (rows.len() > 1).then(|| grid::sample(&lines[rows]));
        grid.flatten()
            .is_some_and(|it| stands_in(&it, lines[at].text))
    };
    let mut tail = end.saturating_sub(MAX_TRIMMED).max(start)..end;
    end = tail.find(|&at| is_word(at, start..at)).unwrap_or(end);
    let last_word = head.rev().find(|&at| is_word(at, at + 1..end));
    last_word.map_or(start, |at| at + 1)..end
}

/// The first block of packed letters whose lines are indented differently, as those of a shape are.
pub(super) fn indented(lines: &[TextLine<'_>]) -> Option<Block> {
    let indent = |it: &TextLine<'_>| it.line.text.len() - it.line.text.trim_start().len();
    lines.iter().find(|line| indent(line) > 0)?;
    let is_letter = |one: char| one == ' ' || one.is_alphabetic();
    let is_letters = |at: usize| lines[at].line.text.chars().all(is_letter);
    let joins = |at: usize| !lines[at + 1].after_gap && is_letters(at) && is_letters(at + 1);
    let is_packed = |it: &&TextLine<'_>| fields(it.text).any(|run| run.chars().count() > 1);
    runs(lines.len(), &joins).into_iter().find(|block| {
        let rows = &lines[block.clone()];
        let is_uneven = rows.iter().any(|it| indent(it) != indent(&rows[0]));
        is_uneven && 2 * rows.iter().filter(is_packed).count() >= rows.len()
    })
}
