//! Where a puzzle's entry and exit lie.

use std::str::FromStr;

use super::puzzle_error::PuzzleError;
use crate::grid::Point;
use crate::maze::mesh::{Mesh, UNIT, squared_distance};
use crate::maze::number;
use crate::maze::tiling::Tiling;
use crate::maze::walls::CellIndex;
use crate::sort;

/// The names of the places in a picture, row after row.
const PLACES: [&str; 9] = [
    "top-left",
    "top",
    "top-right",
    "left",
    "centre",
    "right",
    "bottom-left",
    "bottom",
    "bottom-right",
];

/// What `--entry` or `--exit` asks for.
///
/// ```
/// assert_eq!("2,0".parse(), Ok(tool::maze::End::At((2, 0).into())));
/// assert!("top-left".parse::<tool::maze::End>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The cell nearest to one of nine places in the picture. Across and down, 0 is the near edge, 1
    /// the middle and 2 the far edge. The cell is on the outline, unless the place is the centre.
    #[non_exhaustive]
    Near([i32; 2]),
    /// The cell in a column and a row.
    At(Point),
}

impl FromStr for End {
    type Err = String;

    /// Reads the name of a place, or `x,y`.
    fn from_str(text: &str) -> Result<Self, String> {
        let name = text
            .trim()
            .to_lowercase()
            .replace([' ', '_'], "-")
            .replace("center", "centre");
        let named = (0..).zip(PLACES).find(|&(_, place)| place == name);
        if let Some((place, _)) = named {
            return Ok(Self::Near([place % 3, place / 3]));
        }
        let cell = number::bracketed_point(text.trim()).map(Self::At);
        let places = PLACES.join(", ");
        cell.ok_or_else(|| format!("give a cell as x,y, such as 0,0, or one of {places}"))
    }
}

impl End {
    /// The middle of the picture.
    const CENTRE: Self = Self::Near([1, 1]);
    /// The middle of its top edge.
    const TOP: Self = Self::Near([1, 0]);

    /// The cell of `mesh` that is nearest to this.
    fn nearest(self, mesh: &Mesh) -> CellIndex {
        let nearest = match self {
            Self::At(Point { x, y }) => mesh.cells().min_by_key(|&cell| {
                let point = mesh.point(cell);
                // A huge number is cut down to one far beyond any maze, so the sum cannot overflow.
                point.x.abs_diff(x.min(1 << 20)) + point.y.abs_diff(y.min(1 << 20))
            }),
            Self::Near(halves) => {
                let [first, last] = mesh.bounds();
                let spot =
                    [0, 1].map(|axis| first[axis] + (last[axis] - first[axis]) * halves[axis] / 2);
                let distance = |&cell: &CellIndex| squared_distance(mesh.centre(cell), spot);
                match self {
                    Self::CENTRE => mesh.cells().min_by_key(distance),
                    _ => mesh.outline.iter().copied().min_by_key(distance),
                }
            }
        };
        nearest.unwrap_or(CellIndex(0))
    }
}

/// The entry and the exit in `mesh`: those that are `given`, and defaults for the rest.
pub(super) fn choose(mesh: &Mesh, given: [Option<End>; 2]) -> Result<[CellIndex; 2], PuzzleError> {
    let [entry, exit] = [("entry", given[0]), ("exit", given[1])]
        .map(|(key, end)| end.map(|end| locate(mesh, key, end)).transpose());
    match complete(mesh, [entry?, exit?]) {
        [entry, exit] if entry == exit => Err(PuzzleError::SameEnds),
        ends => Ok(ends),
    }
}

/// The cell of `mesh` that the option `key` asks for.
fn locate(mesh: &Mesh, key: &'static str, end: End) -> Result<CellIndex, PuzzleError> {
    let cell = end.nearest(mesh);
    let nearest = mesh.point(cell);
    match end {
        End::At(_) if mesh.tiling == Tiling::Round => Err(PuzzleError::RoundCell { key }),
        End::At(point @ Point { x, y }) if point != nearest => Err(PuzzleError::NoSuchCell {
            key,
            x,
            y,
            nearest: [nearest.x, nearest.y],
        }),
        _ => Ok(cell),
    }
}

/// Fills in the ends that are not `given`, as far apart as the outline allows. A round maze leads
/// from its top to its centre.
fn complete(mesh: &Mesh, given: [Option<CellIndex>; 2]) -> [CellIndex; 2] {
    let other = |cell| match mesh.tiling {
        Tiling::Round if cell == CellIndex(0) => End::TOP.nearest(mesh),
        Tiling::Round => CellIndex(0),
        _ => farthest(mesh, cell).1,
    };
    match given {
        [Some(entry), exit] => [entry, exit.unwrap_or_else(|| other(entry))],
        [None, Some(exit)] => [other(exit), exit],
        [None, None] if mesh.tiling == Tiling::Round => [other(CellIndex(0)), CellIndex(0)],
        [None, None] => {
            // The farthest pair nearly always has an end near a corner, or the middle of an edge.
            let starts = (0..9).map(|place| End::Near([place % 3, place / 3]).nearest(mesh));
            let found = starts
                .map(|start| farthest(mesh, start))
                .max_by_key(|far| far.0);
            let one = found.map_or(CellIndex(0), |(_, cell)| cell);
            let mut ends = [one, other(one)];
            // People start at the top left.
            sort::by_key(&mut ends, |&cell| mesh.centre(cell).iter().sum::<i32>());
            ends
        }
    }
}

/// The distance from `start` to the farthest cell of the outline, and that cell.
///
/// The distance is that of a straight line, which is what the eye sees. In a moon or a spiral, the
/// walk from cell to cell is much longer than that line, and then the walk counts.
fn farthest(mesh: &Mesh, start: CellIndex) -> (i64, CellIndex) {
    // Steps zigzag, so one step may bring a walker only this percent of a unit nearer. With this
    // discount, a walk across open ground never counts as longer than the straight line.
    let gain = match mesh.tiling {
        Tiling::Hex => 86,
        Tiling::Triangle => 64,
        _ => 70,
    };
    let steps = mesh.steps_from(start);
    let distances = mesh.outline.iter().map(|&cell| {
        let line = squared_distance(mesh.centre(start), mesh.centre(cell)).isqrt();
        let round = i64::from(steps[cell.index()].unwrap_or(0)) * i64::from(UNIT) * gain / 100;
        (line.max(round), cell)
    });
    distances.max_by_key(|far| far.0).unwrap_or((0, start))
}
