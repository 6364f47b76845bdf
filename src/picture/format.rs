//! The choice between SVG and PDF, and the loop over a file's pages.

use std::io::{self, Write};

use super::canvas::Canvas;
use super::pdf::Pdf;
use super::surface::{A4, Picture, Surface};
use super::svg::Svg;

/// A kind of vector file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One image, with the pages one under another. The viewer supplies the fonts.
    Svg,
    /// Pages, with their fonts embedded.
    Pdf,
}

impl Format {
    /// The file name extension of each format.
    pub(crate) const EXTENSIONS: &[(&str, Self)] = &[("pdf", Self::Pdf), ("svg", Self::Svg)];
}

impl Picture<'_> {
    /// Writes so many `pages`, calling `draw` with the canvas and number of each, from 0. A PDF's
    /// unit is the point.
    pub(super) fn write_pages(
        &self,
        pages: usize,
        format: Format,
        out: &mut dyn Write,
        mut draw: impl FnMut(&mut Canvas<'_>, usize) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut surface: Box<dyn Surface> = match format {
            Format::Svg => Box::new(Svg::start(self, pages, out)?),
            Format::Pdf => Box::new(Pdf::start(self, out)?),
        };
        for page in 0..pages {
            surface.start_page(page)?;
            let mut canvas = Canvas::on(surface.as_mut(), self.fonts);
            draw(&mut canvas, page)?;
            canvas.end_path()?;
            surface.end_page()?;
        }
        surface.finish()
    }

    /// Writes one drawing. A PDF fits it on an A4 sheet, turned sideways if it is wide.
    pub(crate) fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        draw: impl Fn(&mut Canvas<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        /// The blank edge of the sheet, in points.
        const MARGIN: f64 = 36.0;
        if format == Format::Svg {
            return self.write_pages(1, format, out, |canvas, _| draw(canvas));
        }
        let (width, height) = self.size;
        let size = if width > height { (A4.1, A4.0) } else { A4 };
        let scale = ((size.0 - 2.0 * MARGIN) / width).min((size.1 - 2.0 * MARGIN) / height);
        let origin = (
            (size.0 - width * scale) / 2.0,
            (size.1 - height * scale) / 2.0,
        );
        let sheet = Self { size, ..*self };
        sheet.write_pages(1, format, out, |canvas, _| {
            canvas.scaled(origin, scale, &draw)
        })
    }
}
