//! From any maze file to a floor plan that can be shown.

use super::flaw::{End, HexFlaw};
use super::hex::MazeFile;
use crate::grid::{Grid, Point};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::side::Side;
use crate::maze::solve;
use crate::maze::walls::{OutOfMemory, Walls};

/// Where a floor plan differs from the faulty file that it came from.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Repair {
    /// The file strays from the format.
    #[error(transparent)]
    Format(HexFlaw),
    /// Neighbours disagree.
    #[error("the cell at {0} and its neighbour disagree on a wall; such walls are drawn closed")]
    OneSidedWall(Point),
    /// The entry or the exit is missing or outside the grid.
    #[error("the file has no {0} inside the grid; using {1}")]
    End(End, Point),
    /// The path crosses a wall, or ends in the wrong place.
    #[error("the file's path does not lead from the entry to the exit; solving the maze instead")]
    Path,
    /// The ends are not connected.
    #[error("no path leads from the entry to the exit")]
    Unsolvable,
}

/// Makes the best of any file, and solves it unless it holds a path that works.
pub(crate) fn repair(file: MazeFile) -> Result<(FloorPlan, Vec<Repair>), OutOfMemory> {
    let mut repairs: Vec<_> = file.flaws.into_iter().map(Repair::Format).collect();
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
    let is_puzzle = corners
        .iter()
        .filter(|&&corner| walls.is_solid(corner))
        .count()
        > 1;
    let mut plan = FloorPlan {
        is_puzzle,
        walls,
        entry,
        exit,
        path,
    };

    if !plan.path_works() {
        repairs.extend((!plan.path.is_empty()).then_some(Repair::Path));
        plan.path = solve::shortest_path(&mut plan.walls, entry, exit, |_| {})?;
        repairs.extend(plan.path.is_empty().then_some(Repair::Unsolvable));
    }
    Ok((plan, repairs))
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
    for point in (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y))) {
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
