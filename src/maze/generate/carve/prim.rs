//! Prim's algorithm: the tree grows through a random wall on its frontier.

use crate::maze::generate::carver::{Carver, Step};
use crate::maze::side::Side;
use crate::maze::walls::{OutOfMemory, Walls};

/// Opens random walls between the tree and the rest until there is no rest.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
    let mut frontier = Vec::new();
    let mut newest = Some(carver.plant());
    loop {
        if let Some(cell) = newest.take() {
            frontier.try_reserve(Side::ALL.len())?;
            let outwards = carver.walls.sides_facing(cell, Walls::is_unvisited);
            frontier.extend(outwards.map(|side| (cell, side)));
        }
        if frontier.is_empty() {
            return Ok(());
        }
        let (cell, side) = frontier.swap_remove(carver.random.below(frontier.len()));
        if carver
            .walls
            .is_unvisited(carver.walls.neighbour(cell, side))
        {
            let next = carver.open(cell, side);
            carver.walls.visit(next);
            newest = Some(next);
        }
    }
}
