//! From any maze file to a floor plan that can be shown.

use super::hex::{End, FormatFault, MazeFile};
use crate::grid::{Grid, Point};
use crate::maze::floor_plan::{FloorPlan, Misstep};
use crate::maze::side::Side;
#[cfg(feature = "cli")]
use crate::maze::solve;
use crate::maze::walls::{Cells, OutOfMemory, Walls};

/// Where a floor plan differs from the faulty file that it came from.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum Repair {
    /// The file strays from the format.
    #[error(transparent)]
    Format(FormatFault),
    /// Neighbours disagree.
    #[error("the cell at {0} and its neighbour disagree on a wall; such walls are drawn closed")]
    OneSidedWall(Point),
    /// The entry or the exit is missing or outside the grid.
    #[error("the file has no {0} inside the grid; using {1}")]
    End(End, Point),
    /// The path crosses a wall or the border.
    #[error("the file's path is blocked at the X: step {step} ({}) from {from}; solving the maze instead", .side.direction())]
    BadStep {
        step: usize,
        side: Side,
        from: Point,
    },
    /// The path ends in the wrong place.
    #[error("the file's path ends at the X, {0}, not at the exit; solving the maze instead")]
    PathEnd(Point),
    /// The path does not fit the ends that stand in for the file's.
    #[error("the file's path does not lead from the entry to the exit; solving the maze instead")]
    Path,
    /// The entry is also the exit.
    #[error("the entry and the exit are the same cell")]
    SameEnds,
    /// The ends are not connected.
    #[error("no path leads from the entry to the exit")]
    Unsolvable,
}

/// Makes the best of any file, and solves it unless it holds a path that works.
#[cfg(feature = "cli")]
pub(crate) fn repair(file: MazeFile) -> Result<(FloorPlan, Vec<Repair>), OutOfMemory> {
    let (mut plan, mut repairs) = as_written(file)?;
    if plan.misstep.is_some() || plan.path.is_empty() || repairs.contains(&Repair::Path) {
        plan.path = solve::shortest_path(&mut plan.walls, plan.entry, plan.exit, |_| {})?;
        if plan.entry == plan.exit {
            repairs.push(Repair::SameEnds);
        } else if plan.path.is_empty() {
            repairs.push(Repair::Unsolvable);
        }
    }
    Ok((plan, repairs))
}

/// The plan of any file, with its own path as far as that can be walked.
pub(crate) fn as_written(file: MazeFile) -> Result<(FloorPlan, Vec<Repair>), OutOfMemory> {
    let mut repairs: Vec<_> = file.faults.into_iter().map(Repair::Format).collect();
    let mut walls = copy_walls(&file.digits)?;
    let digits = file.digits.cells();
    let place = |index: usize| Point::new(index % file.digits.width(), index / file.digits.width());
    let first_open = place(digits.iter().position(|&digit| digit != 0xf).unwrap_or(0));
    let last_open = place(digits.iter().rposition(|&digit| digit != 0xf).unwrap_or(0));
    drop(file.digits);
    repairs.extend(close_one_sided_walls(&mut walls).map(Repair::OneSidedWall));

    let last = Point::new(walls.size().0 - 1, walls.size().1 - 1);
    let mut end = |name, given: Option<Point>, instead| {
        given
            .filter(|&point| walls.contains(point))
            .unwrap_or_else(|| {
                repairs.push(Repair::End(name, instead));
                instead
            })
    };
    let entry = end(End::Entry, file.entry, first_open);
    let exit = end(End::Exit, file.exit, last_open);
    let path = file.path.into_iter().filter_map(Side::facing).collect();
    // A 42 never closes a corner, and one closed corner is more likely a fault than a shape.
    let corners = [(0, 0), (last.x, 0), (0, last.y), (last.x, last.y)]
        .map(|corner| walls.cell(corner.into()));
    let closed_corners = corners.iter().filter(|&&corner| walls.is_solid(corner));
    let mut plan = FloorPlan {
        is_puzzle: closed_corners.count() > 1,
        misstep: None,
        walls,
        entry,
        exit,
        path,
    };

    let are_own = [file.entry == Some(entry), file.exit == Some(exit)];
    // This repair is listed first. The full screen shows only one, and this one explains the X.
    repairs.splice(..0, follow_path(&mut plan, are_own));
    Ok((plan, repairs))
}

/// Cuts the path off where it goes wrong. That place is noted as the misstep, unless the ends are
/// stand-ins for missing ones.
fn follow_path(plan: &mut FloorPlan, [is_own_entry, is_own_exit]: [bool; 2]) -> Option<Repair> {
    let (mut point, mut steps) = (plan.entry, 0);
    while let Some(next) = plan
        .path
        .get(steps)
        .and_then(|&side| plan.step(point, side))
    {
        (point, steps) = (next, steps + 1);
    }
    let side = plan.path.get(steps).copied();
    if side.is_none() && (steps == 0 || point == plan.exit) {
        return None;
    }
    plan.path.truncate(if is_own_entry { steps } else { 0 });
    if !is_own_entry || (side.is_none() && !is_own_exit) {
        return Some(Repair::Path);
    }
    plan.misstep = Some(Misstep { point, side });
    Some(side.map_or(Repair::PathEnd(point), |side| Repair::BadStep {
        step: steps + 1,
        side,
        from: point,
    }))
}

/// The walls that `digits` describe, with each fully closed cell solid.
fn copy_walls(digits: &Grid<u8>) -> Result<Walls, OutOfMemory> {
    let mut walls = Walls::closed(digits.size())?;
    for (point, &digit) in digits.points().zip(digits.cells()) {
        match digit {
            0xf => walls.make_solid(walls.cell(point)),
            _ => walls.set_digit(walls.cell(point), digit),
        }
    }
    Ok(walls)
}

/// Closes each inner wall that only one of its cells has, and returns the first place.
fn close_one_sided_walls(walls: &mut Walls) -> Option<Point> {
    let (width, height) = walls.size();
    let mut first = None;
    for point in walls.points() {
        let cell = walls.cell(point);
        let inner = [point.x + 1 < width, point.y + 1 < height];
        for (side, is_inner) in [Side::East, Side::South].into_iter().zip(inner) {
            let next = walls.neighbour(cell, side);
            if is_inner && walls.is_open(cell, side) != walls.is_open(next, side.opposite()) {
                walls.close(cell, side);
                first.get_or_insert(point);
            }
        }
    }
    first
}
