//! The styles of a drawing, and the few operations that a file format must offer.

use std::io;

/// A place in a drawing: x to the right, y downwards.
pub(crate) type Spot = (f64, f64);

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Colour {
    /// Plain ink.
    pub(crate) const BLACK: Self = Self(0, 0, 0);
}

/// The shape of a line's ends and corners. Both reach half the pen's width past the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cap {
    /// Square ends and sharp corners, so that walls meet without a notch.
    Square,
    /// Round ends and corners.
    Round,
}

/// How lines are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    /// The thickness, in the drawing's unit.
    pub(crate) width: f64,
    /// The ink.
    pub(crate) colour: Colour,
    /// The ends and corners.
    pub(crate) cap: Cap,
}

/// Which part of a text stands at the spot given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
}

/// How text is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lettering {
    /// The font size, in the drawing's unit.
    pub(crate) size: f64,
    /// The ink.
    pub(crate) colour: Colour,
    /// Where the text stands beside its spot.
    pub(crate) align: Align,
}

/// How a path is made visible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Paint {
    /// A line along it.
    Stroke(Pen),
    /// Its inside coloured.
    Fill(Colour),
}

/// One piece of a path.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// Jump without drawing.
    Move(Spot),
    /// A straight line.
    Line(Spot),
    /// A Bézier curve: two control points, then the end.
    Curve(Spot, Spot, Spot),
    /// Back to the last jump's end.
    Close,
}

/// A file being written. Pages hold paths and text; a path holds steps.
pub(super) trait Surface {
    /// Opens the page with this number, from 0.
    fn start_page(&mut self, page: u32) -> io::Result<()>;
    /// Opens a path.
    fn start_path(&mut self, paint: Paint) -> io::Result<()>;
    /// Extends the open path.
    fn step(&mut self, step: Step) -> io::Result<()>;
    /// Closes the path that was opened with `paint`.
    fn end_path(&mut self, paint: Paint) -> io::Result<()>;
    /// Writes one line of text, free of control characters, on a baseline through `at`.
    fn text(&mut self, lettering: Lettering, at: Spot, text: &str) -> io::Result<()>;
    /// Closes the page.
    fn end_page(&mut self) -> io::Result<()>;
    /// Completes the file.
    fn finish(&mut self) -> io::Result<()>;
}
