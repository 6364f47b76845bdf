//! The biconnected components of a maze, kept up to date while walls are opened.
//!
//! Two passages are in one component when a loop runs through both, and a choke point is a cell
//! where two components meet. Take a breadth-first tree, and let each cell stand for the passage
//! to its parent. Every other passage closes a loop, and so unites the components along the
//! tree's path between its cells. A union-find forest lets that climb skip whole components.

use std::collections::VecDeque;

use crate::maze::walls::{CellIndex, OutOfMemory, Walls};

/// A cell's place in the tree and in the union-find forest.
#[derive(Clone, Copy)]
struct Node {
    /// The next cell towards its component's leader, which is one of those nearest the root.
    link: CellIndex,
    /// Its distance from the root.
    depth: u32,
}

/// A [`Node`] for each cell. The cells' parents are noted in the walls.
pub(super) struct Biconnected(Vec<Node>);

impl Biconnected {
    /// The components among the unvisited cells of `walls` that can be reached from `roots`.
    pub(super) fn of(walls: &mut Walls, roots: &[CellIndex]) -> Result<Self, OutOfMemory> {
        let mut nodes = Vec::new();
        nodes.try_reserve_exact(walls.places())?;
        let alone = |place| Node {
            link: CellIndex(place),
            depth: 0,
        };
        nodes.extend((0..).take(walls.places()).map(alone));
        let mut components = Self(nodes);
        for &root in roots {
            if walls.is_unvisited(root) {
                components.add_tree(walls, root)?;
            }
        }
        Ok(components)
    }

    /// Takes in all the unvisited cells that `root` leads to.
    fn add_tree(&mut self, walls: &mut Walls, root: CellIndex) -> Result<(), OutOfMemory> {
        let mut queue = VecDeque::from([root]);
        walls.visit(root);
        while let Some(cell) = queue.pop_front() {
            queue.try_reserve(4)?;
            let depth = self.depth(cell) + 1;
            let mut exits = walls.exits(cell);
            if cell != root {
                exits = exits.without(walls.parent_side(cell));
            }
            for side in exits {
                let next = walls.neighbour(cell, side);
                if walls.is_unvisited(next) {
                    walls.visit_from(next, side.opposite());
                    self.0[next.index()].depth = depth;
                    queue.push_back(next);
                } else if self.depth(next) == depth {
                    self.join(walls, cell, next);
                }
            }
        }
        Ok(())
    }

    /// Whether one component holds both cells, so that no single cell can part them.
    #[inline]
    pub(super) fn share(&mut self, walls: &Walls, one: CellIndex, other: CellIndex) -> bool {
        let leaders = [self.leader(one), self.leader(other)];
        // A component also holds the cell that it hangs from. The root hangs from none.
        let hangs_from = |leader, cell| self.depth(leader) > 0 && walls.parent(leader) == cell;
        leaders[0] == leaders[1] || hangs_from(leaders[0], other) || hangs_from(leaders[1], one)
    }

    /// Takes in a passage between two cells of one tree that is not in the tree.
    pub(super) fn join(&mut self, walls: &Walls, mut low: CellIndex, mut high: CellIndex) {
        let mut united: Option<CellIndex> = None;
        while low != high {
            if self.depth(low) < self.depth(high) {
                (low, high) = (high, low);
            }
            let leader = self.leader(low);
            low = walls.parent(leader);
            let (upper, lower) = match united {
                Some(earlier) if self.depth(earlier) <= self.depth(leader) => (earlier, leader),
                _ => (leader, united.unwrap_or(leader)),
            };
            self.0[lower.index()].link = upper;
            united = Some(upper);
        }
    }

    /// The distance of `cell` from the root.
    #[inline]
    fn depth(&self, cell: CellIndex) -> u32 {
        self.0[cell.index()].depth
    }

    /// The leader of the component of the passage from `cell` to its parent, by path halving.
    #[inline]
    fn leader(&mut self, mut cell: CellIndex) -> CellIndex {
        loop {
            let link = self.0[cell.index()].link;
            let further = self.0[link.index()].link;
            if further == link {
                return link;
            }
            self.0[cell.index()].link = further;
            cell = further;
        }
    }
}
