//! A puzzle on any grid as lines on a canvas, with the width of a cell as the unit.

use std::f64::consts::SQRT_2;
use std::io;

use super::door::{self, Door};
use super::geometry::{Square, along, place};
use super::marker::{self, Marker};
use super::vector::{PATH_PEN, WALL_WIDTH};
use super::walls::HALF_CORRIDOR;
use super::{solution, strokes, walls};
use crate::maze::mesh::UNIT;
use crate::maze::puzzle::Puzzle;
use crate::maze::tiling::Tiling;
use crate::picture::ink::bounds;
use crate::picture::{Canvas, Cap, Colour, Coord, Pen, Segment};

/// The blank rim of the picture. It holds half of the thickest wall.
const MARGIN: f64 = 0.3;
/// The share of a grid's narrowest passage that the walls may take. The rest is room for a pencil.
const MAX_WALL_SHARE: f64 = 0.6;
/// Half of the width of a woven maze's corridors, in units.
const HALF_WOVEN: f64 = HALF_CORRIDOR as f64 / UNIT as f64;

/// The width of the narrowest place that a path passes on a grid, between the middles of two walls.
fn narrowest(tiling: Tiling) -> f64 {
    match tiling {
        Tiling::Square => 1.0,
        // One side of a hexagon.
        Tiling::Hex => 0.57,
        // The largest circle in a triangle.
        Tiling::Triangle => 0.86,
        // Half of a cell, where the next ring splits it in two.
        Tiling::Round => 0.64,
        // The space between two corridors is narrower than they are, and must stay open too.
        Tiling::Weave => 1.0 - 2.0 * HALF_WOVEN,
    }
}

/// Where the parts of a puzzle lie in its picture.
pub(super) struct Sheet<'a> {
    /// The puzzle.
    puzzle: &'a Puzzle,
    /// Where the origin of its mesh lies in the picture. All other positions are the mesh's own.
    origin: Coord,
    /// The picture's width and height.
    pub(super) size: (f64, f64),
    /// The doors of the entry and of the exit. An end has none if it lies inside the maze, or if
    /// there is no room outside for its marker.
    doors: [Option<Door>; 2],
}

impl<'a> Sheet<'a> {
    /// Lays `puzzle` out.
    pub(super) fn of(puzzle: &'a Puzzle) -> Self {
        let mesh = puzzle.mesh();
        let mut obstacles = walls::border(mesh);
        let [first, last] = bounds(obstacles.iter().flatten().copied());
        let maze_side = (last.0 - first.0).max(last.1 - first.1);
        let marker_side = marker::usual_side(maze_side, puzzle.style.icons.is_some());
        let middle = along([first, last], 0.5);
        let doors = puzzle.ends().map(|end| {
            let door = door::choose(
                &door::outer_sides(mesh, end),
                &obstacles,
                marker_side,
                middle,
            )?;
            obstacles.extend(door.marker.sides());
            Some(door)
        });
        let [first, last] = bounds(obstacles.into_iter().flatten());
        Self {
            puzzle,
            origin: (MARGIN - first.0, MARGIN - first.1),
            size: (
                last.0 - first.0 + 2.0 * MARGIN,
                last.1 - first.1 + 2.0 * MARGIN,
            ),
            doors,
        }
    }

    /// Draws the maze, with its path if it is `solved`.
    pub(super) fn draw(&self, canvas: &mut Canvas, solved: bool) -> io::Result<()> {
        let (style, tiling) = (&self.puzzle.style, self.puzzle.mesh().tiling);
        let usual = WALL_WIDTH.min(0.3 * narrowest(tiling));
        let asked = style.wall.map_or(usual, |wall| canvas.units(wall));
        let wall_pen = Pen {
            width: asked.min(MAX_WALL_SHARE * narrowest(tiling)),
            // Pure black needs only one plate at a print shop.
            colour: Colour::BLACK,
            cap: if tiling == Tiling::Square {
                Cap::Square
            } else {
                Cap::Round
            },
        };
        if solved && style.fills_path {
            canvas.fill(PATH_PEN.colour, &self.placed(solution::area(self.puzzle)))?;
        }
        canvas.stroke(wall_pen, self.walls())?;
        if solved && !style.fills_path {
            let passage = if tiling == Tiling::Weave {
                2.0 * HALF_WOVEN
            } else {
                narrowest(tiling)
            };
            let width = PATH_PEN.width.min(0.65 * (passage - wall_pen.width));
            canvas.stroke(Pen { width, ..PATH_PEN }, self.solution())?;
        }
        (0..2).try_for_each(|end| {
            self.marker(end, wall_pen.width)
                .draw(canvas, self.puzzle.icons().as_ref())
        })
    }

    /// The marker of the entry, which is `end` 0, or of the exit, among walls of this `wall_width`.
    fn marker(&self, end: usize, wall_width: f64) -> Marker {
        let door = self.doors[end];
        let room = door.map_or_else(|| self.room_in_cell(end, wall_width), |door| door.marker);
        Marker {
            is_entry: end == 0,
            room: Square {
                centre: self.in_picture(room.centre),
                ..room
            },
            outwards: door.map(|door| door.opening.outwards),
        }
    }

    /// A box inside the cell of an `end` that keeps clear of walls of this `wall_width`.
    fn room_in_cell(&self, end: usize, wall_width: f64) -> Square {
        let (mesh, cell) = (self.puzzle.mesh(), self.puzzle.ends()[end]);
        // The distance from the cell's centre to its walls. Unless the cell is an upright square, the
        // box must fit into a circle of that radius.
        let (radius, side_per_radius) = match mesh.tiling {
            Tiling::Square => (0.5, 2.0),
            Tiling::Hex => (0.5, SQRT_2),
            Tiling::Triangle => (0.43, SQRT_2),
            Tiling::Round if cell.0 == 0 => (1.0, SQRT_2),
            Tiling::Round => (0.39, SQRT_2),
            Tiling::Weave => (HALF_WOVEN, SQRT_2),
        };
        Square {
            centre: place(mesh.centre(cell)),
            side: 0.85 * side_per_radius * (radius - wall_width / 2.0),
        }
    }

    /// The walls, as a path to stroke.
    pub(super) fn walls(&self) -> Vec<Segment> {
        let path = strokes::join(&walls::of(self.puzzle, self.doors));
        self.placed(match self.puzzle.mesh().tiling {
            // With round bends, a corridor looks like a road, and the space beside it does not.
            Tiling::Weave => strokes::rounded(&path, HALF_WOVEN),
            _ => path,
        })
    }

    /// The line from the entry to the exit, as a path to stroke.
    pub(super) fn solution(&self) -> Vec<Segment> {
        self.placed(solution::line(self.puzzle, self.doors))
    }

    /// Where a point of the mesh lies in the picture.
    pub(super) fn in_picture(&self, (x, y): Coord) -> Coord {
        (self.origin.0 + x, self.origin.1 + y)
    }

    /// Where a path on the mesh lies in the picture.
    fn placed(&self, mut path: Vec<Segment>) -> Vec<Segment> {
        for segment in &mut path {
            *segment = segment.placed(self.origin, 1.0);
        }
        path
    }
}
