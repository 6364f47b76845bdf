//! The 42: where its closed cells lie.

use crate::grid::Point;

/// The smallest width and height that leave a corridor all round the digits.
pub(crate) const SMALLEST: (usize, usize) = (9, 7);

/// The two digits, row by row.
const DIGITS: [[&str; 5]; 2] = [
    ["#..", "#..", "###", "..#", "..#"],
    ["###", "..#", "###", "#..", "###"],
];

/// Whether a maze of this size holds the 42.
pub(crate) const fn fits((width, height): (usize, usize)) -> bool {
    width >= SMALLEST.0 && height >= SMALLEST.1
}

/// The closed cells in a maze of this size. There are none where the 42 does not fit.
pub(super) fn cells((width, height): (usize, usize)) -> Vec<Point> {
    if !fits((width, height)) {
        return Vec::new();
    }
    // An even width has two middle columns, and both stay free.
    let gap = 2 - width % 2;
    let (left, top) = ((width - 6 - gap) / 2, (height - 5) / 2);
    let mut cells = Vec::new();
    for (digit, left) in DIGITS.iter().zip([left, left + 3 + gap]) {
        for (row, y) in digit.iter().zip(top..) {
            cells.extend(row.match_indices('#').map(|(x, _)| Point::new(left + x, y)));
        }
    }
    cells
}
