//! Proposing some lines as the grid, in the layouts whose rows do not look like words.

use std::cmp::Reverse;
use std::ops::Range;

use super::line::{Case, Kind, TextLine, fields, span};
use super::message::{Cause, ReadError, ReadWarning};
use super::reading::WordSource;
use super::rows::{self, Outline};
use super::vocabulary::WORDS;

/// The most blocks that one layout tries. Each costs a pass over the text, which seldom has more
/// than a grid, a list and the answers.
const MAX_BLOCKS: usize = 8;

/// Lines that may be the grid.
pub(super) struct Proposal {
    pub(super) rows: Range<usize>,
    pub(super) support: Support,
    /// Whether they look enough like a grid to be taken when nothing better is proposed.
    pub(super) is_credible: bool,
    /// What to say if they are chosen: the doubts, or the slip that spoils them.
    pub(super) warnings: Result<Vec<ReadWarning>, ReadError>,
}

/// What speaks for a proposal, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    /// Its lines could be words too. The fields count in this order.
    Weighed {
        /// How many letters of the other lines are in words that stand in these.
        found: usize,
        /// Whether a size or a label stands above them.
        is_announced: bool,
        /// Whether there would be anything to search for.
        leaves_words: bool,
        area: usize,
    },
    /// It is several lines of single letters.
    Spaced,
    /// It opens the text, and a number follows it.
    Counted,
    /// Its blanks make a shape, so that its rows need not be equal.
    Shaped,
}

/// The text in which a grid is sought.
pub(super) struct Page<'a> {
    pub(super) lines: &'a [TextLine<'a>],
    pub(super) source: WordSource,
}

impl<'a> Page<'a> {
    /// The longest stretches in which each line is `joined` to the next.
    pub(super) fn runs(
        &self,
        joined: impl FnMut(&TextLine<'a>, &TextLine<'a>) -> bool,
    ) -> impl Iterator<Item = Range<usize>> {
        self.lines.chunk_by(joined).scan(0, |end, run| {
            *end += run.len();
            Some(*end - run.len()..*end)
        })
    }

    /// The number of cells in the rows of `run`.
    pub(super) fn area(&self, run: &Range<usize>) -> usize {
        self.lines[run.clone()].iter().map(TextLine::cells).sum()
    }

    /// The lines below `run`, where words are likelier, and then those above it.
    pub(super) fn outside(
        &self,
        run: &Range<usize>,
    ) -> impl Iterator<Item = &'a TextLine<'a>> + use<'a> {
        self.lines[run.end..].iter().chain(&self.lines[..run.start])
    }

    /// The lines that touch `run` with no gap: before it, nearest first, and after it.
    pub(super) fn touching(&self, run: &Range<usize>) -> [Vec<&'a TextLine<'a>>; 2] {
        /// One line may be a row with a slip, and the next shows whether the rows resume.
        const REACH: usize = 2;
        let before = self.lines[..=run.start].windows(2).rev();
        let before = before.map_while(|pair| (!pair[1].after_gap).then_some(&pair[0]));
        let after = self.lines[run.end..]
            .iter()
            .take_while(|line| !line.after_gap);
        [before.take(REACH).collect(), after.take(REACH).collect()]
    }
}

/// A loose form of the lab's layout: the rows of single letters above a lone number, slips and
/// all, so that the slips get named.
pub(super) fn counted(page: &Page<'_>) -> Vec<Proposal> {
    let mut lines = page.lines.iter();
    let end = lines.position(|line| !line.has_only_singles() && line.kind != Kind::Damaged);
    end.filter(|&end| matches!(page.lines[end].kind, Kind::Number(_)))
        .filter(|&end| page.lines[..end].iter().any(TextLine::has_only_singles))
        .map(|end| Proposal {
            rows: 0..end,
            support: Support::Counted,
            is_credible: true,
            warnings: Ok(Vec::new()),
        })
        .into_iter()
        .collect()
}

/// The largest blocks of several lines of single letters. A block goes on over a gap if its width does.
pub(super) fn spaced(page: &Page<'_>) -> Vec<Proposal> {
    let joined = |one: &TextLine<'_>, next: &TextLine<'_>| {
        one.is_spaced() && next.is_spaced() && (!next.after_gap || one.cells() == next.cells())
    };
    let mut blocks: Vec<_> = page.runs(joined).filter(|run| run.len() > 1).collect();
    blocks.sort_by_cached_key(|run| Reverse(page.area(run)));
    let proposal = |rows| Proposal {
        warnings: check_surroundings(page, &rows),
        rows,
        support: Support::Spaced,
        is_credible: true,
    };
    blocks.into_iter().take(MAX_BLOCKS).map(proposal).collect()
}

/// Makes sure that no row was left outside `grid` for a slip.
pub(super) fn check_surroundings(
    page: &Page<'_>,
    grid: &Range<usize>,
) -> Result<Vec<ReadWarning>, ReadError> {
    let (lines, model, mut strays) = (page.lines, &page.lines[grid.start], Vec::new());
    let is_alike = |line: &TextLine<'_>| line.kind == model.kind;
    let [before, after] = page.touching(grid);
    for side in [&before, &after] {
        match side[..] {
            [next, ..] if next.kind == Kind::Damaged => return Err(rows::not_a_row(next)),
            [next, beyond] if is_alike(beyond) && next.kind == Kind::Packed(1) => {
                return Err(rows::ragged(next, model));
            }
            [next, beyond] if is_alike(beyond) && next.is_wordy() => {
                return Err(rows::not_a_row(next));
            }
            [next, ..] if next.kind == Kind::Packed(1) => strays.push(next.number),
            _ => {}
        }
    }
    if let [next, count] = after[..]
        && next.kind == Kind::Packed(model.cells())
        && matches!(count.kind, Kind::Number(_))
        && !WORDS.hold(next.text)
    {
        return Err(rows::not_a_row(next));
    }

    let outside = || lines[..grid.start].iter().chain(&lines[grid.end..]);
    if let Some(row) = outside().find(|line| is_alike(line) && grid.len() > 1) {
        let is_above = row.number < model.number;
        let between = lines[if is_above { grid.start - 1 } else { grid.end }].number;
        let grid = span(&lines[grid.clone()]);
        return Err(Cause::SecondGrid { grid, between }.at(row.number));
    }
    strays.extend(
        outside()
            .find(|line| line.is_spaced())
            .map(|line| line.number),
    );
    Ok(strays
        .into_iter()
        .map(|line| ReadWarning::StrayRow { line })
        .collect())
}

/// The most bytes in a shape's rows, since placing a letter takes many times its memory.
const LARGEST: usize = 16 << 20;

/// The blocks of single letters, or of packed ones, whose blanks make a shape and not a slip.
pub(super) fn shaped(page: &Page<'_>) -> Vec<Proposal> {
    let is_letters = |line: &TextLine<'_>| {
        !line.is_marked
            && line
                .text
                .chars()
                .all(|one| one == ' ' || one.is_alphabetic())
    };
    let indent = |line: &TextLine<'_>| line.raw.len() - line.raw.trim_start().len();
    let varies = |rows: &Range<usize>, measure: &dyn Fn(&TextLine<'_>) -> usize| {
        let lines = &page.lines[rows.clone()];
        // Two rows of different lengths are a slip.
        lines.len() > 2
            && lines.iter().any(|line| measure(line) != measure(&lines[0]))
            && lines.iter().map(|line| line.raw.len()).sum::<usize>() <= LARGEST
    };
    let spaced =
        page.runs(|one, next| one.has_only_singles() && next.has_only_singles() && !next.after_gap);
    let spaced = spaced
        .filter(|rows| varies(rows, &|line| line.cells()))
        .take(MAX_BLOCKS);
    let is_alike = |one: &TextLine<'_>, next: &TextLine<'_>| {
        Case::of(one.text) == Case::of(next.text) || one.cells() == 1 || next.cells() == 1
    };
    let has_indent = page.lines.iter().any(|line| indent(line) > 0);
    let packed = page.runs(|one, next| {
        has_indent && !next.after_gap && is_letters(one) && is_letters(next) && is_alike(one, next)
    });
    let packed = packed
        .filter(|rows| {
            varies(rows, &indent)
                && !page.lines[rows.clone()]
                    .iter()
                    .all(TextLine::has_only_singles)
        })
        .take(MAX_BLOCKS);
    let spaced = spaced.filter_map(|rows| weigh_shape(page, rows, true));
    spaced
        .chain(packed.filter_map(|rows| weigh_shape(page, rows, false)))
        .collect()
}

/// The proposal that `rows` are a shape. If they are packed, words must stand in them to show it.
fn weigh_shape(page: &Page<'_>, rows: Range<usize>, are_spaced: bool) -> Option<Proposal> {
    let lines = &page.lines[rows.clone()];
    let outline = Outline::of(lines);
    // Few rows of a figure span its width. One short or indented row, or two among three, are slips.
    let is_mostly_short = lines.len() > 3 && 2 * outline.short_rows() > lines.len();
    let is_shape = if are_spaced {
        // Rows that only end early make a shape if they have many lengths, as a triangle's do.
        let steps = lines
            .windows(2)
            .filter(|pair| pair[0].cells() != pair[1].cells())
            .count();
        outline.pitch > 1 && (outline.indented_rows() > 1 || (is_mostly_short && steps > 2))
    } else {
        let is_packed = 2 * lines.iter().filter(|line| line.is_spaced()).count() < lines.len();
        is_packed && outline.indented_rows() > 1 && is_mostly_short && {
            let words = page.outside(&rows).flat_map(|line| fields(line.text));
            rows.len() + 1 >= page.lines.len()
                || rows::letters_found(&outline.grid().ok()?, words) > 0
        }
    };
    let is_clear = outline.indented_rows() > 1 && is_mostly_short;
    let doubt = (!is_clear).then(|| ReadWarning::BlanksAsShape { lines: span(lines) });
    is_shape.then(|| Proposal {
        rows,
        support: Support::Shaped,
        is_credible: true,
        warnings: Ok(Vec::from_iter(doubt)),
    })
}
