//! A puzzle on any grid as lines on a canvas, with the width of a cell as the unit.

use std::f64::consts::SQRT_2;
use std::io;

use super::door::{self, Door, Opening};
use super::geometry::{Square, along, place};
use super::marker::{self, Marker};
use super::outline::Outline;
use super::vector::{PATH_PEN, WALL_WIDTH};
use super::{solution, walls, woven};
use crate::maze::puzzle::Puzzle;
use crate::maze::tiling::Tiling;
use crate::picture::ink::bounds;
use crate::picture::{Canvas, Cap, Colour, Coord, Pen, Segment};

/// The blank rim of the picture. It holds half of the thickest wall.
const MARGIN: f64 = 0.3;
/// The share of a grid's narrowest passage that the walls may take. The rest is room for a pencil.
const MAX_WALL_SHARE: f64 = 0.6;
/// The thickest wall of a woven maze. It leaves some of the ground between two corridors in sight.
const MAX_WOVEN_WALL: f64 = 0.18;
/// The grey of the ground under a woven maze.
const GROUND: Colour = Colour(205, 205, 205);
/// The grey of a shape's details, which is too pale to be taken for a wall or for the path.
const DETAILS: Colour = Colour(222, 222, 222);

/// Where the parts of a puzzle lie in its picture.
pub(super) struct Sheet<'a> {
    /// The puzzle.
    puzzle: &'a Puzzle,
    /// Its shape's outline, if that is its outer wall.
    outline: Option<&'a Outline>,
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
        let (shape, ends) = (puzzle.style.outline.as_ref(), puzzle.ends());
        let outline = shape.and_then(|shape| shape.get(mesh, ends));
        let mut obstacles = outline.map_or_else(|| walls::border(mesh), Outline::lines);
        let [first, last] = bounds(obstacles.iter().flatten().copied());
        let maze_side = (last.0 - first.0).max(last.1 - first.1);
        let marker_side = marker::usual_side(maze_side, puzzle.style.icons.is_some());
        let middle = along([first, last], 0.5);
        let doors = [0, 1].map(|end| {
            let openings = match outline {
                Some(outline) => &outline.openings[end],
                None => &door::outer_sides(mesh, ends[end]),
            };
            let door = door::choose(openings, &obstacles, marker_side, middle)?;
            obstacles.extend(door.marker.sides());
            Some(door)
        });
        let [first, last] = bounds(obstacles.into_iter().flatten());
        Self {
            puzzle,
            outline,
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
        let (puzzle, wall_pen) = (self.puzzle, self.wall_pen(canvas));
        self.draw_ground(canvas)?;
        if solved && puzzle.style.fills_path {
            let picture = solution::area(puzzle.mesh(), &puzzle.path);
            canvas.fill(PATH_PEN.colour, &self.placed(picture))?;
        }
        canvas.stroke(wall_pen, self.walls())?;
        if solved && !puzzle.style.fills_path {
            // Between thick walls the line gets thinner, so that it never touches them.
            let room = puzzle.mesh().tiling.narrowest_passage() - wall_pen.width;
            let width = PATH_PEN.width.min(0.65 * room);
            canvas.stroke(Pen { width, ..PATH_PEN }, self.solution())?;
        }
        (0..2).try_for_each(|end| {
            self.marker(end, wall_pen.width)
                .draw(canvas, self.puzzle.icons().as_ref())
        })
    }

    /// The pen for the walls: as thick as was asked, as far as that leaves the passages open.
    fn wall_pen(&self, canvas: &Canvas) -> Pen {
        let tiling = self.puzzle.mesh().tiling;
        let max_width = match tiling {
            Tiling::Weave => MAX_WOVEN_WALL,
            _ => MAX_WALL_SHARE * tiling.narrowest_passage(),
        };
        let usual = WALL_WIDTH.min(max_width / 2.0);
        let asked = self.puzzle.style.wall.map(|wall| canvas.units(wall));
        let has_only_right_angles = tiling == Tiling::Square && self.outline.is_none();
        Pen {
            width: asked.unwrap_or(usual).min(max_width),
            // Pure black needs only one plate at a print shop.
            colour: Colour::BLACK,
            cap: if has_only_right_angles {
                Cap::Square
            } else {
                Cap::Round
            },
        }
    }

    /// Draws what lies under the walls: the ground of a woven maze, or a shape's details.
    fn draw_ground(&self, canvas: &mut Canvas) -> io::Result<()> {
        let mesh = self.puzzle.mesh();
        if mesh.tiling != Tiling::Weave {
            let details = self.outline.map(|outline| outline.details.clone());
            return canvas.fill(DETAILS, &self.placed(details.unwrap_or_default()));
        }
        if let Some(outline) = self.outline {
            let rims = outline.rims.iter();
            canvas.polygon(
                GROUND,
                rims.map(|rim| rim.iter().map(|&point| self.in_picture(point))),
            )?;
        } else {
            let cells = solution::area(mesh, &mesh.cells().collect::<Vec<_>>());
            canvas.fill(GROUND, &self.placed(cells))?;
        }
        let floor_pen = Pen::round(Colour::WHITE, mesh.tiling.narrowest_passage());
        canvas.stroke(
            floor_pen,
            self.placed(woven::floors(self.puzzle, self.openings())),
        )
    }

    /// Where the outer wall opens for the entry, and for the exit.
    fn openings(&self) -> [Option<Opening>; 2] {
        self.doors.map(|door| Some(door?.opening))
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
            Tiling::Square if self.outline.is_none() => (0.5, 2.0),
            Tiling::Square | Tiling::Hex => (0.5, SQRT_2),
            Tiling::Triangle => (0.43, SQRT_2),
            Tiling::Round if cell.0 == 0 => (1.0, SQRT_2),
            Tiling::Round => (0.39, SQRT_2),
            Tiling::Weave => (0.34, SQRT_2),
        };
        Square {
            centre: place(mesh.centre(cell)),
            side: 0.85 * side_per_radius * (radius - wall_width / 2.0),
        }
    }

    /// The walls, as a path to stroke.
    pub(super) fn walls(&self) -> Vec<Segment> {
        self.placed(walls::path(self.puzzle, self.outline, self.openings()))
    }

    /// The line from the entry to the exit, as a path to stroke.
    pub(super) fn solution(&self) -> Vec<Segment> {
        self.placed(solution::line(self.puzzle, self.openings()))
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
