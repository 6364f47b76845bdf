//! The shortest path, by breadth-first search.

use std::collections::VecDeque;

use super::generator::Step;
use super::side::Side;
use super::walls::{Cell, OutOfMemory, Walls};
use crate::grid::Point;

/// The shortest path from `entry` to `exit`, or an empty one if the two are not connected.
///
/// The search keeps its notes in `walls`, and clears them before it returns.
pub(super) fn shortest_path(
    walls: &mut Walls,
    entry: Point,
    exit: Point,
    watch: impl FnMut(Step),
) -> Result<Vec<Side>, OutOfMemory> {
    let (entry, exit) = (walls.cell(entry), walls.cell(exit));
    let path = search(walls, entry, exit, watch).and_then(|()| trace_back(walls, entry, exit));
    walls.forget_walk();
    path
}

/// Notes the way back in each cell, nearest first, until it meets `exit`.
fn search(
    walls: &mut Walls,
    entry: Cell,
    exit: Cell,
    mut watch: impl FnMut(Step),
) -> Result<(), OutOfMemory> {
    let mut queue = VecDeque::from([entry]);
    walls.visit(entry);
    while let Some(cell) = queue.pop_front() {
        watch(Step::Searched(cell));
        if cell == exit {
            break;
        }
        queue.try_reserve(Side::ALL.len())?;
        let mut exits = walls.exits(cell);
        if cell != entry {
            // Most cells then have one exit left, which makes the loop below predictable.
            exits = exits.without(walls.way_back(cell));
        }
        for side in exits {
            let next = walls.neighbour(cell, side);
            if walls.is_fresh(next) {
                walls.arrive(next, side.opposite());
                queue.push_back(next);
            }
        }
    }
    Ok(())
}

/// Follows the search's notes from `exit` to `entry`, and turns them round.
fn trace_back(walls: &Walls, entry: Cell, exit: Cell) -> Result<Vec<Side>, OutOfMemory> {
    let mut path = Vec::new();
    let mut cell = exit;
    while cell != entry && walls.is_visited(cell) {
        let back = walls.way_back(cell);
        path.try_reserve(1)?;
        path.push(back.opposite());
        cell = walls.neighbour(cell, back);
    }
    path.reverse();
    Ok(path)
}
