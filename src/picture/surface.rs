//! The styles of a drawing, and the few operations that a file format must offer.

use std::io;

/// A point in a drawing: x to the right, y downwards.
pub(crate) type Coord = (f64, f64);

/// What a file must know before the drawing starts. The background is white.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture<'a> {
    /// The name that a viewer shows for the file.
    pub(crate) title: &'a str,
    /// The width and height of each page, in the drawing's unit.
    pub(crate) size: (f64, f64),
    /// How large an SVG viewer shows one unit at first.
    pub(crate) pixels_per_unit: f64,
    /// The number of pages.
    pub(crate) pages: u32,
}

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

/// Which part of a text stands at the point given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
}

/// How text is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextStyle {
    /// The font size, in the drawing's unit.
    pub(crate) size: f64,
    /// The ink.
    pub(crate) colour: Colour,
    /// Where the text stands beside its point.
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
pub(super) enum Segment {
    /// Starts a subpath.
    Move(Coord),
    /// A straight line.
    Line(Coord),
    /// A Bézier curve: two control points, then the end.
    Curve(Coord, Coord, Coord),
    /// Back to the start of the subpath.
    Close,
}

/// A file being written. Pages hold paths and text; a path holds segments.
pub(super) trait Surface {
    /// Opens the page with this number, from 0.
    fn start_page(&mut self, page: u32) -> io::Result<()>;
    /// Opens a path.
    fn start_path(&mut self, paint: Paint) -> io::Result<()>;
    /// Extends the open path.
    fn segment(&mut self, segment: Segment) -> io::Result<()>;
    /// Closes the path that was opened with `paint`.
    fn end_path(&mut self, paint: Paint) -> io::Result<()>;
    /// Writes one line of text, free of control characters, on a baseline through `at`.
    fn text(&mut self, style: TextStyle, at: Coord, text: &str) -> io::Result<()>;
    /// Closes the page.
    fn end_page(&mut self) -> io::Result<()>;
    /// Completes the file.
    fn finish(&mut self) -> io::Result<()>;
}
