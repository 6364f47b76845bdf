//! Pages as files. This is where `print`, which lays pages out, meets the formats of `picture`.

use std::io::{self, Write};
use std::ops::Range;

use crate::picture::canvas::Canvas;
use crate::picture::font::FontError;
use crate::picture::fonts::Fonts;
use crate::picture::format::Format;
use crate::picture::ink::INCH;
use crate::picture::png::PIXELS_PER_INCH;
use crate::picture::surface::{Document, Finish};
use crate::print::{A4, BLEED, Booklet, Cover};

/// A browser prints 96 pixels to the inch, so at this scale an SVG page keeps its true size.
const SVG_PIXELS_PER_POINT: f64 = 96.0 / INCH;

impl Booklet<'_> {
    /// Writes these `pages` as one file, and tells `progress` how many pages are done. A PNG holds
    /// only one page.
    ///
    /// # Errors
    ///
    /// If `out` fails or a PNG would be too large. If some text cannot be drawn, the error holds a
    /// [`FontError`].
    pub fn write(
        &self,
        pages: Range<usize>,
        format: Format,
        out: &mut dyn Write,
        mut progress: impl FnMut(usize),
    ) -> io::Result<()> {
        let is_whole = pages.len() == self.pages();
        let document = Document {
            title: &self.title,
            author: &self.author,
            language: self.language.tag(),
            bleed: 0.0,
            sizes: &self.sizes()[pages.clone()],
            bookmarks: if is_whole { &self.bookmarks } else { &[] },
            pixels_per_unit: match format {
                Format::Png => PIXELS_PER_INCH / INCH,
                _ => SVG_PIXELS_PER_POINT,
            },
            finish: self.finish,
            fonts: self.fonts,
        };
        document.write(format, out, |canvas, index| {
            self.draw(pages.start + index, canvas)?;
            progress(pages.start + index + 1);
            Ok(())
        })
    }

    /// The bytes of the PDF. `progress` is told how many pages are done.
    ///
    /// # Errors
    ///
    /// If no font has one of its letters, or a font is damaged.
    pub fn pdf(&self, progress: impl FnMut(usize)) -> Result<Vec<u8>, FontError> {
        in_memory(|file| self.write(0..self.pages(), Format::Pdf, file, progress))
    }

    /// The page with this index as an SVG file. Past the last page, it is empty.
    #[must_use]
    pub fn page_svg(&self, index: usize) -> String {
        let mut file = Vec::new();
        if index < self.pages() {
            // An SVG fails only if its file does, and writing to memory cannot fail.
            _ = self.write(index..index + 1, Format::Svg, &mut file, |_| ());
        }
        String::from_utf8(file).unwrap_or_default()
    }

    /// The pixels along the longer side of an SVG that has all the pages, one under another.
    #[cfg(feature = "cli")]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "a positive, whole length"
    )]
    pub(crate) fn svg_pixels(&self) -> usize {
        let sizes = self.sizes();
        let height = sizes.iter().map(|size| size.1).sum();
        let side = sizes.iter().map(|size| size.0).fold(height, f64::max);
        (side * SVG_PIXELS_PER_POINT).ceil() as usize
    }
}

impl Cover<'_> {
    /// The bytes of its PDF, which has one page.
    ///
    /// # Errors
    ///
    /// If no font has one of its letters, or a font is damaged.
    pub fn pdf(&self) -> Result<Vec<u8>, FontError> {
        in_memory(|file| self.write(Format::Pdf, file))
    }

    /// The cover as an SVG file, to show on a screen.
    #[must_use]
    pub fn svg(&self) -> String {
        // No font can fail an SVG, because its viewer supplies them.
        let file = in_memory(|file| self.write(Format::Svg, file));
        String::from_utf8(file.unwrap_or_default()).unwrap_or_default()
    }

    /// Writes it as a PDF or an SVG.
    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let document = Document {
            title: &self.book.title,
            author: &self.book.author,
            language: self.book.language.tag(),
            bleed: BLEED,
            sizes: &[self.size()],
            bookmarks: &[],
            pixels_per_unit: SVG_PIXELS_PER_POINT,
            finish: Finish::default(),
            fonts: self.book.fonts,
        };
        document.write(format, out, |canvas, _| self.draw(canvas))
    }
}

/// One drawing on a white background, with no heading or notes.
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

/// The bytes that `write` writes. Memory takes every write, so only a font can make it fail.
fn in_memory(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Vec<u8>, FontError> {
    let mut file = Vec::new();
    match write(&mut file) {
        Ok(()) => Ok(file),
        Err(error) => Err(error.downcast().unwrap_or(FontError::BadFont)),
    }
}
