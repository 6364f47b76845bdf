//! A shape's true outline as the outer wall of its maze.
//!
//! A hundred cells make a poor butterfly. So the outer wall is not drawn along the cells' edges, but
//! along the shape's own smooth outline, moved out far enough to leave a corridor round every cell's
//! centre. The space that this adds is shared out among the cells at the rim, and the inner walls are
//! lengthened or cut to meet the outline. The passages stay as they are: only the picture changes.

use std::collections::VecDeque;
use std::f64::consts::TAU;
use std::sync::OnceLock;

use super::door::{self, Opening};
use super::field::DistanceField;
use super::geometry::{Line, along, bearing, clip, distance, distance_between, place, sides};
use crate::grid::{Mask, Point, Shape};
use crate::maze::mesh::Mesh;
use crate::maze::tiling::Tiling;
use crate::maze::walls::CellIndex;
use crate::picture::{Coord, Drawing, Segment, polar};

/// The most cells that get an outline. With more, their own edges are smooth enough.
const MAX_CELLS: usize = 5000;
/// How far the outer wall stands from the shape, and so at least from any cell's centre.
const REACH: f64 = 0.5;
/// The columns and rows round the maze that the outline may reach into. The number is even, so that
/// each row of hexagons or triangles stays as it is.
const PADDING: usize = 6;
/// In how many directions from an end a door is looked for. They include those of every grid's sides.
const DIRECTIONS: u8 = 24;
/// The step in which a line is followed to find where it meets the outline.
const STEP: f64 = 0.1;

/// A maze's shape, whose outline is worked out when it is first drawn. All the puzzles of one maker
/// have the same cells and ends, so they share it.
#[derive(Debug)]
pub(crate) struct LazyOutline(Shape, OnceLock<Option<Outline>>);

impl LazyOutline {
    /// Keeps `shape` for later.
    pub(crate) fn new(shape: Shape) -> Self {
        Self(shape, OnceLock::new())
    }

    /// The drawing whose silhouette the shape is, if it is one.
    pub(super) fn drawing(&self) -> Option<Drawing> {
        self.0.drawing()
    }

    /// As [`Outline::new`].
    pub(super) fn get(&self, mesh: &Mesh, ends: [CellIndex; 2]) -> Option<&Outline> {
        self.1
            .get_or_init(|| Outline::new(&self.0, mesh, ends))
            .as_ref()
    }
}

/// All that a shape's outline adds to the picture of its maze, in the mesh's coordinates.
#[derive(Debug)]
pub(super) struct Outline {
    /// The outer wall and the walls of any holes, as closed lines.
    pub(super) rims: Vec<Vec<Coord>>,
    /// Each line at which the spaces of two cells meet, with those cells. It is a wall unless a
    /// passage joins them.
    pub(super) borders: Vec<(Line, [CellIndex; 2])>,
    /// Where the outer wall could open for the entry, and for the exit.
    pub(super) openings: [Vec<Opening>; 2],
    /// What is drawn inside the shape, such as a face, as an area to fill.
    pub(super) details: Vec<Segment>,
}

impl Outline {
    /// The outline of `shape` round `mesh`, which was made from it and has these `ends`. There is none
    /// if the shape was written cell by cell, or the maze is too large to need one.
    fn new(shape: &Shape, mesh: &Mesh, ends: [CellIndex; 2]) -> Option<Self> {
        if mesh.len() > MAX_CELLS || shape.own_size().is_some() {
            return None;
        }
        let (size, on_mesh) = sampling(mesh);
        let mut rims = shape.outline_over(size);
        for point in rims.iter_mut().flatten() {
            *point = on_mesh(*point);
        }
        let field = DistanceField::new(&rims, &steps(mesh), REACH);
        let borders = borders(mesh, ends, &field);
        let details = shape.details_over(size).into_iter();
        Some(Self {
            rims: field.rims(),
            openings: ends.map(|end| openings(mesh, end, &field, &borders)),
            borders,
            details: details.map(|segment| segment.mapped(&on_mesh)).collect(),
        })
    }

    /// The outer wall as straight lines.
    pub(super) fn lines(&self) -> Vec<Line> {
        self.rims.iter().flat_map(|rim| sides(rim)).collect()
    }

    /// The outer wall as a path to stroke, with a gap for each of `openings`.
    pub(super) fn wall(&self, openings: &[Opening]) -> Vec<Segment> {
        let beside_gaps = |point| {
            let beside =
                |gap: &Opening| distance(point, [gap.inside, gap.middle]) - gap.width / 2.0;
            openings.iter().map(beside).fold(REACH, f64::min)
        };
        let mut path = Vec::new();
        for rim in &self.rims {
            let points = rim.iter().chain(rim.first()).copied();
            for piece in clip(points, &beside_gaps) {
                path.push(Segment::Move(piece[0]));
                path.extend(piece[1..].iter().copied().map(Segment::Line));
            }
        }
        path
    }
}

/// The size at which `mesh` sampled its shape, and a function from a position among those samples to
/// the same position on the mesh.
fn sampling(mesh: &Mesh) -> ((usize, usize), impl Fn(Coord) -> Coord + use<>) {
    let (columns, rows) = mesh.size;
    // A sample's width and height, and how far the middle of the first one lies below the origin.
    let (columns, width, height, down) = match mesh.tiling {
        Tiling::Hex => (2 * columns - 1, 0.5, 0.867, 0.0),
        Tiling::Triangle => (columns, 0.75, 1.298, 0.216),
        _ => (columns, 1.0, 1.0, 0.0),
    };
    let on_mesh = move |(x, y): Coord| ((x - 0.5) * width, (y - 0.5) * height + down);
    ((columns, rows), on_mesh)
}

/// The line between the centres of each two neighbours. A path could run along any of them.
fn steps(mesh: &Mesh) -> Vec<Line> {
    let mut steps = Vec::new();
    for cell in mesh.cells() {
        for next in mesh.neighbours(cell) {
            if next.0 < cell.0 {
                steps.push([cell, next].map(|cell| place(mesh.centre(cell))));
            }
        }
    }
    steps
}

/// The lines inside the outline at which the spaces of two cells meet.
///
/// The grid is continued beyond the maze, and each added cell is given to the nearest real one. The
/// `ends` win any tie, so that they have room for a door.
fn borders(
    mesh: &Mesh,
    ends: [CellIndex; 2],
    field: &DistanceField,
) -> Vec<(Line, [CellIndex; 2])> {
    let size = (mesh.size.0 + 2 * PADDING, mesh.size.1 + 2 * PADDING);
    let padded = Mesh::new(mesh.tiling, &Mask::from_fn(size, |_| true));
    let padded_cells: Vec<_> = padded.cells().collect();
    let twin = |cell| {
        let Point { x, y } = mesh.point(cell);
        padded_cells[(y + PADDING) * size.0 + x + PADDING]
    };

    let mut owners = vec![None; padded.len()];
    let mut queue = VecDeque::new();
    let real = ends.into_iter().chain(mesh.cells());
    queue.extend(real.map(|cell| (twin(cell), cell)));
    while let Some((cell, owner)) = queue.pop_front() {
        if let Some(unowned @ None) = owners.get_mut(cell.index()) {
            *unowned = Some(owner);
            queue.extend(padded.neighbours(cell).map(|next| (next, owner)));
        }
    }

    let ([left, top], [x, y]) = (padded.centre(twin(ends[0])), mesh.centre(ends[0]));
    let on_mesh = |spot: [i32; 2]| place([spot[0] - left + x, spot[1] - top + y]);
    let mut borders = Vec::new();
    for cell in padded.cells() {
        for (side, next) in (0..).zip(padded.neighbours(cell)) {
            if next.0 < cell.0
                && let (Some(one), Some(other)) = (owners[cell.index()], owners[next.index()])
                && one != other
                && let Some(wall) = padded.wall(cell, side)
            {
                let points =
                    (0..=8).map(|eighths| along(wall.map(on_mesh), f64::from(eighths) / 8.0));
                let inside = clip(points, &|point| field.depth(point)).into_iter();
                borders
                    .extend(inside.map(|piece| ([piece[0], piece[piece.len() - 1]], [one, other])));
            }
        }
    }
    borders
}

/// The places on the outline that a straight corridor from the centre of `end` can reach, without
/// coming near the space of another cell.
fn openings(
    mesh: &Mesh,
    end: CellIndex,
    field: &DistanceField,
    borders: &[(Line, [CellIndex; 2])],
) -> Vec<Opening> {
    let centre = place(mesh.centre(end));
    let directions: Vec<_> = if mesh.tiling == Tiling::Weave {
        // A woven maze's corridors run only across and down.
        let sides = door::outer_sides(mesh, end).into_iter();
        sides
            .map(|opening| (opening.side, opening.outwards))
            .collect()
    } else {
        let angle = |number| TAU * f64::from(number) / f64::from(DIRECTIONS);
        (0..DIRECTIONS)
            .map(|number| (None, angle(number)))
            .collect()
    };
    let opening = |(side, outwards)| {
        let ray = (0..u8::MAX).map(|steps| polar(centre, STEP * f64::from(steps), outwards));
        let inside = clip(ray, &|point| field.depth(point));
        let middle = *inside.first()?.last()?;
        // A door must not open into a narrow notch, with the maze again just behind it.
        if inside
            .get(1)
            .is_some_and(|again| bearing(middle, again[0]).0 < 1.0)
        {
            return None;
        }
        let own_borders = borders.iter().filter(|(_, cells)| cells.contains(&end));
        let clearances = own_borders.map(|&(line, _)| distance_between([centre, middle], line));
        let width = 2.0 * clearances.fold(REACH, f64::min);
        (width > 0.99 * mesh.tiling.narrowest_passage()).then_some(Opening {
            side,
            inside: centre,
            middle,
            width,
            outwards,
        })
    };
    // A corridor that meets the outline at a slant cuts a long, lopsided gap, so it is a last resort.
    let is_head_on = |opening: &Opening| {
        field.depth(polar(opening.middle, -0.8 * REACH, opening.outwards)) > 0.75 * REACH
    };
    let (head_on, slanting): (Vec<_>, _) = directions
        .into_iter()
        .filter_map(opening)
        .partition(is_head_on);
    if head_on.is_empty() {
        slanting
    } else {
        head_on
    }
}
