//! Changes a carved maze until the model solver finds it as hard as its level asks.
//!
//! Opening one wall of a tree closes a loop, and closing another wall on that loop leaves a tree
//! again. Such *swaps* are tried at random, and kept if they help. The first stage gives the path its
//! length and breaks up its straight runs. The second leaves the path alone, and moves the branches
//! to where they tempt the solver more, or less. Few swaps are needed, so the maze keeps the texture
//! of its algorithm.

use std::sync::Arc;

use super::carver::{Carver, Step};
use super::difficulty::Difficulty;
use crate::maze::effort::Tree;
use crate::maze::mesh::{Mesh, Spot, turn};
use crate::maze::passages::Passages;
use crate::maze::side::Side;
use crate::maze::tiling::Tiling;
use crate::maze::walls::{CellIndex, Cells};
use crate::processor::MapInline;
use crate::random::Random;

/// The largest percent of the cells that a path aims to cover. More would leave too few for branches.
const MAX_COVER: u64 = 27;
/// A maze is cut into this many *districts* across and down, to measure how far its path spreads.
/// They are few enough for a set of them to fit in a `u32`.
const DISTRICTS: i32 = 5;
/// The cells that cannot be wasted even in the smallest maze, since they form the path and the dead
/// ends that are seen at a glance.
const NEVER_WASTED: u64 = 12;
/// How many different paths are tried, since some have no place for a tempting branch.
const MAX_PATHS: usize = 8;
/// That is more common in a small maze, so it gets more tries: this number, divided by its cells.
const CELLS_TO_TRY: usize = 4000;
/// A stage gives up after this many useless tries in a row for each cell. By then it has tried most
/// of the walls.
const PATIENCE: usize = 6;
/// The budget for tuning one maze, in steps from cell to cell. It is a few seconds' worth.
const MAX_WORK: usize = 200_000_000;

/// What a maze is tuned to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tuning {
    /// The cells.
    mesh: Arc<Mesh>,
    /// The entry and the exit.
    ends: [CellIndex; 2],
    /// The steps of the path.
    length: u64,
    /// The number of each cell's district.
    districts: Vec<u8>,
    /// The fewest districts that the path enters.
    spread: u64,
    /// The most steps of the path in a straight line.
    straight: u64,
    /// The cells that the solver wastes from each end.
    wasted: u64,
    /// The fewest forks that cannot be dismissed at a glance.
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
        // Ends that lie close together, as in a round maze, count as if they lay on opposite sides.
        let wanted =
            (direct.max(cells.isqrt() * 3 / 2) * difficulty.detour).max(cells * difficulty.cover);
        // Even a narrow maze, in which any path covers many cells, gets a fifth of the detour.
        let most = (cells * MAX_COVER).max(direct * (80 + difficulty.detour / 5));
        // A straight run may be a quarter of the shorter side, or of the longer one in a narrow maze.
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

    /// Tunes a square maze. The changes go through the `carver`, so that an animation shows them.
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
        for tried in 0..MAX_PATHS.max(CELLS_TO_TRY / self.mesh.len()) {
            let miss = search.reroute_path(tried.min(3)) + search.move_branches();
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

    /// How far `path` is from its aims. A sixteenth too long or too short is near enough.
    fn path_miss(&self, path: &[CellIndex]) -> u64 {
        // A straight strip of triangles repeats every second step.
        let period = if self.mesh.tiling == Tiling::Triangle {
            2
        } else {
            1
        };
        let step =
            |pair: &[CellIndex]| [pair[0], pair[1]].map_inline(|cell| self.mesh.centre(cell));
        let (mut run, mut excess) = (0, 0);
        for cells in path.windows(period + 2) {
            let (ahead, aside) = turn(step(cells), step(&cells[period..]));
            // The outer rings of a round maze bend too gently to count as turns.
            run = if ahead > 3 * aside { run + 1 } else { 0 };
            excess += u64::from(run / period as u64 >= self.straight);
        }
        let off = (path.len() as u64 - 1).abs_diff(self.length);
        let entered = path
            .iter()
            .fold(0_u32, |all, cell| all | 1 << self.districts[cell.index()]);
        let missed = self.spread.saturating_sub(entered.count_ones().into());
        // The weights make it pay to enter a district or to break a straight run, even if that spoils
        // the length. Later swaps can mend the length.
        off.saturating_sub(1 + self.length / 16)
            + missed * (self.length / 16)
            + excess * (4 + self.length / 2)
    }

    /// How far the branches of `tree` are from their aims. A hundredth of the cells is near enough.
    fn branch_miss(&self, tree: &Tree) -> u64 {
        let slack = self.mesh.len() as u64 / 100;
        let off = |wasted: u32| self.wasted.abs_diff(wasted.into()).saturating_sub(slack);
        let lacking = self.forks.saturating_sub(tree.forks.into());
        let [one, other] = tree.wasted.map_inline(off);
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
    /// Whether the passage between two cells must stay open, as those of a crossing must.
    fn is_fixed(&self, one: CellIndex, other: CellIndex) -> bool {
        self.tree.mesh.is_crossing(one) || self.tree.mesh.is_crossing(other)
    }

    /// Picks two neighbours at random, and gives up unless a wall stands between them. Each of the
    /// `chains` gets the cells that lead from one of the two to the path. Returns the two positions on
    /// the path at which the chains arrive.
    fn pick_wall(&mut self, chains: &mut [Vec<CellIndex>; 2]) -> Option<[usize; 2]> {
        let (tree, mesh) = (&self.tree, self.tree.mesh);
        self.work += 1;
        // The walls along the path matter most, and in a large maze they are few.
        let other = match self.random.below(2) {
            0 => *self.random.choose(&tree.path)?,
            _ => CellIndex(self.random.below(mesh.len()).try_into().ok()?),
        };
        let one = *self.random.choose(&mesh.neighbours(other))?;
        if one == mesh.outside() || tree[one].parent == other || tree[other].parent == one {
            return None;
        }
        let places = [(0, one), (1, other)].map_inline(|(side, mut cell)| {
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

    /// The first stage: sends the path through other branches until it meets its aims. Returns how
    /// far it still misses them. The first `free` swaps are kept even if they do not help, so that a
    /// second try gives a different path.
    fn reroute_path(&mut self, mut free: usize) -> u64 {
        let (mut miss, mut idle) = (self.aims.path_miss(&self.tree.path), 0);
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
            let old = &self.tree.path;
            chains[0].reverse();
            let path = [&old[..=from], &chains[0], &chains[1], &old[to..]].concat();
            let new_miss = self.aims.path_miss(&path);
            self.work += path.len();
            if new_miss > miss && free == 0 {
                continue;
            }
            // The stretch that is skipped is cut in two, and each part hangs on its own end.
            let cut = from + self.random.below(to - from);
            if self.is_fixed(self.tree.path[cut], self.tree.path[cut + 1]) {
                continue;
            }
            for place in from + 1..to {
                let parent = if place <= cut { place - 1 } else { place + 1 };
                let [cell, parent] = [place, parent].map(|place| self.tree.path[place]);
                (self.tree[cell].parent, self.tree[cell].place) = (parent, None);
            }
            self.tree.set_path(path);
            idle = if new_miss < miss { 0 } else { idle };
            (miss, free) = (new_miss, free.saturating_sub(1));
        }
        miss
    }

    /// The second stage: moves branches until they meet their aims. Returns how far they still miss.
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
            // Half of the time the whole chain moves, which makes the largest change.
            chain.truncate(own.min(1 + self.random.below(2 * own)));
            let last = chain[chain.len() - 1];
            let stump = self.tree[last].parent;
            if self.is_fixed(last, stump) {
                continue;
            }
            let parent = other.first().copied().unwrap_or(self.tree.path[place]);
            self.work += self.tree.graft(chain, parent);
            let new_miss = self.aims.branch_miss(&self.tree);
            if new_miss < miss {
                (miss, idle) = (new_miss, 0);
            // A worse swap is undone. So is one that changes nothing, unless the search is stuck: then
            // it may make room for a swap that helps.
            } else if new_miss > miss || idle < self.tree.mesh.len() {
                chain.reverse();
                self.work += self.tree.graft(chain, stump);
            }
        }
        miss
    }
}
