//! Shapes, turned into the few operations that every file format offers.

use std::f64::consts::{FRAC_PI_2, PI};
use std::io;

use super::drawing::Drawing;
use super::fonts::{Fonts, baseline};
use super::image::Image;
use super::ink::{
    Colour, Coord, Length, Paint, Pen, Segment, TextStyle, View, closed, polar, through,
};
use super::surface::{Document, Finish, Surface};

/// Shapes in one paint share a path until it has this many segments. Viewers slow down on far
/// longer paths.
const MAX_PATH_LEN: usize = 2000;

/// One page to draw on. Later shapes cover earlier ones, and none is kept in memory.
pub struct Canvas<'a> {
    surface: &'a mut dyn Surface,
    fonts: &'a Fonts,
    finish: Finish,
    /// Where this page lies on the file's page. The two differ only within [`Self::inset`].
    page: View,
    /// Where the current drawing lies on the file's page.
    view: View,
    /// The length of the drawing's unit, in points.
    scale: f64,
    /// The size, in that unit, to which smaller text is enlarged.
    min_text: f64,
    /// Whether all text is bold in the drawing.
    is_bold: bool,
    /// The paint of the open path, which the following shapes in that paint join.
    open: Option<Paint>,
    /// The segments in the open path.
    segments: usize,
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails only if the file does"
)]
impl<'a> Canvas<'a> {
    /// A canvas for the open page of `surface`.
    pub(crate) fn on(surface: &'a mut dyn Surface, document: &Document<'a>) -> Self {
        Self {
            surface,
            fonts: document.fonts,
            finish: document.finish,
            page: View::PLAIN,
            view: View::PLAIN,
            scale: 1.0,
            min_text: 0.0,
            is_bold: false,
            open: None,
            segments: 0,
        }
    }

    /// Gives whatever is drawn from now on this `finish`.
    pub(crate) fn set_finish(&mut self, finish: Finish) {
        self.finish = finish;
    }

    /// Whether colours come out as greys, so that hue tells nothing apart.
    #[must_use]
    pub fn is_grey(&self) -> bool {
        self.finish.is_grey
    }

    /// A `length` on paper, in the drawing's unit.
    #[must_use]
    pub fn units(&self, length: Length) -> f64 {
        length.0 / self.scale
    }

    /// Draws along a `path` of any length, each of whose subpaths starts with a move.
    pub fn stroke(&mut self, pen: Pen, path: impl IntoIterator<Item = Segment>) -> io::Result<()> {
        let paint = Paint::Stroke(Pen {
            width: pen.width.max(self.finish.min_line / self.scale),
            colour: self.ink(pen.colour),
            ..pen
        });
        // A very long subpath is cut into several paths. `Close` would then lead back to the start
        // of the last piece, so the true start is kept here.
        let (mut start, mut is_cut) = ((0.0, 0.0), false);
        for segment in path {
            match segment {
                Segment::Move(to) => {
                    (start, is_cut) = (to, false);
                    self.shape(paint, [segment])?;
                }
                Segment::Close if is_cut => self.add(Segment::Line(start))?,
                Segment::Line(to) if self.segments >= 2 * MAX_PATH_LEN => {
                    is_cut = true;
                    self.add(segment)?;
                    self.shape(paint, [Segment::Move(to)])?;
                }
                _ => self.add(segment)?,
            }
        }
        Ok(())
    }

    /// Draws a straight line.
    pub fn line(&mut self, pen: Pen, from: Coord, to: Coord) -> io::Result<()> {
        self.polyline(pen, [from, to])
    }

    /// Draws a line through any number of `points`.
    pub fn polyline(
        &mut self,
        pen: Pen,
        points: impl IntoIterator<Item = Coord>,
    ) -> io::Result<()> {
        self.stroke(pen, through(points))
    }

    /// Fills the box with this top left corner, width and height.
    pub fn fill_box(&mut self, colour: Colour, (x, y): Coord, size: (f64, f64)) -> io::Result<()> {
        let (right, bottom) = (x + size.0, y + size.1);
        let sides = closed([(x, y), (right, y), (right, bottom), (x, bottom)]);
        self.shape(Paint::Fill(self.ink(colour)), sides)
    }

    /// Fills a polygon, given the corners of each of its `rims`. One that runs the other way round
    /// makes a hole.
    pub fn polygon(
        &mut self,
        colour: Colour,
        rims: impl IntoIterator<Item = impl IntoIterator<Item = Coord>>,
    ) -> io::Result<()> {
        let path = (rims.into_iter()).flat_map(closed);
        self.fill(colour, &path.collect::<Vec<_>>())
    }

    /// Fills a `path` of closed subpaths. One that runs the other way round makes a hole.
    pub fn fill(&mut self, colour: Colour, path: &[Segment]) -> io::Result<()> {
        // It gets a path of its own, because two shapes that wind opposite ways would leave a hole
        // where they overlap.
        self.end_path()?;
        if !path.is_empty() {
            self.shape(Paint::Fill(self.ink(colour)), path.iter().copied())?;
        }
        self.end_path()
    }

    /// Draws `drawing` as large as fits the square with this `centre` and `side`.
    pub fn drawing(
        &mut self,
        drawing: Drawing,
        colour: Colour,
        centre: Coord,
        side: f64,
    ) -> io::Result<()> {
        let mut path = drawing.outline();
        for segment in &mut path {
            *segment = segment.placed(centre, side);
        }
        self.fill(colour, &path)
    }

    /// Stretches `image` over the box with this top left corner, width and height.
    pub(crate) fn image(
        &mut self,
        image: &Image,
        corner: Coord,
        size: (f64, f64),
    ) -> io::Result<()> {
        self.end_path()?;
        self.surface.image(image, corner, size, self.finish.is_grey)
    }

    /// Fills a circle.
    pub fn disc(&mut self, colour: Colour, centre: Coord, radius: f64) -> io::Result<()> {
        self.shape(
            Paint::Fill(self.ink(colour)),
            capsule(centre, centre, radius),
        )
    }

    /// Draws the outline of all that lies within `radius` of the line between two points.
    pub fn outline(&mut self, pen: Pen, from: Coord, to: Coord, radius: f64) -> io::Result<()> {
        self.stroke(pen, capsule(from, to, radius))
    }

    /// Writes one line of text, with the middle of its capitals at the height of `(x, y)`.
    ///
    /// A letter that no font has is an error, except in an SVG, whose viewer supplies the fonts.
    pub fn text(&mut self, style: TextStyle, (x, y): Coord, text: &str) -> io::Result<()> {
        self.end_path()?;
        let style = TextStyle {
            size: style.size.max(self.min_text),
            bold: style.bold || self.is_bold,
            ..style.coloured(self.ink(style.colour))
        };
        let line = self.fonts.shape(text, style.bold);
        if line.text.is_empty() {
            return Ok(());
        }
        self.surface.text(style, (x, baseline(style, y)), &line)
    }

    /// How wide `text` is in this `style`.
    #[must_use]
    pub fn text_width(&self, style: TextStyle, text: &str) -> f64 {
        self.fonts.shape(text, style.bold || self.is_bold).width * style.size * style.stretch
    }

    /// Calls `draw` to draw a puzzle, whose origin is at this point of the page and whose unit is
    /// `scale` points long.
    pub(crate) fn scaled(
        &mut self,
        origin: Coord,
        scale: f64,
        draw: impl FnOnce(&mut Canvas<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.look_through(self.page.then(View::upright(origin, scale)))?;
        (self.scale, self.min_text) = (scale, self.finish.min_text / scale);
        self.is_bold = self.finish.is_bold;
        draw(self)?;
        (self.scale, self.min_text, self.is_bold) = (1.0, 0.0, false);
        self.look_through(self.page)
    }

    /// Calls `draw` to draw a page within this page, such as a miniature on a cover. `view` says where
    /// it lies, and it has a `finish` of its own.
    pub(crate) fn inset(
        &mut self,
        view: View,
        finish: Finish,
        draw: &dyn Fn(&mut Canvas<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let (outer, page) = (self.view, self.view.then(view));
        self.look_through(page)?;
        let mut canvas = Canvas {
            surface: &mut *self.surface,
            fonts: self.fonts,
            finish,
            page,
            view: page,
            scale: 1.0,
            min_text: 0.0,
            is_bold: false,
            open: None,
            segments: 0,
        };
        draw(&mut canvas)?;
        canvas.end_path()?;
        self.look_through(outer)
    }

    /// Draws what follows in `view`.
    fn look_through(&mut self, view: View) -> io::Result<()> {
        self.end_path()?;
        self.view = view;
        self.surface.set_view(view)
    }

    /// Ends the open path, if there is one.
    pub(crate) fn end_path(&mut self) -> io::Result<()> {
        self.segments = 0;
        self.open
            .take()
            .map_or(Ok(()), |paint| self.surface.end_path(paint))
    }

    /// `colour` as it is printed, which may be as a grey.
    fn ink(&self, colour: Colour) -> Colour {
        if self.is_grey() {
            colour.to_grey()
        } else {
            colour
        }
    }

    /// Adds `segments` to the open path, or to a new one if the paint differs or the path is full.
    fn shape(
        &mut self,
        paint: Paint,
        segments: impl IntoIterator<Item = Segment>,
    ) -> io::Result<()> {
        if self.open != Some(paint) || self.segments >= MAX_PATH_LEN {
            self.end_path()?;
            self.surface.start_path(paint)?;
            self.open = Some(paint);
        }
        segments
            .into_iter()
            .try_for_each(|segment| self.add(segment))
    }

    /// Adds `segment` to the open path.
    fn add(&mut self, segment: Segment) -> io::Result<()> {
        self.segments += 1;
        self.surface.segment(segment)
    }
}

/// Two half circles round `from` and `to`, joined by straight sides.
fn capsule(from: Coord, to: Coord, radius: f64) -> [Segment; 6] {
    let left = (to.1 - from.1).atan2(to.0 - from.0) - FRAC_PI_2;
    [
        Segment::Move(polar(from, radius, left)),
        Segment::Line(polar(to, radius, left)),
        Segment::Arc(to, radius, left, left + PI),
        Segment::Line(polar(from, radius, left + PI)),
        Segment::Arc(from, radius, left - PI, left),
        Segment::Close,
    ]
}
