//! Shapes, turned into the paths that both formats share.

use std::io;

use super::font::Fonts;
use super::surface::{Colour, Coord, Paint, Pen, Segment, Surface, TextStyle};

/// The height of a capital, at size 1.
const CAPITAL_HEIGHT: f64 = 0.729;

/// The most segments in one path. Viewers slow down on far longer ones, or refuse them.
const LONGEST_PATH: usize = 2000;

/// How far along its tangents a Bézier curve's control points lie to make a quarter circle.
const QUARTER_CIRCLE: f64 = 0.552_285;

/// One page to draw on. Later shapes cover earlier ones, and none is kept in memory.
pub struct Canvas<'a> {
    surface: &'a mut dyn Surface,
    fonts: &'a Fonts,
    /// The paint of the open path, which the following shapes in that paint join.
    open: Option<Paint>,
    /// The segments in the open path.
    segments: usize,
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails only as the file does"
)]
impl<'a> Canvas<'a> {
    /// A canvas for the open page of `surface`.
    pub(super) fn on(surface: &'a mut dyn Surface, fonts: &'a Fonts) -> Self {
        Self {
            surface,
            fonts,
            open: None,
            segments: 0,
        }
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
        let mut points = points.into_iter();
        let Some(mut last) = points.next() else {
            return Ok(());
        };
        self.shape(Paint::Stroke(pen), &[Segment::Move(last)])?;
        for point in points {
            if self.segments > LONGEST_PATH {
                self.shape(Paint::Stroke(pen), &[Segment::Move(last)])?;
            }
            self.segments += 1;
            self.surface.segment(Segment::Line(point))?;
            last = point;
        }
        Ok(())
    }

    /// Fills the box with this top left corner, width and height.
    pub fn fill_box(
        &mut self,
        colour: Colour,
        (x, y): Coord,
        (width, height): (f64, f64),
    ) -> io::Result<()> {
        let segments = [
            Segment::Move((x, y)),
            Segment::Line((x + width, y)),
            Segment::Line((x + width, y + height)),
            Segment::Line((x, y + height)),
            Segment::Close,
        ];
        self.shape(Paint::Fill(colour), &segments)
    }

    /// Fills the polygon with these `corners`.
    pub fn polygon(
        &mut self,
        colour: Colour,
        corners: impl IntoIterator<Item = Coord>,
    ) -> io::Result<()> {
        let mut corners = corners.into_iter();
        let Some(first) = corners.next() else {
            return Ok(());
        };
        let mut segments = vec![Segment::Move(first)];
        segments.extend(corners.map(Segment::Line).chain([Segment::Close]));
        // Alone in its path, since shapes that wind opposite ways would cancel where they overlap.
        self.end_path()?;
        self.shape(Paint::Fill(colour), &segments)?;
        self.end_path()
    }

    /// Fills a circle.
    pub fn disc(&mut self, colour: Colour, centre: Coord, radius: f64) -> io::Result<()> {
        self.shape(Paint::Fill(colour), &capsule(centre, centre, radius))
    }

    /// Draws the outline of all that lies within `radius` of the line between two points.
    pub fn outline(&mut self, pen: Pen, from: Coord, to: Coord, radius: f64) -> io::Result<()> {
        self.shape(Paint::Stroke(pen), &capsule(from, to, radius))
    }

    /// Writes one line of text, with the middle of its capitals at the height of `(x, y)`.
    ///
    /// In a PDF, a letter that no font has is an error.
    pub fn text(&mut self, style: TextStyle, (x, y): Coord, text: &str) -> io::Result<()> {
        self.end_path()?;
        let baseline = y + style.size * CAPITAL_HEIGHT / 2.0;
        let line = self.fonts.shape(text, style.bold);
        if line.text.is_empty() {
            return Ok(());
        }
        self.surface.text(style, (x, baseline), &line)
    }

    /// How wide `text` is in this `style`.
    #[must_use]
    pub fn text_width(&self, style: TextStyle, text: &str) -> f64 {
        self.fonts.shape(text, style.bold).width * style.size
    }

    /// Has `draw` draw with its origin at this point of the page, and its unit `scale` long.
    pub(super) fn scaled(
        &mut self,
        origin: Coord,
        scale: f64,
        draw: impl FnOnce(&mut Canvas<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.end_path()?;
        self.surface.set_view(origin, scale);
        draw(self)?;
        self.end_path()?;
        self.surface.set_view((0.0, 0.0), 1.0);
        Ok(())
    }

    /// Ends the open path, if there is one.
    pub(super) fn end_path(&mut self) -> io::Result<()> {
        self.segments = 0;
        self.open
            .take()
            .map_or(Ok(()), |paint| self.surface.end_path(paint))
    }

    /// Adds `segments` to the open path, or to a new one if the paint differs or the path is full.
    fn shape(&mut self, paint: Paint, segments: &[Segment]) -> io::Result<()> {
        if self.open != Some(paint) || self.segments >= LONGEST_PATH {
            self.end_path()?;
            self.surface.start_path(paint)?;
            self.open = Some(paint);
        }
        self.segments += segments.len();
        segments
            .iter()
            .try_for_each(|&segment| self.surface.segment(segment))
    }
}

/// Two half circles round `from` and `to`, joined by straight sides.
fn capsule(from: Coord, to: Coord, radius: f64) -> [Segment; 8] {
    let (sine, cosine) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
    let near = |(x, y): Coord, ahead: f64, aside: f64| {
        (
            x + radius * (ahead * cosine - aside * sine),
            y + radius * (ahead * sine + aside * cosine),
        )
    };
    let half_circle = |centre: Coord, way: f64| {
        let at = |ahead: f64, aside: f64| near(centre, way * ahead, way * aside);
        let bend = QUARTER_CIRCLE;
        (
            Segment::Curve(at(bend, -1.0), at(1.0, -bend), at(1.0, 0.0)),
            Segment::Curve(at(1.0, bend), at(bend, 1.0), at(0.0, 1.0)),
        )
    };
    let (front, back) = (half_circle(to, 1.0), half_circle(from, -1.0));
    [
        Segment::Move(near(from, 0.0, -1.0)),
        Segment::Line(near(to, 0.0, -1.0)),
        front.0,
        front.1,
        Segment::Line(near(from, 0.0, 1.0)),
        back.0,
        back.1,
        Segment::Close,
    ]
}
