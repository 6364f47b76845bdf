//! A puzzle outside a booklet: as one SVG, or as data for a front end that draws for itself.

use serde::Serialize;

use super::sheet::Sheet;
use super::vector;
use crate::maze::puzzle::{Graph, Puzzle};
use crate::picture::{Fonts, Format, Picture, Segment};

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
    way: String,
}

impl Puzzle {
    /// The picture as SVG, with the path if `solution` is set. It is `None` if the maze is too large
    /// for that format.
    #[must_use]
    pub fn svg(&self, solution: bool) -> Option<String> {
        let sheet = (self.mesh().len() <= vector::MAX_CELLS).then(|| Sheet::of(self))?;
        let (size, fonts, mut bytes) = (sheet.size, &Fonts::default(), Vec::new());
        let pixels_per_unit = vector::pixels_per_unit(size);
        let picture = Picture {
            title: "Maze",
            size,
            pixels_per_unit,
            fonts,
        };
        picture
            .write(Format::Svg, &mut bytes, |canvas| {
                sheet.draw(canvas, solution)
            })
            .ok()?;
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
            way: sheet.solution().iter().map(Segment::to_string).collect(),
        }
    }
}
