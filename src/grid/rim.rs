//! Smooth lines round the pixels of a mask.

use std::collections::BTreeSet;

use super::mask::Mask;
use super::point::Point;
use crate::picture::ink::Coord;

/// The corners along a rim that are averaged, which turns a staircase of pixels into a slope.
const SMOOTHING: usize = 7;

/// Only one in so many of the smoothed corners is kept.
const STRIDE: usize = 3;

/// The closed lines round the pixels of `mask`, which is stretched over the unit square. The outer
/// rim comes first and runs clockwise. The rim of a hole runs the other way.
pub(super) fn rims(mask: &Mask) -> Vec<Vec<Coord>> {
    let mut sides = sides(mask);
    let mut rims = Vec::new();
    while let Some(&(mut corner, _)) = sides.first() {
        let mut rim = Vec::new();
        while let Some(&side) = sides.range((corner, Point::new(0, 0))..).next()
            && side.0 == corner
        {
            sides.remove(&side);
            rim.push(corner);
            corner = side.1;
        }
        if rim.len() > 2 * SMOOTHING {
            rims.push(smoothed(&rim, mask.size()));
        }
    }
    rims
}

/// Each side that parts a pixel of `mask` from a blank one, as its two corners in clockwise order.
fn sides(mask: &Mask) -> BTreeSet<(Point, Point)> {
    let mut sides = BTreeSet::new();
    for Point { x, y } in mask.points() {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        let beyond = [
            (x, y.wrapping_sub(1)),
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
        ];
        for side in 0..4 {
            if !mask.contains(beyond[side].into()) {
                sides.insert((corners[side].into(), corners[(side + 1) % 4].into()));
            }
        }
    }
    sides
}

/// A moving average of the corners of `rim`, as shares of a mask of this width and height.
fn smoothed(rim: &[Point], (width, height): (usize, usize)) -> Vec<Coord> {
    let mean_from = |first: usize| {
        let corners = (first..first + SMOOTHING).map(|place| rim[place % rim.len()]);
        let (x, y) = corners.fold((0, 0), |(x, y), corner| (x + corner.x, y + corner.y));
        (
            x as f64 / (SMOOTHING * width) as f64,
            y as f64 / (SMOOTHING * height) as f64,
        )
    };
    (0..rim.len()).step_by(STRIDE).map(mean_from).collect()
}
