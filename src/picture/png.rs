//! PNG output.

use std::io::{self, Write};

use zeno::{Command, Fill, Join, Mask, Stroke, Style, Vector};

use super::image::Image;
use super::ink::{
    Cap, Colour, Coord, Paint, Segment, TextStyle, View, blend, bounds, curves, to_f32,
};
use super::shaping::ShapedText;
use super::surface::{Document, Surface};

/// The resolution that print shops ask for.
pub(crate) const PIXELS_PER_INCH: f64 = 300.0;
/// The same resolution, in the unit that a PNG file uses.
const PIXELS_PER_METRE: u32 = 11_811;
/// The most pixels of a page, all of which are held in memory. An A1 poster is just under it.
const MAX_PIXELS: f64 = 70e6;

/// A PNG file being drawn.
pub(crate) struct Png<'a> {
    out: &'a mut dyn Write,
    /// How many pixels make one unit of the page.
    page_scale: f64,
    /// Where the drawing lies among the pixels.
    view: View,
    /// The width and height in pixels.
    size: (u32, u32),
    /// Red, green and blue, row by row.
    pixels: Vec<[u8; 3]>,
    /// The open path, in pixels.
    path: Vec<Command>,
}

impl<'a> Png<'a> {
    /// A file that has no page yet.
    pub(crate) fn start(document: &Document<'_>, out: &'a mut dyn Write) -> Self {
        Self {
            out,
            page_scale: document.pixels_per_unit,
            view: View::upright((0.0, 0.0), document.pixels_per_unit),
            size: (0, 0),
            pixels: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Fills or strokes the open path, as `style` says. A pixel that is partly covered gets that
    /// share of `colour`, which smooths the edges.
    fn lay(&mut self, colour: Colour, style: Style<'_>) {
        let (mask, place) = Mask::new(&self.path).style(style).render();
        self.path.clear();
        let inside = |at: i32, side: u32| u32::try_from(at).ok().filter(|&at| at < side);
        for (y, row) in (place.top..).zip(mask.chunks(place.width.max(1) as usize)) {
            for (x, &share) in (place.left..).zip(row).filter(|&(_, &share)| share > 0) {
                let Some((x, y)) = inside(x, self.size.0).zip(inside(y, self.size.1)) else {
                    continue;
                };
                let pixel = &mut self.pixels[(y * self.size.0 + x) as usize];
                for (old, new) in pixel.iter_mut().zip([colour.0, colour.1, colour.2]) {
                    *old = blend(*old, new, share);
                }
            }
        }
    }
}

impl Surface for Png<'_> {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "whole, and just checked"
    )]
    fn start_page(&mut self, size: (f64, f64)) -> io::Result<()> {
        let [width, height] =
            [size.0, size.1].map(|side| (side * self.page_scale).round().max(1.0));
        if width * height > MAX_PIXELS {
            return Err(io::Error::other(format!(
                "{width}x{height} pixels are too many for a PNG; use a smaller --paper, or export to .pdf or .svg"
            )));
        }
        self.size = (width as u32, height as u32);
        self.pixels = vec![[u8::MAX; 3]; (width * height) as usize];
        Ok(())
    }

    fn set_view(&mut self, view: View) -> io::Result<()> {
        self.view = View::upright((0.0, 0.0), self.page_scale).then(view);
        Ok(())
    }

    fn start_path(&mut self, _: Paint) -> io::Result<()> {
        Ok(())
    }

    fn segment(&mut self, segment: Segment) -> io::Result<()> {
        add_segment(&mut self.path, segment, self.view);
        Ok(())
    }

    fn end_path(&mut self, paint: Paint) -> io::Result<()> {
        match paint {
            Paint::Fill(colour) => self.lay(colour, Fill::NonZero.into()),
            Paint::Stroke(pen) => {
                let (cap, join) = match pen.cap {
                    Cap::Square => (zeno::Cap::Square, Join::Miter),
                    Cap::Round => (zeno::Cap::Round, Join::Round),
                };
                let mut stroke = Stroke::new(to_f32(pen.width * self.view.scale));
                self.lay(pen.colour, stroke.cap(cap).join(join).into());
            }
        }
        Ok(())
    }

    fn text(&mut self, style: TextStyle, at: Coord, line: &ShapedText) -> io::Result<()> {
        for segment in line.outline(style, at)? {
            self.segment(segment)?;
        }
        self.end_path(Paint::Fill(style.colour))
    }

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "counts of pixels"
    )]
    fn image(
        &mut self,
        image: &Image,
        corner: Coord,
        size: (f64, f64),
        is_grey: bool,
    ) -> io::Result<()> {
        // The box is walked in half pixels, so that a turned picture leaves none out.
        let steps = |side: f64| (2.0 * side * self.view.scale).ceil() as usize;
        let (across, down) = (steps(size.0), steps(size.1));
        let image = image.reduced(across.max(down).max(1));
        let (width, height) = image.size();
        for (column, row) in (0..down).flat_map(|row| (0..across).map(move |column| (column, row)))
        {
            let (x, y) = self.view.place((
                corner.0 + size.0 * column as f64 / across as f64,
                corner.1 + size.1 * row as f64 / down as f64,
            ));
            let [red, green, blue, _] = image.pixel(column * width / across, row * height / down);
            let grey = Colour(red, green, blue).to_grey().0;
            if (0.0..self.size.0.into()).contains(&x) && (0.0..self.size.1.into()).contains(&y) {
                self.pixels[y as usize * self.size.0 as usize + x as usize] = if is_grey {
                    [grey; 3]
                } else {
                    [red, green, blue]
                };
            }
        }
        Ok(())
    }

    fn end_page(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let mut encoder = png::Encoder::new(&mut *self.out, self.size.0, self.size.1);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_filter(png::Filter::Up);
        let (xppu, yppu, unit) = (PIXELS_PER_METRE, PIXELS_PER_METRE, png::Unit::Meter);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit }));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}

/// How much of each pixel `path` covers, from 0 to 255 and row after row. The pixels reach from the
/// origin to `margin` beyond the path, and their width and height come first.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "counts of pixels"
)]
pub(crate) fn coverage(path: &[Segment], margin: usize) -> ((usize, usize), Vec<u8>) {
    let mut commands = Vec::new();
    for &segment in path {
        add_segment(&mut commands, segment, View::PLAIN);
    }
    let [_, (right, bottom)] = bounds(path.iter().filter_map(Segment::end));
    let (width, height) = (right as usize + margin, bottom as usize + margin);
    let (pixels, _) = Mask::new(&commands)
        .size(width as u32, height as u32)
        .render();
    ((width, height), pixels)
}

/// Extends the rasteriser's `path` by `segment`, which lies among the pixels as `view` says.
fn add_segment(path: &mut Vec<Command>, segment: Segment, view: View) {
    let at = |point| {
        let (x, y) = view.place(point);
        Vector::new(to_f32(x), to_f32(y))
    };
    match segment {
        Segment::Move(to) => path.push(Command::MoveTo(at(to))),
        Segment::Line(to) => path.push(Command::LineTo(at(to))),
        Segment::Curve(one, two, to) => path.push(Command::CurveTo(at(one), at(two), at(to))),
        Segment::Close => path.push(Command::Close),
        Segment::Arc(centre, radius, from, to) => {
            curves(centre, radius, from, to).for_each(|curve| add_segment(path, curve, view));
        }
    }
}
