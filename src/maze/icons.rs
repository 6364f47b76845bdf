//! `--icons`: two of the named shapes, as outlines to draw at a maze's ends.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::Arc;

use crate::grid::{Point, Shape};
use crate::picture::Coord;

/// The cells along an icon's side when it is traced. At two centimetres, no step shows.
const FINENESS: usize = 160;
/// The corners along a rim that are averaged into one, which smooths its steps.
const SMOOTHING: usize = 4;

/// Two of the built-in shapes, to draw at a maze's entry and exit.
///
/// ```
/// assert!("cat,fish".parse::<tool::maze::Icons>().is_ok());
/// ```
// Each is its rims, in a square of side 1 round the origin. The rim of a hole runs the other way.
#[derive(Clone, Debug)]
pub struct Icons(pub(super) Arc<[Vec<Vec<Coord>>; 2]>);

impl FromStr for Icons {
    type Err = String;

    /// Reads two names with a comma between them.
    fn from_str(text: &str) -> Result<Self, String> {
        let icons = |(entry, exit)| Some(Self(Arc::new([trace(entry)?, trace(exit)?])));
        text.split_once(',').and_then(icons).ok_or_else(|| {
            let names = Shape::names().join(", ");
            format!("name two shapes, such as cat,fish; the shapes are {names}")
        })
    }
}

/// The rims of the shape with this `name`.
fn trace(name: &str) -> Option<Vec<Vec<Coord>>> {
    let mask = Shape::named(name.trim())?.mask((FINENESS, FINENESS)).ok()?;
    // Clockwise round each cell. A side that two cells share is passed both ways, and drops out.
    let mut sides = BTreeSet::new();
    for Point { x, y } in mask.points() {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
        for side in corners.windows(2) {
            if !sides.remove(&(side[1], side[0])) {
                sides.insert((side[0], side[1]));
            }
        }
    }
    let mut rims = Vec::new();
    while let Some(&(mut corner, _)) = sides.first() {
        let mut rim = Vec::new();
        while let Some(&side) = sides
            .range((corner, (0, 0))..)
            .next()
            .filter(|side| side.0 == corner)
        {
            sides.remove(&side);
            rim.push(corner);
            corner = side.1;
        }
        let mean = |corners: &[(usize, usize)]| {
            let (x, y) = corners
                .iter()
                .fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
            let share = |sum| sum as f64 / (corners.len() * FINENESS) as f64 - 0.5;
            (share(x), share(y))
        };
        rims.push(rim.chunks(SMOOTHING).map(mean).collect());
    }
    Some(rims)
}
