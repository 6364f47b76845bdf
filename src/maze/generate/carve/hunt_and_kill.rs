//! Hunt and kill: walk until stuck, then start again at the first cell that touches the tree.

use crate::grid::Point;
use crate::maze::generate::carver::{Carver, Step};
use crate::maze::walls::Walls;

/// Alternates walks and hunts.
///
/// The tree starts at the top left, so the first cell outside it touches it, or lies in a
/// pocket of the 42 whose mouth does. No hunt reads the finished rows again.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) {
    let mut start = carver.walls.cell(Point::new(0, 0));
    let mut unfinished = carver.walls.cells().peekable();
    loop {
        carver.walls.visit(start);
        let mut cell = start;
        while let Some(next) = carver.grow_from(cell) {
            cell = next;
        }

        let walls = &carver.walls;
        while unfinished
            .next_if(|&cell| !walls.is_unvisited(cell))
            .is_some()
        {}
        let found = (unfinished.clone().filter(|&cell| walls.is_unvisited(cell)))
            .map(|cell| (cell, walls.sides_facing(cell, Walls::is_visited)))
            .find(|(_, to_tree)| !to_tree.is_empty());
        let Some((found, to_tree)) = found else {
            return;
        };
        if let Some(side) = carver.choose(&to_tree) {
            carver.open(carver.walls.neighbour(found, side), side.opposite());
        }
        start = found;
    }
}
