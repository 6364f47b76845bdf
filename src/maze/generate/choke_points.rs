//! Finds the choke points of a board: the cells on which one ghost shuts another cell off.
//!
//! Walls that touch each other form a *face* of the maze's plane graph. A cell is a choke point
//! exactly when one face meets it on both sides of a passage, and only opening a wall of that face
//! can cure it. So a few scans first narrow the search down to the cells round such faces.
//!
//! Among those cells, [`Biconnected`] tells which two a single ghost could cut off from each other.

use std::collections::VecDeque;

use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, Cells, OutOfMemory, Walls};
use crate::processor::MapInline;

/// Lists in reading order the free cells whose south-east corner belongs to a face with a choke
/// point. It marks as visited each cell that has no corner on such a face.
pub(super) fn narrow_down(walls: &mut Walls) -> Result<Vec<CellIndex>, OutOfMemory> {
    let faces = label_faces(walls)?;
    // A cell's corners, clockwise from the north-east. Corner n lies at the end of side n.
    let corners = |walls: &Walls, cell: CellIndex| {
        let (here, above) = (cell.index(), walls.neighbour(cell, Side::North).index());
        [above, here, here - 1, above.saturating_sub(1)].map_inline(|corner| faces[corner] as usize)
    };
    let mut chokes = walls.table(false)?;
    for cell in walls.cells() {
        let corners = corners(walls, cell);
        let follows_exit = Side::ALL.map_inline(|side| walls.is_open(cell, side));
        for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            // The tests are folded into one that is seldom true, which the processor predicts well.
            let differ = (corners[one] ^ corners[other])
                | usize::from(!(follows_exit[one] & follows_exit[other]));
            if differ == 0 {
                chokes[corners[one]] = true;
            }
        }
    }
    let mut suspects = Vec::new();
    for cell in walls.cells() {
        let corners = corners(walls, cell).map_inline(|face| chokes[face]);
        if corners == [false; 4] {
            walls.visit(cell);
        } else if corners[1] && !walls.is_solid(cell) {
            suspects.try_reserve(1)?;
            suspects.push(cell);
        }
    }
    Ok(suspects)
}

/// For each cell, a number for the face at its south-east corner, by connected-component labelling.
/// The corners along the frame are those of its solid cells, and have the number 0.
fn label_faces(walls: &Walls) -> Result<Vec<u32>, OutOfMemory> {
    // A union-find forest in which each corner links to an earlier one, or to itself.
    let mut links = walls.table(0)?;
    for cell in walls.cells() {
        let link = |wall, towards| {
            let link = links[walls.neighbour(cell, towards).index()];
            if walls.is_open(cell, wall) {
                cell.0
            } else {
                link
            }
        };
        let (above, before) = (link(Side::East, Side::North), link(Side::South, Side::West));
        let (mut low, mut high) = (above.min(before), above.max(before));
        links[cell.index()] = low;
        if high != cell.0 {
            // Unites the two faces. It climbs from both corners, and links each corner that it passes
            // to the earliest one seen so far.
            while low != high {
                let next = links[high as usize];
                links[high as usize] = low.min(next);
                if next == high {
                    break;
                }
                (low, high) = (low.min(next), low.max(next));
            }
        }
    }
    for corner in 0..links.len() {
        links[corner] = links[links[corner] as usize];
    }
    Ok(links)
}

/// A cell's place in the tree and in the union-find forest.
#[derive(Clone, Copy)]
struct Node {
    /// The next cell towards its component's leader, which is one of those nearest the root.
    link: CellIndex,
    /// Its distance from the root.
    depth: u32,
}

/// The biconnected components, kept up to date while walls are opened.
///
/// Two passages are in one component when a loop runs through both, and a choke point is a cell
/// where two components meet. Take a breadth-first tree, whose parents are noted in the walls, and
/// let each cell stand for the passage to its parent. Every other passage closes a loop, and so
/// unites the components along the tree's path between its cells. A union-find forest lets that
/// climb skip whole components.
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

    /// Adds a breadth-first tree of all the unvisited cells that can be reached from `root`.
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

    /// Adds a passage between two cells of the same tree. It closes a loop, which unites every
    /// component along that loop.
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
