//! Which sizes to try, from the smallest that could hold the words.

use super::error::LONGEST_SIDE;
use super::finder::Size;
use super::prepared::PreparedWords;
use crate::grid::{Mask, Shape};

/// The shortest side at which a figure is easy to recognise.
const CLEAR_SHAPE: usize = 15;

/// The grids to try in turn, when no size was asked for or the one asked for was `too_small`.
pub(super) fn growing<'a>(
    prepared: &'a PreparedWords<'_>,
    too_small: Option<Size>,
) -> Box<dyn Iterator<Item = Mask> + 'a> {
    let Some(shape) = &prepared.options.shape else {
        let first = too_small.map_or_else(|| snug(prepared), |size| least_over(prepared, size));
        return Box::new(rectangles(first).map(rectangle));
    };
    let (side, percent) = match too_small {
        Some((width, height)) => (width.max(height) + 1, 100),
        None => (
            CLEAR_SHAPE,
            if prepared.message.is_empty() { 150 } else { 90 },
        ),
    };
    let cells = prepared.cells(percent);
    let masks = masks(shape, side.max(prepared.longest()).max(cells.isqrt()));
    Box::new(masks.filter(move |mask| mask.count() >= cells))
}

/// Every cell of a grid of `size`.
pub(super) fn rectangle(size: Size) -> Mask {
    Mask::from_fn(size, |_| true)
}

/// `shape` ever larger, from a longer side of `side`, wherever it holds together.
fn masks(shape: &Shape, side: usize) -> impl Iterator<Item = Mask> {
    let next = |&side: &usize| (side < LONGEST_SIDE).then(|| longer(side));
    let sides = std::iter::successors(Some(side.min(LONGEST_SIDE)), next);
    sides.filter_map(|side| shape.mask(shape.size_for(side)).ok())
}

/// The sizes from `first`, each a little longer on its shorter side than the last.
fn rectangles(first: Size) -> impl Iterator<Item = Size> {
    std::iter::successors(Some(first), |&(width, height)| {
        let next = if width <= height {
            (longer(width), height)
        } else {
            (width, longer(height))
        };
        (next != (width, height)).then_some(next)
    })
}

/// The length to try after `side`.
fn longer(side: usize) -> usize {
    (side + side.div_ceil(12)).min(LONGEST_SIDE)
}

/// The first rectangle to try when none is asked for.
fn snug(prepared: &PreparedWords<'_>) -> Size {
    if prepared.message.is_empty() {
        let side = prepared.longest().max(prepared.cells(150).isqrt()).max(3);
        return (side, side);
    }
    // The tighter the grid, the less filler trails the message.
    let cells = prepared.cells(90);
    let width = prepared.longest().max(cells.isqrt());
    (width, cells.div_ceil(width).max(1))
}

/// The first rectangle to try when this one was too small.
fn least_over(prepared: &PreparedWords<'_>, (width, height): Size) -> Size {
    let size = if width >= height {
        (width.max(prepared.longest()), height)
    } else {
        (width, height.max(prepared.longest()))
    };
    let is_enough = |(width, height): &Size| width * height >= prepared.cells(100);
    rectangles(size).find(is_enough).unwrap_or(size)
}
