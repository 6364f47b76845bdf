//! What a view or a picture shows: walls, two ends and a path, generated or read from a file.

use super::hex::{HexFile, HexFlaw};
use super::side::Side;
use super::walls::{OutOfMemory, Walls};
use super::{MazeGenerator, solve};
use crate::grid::{Grid, Point};

/// A maze whose neighbours agree on their walls, and whose ends are inside it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// The cells.
    pub(crate) walls: Walls,
    /// Where the path starts.
    pub(crate) entry: Point,
    /// Where the path ends.
    pub(crate) exit: Point,
    /// A way from the entry to the exit. It is empty if there is none.
    pub(crate) path: Vec<Side>,
}

/// Where a board differs from the faulty file that it came from.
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
    End(&'static str, Point),
    /// The path crosses a wall, or ends in the wrong place.
    #[error("the file's path does not lead from the entry to the exit; solving the maze instead")]
    Path,
    /// The ends are not connected.
    #[error("no path leads from the entry to the exit")]
    Unsolvable,
}

impl Board {
    /// Makes the best of any file, and solves it unless it holds a path that works.
    pub(crate) fn from_file(file: HexFile) -> Result<(Self, Vec<Repair>), OutOfMemory> {
        let mut repairs: Vec<_> = file.flaws.into_iter().map(Repair::Format).collect();
        let mut walls = copy_walls(&file.digits)?;
        drop(file.digits);
        repairs.extend(close_one_sided_walls(&mut walls).map(Repair::OneSidedWall));

        let corners = MazeGenerator::new(walls.size().0, walls.size().1);
        let mut end = |name, given: Option<Point>, corner| {
            given
                .filter(|&point| walls.contains(point))
                .unwrap_or_else(|| {
                    repairs.push(Repair::End(name, corner));
                    corner
                })
        };
        let entry = end("entry", file.entry, corners.entry);
        let exit = end("exit", file.exit, corners.exit);
        let path = file.path.into_iter().filter_map(Side::facing).collect();
        let mut board = Self {
            walls,
            entry,
            exit,
            path,
        };

        if !board.path_works() {
            repairs.extend((!board.path.is_empty()).then_some(Repair::Path));
            board.path = solve::shortest_path(&mut board.walls, entry, exit, |_| {})?;
            repairs.extend(board.path.is_empty().then_some(Repair::Unsolvable));
        }
        Ok((board, repairs))
    }

    /// The cell that a step from `point` through `side` leads to, unless a wall stops it.
    pub(crate) fn step(&self, point: Point, side: Side) -> Option<Point> {
        let next = point.moved(side.direction(), 1, self.walls.size());
        next.filter(|_| self.walls.is_open(self.walls.cell(point), side))
    }

    /// Whether the path leads from the entry to the exit.
    fn path_works(&self) -> bool {
        let mut steps = self.path.iter();
        steps.try_fold(self.entry, |point, &side| self.step(point, side)) == Some(self.exit)
    }

    /// Settings for more mazes like this one.
    pub(crate) fn lookalike(&self) -> MazeGenerator {
        let walls = &self.walls;
        let free = walls.cells().filter(|&cell| !walls.is_solid(cell));
        let exits: usize = free.clone().map(|cell| walls.exits(cell).count()).sum();
        MazeGenerator::new(walls.size().0, walls.size().1)
            .entry(self.entry)
            .exit(self.exit)
            .perfect(exits / 2 < free.count())
    }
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
