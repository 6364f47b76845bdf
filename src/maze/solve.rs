//! The shortest path, by breadth-first search (BFS).
//!
//! The search takes up the entry, then all cells that are one step from it, then all that are two
//! steps from it, and so on. So the first path that reaches a cell is a shortest one. Each cell notes
//! its parent, the cell that it was reached from, and the parents lead from the exit back to the entry.

use super::side::Side;
use super::walls::{CellIndex, Cells, OutOfMemory, Walls};
use crate::grid::Point;

/// The shortest path from `entry` to `exit`, or an empty one if the two are not connected.
///
/// `watch` is told of each cell that is taken up. The search keeps its notes in spare bits
/// of `walls`, and clears them before it returns.
pub(super) fn shortest_path(
    walls: &mut Walls,
    entry: Point,
    exit: Point,
    watch: impl FnMut(CellIndex),
) -> Result<Vec<Side>, OutOfMemory> {
    let (entry, exit) = (walls.cell(entry), walls.cell(exit));
    let path = bfs(walls, entry, exit, watch).and_then(|()| follow_parents(walls, entry, exit));
    walls.clear_visits();
    path
}

/// Notes each cell's parent, nearest first, until it meets `exit`.
fn bfs(
    walls: &mut Walls,
    entry: CellIndex,
    exit: CellIndex,
    mut watch: impl FnMut(CellIndex),
) -> Result<(), OutOfMemory> {
    // The cells at the current distance from the entry, and those that are one step farther.
    let (mut near, mut farther) = (vec![entry], Vec::new());
    walls.visit(entry);
    while !near.is_empty() {
        if farther.capacity() < Side::ALL.len() * near.len() {
            farther.try_reserve(Side::ALL.len() * near.len())?;
        }
        for &cell in &near {
            watch(cell);
            if cell == exit {
                return Ok(());
            }
            let mut exits = walls.exits(cell);
            if cell != entry {
                // The parent is visited anyway, so this is only for speed. It leaves most cells with
                // one exit, and the processor can then predict the loop.
                exits = exits.without(walls.parent_side(cell));
            }
            for side in exits {
                let next = walls.neighbour(cell, side);
                if walls.is_unvisited(next) {
                    walls.visit_from(next, side.opposite());
                    farther.push(next);
                }
            }
        }
        near.clear();
        // `mem::swap` would stay a call in the release build, once for each step of the path.
        (near, farther) = (farther, near);
    }
    Ok(())
}

/// Walks from `exit` back to `entry`, and turns the steps round.
fn follow_parents(
    walls: &Walls,
    entry: CellIndex,
    exit: CellIndex,
) -> Result<Vec<Side>, OutOfMemory> {
    let mut path = Vec::new();
    let mut cell = exit;
    while cell != entry && walls.is_visited(cell) {
        let back = walls.parent_side(cell);
        path.try_reserve(1)?;
        path.push(back.opposite());
        cell = walls.neighbour(cell, back);
    }
    path.reverse();
    Ok(path)
}
