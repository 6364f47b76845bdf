//! The choice of a file format, and the loop over a file's pages.

use std::io::{self, Write};

use super::canvas::{Canvas, Document, Finish, Surface};
use super::ink::A4;
use super::pdf::Pdf;
use super::png::Png;
use super::shaping::Fonts;
use super::svg::Svg;

/// A kind of file.
///
/// ```
/// assert_eq!(tool::picture::Format::default(), tool::picture::Format::Pdf);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One image, with the pages one under another. The viewer supplies the fonts.
    Svg,
    /// Pages, with their fonts embedded.
    #[default]
    Pdf,
    /// The pixels of one page.
    Png,
}

impl Format {
    /// The file name extension of each format that holds several pages.
    #[cfg(feature = "cli")]
    pub(crate) const EXTENSIONS: &[(&str, Self)] = &[("pdf", Self::Pdf), ("svg", Self::Svg)];
}

impl Document<'_> {
    /// Writes the pages, calling `draw` with the canvas and number of each, from 0.
    pub(crate) fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        mut draw: impl FnMut(&mut Canvas<'_>, usize) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut surface: Box<dyn Surface> = match format {
            Format::Svg => Box::new(Svg::start(self, out)?),
            Format::Pdf => Box::new(Pdf::start(self, out)?),
            Format::Png => Box::new(Png::start(self, out)),
        };
        for (page, &size) in self.sizes.iter().enumerate() {
            surface.start_page(size)?;
            let mut canvas = Canvas::on(surface.as_mut(), self);
            draw(&mut canvas, page)?;
            canvas.end_path()?;
            surface.end_page()?;
        }
        surface.finish()
    }
}

/// One drawing on a white background.
#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    /// The name that a viewer shows for the file.
    pub(crate) title: &'a str,
    /// The width and height, in the drawing's unit.
    pub(crate) size: (f64, f64),
    /// The pixels in one unit of an SVG or a PNG.
    pub(crate) pixels_per_unit: f64,
    /// What its text is drawn with.
    pub(crate) fonts: &'a Fonts,
}

impl Picture<'_> {
    /// Writes the drawing. A PDF fits it on an A4 sheet, turned sideways if it is wide.
    pub(crate) fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        draw: impl Fn(&mut Canvas<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        /// The blank edge of the sheet, in points.
        const MARGIN: f64 = 36.0;
        let (width, height) = self.size;
        let (size, margin) = match format {
            Format::Pdf if width > height => ((A4.1, A4.0), MARGIN),
            Format::Pdf => (A4, MARGIN),
            _ => (self.size, 0.0),
        };
        let scale = ((size.0 - 2.0 * margin) / width).min((size.1 - 2.0 * margin) / height);
        let origin = (
            (size.0 - width * scale) / 2.0,
            (size.1 - height * scale) / 2.0,
        );
        let document = Document {
            title: self.title,
            author: "",
            language: "",
            bleed: 0.0,
            sizes: &[size],
            bookmarks: &[],
            pixels_per_unit: self.pixels_per_unit,
            finish: Finish::default(),
            fonts: self.fonts,
        };
        document.write(format, out, |canvas, _| canvas.scaled(origin, scale, &draw))
    }
}
