//! Prim's algorithm: the tree grows through a random wall on its edge.

use super::{Carver, OutOfMemory, Side, Step, Walls};

/// Opens random walls between the tree and the rest until there is no rest.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
    let mut edge = Vec::new();
    let mut newest = Some(carver.plant());
    loop {
        if let Some(cell) = newest.take() {
            edge.try_reserve(Side::ALL.len())?;
            let outwards = carver.walls.sides_facing(cell, Walls::is_fresh);
            edge.extend(outwards.map(|side| (cell, side)));
        }
        if edge.is_empty() {
            return Ok(());
        }
        let (cell, side) = edge.swap_remove(carver.random.below(edge.len()));
        if carver.walls.is_fresh(carver.walls.neighbour(cell, side)) {
            let next = carver.open(cell, side);
            carver.walls.visit(next);
            newest = Some(next);
        }
    }
}
