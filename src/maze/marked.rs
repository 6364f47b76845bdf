//! A maze file as it was written, with the checker's faults marked on it.

use super::check::{self, Cause, Criteria, Fault};
use super::draw::{Marks, Scene, vector};
use super::floor_plan::FloorPlan;
use super::read::hex::{self, HexError, MazeFile, UnevenRows};
use super::read::repair;
use super::solve;
use super::walls::{Cells, OutOfMemory};
use crate::grid::Point;

/// The picture of a check.
pub(crate) struct MarkedMaze {
    /// The walls, and the file's own path up to its first bad step.
    plan: FloorPlan,
    /// That path's trail, and the faults.
    marks: Marks,
    /// Whether the file has its entry, and its exit, inside the grid.
    has_ends: [bool; 2],
}

impl MarkedMaze {
    /// Checks the file that holds `bytes`. Uneven rows are filled, so that they can be drawn.
    pub(crate) fn of(bytes: Vec<u8>, criteria: &Criteria) -> Result<Self, HexError> {
        let file = MazeFile::parse(&hex::decode(bytes)?, UnevenRows::Pad)?;
        let has_ends =
            [file.entry, file.exit].map(|end| end.and_then(|end| file.walls(end)).is_some());
        let (mut plan, _) = repair::as_written(file.clone())?;
        plan.is_puzzle &= criteria.free_form;
        let marks = Marks::of_path(&plan)?;
        let mut marked = Self {
            plan,
            marks,
            has_ends,
        };

        let (mut has_stray_loops, mut has_detour) = (false, false);
        check::grade(file.clone(), criteria, &mut |fault| {
            has_stray_loops |= matches!(fault.cause, Cause::NotPerfect | Cause::OneLoop);
            has_detour |= matches!(fault.cause, Cause::PathNotShortest { .. });
            marked.mark(fault);
        })?;
        if has_stray_loops {
            check::open_loops(file, |point, side| {
                marked.marks.fault_side(&marked.plan.walls, point, side);
            });
        }
        if has_detour {
            marked.mark_detour()?;
        }
        Ok(marked)
    }

    /// Tints a shortest path, and marks the cell at which the file's own leaves it.
    fn mark_detour(&mut self) -> Result<(), OutOfMemory> {
        let plan = &mut self.plan;
        let shortest = solve::shortest_path(&mut plan.walls, plan.entry, plan.exit, |_| {})?;
        let pairs = shortest.iter().zip(&plan.path);
        let shared = pairs.take_while(|(one, other)| one == other).count();
        for (step, cell) in plan.walls.along(plan.entry, &shortest).enumerate() {
            self.marks.shade(cell);
            if step == shared {
                self.marks.fault_cell(cell);
            }
        }
        Ok(())
    }

    /// Adds the mark of one fault. A path that goes wrong needs none, since the plan has its misstep.
    fn mark(&mut self, fault: &Fault) {
        let (walls, marks) = (&self.plan.walls, &mut self.marks);
        let Some(point) = fault.cell.filter(|&point| walls.contains(point)) else {
            return;
        };
        match fault.cause {
            Cause::OpenBorder { side } | Cause::OneSidedWall { side, .. } => {
                marks.fault_side(walls, point, side);
            }
            Cause::Unreachable { .. } => marks.shade(walls.cell(point)),
            Cause::OpenBlock => {
                for place in 0..9 {
                    marks.shade(walls.cell(Point::new(point.x + place % 3, point.y + place / 3)));
                }
            }
            Cause::BadStep { .. } | Cause::PathEndsElsewhere { .. } => {}
            _ => marks.fault_cell(walls.cell(point)),
        }
    }

    /// What to draw.
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene::of(&self.plan, &self.marks).with_ends(self.has_ends)
    }
}

/// The SVG of the maze file that holds `bytes`, with its faults marked and `caption` under it.
///
/// There is none if the file has no grid, or one too large for a viewer.
#[must_use]
pub fn marked_svg(bytes: Vec<u8>, criteria: &Criteria, caption: &str) -> Option<String> {
    let marked = MarkedMaze::of(bytes, criteria).ok()?;
    vector::svg(marked.scene(), true, caption)
}
