//! Whether the closed cells can be the 42, in any size or style of lettering.

use super::fault::Warning;
use super::graph::Graph;
use crate::grid::Point;

/// The smallest maze that has room for a 42 with a corridor all round it.
const ROOM_FOR_PATTERN: (usize, usize) = (9, 7);

/// The fewest closed cells that can be read as a 42. The usual one has 18.
const MIN_PATTERN: usize = 14;

/// The most closed cells that are read as digits, since each column is tried as the gap between two.
const MAX_PATTERN: usize = 4096;

/// Why the `closed_cells` of `graph` cannot be the 42, or do not look like it.
pub(super) fn doubt(graph: &Graph, closed_cells: usize) -> Option<Warning> {
    let (width, height) = graph.size();
    let would_fit = width >= ROOM_FOR_PATTERN.0 && height >= ROOM_FOR_PATTERN.1;
    match closed_cells {
        0 => would_fit.then_some(Warning::NoPattern),
        1..MIN_PATTERN => Some(Warning::FewClosedCells { closed_cells }),
        MIN_PATTERN..=MAX_PATTERN => {
            let closed: Vec<_> = graph
                .points()
                .filter(|&point| graph.is_closed(point))
                .collect();
            let is_gap = |gap: &Point| {
                let (left, right): (Vec<_>, Vec<_>) =
                    closed.iter().partition(|cell| cell.x < gap.x);
                is_four(&strokes(&left)) && is_two(&strokes(&right))
            };
            (!closed.iter().any(is_gap)).then_some(Warning::OddPattern)
        }
        _ => None,
    }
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
