//! What the three file formats have in common: what they are told first, and what they can draw.

use std::io;

use super::fonts::Fonts;
use super::image::Image;
use super::ink::{Coord, Paint, Segment, TextStyle, View};
use super::shaping::ShapedText;

/// What a file must know before the drawing starts.
#[derive(Clone, Copy)]
pub(crate) struct Document<'a> {
    /// The name that a viewer shows for the file.
    pub(crate) title: &'a str,
    /// Who made it. It may be empty.
    pub(crate) author: &'a str,
    /// The language of its text, as a tag such as `pt-BR`. It may be empty.
    pub(crate) language: &'a str,
    /// The width of the edge that a print shop cuts off each side of a page.
    pub(crate) bleed: f64,
    /// The width and height of each page, with the bleed. A PDF's unit is the point.
    pub(crate) sizes: &'a [(f64, f64)],
    /// The places that a PDF viewer lists.
    pub(crate) bookmarks: &'a [Bookmark],
    /// How many pixels of an SVG or a PNG make one unit of the page.
    pub(crate) pixels_per_unit: f64,
    pub(crate) finish: Finish,
    pub(crate) fonts: &'a Fonts,
}

/// A named place in a document.
pub(crate) struct Bookmark {
    pub(crate) title: String,
    /// Its page, from 0.
    pub(crate) page: usize,
    /// The places within it.
    pub(crate) children: Vec<Self>,
}

/// A file being written. Its pages hold paths, text and images, and a path holds segments.
pub(crate) trait Surface {
    /// Opens the next page, which has this width and height.
    fn start_page(&mut self, size: (f64, f64)) -> io::Result<()>;
    /// Says where on the page the drawing that follows lies.
    fn set_view(&mut self, view: View) -> io::Result<()>;
    /// Opens a path.
    fn start_path(&mut self, paint: Paint) -> io::Result<()>;
    /// Extends the open path.
    fn segment(&mut self, segment: Segment) -> io::Result<()>;
    /// Closes the path that was opened with `paint`.
    fn end_path(&mut self, paint: Paint) -> io::Result<()>;
    /// Writes one line of text on a baseline through `at`.
    fn text(&mut self, style: TextStyle, at: Coord, line: &ShapedText) -> io::Result<()>;
    /// Stretches `image` over the box with this top left corner, width and height.
    fn image(
        &mut self,
        image: &Image,
        corner: Coord,
        size: (f64, f64),
        is_grey: bool,
    ) -> io::Result<()>;
    /// Closes the page.
    fn end_page(&mut self) -> io::Result<()>;
    /// Completes the file.
    fn finish(&mut self) -> io::Result<()>;
}

/// The changes that a canvas makes to whatever is drawn on it. By default there are none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Finish {
    /// Whether each colour becomes a grey.
    pub(crate) is_grey: bool,
    /// Whether the drawing stands alone, with no page under it.
    pub(crate) is_bare: bool,
    /// Whether all text inside a puzzle is bold.
    pub(crate) is_bold: bool,
    /// The width in points to which a thinner line is widened.
    pub(crate) min_line: f64,
    /// The size in points to which smaller text inside a puzzle is enlarged.
    pub(crate) min_text: f64,
}
