//! The lengths, inks, pens and paths of a drawing.

use std::f64::consts::FRAC_PI_2;

/// A point in a drawing: x to the right, y downwards.
pub(crate) type Coord = (f64, f64);

/// `length` in the single precision that PDF and the rasteriser take.
#[expect(clippy::cast_possible_truncation, reason = "far finer than print")]
pub(crate) fn to_f32(length: f64) -> f32 {
    length as f32
}

/// The point so far from `centre` at `angle`: radians, clockwise from three o'clock.
#[must_use]
pub(crate) fn polar((x, y): Coord, radius: f64, angle: f64) -> Coord {
    (x + radius * angle.cos(), y + radius * angle.sin())
}

/// The top left and the bottom right of the box round `places`.
pub(crate) fn bounds(places: impl Iterator<Item = Coord>) -> [Coord; 2] {
    let (mut first, mut last) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
    for (x, y) in places {
        first = (first.0.min(x), first.1.min(y));
        last = (last.0.max(x), last.1.max(y));
    }
    [first, last]
}

/// Where a drawing lies within a larger one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    /// Where its origin is.
    pub(crate) origin: Coord,
    /// How long its unit is.
    pub(crate) scale: f64,
    /// How far it is turned round its origin, clockwise in radians.
    pub(crate) angle: f64,
}

impl View {
    /// The view that changes nothing.
    pub(crate) const PLAIN: Self = Self::upright((0.0, 0.0), 1.0);

    /// A view that is not turned.
    pub(crate) const fn upright(origin: Coord, scale: f64) -> Self {
        Self {
            origin,
            scale,
            angle: 0.0,
        }
    }

    /// A view at full size, turned clockwise by so many `degrees`.
    pub(crate) const fn turned(origin: Coord, degrees: f64) -> Self {
        Self {
            origin,
            scale: 1.0,
            angle: degrees.to_radians(),
        }
    }

    /// Where a point of the drawing lies in the larger one.
    pub(crate) fn place(self, (x, y): Coord) -> Coord {
        let (sine, cosine) = self.angle.sin_cos();
        (
            self.origin.0 + self.scale * (x * cosine - y * sine),
            self.origin.1 + self.scale * (x * sine + y * cosine),
        )
    }

    /// Where a drawing lies that has the view `inner` within this one.
    pub(crate) fn then(self, inner: Self) -> Self {
        Self {
            origin: self.place(inner.origin),
            scale: self.scale * inner.scale,
            angle: self.angle + inner.angle,
        }
    }
}

/// An inch, in points.
pub(crate) const INCH: f64 = 72.0;
/// A millimetre, in points.
pub(crate) const MILLIMETRE: f64 = INCH / 25.4;

/// A length on paper, in points.
///
/// ```
/// assert_eq!("1in".parse::<tool::picture::Length>(), "72pt".parse());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub(crate) f64);

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    /// Plain ink.
    pub const BLACK: Self = Self(0, 0, 0);
    /// Bare paper.
    pub const WHITE: Self = Self(255, 255, 255);

    /// The grey that is as light, by the weights of ITU-R BT.601.
    pub(crate) fn to_grey(self) -> Self {
        let luma = 77 * u16::from(self.0) + 150 * u16::from(self.1) + 29 * u16::from(self.2);
        let [grey, _] = luma.to_be_bytes();
        Self(grey, grey, grey)
    }

    /// This colour with so much of `other` mixed in, from 0 for none to 255 for all.
    pub(crate) fn mixed(self, other: Self, share: u8) -> Self {
        Self(
            blend(self.0, other.0, share),
            blend(self.1, other.1, share),
            blend(self.2, other.2, share),
        )
    }

    /// Whether it has no hue.
    pub(crate) fn is_grey(self) -> bool {
        self.0 == self.1 && self.1 == self.2
    }
}

/// One part of a colour, when `over` is laid on `under` with an `opacity` from 0 to 255.
pub(super) fn blend(under: u8, over: u8, opacity: u8) -> u8 {
    let sum = u16::from(under) * u16::from(!opacity) + u16::from(over) * u16::from(opacity);
    u8::try_from(sum / 255).unwrap_or(u8::MAX)
}

/// The shape of a line's ends and corners. Both reach half the pen's width past the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    /// Square ends and sharp corners, so that walls meet without a notch.
    Square,
    /// Round ends and corners.
    Round,
}

/// How lines are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// The thickness, in the drawing's unit.
    pub width: f64,
    /// The ink.
    pub colour: Colour,
    /// The ends and corners.
    pub cap: Cap,
}

impl Pen {
    /// A pen with round ends.
    #[must_use]
    pub const fn round(colour: Colour, width: f64) -> Self {
        let cap = Cap::Round;
        Self { width, colour, cap }
    }
}

/// Which part of a text stands at the point given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

impl Align {
    /// The share of a text's width that lies to the left of its point.
    pub(crate) fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// How text is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The font size, in the drawing's unit.
    pub size: f64,
    /// The ink.
    pub colour: Colour,
    /// Where the text stands beside its point.
    pub align: Align,
    /// Whether it is in the heavier weight.
    pub bold: bool,
    /// How wide its letters are, as a share of their natural width.
    pub stretch: f64,
}

impl TextStyle {
    /// Black text of this size, centred on its point.
    #[must_use]
    pub const fn new(size: f64) -> Self {
        Self {
            size,
            colour: Colour::BLACK,
            align: Align::Centre,
            bold: false,
            stretch: 1.0,
        }
    }

    /// The same, with its left end at its point.
    #[must_use]
    pub const fn left(self) -> Self {
        Self {
            align: Align::Left,
            ..self
        }
    }

    /// The same, with its right end at its point.
    #[must_use]
    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// The same, in the heavier weight.
    #[must_use]
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same, in another ink.
    #[must_use]
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// How a path is made visible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    /// A line along it.
    Stroke(Pen),
    /// Its inside coloured.
    Fill(Colour),
}

/// One piece of a path.
#[derive(Clone, Copy, Debug)]
pub enum Segment {
    /// Starts a subpath.
    Move(Coord),
    /// A straight line.
    Line(Coord),
    /// An arc of up to a whole turn: its centre, its radius, and the angles at which it starts and
    /// ends, as for [`polar`]. The path must already be at its start. It runs clockwise if the second
    /// angle is the greater.
    Arc(Coord, f64, f64, f64),
    /// A Bézier curve: two control points, then the end.
    Curve(Coord, Coord, Coord),
    /// Back to the start of the subpath, with a join there.
    Close,
}

impl Segment {
    /// Where it ends, unless that is the start of its subpath.
    pub(crate) fn end(&self) -> Option<Coord> {
        match *self {
            Self::Move(to) | Self::Line(to) | Self::Curve(_, _, to) => Some(to),
            Self::Arc(centre, radius, _, to) => Some(polar(centre, radius, to)),
            Self::Close => None,
        }
    }

    /// The same segment in a drawing with this `origin`, whose unit is `scale` long.
    pub(crate) fn placed(self, origin: Coord, scale: f64) -> Self {
        let at = |(x, y): Coord| (origin.0 + x * scale, origin.1 + y * scale);
        match self {
            Self::Arc(centre, radius, from, to) => Self::Arc(at(centre), radius * scale, from, to),
            _ => self.mapped(&at),
        }
    }

    /// The same segment with each of its points put where `at` says. An arc keeps its radius.
    pub(crate) fn mapped(self, at: &dyn Fn(Coord) -> Coord) -> Self {
        match self {
            Self::Move(to) => Self::Move(at(to)),
            Self::Line(to) => Self::Line(at(to)),
            Self::Arc(centre, radius, from, to) => Self::Arc(at(centre), radius, from, to),
            Self::Curve(one, two, to) => Self::Curve(at(one), at(two), at(to)),
            Self::Close => Self::Close,
        }
    }
}

/// The straight lines through `points`.
pub(crate) fn through(points: impl IntoIterator<Item = Coord>) -> impl Iterator<Item = Segment> {
    let mut points = points.into_iter();
    let start = points.next().map(Segment::Move);
    start.into_iter().chain(points.map(Segment::Line))
}

/// The sides of the polygon with these `corners`.
pub(crate) fn closed(corners: impl IntoIterator<Item = Coord>) -> impl Iterator<Item = Segment> {
    through(corners).chain([Segment::Close])
}

/// The angles at which each piece of an arc starts and ends. None is over a quarter turn.
pub(crate) fn quarters(from: f64, to: f64) -> impl Iterator<Item = (f64, f64)> {
    let is_enough = |&pieces: &u8| (to - from).abs() < f64::from(pieces) * FRAC_PI_2 + 1e-6;
    let pieces = (1..4).find(is_enough).unwrap_or(4);
    let angle = move |piece| from + (to - from) * f64::from(piece) / f64::from(pieces);
    (0..pieces).map(move |piece| (angle(piece), angle(piece + 1)))
}

/// An arc as curves, for a format that has no circles. They stray by 0.03% of the radius.
pub(crate) fn curves(
    centre: Coord,
    radius: f64,
    from: f64,
    to: f64,
) -> impl Iterator<Item = Segment> {
    quarters(from, to).map(move |(from, to)| {
        let reach = radius * 4.0 / 3.0 * ((to - from) / 4.0).tan();
        let control = |angle, reach| polar(polar(centre, radius, angle), reach, angle + FRAC_PI_2);
        Segment::Curve(control(from, reach), control(to, -reach), control(to, 0.0))
    })
}
