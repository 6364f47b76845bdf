//! Choosing the size of a word search's grid from the room on its page.

use crate::grid::Shape;
use crate::print::Printable;
use crate::wordsearch::Sheet;

/// The columns and rows of a grid.
pub(super) type Size = (usize, usize);

/// A grid with a shorter side than this is only a strip, in which few words can cross.
const MIN_SIDE: usize = 6;

/// The sizes to try for a puzzle like `draft`: within each of `limits` in turn, the size that comes
/// nearest to the `wanted` one. The limits are in the units of the draft's drawing.
pub(super) fn sizes(
    draft: &Sheet,
    wanted: Size,
    shape: Option<&Shape>,
    limits: &[(f64, f64)],
) -> Vec<Size> {
    // The drawing is wider than its cells by its frame.
    let frame = draft.size().0 - draft.puzzle().width() as f64;
    let cells_in = |units: f64| {
        (1..=u16::MAX)
            .take_while(|&cells| f64::from(cells) + frame <= units)
            .count()
    };
    let min_side = MIN_SIDE.min(wanted.0).min(wanted.1);
    let mut sizes = Vec::new();
    for &(width, height) in limits {
        let limit = (cells_in(width), cells_in(height));
        let size = match shape {
            Some(shape) => scaled(shape, wanted, limit),
            None => reshaped(wanted, limit),
        };
        if size.0.min(size.1) >= min_side && !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes
}

/// The `wanted` rectangle within a `limit`. What it loses on one side it makes up on the other, as
/// far as it can, to keep its number of cells and so its level.
fn reshaped(wanted: Size, limit: Size) -> Size {
    let cells = wanted.0 * wanted.1;
    let other_side = |side: usize| cells.div_ceil(side.max(1));
    let width = other_side(wanted.1.min(limit.1)).min(limit.0);
    let height = if width < wanted.0 {
        other_side(width)
    } else {
        wanted.1
    };
    (width, height.min(limit.1))
}

/// The largest size of `shape` that is within both the `wanted` size and a `limit`.
fn scaled(shape: &Shape, wanted: Size, limit: Size) -> Size {
    let sizes = (1..=wanted.0.max(wanted.1)).map(|side| shape.size_for(side));
    let fits = |size: &Size| size.0 <= limit.0 && size.1 <= limit.1;
    sizes.rev().find(fits).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_makes_up_on_one_side_what_it_loses_on_the_other() {
        assert_eq!(reshaped((12, 12), (20, 20)), (12, 12));
        assert_eq!(reshaped((12, 12), (20, 9)), (16, 9));
        assert_eq!(reshaped((12, 12), (8, 20)), (8, 18));
        assert_eq!(reshaped((12, 12), (13, 9)), (13, 9));
        assert_eq!(reshaped((12, 12), (0, 0)), (0, 0));
    }
}
