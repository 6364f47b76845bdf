//! Rows of different lengths that are set out to make a shape.

use std::ops::Range;

use super::proposal::{Page, Proposal, Support};
use crate::wordsearch::read::guess::evidence::{self, Case};
use crate::wordsearch::read::guess::line::{TextLine, fields, span};
use crate::wordsearch::read::guess::shape::Outline;
use crate::wordsearch::read::message::ReadWarning;

/// The most bytes in a shape's rows, since placing a letter takes many times its memory.
const LARGEST: usize = 16 << 20;
/// The most blocks that are tried.
const MOST_BLOCKS: usize = 8;

/// The blocks of single letters, or of packed ones, whose blanks make a shape and not a slip.
pub(super) fn propose(page: &Page<'_>) -> Vec<Proposal> {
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
        lines.len() > 2
            && lines.iter().any(|line| measure(line) != measure(&lines[0]))
            && lines.iter().map(|line| line.raw.len()).sum::<usize>() <= LARGEST
    };
    let spaced =
        page.runs(|one, next| one.has_only_singles() && next.has_only_singles() && !next.after_gap);
    let spaced = spaced
        .filter(|rows| varies(rows, &|line| line.cells()))
        .take(MOST_BLOCKS);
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
        .take(MOST_BLOCKS);
    let spaced = spaced.filter_map(|rows| weigh(page, rows, true));
    spaced
        .chain(packed.filter_map(|rows| weigh(page, rows, false)))
        .collect()
}

/// The proposal that `rows` are a shape. If they are packed, words must stand in them to show it.
fn weigh(page: &Page<'_>, rows: Range<usize>, are_spaced: bool) -> Option<Proposal> {
    let lines = &page.lines[rows.clone()];
    let outline = Outline::of(lines);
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
                || evidence::letters_found(&outline.grid().ok()?, words) > 0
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
