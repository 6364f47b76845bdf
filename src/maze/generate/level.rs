//! The named levels: how long and how branching the way through a perfect maze is.
//!
//! Opening one wall of a tree closes a loop, and closing another wall on that loop leaves a tree.
//! Such swaps lead the way on detours until it is long enough, and keep the algorithm's texture.
//! A way that is too long is first replaced by one that goes straight to the exit.

use std::collections::VecDeque;

use super::algorithm::Algorithm;
use super::braid::removable_walls;
use super::carver::{Carver, Step};
use crate::grid::Point;
use crate::level::Level;
use crate::maze::mesh::Mesh;
use crate::maze::side::{Side, Sides};
use crate::maze::solve;
use crate::maze::walls::{CellIndex, Cells, OutOfMemory, Walls};

/// How many swaps that gain nothing are tried, in the hope that one makes room for a detour.
const IDLE_SWAPS: usize = 30;

/// The most cells that all swaps together may look at: some seconds' worth. Each looks at
/// every cell, and a large, thin shape would take thousands.
const MAX_WORK: usize = 300_000_000;

impl Level {
    /// The algorithm whose corridors fork as often as suits this level.
    pub(super) const fn algorithm(self) -> Algorithm {
        match self {
            Self::Easy => Algorithm::Backtracker,
            Self::Medium => Algorithm::GrowingTree,
            _ => Algorithm::Wilson,
        }
    }

    /// The fewest and the most steps of the way through so many `cells`, whose far ends are
    /// `direct` steps apart.
    fn length(self, cells: usize, direct: usize) -> (usize, usize) {
        let hard = (cells / 3).clamp(direct * 16 / 5, direct * 6);
        let hard = hard.min(cells * 3 / 5).max(direct);
        // Under half, since a narrow shape may not have room for all of the hard way.
        let easy = (direct * 13 / 10).min(hard * 2 / 5).max(1);
        match self {
            Self::Easy => (easy, easy),
            Self::Medium => (easy.midpoint(hard), easy.midpoint(hard)),
            _ => (hard, usize::MAX),
        }
    }
}

/// The fewest and the most steps that `level` wants between the `ends`. In a maze too narrow for a
/// much longer way the easier levels end sooner, if the exit `may_move`.
pub(super) fn aim(
    level: Level,
    mesh: &Mesh,
    [entry, exit]: &mut [CellIndex; 2],
    may_move: bool,
) -> (usize, usize) {
    let steps = mesh.steps_from(*entry);
    let distance = |cell: &CellIndex| steps[cell.index()].unwrap_or(0) as usize;
    let (fewest, most) = level.length(mesh.len(), distance(exit));
    if may_move && distance(exit) > most {
        let near = mesh
            .outline
            .iter()
            .filter(|cell| (1..=most).contains(&distance(cell)));
        *exit = *near.max_by_key(|cell| distance(cell)).unwrap_or(exit);
    }
    (fewest, most)
}

/// For each cell, its steps from `start` if there were no walls. Solid cells get the maximum.
fn distances(walls: &Walls, start: CellIndex) -> Result<Vec<u32>, OutOfMemory> {
    let mut distances = walls.table(u32::MAX)?;
    distances[start.index()] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for next in Side::ALL.map(|side| walls.neighbour(cell, side)) {
            if !walls.is_solid(next) && distances[next.index()] == u32::MAX {
                distances[next.index()] = distances[cell.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    Ok(distances)
}

/// Changes the carver's tree until the way between `ends` has from `fewest` to `most` steps, or is
/// as near to that as swaps can bring it.
pub(super) fn set_length(
    carver: &mut Carver<impl FnMut(Step)>,
    ends: [Point; 2],
    (fewest, most): (usize, usize),
) -> Result<(), OutOfMemory> {
    let [entry, exit] = ends.map(|end| carver.walls.cell(end));
    let solved = |walls: &mut Walls| solve::shortest_path(walls, ends[0], ends[1], |_| {});
    let mut way = solved(&mut carver.walls)?;
    if way.len() > most {
        way = open_direct_way(carver, entry, exit)?;
    }
    let (mut idle, mut swaps_left) = (0, MAX_WORK / carver.walls.places());
    loop {
        let cells: Vec<_> = carver.walls.along(ends[0], &way).collect();
        let branches = hang_branches(carver, &cells)?;
        // Every way between two cells has the same parity, so a detour adds two steps or more.
        let (lacking, room) = (
            fewest.saturating_sub(way.len()),
            most.saturating_sub(way.len()),
        );
        if lacking == 0 || room < 2 || idle == IDLE_SWAPS || swaps_left == 0 {
            return Ok(());
        }
        // Half of what is lacking each time spreads the detours along the way.
        let Some((cell, side)) = find_detour(carver, &branches, (lacking / 2).max(2), room) else {
            return Ok(());
        };
        let next = carver.open(cell, side);
        let forks = [cell, next].map(|cell| branches[cell.index()].fork as usize);
        let cut = forks[0].min(forks[1]) + carver.random.below(forks[0].abs_diff(forks[1]));
        carver.close(cells[cut], way[cut]);
        let longer = solved(&mut carver.walls)?;
        idle += usize::from(longer.len() == way.len());
        (way, swaps_left) = (longer, swaps_left - 1);
    }
}

/// Opens one of the shortest ways that the ground allows, along corridors where it can.
fn open_direct_way(
    carver: &mut Carver<impl FnMut(Step)>,
    entry: CellIndex,
    exit: CellIndex,
) -> Result<Vec<Side>, OutOfMemory> {
    let distances = distances(&carver.walls, exit)?;
    let (mut cell, mut way) = (entry, Vec::new());
    loop {
        let walls = &carver.walls;
        let nearer = walls.sides_facing(cell, |_, next| {
            distances[next.index()] < distances[cell.index()]
        });
        let open = Sides::such_that(|side| nearer.contains(side) && walls.is_open(cell, side));
        let Some(side) = carver.choose(&open).or_else(|| carver.choose(&nearer)) else {
            return Ok(way);
        };
        way.push(side);
        cell = carver.open(cell, side);
    }
}

/// Where a cell hangs on the way.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The steps from the entry to the fork at which its branch leaves the way.
    fork: u32,
    /// The steps from that fork to the cell.
    depth: u32,
}

/// Follows each branch of the `way` to its end, and closes it where it would rejoin the way.
fn hang_branches(
    carver: &mut Carver<impl FnMut(Step)>,
    way: &[CellIndex],
) -> Result<Vec<Branch>, OutOfMemory> {
    let mut branches = carver.walls.table(Branch::default())?;
    for (&cell, fork) in way.iter().zip(0..) {
        carver.walls.visit(cell);
        branches[cell.index()].fork = fork;
    }
    let mut stack = way.to_vec();
    while let Some(cell) = stack.pop() {
        let Branch { fork, depth } = branches[cell.index()];
        for side in carver.walls.exits(cell) {
            let next = carver.walls.neighbour(cell, side);
            let behind = branches[next.index()];
            let is_in_tree = match depth {
                0 => behind.depth == 0 && behind.fork.abs_diff(fork) == 1,
                _ => side == carver.walls.parent_side(cell),
            };
            if carver.walls.is_unvisited(next) {
                carver.walls.visit_from(next, side.opposite());
                branches[next.index()] = Branch {
                    fork,
                    depth: depth + 1,
                };
                stack.push(next);
            } else if !is_in_tree {
                carver.close(cell, side);
            }
        }
    }
    carver.walls.clear_visits();
    Ok(branches)
}

/// A wall between two branches. The way through it is longer by as near to `wanted` steps as can
/// be, and by at most `room`.
fn find_detour(
    carver: &mut Carver<impl FnMut(Step)>,
    branches: &[Branch],
    wanted: usize,
    room: usize,
) -> Option<(CellIndex, Side)> {
    let walls = &carver.walls;
    let (mut best, mut best_miss, mut ties) = (None, (true, usize::MAX), 0);
    for cell in walls.cells().filter(|&cell| !walls.is_solid(cell)) {
        for side in removable_walls(walls, cell)
            .without(Side::North)
            .without(Side::West)
        {
            let [one, other] =
                [cell, walls.neighbour(cell, side)].map(|cell| branches[cell.index()]);
            let skipped = one.fork.abs_diff(other.fork);
            let gain = (one.depth + 1 + other.depth)
                .checked_sub(skipped)
                .map(|gain| gain as usize);
            let Some(gain) = gain.filter(|&gain| skipped > 0 && gain <= room) else {
                continue;
            };
            let miss = (gain == 0, gain.abs_diff(wanted));
            if miss < best_miss {
                (best, best_miss, ties) = (Some((cell, side)), miss, 1);
            } else if miss == best_miss {
                // Reservoir sampling: each of the best is as likely as the next.
                ties += 1;
                if carver.random.below(ties) == 0 {
                    best = Some((cell, side));
                }
            }
        }
    }
    best
}
