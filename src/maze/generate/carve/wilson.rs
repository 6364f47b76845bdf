//! Wilson's algorithm: loop-erased random walks, which make every tree equally likely.

use crate::grid::Point;
use crate::maze::generate::carver::{Carver, Step};
use crate::maze::side::Side;
use crate::maze::walls::CellIndex;

/// How far a walk may run ahead along the maze, in multiples of the maze's shorter side.
///
/// A free walk along a narrow strip takes quadratic time. A maze up to this many times as long
/// as it is broad never meets the limit, and so stays exactly uniform.
const REACH: usize = 8;

/// Joins each cell in turn to the tree, sweeping along the longer side.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) {
    let (width, height) = carver.walls.size();
    let (length, breadth) = (width.max(height), width.min(height));
    let ahead = if width > height {
        Side::East
    } else {
        Side::South
    };
    let point = |along, across| match ahead {
        Side::East => Point::new(along, across),
        _ => Point::new(across, along),
    };
    let mut root = carver.walls.cell(point(0, breadth / 2));
    let mut reach = REACH * breadth;
    if carver.is_shaped {
        // In a shape, the only way to the tree may lie any distance ahead.
        (root, reach) = (carver.any_cell(), length);
    }
    carver.walls.visit(root);
    for along in 0..length {
        for across in 0..breadth {
            let start = carver.walls.cell(point(along, across));
            if carver.walls.is_unvisited(start) {
                random_walk(carver, start, ahead, reach);
                carve_walk(carver, start);
            }
        }
    }
}

/// Walks at random from `start` to the tree, at most `room` cells towards `ahead`.
///
/// Each cell keeps only the side by which it was last left, and that erases the loops.
fn random_walk(
    carver: &mut Carver<impl FnMut(Step)>,
    start: CellIndex,
    ahead: Side,
    mut room: usize,
) {
    let mut cell = start;
    while !carver.walls.is_visited(cell) {
        let side = Side::ALL[carver.random.below(Side::ALL.len())];
        let next = carver.walls.neighbour(cell, side);
        if carver.walls.is_solid(next) || (room == 0 && side == ahead) {
            continue;
        }
        room = room + usize::from(side == ahead.opposite()) - usize::from(side == ahead);
        carver.walls.set_parent_side(cell, side);
        cell = next;
    }
}

/// Adds to the tree what is left of the walk from `start`.
fn carve_walk(carver: &mut Carver<impl FnMut(Step)>, start: CellIndex) {
    let mut cell = start;
    while !carver.walls.is_visited(cell) {
        carver.walls.visit(cell);
        cell = carver.open(cell, carver.walls.parent_side(cell));
    }
}
