//! SVG output.
//!
//! Two choices here work round faults of `ImageMagick`'s own renderer. Lengths are written in pixels,
//! because it garbles text that is under one unit high. Fills and text say `stroke="none"`, because
//! it would otherwise outline them in black.

use std::fmt;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::image::Image;
use super::ink::{
    Align, Cap, Colour, Coord, MILLIMETRE, Paint, Segment, TextStyle, View, polar, quarters,
};
use super::shaping::{DIRECTION_MARKS, ShapedText};
use super::surface::{Document, Surface};
use crate::text;

/// An SVG file being written.
pub(crate) struct Svg<'a> {
    out: &'a mut dyn Write,
    /// How many pixels make one unit of the page.
    page_scale: f64,
    /// Where the view's origin is, in pixels, and the pixels in its unit.
    origin: Coord,
    scale: f64,
    /// Whether the view is turned, for which a group is open.
    is_turned: bool,
    /// The height of the pages so far, in pixels. The next page goes under them.
    top: f64,
}

impl<'a> Svg<'a> {
    /// Writes the head of the file.
    pub(crate) fn start(document: &Document<'_>, out: &'a mut dyn Write) -> io::Result<Self> {
        let scale = document.pixels_per_unit;
        let stacked =
            |(width, height): (f64, f64), page: &(f64, f64)| (width.max(page.0), height + page.1);
        let size: [f64; 2] = document.sizes.iter().fold((0.0, 0.0), stacked).into();
        let preferred = document.fonts.preferred_family();
        let preferred = preferred.map_or(String::new(), |family| format!("'{family}', "));
        let mut head = |width: &dyn fmt::Display, height: &dyn fmt::Display, pixels: Coord| {
            writeln!(
                out,
                r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {}" font-family="{preferred}DejaVu Sans, Verdana, sans-serif">"#,
                Pair(pixels)
            )
        };
        if document.finish.is_bare {
            let [width, height] = size.map(|side| format!("{}mm", Number(side / MILLIMETRE)));
            head(&width, &height, size.map(|side| side * scale).into())?;
        } else {
            let [width, height] = size.map(|side| (side * scale).ceil());
            head(&width, &height, (width, height))?;
            writeln!(
                out,
                r##"<title>{}</title>
<rect width="{width}" height="{height}" fill="#ffffff" stroke="none"/>"##,
                Escaped(&text::escape(document.title))
            )?;
        }
        Ok(Self {
            out,
            page_scale: scale,
            origin: (0.0, 0.0),
            scale,
            is_turned: false,
            top: 0.0,
        })
    }
}

impl Surface for Svg<'_> {
    fn start_page(&mut self, (_, height): (f64, f64)) -> io::Result<()> {
        let top = Number(self.top);
        self.top += height * self.page_scale;
        writeln!(self.out, r#"<g transform="translate(0 {top})">"#)
    }

    fn set_view(&mut self, view: View) -> io::Result<()> {
        self.origin = (
            view.origin.0 * self.page_scale,
            view.origin.1 * self.page_scale,
        );
        self.scale = view.scale * self.page_scale;
        if std::mem::replace(&mut self.is_turned, view.angle != 0.0) {
            writeln!(self.out, "</g>")?;
        }
        if self.is_turned {
            let (degrees, centre) = (Number(view.angle.to_degrees()), Pair(self.origin));
            writeln!(self.out, r#"<g transform="rotate({degrees} {centre})">"#)?;
        }
        Ok(())
    }

    fn start_path(&mut self, paint: Paint) -> io::Result<()> {
        let pen = match paint {
            Paint::Fill(colour) => {
                return write!(
                    self.out,
                    r#"<path fill="{}" stroke="none" d=""#,
                    Hex(colour)
                );
            }
            Paint::Stroke(pen) => pen,
        };
        let (cap, join) = match pen.cap {
            Cap::Square => ("square", "miter"),
            Cap::Round => ("round", "round"),
        };
        write!(
            self.out,
            r#"<path fill="none" stroke="{}" stroke-width="{}" stroke-linecap="{cap}" stroke-linejoin="{join}" d=""#,
            Hex(pen.colour),
            Number(pen.width * self.scale),
        )
    }

    fn segment(&mut self, segment: Segment) -> io::Result<()> {
        write!(self.out, "{}", segment.placed(self.origin, self.scale))
    }

    fn end_path(&mut self, _: Paint) -> io::Result<()> {
        writeln!(self.out, r#""/>"#)
    }

    fn text(&mut self, style: TextStyle, (x, y): Coord, line: &ShapedText) -> io::Result<()> {
        // A viewer would show an emoji in its own style, and narrowed letters must match the edge that
        // was drawn for them. So such a line is traced, and its text lies unseen on top for copying.
        let mut fill = Hex(style.colour).to_string();
        if (line.has_drawing() || style.stretch < 1.0)
            && let Ok(outline) = line.outline(style, (x, y))
        {
            self.start_path(Paint::Fill(style.colour))?;
            outline
                .into_iter()
                .try_for_each(|segment| self.segment(segment))?;
            self.end_path(Paint::Fill(style.colour))?;
            "none".clone_into(&mut fill);
        }
        let anchor = match style.align {
            Align::Left => "start",
            Align::Centre => "middle",
            Align::Right => "end",
        };
        let weight = if style.bold {
            r#" font-weight="bold""#
        } else {
            ""
        };
        // This orders the line's parts by its own direction, and leaves the anchor where it is.
        let order = if line.right_to_left {
            r#" style="unicode-bidi:plaintext""#
        } else {
            ""
        };
        let is_turned = line.right_to_left
            && unicode_bidi::get_base_direction(&*line.text) != unicode_bidi::Direction::Rtl;
        let mark = String::from_iter(is_turned.then_some(DIRECTION_MARKS[1]));
        writeln!(
            self.out,
            r#"<text x="{}" y="{}" font-size="{}" fill="{fill}" stroke="none" text-anchor="{anchor}"{weight}{order}>{mark}{}</text>"#,
            Number(self.origin.0 + x * self.scale),
            Number(self.origin.1 + y * self.scale),
            Number(style.size * self.scale),
            Escaped(&line.text),
        )
    }

    fn image(
        &mut self,
        image: &Image,
        (x, y): Coord,
        size: (f64, f64),
        is_grey: bool,
    ) -> io::Result<()> {
        writeln!(
            self.out,
            r#"<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="data:image/png;base64,{}"/>"#,
            Number(self.origin.0 + x * self.scale),
            Number(self.origin.1 + y * self.scale),
            Number(size.0 * self.scale),
            Number(size.1 * self.scale),
            BASE64_STANDARD.encode(image.to_png(is_grey)?),
        )
    }

    fn end_page(&mut self) -> io::Result<()> {
        writeln!(self.out, "</g>")
    }

    fn finish(&mut self) -> io::Result<()> {
        writeln!(self.out, "</svg>")
    }
}

/// A segment is shown as the data of an SVG path.
impl fmt::Display for Segment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(to) => write!(out, "M{}", Pair(to)),
            Self::Line(to) => write!(out, "L{}", Pair(to)),
            Self::Arc(centre, radius, from, to) => quarters(from, to).try_for_each(|(_, end)| {
                let (end, is_clockwise) = (Pair(polar(centre, radius, end)), u8::from(to > from));
                write!(out, "A{} 0 0 {is_clockwise} {end}", Pair((radius, radius)))
            }),
            Self::Curve(one, two, to) => write!(out, "C{} {} {}", Pair(one), Pair(two), Pair(to)),
            Self::Close => write!(out, "Z"),
        }
    }
}

/// A length, shown with at most three decimals.
struct Number(f64);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 1000.0).round() / 1000.0).fmt(out)
    }
}

/// A point, shown as `x y`.
struct Pair(Coord);

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", Number(self.0.0), Number(self.0.1))
    }
}

/// A colour, shown as `#rrggbb`.
struct Hex(Colour);

impl fmt::Display for Hex {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Colour(red, green, blue) = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A user's text, shown so that it cannot become markup.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.fmt(out),
            _ => character.fmt(out),
        })
    }
}
