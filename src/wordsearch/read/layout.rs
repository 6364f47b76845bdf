//! Which lines of a puzzle are its grid.
//!
//! Every block of like lines is a candidate. Single letters between separators can only be a grid.
//! Packed rows look like words, so there the block wins in which the other lines can be found.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::grid::{self, Evidence, stands_in};
use super::line::{Kind, TextLine, fields, span};
use super::outline::Outline;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read_error::{Cause, ReadError, ReadWarning};

/// The most blocks of one kind that are weighed, at the cost of a search each.
const MAX_BLOCKS: usize = 4;
/// The most lines at a block's end that may be words which happen to be as long as a row.
const MAX_TRIMMED: usize = 40;
/// The most bytes in a shape that is typed with blanks, whose letters are placed one by one.
const MAX_OUTLINE: usize = 16 << 20;

/// The grid of a puzzle, and where it stands.
pub(super) struct Found {
    pub(super) grid: LetterGrid,
    /// The indices of its lines.
    pub(super) rows: Range<usize>,
    pub(super) warnings: Vec<ReadWarning>,
}

/// What speaks for a block being the grid. The fields count in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Support {
    /// Its lines are packed letters whose blanks make a shape, and words stand in that shape.
    is_packed_shape: bool,
    /// It is several lines of single letters.
    is_spaced: bool,
    /// How well the other lines stand in it, as words.
    weight: usize,
    /// A size or a label stands above it, or a count below it.
    is_announced: bool,
    area: usize,
}

/// The grid among `lines`.
pub(super) fn find(lines: &[TextLine<'_>]) -> Result<Found, ReadError> {
    if let Some(rows) = counted(lines) {
        let (grid, warnings) = (grid::of_rows(&lines[rows.clone()])?, Vec::new());
        return Ok(Found {
            grid,
            rows,
            warnings,
        });
    }
    let packed = largest(lines, packed_blocks(lines, false))
        .into_iter()
        .map(|it| trim(lines, it));
    let blocks = largest(lines, spaced_blocks(lines))
        .into_iter()
        .chain(packed);
    let mut blocks: Vec<_> = blocks.map(|rows| (support(lines, &rows), rows)).collect();
    // A blank line may have cut a grid in two, which shows if more words stand in the whole.
    let best_weight = blocks.iter().map(|it| it.0.weight).max().unwrap_or(0);
    let whole = largest(lines, packed_blocks(lines, true))
        .into_iter()
        .take(1);
    let whole = whole.map(|rows| (support(lines, &rows), rows));
    blocks.extend(whole.filter(|it| it.0.weight > best_weight));
    blocks.extend(packed_shape(lines));
    // Of equal blocks the first wins, since a grid usually stands above its words.
    let best = blocks.iter().max_by_key(|it| (it.0, Reverse(it.1.start)));
    let Some((support, rows)) = best.filter(|it| is_credible(lines, it.0, &it.1)).cloned() else {
        return Err(Cause::NoGrid.into());
    };
    let own = &lines[rows.clone()];
    let mut warnings = Vec::new();
    let grid = if support.is_packed_shape || is_shape(own, &mut warnings) {
        Outline::of(own).grid()?
    } else {
        grid::of_rows(own)?
    };
    let is_apart = |other: &Range<usize>| {
        other.len() > 1 && (other.start >= rows.end || other.end <= rows.start)
    };
    for (rival, other) in blocks.iter().filter(|it| is_apart(&it.1)) {
        let theirs = &lines[other.clone()];
        let are_words = || {
            Evidence::of(&grid, theirs.iter().map(|it| it.text)).is_most
                && !own
                    .iter()
                    .map(|it| it.text)
                    .eq(theirs.iter().map(|it| it.text))
        };
        if rival.is_spaced
            || (rival.weight > 0
                && other.len() > 2
                && 4 * rival.area >= support.area
                && !are_words())
        {
            let [grid, other] = if rows.start < other.start {
                [own, theirs]
            } else {
                [theirs, own]
            }
            .map(span);
            return Err(Cause::SeveralPuzzles { grid, other }.at(other.first));
        }
        if !(support.is_spaced || support.is_announced)
            && support.weight == 0
            && 2 * rival.area >= support.area
        {
            let (grid, rival) = (span(own), span(theirs));
            warnings.push(ReadWarning::RivalGrid { grid, rival });
        }
    }
    if !(own[0].is_spaced() || support.is_spaced || support.is_packed_shape) {
        warnings.extend(check_edges(lines, &rows, &grid)?);
    }
    // Gaps between all the rows are only double spacing.
    let gap = own[1..].iter().find(|row| row.after_gap);
    if let Some(row) = gap.filter(|_| !own[1..].iter().all(|row| row.after_gap)) {
        let line = row.line.number;
        warnings.push(ReadWarning::GapInGrid { line });
    }
    Ok(Found {
        grid,
        rows,
        warnings,
    })
}

/// The rows that open the text, if they are alike and the right count of the other lines follows.
fn counted(lines: &[TextLine<'_>]) -> Option<Range<usize>> {
    let first = lines.first().filter(|line| line.width() > 0)?;
    let height = lines.iter().position(|line| line.kind != first.kind)?;
    // A list above its grid may be followed by the grid's height.
    let is_larger = |line: &TextLine<'_>| line.width() > first.width().max(height);
    let rest = &lines[height + 1..];
    let is_grid_below = rest.len() > 1
        && rest
            .iter()
            .all(|it| it.kind == rest[0].kind && is_larger(it));
    (lines[height].kind == Kind::Number(rest.len())
        && (first.is_spaced() || first.width() == 1 || !is_grid_below))
        .then_some(0..height)
}

/// The runs of `lines` in which `joins` holds for each line and the next, which it gets by index.
fn runs(lines: &[TextLine<'_>], joins: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in 0..lines.len() {
        match runs.last_mut() {
            Some(run) if joins(index - 1) => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}

/// How many cells the `rows` of `lines` have.
fn area(lines: &[TextLine<'_>], rows: &Range<usize>) -> usize {
    lines[rows.clone()].iter().map(TextLine::width).sum()
}

/// The largest of `blocks`.
fn largest(lines: &[TextLine<'_>], mut blocks: Vec<Range<usize>>) -> Vec<Range<usize>> {
    blocks.sort_unstable_by_key(|it| (Reverse(it.len() > 1), Reverse(area(lines, it)), it.start));
    blocks.truncate(MAX_BLOCKS);
    blocks
}

/// The blocks of single letters. Each takes in the lines that were clearly meant as rows too, so
/// that a typing mistake is reported and not read as a word.
fn spaced_blocks(lines: &[TextLine<'_>]) -> Vec<Range<usize>> {
    let touching = |index: usize| lines.get(index).filter(|line| !line.after_gap);
    let is_row = |index: usize| {
        let (line, below) = (&lines[index], touching(index + 1));
        let above = touching(index)
            .map(|_| &lines[index - 1])
            .filter(|it| it.is_spaced());
        let is_over_row = below.is_some_and(TextLine::is_spaced);
        let ends_block = below.map_or(index + 1 < lines.len(), |it| {
            matches!(it.kind, Kind::Number(_))
        });
        let is_last_row = above.is_some_and(|above| {
            let is_indented =
                line.kind == Kind::Packed(1) && !line.line.text.starts_with(line.text);
            is_indented || (ends_block && [1, above.width()].map(Kind::Packed).contains(&line.kind))
        });
        line.is_spaced()
            || is_last_row
            || (is_over_row && (line.kind == Kind::Packed(1) || above.is_some() && line.is_wordy()))
    };
    let joins = |index: usize| {
        let (one, next) = (&lines[index], &lines[index + 1]);
        is_row(index) && is_row(index + 1) && (!next.after_gap || one.kind == next.kind)
    };
    let mut blocks = runs(lines, joins);
    blocks.retain(|rows| lines[rows.clone()].iter().any(TextLine::is_spaced));
    blocks
}

/// Whether `text` has small letters, and whether it has capitals.
fn cases(text: &str) -> [bool; 2] {
    let start = &text[..text.floor_char_boundary(200)];
    [char::is_lowercase, char::is_uppercase].map(|is_case| start.contains(is_case))
}

/// The blocks of packed lines of one length and one case. A blank line parts them, unless the
/// text is double-spaced or the caller `joins_gaps`.
fn packed_blocks(lines: &[TextLine<'_>], joins_gaps: bool) -> Vec<Range<usize>> {
    let are_alike = |index: usize| {
        let (one, next) = (&lines[index], &lines[index + 1]);
        let (own, other) = (cases(one.text), cases(next.text));
        one.kind == next.kind
            && (own == other || one.width() == 1 || [own, other].contains(&[false; 2]))
    };
    let is_alone =
        |index: usize| lines[index].after_gap && lines.get(index + 1).is_none_or(|it| it.after_gap);
    let mut blocks = runs(lines, |it| {
        are_alike(it)
            && (joins_gaps || !lines[it + 1].after_gap || (is_alone(it) && is_alone(it + 1)))
    });
    blocks.retain(|rows| matches!(lines[rows.start].kind, Kind::Packed(_)));
    blocks
}

/// The packed `block` without the lines at its two ends that are words: those past the height that
/// a size gives it, or those that can be found in the other rows.
fn trim(lines: &[TextLine<'_>], block: Range<usize>) -> Range<usize> {
    /// With fewer different letters, one row may well stand in the others by chance.
    const MIN_LETTERS: usize = 8;
    let Range { start, end } = block;
    if let Some(height) = announced_height(lines, start) {
        return start..end.min(start + height.max(1));
    }
    let letters = lines[block]
        .iter()
        .take(MAX_TRIMMED)
        .flat_map(|it| it.text.chars().take(100));
    if letters.collect::<BTreeSet<_>>().len() < MIN_LETTERS {
        return start..end;
    }
    let is_word = |at: usize, rows: Range<usize>| {
        rows.len() > 1
            && grid::sample(&lines[rows]).is_some_and(|grid| stands_in(&grid, lines[at].text))
    };
    let tail = end.saturating_sub(MAX_TRIMMED).max(start)..end;
    let end = tail
        .into_iter()
        .find(|&at| is_word(at, start..at))
        .unwrap_or(end);
    let head = (start..end.min(start + MAX_TRIMMED)).rfind(|&at| is_word(at, at + 1..end));
    head.map_or(start, |at| at + 1)..end
}

/// The height that a size just above the line at `start` gives to the grid that starts there.
fn announced_height(lines: &[TextLine<'_>], start: usize) -> Option<usize> {
    let width = lines[start].width();
    match lines[..start].last()?.kind {
        Kind::Size(one, other) if one == width => Some(other),
        Kind::Size(one, other) if other == width => Some(one),
        _ => None,
    }
}

/// How well the lines outside `rows` stand in `grid`, as words.
fn weight(lines: &[TextLine<'_>], rows: &Range<usize>, grid: Option<LetterGrid>) -> usize {
    let others = lines[..rows.start].iter().chain(&lines[rows.end..]);
    let is_word = |word: &&str| {
        word.len() <= 400
            && lines[rows.clone()]
                .iter()
                .take(MAX_TRIMMED)
                .all(|row| row.text != *word)
    };
    let words = others
        .filter(|it| !it.is_spaced())
        .flat_map(|it| fields(it.text));
    grid.map_or(0, |grid| Evidence::of(&grid, words.filter(is_word)).weight)
}

/// What speaks for `rows` being the grid.
fn support(lines: &[TextLine<'_>], rows: &Range<usize>) -> Support {
    let (own, above) = (&lines[rows.clone()], lines[..rows.start].last());
    let is_spaced = own.iter().any(TextLine::is_spaced);
    Support {
        is_packed_shape: false,
        is_spaced: is_spaced && own.len() > 1,
        weight: weight(lines, rows, grid::sample(own)),
        is_announced: (is_spaced && rows.start == 0)
            || above.is_some_and(|it| matches!(it.kind, Kind::GridLabel | Kind::Size(..))),
        area: area(lines, rows),
    }
}

/// Whether `rows` look enough like a grid. Two neighbouring words often have one length by chance.
fn is_credible(lines: &[TextLine<'_>], support: Support, rows: &Range<usize>) -> bool {
    let stands_apart =
        lines[rows.start].after_gap && lines.get(rows.end).is_none_or(|it| it.after_gap);
    support.is_spaced
        || support.weight > 0
        || support.is_announced
        || lines[rows.start].is_spaced()
        || (rows.len() > 1 && stands_apart)
        || (rows.len() > 2 && support.area > 4 * rows.len())
}

/// The block of packed letters with blanks before or among them, if words stand in its shape.
fn packed_shape(lines: &[TextLine<'_>]) -> Option<(Support, Range<usize>)> {
    let is_letters = |line: &TextLine<'_>| {
        line.line
            .text
            .chars()
            .all(|it| it == ' ' || it.is_alphabetic())
    };
    let indent = |line: &TextLine<'_>| line.line.text.len() - line.line.text.trim_start().len();
    lines.iter().find(|line| indent(line) > 0)?;
    let joins = |at: usize| {
        !lines[at + 1].after_gap && is_letters(&lines[at]) && is_letters(&lines[at + 1])
    };
    let is_figure = |rows: &Range<usize>| {
        let own = &lines[rows.clone()];
        own.iter().any(|it| indent(it) != indent(&own[0]))
            && own
                .iter()
                .any(|it| fields(it.text).any(|run| run.chars().count() > 2))
            && own.iter().filter(|it| it.is_spaced()).count() * 2 < own.len()
            && fits_outline(own)
    };
    let rows = runs(lines, joins).into_iter().find(is_figure)?;
    let outline = Outline::of(&lines[rows.clone()]);
    let weight = weight(lines, &rows, outline.grid().ok());
    let support = Support {
        is_packed_shape: true,
        weight,
        ..support(lines, &rows)
    };
    (outline.indented_rows() > 1 && weight > 0).then_some((support, rows))
}

/// Whether `rows` are enough to make a shape, and few enough to place letter by letter.
fn fits_outline(rows: &[TextLine<'_>]) -> bool {
    rows.len() > 2 && rows.iter().map(|it| it.line.text.len()).sum::<usize>() <= MAX_OUTLINE
}

/// Whether the spaced `rows` differ in length because they make a shape, and not by mistake.
fn is_shape(rows: &[TextLine<'_>], warnings: &mut Vec<ReadWarning>) -> bool {
    let steps = rows
        .windows(2)
        .filter(|it| it[0].width() != it[1].width())
        .count();
    let are_singles = rows
        .iter()
        .all(|it| matches!(it.kind, Kind::Spaced(_) | Kind::Packed(1)));
    if steps == 0 || !are_singles || !fits_outline(rows) {
        return false;
    }
    // Few rows of a figure span its width, and several start with a blank or, as in a triangle,
    // they have many lengths. One short or indented row is a mistake.
    let outline = Outline::of(rows);
    let is_mostly_short = rows.len() > 3 && 2 * outline.short_rows() > rows.len();
    let is_indented = outline.indented_rows() > 1;
    let is_shape = outline.pitch > 1 && (is_indented || (is_mostly_short && steps > 2));
    if is_shape && !(is_indented && is_mostly_short) {
        warnings.push(ReadWarning::BlanksAsShape { lines: span(rows) });
    }
    is_shape
}

/// Looks at the lines that touch the packed `rows` of `grid`. One that is no word of the grid is
/// refused if it must be a row of the wrong length, and otherwise gets a warning.
fn check_edges(
    lines: &[TextLine<'_>],
    rows: &Range<usize>,
    grid: &LetterGrid,
) -> Result<Vec<ReadWarning>, ReadError> {
    let above = (0..rows.start)
        .rev()
        .take_while(|at| !lines[at + 1].after_gap);
    let below = (rows.end..lines.len()).take_while(|&at| !lines[at].after_gap);
    let sides: [Vec<_>; 2] = [above.take(2).collect(), below.take(2).collect()];
    let mut warnings = Vec::new();
    for (side, edge) in sides.iter().zip([&lines[rows.start], &lines[rows.end - 1]]) {
        let is_like_row = |line: &&TextLine<'_>| {
            matches!(line.kind, Kind::Packed(_))
                && cases(line.text) == cases(edge.text)
                && !stands_in(grid, line.text)
        };
        let Some(next) = side.first().map(|&at| &lines[at]).filter(is_like_row) else {
            continue;
        };
        // A mistake loses or adds a letter or two, or a few more in a long row.
        let is_near = next.width().abs_diff(edge.width()) <= (edge.width() / 4).max(2);
        let is_inside = match side.get(1).map(|&at| &lines[at]) {
            Some(beyond) => {
                !beyond.is_wordy() || (beyond.kind == edge.kind && is_like_row(&beyond))
            }
            None => lines.len() > rows.len() + 1,
        };
        if is_near && is_inside && next.kind != edge.kind {
            return Err(grid::ragged(next, edge));
        }
        let (row, other) = (edge.line.number, next.line.number);
        warnings.push(ReadWarning::UnclearEdge { row, other });
    }
    Ok(warnings)
}
