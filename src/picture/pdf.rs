//! PDF output.
//!
//! `pdf_writer::Pdf` holds a whole file in memory. Here each object is sent as soon as it is
//! made, a page's drawing in as many streams as it takes, and only their offsets are kept.

use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Chunk, Content, Filter, Name, Rect, Ref, Str, TextStr};

use super::font;
use super::surface::{Align, Cap, Colour, Coord, Paint, Picture, Segment, Surface, TextStyle};

/// An upright A4 sheet, in points.
const A4: (f64, f64) = (595.276, 841.89);
/// The blank edge of a sheet, in points.
const MARGIN: f64 = 36.0;

/// The drawing operations that are gathered before they are compressed and sent.
const STREAM_OPERATIONS: usize = 50_000;
/// A quick level: higher ones take several times as long and save little here.
const COMPRESSION: u8 = 2;

const HEADER: &[u8] = b"%PDF-1.4\n%\x80\x80\x80\x80\n";
const CATALOG: Ref = Ref::new(1);
const PAGE_LIST: Ref = Ref::new(2);
const FONT: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);
const FONT_NAME: Name<'static> = Name(b"F");

/// A PDF file being written.
pub(super) struct Pdf<'a> {
    out: &'a mut dyn Write,
    /// The bytes sent so far.
    length: usize,
    /// Where each object starts, by its number less one.
    offsets: Vec<usize>,
    /// The width and height of the drawing.
    size: (f64, f64),
    pages: Vec<Ref>,
    /// The open page's streams that were sent.
    streams: Vec<Ref>,
    /// The open page's operations that were not, and roughly how many they are.
    content: Content,
    operations: usize,
}

impl<'a> Pdf<'a> {
    /// Writes the objects that do not depend on the drawing.
    pub(super) fn start(picture: &Picture<'_>, out: &'a mut dyn Write) -> io::Result<Self> {
        out.write_all(HEADER)?;
        let mut pdf = Self {
            out,
            length: HEADER.len(),
            offsets: vec![0; index_of(INFO) + 1],
            size: picture.size,
            pages: Vec::new(),
            streams: Vec::new(),
            content: Content::new(),
            operations: 0,
        };
        pdf.send(CATALOG, |chunk| {
            chunk.indirect(CATALOG).start::<Catalog>().pages(PAGE_LIST);
        })?;
        pdf.send(FONT, |chunk| {
            chunk
                .type1_font(FONT)
                .base_font(Name(b"Helvetica"))
                .encoding_predefined(Name(b"WinAnsiEncoding"));
        })?;
        pdf.send(INFO, |chunk| {
            let title = TextStr(picture.title);
            chunk.indirect(INFO).start::<DocumentInfo>().title(title);
        })?;
        Ok(pdf)
    }

    /// The sheet's width and height: sideways if the drawing is wider than high.
    fn sheet(&self) -> (f64, f64) {
        if self.size.0 > self.size.1 {
            (A4.1, A4.0)
        } else {
            A4
        }
    }

    /// A number for a new object.
    fn reserve(&mut self) -> io::Result<Ref> {
        self.offsets.push(0);
        let number = i32::try_from(self.offsets.len()).map_err(io::Error::other)?;
        Ok(Ref::new(number))
    }

    /// Sends the object `id`, as `make` writes it.
    fn send(&mut self, id: Ref, make: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk);
        self.offsets[index_of(id)] = self.length;
        self.length += chunk.len();
        self.out.write_all(chunk.as_bytes())
    }

    /// Sends the gathered operations as the open page's next stream.
    fn send_stream(&mut self) -> io::Result<()> {
        let mut plain = std::mem::replace(&mut self.content, Content::new())
            .finish()
            .into_vec();
        // Some viewers join a page's streams with nothing between them.
        plain.push(b'\n');
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&plain, COMPRESSION);
        let id = self.reserve()?;
        self.operations = 0;
        self.streams.push(id);
        self.send(id, |chunk| {
            chunk.stream(id, &packed).filter(Filter::FlateDecode);
        })
    }

    /// Sends the gathered operations if they are many.
    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.operations < STREAM_OPERATIONS {
            return Ok(());
        }
        self.send_stream()
    }

    /// Chooses the colour of fills and text.
    fn fill_with(&mut self, colour: Colour) {
        let [red, green, blue] = shares(colour);
        self.content.set_fill_rgb(red, green, blue);
    }
}

impl Surface for Pdf<'_> {
    fn start_page(&mut self, _: u32) -> io::Result<()> {
        let ((across, down), (width, height)) = (self.sheet(), self.size);
        let scale = ((across - 2.0 * MARGIN) / width).min((down - 2.0 * MARGIN) / height);
        let left = (across - width * scale) / 2.0;
        let top = f64::midpoint(down, height * scale);
        // A PDF's y grows upwards, so the page is flipped here and each text is flipped back.
        let placement = [scale, 0.0, 0.0, -scale, left, top];
        self.content.transform(placement.map(real));
        Ok(())
    }

    fn start_path(&mut self, paint: Paint) -> io::Result<()> {
        match paint {
            Paint::Fill(colour) => self.fill_with(colour),
            Paint::Stroke(pen) => {
                let [red, green, blue] = shares(pen.colour);
                let (cap, join) = match pen.cap {
                    Cap::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
                    Cap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                };
                self.content
                    .set_stroke_rgb(red, green, blue)
                    .set_line_width(real(pen.width))
                    .set_line_cap(cap)
                    .set_line_join(join);
            }
        }
        Ok(())
    }

    fn segment(&mut self, segment: Segment) -> io::Result<()> {
        self.operations += 1;
        match segment {
            Segment::Move((x, y)) => self.content.move_to(real(x), real(y)),
            Segment::Line((x, y)) => self.content.line_to(real(x), real(y)),
            Segment::Curve(one, two, to) => {
                let [x1, y1, x2, y2, x, y] = [one.0, one.1, two.0, two.1, to.0, to.1].map(real);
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

    fn text(&mut self, style: TextStyle, (x, y): Coord, text: &str) -> io::Result<()> {
        let bytes = font::encode(text).map_err(io::Error::other)?;
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - style.size * font::text_width(text) / 2.0,
        };
        self.fill_with(style.colour);
        self.content
            .begin_text()
            .set_font(FONT_NAME, real(style.size))
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, left, y].map(real))
            .show(Str(&bytes))
            .end_text();
        self.operations += 6;
        self.flush_if_full()
    }

    fn end_page(&mut self) -> io::Result<()> {
        self.send_stream()?;
        let (id, (across, down)) = (self.reserve()?, self.sheet());
        let streams = std::mem::take(&mut self.streams);
        self.pages.push(id);
        self.send(id, |chunk| {
            let mut page = chunk.page(id);
            page.parent(PAGE_LIST)
                .media_box(Rect::new(0.0, 0.0, real(across), real(down)))
                .contents_array(streams);
            page.resources().fonts().pair(FONT_NAME, FONT);
        })
    }

    fn finish(&mut self) -> io::Result<()> {
        let pages = std::mem::take(&mut self.pages);
        let count = i32::try_from(pages.len()).map_err(io::Error::other)?;
        self.send(PAGE_LIST, |chunk| {
            chunk.pages(PAGE_LIST).kids(pages).count(count);
        })?;
        let size = self.offsets.len() + 1;
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in &self.offsets {
            write!(self.out, "{offset:010} 00000 n\r\n")?;
        }
        let (root, info, table) = (CATALOG.get(), INFO.get(), self.length);
        writeln!(
            self.out,
            "trailer\n<< /Size {size} /Root {root} 0 R /Info {info} 0 R >>\nstartxref\n{table}\n%%EOF"
        )
    }
}

/// Where object `id` stands among the offsets.
fn index_of(id: Ref) -> usize {
    id.get().unsigned_abs() as usize - 1
}

/// A length at the precision that PDF viewers keep.
#[expect(clippy::cast_possible_truncation, reason = "far finer than print")]
fn real(length: f64) -> f32 {
    length as f32
}

/// A colour's red, green and blue, from 0 to 1.
fn shares(Colour(red, green, blue): Colour) -> [f32; 3] {
    [red, green, blue].map(|share| f32::from(share) / 255.0)
}
