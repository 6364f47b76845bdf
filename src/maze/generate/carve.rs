//! Six algorithms that carve a spanning tree through the cells that are not solid. The backtracker is the
//! default, and the one to read first.
//!
//! A tree reaches every cell and has no loop, so it has no open 3x3 block either.

use std::collections::VecDeque;

use super::algorithm::Algorithm;
use super::carver::{Carver, Step};
use super::union_find::UnionFind;
use crate::grid::Point;
use crate::maze::walls::{CellIndex, Cells, OutOfMemory};

/// Carves the whole tree.
pub(super) fn spanning_tree<C: Cells>(
    carver: &mut Carver<impl FnMut(Step<C::Side>), C>,
    algorithm: Algorithm,
) -> Result<(), OutOfMemory> {
    match algorithm {
        Algorithm::Backtracker => {
            let root = carver.plant();
            backtracker(carver, root);
        }
        Algorithm::Prim => prim(carver)?,
        Algorithm::Kruskal => kruskal(carver)?,
        Algorithm::Wilson => wilson(carver, MAX_TRIES),
        Algorithm::HuntAndKill => hunt_and_kill(carver),
        Algorithm::GrowingTree => growing_tree(carver)?,
    }
    carver.walls.clear_visits();
    Ok(())
}

/// Depth-first search: walks on while it can, and steps back while it cannot. Each cell notes its
/// parent, so it needs no stack.
fn backtracker<C: Cells>(carver: &mut Carver<impl FnMut(Step<C::Side>), C>, root: CellIndex) {
    let mut cell = root;
    loop {
        cell = match carver.grow_from(cell) {
            Some(next) => next,
            None if cell == root => return,
            None => carver.walls.parent(cell),
        };
    }
}

/// Opens a random wall between the tree and a cell outside it, until every cell is in the tree.
fn prim<C: Cells>(carver: &mut Carver<impl FnMut(Step<C::Side>), C>) -> Result<(), OutOfMemory> {
    let mut frontier = Vec::new();
    let mut newest = Some(carver.plant());
    loop {
        if let Some(cell) = newest.take() {
            frontier.try_reserve(C::SIDES.len())?;
            let walls = &carver.walls;
            let outwards = C::SIDES
                .iter()
                .filter(|&&side| walls.is_unvisited(walls.neighbour(cell, side)));
            frontier.extend(outwards.map(|&side| (cell, side)));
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

/// The growing tree goes on from its newest cell, except once in this many steps from a random one.
const STEPS_PER_JUMP: usize = 4;

/// Grows from the active cells, and retires each one that is boxed in.
fn growing_tree<C: Cells>(
    carver: &mut Carver<impl FnMut(Step<C::Side>), C>,
) -> Result<(), OutOfMemory> {
    let mut active = VecDeque::from([carver.plant()]);
    while let Some(newest) = active.len().checked_sub(1) {
        let place = match carver.random.below(STEPS_PER_JUMP) {
            0 => carver.random.below(active.len()),
            _ => newest,
        };
        if let Some(next) = carver.grow_from(active[place]) {
            active.try_reserve(1)?;
            active.push_back(next);
        } else if place == newest {
            active.pop_back();
        } else {
            // The oldest cell fills the gap: nothing shifts, and the newest stays last.
            active.swap_remove_front(place);
        }
    }
    Ok(())
}

/// Walks until it is stuck, then hunts for the first cell that touches the tree.
///
/// A hunt goes on from where the last one ended. It steps back only when a walk has passed an
/// earlier cell that is still outside the tree, as in a pocket of the 42 or a lobe of a shape.
fn hunt_and_kill<C: Cells>(carver: &mut Carver<impl FnMut(Step<C::Side>), C>) {
    let Some(mut start) = carver.walls.free_from(CellIndex(0)).next() else {
        return;
    };
    loop {
        carver.walls.visit(start);
        let (mut cell, mut earliest) = (start, start.0);
        loop {
            for &side in C::SIDES {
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

        let (walls, random) = (&carver.walls, &mut carver.random);
        let found = (walls.free_from(CellIndex(earliest)))
            .filter(|&cell| walls.is_unvisited(cell))
            .find_map(|cell| Some((cell, walls.choose_side(cell, C::is_visited, random)?)));
        let Some((found, side)) = found else {
            return;
        };
        carver.open(walls.neighbour(found, side), walls.back(found, side));
        start = found;
    }
}

/// The walls fall in random order, unless that would close a loop.
fn kruskal<C: Cells>(carver: &mut Carver<impl FnMut(Step<C::Side>), C>) -> Result<(), OutOfMemory> {
    let mut pieces = UnionFind::separate(carver.walls.places())?;
    let mut inner_walls = inner_walls(&carver.walls)?;
    carver.random.shuffle(&mut inner_walls);
    for wall in inner_walls {
        let (cell, side) = (
            CellIndex(wall / ROOM_FOR_SIDES),
            C::SIDES[(wall % ROOM_FOR_SIDES) as usize],
        );
        if pieces.join(cell, carver.walls.neighbour(cell, side)) {
            carver.open(cell, side);
        }
    }
    Ok(())
}

/// What a cell's index is multiplied by in a packed wall. It is more than any cell has sides, and
/// small enough for the result to fit in 32 bits.
const ROOM_FOR_SIDES: u32 = 8;

/// Every wall between two free cells, each packed into one number: its first cell, and that cell's side.
fn inner_walls<C: Cells>(walls: &C) -> Result<Vec<u32>, OutOfMemory> {
    let mut list = Vec::new();
    list.try_reserve_exact(walls.places() * C::SIDES.len() / 2)?;
    for cell in walls.free_from(CellIndex(0)) {
        for (number, &side) in (0..).zip(C::SIDES) {
            let next = walls.neighbour(cell, side);
            if next.0 > cell.0 && !walls.is_solid(next) {
                list.push(ROOM_FOR_SIDES * cell.0 + number);
            }
        }
    }
    Ok(list)
}

/// How far a walk may run ahead along the maze, in multiples of the maze's shorter side.
///
/// A free walk along a narrow strip takes quadratic time. A maze up to this many times as long
/// as it is broad never meets the limit, and so stays exactly uniform.
const REACH: usize = 8;

/// The most steps that the walks may try in a shape: about three seconds' worth. Only a long
/// and thin one needs so many.
const MAX_TRIES: u64 = 1 << 29;

/// Joins each cell in turn to the tree by a loop-erased random walk, which makes every tree equally
/// likely. It sweeps along the longer side. If the tries run out, the backtracker does the rest.
fn wilson<C: Cells>(carver: &mut Carver<impl FnMut(Step<C::Side>), C>, max_tries: u64) {
    let (width, height) = carver.walls.size();
    let (length, breadth) = (width.max(height), width.min(height));
    let point = |along, across| {
        if width > height {
            Point::new(along, across)
        } else {
            Point::new(across, along)
        }
    };
    // The number of the side that leads along the maze: east, or else south.
    let ahead = if width > height { 1 } else { 2 };
    let mut root = carver.walls.cell(point(0, breadth / 2));
    let (mut reach, mut tries) = ((REACH * breadth) as u64, u64::MAX);
    if carver.is_shaped {
        // In a shape, a walk may have to go any distance ahead to reach the tree.
        (root, reach, tries) = (carver.any_cell(), 2 * max_tries, max_tries);
    }
    carver.walls.visit(root);
    for along in 0..length {
        for across in 0..breadth {
            let mut cell = carver.walls.cell(point(along, across));
            if carver.walls.is_unvisited(cell) {
                tries = random_walk(carver, cell, (ahead, reach), tries);
                if tries == 0 {
                    return finish_tree(carver);
                }
                while !carver.walls.is_visited(cell) {
                    carver.walls.visit(cell);
                    cell = carver.open(cell, carver.walls.parent_side(cell));
                }
            }
        }
    }
}

/// Walks at random from `cell` to the tree, at most `room` cells towards the side with the number
/// `ahead`. Returns how many of the `tries` are left.
///
/// Each cell keeps only the side by which it was last left, and that erases the loops.
fn random_walk<C: Cells>(
    carver: &mut Carver<impl FnMut(Step<C::Side>), C>,
    mut cell: CellIndex,
    (ahead, mut room): (usize, u64),
    mut tries: u64,
) -> u64 {
    let walls = &mut carver.walls;
    while !walls.is_visited(cell) && tries > 0 {
        tries -= 1;
        let number = carver.random.below(C::SIDES.len());
        let next = walls.neighbour(cell, C::SIDES[number]);
        if !walls.is_solid(next) && (room > 0 || number != ahead) {
            room = room + u64::from(number == ahead ^ 2) - u64::from(number == ahead);
            walls.set_parent_side(cell, C::SIDES[number]);
            cell = next;
        }
    }
    tries
}

/// Has the backtracker carve on from each cell of the tree so far.
fn finish_tree<C: Cells>(carver: &mut Carver<impl FnMut(Step<C::Side>), C>) {
    let cells = carver.walls.free_from(CellIndex(0));
    let tree: Vec<_> = cells
        .filter(|&cell| carver.walls.is_visited(cell))
        .collect();
    carver.walls.clear_visits();
    for &cell in &tree {
        carver.walls.visit(cell);
    }
    for cell in tree {
        backtracker(carver, cell);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::solve;
    use crate::maze::walls::Walls;
    use crate::random::Random;

    #[test]
    fn wilson_spans_a_shape_however_soon_its_tries_run_out() {
        for tries in [0, 1, 30, 300, 1000] {
            let mut opened = 0;
            let walls = Walls::closed((30, 2)).unwrap();
            let mut carver = Carver::new(walls, Random::new(&tries.into()), |_| opened += 1);
            carver.is_shaped = true;
            wilson(&mut carver, tries);
            let mut walls = carver.walls;
            walls.clear_visits();
            let (mut reached, nowhere) = (0, Point::new(30, 0));
            solve::shortest_path(&mut walls, Point::new(0, 0), nowhere, |_| reached += 1).unwrap();
            assert_eq!((reached, opened), (60, 59));
        }
    }
}
