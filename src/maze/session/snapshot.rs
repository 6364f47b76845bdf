//! A session's picture as data, for a front end that does its own drawing.

use serde::Serialize;

use crate::grid::Point;
use crate::maze::draw::{Ink, Scene};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::side::Side;

/// All that is on show. Each list has a number for each cell, row after row, and a set of sides is
/// the sum of 1 for north, 2 for east, 4 for south and 8 for west.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Snapshot {
    /// The columns.
    width: usize,
    /// The rows.
    height: usize,
    /// Where the path starts.
    entry: [usize; 2],
    /// Where the path ends.
    exit: [usize; 2],
    /// The sides of the entry and of the exit that are gaps in the outline.
    gaps: [Option<Side>; 2],
    /// The player, or the cell that an algorithm is working on.
    head: Option<[usize; 2]>,
    /// The sides on which a wall is drawn.
    walls: Vec<u8>,
    /// The sides that the path or the player's trail crosses.
    trail: Vec<u8>,
    /// 0 for a bare floor or the outside of a shape, 1 for a shaded floor, and 2 for the 42.
    floor: Vec<u8>,
}

impl Snapshot {
    /// What `scene` shows of `plan`.
    pub(super) fn of(scene: &Scene, plan: &FloorPlan) -> Self {
        let (width, height) = scene.size();
        let points = || (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
        let pair = |Point { x, y }| [x, y];
        Self {
            width,
            height,
            entry: pair(plan.entry),
            exit: pair(plan.exit),
            gaps: plan.gaps(),
            head: scene.head().map(pair),
            walls: points().map(|point| scene.drawn_walls(point)).collect(),
            trail: points().map(|point| scene.trail(point)).collect(),
            floor: (points())
                .map(|point| match scene.floor(plan.walls.cell(point)) {
                    Ink::Shade => 1,
                    Ink::Pattern => 2,
                    _ => 0,
                })
                .collect(),
        }
    }
}
