//! Whether the closed cells can be the 42, in any size or style of lettering.

use super::Criteria;
use super::fault::{Cause, Fault, Warning};
use super::graph::Graph;
use super::report::{Rule, RuleResult};
use crate::grid::Point;

/// The smallest maze that has room for a 42 with a corridor all round it.
const ROOM_FOR_PATTERN: (usize, usize) = (9, 7);

/// The smallest maze that must have a 42. The statement leaves the size of the digits open, so a
/// student's may need more room than ours. This is the size of the statement's own example.
const MUST_HAVE_PATTERN: (usize, usize) = (20, 15);

/// The fewest closed cells that can be read as a 42. The usual one has 18.
const MIN_PATTERN: usize = 14;

/// The most closed cells that are read as digits. Reading takes quadratic time, since each cell's
/// column is tried as the gap between the 4 and the 2.
const MAX_PATTERN: usize = 4096;

/// The verdict on the 42 of a maze with so many `closed_cells`, if the report is to list one: that is
/// when the rule is broken, or the check is strict.
pub(super) fn judge(graph: &Graph, closed_cells: usize, criteria: &Criteria) -> Option<RuleResult> {
    let shortage = shortage(graph, closed_cells);
    let is_listed =
        criteria.strict || (shortage.is_some() && is_at_least(graph, MUST_HAVE_PATTERN));
    let fault = shortage.map(Cause::Warning).map(Fault::from);
    (is_listed && !criteria.free_form).then(|| RuleResult::of(Rule::Pattern, fault))
}

/// What is odd about the 42 but breaks no rule. How digits look is a matter of taste, so odd ones
/// never fail a file.
pub(super) fn warning(graph: &Graph, closed_cells: usize, criteria: &Criteria) -> Option<Warning> {
    if criteria.free_form {
        return None;
    }
    if let Some(shortage) = shortage(graph, closed_cells) {
        let is_fault = judge(graph, closed_cells, criteria).is_some();
        return (!is_fault).then_some(shortage);
    }
    let is_read = (MIN_PATTERN..=MAX_PATTERN).contains(&closed_cells);
    (is_read && !looks_like_42(graph)).then_some(Warning::OddPattern)
}

/// Why so many `closed_cells` are too few for a 42. None at all are right in a maze too small for one.
fn shortage(graph: &Graph, closed_cells: usize) -> Option<Warning> {
    match closed_cells {
        0 => is_at_least(graph, ROOM_FOR_PATTERN).then_some(Warning::NoPattern),
        1..MIN_PATTERN => Some(Warning::FewClosedCells { closed_cells }),
        _ => None,
    }
}

/// Whether the maze has at least this width and this height.
fn is_at_least(graph: &Graph, (width, height): (usize, usize)) -> bool {
    graph.size().0 >= width && graph.size().1 >= height
}

/// Whether some column parts the closed cells into a 4 on its left and a 2 on its right.
fn looks_like_42(graph: &Graph) -> bool {
    let closed: Vec<_> = graph
        .points()
        .filter(|&point| graph.is_closed(point))
        .collect();
    closed.iter().any(|gap| {
        let (left, right): (Vec<_>, Vec<_>) = closed.iter().partition(|cell| cell.x < gap.x);
        is_four(&strokes(&left)) && is_two(&strokes(&right))
    })
}

/// For each row of a digit's `cells`, from the top, its distances from the left and the right edge.
fn strokes(cells: &[Point]) -> Vec<(usize, usize)> {
    let columns = || cells.iter().map(|cell| cell.x);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    let rows = cells.chunk_by(|one, other| one.y == other.y);
    rows.map(|row| (row[0].x - left, right - row[row.len() - 1].x))
        .collect()
}

/// A 4 has a bar across its whole width, and stands on a stem that is not on its left.
fn is_four(strokes: &[(usize, usize)]) -> bool {
    matches!(strokes, [_, middle @ .., (left, right)] if middle.contains(&(0, 0)) && *left > 0 && left >= right)
}

/// A 2 leans right and, further down, left, and stands on its whole width, give or take a serif.
fn is_two(strokes: &[(usize, usize)]) -> bool {
    let mut downwards = strokes.iter();
    downwards.any(|(left, right)| left > right)
        && downwards.any(|(left, right)| left < right)
        && downwards
            .last()
            .is_some_and(|(left, right)| left + right <= 1)
}
