//! Where a puzzle's outer wall opens for the entry and the exit, and where their markers stand.

use std::f64::consts::FRAC_PI_2;

use super::geometry::{Line, Square, along, bearing, cross, distance, place};
use crate::maze::mesh::Mesh;
use crate::maze::walls::CellIndex;
use crate::picture::{Coord, polar};

/// The space between a marker's box and the middle of any wall. It is more than half of the thickest
/// wall, because how thick the walls are is not known until the page's scale is.
const CLEARANCE: f64 = 0.4;
/// The steps in which a marker is moved away from its door, to get clear of a wall.
const SLIDE_STEP: f64 = 0.1;
/// The most such steps. A marker that stood farther off would not seem to belong to its door.
const MAX_SLIDES: u8 = 16;
/// The sizes at which a marker is tried, as shares of its usual size.
const SHRINKING: [f64; 3] = [1.0, 0.75, 0.5];
/// A page has more room above and below a maze than beside it. So a corner opens up or down, unless
/// the maze's width is more than this many times its height.
pub(crate) const SIDE_DOOR_RATIO: f64 = 1.2;

/// A place where the outer wall could open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    /// The side of the cell that leads to it. A gap in a shape's outline may lie in any direction,
    /// and then has none.
    pub(super) side: Option<u8>,
    /// The centre of the cell.
    pub(super) inside: Coord,
    /// Its middle.
    pub(super) middle: Coord,
    /// Its width.
    pub(super) width: f64,
    /// The angle that leads out through it.
    pub(super) outwards: f64,
}

/// An opening in the outer wall, with a marker outside it.
#[derive(Clone, Copy)]
pub(super) struct Door {
    /// Where it is.
    pub(super) opening: Opening,
    /// The box of the marker.
    pub(super) marker: Square,
}

/// The sides of `cell` that have no cell behind them.
pub(super) fn outer_sides(mesh: &Mesh, cell: CellIndex) -> Vec<Opening> {
    let opening = |(side, wall): (u8, [_; 2])| {
        let [from, to] = wall.map(place);
        let (width, angle) = bearing(from, to);
        Opening {
            side: Some(side),
            inside: place(mesh.centre(cell)),
            width,
            middle: along([from, to], 0.5),
            outwards: angle - FRAC_PI_2,
        }
    };
    mesh.outer_sides(cell).map(opening).collect()
}

/// The best of `openings` that has room for a marker between the `obstacles`, if any has.
///
/// The best one faces away from the maze's `middle`, and has its marker close by. A marker is made
/// smaller than `marker_side` only if it fits nowhere.
pub(super) fn choose(
    openings: &[Opening],
    obstacles: &[Line],
    marker_side: f64,
    middle: Coord,
) -> Option<Door> {
    let merit = |opening: Opening| {
        let (down, right) = opening.outwards.sin_cos();
        right * (opening.middle.0 - middle.0)
            + SIDE_DOOR_RATIO * down * (opening.middle.1 - middle.1)
    };
    SHRINKING.into_iter().find_map(|share| {
        let doors = openings.iter().filter_map(|&opening| {
            let (marker, slid) = place_marker(opening, share * marker_side, obstacles)?;
            Some((Door { opening, marker }, merit(opening) - 2.0 * slid))
        });
        let (best, _) = doors.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(best)
    })
}

/// The nearest box of this `side` straight outside `opening` that is clear of all `obstacles`, and
/// how far it had to be moved for that.
fn place_marker(opening: Opening, side: f64, obstacles: &[Line]) -> Option<(Square, f64)> {
    let ahead = |distance| polar(opening.middle, distance, opening.outwards);
    let (down, right) = opening.outwards.sin_cos();
    let nearest = (side / 2.0 + CLEARANCE + 0.01) / right.abs().max(down.abs());
    // Most obstacles are too far away to matter at any step.
    let range = nearest + f64::from(MAX_SLIDES) * SLIDE_STEP + side + 2.0 * CLEARANCE;
    let obstacles: Vec<_> = obstacles
        .iter()
        .filter(|&&line| distance(opening.middle, line) < range)
        .collect();
    (0..=MAX_SLIDES).find_map(|steps| {
        let slid = f64::from(steps) * SLIDE_STEP;
        let centre = ahead(nearest + slid);
        let marker = Square { centre, side };
        // The line of sight starts just outside, since the opening itself is among the obstacles.
        let sight = [ahead(CLEARANCE), centre];
        let blocks = |&line: &Line| marker.is_near(line, CLEARANCE) || cross(sight, line);
        (!obstacles.iter().copied().any(blocks)).then_some((marker, slid))
    })
}
