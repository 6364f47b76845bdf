//! The shapes of the design: rays, a ribbon, a seal, stickers, cards and a pencil.

use std::f64::consts::{PI, TAU};

use super::area::Area;
use super::kit::Design;
use super::lettering::TextBlock;
use crate::picture::drawing::Drawing;
use crate::picture::ink::{Colour, Coord, Pen, Segment, TextStyle, View, closed, polar};
use crate::print::mark::Mark;

/// How much wider a ribbon is than its text, in ems.
pub(in crate::print) const RIBBON_ENDS: f64 = 4.2;

impl Design<'_> {
    /// Fills `area` with rays that spread from `centre`, which lies within it.
    pub(in crate::print) fn burst(&self, area: Area, centre: Coord) -> [Mark; 2] {
        const RAYS: u8 = 18;
        let (right, bottom) = area.at(1.0, 1.0);
        // Where a line from the centre meets the edge, and whether that is the left or right one.
        let edge = |angle: f64| {
            let x = if angle.cos() > 0.0 { right } else { area.left };
            let y = if angle.sin() > 0.0 { bottom } else { area.top };
            let (to_side, to_end) = ((x - centre.0) / angle.cos(), (y - centre.1) / angle.sin());
            (
                polar(centre, to_side.min(to_end), angle),
                (x, y),
                to_side < to_end,
            )
        };
        let rays = (0..RAYS).flat_map(|ray| {
            let middle = TAU * (f64::from(ray) + 0.5) / f64::from(RAYS) + 1e-3;
            let half = TAU / f64::from(RAYS) / 4.0;
            let ((from, corner, is_side), (to, _, ends_on_side)) =
                (edge(middle - half), edge(middle + half));
            closed([
                centre,
                from,
                if is_side == ends_on_side {
                    from
                } else {
                    corner
                },
                to,
            ])
        });
        [
            Mark::fill(self.palette.ground, area.rounded(0.0)),
            Mark::fill(self.palette.ray, rays.collect()),
        ]
    }

    /// A ribbon with `text` on it, whose middle is `(x, y)`. It is [`ribbon_height`] high, and its
    /// folded ends hang a little lower.
    pub(in crate::print) fn ribbon(&self, text: &TextBlock, (x, y): Coord) -> Vec<Mark> {
        let (em, palette) = (text.style.size, self.palette);
        let band = Area::around((x, y), (text.width + 1.6 * em, ribbon_height(text)));
        let pen = Pen::round(palette.dark, 0.12 * em);
        let mut marks = Vec::new();
        for side in [-1.0, 1.0] {
            let at = |out: f64, down: f64| {
                (
                    x + side * (band.width / 2.0 + out * em),
                    band.bottom() + down * em,
                )
            };
            let tail = [
                at(-0.7, -1.3),
                at(1.2, -1.3),
                at(0.65, -0.48),
                at(1.2, 0.35),
                at(-0.7, 0.35),
            ];
            let shade = palette.ribbon.mixed(palette.dark, 70);
            marks.extend(outlined(shade, pen, closed(tail).collect()));
            let fold = [at(0.0, 0.0), at(-0.7, 0.35), at(-0.7, 0.0)];
            marks.push(Mark::fill(palette.dark, closed(fold).collect()));
        }
        marks.extend(outlined(palette.ribbon, pen, band.rounded(0.1 * em)));
        marks.extend(text.marks((x, y - text.height() / 2.0)));
        marks
    }

    /// A round seal on the origin, with a large `number` over a `word`.
    pub(in crate::print) fn seal(&self, number: &str, word: &str, radius: f64) -> Vec<Mark> {
        const POINTS: u8 = 20;
        let palette = self.palette;
        let star = (0..2 * POINTS).map(|corner| {
            let reach = if corner % 2 == 0 { 1.0 } else { 0.88 };
            polar(
                (0.0, 0.0),
                reach * radius,
                PI * f64::from(corner) / f64::from(POINTS),
            )
        });
        let star: Vec<_> = closed(star).collect();
        let mut marks =
            vec![Mark::fill(palette.dark, star.clone()).moved((0.03 * radius, 0.08 * radius))];
        marks.extend(outlined(
            palette.bright,
            Pen::round(palette.dark, 0.045 * radius),
            star,
        ));
        for (text, size, width, y) in [(number, 0.8, 1.36, -0.17), (word, 0.27, 1.24, 0.36)] {
            let size = f64::min(size, width / (0.85 * self.fonts.shape(text, true).width));
            let style = TextStyle::new(size * radius).bold().coloured(palette.dark);
            let style = TextStyle {
                stretch: 0.85,
                ..style
            };
            marks.push(Mark::Text(style, (0.0, y * radius), text.to_owned()));
        }
        marks
    }

    /// `drawing` as a sticker that was cut out with a white border. With that, it fits the square
    /// of this `centre` and `side`, before it is turned by `angle`.
    pub(in crate::print) fn sticker(
        &self,
        drawing: Drawing,
        centre: Coord,
        side: f64,
        angle: f64,
    ) -> Vec<Mark> {
        let view = View {
            origin: centre,
            scale: 0.82 * side,
            angle,
        };
        let place = |part: &Segment| part.mapped(&|point| view.place(point));
        let lines: Vec<_> = drawing.outline().iter().map(place).collect();
        let border =
            |colour, width: f64| Mark::stroke(Pen::round(colour, width * side), lines.clone());
        let mut marks = vec![
            border(self.palette.dark, 0.15).moved((0.008 * side, 0.025 * side)),
            border(self.palette.dark, 0.165),
        ];
        // Filling each contour alone also fills the holes in the drawing.
        let contours = lines.split_inclusive(|part| matches!(part, Segment::Close));
        let (ink, inside) = self.palette.inks_of(drawing);
        marks.push(border(Colour::WHITE, 0.13));
        marks.extend(contours.map(|contour| Mark::fill(inside, contour.to_vec())));
        marks.push(Mark::fill(ink, lines.clone()));
        marks
    }

    /// A white card that fills `area` and casts a shadow. `rounding` is the radius of its corners.
    pub(in crate::print) fn card(&self, area: Area, rounding: f64) -> Vec<Mark> {
        let (path, depth) = (area.rounded(rounding), area.width.min(area.height) / 70.0);
        let mut marks =
            vec![Mark::fill(self.palette.dark, path.clone()).moved((depth, 1.6 * depth))];
        marks.extend(outlined(
            Colour::WHITE,
            Pen::round(self.palette.dark, 0.6 * depth),
            path,
        ));
        marks
    }

    /// A pencil of this `length`, whose point is on the origin and whose eraser is to the right.
    pub(in crate::print) fn pencil(&self, length: f64) -> Vec<Mark> {
        const WOOD: Colour = Colour(250, 222, 176);
        const PAINT: Colour = Colour(255, 186, 24);
        const METAL: Colour = Colour(206, 214, 224);
        const RUBBER: Colour = Colour(250, 130, 150);
        let (dark, radius) = (self.palette.dark, 0.055 * length);
        let pen = Pen::round(dark, 0.012 * length);
        let cone = |end: f64| {
            let (x, y) = (end * length, radius * end / 0.18);
            closed([(0.0, 0.0), (x, -y), (x, y)]).collect()
        };
        // A part between two shares of the length, and two shares of the radius.
        let part = |from: f64, to: f64, top: f64, bottom: f64| {
            Area::new(
                (from * length, top * radius),
                ((to - from) * length, (bottom - top) * radius),
            )
        };
        let mut marks = Vec::from(outlined(WOOD, pen, cone(0.18)));
        marks.push(Mark::fill(dark, cone(0.065)));
        marks.extend(outlined(
            RUBBER,
            pen,
            part(0.85, 1.0, -1.0, 1.0).rounded(0.6 * radius),
        ));
        for (colour, top, bottom) in [
            (PAINT, -1.0, 1.0),
            (PAINT.mixed(Colour::WHITE, 110), -1.0, -0.36),
            (PAINT.mixed(Colour(220, 90, 0), 110), 0.36, 1.0),
        ] {
            marks.push(Mark::fill(
                colour,
                part(0.18, 0.82, top, bottom).rounded(0.0),
            ));
        }
        marks.push(Mark::stroke(pen, part(0.18, 0.82, -1.0, 1.0).rounded(0.0)));
        marks.extend(outlined(
            METAL,
            pen,
            part(0.82, 0.9, -1.0, 1.0).rounded(0.0),
        ));
        marks
    }

    /// A dark band that fills `area`, under a scalloped edge.
    pub(in crate::print) fn band(&self, area: Area, scallop: f64) -> Mark {
        let count = (area.width / scallop).round().max(1.0);
        let (step, right) = (area.width / count, area.left + area.width);
        let mut path = vec![
            Segment::Move((area.left, area.bottom())),
            Segment::Line((area.left, area.top)),
        ];
        let mut left = area.left;
        while left < right - step / 2.0 {
            let crest = |share: f64| (left + share * step, area.top - 0.4 * step);
            path.push(Segment::Curve(
                crest(0.2),
                crest(0.8),
                (left + step, area.top),
            ));
            left += step;
        }
        path.extend([Segment::Line((right, area.bottom())), Segment::Close]);
        Mark::fill(self.palette.dark, path)
    }
}

/// The height of the ribbon that has `text` on it.
pub(in crate::print) fn ribbon_height(text: &TextBlock) -> f64 {
    text.height() + 0.5 * text.style.size
}

/// `path`, filled with `colour` and edged with `pen`.
fn outlined(colour: Colour, pen: Pen, path: Vec<Segment>) -> [Mark; 2] {
    [Mark::fill(colour, path.clone()), Mark::stroke(pen, path)]
}
