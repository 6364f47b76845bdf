//! The things that a finished page consists of.

use super::printable::Rendition;
use crate::picture::drawing::Drawing;
use crate::picture::ink::{Colour, Coord, Paint, Pen, Segment, TextStyle};

/// The ink of what is not meant to be read first. It is dark enough for a copier.
pub(super) const GREY: Colour = Colour(95, 95, 95);

/// Something on a page.
#[derive(Clone)]
pub(super) enum Mark {
    /// A line of text.
    Text(TextStyle, Coord, String),
    /// A horizontal line: its start and its length.
    Rule(Coord, f64),
    /// A built-in drawing, with the centre and the side of the square that it fits.
    Drawing(Drawing, Coord, f64),
    /// A filled or stroked path, and the place of its origin.
    Path(Paint, Vec<Segment>, Coord),
    /// A puzzle or its answer, and the place of its top left corner.
    Puzzle(Placed, Coord),
}

/// Which puzzle a mark shows, and how large.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    /// The puzzle's place in the booklet, from 0.
    pub(super) index: usize,
    pub(super) rendition: Rendition,
    /// The length of the puzzle's own unit.
    pub(super) unit: f64,
}

impl Mark {
    /// The inside of `path`, in one `colour`.
    pub(super) fn fill(colour: Colour, path: Vec<Segment>) -> Self {
        Self::Path(Paint::Fill(colour), path, (0.0, 0.0))
    }

    /// A line along `path`.
    pub(super) fn stroke(pen: Pen, path: Vec<Segment>) -> Self {
        Self::Path(Paint::Stroke(pen), path, (0.0, 0.0))
    }

    /// The same mark, further right and down by so much.
    pub(super) fn moved(mut self, (right, down): Coord) -> Self {
        let (Self::Text(_, at, _)
        | Self::Rule(at, _)
        | Self::Drawing(_, at, _)
        | Self::Path(_, _, at)
        | Self::Puzzle(_, at)) = &mut self;
        *at = (at.0 + right, at.1 + down);
        self
    }
}

/// All of `marks`, further right and down by this `offset`.
pub(super) fn moved(marks: Vec<Mark>, offset: Coord) -> impl Iterator<Item = Mark> {
    marks.into_iter().map(move |mark| mark.moved(offset))
}

/// The puzzles and answers among `marks`.
pub(super) fn puzzles_among(marks: &[Mark]) -> impl Iterator<Item = Placed> {
    marks.iter().filter_map(|mark| match *mark {
        Mark::Puzzle(placed, _) => Some(placed),
        _ => None,
    })
}
