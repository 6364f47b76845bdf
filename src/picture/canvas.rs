//! Shapes, turned into the paths that both formats share.

use std::io;

use super::font::CAPITAL_HEIGHT;
use super::surface::{Colour, Lettering, Paint, Pen, Spot, Step, Surface};
use crate::text;

/// The most steps in one path. Viewers slow down on far longer ones, or refuse them.
const LONGEST_PATH: usize = 2000;

/// How far along its tangents a Bézier curve's control points lie to make a quarter circle.
const QUARTER_CIRCLE: f64 = 0.552_285;

/// One page to draw on. Later shapes cover earlier ones, and none is kept in memory.
pub(crate) struct Canvas<'a> {
    surface: &'a mut dyn Surface,
    /// The paint of the open path, which the following shapes in that paint join.
    open: Option<Paint>,
    /// The steps in the open path.
    steps: usize,
}

impl<'a> Canvas<'a> {
    /// A canvas for the open page of `surface`.
    pub(super) fn on(surface: &'a mut dyn Surface) -> Self {
        Self {
            surface,
            open: None,
            steps: 0,
        }
    }

    /// Draws a straight line.
    pub(crate) fn line(&mut self, pen: Pen, from: Spot, to: Spot) -> io::Result<()> {
        self.polyline(pen, [from, to])
    }

    /// Draws a line through any number of `spots`.
    pub(crate) fn polyline(
        &mut self,
        pen: Pen,
        spots: impl IntoIterator<Item = Spot>,
    ) -> io::Result<()> {
        let mut spots = spots.into_iter();
        let Some(mut last) = spots.next() else {
            return Ok(());
        };
        self.shape(Paint::Stroke(pen), &[Step::Move(last)])?;
        for spot in spots {
            if self.steps > LONGEST_PATH {
                self.shape(Paint::Stroke(pen), &[Step::Move(last)])?;
            }
            self.steps += 1;
            self.surface.step(Step::Line(spot))?;
            last = spot;
        }
        Ok(())
    }

    /// Fills the box with this top left corner, width and height.
    pub(crate) fn fill_box(
        &mut self,
        colour: Colour,
        (x, y): Spot,
        (width, height): (f64, f64),
    ) -> io::Result<()> {
        let steps = [
            Step::Move((x, y)),
            Step::Line((x + width, y)),
            Step::Line((x + width, y + height)),
            Step::Line((x, y + height)),
            Step::Close,
        ];
        self.shape(Paint::Fill(colour), &steps)
    }

    /// Fills a circle.
    pub(crate) fn disc(&mut self, colour: Colour, centre: Spot, radius: f64) -> io::Result<()> {
        self.shape(Paint::Fill(colour), &capsule(centre, centre, radius))
    }

    /// Draws the outline of all that lies within `radius` of the line between two spots.
    pub(crate) fn outline(
        &mut self,
        pen: Pen,
        from: Spot,
        to: Spot,
        radius: f64,
    ) -> io::Result<()> {
        self.shape(Paint::Stroke(pen), &capsule(from, to, radius))
    }

    /// Writes one line of text, with the middle of its capitals at the height of `(x, y)`.
    ///
    /// In a PDF, a letter that the font lacks is an error that points to SVG.
    pub(crate) fn text(
        &mut self,
        lettering: Lettering,
        (x, y): Spot,
        text: &str,
    ) -> io::Result<()> {
        self.lift_pen()?;
        let baseline = y + lettering.size * CAPITAL_HEIGHT / 2.0;
        self.surface
            .text(lettering, (x, baseline), &text::escape(text))
    }

    /// Ends the open path, if there is one.
    pub(super) fn lift_pen(&mut self) -> io::Result<()> {
        self.steps = 0;
        self.open
            .take()
            .map_or(Ok(()), |paint| self.surface.end_path(paint))
    }

    /// Adds `steps` to the open path, or to a new one if the paint differs or the path is full.
    fn shape(&mut self, paint: Paint, steps: &[Step]) -> io::Result<()> {
        if self.open != Some(paint) || self.steps >= LONGEST_PATH {
            self.lift_pen()?;
            self.surface.start_path(paint)?;
            self.open = Some(paint);
        }
        self.steps += steps.len();
        steps.iter().try_for_each(|&step| self.surface.step(step))
    }
}

/// Two half circles round `from` and `to`, joined by straight sides.
fn capsule(from: Spot, to: Spot, radius: f64) -> [Step; 8] {
    let (sine, cosine) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
    let near = |(x, y): Spot, ahead: f64, aside: f64| {
        (
            x + radius * (ahead * cosine - aside * sine),
            y + radius * (ahead * sine + aside * cosine),
        )
    };
    let half_circle = |centre: Spot, way: f64| {
        let at = |ahead: f64, aside: f64| near(centre, way * ahead, way * aside);
        let bend = QUARTER_CIRCLE;
        (
            Step::Curve(at(bend, -1.0), at(1.0, -bend), at(1.0, 0.0)),
            Step::Curve(at(1.0, bend), at(bend, 1.0), at(0.0, 1.0)),
        )
    };
    let (front, back) = (half_circle(to, 1.0), half_circle(from, -1.0));
    [
        Step::Move(near(from, 0.0, -1.0)),
        Step::Line(near(to, 0.0, -1.0)),
        front.0,
        front.1,
        Step::Line(near(from, 0.0, 1.0)),
        back.0,
        back.1,
        Step::Close,
    ]
}
