//! The cells of a puzzle on any grid: where each one lies, and which cells are its neighbours.
//!
//! Positions are integers, because they steer the levels, and floats could round differently on
//! another machine.

use std::collections::VecDeque;

use super::side::Side;
use super::tiling::Tiling;
use super::walls::CellIndex;
use crate::grid::{Mask, Point};
use crate::processor::MapInline;

/// The steps in one unit, which is the width of a cell. It is a power of two, so that every position
/// is exact as a float too.
pub(super) const UNIT: i32 = 1024;
/// Half of a hexagon's side, when it is a unit wide.
const HEXAGON_STEP: i32 = 296;
/// Half of a triangle's side, and a third of its height. The largest circle in such a triangle is
/// nearly a unit wide.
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
#[inline]
pub(super) fn squared_distance(one: Spot, other: Spot) -> i64 {
    i64::from(one[0] - other[0]).pow(2) + i64::from(one[1] - other[1]).pow(2)
}

/// How the step `next` turns from the step `last`: how far it goes on in the same direction, and how
/// far to one side. These are the dot product and the size of the cross product.
pub(super) fn turn(last: [Spot; 2], next: [Spot; 2]) -> (i64, i64) {
    let [[a, b], [x, y]] = [last, next]
        .map_inline(|[from, to]| [0, 1].map_inline(|axis| i64::from(to[axis] - from[axis])));
    (a * x + b * y, (a * y - b * x).abs())
}

/// The number of cells in a ring. It doubles whenever a cell would be over 1.6 times as wide as deep.
fn cells_in(ring: i32) -> i32 {
    match ring.unsigned_abs() {
        0 => 1,
        ring => 6 * (4 * ring + 2).div_ceil(6).next_power_of_two().cast_signed(),
    }
}

/// The spot at `radius` from the origin in the direction `angle`, where 2^32 is a full turn.
///
/// The cosine and the sine are summed from their power series in integers, because each platform's
/// own functions may differ in the last bit.
#[expect(clippy::cast_possible_truncation, reason = "the sums are at most 1")]
fn polar(radius: i32, angle: i32) -> Spot {
    const ONE: i64 = 1 << 28;
    const PI: i64 = 843_314_857;
    let radians = (i64::from(angle) * PI) >> 31;
    let (mut sums, mut term) = ([0; 2], ONE);
    // Terms after the twentieth are too small to change a sum.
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

/// How a cell of a woven maze lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layer {
    /// It is an ordinary cell.
    Ground,
    /// It is the upper cell of a crossing.
    Bridge,
    /// It is the lower cell of a crossing.
    Tunnel,
}

/// Cells that are all connected. They are numbered in reading order, and tunnels come last.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mesh {
    /// The shape of the cells.
    pub(super) tiling: Tiling,
    /// The columns and the rows that the cells lie in. A round maze has a row for each ring, and
    /// one for its middle cell.
    pub(super) size: (usize, usize),
    /// Each cell's column and row.
    places: Vec<[i32; 2]>,
    /// Each cell's middle.
    pub(super) centres: Vec<Spot>,
    /// What lies behind each side of each cell, clockwise: a cell, or [`Self::outside`].
    neighbours: Vec<[CellIndex; MAX_SIDES]>,
    /// The cells that touch the outside, and not just a hole.
    pub(super) outline: Vec<CellIndex>,
    /// For each cell of a woven maze, whether it is part of a crossing. Other mazes leave it empty.
    layers: Vec<Layer>,
}

impl Mesh {
    /// So many `rings` round one cell.
    pub(super) fn round(rings: usize) -> Self {
        let cells = |ring| cells_in(signed(ring)).unsigned_abs() as usize;
        let mask = Mask::from_fn((cells(rings), rings + 1), |Point { x, y }| x < cells(y));
        Self::new(Tiling::Round, &mask)
    }

    /// The cells of `mask` without any loose crumbs. It is `None` if no piece holds nine tenths of
    /// the cells on this `tiling`.
    pub(super) fn in_one_piece(tiling: Tiling, mask: &Mask) -> Option<Self> {
        let mesh = Self::new(tiling, mask);
        // Of three cells from different parts of the shape, one is bound to lie in the main piece.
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
            size: (width, height),
            places: mask
                .points()
                .map(|Point { x, y }| [x, y].map(signed))
                .collect(),
            centres: Vec::new(),
            neighbours: Vec::new(),
            outline: Vec::new(),
            layers: Vec::new(),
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

    /// This square mesh with a tunnel under some cells. Each of the `crossings` is such a cell, and
    /// one of the two sides through which its tunnel runs. The other cells keep their numbers.
    pub(super) fn woven(&self, crossings: &[(CellIndex, Side)]) -> Self {
        let outside = CellIndex(signed(self.len() + crossings.len()).unsigned_abs());
        let renumbered = |cell| {
            if cell == self.outside() {
                outside
            } else {
                cell
            }
        };
        let mut mesh = Self {
            places: self.places.clone(),
            centres: self.centres.clone(),
            neighbours: self
                .neighbours
                .iter()
                .map(|all| all.map(renumbered))
                .collect(),
            outline: self.outline.clone(),
            layers: vec![Layer::Ground; self.len()],
            ..*self
        };
        for &(bridge, side) in crossings {
            let (tunnel, mut ends) = (mesh.outside(), [outside; MAX_SIDES]);
            for side in [side, side.opposite()] {
                // The tunnel takes this neighbour over from the bridge.
                let next =
                    std::mem::replace(&mut mesh.neighbours[bridge.index()][side as usize], outside);
                mesh.neighbours[next.index()][side.opposite() as usize] = tunnel;
                ends[side as usize] = next;
            }
            mesh.places.push(self.places[bridge.index()]);
            mesh.centres.push(self.centre(bridge));
            mesh.neighbours.push(ends);
            mesh.layers[bridge.index()] = Layer::Bridge;
            mesh.layers.push(Layer::Tunnel);
        }
        mesh
    }

    /// Whether `cell` is a bridge or a tunnel.
    #[inline]
    pub(super) fn is_crossing(&self, cell: CellIndex) -> bool {
        matches!(
            self.layers.get(cell.index()),
            Some(Layer::Bridge | Layer::Tunnel)
        )
    }

    /// Whether `cell` passes under another one.
    pub(super) fn is_tunnel(&self, cell: CellIndex) -> bool {
        self.layers.get(cell.index()) == Some(&Layer::Tunnel)
    }

    /// The number of rings of a round maze.
    fn rings(&self) -> i32 {
        signed(self.size.1) - 1
    }

    /// The column and row behind `side` of the cell at a place, if that cell has such a side.
    fn behind(&self, [x, y]: [i32; 2], side: usize) -> Option<[i32; 2]> {
        let odd = y % 2;
        let steps: &[[i32; 2]] = match self.tiling {
            Tiling::Square | Tiling::Weave => &[[0, -1], [1, 0], [0, 1], [-1, 0]],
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
        cells_in(self.rings().min(ring + 1)) / cells_in(ring)
    }

    /// A spot of a round maze. `out` is its distance from the middle, and `along` its position round
    /// `ring`, both in half cells.
    fn on_ring(&self, ring: i32, along: i32, out: i32) -> Spot {
        let angle = |halves: i32, ring| (i64::from(halves) << 31) / i64::from(cells_in(ring));
        // The maze is turned so that the first cell of the outer ring is at the very top.
        let angle = angle(along, ring) - angle(1, self.rings()) - (1 << 30);
        #[expect(clippy::cast_possible_truncation, reason = "full turns drop out")]
        polar(out * UNIT / 2, angle as i32)
    }

    /// The middle of the cell at a place.
    fn middle(&self, [x, y]: [i32; 2]) -> Spot {
        let (across, down) = TRIANGLE_STEPS;
        match self.tiling {
            Tiling::Square | Tiling::Weave => [x * UNIT, y * UNIT],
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
            Tiling::Square | Tiling::Weave => {
                (&[[-1, -1], [1, -1], [1, 1], [-1, 1]], (UNIT / 2, UNIT / 2))
            }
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

    /// The index that stands for everything outside the maze. It is one more than the last cell's.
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

    /// Each cell's distance from `start` in steps, if there were no walls. A cell that cannot be
    /// reached has none.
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
