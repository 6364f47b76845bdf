//! From a Pac-Man board to an arcade board: short corridors, and no choke point.

use super::braid::{is_open_block, removable_walls};
use super::carver::{Carver, Step};
use super::choke_points::{self, Biconnected};
use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, Cells, OutOfMemory, Walls};

/// The most cells that a corridor should run without a junction.
const MAX_CORRIDOR_LEN: usize = 7;

/// Opens walls until a chased player always has an escape, and never far to go to reach one.
pub(super) fn add_escapes(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
    let mut corridor = Vec::new();
    for cell in carver.walls.cells() {
        if carver.walls.is_unvisited(cell) && is_corridor(&carver.walls, cell) {
            trace_corridor(&mut carver.walls, cell, &mut corridor)?;
            if corridor.len() > MAX_CORRIDOR_LEN {
                shorten(carver, &corridor);
            }
        }
    }
    carver.walls.clear_visits();
    remove_choke_points(carver)?;
    carver.walls.clear_visits();
    Ok(())
}

/// Whether `cell` has just two exits.
#[inline]
fn is_corridor(walls: &Walls, cell: CellIndex) -> bool {
    walls.exits(cell).is_pair()
}

/// Visits the corridor through `start`, and lists it in `cells` from one end to the other.
fn trace_corridor(
    walls: &mut Walls,
    start: CellIndex,
    cells: &mut Vec<CellIndex>,
) -> Result<(), OutOfMemory> {
    cells.clear();
    cells.push(start);
    walls.visit(start);
    for mut side in walls.exits(start) {
        cells.reverse();
        let mut cell = walls.neighbour(start, side);
        while let Some(onward) = walls.exits(cell).without(side.opposite()).only()
            && walls.is_unvisited(cell)
        {
            walls.visit(cell);
            cells.try_reserve(1)?;
            cells.push(cell);
            (cell, side) = (walls.neighbour(cell, onward), onward);
        }
    }
    Ok(())
}

/// Gives `corridor` a junction wherever it has run too far without one.
fn shorten(carver: &mut Carver<impl FnMut(Step)>, corridor: &[CellIndex]) {
    let mut start = 0;
    for (end, &cell) in corridor.iter().enumerate() {
        if !is_corridor(&carver.walls, cell) {
            start = end + 1;
        } else if end >= start + MAX_CORRIDOR_LEN {
            // The junction goes no further than the middle of what is left of the corridor. Otherwise
            // the last piece could be very short.
            let best = end.min(start.midpoint(corridor.len()));
            let places = (end - MAX_CORRIDOR_LEN..=best.max(end - MAX_CORRIDOR_LEN)).rev();
            let places = places.chain(best + 1..=end);
            let opened = [false, true].into_iter().find_map(|allow_room| {
                places
                    .clone()
                    .find(|&place| add_junction(carver, corridor[place], allow_room))
            });
            start = opened.map_or(start, |place| place + 1);
        }
    }
}

/// Opens a wall of `cell`, and tells whether it could. It never opens a 3x3 block, and makes a 2x2
/// room only if `allow_room` is set.
fn add_junction(carver: &mut Carver<impl FnMut(Step)>, cell: CellIndex, allow_room: bool) -> bool {
    let walls = &mut carver.walls;
    let mut sides = removable_walls(walls, cell);
    for side in sides.clone() {
        if makes_room(walls, cell, side) && (!allow_room || would_open_block(walls, cell, side)) {
            sides = sides.without(side);
        }
    }
    let side = carver.choose(&sides);
    side.map(|side| carver.open(cell, side)).is_some()
}

/// Opens each wall between two cells that one ghost could cut off from each other. The only choke
/// points left are those that no opening could remove, as in the pockets of the 2.
fn remove_choke_points(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
    let suspects = choke_points::narrow_down(&mut carver.walls)?;
    let mut components = Biconnected::of(&mut carver.walls, &suspects)?;
    // A wall that would make a 2x2 room waits: another may cure the same choke point.
    let mut waiting = Vec::new();
    for cell in suspects {
        let removable = removable_walls(&carver.walls, cell);
        for side in removable.without(Side::North).without(Side::West) {
            let next = carver.walls.neighbour(cell, side);
            if components.share(&carver.walls, cell, next) {
                continue;
            }
            if makes_room(&carver.walls, cell, side) {
                waiting.try_reserve(1)?;
                waiting.push((cell, side));
            } else {
                carver.open(cell, side);
                components.join(&carver.walls, cell, next);
            }
        }
    }
    for (cell, side) in waiting {
        let next = carver.walls.neighbour(cell, side);
        if !components.share(&carver.walls, cell, next) {
            carver.open(cell, side);
            components.join(&carver.walls, cell, next);
            // If that opened a 3x3 block, a wall goes up at its centre. Any two cells of the block
            // still lie on a loop, so the components do not change.
            while let Some(centre) = open_block_at(&carver.walls, cell, side) {
                carver.close(centre, side);
            }
        }
    }
    Ok(())
}

/// Whether opening `side` of `cell` would leave a 2x2 room without an inner wall.
fn makes_room(walls: &Walls, cell: CellIndex, side: Side) -> bool {
    let next = walls.neighbour(cell, side);
    side.across().into_iter().any(|across| {
        walls.is_open(cell, across)
            && walls.is_open(next, across)
            && walls.is_open(walls.neighbour(cell, across), side)
    })
}

/// Whether opening `side` of `cell` would leave a 3x3 block without an inner wall.
fn would_open_block(walls: &mut Walls, cell: CellIndex, side: Side) -> bool {
    walls.open(cell, side);
    let block = open_block_at(walls, cell, side);
    walls.close(cell, side);
    block.is_some()
}

/// The centre of an open 3x3 block that holds the passage through `side` of `cell`, if any does.
fn open_block_at(walls: &Walls, cell: CellIndex, side: Side) -> Option<CellIndex> {
    let [left, right] = side.across();
    let step = |cell, side| walls.step(cell, side);
    let ends = [cell, walls.neighbour(cell, side)];
    let centres = ends
        .into_iter()
        .flat_map(|end| [Some(end), step(end, left), step(end, right)]);
    centres.flatten().find(|&centre| {
        let corner = step(centre, Side::North).and_then(|above| step(above, Side::West));
        corner.is_some_and(|corner| is_open_block(walls, corner, Side::East, Side::South))
    })
}
