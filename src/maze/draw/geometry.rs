//! Points, lines and boxes in a puzzle's picture.

use std::f64::consts::{PI, TAU};

use crate::maze::mesh::{Spot, UNIT, in_units};
use crate::picture::Coord;

/// A straight line between two points.
pub(super) type Line = [Coord; 2];

/// Where `spot` lies, with the width of a corridor as the unit.
pub(super) fn place(spot: Spot) -> Coord {
    in_units(spot).into()
}

/// The spot that is nearest to `point`.
#[expect(
    clippy::cast_possible_truncation,
    reason = "it is rounded, and lies near the mesh"
)]
pub(super) fn spot(point: Coord) -> Spot {
    [point.0, point.1].map(|length| (length * f64::from(UNIT)).round() as i32)
}

/// The sides of the polygon with these `corners`.
pub(super) fn sides(corners: &[Coord]) -> impl Iterator<Item = Line> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(&from, &to)| [from, to])
}

/// The distance and the angle `from` one point `to` another.
pub(super) fn bearing(from: Coord, to: Coord) -> (f64, f64) {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    (right.hypot(down), down.atan2(right))
}

/// The point at this `share` of the way along `line`: 0 is its start, and 1 its end.
pub(super) fn along([from, to]: Line, share: f64) -> Coord {
    (
        from.0 + share * (to.0 - from.0),
        from.1 + share * (to.1 - from.1),
    )
}

/// The shorter turn `from` one angle `to` another.
pub(super) fn sweep(from: f64, to: f64) -> f64 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// The distance from `point` to the nearest point of `line`.
pub(super) fn distance(point: Coord, line @ [from, to]: Line) -> f64 {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let ahead = (point.0 - from.0) * right + (point.1 - from.1) * down;
    let share = ahead / (right * right + down * down).max(f64::MIN_POSITIVE);
    let nearest = along(line, share.clamp(0.0, 1.0));
    ((point.0 - nearest.0).powi(2) + (point.1 - nearest.1).powi(2)).sqrt()
}

/// Whether two lines cross.
pub(super) fn cross(line: Line, other: Line) -> bool {
    // The cross product tells how far a point lies to the left of a line, times the line's length.
    let left_of = |[from, to]: Line, (x, y): Coord| {
        (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0)
    };
    let [start, end] = line.map(|point| left_of(other, point));
    let [one, two] = other.map(|point| left_of(line, point));
    (start > 0.0) != (end > 0.0) && (one > 0.0) != (two > 0.0)
}

/// The distance between the nearest points of two lines.
pub(super) fn distance_between(one: Line, other: Line) -> f64 {
    if cross(one, other) {
        return 0.0;
    }
    let from_ends = |ends: Line, line| distance(ends[0], line).min(distance(ends[1], line));
    from_ends(one, other).min(from_ends(other, one))
}

/// The pieces of the line through `points` on which `depth` is positive. The points must lie close
/// enough together for the depth to change evenly between them.
pub(super) fn clip(
    points: impl Iterator<Item = Coord>,
    depth: &dyn Fn(Coord) -> f64,
) -> Vec<Vec<Coord>> {
    let (mut pieces, mut piece) = (Vec::new(), Vec::new());
    let mut previous: Option<(Coord, f64)> = None;
    for point in points {
        let here = depth(point);
        if let Some((last, before)) = previous
            && (before > 0.0) != (here > 0.0)
        {
            piece.push(along([last, point], before / (before - here)));
        }
        if here > 0.0 {
            piece.push(point);
        } else if !piece.is_empty() {
            pieces.push(std::mem::take(&mut piece));
        }
        previous = Some((point, here));
    }
    pieces.extend((!piece.is_empty()).then_some(piece));
    pieces
}

/// An upright square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    /// Its middle.
    pub(super) centre: Coord,
    /// The length of each side.
    pub(super) side: f64,
}

impl Square {
    /// The four sides, clockwise from the top. Each starts at a corner.
    pub(super) fn sides(self) -> [Line; 4] {
        let (x, y) = self.centre;
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(right, down)| (x + right * self.side, y + down * self.side));
        [0, 1, 2, 3].map(|corner| [corners[corner], corners[(corner + 1) % 4]])
    }

    /// Whether `line` comes nearer than `clearance` to the square, along either axis.
    pub(super) fn is_near(self, line: Line, clearance: f64) -> bool {
        let side = self.side + 2.0 * clearance;
        let (right, down) = (line[0].0 - self.centre.0, line[0].1 - self.centre.1);
        let starts_inside = right.abs().max(down.abs()) < side / 2.0;
        let sides = Self { side, ..self }.sides();
        starts_inside || sides.into_iter().any(|side| cross(line, side))
    }
}
