//! A puzzle outside a booklet: as one SVG, or as data for a front end that draws for itself.

use serde::Serialize;

use super::sheet::Sheet;
use super::vector;
use crate::export::Picture;
use crate::maze::puzzle::{Graph, Puzzle};
use crate::picture::{Canvas, Fonts, Format, Segment};

/// A browser shows 96 pixels to the inch, and an inch is 72 points.
const PIXELS_PER_POINT: f64 = 96.0 / 72.0;

/// A puzzle for a front end that does its own drawing, all in the units of `size`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    /// The picture's width and height.
    size: [f64; 2],
    /// What can be walked.
    #[serde(flatten)]
    graph: Graph,
    /// The cells of a woven maze that pass under another one.
    under: Vec<u32>,
    /// The walls, as the data of an SVG path.
    walls: String,
    /// The line from the entry to the exit, as the data of an SVG path.
    solution: String,
}

impl Puzzle {
    /// The picture as SVG, with the path if `solution` is set. It is `None` if the maze is too large
    /// for that format.
    #[must_use]
    pub fn svg(&self, solution: bool) -> Option<String> {
        let sheet = (self.mesh().len() <= vector::MAX_CELLS).then(|| Sheet::of(self))?;
        // The drawing is measured in points, so that a wall's thickness means what it does on paper.
        let cell = vector::pixels_per_unit(sheet.size) / PIXELS_PER_POINT;
        let picture = Picture {
            title: "Maze",
            size: (cell * sheet.size.0, cell * sheet.size.1),
            pixels_per_unit: PIXELS_PER_POINT,
            fonts: &Fonts::default(),
        };
        let mut bytes = Vec::new();
        let draw = |canvas: &mut Canvas| {
            canvas.scaled((0.0, 0.0), cell, |canvas| sheet.draw(canvas, solution))
        };
        picture.write(Format::Svg, &mut bytes, draw).ok()?;
        String::from_utf8(bytes).ok()
    }

    /// What it takes to show the puzzle and to walk it.
    #[must_use]
    pub fn board(&self) -> Board {
        let (sheet, mesh, mut graph) = (Sheet::of(self), self.mesh(), self.graph());
        for centre in &mut graph.cells {
            *centre = sheet.in_picture((*centre).into()).into();
        }
        let tunnels = mesh.cells().filter(|&cell| mesh.is_tunnel(cell));
        Board {
            size: sheet.size.into(),
            graph,
            under: tunnels.map(|cell| cell.0).collect(),
            walls: sheet.walls().iter().map(Segment::to_string).collect(),
            solution: sheet.solution().iter().map(Segment::to_string).collect(),
        }
    }
}
