//! The area within some distance of a shape and a set of lines, and the smooth rim round it.
//!
//! The distance is sampled on a fine grid. The rim is then traced by *marching squares*: wherever one
//! of two neighbouring samples is within reach and the other is not, the rim passes between them.

use std::collections::BTreeMap;

use super::geometry::{Line, along, distance, sides};
use crate::picture::Coord;
use crate::picture::ink::bounds;
use crate::sort;

/// About how many samples lie along the longer side. That is smooth on a whole page.
const SAMPLES: f64 = 200.0;

/// How far each point of a fine grid lies from a shape.
pub(super) struct DistanceField {
    /// Where the first sample lies.
    origin: Coord,
    /// The distance between two samples.
    step: f64,
    /// The samples in one row.
    columns: usize,
    /// The distances, row after row. They are 0 inside the shape, and exact only up to a little over
    /// `reach`.
    distances: Vec<f64>,
    /// How far the area reaches beyond the shape.
    reach: f64,
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a position becomes the number of its sample, and a negative one becomes 0"
)]
impl DistanceField {
    /// The area within `reach` of the shape that `rims` enclose, or of one of the `lines`.
    pub(super) fn new(rims: &[Vec<Coord>], lines: &[Line], reach: f64) -> Self {
        let edges: Vec<_> = rims.iter().flat_map(|rim| sides(rim)).collect();
        let [first, last] = bounds(edges.iter().chain(lines).flatten().copied());
        let size = (last.0 - first.0, last.1 - first.1);
        let step = (size.0.max(size.1) / SAMPLES).clamp(reach / 5.0, reach / 2.0);
        let margin = reach + 3.0 * step;
        let [columns, rows] =
            [size.0, size.1].map(|side| ((side + 2.0 * margin) / step) as usize + 2);
        let mut field = Self {
            origin: (first.0 - margin, first.1 - margin),
            step,
            columns,
            distances: vec![margin; columns * rows],
            reach,
        };
        field.fill(&edges);
        for &line in edges.iter().chain(lines) {
            field.add(line);
        }
        field
    }

    /// Sets the distance to 0 inside `edges`: in each row, between every second pair of crossings.
    fn fill(&mut self, edges: &[Line]) {
        let mut crossings = vec![Vec::new(); self.distances.len() / self.columns];
        for edge in edges {
            let [from, to] = edge.map(|point| self.in_samples(point));
            let [top, bottom] = [from.1.min(to.1), from.1.max(to.1)].map(|y| y.ceil() as usize);
            for (row, crossings) in crossings.iter_mut().enumerate().take(bottom).skip(top) {
                let (x, _) = along([from, to], (row as f64 - from.1) / (to.1 - from.1));
                crossings.push(x.ceil() as usize);
            }
        }
        for (row, mut crossings) in self.distances.chunks_mut(self.columns).zip(crossings) {
            sort::ascending(&mut crossings);
            for pair in crossings.chunks_exact(2) {
                row[pair[0]..pair[1]].fill(0.0);
            }
        }
    }

    /// Lowers the samples near `line` to their distance from it.
    fn add(&mut self, line: Line) {
        let [first, last] = bounds(line.into_iter().map(|point| self.in_samples(point)));
        let near = self.reach / self.step + 1.5;
        for row in (first.1 - near) as usize..=(last.1 + near) as usize {
            for column in (first.0 - near) as usize..=(last.0 + near) as usize {
                let index = row * self.columns + column;
                if self.distances[index] > 0.0 {
                    self.distances[index] =
                        self.distances[index].min(distance(self.position(index), line));
                }
            }
        }
    }

    /// How far inside the area `point` lies. Outside the area, this is negative.
    pub(super) fn depth(&self, point: Coord) -> f64 {
        let (x, y) = self.in_samples(point);
        let (column, row) = (x as usize, y as usize);
        let first = row * self.columns + column;
        if x.min(y) < 0.0
            || column + 1 >= self.columns
            || first + self.columns >= self.distances.len()
        {
            return -self.step;
        }
        let mix = |one: f64, other: f64, share: f64| one + share * (other - one);
        let in_row =
            |index: usize| mix(self.distances[index], self.distances[index + 1], x.fract());
        self.reach - mix(in_row(first), in_row(first + self.columns), y.fract())
    }

    /// The closed lines round the area. The rim of a hole runs the other way than the outer one.
    pub(super) fn rims(&self) -> Vec<Vec<Coord>> {
        let is_inside = |index: usize| self.distances[index] < self.reach;
        // A point of a rim is known by the two samples that it lies between, the inner one first. Each
        // square of four samples links the points on its sides.
        let mut next = BTreeMap::new();
        for first in 0..self.distances.len() - self.columns - 1 {
            let corners = [
                first,
                first + 1,
                first + self.columns + 1,
                first + self.columns,
            ];
            let corner = |number: usize| corners[number % 4];
            for side in 0..4 {
                if is_inside(corner(side)) && !is_inside(corner(side + 1)) {
                    let back_in = (side + 2..side + 4).find(|&number| is_inside(corner(number)));
                    let back_in = back_in.unwrap_or(side + 4);
                    next.insert(
                        (corner(side), corner(side + 1)),
                        (corner(back_in), corner(back_in - 1)),
                    );
                }
            }
        }
        let mut rims = Vec::new();
        while let Some((_, mut point)) = next.pop_first() {
            let mut rim = vec![self.between(point)];
            while let Some(onward) = next.remove(&point) {
                point = onward;
                rim.push(self.between(point));
            }
            rims.push(rim);
        }
        rims
    }

    /// Where the rim passes between an `inner` sample and an `outer` one.
    fn between(&self, (inner, outer): (usize, usize)) -> Coord {
        let (near, far) = (self.distances[inner], self.distances[outer]);
        along(
            [inner, outer].map(|index| self.position(index)),
            (self.reach - near) / (far - near),
        )
    }

    /// Where the sample with this `index` lies.
    fn position(&self, index: usize) -> Coord {
        let (column, row) = (index % self.columns, index / self.columns);
        (
            self.origin.0 + column as f64 * self.step,
            self.origin.1 + row as f64 * self.step,
        )
    }

    /// `point` as a column and a row of samples, with fractions.
    fn in_samples(&self, (x, y): Coord) -> Coord {
        (
            (x - self.origin.0) / self.step,
            (y - self.origin.1) / self.step,
        )
    }
}
