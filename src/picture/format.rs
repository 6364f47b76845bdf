//! The choice of a file format, and the loop over a file's pages.

use std::io::{self, Write};

use super::canvas::Canvas;
use super::pdf::Pdf;
use super::png::Png;
use super::surface::{Document, Surface};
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
