//! From a tree to a Pac-Man board: no dead ends, at least two loops, and no open 3x3 block.
//!
//! Each dead end gets a second exit, and that could open a 3x3 block. The dead end can only be a
//! corner of such a block, since all its other cells have three exits or four. So there is just one
//! block to check. If it is open, a wall goes up at its centre. Both cells of that wall keep two
//! exits or more, and the block's rim still connects them. So one pass is always enough.

use super::carver::{Carver, Step};
use crate::maze::side::{Side, Sides};
use crate::maze::walls::{CellIndex, Cells, Walls};

/// A player who is chased needs this many independent loops.
pub(super) const MIN_LOOPS: usize = 2;

/// Turns the carver's tree into a Pac-Man board.
pub(super) fn braid(carver: &mut Carver<impl FnMut(Step)>) {
    let mut loops = 0;
    for cell in carver.walls.cells() {
        if let Some(exit) = carver.walls.exits(cell).only() {
            loops += usize::from(open_dead_end(carver, cell, exit));
        }
    }
    // A tiny board may still lack loops, so more walls are opened. An open 3x3 block has four loops,
    // which is more than this adds, so none can appear.
    let start = carver.any_cell();
    let cells = carver.walls.cells();
    for cell in cells.clone().skip_while(|&cell| cell != start).chain(cells) {
        if loops >= MIN_LOOPS {
            break;
        }
        if !carver.walls.is_solid(cell)
            && let Some(side) = carver.choose(&removable_walls(&carver.walls, cell))
        {
            carver.open(cell, side);
            loops += 1;
        }
    }
}

/// Gives `cell` a second exit, unless it is a pocket of the 42. Tells whether that added a loop.
fn open_dead_end(carver: &mut Carver<impl FnMut(Step)>, cell: CellIndex, exit: Side) -> bool {
    let Some(side) = carver.choose(&best_walls(&carver.walls, cell, exit)) else {
        return false;
    };
    carver.open(cell, side);
    if side == exit.opposite() || !is_open_block(&carver.walls, cell, exit, side) {
        return true;
    }
    let centre = (carver.walls).neighbour(carver.walls.neighbour(cell, exit), side);
    carver.close(centre, side);
    false
}

/// The closed sides of `cell` that have a free cell behind them.
pub(super) fn removable_walls(walls: &Walls, cell: CellIndex) -> Sides {
    Sides::such_that(|side| {
        !walls.is_open(cell, side) & !walls.is_solid(walls.neighbour(cell, side))
    })
}

/// The best walls to open in a dead end. It prefers those that make no 2x2 room, and among them
/// those that have another dead end behind them.
fn best_walls(walls: &Walls, cell: CellIndex, exit: Side) -> Sides {
    let behind = walls.neighbour(cell, exit);
    let makes_room =
        |side| walls.is_open(behind, side) & walls.is_open(walls.neighbour(cell, side), exit);
    let faces_dead_end = |side| walls.exits(walls.neighbour(cell, side)).only().is_some();
    let sides = removable_walls(walls, cell);
    let sides = prefer(sides, |side| side == exit.opposite() || !makes_room(side));
    prefer(sides, faces_dead_end)
}

/// Those of `sides` that pass `test`, or all of them if none does.
fn prefer(sides: Sides, test: impl Fn(Side) -> bool) -> Sides {
    let passing = Sides::such_that(|side| sides.contains(side) & test(side));
    if passing.is_empty() { sides } else { passing }
}

/// Whether the 3x3 block that spreads from `corner` through two of its sides has no inner wall.
pub(super) fn is_open_block(walls: &Walls, corner: CellIndex, one: Side, other: Side) -> bool {
    // A row is only entered through an open side, so this never leaves the grid.
    let step = |cell, side| walls.step(cell, side);
    [(one, other), (other, one)]
        .into_iter()
        .all(|(along, across)| {
            let row_starts = std::iter::successors(Some(corner), |&cell| step(cell, across));
            let open_rows = row_starts
                .take(3)
                .map_while(|start| step(step(start, along)?, along));
            open_rows.count() == 3
        })
}
