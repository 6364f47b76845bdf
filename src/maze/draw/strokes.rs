//! Joins walls into long strokes, so that a plotter seldom lifts its pen and draws no wall twice.

use std::ops::Range;

use super::geometry::{bearing, place, sweep};
use crate::maze::mesh::{Spot, turn};
use crate::picture::Segment;

/// One piece of wall.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    /// Its two ends.
    pub(super) ends: [Spot; 2],
    /// If it is an arc and not a straight line, the centre of its circle.
    pub(super) arc_centre: Option<Spot>,
}

/// A wall, seen from one of its two ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HalfWall {
    /// That end.
    from: Spot,
    /// The other end.
    to: Spot,
    /// As in [`Wall`].
    arc_centre: Option<Spot>,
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
                          arc_centre,
                      }: &Wall| {
            [(one, other), (other, one)].map(|(from, to)| HalfWall {
                from,
                to,
                arc_centre,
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
                from,
                to,
                arc_centre,
                ..
            } = self.0[index];
            let other_half = self.undrawn_at(to).find(|&other| self.0[other].to == from);
            for half in other_half.into_iter().chain([index]) {
                self.0[half].is_drawn = true;
            }
            extend(path, last, [from, to], arc_centre);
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
fn extend(path: &mut Vec<Segment>, last: [Spot; 2], wall: [Spot; 2], arc_centre: Option<Spot>) {
    let [from, to] = wall.map(place);
    if let Some(centre) = arc_centre.map(place) {
        let ((radius, start), (_, end)) = (bearing(centre, from), bearing(centre, to));
        match path.last_mut() {
            // An arc stays under half a turn, since its two ends would not pin a longer one down.
            Some(Segment::Arc(around, _, first, angle))
                if *around == centre && (*angle - *first).abs() < 2.0 =>
            {
                *angle += sweep(*angle, end);
            }
            _ => path.push(Segment::Arc(
                centre,
                radius,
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
