//! Rectangles to lay things out in.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::picture::ink::{Coord, Segment, polar};

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Area {
    /// The rectangle with this top left corner, width and height.
    pub(crate) fn new((left, top): Coord, (width, height): (f64, f64)) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    /// The rectangle with this centre, width and height.
    pub(crate) fn around((x, y): Coord, size: (f64, f64)) -> Self {
        Self::new((x - size.0 / 2.0, y - size.1 / 2.0), size)
    }

    /// The point that is these shares of the way across and down it.
    pub(crate) fn at(self, across: f64, down: f64) -> Coord {
        (
            self.left + across * self.width,
            self.top + down * self.height,
        )
    }

    /// Its middle.
    pub(crate) fn centre(self) -> Coord {
        self.at(0.5, 0.5)
    }

    /// The height of its lower edge.
    pub(crate) fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// The part of it between two heights.
    pub(crate) fn between(self, top: f64, bottom: f64) -> Self {
        let height = (bottom - top).max(0.0);
        Self {
            top,
            height,
            ..self
        }
    }

    /// The same, less `across` on its left and right, and less `down` above and below.
    pub(crate) fn shrunk(self, across: f64, down: f64) -> Self {
        let size = (self.width - 2.0 * across, self.height - 2.0 * down);
        Self::around(self.centre(), (size.0.max(1.0), size.1.max(1.0)))
    }

    /// Its outline, with corners of this `radius`.
    pub(crate) fn rounded(self, radius: f64) -> Vec<Segment> {
        let inner = self.shrunk(radius, radius);
        let mut path = vec![Segment::Move((self.left, inner.top))];
        let mut angle = -PI;
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)] {
            let centre = inner.at(across, down);
            path.push(Segment::Line(polar(centre, radius, angle)));
            path.push(Segment::Arc(centre, radius, angle, angle + FRAC_PI_2));
            angle += FRAC_PI_2;
        }
        path.push(Segment::Close);
        path
    }
}
