//! PDF output.
//!
//! `pdf_writer::Pdf` and krilla hold a whole file in memory. Here each object is sent as soon as it
//! is made, a page's drawing in as many streams as it takes, and only their offsets are kept.

use std::io::{self, Write};
use std::rc::Rc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};

use super::font::FontError;
use super::pdf_objects::{Objects, Subset, real};
use super::shaping::{Glyph, ShapedText};
use super::surface::{Cap, Colour, Coord, Paint, Picture, Segment, Surface, TextStyle, curves};

/// The drawing operations that are gathered before they are compressed and sent.
const STREAM_OPERATIONS: usize = 50_000;

/// A PDF file being written.
pub(super) struct Pdf<'a> {
    objects: Objects<'a>,
    info: Ref,
    /// The objects that all pages point to, which are sent last.
    page_list: Ref,
    resources: Ref,
    /// The width and height of each page, in points.
    size: (f64, f64),
    pages: Vec<Ref>,
    subsets: Vec<Subset>,
    /// The open page's streams that were sent.
    streams: Vec<Ref>,
    /// The open page's operations that were not, and roughly how many they are.
    content: Content,
    operations: usize,
    /// The subset, size and colour of the open text object, which following text may share.
    open_text: Option<(usize, f64, Colour)>,
}

impl<'a> Pdf<'a> {
    /// Writes the objects that do not depend on the drawing.
    pub(super) fn start(picture: &Picture<'_>, out: &'a mut dyn Write) -> io::Result<Self> {
        let mut objects = Objects::start(out)?;
        let info = objects.add(|chunk, id| {
            chunk
                .indirect(id)
                .start::<DocumentInfo>()
                .title(TextStr(picture.title));
        })?;
        Ok(Self {
            info,
            page_list: objects.reserve()?,
            resources: objects.reserve()?,
            objects,
            size: picture.size,
            pages: Vec::new(),
            subsets: Vec::new(),
            streams: Vec::new(),
            content: Content::new(),
            operations: 0,
            open_text: None,
        })
    }

    /// Sends the gathered operations as the open page's next stream.
    fn send_stream(&mut self) -> io::Result<()> {
        self.end_text();
        let content = std::mem::replace(&mut self.content, Content::new());
        let mut plain = content.finish().into_vec();
        // Some viewers join a page's streams with nothing between them.
        plain.push(b'\n');
        self.operations = 0;
        self.streams.push(self.objects.add_stream(&plain, None)?);
        Ok(())
    }

    /// Sends the gathered operations if they are many.
    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.operations < STREAM_OPERATIONS {
            return Ok(());
        }
        self.send_stream()
    }

    /// Chooses the colour of fills and text. A grey is sent as one, so that a press uses only black.
    fn fill_with(&mut self, colour: Colour) {
        let [red, green, blue] = shares(colour);
        if colour.is_grey() {
            self.content.set_fill_gray(red);
        } else {
            self.content.set_fill_rgb(red, green, blue);
        }
    }

    /// Closes the open text object, if there is one.
    fn end_text(&mut self) {
        if self.open_text.take().is_some() {
            self.content.end_text();
        }
    }

    /// Draws `glyphs` of `text` that share a font and a height, in the line that starts at `(x, y)`.
    fn show(&mut self, style: TextStyle, (x, y): Coord, text: &str, glyphs: &[Glyph]) {
        let first = &glyphs[0];
        let known = (self.subsets.iter()).position(|subset| Rc::ptr_eq(&subset.font, &first.font));
        let index = known.unwrap_or_else(|| {
            self.subsets.push(Subset::new(Rc::clone(&first.font)));
            self.subsets.len() - 1
        });
        if self.open_text != Some((index, style.size, style.colour)) {
            self.end_text();
            self.fill_with(style.colour);
            let name = font_name(index);
            (self.content.begin_text()).set_font(Name(name.as_bytes()), real(style.size));
            self.open_text = Some((index, style.size, style.colour));
        }
        let (left, baseline) = (x + first.at.0 * style.size, y - first.at.1 * style.size);
        self.content
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, left, baseline].map(rounded));
        let mut operation = self.content.show_positioned();
        let (mut items, mut pending, mut reached) = (operation.items(), Vec::new(), first.at.0);
        for glyph in glyphs {
            let (number, advance) =
                self.subsets[index].include(glyph.id, &text[glyph.cluster.clone()]);
            let kerning = ((reached - glyph.at.0) * 1000.0).round();
            if kerning != 0.0 {
                items
                    .show(Str(&std::mem::take(&mut pending)))
                    .adjust(real(kerning));
            }
            pending.extend(number.to_be_bytes());
            reached += advance - kerning / 1000.0;
        }
        items.show(Str(&pending));
        self.operations += 2 + glyphs.len() / 4;
    }
}

impl Surface for Pdf<'_> {
    fn start_page(&mut self, _: usize) -> io::Result<()> {
        // A PDF's y grows upwards, so the page is flipped here and each text is flipped back.
        let flip = [1.0, 0.0, 0.0, -1.0, 0.0, self.size.1];
        self.content.transform(flip.map(real)).save_state();
        Ok(())
    }

    fn set_view(&mut self, (left, top): Coord, scale: f64) {
        self.end_text();
        let view = [scale, 0.0, 0.0, scale, left, top];
        (self.content.restore_state().save_state()).transform(view.map(real));
    }

    fn start_path(&mut self, paint: Paint) -> io::Result<()> {
        self.end_text();
        match paint {
            Paint::Fill(colour) => self.fill_with(colour),
            Paint::Stroke(pen) => {
                let [red, green, blue] = shares(pen.colour);
                if pen.colour.is_grey() {
                    self.content.set_stroke_gray(red);
                } else {
                    self.content.set_stroke_rgb(red, green, blue);
                }
                let (cap, join) = match pen.cap {
                    Cap::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
                    Cap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                };
                (self.content.set_line_width(real(pen.width)))
                    .set_line_cap(cap)
                    .set_line_join(join);
            }
        }
        Ok(())
    }

    fn segment(&mut self, segment: Segment) -> io::Result<()> {
        self.operations += 1;
        match segment {
            Segment::Move((x, y)) => self.content.move_to(rounded(x), rounded(y)),
            Segment::Line((x, y)) => self.content.line_to(rounded(x), rounded(y)),
            Segment::Arc(centre, radius, from, to) => {
                return curves(centre, radius, from, to).try_for_each(|curve| self.segment(curve));
            }
            Segment::Curve(one, two, to) => {
                let [x1, y1, x2, y2, x, y] = [one.0, one.1, two.0, two.1, to.0, to.1].map(rounded);
                self.content.cubic_to(x1, y1, x2, y2, x, y)
            }
            Segment::Close => self.content.close_path(),
        };
        Ok(())
    }

    fn end_path(&mut self, paint: Paint) -> io::Result<()> {
        match paint {
            Paint::Stroke(_) => self.content.stroke(),
            Paint::Fill(_) => self.content.fill_nonzero(),
        };
        self.flush_if_full()
    }

    fn text(&mut self, style: TextStyle, (x, y): Coord, line: &ShapedText) -> io::Result<()> {
        if let Some(letter) = line.missing.clone() {
            return Err(io::Error::other(FontError::MissingLetter { letter }));
        }
        let left = x - style.align.share() * style.size * line.width;
        // Where glyphs share a cluster, no text for each could spell the line, so it is given whole.
        let is_complex =
            !line.right_to_left && line.glyphs.iter().any(|glyph| glyph.cluster.is_empty());
        if is_complex {
            self.end_text();
            let mut span = self
                .content
                .begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&line.text));
        }
        let is_level = |one: &Glyph, next: &Glyph| {
            Rc::ptr_eq(&one.font, &next.font) && (one.at.1 - next.at.1).abs() < 1e-4
        };
        for glyphs in line.glyphs.chunk_by(is_level) {
            self.show(style, (left, y), &line.text, glyphs);
        }
        if is_complex {
            self.end_text();
            self.content.end_marked_content();
        }
        self.flush_if_full()
    }

    fn end_page(&mut self) -> io::Result<()> {
        self.end_text();
        self.content.restore_state();
        self.send_stream()?;
        let streams = std::mem::take(&mut self.streams);
        let sheet = Rect::new(0.0, 0.0, real(self.size.0), real(self.size.1));
        self.pages.push(self.objects.add(|chunk, id| {
            (chunk.page(id).parent(self.page_list).media_box(sheet))
                .contents_array(streams)
                .pair(Name(b"Resources"), self.resources);
        })?);
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let fonts = self
            .subsets
            .iter()
            .map(|subset| subset.embed(&mut self.objects));
        let fonts = fonts.collect::<io::Result<Vec<_>>>()?;
        self.objects.send(self.resources, |chunk| {
            let mut resources = chunk.indirect(self.resources).start::<Resources>();
            let mut list = resources.fonts();
            for (index, font) in fonts.into_iter().enumerate() {
                list.pair(Name(font_name(index).as_bytes()), font);
            }
        })?;
        let count = i32::try_from(self.pages.len()).map_err(io::Error::other)?;
        self.objects.send(self.page_list, |chunk| {
            chunk
                .pages(self.page_list)
                .kids(self.pages.drain(..))
                .count(count);
        })?;
        let catalog = self.objects.add(|chunk, id| {
            chunk.indirect(id).start::<Catalog>().pages(self.page_list);
        })?;
        self.objects.finish(catalog, self.info)
    }
}

/// What the pages call the subset at `index`.
fn font_name(index: usize) -> String {
    format!("F{index}")
}

/// A coordinate with at most three decimals, which keeps the file small.
fn rounded(length: f64) -> f32 {
    real((length * 1000.0).round() / 1000.0)
}

/// A colour's red, green and blue, from 0 to 1.
fn shares(Colour(red, green, blue): Colour) -> [f32; 3] {
    [red, green, blue].map(|share| rounded(f64::from(share) / 255.0))
}
