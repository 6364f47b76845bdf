//! Which of a puzzle's blocks is its grid.
//!
//! Single letters between separators can only be a grid. Packed rows look like words, so among those
//! the block wins in which the other lines can be found.

use std::cmp::Reverse;

use super::blocks::{self, Block, area};
use super::grid::{self, Evidence, stands_in};
use super::line::{Kind, TextLine, fields, span};
use super::outline::Outline;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read_error::{Cause, ReadError, ReadWarning};

/// What speaks for a block being the grid. The fields count in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Support {
    /// Its lines are packed letters whose blanks make a shape, and words stand in that shape.
    is_packed_shape: bool,
    /// It is several lines of single letters.
    is_spaced: bool,
    /// How well the other lines stand in it, as words.
    weight: usize,
    /// A size or a label stands above it, or it is single letters that open the text.
    is_announced: bool,
    area: usize,
}

/// The grid among `lines`, and its block. Any doubts are added to `warnings`.
pub(super) fn find(
    lines: &[TextLine<'_>],
    warnings: &mut Vec<ReadWarning>,
) -> Result<(LetterGrid, Block), ReadError> {
    if let Some(block) = blocks::counted(lines) {
        return Ok((grid::of_rows(&lines[block.clone()])?, block));
    }
    let candidates = candidates(lines);
    // Of equal blocks the first wins, since a grid usually stands above its words.
    let best = candidates
        .iter()
        .max_by_key(|it| (it.0, Reverse(it.1.start)));
    let best = best.filter(|it| is_credible(lines, it.0, &it.1));
    let (support, block) = best.cloned().ok_or(Cause::NoGrid)?;
    let rows = &lines[block.clone()];
    let grid = match Outline::of(rows) {
        Some(outline) if support.is_packed_shape || outline.is_spaced_shape(rows, warnings) => {
            outline.grid()?
        }
        _ => grid::of_rows(rows)?,
    };
    let is_apart = |other: &Block| other.start >= block.end || other.end <= block.start;
    for (rival, other) in candidates
        .iter()
        .filter(|it| it.1.len() > 1 && is_apart(&it.1))
    {
        let theirs = &lines[other.clone()];
        let is_sizeable = other.len() > 2 && 4 * rival.area >= support.area;
        if rival.is_spaced || (rival.weight > 0 && is_sizeable && !are_words(theirs, rows, &grid)) {
            let mut both = [span(rows), span(theirs)];
            both.rotate_left(usize::from(other.start < block.start));
            let [grid, other] = both;
            return Err(Cause::SeveralPuzzles { grid, other }.at(other.first));
        }
        let is_sure = support.is_spaced || support.is_announced || support.weight > 0;
        if !is_sure && 2 * rival.area >= support.area {
            let (grid, rival) = (span(rows), span(theirs));
            warnings.push(ReadWarning::RivalGrid { grid, rival });
        }
    }
    if !(support.is_packed_shape || rows.iter().any(TextLine::is_spaced)) {
        check_edges(lines, &block, &grid, warnings)?;
    }
    // Gaps between all the rows are only double spacing.
    let is_double_spaced = rows[1..].iter().all(|row| row.after_gap);
    if let Some(row) = rows[1..]
        .iter()
        .find(|it| it.after_gap && !is_double_spaced)
    {
        let line = row.line.number;
        warnings.push(ReadWarning::GapInGrid { line });
    }
    Ok((grid, block))
}

/// The blocks of `lines` that could be the grid, each with its support.
fn candidates(lines: &[TextLine<'_>]) -> Vec<(Support, Block)> {
    let weigh = |block: Block| {
        (
            support(lines, &block, grid::sample(&lines[block.clone()])),
            block,
        )
    };
    let blocks = [blocks::spaced(lines), blocks::packed(lines, false)].concat();
    let mut candidates: Vec<_> = blocks.into_iter().map(weigh).collect();
    // A blank line may have cut a grid in two, which shows if more words stand in the whole.
    let best = candidates.iter().map(|it| it.0.weight).max().unwrap_or(0);
    let whole = blocks::packed(lines, true).into_iter().next().map(weigh);
    candidates.extend(whole.filter(|it| it.0.weight > best));
    if let Some(block) = blocks::indented(lines)
        && let Some(outline) = Outline::of(&lines[block.clone()])
    {
        let mut support = support(lines, &block, outline.grid().ok());
        support.is_packed_shape = true;
        if outline.indented_rows() > 1 && support.weight > 0 {
            candidates.push((support, block));
        }
    }
    candidates
}

/// What speaks for `block` being the grid. `grid` is what it would make, if anything.
fn support(lines: &[TextLine<'_>], block: &Block, grid: Option<LetterGrid>) -> Support {
    let (rows, above) = (&lines[block.clone()], &lines[..block.start]);
    let is_spaced = rows.iter().any(TextLine::is_spaced);
    let others = above.iter().chain(&lines[block.end..]);
    let words = others
        .filter(|it| !it.is_spaced())
        .flat_map(|it| fields(it.text));
    // The rows of a copy of the grid would all be found in it.
    let words = words.filter(|word| rows.iter().take(100).all(|row| row.text != *word));
    let announces = |it: &TextLine<'_>| matches!(it.kind, Kind::GridLabel | Kind::Size(..));
    Support {
        is_packed_shape: false,
        is_spaced: is_spaced && rows.len() > 1,
        weight: grid.map_or(0, |grid| Evidence::of(&grid, words).weight),
        is_announced: above.last().map_or(is_spaced, announces),
        area: area(rows),
    }
}

/// Whether `block` looks enough like a grid. Two neighbouring words often have one length by chance.
fn is_credible(lines: &[TextLine<'_>], support: Support, block: &Block) -> bool {
    let (first, below) = (&lines[block.start], lines.get(block.end));
    let stands_apart = first.after_gap && below.is_none_or(|it| it.after_gap);
    let is_large = block.len() > 2 && first.width() > 4;
    let is_supported = support.is_spaced || support.is_announced || support.weight > 0;
    is_supported || first.is_spaced() || is_large || (block.len() > 1 && stands_apart)
}

/// Whether most of `lines` are words that stand in `grid`, and not just a copy of its `rows`.
fn are_words(lines: &[TextLine<'_>], rows: &[TextLine<'_>], grid: &LetterGrid) -> bool {
    let texts = || lines.iter().map(|it| it.text);
    Evidence::of(grid, texts()).is_most && !texts().eq(rows.iter().map(|it| it.text))
}

/// Looks at the lines that touch the packed `block` of `grid`. One that is no word of the grid is
/// refused if it must be a row of the wrong length, and otherwise gets a warning.
fn check_edges(
    lines: &[TextLine<'_>],
    block: &Block,
    grid: &LetterGrid,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(), ReadError> {
    let above = (0..block.start).rev();
    let above = above.take_while(|at| !lines[at + 1].after_gap).take(2);
    let below = (block.end..lines.len()).take_while(|&at| !lines[at].after_gap);
    let sides: [Vec<_>; 2] = [above.collect(), below.take(2).collect()];
    for (side, edge) in sides
        .iter()
        .zip([&lines[block.start], &lines[block.end - 1]])
    {
        let is_like_row = |it: &&TextLine<'_>| {
            matches!(it.kind, Kind::Packed(_)) && it.has_case_of(edge) && !stands_in(grid, it.text)
        };
        let Some(next) = side.first().map(|&at| &lines[at]).filter(is_like_row) else {
            continue;
        };
        // A mistake loses or adds a letter or two, or a few more in a long row.
        let is_near =
            (1..=(edge.width() / 4).max(2)).contains(&next.width().abs_diff(edge.width()));
        // It is not the first word of a list if the grid goes on beyond it, or nothing does.
        let is_in_grid = match side.get(1).map(|&at| &lines[at]) {
            Some(beyond) => {
                !beyond.is_wordy() || (beyond.kind == edge.kind && is_like_row(&beyond))
            }
            None => lines.len() > block.len() + 1,
        };
        if is_near && is_in_grid {
            return Err(grid::ragged(next, edge));
        }
        let (row, other) = (edge.line.number, next.line.number);
        warnings.push(ReadWarning::UnclearEdge { row, other });
    }
    Ok(())
}
