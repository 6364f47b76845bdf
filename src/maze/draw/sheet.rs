//! A puzzle on any grid as lines on a canvas, with the width of a corridor as the unit.

use std::f64::consts::{PI, TAU};
use std::io;

use serde::Serialize;

use super::scene::{Ink, on_paper};
use super::vector::{self, PATH_PEN, WALL_WIDTH};
use crate::maze::mesh::{Mesh, Spot, Tiling, in_units, turn};
use crate::maze::puzzle::{Graph, Puzzle};
use crate::maze::walls::CellIndex;
use crate::picture::{Canvas, Cap, Colour, Coord, Fonts, Format, Pen, Picture, Segment, polar};

/// The thickest wall. It leaves a corridor room for a pencil.
const THICKEST_WALL: f64 = 0.6;
/// The blank between a gap and its arrow, and round the picture. It holds half the thickest wall.
const CLEARANCE: f64 = 0.3;

/// A gap in the outline, with an arrow or an icon outside it.
#[derive(Clone, Copy)]
struct Gap {
    /// The side of its cell.
    side: u8,
    /// Its middle.
    middle: Coord,
    /// The angle that leads out through it.
    outwards: f64,
}

impl Gap {
    /// The middle of a mark of this `size` that stands outside.
    fn mark(self, size: f64) -> Coord {
        polar(self.middle, CLEARANCE + size / 2.0, self.outwards)
    }
}

/// A puzzle for a front end that does its own drawing, all in the units of `size`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    /// The picture's width and height.
    size: [f64; 2],
    /// What can be walked.
    #[serde(flatten)]
    graph: Graph,
    /// The walls, as the data of an SVG path.
    walls: String,
    /// The way from the entry to the exit, likewise.
    way: String,
}

impl Puzzle {
    /// The picture as SVG, with the way if `solution` is set, unless it is too large for that format.
    #[must_use]
    pub fn svg(&self, solution: bool) -> Option<String> {
        let sheet = (self.passages.mesh.len() <= vector::MAX_CELLS).then(|| Sheet::of(self))?;
        let (size, fonts, mut bytes) = (sheet.size, &Fonts::default(), Vec::new());
        let pixels_per_unit = vector::pixels_per_unit(size);
        let picture = Picture {
            title: "Maze",
            size,
            pixels_per_unit,
            fonts,
        };
        picture
            .write(Format::Svg, &mut bytes, |canvas| {
                sheet.draw(canvas, solution)
            })
            .ok()?;
        String::from_utf8(bytes).ok()
    }

    /// What it takes to show it and to walk it.
    #[must_use]
    pub fn board(&self) -> Board {
        let sheet = Sheet::of(self);
        let cells = (sheet.mesh.centres.iter())
            .map(|&centre| sheet.place(centre).into())
            .collect();
        Board {
            size: sheet.size.into(),
            graph: Graph {
                cells,
                ..self.graph()
            },
            walls: sheet.walls().iter().map(Segment::to_string).collect(),
            way: sheet.way().iter().map(Segment::to_string).collect(),
        }
    }
}

/// Where the parts of a puzzle lie in its picture.
pub(super) struct Sheet<'a> {
    /// The puzzle.
    puzzle: &'a Puzzle,
    /// Its cells.
    mesh: &'a Mesh,
    /// Where the mesh's origin lies, which is the middle of a round maze.
    origin: Coord,
    /// The picture's width and height.
    pub(super) size: (f64, f64),
    /// The side of an arrow or an icon. It grows with the maze, to stay easy to find.
    mark: f64,
    /// Those of the entry and of the exit, unless they lie inside the maze.
    gaps: [Option<Gap>; 2],
}

impl<'a> Sheet<'a> {
    /// Lays `puzzle` out.
    pub(super) fn of(puzzle: &'a Puzzle) -> Self {
        let mesh = &*puzzle.passages.mesh;
        let mut sheet = Self {
            puzzle,
            mesh,
            origin: (0.0, 0.0),
            size: (0.0, 0.0),
            mark: 0.0,
            gaps: [None; 2],
        };
        let rim = mesh.outline.iter().flat_map(|&cell| mesh.outer_sides(cell));
        // An arc bulges a little beyond its ends, and the clearance has room for that too.
        let rim: Vec<_> = rim.map(|(_, [corner, _])| sheet.place(corner)).collect();
        let [first, last] = bounds(rim.iter().copied());
        let side = (last.0 - first.0).max(last.1 - first.1);
        sheet.mark = match puzzle.icons {
            Some(_) => (side / 11.0).max(1.3),
            None => vector::arrow_length(side),
        };
        let middle = halfway(first, last);
        let gaps = puzzle.ends().map(|end| sheet.gap(end, middle));
        let marks = gaps.iter().flatten().flat_map(|gap| {
            let (x, y) = gap.mark(sheet.mark);
            [-0.5, 0.5].map(|half| (x + half * sheet.mark, y + half * sheet.mark))
        });
        let [first, last] = bounds(rim.into_iter().chain(marks));
        sheet.origin = (CLEARANCE - first.0, CLEARANCE - first.1);
        sheet.size = (
            last.0 + sheet.origin.0 + CLEARANCE,
            last.1 + sheet.origin.1 + CLEARANCE,
        );
        let moved = |gap: Gap| Gap {
            middle: (gap.middle.0 + sheet.origin.0, gap.middle.1 + sheet.origin.1),
            ..gap
        };
        sheet.gaps = gaps.map(|gap| gap.map(moved));
        sheet
    }

    /// Where `spot` lies.
    fn place(&self, spot: Spot) -> Coord {
        let [x, y] = in_units(spot);
        (self.origin.0 + x, self.origin.1 + y)
    }

    /// The gap of `end` that faces most nearly away from the maze's `middle`, of those that have
    /// room for a mark outside.
    fn gap(&self, end: CellIndex, middle: Coord) -> Option<Gap> {
        let gaps = self.mesh.outer_sides(end).map(|(side, wall)| {
            let [from, to] = wall.map(|corner| self.place(corner));
            Gap {
                side,
                middle: halfway(from, to),
                outwards: bearing(from, to).1 - PI / 2.0,
            }
        });
        let has_room = |gap: &Gap| {
            let (x, y) = gap.mark(self.mark);
            let mut centres = self.mesh.centres.iter().map(|&centre| self.place(centre));
            centres.all(|centre| {
                (centre.0 - x).powi(2) + (centre.1 - y).powi(2)
                    > (self.mark / 2.0 + CLEARANCE).powi(2)
            })
        };
        // A page has more room above and below, so those win at a corner.
        let away = |gap: &Gap| {
            gap.outwards.cos() * (gap.middle.0 - middle.0)
                + 1.2 * gap.outwards.sin() * (gap.middle.1 - middle.1)
        };
        gaps.filter(has_room)
            .max_by(|one, other| away(one).total_cmp(&away(other)))
    }

    /// Draws the maze, with its way if `solution` is set.
    pub(super) fn draw(&self, canvas: &mut Canvas, solution: bool) -> io::Result<()> {
        let width =
            (self.puzzle.wall).map_or(WALL_WIDTH, |wall| canvas.units(wall).min(THICKEST_WALL));
        let cap = if self.mesh.tiling == Tiling::Square {
            Cap::Square
        } else {
            Cap::Round
        };
        // Pure black needs one plate at a print shop.
        let colour = Colour::BLACK;
        canvas.stroke(Pen { width, colour, cap }, self.walls())?;
        if solution {
            canvas.stroke(PATH_PEN, self.way())?;
        }
        (0..2).try_for_each(|end| self.draw_end(canvas, end, 0.9 - width))
    }

    /// Marks the entry, which is `end` 0, or the exit. A mark inside a cell has so much `room`.
    fn draw_end(&self, canvas: &mut Canvas, end: usize, room: f64) -> io::Result<()> {
        let cell = self.puzzle.ends()[end];
        let (at, size) = match self.gaps[end] {
            Some(gap) => (gap.mark(self.mark), self.mark),
            None if self.mesh.tiling == Tiling::Round && cell.0 == 0 => (self.origin, room + 0.3),
            None => (self.place(self.mesh.centre(cell)), room - 0.1),
        };
        let Some(icons) = &self.puzzle.icons else {
            let outwards = self.gaps[end].map(|gap| gap.outwards);
            return vector::draw_end(canvas, end == 0, (at, size), outwards);
        };
        let place = |&(x, y): &Coord| (at.0 + size * x, at.1 + size * y);
        let rims = icons.0[end].iter().map(|rim| rim.iter().map(place));
        canvas.polygon(on_paper([Ink::Entry, Ink::Exit][end]), rims)
    }

    /// The way from gap to gap.
    fn way(&self) -> Vec<Segment> {
        let centres = (self.puzzle.way.iter()).map(|&cell| self.place(self.mesh.centre(cell)));
        let centres: Vec<_> = centres.collect();
        let [first, last] = [(0, 0), (1, centres.len() - 1)]
            .map(|(end, cell)| self.gaps[end].map_or(centres[cell], |gap| gap.middle));
        let mut path = vec![Segment::Move(first)];
        let doors = centres.windows(2).map(|pair| halfway(pair[0], pair[1]));
        match self.mesh.tiling {
            Tiling::Round => path.extend(self.round_way(&centres)),
            // From door to door, it runs straight where the cells zigzag.
            Tiling::Triangle => path.extend(doors.map(Segment::Line)),
            _ => path.extend(centres.into_iter().map(Segment::Line)),
        }
        path.push(Segment::Line(last));
        path
    }

    /// The way through `centres` along the rings and the spokes of a round maze.
    fn round_way(&self, centres: &[Coord]) -> Vec<Segment> {
        let mut path = vec![Segment::Line(centres[0])];
        let (mut radius, mut angle) = bearing(self.origin, centres[0]);
        // Where the way came into its ring. In the middle cell, that arc has no length.
        let mut from = angle;
        for &centre in &centres[1..] {
            let (next_radius, next) = bearing(self.origin, centre);
            let next = angle + sweep(angle, next);
            if (next_radius - radius).abs() > 0.5 {
                // The outer cell may be the narrower, so the door is in its middle.
                let door = if next_radius > radius { next } else { angle };
                path.push(Segment::Arc(self.origin, radius, from, door));
                path.push(Segment::Line(polar(self.origin, next_radius, door)));
                from = door;
            }
            (radius, angle) = (next_radius, next);
        }
        path.push(Segment::Arc(self.origin, radius, from, angle));
        path
    }

    /// Each wall once, as its two corners and whether it is an arc.
    fn each_wall(&self) -> impl Iterator<Item = ([Spot; 2], bool)> {
        let (mesh, ends) = (self.mesh, self.puzzle.ends());
        let gaps = [0, 1].map(|end| self.gaps[end].map(|gap| (ends[end], gap.side)));
        let sides = mesh.cells().flat_map(|cell| {
            (0..)
                .zip(mesh.neighbours(cell))
                .map(move |(side, next)| (cell, side, next))
        });
        sides
            .filter(move |&(cell, side, next)| {
                cell.0 < next.0
                    && !self.puzzle.passages.is_open(cell, side)
                    && !gaps.contains(&Some((cell, side)))
            })
            .filter_map(|(cell, side, _)| Some((mesh.wall(cell, side)?, mesh.is_arc(cell, side))))
    }

    /// The walls, joined so that a pen is seldom lifted and draws none twice.
    fn walls(&self) -> Vec<Segment> {
        // Each wall from both of its corners, sorted by corner, with whether it is still to draw.
        let both_ways = |([from, to], is_arc): ([Spot; 2], _)| {
            [(from, to, is_arc, true), (to, from, is_arc, true)]
        };
        let mut walls: Vec<(Spot, Spot, bool, bool)> =
            self.each_wall().flat_map(both_ways).collect();
        walls.sort_unstable();
        let left_at = |walls: &[(Spot, Spot, bool, bool)], corner| {
            let first = walls.partition_point(|wall| wall.0 < corner);
            let here = (first..walls.len()).take_while(|&wall| walls[wall].0 == corner);
            here.filter(|&wall| walls[wall].3).collect::<Vec<_>>()
        };
        let mut path = Vec::new();
        // A stroke must end at each corner of an odd number of walls, so those start the strokes.
        let count = walls.len();
        for (only_odd, start) in (0..2 * count).map(|turn| (turn < count, turn % count)) {
            let (corner, _, _, is_left) = walls[start];
            if !is_left || (only_odd && left_at(&walls, corner).len() % 2 == 0) {
                continue;
            }
            path.push(Segment::Move(self.place(corner)));
            let (mut next, mut last): (Option<usize>, _) = (Some(start), [corner; 2]);
            while let Some(wall) = next {
                let (from, to, is_arc, _) = walls[wall];
                walls[wall].3 = false;
                let mut onward = left_at(&walls, to);
                if let Some(back) = onward.iter().position(|&wall| walls[wall].1 == from) {
                    walls[onward.remove(back)].3 = false;
                }
                self.extend(&mut path, last, [from, to], is_arc);
                last = [from, to];
                next = onward
                    .into_iter()
                    .max_by_key(|&wall| turn(last, [to, walls[wall].1]).0);
            }
            path.extend((last[1] == corner).then_some(Segment::Close));
        }
        path
    }

    /// Adds a `wall` to `path`, as part of the `last` one if it carries that on.
    fn extend(&self, path: &mut Vec<Segment>, last: [Spot; 2], wall: [Spot; 2], is_arc: bool) {
        let [from, to] = wall.map(|corner| self.place(corner));
        let ((radius, start), (_, end)) = (bearing(self.origin, from), bearing(self.origin, to));
        let (ahead, aside) = turn(last, wall);
        match path.last_mut() {
            // Under half a turn, so that the ends of an arc fix it well.
            Some(Segment::Arc(_, _, first, angle)) if is_arc && (*angle - *first).abs() < 2.0 => {
                *angle += sweep(*angle, end);
            }
            // Rounding bends a round maze's spokes by a thousandth.
            Some(Segment::Line(corner)) if !is_arc && ahead > 100 * aside => *corner = to,
            _ if is_arc => path.push(Segment::Arc(
                self.origin,
                radius.round(),
                start,
                start + sweep(start, end),
            )),
            _ => path.push(Segment::Line(to)),
        }
    }
}

/// How far `to` lies `from` a place, and at what angle.
fn bearing(from: Coord, to: Coord) -> (f64, f64) {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    (right.hypot(down), down.atan2(right))
}

/// The middle between two places.
fn halfway(one: Coord, other: Coord) -> Coord {
    (one.0.midpoint(other.0), one.1.midpoint(other.1))
}

/// The shorter turn `from` one angle `to` another.
fn sweep(from: f64, to: f64) -> f64 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// The top left and the bottom right of the box round `places`.
fn bounds(places: impl Iterator<Item = Coord>) -> [Coord; 2] {
    places.fold(
        [(f64::MAX, f64::MAX), (f64::MIN, f64::MIN)],
        |[first, last], (x, y)| {
            [
                (first.0.min(x), first.1.min(y)),
                (last.0.max(x), last.1.max(y)),
            ]
        },
    )
}
