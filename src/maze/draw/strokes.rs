//! Joins walls into long strokes, so that a plotter seldom lifts its pen and draws no wall twice.

use std::ops::Range;

use super::geometry::{along, bearing, place, sweep};
use super::walls::Wall;
use crate::maze::mesh::{Spot, turn};
use crate::picture::{Coord, Segment};

/// A wall, seen from one of its two ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HalfWall {
    /// That end.
    from: Spot,
    /// The other end.
    to: Spot,
    /// Whether the wall is an arc.
    is_arc: bool,
    /// Whether a stroke has passed along the wall.
    is_drawn: bool,
}

/// Both halves of every wall, sorted by the corner that they start from.
struct Network(Vec<HalfWall>);

/// `walls` as a path of few strokes.
pub(super) fn join(walls: &[Wall]) -> Vec<Segment> {
    let mut network = Network::of(walls);
    let mut path = Vec::new();
    // Some stroke must end at each corner where an odd number of walls meet. Starting there first
    // gives the fewest strokes. What is left after that is closed loops.
    for only_odd in [true, false] {
        for start in 0..network.0.len() {
            let HalfWall { from, is_drawn, .. } = network.0[start];
            if !is_drawn && (!only_odd || network.undrawn_at(from).count() % 2 == 1) {
                network.add_stroke(start, &mut path);
            }
        }
    }
    path
}

impl Network {
    /// The network of `walls`, none of which is drawn yet.
    fn of(walls: &[Wall]) -> Self {
        let halves = |&Wall {
                          ends: [one, other],
                          is_arc,
                      }: &Wall| {
            [(one, other), (other, one)].map(|(from, to)| HalfWall {
                from,
                to,
                is_arc,
                is_drawn: false,
            })
        };
        let mut halves: Vec<_> = walls.iter().flat_map(halves).collect();
        halves.sort_unstable();
        Self(halves)
    }

    /// The indices of the halves that start at `corner`.
    fn at(&self, corner: Spot) -> Range<usize> {
        let first = self.0.partition_point(|half| half.from < corner);
        first
            ..first
                + self.0[first..]
                    .iter()
                    .take_while(|half| half.from == corner)
                    .count()
    }

    /// Those of them that are still to be drawn.
    fn undrawn_at(&self, corner: Spot) -> impl Iterator<Item = usize> {
        self.at(corner).filter(|&index| !self.0[index].is_drawn)
    }

    /// Draws from the half at `start` for as long as a wall leads on, as straight as it can.
    fn add_stroke(&mut self, start: usize, path: &mut Vec<Segment>) {
        let corner = self.0[start].from;
        path.push(Segment::Move(place(corner)));
        let (mut next, mut last) = (Some(start), [corner; 2]);
        while let Some(index) = next {
            let HalfWall {
                from, to, is_arc, ..
            } = self.0[index];
            let other_half = self.undrawn_at(to).find(|&other| self.0[other].to == from);
            for half in other_half.into_iter().chain([index]) {
                self.0[half].is_drawn = true;
            }
            extend(path, last, [from, to], is_arc);
            last = [from, to];
            next = self
                .undrawn_at(to)
                .max_by_key(|&index| turn(last, [to, self.0[index].to]).0);
        }
        if last[1] == corner {
            path.push(Segment::Close);
        }
    }
}

/// Adds `wall` to `path`. If it continues the `last` wall, the two become one segment.
fn extend(path: &mut Vec<Segment>, last: [Spot; 2], wall: [Spot; 2], is_arc: bool) {
    const MIDDLE: Coord = (0.0, 0.0);
    let [from, to] = wall.map(place);
    if is_arc {
        let ((radius, start), (_, end)) = (bearing(MIDDLE, from), bearing(MIDDLE, to));
        match path.last_mut() {
            // An arc stays under half a turn, since its two ends would not pin a longer one down.
            Some(Segment::Arc(_, _, first, angle)) if (*angle - *first).abs() < 2.0 => {
                *angle += sweep(*angle, end);
            }
            _ => path.push(Segment::Arc(
                MIDDLE,
                radius.round(),
                start,
                start + sweep(start, end),
            )),
        }
        return;
    }
    let (ahead, aside) = turn(last, wall);
    match path.last_mut() {
        // Rounding bends a round maze's spokes by a thousandth, so nearly straight counts too.
        Some(Segment::Line(corner)) if ahead > 100 * aside => *corner = to,
        _ => path.push(Segment::Line(to)),
    }
}

/// `path`, whose lines meet at right angles, with each corner turned into a quarter circle of up
/// to this `radius`.
pub(super) fn rounded(path: &[Segment], radius: f64) -> Vec<Segment> {
    /// How far towards the corner the control points of a quarter circle's Bézier curve lie.
    const CONTROL: f64 = 0.5523;
    let mut result = Vec::new();
    for stroke in path.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
        let mut points: Vec<_> = stroke.iter().filter_map(Segment::end).collect();
        if matches!(stroke.last(), Some(Segment::Close)) {
            // A loop starts in the middle of its first line, so that every corner has two sides.
            points[0] = along([points[0], points[1]], 0.5);
            points.push(points[0]);
        }
        result.push(Segment::Move(points[0]));
        for corner in points.windows(3) {
            let arms = [[corner[1], corner[0]], [corner[1], corner[2]]];
            let lengths = arms.map(|[from, to]| bearing(from, to).0);
            let radius = radius.min(lengths[0].min(lengths[1]) / 2.0);
            let [start, end] = [0, 1].map(|arm| along(arms[arm], radius / lengths[arm]));
            let [one, two] = [start, end].map(|point| along([point, corner[1]], CONTROL));
            result.extend([Segment::Line(start), Segment::Curve(one, two, end)]);
        }
        result.push(Segment::Line(points[points.len() - 1]));
    }
    result
}
