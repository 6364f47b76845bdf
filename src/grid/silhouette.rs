//! The silhouette of a drawing: whatever a flood from outside does not reach.

use super::mask::Mask;
use super::point::Point;
use crate::picture::drawing::Drawing;
use crate::picture::ink::{Coord, Segment, bounds};
use crate::picture::png;

/// The pixels in one unit of the drawings' font, which makes most drawings about 280 pixels wide.
/// It is a power of two, so that scaling rounds nothing and every machine gets the same pixels.
const SCALE: f64 = 1.0 / 8.0;

/// How far the ink is spread, in pixels, to close the gaps between a drawing's strokes. Each is
/// tried in turn, until the drawing holds together.
const SPREADS: [usize; 4] = [6, 12, 24, 48];

/// The percentage of a silhouette that its largest piece must have. The rest, such as a whale's
/// spout, is left out.
const MAIN_PIECE_PERCENT: usize = 85;

/// The pixels inside a drawing's outer edge, and where the drawing lies over them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Silhouette {
    /// The drawing.
    pub(super) drawing: Drawing,
    /// In one piece, and without empty rows or columns round it.
    pub(super) pixels: Mask,
    /// Where the first of those pixels is, from the top left corner of the drawing, plus [`MARGIN`].
    corner: Point,
}

/// The blank pixels round a drawing, into which its ink is spread.
const MARGIN: usize = SPREADS[SPREADS.len() - 1] + 2;

impl Silhouette {
    /// The silhouette of `drawing`.
    pub(super) fn of(drawing: Drawing) -> Self {
        let (size, coverage) = png::coverage(&in_pixels(drawing), MARGIN);
        let ink = Mask::from_fn(size, |Point { x, y }| coverage[y * size.0 + x] >= 128);
        let mut main_piece = ink.clone();
        for spread in SPREADS {
            // Spreading the ink and then eating it back by as much leaves only the gaps filled.
            let outside = ink.grown(spread).filled().inverted();
            let closed = outside.grown(spread).inverted();
            main_piece = closed.clone().largest_piece();
            if 100 * main_piece.count() >= MAIN_PIECE_PERCENT * closed.count() {
                break;
            }
        }
        Self {
            drawing,
            corner: main_piece.bounds().0,
            pixels: main_piece.trimmed(),
        }
    }

    /// The contours of the drawing, in the unit square that [`Self::pixels`] is stretched over.
    pub(super) fn contours(&self) -> Vec<Segment> {
        let (width, height) = self.pixels.size();
        let place = |(x, y): Coord| {
            (
                (x - self.corner.x as f64) / width as f64,
                (y - self.corner.y as f64) / height as f64,
            )
        };
        let contours = in_pixels(self.drawing).into_iter();
        contours.map(|segment| segment.mapped(&place)).collect()
    }
}

/// The contours of `drawing` among pixels, with [`MARGIN`] above them and on their left.
fn in_pixels(drawing: Drawing) -> Vec<Segment> {
    let contours = drawing.contours();
    let [(left, top), _] = bounds(contours.iter().filter_map(Segment::end));
    let origin = (MARGIN as f64 - SCALE * left, MARGIN as f64 - SCALE * top);
    contours
        .iter()
        .map(|segment| segment.placed(origin, SCALE))
        .collect()
}
