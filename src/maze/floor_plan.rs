//! What a view or a picture shows: walls, two ends and a path, generated or read from a file.

use super::side::Side;
use super::walls::{Cells, Walls};
use crate::grid::Point;

/// A maze whose neighbours agree on their walls, and whose ends are inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FloorPlan {
    /// The cells.
    pub(crate) walls: Walls,
    /// Where the path starts.
    pub(crate) entry: Point,
    /// Where the path ends.
    pub(crate) exit: Point,
    /// The steps from the entry to the exit. It is empty if they are not connected.
    pub(crate) path: Vec<Side>,
    /// Whether it is drawn as in a puzzle book: solid cells are blank, and the ends are gaps.
    pub(crate) is_puzzle: bool,
    /// Where the path of its file went wrong.
    pub(crate) misstep: Option<Misstep>,
}

/// The cell where a file's path goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Misstep {
    /// The last cell that it reaches.
    pub(crate) point: Point,
    /// The side that it tries to cross from there, unless it just ends.
    pub(crate) side: Option<Side>,
}

impl FloorPlan {
    /// The cell that a step from `point` through `side` leads to, unless a wall stops it.
    pub(crate) fn step(&self, point: Point, side: Side) -> Option<Point> {
        let next = point.moved(side.direction(), 1, self.walls.size());
        next.filter(|_| self.walls.is_open(self.walls.cell(point), side))
    }

    /// For the entry and for the exit, the side that is drawn as a gap in the outline, if any is.
    pub(super) fn gaps(&self) -> [Option<Side>; 2] {
        let walls = &self.walls;
        let gap = |end: Point, sides: [Side; 4]| {
            let outwards = sides.into_iter().filter(|&side| {
                self.is_puzzle && walls.is_solid(walls.neighbour(walls.cell(end), side))
            });
            // Prefer a side from which a straight line reaches the edge of the picture without meeting
            // the maze again. Such a side cannot face a hole.
            outwards.min_by_key(|side| {
                (1..)
                    .map_while(|steps| end.moved(side.direction(), steps, walls.size()))
                    .any(|point| !walls.is_solid(walls.cell(point)))
            })
        };
        [
            gap(
                self.entry,
                [Side::North, Side::West, Side::East, Side::South],
            ),
            gap(
                self.exit,
                [Side::South, Side::East, Side::West, Side::North],
            ),
        ]
    }
}
