//! The five numbered levels: changes a carved maze until the model solver finds it as hard as asked.
//!
//! Opening one wall of a tree closes a loop, and closing another wall on that loop leaves a tree.
//! Such swaps are tried at random, and kept if they help. The first give the way its length and
//! break up its straight runs. The others leave it alone, and move its branches to where they tempt
//! the solver, or to where they do not. Few are needed, so the algorithm's texture stays.

use std::sync::Arc;

use super::algorithm::Algorithm;
use super::carver::{Carver, Step};
use crate::maze::effort::Tree;
use crate::maze::mesh::{Mesh, Passages, Spot, Tiling, turn};
use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, Cells};
use crate::random::Random;

/// What sets one numbered level apart.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Difficulty {
    /// The default side of a rectangle of squares or hexagons.
    pub(super) side: usize,
    /// That of a shape, which then has about as many cells, and can still be recognised.
    pub(super) shape_side: usize,
    /// The default rings of a round maze, which also give about as many cells.
    pub(super) rings: usize,
    /// The default algorithm. Long corridors suit a small child, and many forks everybody else.
    pub(super) algorithm: Algorithm,
    /// The way's length, in percent of the direct one's.
    detour: u64,
    /// The least percent of the cells that the way covers.
    cover: u64,
    /// The least percent of the districts that it enters, so that it neither keeps to one side nor
    /// follows the outline.
    spread: u64,
    /// The percent of the cells that the solver wastes, from each end.
    effort: u64,
    /// The least forks that cannot be dismissed at a glance, in percent of the side.
    forks: u64,
}

/// Levels 1 to 5. Each has two to three times the cells of the last by default.
#[rustfmt::skip]
pub(super) const DIFFICULTIES: [Difficulty; 5] = [
    Difficulty { side: 6, shape_side: 10, rings: 3, algorithm: Algorithm::Backtracker, detour: 130, cover: 0, spread: 0, effort: 0, forks: 20 },
    Difficulty { side: 10, shape_side: 14, rings: 5, algorithm: Algorithm::Backtracker, detour: 165, cover: 4, spread: 40, effort: 7, forks: 30 },
    Difficulty { side: 16, shape_side: 20, rings: 8, algorithm: Algorithm::GrowingTree, detour: 200, cover: 8, spread: 50, effort: 15, forks: 40 },
    Difficulty { side: 24, shape_side: 30, rings: 13, algorithm: Algorithm::GrowingTree, detour: 250, cover: 12, spread: 60, effort: 25, forks: 50 },
    Difficulty { side: 36, shape_side: 44, rings: 19, algorithm: Algorithm::GrowingTree, detour: 300, cover: 18, spread: 70, effort: 40, forks: 70 },
];

/// The most percent of the cells that a way aims for. More leaves too few for its branches.
const MAX_COVER: u64 = 27;
/// The districts along each side of a maze: few enough for a bit each in a word.
const DISTRICTS: i32 = 5;
/// The cells that no solver can waste however small the maze: a way, and a glance to each side.
const NEVER_WASTED: u64 = 12;
/// The most ways that are tried, since some have no place for a tempting branch.
const MAX_WAYS: usize = 8;
/// A small maze has more such ways, and may try as many as make up this many cells.
const CELLS_TO_TRY: usize = 4000;
/// For each cell, the tries in a row that may fail to help. Most walls have then had one.
const PATIENCE: usize = 6;
/// The most steps from cell to cell in all: a few seconds' worth.
const MAX_WORK: usize = 200_000_000;

/// What a maze is tuned to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tuning {
    /// The cells.
    mesh: Arc<Mesh>,
    /// The entry and the exit.
    ends: [CellIndex; 2],
    /// The steps of the way.
    length: u64,
    /// Each cell's district, as the number of a bit.
    districts: Vec<u8>,
    /// The least districts that the way enters.
    spread: u64,
    /// The most steps of the way in a straight line.
    straight: u64,
    /// The cells that the solver wastes from each end.
    wasted: u64,
    /// The least forks that cannot be dismissed at a glance.
    forks: u64,
}

impl Tuning {
    /// The aims of `difficulty` for a maze between `ends`, whose size was given as `size`.
    pub(super) fn new(
        difficulty: &Difficulty,
        mesh: Arc<Mesh>,
        ends: [CellIndex; 2],
        size: (usize, usize),
    ) -> Self {
        let cells = mesh.len() as u64;
        let direct = u64::from(mesh.steps_from(ends[0])[ends[1].index()].unwrap_or(0));
        // Ends that lie close together, as in a round maze, get the way of a maze crossed whole.
        let wanted =
            (direct.max(cells.isqrt() * 3 / 2) * difficulty.detour).max(cells * difficulty.cover);
        // However narrow the maze, the way makes a fifth of its detour.
        let most = (cells * MAX_COVER).max(direct * (80 + difficulty.detour / 5));
        // A run stays within a quarter of the side, which in a narrow maze is the longer one.
        let (shorter, longer) = (size.0.min(size.1) as u64, size.0.max(size.1) as u64);
        let span = if shorter < 15 { longer } else { shorter };
        let [first, last] = mesh.bounds();
        let place = |centre: &Spot| {
            let [x, y] = [0, 1].map(|axis| {
                (centre[axis] - first[axis]) * DISTRICTS / (last[axis] - first[axis] + 1)
            });
            u8::try_from(y * DISTRICTS + x).unwrap_or(0)
        };
        let districts: Vec<_> = mesh.centres.iter().map(place).collect();
        let all = districts
            .iter()
            .fold(0_u32, |all, district| all | 1 << district);
        Self {
            length: wanted.min(most).div_ceil(100),
            straight: (span / 4).max(4) - 1,
            spread: u64::from(all.count_ones()) * difficulty.spread / 100,
            districts,
            wasted: (cells.saturating_sub(NEVER_WASTED) * difficulty.effort).div_ceil(100),
            forks: cells.isqrt() * difficulty.forks / 100,
            mesh,
            ends,
        }
    }

    /// Tunes the tree of a square maze, as if the `carver` moved its walls.
    pub(super) fn tune_walls(&self, carver: &mut Carver<impl FnMut(Step)>) {
        let mut passages = Passages::of(self.mesh.clone(), &carver.walls);
        self.tune(&mut passages, &mut carver.random);
        for cell in self.mesh.cells() {
            let square = carver.walls.cell(self.mesh.point(cell));
            for side in Side::ALL {
                match (
                    carver.walls.is_open(square, side),
                    passages.is_open(cell, side as u8),
                ) {
                    (false, true) => _ = carver.open(square, side),
                    (true, false) => carver.close(square, side),
                    _ => {}
                }
            }
        }
    }

    /// Changes the tree of `passages` until it meets the aims, or as nearly as the work allows.
    pub(super) fn tune(&self, passages: &mut Passages, random: &mut Random) {
        let tree = Tree::of(&self.mesh, passages, self.ends);
        let mut search = Search {
            aims: self,
            tree,
            random,
            work: 0,
        };
        let mut best = u64::MAX;
        for tried in 0..MAX_WAYS.max(CELLS_TO_TRY / self.mesh.len()) {
            let miss = search.lead_way(tried.min(3)) + search.move_branches();
            if miss < best {
                best = miss;
                search.tree.carve_into(passages);
            }
            search.work += self.mesh.len();
            if best == 0 || search.work > MAX_WORK / 2 {
                break;
            }
        }
    }

    /// How far `way` is from its aims. A sixteenth too long or too short is near enough.
    fn way_miss(&self, way: &[CellIndex]) -> u64 {
        // A straight strip of triangles repeats every second step.
        let period = if self.mesh.tiling == Tiling::Triangle {
            2
        } else {
            1
        };
        let step = |pair: &[CellIndex]| [pair[0], pair[1]].map(|cell| self.mesh.centre(cell));
        let (mut run, mut excess) = (0, 0);
        for cells in way.windows(period + 2) {
            let (ahead, aside) = turn(step(cells), step(&cells[period..]));
            // The outer rings of a round maze bend too gently to count as turns.
            run = if ahead > 3 * aside { run + 1 } else { 0 };
            excess += u64::from(run / period as u64 >= self.straight);
        }
        let off = (way.len() as u64 - 1).abs_diff(self.length);
        let entered = way
            .iter()
            .fold(0_u32, |all, cell| all | 1 << self.districts[cell.index()]);
        let missed = self.spread.saturating_sub(entered.count_ones().into());
        // A district or a broken run is worth a wrong length that later swaps can make up for.
        off.saturating_sub(1 + self.length / 16)
            + missed * (self.length / 16)
            + excess * (4 + self.length / 2)
    }

    /// How far the branches of `tree` are from their aims. A hundredth of the cells is near enough.
    fn branch_miss(&self, tree: &Tree) -> u64 {
        let slack = self.mesh.len() as u64 / 100;
        let off = |wasted: u32| self.wasted.abs_diff(wasted.into()).saturating_sub(slack);
        let lacking = self.forks.saturating_sub(tree.forks.into());
        let [one, other] = tree.wasted.map(off);
        // The worse end counts most, since the easier one decides the effort.
        one + other + 2 * one.max(other) + lacking * (1 + slack)
    }
}

/// A maze that is being tuned.
struct Search<'a> {
    /// What it should become.
    aims: &'a Tuning,
    /// What it is now.
    tree: Tree<'a>,
    /// The source of every choice.
    random: &'a mut Random,
    /// The steps from cell to cell so far.
    work: usize,
}

impl Search<'_> {
    /// Picks a wall at random. If one stands there, fills `chains` with the cells from each side of
    /// it up to the way, and returns the places at which they meet that.
    fn pick_wall(&mut self, chains: &mut [Vec<CellIndex>; 2]) -> Option<[usize; 2]> {
        let (tree, mesh) = (&self.tree, self.tree.mesh);
        self.work += 1;
        // The walls along the way matter most, and in a large maze they are few.
        let other = match self.random.below(2) {
            0 => *self.random.choose(&tree.way)?,
            _ => CellIndex(self.random.below(mesh.len()).try_into().ok()?),
        };
        let one = *self.random.choose(&mesh.neighbours(other))?;
        if one == mesh.outside() || tree[one].parent == other || tree[other].parent == one {
            return None;
        }
        let places = [(0, one), (1, other)].map(|(side, mut cell)| {
            chains[side].clear();
            loop {
                match tree[cell].place {
                    Some(place) => return place as usize,
                    None => chains[side].push(cell),
                }
                cell = tree[cell].parent;
            }
        });
        self.work += chains[0].len() + chains[1].len();
        Some(places)
    }

    /// Leads the way through other branches until it meets its aims, and returns how far it misses
    /// them. The first so many `free` swaps are kept in any case, so that another way results.
    fn lead_way(&mut self, mut free: usize) -> u64 {
        let (mut miss, mut idle) = (self.aims.way_miss(&self.tree.way), 0);
        let mut chains = [Vec::new(), Vec::new()];
        while (miss > 0 || free > 0)
            && idle < PATIENCE * self.tree.mesh.len()
            && self.work < MAX_WORK / 2
        {
            idle += 1;
            let Some([one, other]) = self
                .pick_wall(&mut chains)
                .filter(|[one, other]| one != other)
            else {
                continue;
            };
            let (from, to) = (one.min(other), one.max(other));
            chains.rotate_left(usize::from(one > other));
            let old = &self.tree.way;
            chains[0].reverse();
            let way = [&old[..=from], &chains[0], &chains[1], &old[to..]].concat();
            let new_miss = self.aims.way_miss(&way);
            self.work += way.len();
            if new_miss > miss && free == 0 {
                continue;
            }
            // The stretch that is skipped is cut in two, and each part hangs on its own end.
            let cut = from + self.random.below(to - from);
            for place in from + 1..to {
                let parent = if place <= cut { place - 1 } else { place + 1 };
                let [cell, parent] = [place, parent].map(|place| self.tree.way[place]);
                (self.tree[cell].parent, self.tree[cell].place) = (parent, None);
            }
            self.tree.set_way(way);
            idle = if new_miss < miss { 0 } else { idle };
            (miss, free) = (new_miss, free.saturating_sub(1));
        }
        miss
    }

    /// Hangs branches elsewhere until they meet their aims, and returns how far they miss them.
    fn move_branches(&mut self) -> u64 {
        self.tree.measure();
        let (mut miss, mut idle) = (self.aims.branch_miss(&self.tree), 0);
        let mut chains = [Vec::new(), Vec::new()];
        while miss > 0 && idle < PATIENCE * self.tree.mesh.len() && self.work < MAX_WORK {
            idle += 1;
            let Some([_, place]) = self.pick_wall(&mut chains) else {
                continue;
            };
            // The cut must lie on the loop, and so below the cell where the two chains meet.
            let [chain, other] = &mut chains;
            let shared = (chain.iter().rev().zip(other.iter().rev()))
                .take_while(|(one, other)| one == other);
            let own = chain.len() - shared.count();
            if own == 0 {
                continue;
            }
            // Half the time all of it moves, which changes most.
            chain.truncate(own.min(1 + self.random.below(2 * own)));
            let stump = self.tree[chain[chain.len() - 1]].parent;
            let parent = other.first().copied().unwrap_or(self.tree.way[place]);
            self.work += self.tree.graft(chain, parent);
            let new_miss = self.aims.branch_miss(&self.tree);
            if new_miss < miss {
                (miss, idle) = (new_miss, 0);
            // Once it is stuck, a swap that changes no count may make room for one that does.
            } else if new_miss > miss || idle < self.tree.mesh.len() {
                chain.reverse();
                self.work += self.tree.graft(chain, stump);
            }
        }
        miss
    }
}
