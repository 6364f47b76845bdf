//! Choke points and loops, from the islands that the walls form.
//!
//! Walls that touch each other form one *island*, and each loop of the maze runs round an island of
//! its own. Suppose that one island touches a cell at two corners, with passages on both sides. Then
//! blocking the cell closes a ring of wall, which cuts off whatever is inside: the cell is a choke
//! point. So a union-find over the cells' corners finds what a depth-first search for articulation
//! points would, and needs no stack.

use super::graph::{Graph, SIDES};
use crate::grid::{Direction, Point};

/// The most cells for which choke points are counted, since that takes five more bytes for each.
const MAX_CELLS: usize = 25_000_000;

/// The cells where one ghost shuts a player in, unless the maze is too large to tell.
///
/// A cut that the border and the closed cells force, as at the pockets of the 2, does not count.
pub(super) fn choke_points(graph: &Graph) -> Option<usize> {
    let is_forced = |point, side| {
        let next = graph.beside(point, side);
        graph.is_closed(point) || next.is_none_or(|next| graph.is_closed(next))
    };
    let is_wall = |point, side| graph.passage(point, side).is_none();
    let mut islands = Islands::apart(graph)?;
    let mut forced_pieces = Vec::new();
    forced_pieces
        .try_reserve_exact(islands.parents.len())
        .ok()?;

    islands.raise(graph, is_forced);
    forced_pieces.extend(graph.points().map(|point| islands.pieces(point, is_forced)));
    islands.raise(graph, is_wall);
    let cells = graph.points().zip(forced_pieces);
    Some(
        cells
            .filter(|&(point, forced)| islands.pieces(point, is_wall) > forced)
            .count(),
    )
}

/// Tells `watch` of the passages whose walls would join all the islands, and so end every loop.
pub(super) fn open_loops(graph: &Graph, mut watch: impl FnMut(Point, Direction)) {
    let Some(mut islands) = Islands::apart(graph) else {
        return;
    };
    islands.raise(graph, |point, side| graph.passage(point, side).is_none());
    for (point, side) in graph
        .points()
        .flat_map(|point| SIDES.map(|side| (point, side)))
    {
        if islands.join(point, side) {
            watch(point, side);
        }
    }
}

/// The corners of all cells, in a union-find.
struct Islands {
    /// For each corner, an earlier one of its island, or itself if it is the first.
    parents: Vec<u32>,
    /// The corners in a row.
    stride: usize,
}

impl Islands {
    /// Each corner alone, unless that takes too much memory.
    fn apart(graph: &Graph) -> Option<Self> {
        let (width, height) = graph.size();
        let corners = (width * height <= MAX_CELLS).then(|| (width + 1) * (height + 1))?;
        let mut parents = Vec::new();
        parents.try_reserve_exact(corners).ok()?;
        parents.extend(0..u32::try_from(corners).ok()?);
        let stride = width + 1;
        Some(Self { parents, stride })
    }

    /// The corners of a cell, clockwise from the top left. Side n runs from corner n to the next.
    fn corners(&self, Point { x, y }: Point) -> [usize; 4] {
        let first = y * self.stride + x;
        [
            first,
            first + 1,
            first + self.stride + 1,
            first + self.stride,
        ]
    }

    /// The first corner of the island of `corner`. Each lookup shortens the chain by path halving.
    fn island(&mut self, mut corner: usize) -> u32 {
        loop {
            let parent = self.parents[corner];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[corner] = grandparent;
            corner = grandparent as usize;
        }
    }

    /// Puts a wall on one side of a cell, and tells whether it joined two islands.
    fn join(&mut self, point: Point, side: Direction) -> bool {
        let (corners, first) = (self.corners(point), side as usize / 2);
        let (one, other) = (
            self.island(corners[first]),
            self.island(corners[(first + 1) % 4]),
        );
        self.parents[one.max(other) as usize] = one.min(other);
        one != other
    }

    /// Joins the corners of every side for which `is_wall` is true.
    fn raise(&mut self, graph: &Graph, is_wall: impl Fn(Point, Direction) -> bool) {
        for point in graph.points() {
            for side in SIDES.into_iter().filter(|&side| is_wall(point, side)) {
                self.join(point, side);
            }
        }
    }

    /// How many pieces the cell's neighbours fall into when it is blocked.
    fn pieces(&mut self, point: Point, is_wall: impl Fn(Point, Direction) -> bool) -> u8 {
        let islands = self.corners(point).map(|corner| self.island(corner));
        let passages = SIDES.map(|side| u8::from(!is_wall(point, side)));
        let further_islands = [1, 2, 3].map(|n| u8::from(!islands[..n].contains(&islands[n])));
        passages.iter().sum::<u8>() - further_islands.iter().sum::<u8>()
    }
}
