//! Pictures of a maze: pixels for the terminal and for PNG, and lines for SVG and PDF.

pub(crate) mod png;
mod scale;
mod scene;
pub(crate) mod vector;

pub(crate) use scale::{Band, Scale};
pub(crate) use scene::{Ink, Marks, Scene};

use crate::picture::Colour;

/// The colour of each ink on paper. The ends differ in lightness too, for a grey printer.
const fn on_paper(ink: Ink) -> Colour {
    match ink {
        Ink::Floor | Ink::Shade => Colour(255, 255, 255),
        Ink::Wall => Colour(28, 33, 48),
        Ink::Pattern => Colour(94, 129, 244),
        Ink::Trail | Ink::Head => Colour(245, 158, 11),
        Ink::Entry => Colour(22, 163, 74),
        Ink::Exit => Colour(190, 18, 60),
    }
}
