//! What a view or a picture shows: walls, two ends and a path, generated or read from a file.

use super::side::Side;
use super::walls::Walls;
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
    /// A way from the entry to the exit. It is empty if there is none.
    pub(crate) path: Vec<Side>,
}

impl FloorPlan {
    /// The cell that a step from `point` through `side` leads to, unless a wall stops it.
    pub(crate) fn step(&self, point: Point, side: Side) -> Option<Point> {
        let next = point.moved(side.direction(), 1, self.walls.size());
        next.filter(|_| self.walls.is_open(self.walls.cell(point), side))
    }

    /// Whether the path leads from the entry to the exit.
    pub(super) fn path_works(&self) -> bool {
        let mut steps = self.path.iter();
        steps.try_fold(self.entry, |point, &side| self.step(point, side)) == Some(self.exit)
    }
}
