//! Hunt and kill: walk until stuck, then start again at the first cell that touches the tree.

use crate::maze::generate::carver::{Carver, Step};
use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, Walls};

/// Alternates walks and hunts.
///
/// A hunt goes on from where the last one ended. It steps back only when a walk has passed an
/// earlier cell that is still outside the tree, as in a pocket of the 42 or a lobe of a shape.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) {
    let mut cells = carver.walls.cells();
    let (Some(mut start), Some(last)) = (carver.walls.first_free(), cells.next_back()) else {
        return;
    };
    loop {
        carver.walls.visit(start);
        let (mut cell, mut earliest) = (start, start.0);
        loop {
            for side in [Side::North, Side::West] {
                let passed = carver.walls.neighbour(cell, side);
                if passed.0 < earliest && carver.walls.is_unvisited(passed) {
                    earliest = passed.0;
                }
            }
            match carver.grow_from(cell) {
                Some(next) => cell = next,
                None => break,
            }
        }

        let walls = &carver.walls;
        let found = ((earliest..=last.0).map(CellIndex))
            .filter(|&cell| walls.is_unvisited(cell))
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
