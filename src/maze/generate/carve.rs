//! Six ways to carve a spanning tree through the cells that are not solid. The backtracker is the
//! default, and the one to read first.
//!
//! A tree reaches every cell and has no loop, so it has no open 3x3 block either.

use std::collections::VecDeque;

use super::algorithm::Algorithm;
use super::carver::{Carver, Step};
use crate::grid::Point;
use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, OutOfMemory, Walls};

/// Carves the whole tree.
pub(super) fn spanning_tree(
    carver: &mut Carver<impl FnMut(Step)>,
    algorithm: Algorithm,
) -> Result<(), OutOfMemory> {
    match algorithm {
        Algorithm::Backtracker => backtracker(carver),
        Algorithm::Prim => prim(carver)?,
        Algorithm::Kruskal => kruskal(carver)?,
        Algorithm::Wilson => wilson(carver),
        Algorithm::HuntAndKill => hunt_and_kill(carver),
        Algorithm::GrowingTree => growing_tree(carver)?,
    }
    carver.walls.clear_visits();
    Ok(())
}

/// Depth-first search: walks on while it can, and steps back while it cannot. Each cell notes its
/// parent, so it needs no stack.
fn backtracker(carver: &mut Carver<impl FnMut(Step)>) {
    let root = carver.plant();
    let mut cell = root;
    loop {
        cell = match carver.grow_from(cell) {
            Some(next) => next,
            None if cell == root => return,
            None => carver.walls.parent(cell),
        };
    }
}

/// Opens random walls between the tree and the rest until there is no rest.
fn prim(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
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

/// One step in this many starts from a random cell.
const STEPS_PER_JUMP: usize = 4;

/// Grows from the active cells, and retires each one that is boxed in.
fn growing_tree(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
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
fn hunt_and_kill(carver: &mut Carver<impl FnMut(Step)>) {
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

/// The sides that name each inner wall once.
const OWN_SIDES: [Side; 2] = [Side::East, Side::South];

/// The walls fall in random order, unless that would close a loop.
fn kruskal(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
    let mut pieces = UnionFind::separate(carver.walls.places())?;
    let mut inner_walls = inner_walls(&carver.walls)?;
    carver.random.shuffle(&mut inner_walls);
    for wall in inner_walls {
        let (cell, side) = (CellIndex(wall / 2), OWN_SIDES[wall as usize % 2]);
        if pieces.join(cell, carver.walls.neighbour(cell, side)) {
            carver.open(cell, side);
        }
    }
    Ok(())
}

/// Each wall between two free cells, as twice its cell plus its place in [`OWN_SIDES`].
fn inner_walls(walls: &Walls) -> Result<Vec<u32>, OutOfMemory> {
    let (width, height) = walls.size();
    let mut list = Vec::new();
    list.try_reserve_exact(2 * width * height - width - height)?;
    for cell in walls.cells().filter(|&cell| !walls.is_solid(cell)) {
        for (number, side) in (0..).zip(OWN_SIDES) {
            if !walls.is_solid(walls.neighbour(cell, side)) {
                list.push(2 * cell.0 + number);
            }
        }
    }
    Ok(list)
}

/// Which cells are connected so far: a union-find forest, with each cell's parent.
struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Every cell on its own.
    fn separate(places: usize) -> Result<Self, OutOfMemory> {
        let mut parents = Vec::new();
        parents.try_reserve_exact(places)?;
        parents.extend((0..).take(places));
        Ok(Self(parents))
    }

    /// Joins the pieces of two cells, and tells whether they were separate.
    ///
    /// This is Rem's algorithm: it climbs from both cells at once, and shortens both paths.
    fn join(&mut self, CellIndex(mut low): CellIndex, CellIndex(mut high): CellIndex) -> bool {
        let parents = &mut self.0;
        while parents[low as usize] != parents[high as usize] {
            if parents[low as usize] > parents[high as usize] {
                (low, high) = (high, low);
            }
            let above = parents[low as usize];
            parents[low as usize] = parents[high as usize];
            if above == low {
                return true;
            }
            low = above;
        }
        false
    }
}

/// How far a walk may run ahead along the maze, in multiples of the maze's shorter side.
///
/// A free walk along a narrow strip takes quadratic time. A maze up to this many times as long
/// as it is broad never meets the limit, and so stays exactly uniform.
const REACH: usize = 8;

/// Joins each cell in turn to the tree by a loop-erased random walk, which makes every tree equally
/// likely. It sweeps along the longer side.
fn wilson(carver: &mut Carver<impl FnMut(Step)>) {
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
