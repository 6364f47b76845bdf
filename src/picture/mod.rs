//! Lines, boxes and letters, written as SVG or PDF while they are drawn.
//!
//! A drawing chooses its own unit. Its origin is the top left, and y grows downwards.

mod canvas;
mod font;
mod pdf;
mod surface;
mod svg;

use std::io::{self, Write};

pub(crate) use canvas::Canvas;
pub(crate) use font::text_width;
pub(crate) use surface::{Align, Cap, Colour, Coord, Pen, Picture, TextStyle};

use surface::Surface;

/// A kind of vector file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// One image, with the pages one under another. It takes any script.
    Svg,
    /// A4 sheets, turned sideways for a wide drawing, which is scaled to fit the margins.
    Pdf,
}

impl Format {
    /// The file name extension of each format.
    pub(crate) const EXTENSIONS: &[(&str, Self)] = &[("pdf", Self::Pdf), ("svg", Self::Svg)];
}

impl Picture<'_> {
    /// Writes the file, calling `draw` with the canvas and number of each page, from 0.
    pub(crate) fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        mut draw: impl FnMut(&mut Canvas<'_>, u32) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut surface: Box<dyn Surface> = match format {
            Format::Svg => Box::new(svg::Svg::start(self, out)?),
            Format::Pdf => Box::new(pdf::Pdf::start(self, out)?),
        };
        for page in 0..self.pages {
            surface.start_page(page)?;
            let mut canvas = Canvas::on(surface.as_mut());
            draw(&mut canvas, page)?;
            canvas.end_path()?;
            surface.end_page()?;
        }
        surface.finish()
    }
}

#[cfg(test)]
mod tests;
