//! A PDF's syntax: its numbered objects, the table that finds them, and paths.

use std::io::{self, Write};

use pdf_writer::{Chunk, Content, Filter, Name, Ref};

use super::image::Image;
use super::ink::{Segment, curves, to_f32};

/// The version, and a comment whose high bytes mark the file as binary.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";

/// The objects of a file being written.
pub(crate) struct Objects<'a> {
    out: &'a mut dyn Write,
    /// The bytes sent so far.
    length: usize,
    /// Where each object starts, in the order of their numbers, which start at 1.
    offsets: Vec<usize>,
}

impl<'a> Objects<'a> {
    /// Writes the head of the file.
    pub(crate) fn start(out: &'a mut dyn Write) -> io::Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self {
            out,
            length: HEADER.len(),
            offsets: Vec::new(),
        })
    }

    /// A number for an object that will be sent later.
    pub(crate) fn reserve(&mut self) -> io::Result<Ref> {
        self.offsets.push(0);
        let number = i32::try_from(self.offsets.len()).map_err(io::Error::other)?;
        Ok(Ref::new(number))
    }

    /// Sends the reserved object `id`, as `make` writes it.
    pub(crate) fn send(&mut self, id: Ref, make: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk);
        self.offsets[id.get().unsigned_abs() as usize - 1] = self.length;
        self.length += chunk.len();
        self.out.write_all(chunk.as_bytes())
    }

    /// Sends a new object, as `make` writes it.
    pub(crate) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve()?;
        self.send(id, |chunk| make(chunk, id)).map(|()| id)
    }

    /// Sends `data` as a new, compressed stream.
    pub(crate) fn add_stream(&mut self, data: &[u8], subtype: Option<Name<'_>>) -> io::Result<Ref> {
        let packed = compressed(data);
        self.add(|chunk, id| {
            let mut stream = chunk.stream(id, &packed);
            stream.filter(Filter::FlateDecode);
            if let Some(subtype) = subtype {
                stream.pair(Name(b"Subtype"), subtype);
            }
        })
    }

    /// Sends `image` as a new object, in grey or in colour.
    pub(super) fn add_image(&mut self, image: &Image, is_grey: bool) -> io::Result<Ref> {
        let side = |pixels| i32::try_from(pixels).map_err(io::Error::other);
        let (width, height) = (side(image.size().0)?, side(image.size().1)?);
        let packed = compressed(&image.samples(is_grey));
        self.add(|chunk, id| {
            let mut object = chunk.image_xobject(id, &packed);
            object.filter(Filter::FlateDecode);
            object.width(width).height(height).bits_per_component(8);
            if is_grey {
                object.color_space().device_gray();
            } else {
                object.color_space().device_rgb();
            }
        })
    }

    /// Writes the table and the trailer.
    pub(crate) fn finish(&mut self, catalog: Ref, info: Ref) -> io::Result<()> {
        let size = self.offsets.len() + 1;
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in &self.offsets {
            write!(self.out, "{offset:010} 00000 n\r\n")?;
        }
        let (root, info, table) = (catalog.get(), info.get(), self.length);
        writeln!(
            self.out,
            "trailer\n<< /Size {size} /Root {root} 0 R /Info {info} 0 R >>\nstartxref\n{table}\n%%EOF"
        )
    }
}

/// `data` as a stream's `FlateDecode` filter reads it.
fn compressed(data: &[u8]) -> Vec<u8> {
    // A long stream is a picture or part of a huge drawing. There the usual level takes several
    // times as long, and saves little.
    let level = if data.len() < 1 << 18 { 6 } else { 2 };
    miniz_oxide::deflate::compress_to_vec_zlib(data, level)
}

/// A coordinate with at most three decimals, which keeps the file small.
pub(crate) fn rounded(length: f64) -> f32 {
    to_f32((length * 1000.0).round() / 1000.0)
}

/// Extends the open path of `content`.
pub(crate) fn add_segment(content: &mut Content, segment: Segment) {
    match segment {
        Segment::Move((x, y)) => content.move_to(rounded(x), rounded(y)),
        Segment::Line((x, y)) => content.line_to(rounded(x), rounded(y)),
        Segment::Arc(centre, radius, from, to) => {
            curves(centre, radius, from, to).for_each(|curve| add_segment(content, curve));
            content
        }
        Segment::Curve(one, two, to) => {
            let [x1, y1, x2, y2, x, y] = [one.0, one.1, two.0, two.1, to.0, to.1].map(rounded);
            content.cubic_to(x1, y1, x2, y2, x, y)
        }
        Segment::Close => content.close_path(),
    };
}
