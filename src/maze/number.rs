//! Whole numbers and coordinates, as configs, maze files and flags spell them.

use crate::grid::Point;

/// A whole number from 0.
pub(super) fn whole(text: &str) -> Option<usize> {
    text.trim().parse().ok()
}

/// `x,y`, with or without spaces.
pub(super) fn point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(Point::new(whole(x)?, whole(y)?))
}

/// `x,y`, `(x, y)` or `[x, y]`.
pub(super) fn bracketed_point(text: &str) -> Option<Point> {
    let inside = [('(', ')'), ('[', ']')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    point(inside.unwrap_or(text))
}
