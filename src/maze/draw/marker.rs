//! What is drawn at the entry and at the exit: an arrow, a dot, a square or an icon.

use std::f64::consts::FRAC_PI_2;
use std::io;

use super::geometry::Square;
use super::scene::{Ink, on_paper};
use crate::maze::icons::IconPair;
use crate::picture::{Canvas, Coord, polar};

/// The side of a marker's box outside a maze whose longer side is `maze_side`. It grows with the
/// maze, to stay easy to find. An icon has details, so it is larger than an arrow.
pub(super) fn usual_side(maze_side: f64, is_icon: bool) -> f64 {
    if is_icon {
        1.0 + maze_side / 10.0
    } else {
        (maze_side / 25.0).max(0.8)
    }
}

/// The sign of one end of the path.
#[derive(Clone, Copy)]
pub(super) struct Marker {
    /// Whether it stands for the entry, or else for the exit.
    pub(super) is_entry: bool,
    /// The box that it is drawn in. No wall touches this box, so nothing may be drawn outside it.
    pub(super) room: Square,
    /// The angle that leads out of the maze through its door. Inside the maze there is none.
    pub(super) outwards: Option<f64>,
}

impl Marker {
    /// Draws this end's one of the `icons`. Without icons, a marker at a door is an arrow. Inside the
    /// maze, the entry is a dot and the exit a square, which a grey print still tells apart.
    pub(super) fn draw(self, canvas: &mut Canvas, icons: Option<&IconPair>) -> io::Result<()> {
        let Square { centre, side } = self.room;
        let colour = on_paper(if self.is_entry { Ink::Entry } else { Ink::Exit });
        if let Some(pair) = icons {
            return pair.icons[usize::from(!self.is_entry)].draw(canvas, colour, centre, side);
        }
        match self.outwards {
            Some(angle) => canvas.polygon(colour, [self.arrow(angle)]),
            None if self.is_entry => canvas.disc(colour, centre, side / 2.0),
            None => {
                let side = 0.9 * side;
                let corner = (centre.0 - side / 2.0, centre.1 - side / 2.0);
                canvas.fill_box(colour, corner, (side, side))
            }
        }
    }

    /// The corners of an arrow that points `outwards` at the exit, and inwards at the entry.
    fn arrow(self, outwards: f64) -> [Coord; 7] {
        /// How far ahead and how far aside each corner lies. All are within a circle of diameter 1,
        /// so the arrow stays in its box however it is turned.
        const CORNERS: [Coord; 7] = [
            (-0.48, -0.13),
            (-0.05, -0.13),
            (-0.05, -0.38),
            (0.5, 0.0),
            (-0.05, 0.38),
            (-0.05, 0.13),
            (-0.48, 0.13),
        ];
        let Square { centre, side } = self.room;
        let forwards = if self.is_entry { -side } else { side };
        CORNERS.map(|(ahead, aside)| {
            let on_shaft = polar(centre, forwards * ahead, outwards);
            polar(on_shaft, side * aside, outwards + FRAC_PI_2)
        })
    }
}
