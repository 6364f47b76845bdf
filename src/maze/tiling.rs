//! The grids that a puzzle can have, by name.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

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
    /// Squares, with corridors that pass over and under each other.
    Weave,
}

impl Tiling {
    /// What `--grid` takes, in the order of the variants.
    pub const NAMES: [&str; 5] = ["square", "hex", "triangle", "round", "weave"];

    /// The width of the narrowest place that a path passes on this grid, between the middles of two
    /// walls. The unit is the width of a cell.
    pub(super) fn narrowest_passage(self) -> f64 {
        match self {
            Self::Square => 1.0,
            // One side of a hexagon.
            Self::Hex => 0.57,
            // The largest circle in a triangle.
            Self::Triangle => 0.86,
            // Half of a cell, where the next ring splits it in two.
            Self::Round => 0.64,
            // Any corridor. The rest of a cell's width is the ground between two of them.
            Self::Weave => 0.6875,
        }
    }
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
        [
            Self::Square,
            Self::Hex,
            Self::Triangle,
            Self::Round,
            Self::Weave,
        ]
        .into_iter()
        .find(|each| text.eq_ignore_ascii_case(&each.to_string()))
        .ok_or("the grid is square, hex, triangle, round or weave")
    }
}
