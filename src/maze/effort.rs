//! The model solver, which measures how hard a maze is.
//!
//! At each fork it first tries the branch that starts nearest to its goal. If that branch is wrong,
//! it explores all of it before it turns back, and those cells are *wasted*. It skips only a branch
//! so short that a person would see at a glance that it is a dead end.
//!
//! So the solver wastes either a whole branch or none of it. That lets [`Tree`] keep the total up to
//! date while branches are moved, without solving the maze again.

use std::cmp::Reverse;
use std::ops::{Index, IndexMut};

use super::mesh::{Mesh, squared_distance};
use super::passages::Passages;
use super::tiling::Tiling;
use super::walls::{CellIndex, Cells};

/// A dead end of up to so many cells fools nobody.
const GLANCE: u8 = 3;

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Node {
    /// The next cell towards the path. For a cell on the path, it is [`Mesh::outside`].
    pub(super) parent: CellIndex,
    /// Its steps from the entry, if it is on the path.
    pub(super) place: Option<u32>,
    /// The number of cells from here to the farthest dead end. Counting stops just past [`GLANCE`].
    depth: u8,
    /// The cells that the solver wastes if it turns in here.
    waste: u32,
}

/// A perfect maze, as its path and the branches that hang on it.
#[derive(Clone, Debug)]
pub(super) struct Tree<'a> {
    /// The cells.
    pub(super) mesh: &'a Mesh,
    /// From the entry to the exit.
    pub(super) path: Vec<CellIndex>,
    /// One for each cell, and last one for the outside.
    nodes: Vec<Node>,
    /// The cells that the solver wastes from the entry, and from the exit.
    pub(super) wasted: [u32; 2],
    /// The branches that cannot be dismissed at a glance.
    pub(super) forks: u32,
}

impl Index<CellIndex> for Tree<'_> {
    type Output = Node;

    fn index(&self, cell: CellIndex) -> &Node {
        &self.nodes[cell.index()]
    }
}

impl IndexMut<CellIndex> for Tree<'_> {
    fn index_mut(&mut self, cell: CellIndex) -> &mut Node {
        &mut self.nodes[cell.index()]
    }
}

impl<'a> Tree<'a> {
    /// The tree of `passages`, not yet [measured](Self::measure).
    pub(super) fn of(mesh: &'a Mesh, passages: &Passages, [entry, exit]: [CellIndex; 2]) -> Self {
        let parent = mesh.outside();
        let nodes = vec![
            Node {
                parent,
                place: None,
                depth: 0,
                waste: 0
            };
            mesh.len() + 1
        ];
        let mut tree = Self {
            mesh,
            path: Vec::new(),
            nodes,
            wasted: [0; 2],
            forks: 0,
        };
        let mut queue = std::collections::VecDeque::from([exit]);
        while let Some(cell) = queue.pop_front() {
            for next in passages.leads(cell) {
                if next != exit && tree[next].parent == parent {
                    tree[next].parent = cell;
                    queue.push_back(next);
                }
            }
        }
        let onward = |&cell: &CellIndex| (cell != exit).then(|| tree[cell].parent);
        tree.set_path(std::iter::successors(Some(entry), onward).collect());
        tree
    }

    /// Replaces the path. Each cell that is no longer on it must already have a parent.
    pub(super) fn set_path(&mut self, path: Vec<CellIndex>) {
        for (&cell, place) in path.iter().zip(0..) {
            (self[cell].parent, self[cell].place) = (self.mesh.outside(), Some(place));
        }
        self.path = path;
    }

    /// Replaces `passages` with those of this tree.
    pub(super) fn carve_into(&self, passages: &mut Passages) {
        passages.exits.fill(0);
        let branches = self.mesh.cells().filter(|&cell| self[cell].place.is_none());
        let steps = self.path.windows(2).map(|step| (step[0], step[1]));
        for (cell, next) in branches.map(|cell| (cell, self[cell].parent)).chain(steps) {
            passages.open(cell, self.mesh.side_to(cell, next));
        }
    }

    /// Counts the wasted cells and the forks from scratch.
    pub(super) fn measure(&mut self) {
        let (mut order, mut done) = (self.path.clone(), 0);
        while let Some(&cell) = order.get(done) {
            order.extend(
                self.mesh
                    .neighbours(cell)
                    .into_iter()
                    .filter(|&next| self[next].parent == cell),
            );
            (self[cell].waste, done) = (0, done + 1);
        }
        (self.wasted, self.forks) = ([0; 2], 0);
        for &cell in order[self.path.len()..].iter().rev() {
            self.hang(cell, self[cell].parent);
        }
    }

    /// The share of the cells that is wasted from the easier end, since people also solve backwards.
    pub(super) fn effort(mut self) -> f64 {
        self.measure();
        f64::from(self.wasted[0].min(self.wasted[1])) / f64::from(self.mesh.outside().0)
    }

    /// Moves part of a branch. `chain` is a run of cells that leads towards the path. Its last cell is
    /// cut from its parent, and its first cell is joined to `parent` instead.
    ///
    /// Returns the number of cells that were updated, as a measure of the work.
    pub(super) fn graft(&mut self, chain: &[CellIndex], parent: CellIndex) -> usize {
        let stump = self[chain[chain.len() - 1]].parent;
        for pair in chain.windows(2).rev() {
            self.hang(pair[1], pair[0]);
        }
        self.hang(chain[0], parent);
        let mut steps = chain.len();
        for mut cell in [stump, parent] {
            while self[cell].place.is_none() && self.hang(cell, self[cell].parent) {
                (cell, steps) = (self[cell].parent, steps + 1);
            }
        }
        steps
    }

    /// Gives `cell` a `parent`, and works out its depth and waste from those of its children. Returns
    /// whether anything changed.
    fn hang(&mut self, cell: CellIndex, parent: CellIndex) -> bool {
        let (mut depth, mut waste, old) = (0, 1, self[cell]);
        for next in self.mesh.neighbours(cell) {
            let is_child = self[next].parent == cell && next != parent;
            depth = depth.max(self[next].depth * u8::from(is_child));
            waste += self[next].waste * u32::from(is_child);
        }
        let (depth, waste) = (
            depth.min(GLANCE) + 1,
            if depth < GLANCE { 0 } else { waste },
        );
        self.count(cell, u32::wrapping_sub);
        self[cell] = Node {
            parent,
            place: None,
            depth,
            waste,
        };
        self.count(cell, u32::wrapping_add);
        self[cell] != old
    }

    /// If a deep branch leaves the path at `cell`, updates the totals with it. `change` is addition to
    /// put the branch in, or subtraction to take it out.
    fn count(&mut self, cell: CellIndex, change: impl Fn(u32, u32) -> u32) {
        let Node {
            parent: fork,
            waste,
            ..
        } = self[cell];
        let Some(place) = self[fork].place.filter(|_| waste > 0) else {
            return;
        };
        self.forks = change(self.forks, 1);
        let (mesh, path, place) = (self.mesh, &self.path, place as usize);
        let aims = [
            (place + 1, path[path.len() - 1]),
            (place.wrapping_sub(1), path[0]),
        ];
        for (wasted, (onward, goal)) in self.wasted.iter_mut().zip(aims) {
            // Of two cells that are equally near, the solver tries the one that the JSON lists later.
            let rank = |next: CellIndex| {
                let listed = if mesh.tiling == Tiling::Square {
                    mesh.side_to(fork, next).into()
                } else {
                    next.0
                };
                (
                    squared_distance(mesh.centre(next), mesh.centre(goal)),
                    Reverse(listed),
                )
            };
            if path
                .get(onward)
                .is_some_and(|&right| rank(cell) < rank(right))
            {
                *wasted = change(*wasted, waste);
            }
        }
    }
}
