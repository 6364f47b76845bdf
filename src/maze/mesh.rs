//! The cells of a puzzle on any grid: squares, hexagons, triangles or rings.
//!
//! A [`Tiling`] says where a cell's corners are and what lies behind each side. A [`Mesh`] is some
//! of its cells, and [`Passages`] are the walls that one maze opens among them. Positions steer the
//! levels, so they are integers.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::Serialize;

use super::walls::{CellIndex, Cells, SOLID, Walls};
use crate::grid::{Mask, Point};

/// The width of a corridor. As a power of two, it makes every position exact as a float too.
pub(super) const UNIT: i32 = 1024;
/// Half of a hexagon's side, when it is a unit wide.
const HEXAGON_STEP: i32 = 296;
/// Half of a triangle's side, and a third of its height. Its narrows are then nearly a unit wide.
const TRIANGLE_STEPS: (i32, i32) = (768, 443);
/// The most sides that a cell has.
const MAX_SIDES: usize = 6;

/// A position: x to the right and y downwards, with [`UNIT`] steps to a unit.
pub(super) type Spot = [i32; 2];

/// `spot` in units.
pub(super) fn in_units(spot: Spot) -> [f64; 2] {
    spot.map(|length| f64::from(length) / f64::from(UNIT))
}

/// The square of the distance between two spots.
pub(super) fn squared_distance(one: Spot, other: Spot) -> i64 {
    i64::from(one[0] - other[0]).pow(2) + i64::from(one[1] - other[1]).pow(2)
}

/// How far the step between the spots `next` goes ahead of the step `last`, and how far aside.
pub(super) fn turn(last: [Spot; 2], next: [Spot; 2]) -> (i64, i64) {
    let [[a, b], [x, y]] =
        [last, next].map(|[from, to]| [0, 1].map(|axis| i64::from(to[axis] - from[axis])));
    (a * x + b * y, (a * y - b * x).abs())
}

/// The shape of a maze's cells, as `--grid` names it.
///
/// ```
/// assert_eq!("hex".parse(), Ok(tool::maze::Tiling::Hex));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Tiling {
    /// Squares.
    #[default]
    Square,
    /// Hexagons with a corner at the top. The odd rows lie half a cell to the right.
    Hex,
    /// Triangles. The one at 0,0 points up, and each overlaps the next column by half.
    Triangle,
    /// Rings round one cell. Row 0 is that cell, and the columns run clockwise from the top.
    Round,
}

impl Tiling {
    /// What `--grid` takes, in the order of the variants.
    pub const NAMES: [&str; 4] = ["square", "hex", "triangle", "round"];
}

impl fmt::Display for Tiling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(Self::NAMES[*self as usize])
    }
}

impl FromStr for Tiling {
    type Err = &'static str;

    /// Reads a name in any case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let all = [Self::Square, Self::Hex, Self::Triangle, Self::Round];
        (all.into_iter()
            .find(|&each| text.eq_ignore_ascii_case(&each.to_string())))
        .ok_or("the grid is square, hex, triangle or round")
    }
}

/// The cells in a ring. They double whenever they would grow 1.6 times as wide as deep.
fn cells_in(ring: i32) -> i32 {
    match ring.unsigned_abs() {
        0 => 1,
        ring => 6 * (4 * ring + 2).div_ceil(6).next_power_of_two().cast_signed(),
    }
}

/// `radius` times the cosine and the sine of `angle`, of which 2^32 is a full turn. They come from
/// the power series, since the platforms' own functions differ in the last bit.
#[expect(clippy::cast_possible_truncation, reason = "the sums are at most 1")]
fn polar(radius: i32, angle: i32) -> Spot {
    const ONE: i64 = 1 << 28;
    const PI: i64 = 843_314_857;
    let radians = (i64::from(angle) * PI) >> 31;
    let (mut sums, mut term) = ([0; 2], ONE);
    // The next term is under the last bit.
    for (power, divisor) in (0..20).zip(1..) {
        sums[power % 2] += if power % 4 < 2 { term } else { -term };
        term = term * radians / ONE / divisor;
    }
    sums.map(|sum| ((sum * i64::from(radius) + ONE / 2) >> 28) as i32)
}

/// A column, a row or a size as a signed number.
fn signed(number: usize) -> i32 {
    i32::try_from(number).expect("a puzzle's side is a few thousand cells at most")
}

/// Cells that are all joined, numbered in reading order. One serves a whole booklet.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mesh {
    /// The shape of the cells.
    pub(super) tiling: Tiling,
    /// The last row, which in a round maze is its number of rings.
    last_row: i32,
    /// Each cell's column and row.
    places: Vec<[i32; 2]>,
    /// Each cell's middle.
    pub(super) centres: Vec<Spot>,
    /// What lies behind each side of each cell, clockwise: a cell, or [`Self::outside`].
    neighbours: Vec<[CellIndex; MAX_SIDES]>,
    /// The cells that touch the outside, and not just a hole.
    pub(super) outline: Vec<CellIndex>,
}

impl Mesh {
    /// So many `rings` round one cell.
    pub(super) fn round(rings: usize) -> Self {
        let cells = |ring| cells_in(signed(ring)).unsigned_abs() as usize;
        let mask = Mask::from_fn((cells(rings), rings + 1), |Point { x, y }| x < cells(y));
        Self::new(Tiling::Round, &mask)
    }

    /// The cells of `mask` without the crumbs at its rim, unless it falls apart on this `tiling`.
    pub(super) fn in_one_piece(tiling: Tiling, mask: &Mask) -> Option<Self> {
        let mesh = Self::new(tiling, mask);
        // One of three cells is surely no crumb, and crumbs are a tenth of a shape at most.
        let (steps, reached) = (1..4).find_map(|quarter| {
            let start = mesh.cells().nth(mesh.len() * quarter / 4)?;
            let steps = mesh.steps_from(start);
            let reached = steps.iter().flatten().count();
            (10 * reached >= 9 * mesh.len()).then_some((steps, reached))
        })?;
        if reached == mesh.len() {
            return Some(mesh);
        }
        let mut steps = steps.into_iter();
        let is_joined = |point| mask.contains(point) && steps.next().flatten().is_some();
        Some(Self::new(tiling, &Mask::from_fn(mask.size(), is_joined)))
    }

    /// The cells of `tiling` whose columns and rows are in `mask`.
    pub(super) fn new(tiling: Tiling, mask: &Mask) -> Self {
        let (width, height) = mask.size();
        let mut mesh = Self {
            tiling,
            last_row: signed(height) - 1,
            places: mask
                .points()
                .map(|Point { x, y }| [x, y].map(signed))
                .collect(),
            centres: Vec::new(),
            neighbours: Vec::new(),
            outline: Vec::new(),
        };
        let outside = mesh.outside();
        let mut cells = vec![outside; width * height];
        for (Point { x, y }, cell) in mask.points().zip(mesh.cells()) {
            cells[y * width + x] = cell;
        }
        let cell_at = |[x, y]: [i32; 2]| {
            let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
            (x < width && y < height).then(|| cells[y * width + x])
        };
        let around = |&place| {
            std::array::from_fn(|side| {
                mesh.behind(place, side)
                    .and_then(cell_at)
                    .unwrap_or(outside)
            })
        };
        mesh.neighbours = mesh.places.iter().map(around).collect();
        mesh.centres = mesh
            .places
            .iter()
            .map(|&place| mesh.middle(place))
            .collect();
        let rim = mask
            .outline()
            .into_iter()
            .map(|(Point { x, y }, _)| cells[y * width + x]);
        mesh.outline = rim
            .filter(|&cell| mesh.outer_sides(cell).next().is_some())
            .collect();
        mesh.outline.dedup();
        mesh
    }

    /// The column and row behind `side` of the cell at a place, if that cell has such a side.
    fn behind(&self, [x, y]: [i32; 2], side: usize) -> Option<[i32; 2]> {
        let odd = y % 2;
        let steps: &[[i32; 2]] = match self.tiling {
            Tiling::Square => &[[0, -1], [1, 0], [0, 1], [-1, 0]],
            Tiling::Hex => &[
                [odd, -1],
                [1, 0],
                [odd, 1],
                [odd - 1, 1],
                [-1, 0],
                [odd - 1, -1],
            ],
            Tiling::Triangle if (x + y) % 2 == 0 => &[[1, 0], [0, 1], [-1, 0]],
            Tiling::Triangle => &[[0, -1], [1, 0], [-1, 0]],
            Tiling::Round if y == 0 => return Some([signed(side), 1]),
            Tiling::Round => {
                let (cells, split) = (cells_in(y), self.split(y));
                return match side {
                    0 => Some([split * x, y + 1]),
                    1 if split == 2 => Some([2 * x + 1, y + 1]),
                    2 => Some([(x + 1) % cells, y]),
                    3 => Some([x * cells_in(y - 1) / cells, y - 1]),
                    4 => Some([(x + cells - 1) % cells, y]),
                    _ => None,
                };
            }
        };
        steps.get(side).map(|[right, down]| [x + right, y + down])
    }

    /// How many cells of the next ring lie outside one of `ring`.
    fn split(&self, ring: i32) -> i32 {
        cells_in(self.last_row.min(ring + 1)) / cells_in(ring)
    }

    /// The spot so many half cells `out` from the middle of a round maze, and `along` its `ring`.
    fn on_ring(&self, ring: i32, along: i32, out: i32) -> Spot {
        let angle = |halves: i32, ring| (i64::from(halves) << 31) / i64::from(cells_in(ring));
        // The rim's first cell is at the very top.
        let angle = angle(along, ring) - angle(1, self.last_row) - (1 << 30);
        #[expect(clippy::cast_possible_truncation, reason = "full turns drop out")]
        polar(out * UNIT / 2, angle as i32)
    }

    /// The middle of the cell at a place.
    fn middle(&self, [x, y]: [i32; 2]) -> Spot {
        let (across, down) = TRIANGLE_STEPS;
        match self.tiling {
            Tiling::Square => [x * UNIT, y * UNIT],
            Tiling::Hex => [x * UNIT + y % 2 * UNIT / 2, y * 3 * HEXAGON_STEP],
            Tiling::Triangle => [x * across, (3 * y + 1 - (x + y) % 2) * down],
            Tiling::Round if y == 0 => [0, 0],
            Tiling::Round => self.on_ring(y, 2 * x + 1, 2 * y + 1),
        }
    }

    /// The two ends of the wall on `side` of `cell`, clockwise, if the cell has such a side.
    pub(super) fn wall(&self, cell: CellIndex, side: u8) -> Option<[Spot; 2]> {
        let (place @ [x, y], side) = (self.places[cell.index()], usize::from(side));
        self.behind(place, side)?;
        let (corners, steps): (&[[i32; 2]], _) = match self.tiling {
            Tiling::Square => (&[[-1, -1], [1, -1], [1, 1], [-1, 1]], (UNIT / 2, UNIT / 2)),
            Tiling::Hex => (
                &[[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]],
                (UNIT / 2, HEXAGON_STEP),
            ),
            Tiling::Triangle if (x + y) % 2 == 0 => (&[[0, -2], [1, 1], [-1, 1]], TRIANGLE_STEPS),
            Tiling::Triangle => (&[[-1, -1], [1, -1], [0, 2]], TRIANGLE_STEPS),
            Tiling::Round if y == 0 => {
                return Some([side, side + 1].map(|corner| self.on_ring(1, 2 * signed(corner), 2)));
            }
            Tiling::Round => {
                let corners = [
                    [0, 2],
                    [2 / self.split(y), 2],
                    [2, 2],
                    [2, 0],
                    [0, 0],
                    [0, 2],
                ];
                let ends = [corners[side], corners[side + 1]];
                return Some(ends.map(|[along, out]| self.on_ring(y, 2 * x + along, 2 * y + out)));
            }
        };
        let [x, y] = self.centre(cell);
        let ends = [corners[side], corners[(side + 1) % corners.len()]];
        Some(ends.map(|[right, down]| [x + right * steps.0, y + down * steps.1]))
    }

    /// Whether the wall on `side` of `cell` is an arc round the origin.
    pub(super) fn is_arc(&self, cell: CellIndex, side: u8) -> bool {
        self.tiling == Tiling::Round && (cell.0 == 0 || !matches!(side, 2 | 4))
    }

    /// The number of cells.
    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// What stands for all that is no cell. Its number follows the last cell's.
    pub(super) fn outside(&self) -> CellIndex {
        CellIndex(signed(self.len()).unsigned_abs())
    }

    /// Every cell.
    pub(super) fn cells(&self) -> impl Iterator<Item = CellIndex> + Clone + use<> {
        (0..self.outside().0).map(CellIndex)
    }

    /// The column and the row of `cell`.
    pub(super) fn point(&self, cell: CellIndex) -> Point {
        let [x, y] = self.places[cell.index()].map(|number| number.unsigned_abs() as usize);
        Point::new(x, y)
    }

    /// The middle of `cell`.
    #[inline]
    pub(super) fn centre(&self, cell: CellIndex) -> Spot {
        self.centres[cell.index()]
    }

    /// The top left and the bottom right of the box round the cells' middles.
    pub(super) fn bounds(&self) -> [Spot; 2] {
        let along = |axis: usize| self.centres.iter().map(move |centre| centre[axis]);
        [Iterator::min, Iterator::max].map(|end| [0, 1].map(|axis| end(along(axis)).unwrap_or(0)))
    }

    /// What lies behind each side of `cell`.
    #[inline]
    pub(super) fn neighbours(&self, cell: CellIndex) -> [CellIndex; MAX_SIDES] {
        self.neighbours[cell.index()]
    }

    /// The side of `cell` behind which lies its neighbour `other`.
    pub(super) fn side_to(&self, cell: CellIndex, other: CellIndex) -> u8 {
        let mut sides = (0..).zip(self.neighbours(cell));
        sides
            .find(|&(_, next)| next == other)
            .map_or(0, |(side, _)| side)
    }

    /// The sides of `cell` that have no cell behind them, with their walls.
    pub(super) fn outer_sides(&self, cell: CellIndex) -> impl Iterator<Item = (u8, [Spot; 2])> {
        let sides = (0..).zip(self.neighbours(cell));
        (sides.filter(|&(_, next)| next == self.outside()))
            .filter_map(move |(side, _)| Some((side, self.wall(cell, side)?)))
    }

    /// For each cell that `start` would lead to if there were no walls, the steps to it.
    pub(super) fn steps_from(&self, start: CellIndex) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.len()];
        steps[start.index()] = Some(0);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cell, taken)) = queue.pop_front() {
            for next in self.neighbours(cell) {
                if let Some(unknown @ None) = steps.get_mut(next.index()) {
                    *unknown = Some(taken + 1);
                    queue.push_back((next, taken + 1));
                }
            }
        }
        steps
    }
}

/// The open walls of a maze on a [`Mesh`].
#[derive(Clone, Debug)]
pub(crate) struct Passages {
    /// The cells.
    pub(super) mesh: Arc<Mesh>,
    /// For each cell, a bit for each open side.
    pub(super) exits: Vec<u8>,
    /// What a carver notes of each cell, and last of the outside.
    notes: Vec<u8>,
}

impl Passages {
    /// None yet.
    pub(super) fn closed(mesh: Arc<Mesh>) -> Self {
        let exits = vec![0; mesh.len()];
        let notes = [&exits[..], &[SOLID]].concat();
        Self { mesh, exits, notes }
    }

    /// Those of `walls`, whose free cells are the square `mesh`.
    pub(super) fn of(mesh: Arc<Mesh>, walls: &Walls) -> Self {
        let exits = |cell| !walls.digit(walls.cell(mesh.point(cell))) & 0xf;
        Self {
            exits: mesh.cells().map(exits).collect(),
            ..Self::closed(mesh)
        }
    }

    /// Whether `side` of `cell` has no wall.
    pub(super) fn is_open(&self, cell: CellIndex, side: u8) -> bool {
        self.exits[cell.index()] & 1 << side != 0
    }

    /// The cells to which one can step from `cell`.
    pub(super) fn leads(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        let sides = (0..).zip(self.mesh.neighbours(cell));
        sides.filter_map(move |(side, next)| self.is_open(cell, side).then_some(next))
    }
}

/// A carver sees the cells as one long row.
impl Cells for Passages {
    type Side = u8;
    const SIDES: &'static [u8] = &[0, 1, 2, 3, 4, 5];
    const PARENT_SHIFT: u8 = 0;

    fn number(side: u8) -> u8 {
        side
    }

    fn bytes(&self) -> &[u8] {
        &self.notes
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.notes
    }

    fn size(&self) -> (usize, usize) {
        (self.mesh.len(), 1)
    }

    fn cell(&self, point: Point) -> CellIndex {
        CellIndex(signed(point.x).unsigned_abs())
    }

    fn neighbour(&self, cell: CellIndex, side: u8) -> CellIndex {
        self.mesh.neighbours[cell.index()][usize::from(side)]
    }

    fn back(&self, cell: CellIndex, side: u8) -> u8 {
        self.mesh.side_to(self.neighbour(cell, side), cell)
    }

    fn open(&mut self, cell: CellIndex, side: u8) -> CellIndex {
        let (next, back) = (self.neighbour(cell, side), self.back(cell, side));
        self.exits[cell.index()] |= 1 << side;
        self.exits[next.index()] |= 1 << back;
        next
    }
}
