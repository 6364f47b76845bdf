//! A PDF's numbered objects: streams, the subsets of its fonts, and the table that finds them.

use std::io::{self, Write};
use std::rc::Rc;

use harfrust::GlyphId;
use harfrust::font::name::NameId;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Filter, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::font::{Font, FontError};

/// The version, and a comment whose high bytes mark the file as binary.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";

/// The objects of a file being written.
pub(super) struct Objects<'a> {
    out: &'a mut dyn Write,
    /// The bytes sent so far.
    length: usize,
    /// Where each object starts, by its number less one.
    offsets: Vec<usize>,
}

impl<'a> Objects<'a> {
    /// Writes the head of the file.
    pub(super) fn start(out: &'a mut dyn Write) -> io::Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self {
            out,
            length: HEADER.len(),
            offsets: Vec::new(),
        })
    }

    /// A number for an object that will be sent later.
    pub(super) fn reserve(&mut self) -> io::Result<Ref> {
        self.offsets.push(0);
        let number = i32::try_from(self.offsets.len()).map_err(io::Error::other)?;
        Ok(Ref::new(number))
    }

    /// Sends the reserved object `id`, as `make` writes it.
    pub(super) fn send(&mut self, id: Ref, make: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk);
        self.offsets[id.get().unsigned_abs() as usize - 1] = self.length;
        self.length += chunk.len();
        self.out.write_all(chunk.as_bytes())
    }

    /// Sends a new object, as `make` writes it.
    pub(super) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve()?;
        self.send(id, |chunk| make(chunk, id)).map(|()| id)
    }

    /// Sends `data` as a new, compressed stream.
    pub(super) fn add_stream(&mut self, data: &[u8], subtype: Option<Name<'_>>) -> io::Result<Ref> {
        // A long stream is part of a huge drawing, where the usual level takes several times as
        // long and saves little.
        let level = if data.len() < 1 << 18 { 6 } else { 2 };
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(data, level);
        self.add(|chunk, id| {
            let mut stream = chunk.stream(id, &packed);
            stream.filter(Filter::FlateDecode);
            if let Some(subtype) = subtype {
                stream.pair(Name(b"Subtype"), subtype);
            }
        })
    }

    /// Writes the table and the trailer.
    pub(super) fn finish(&mut self, catalog: Ref, info: Ref) -> io::Result<()> {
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

/// A length at the precision that PDF viewers keep.
#[expect(clippy::cast_possible_truncation, reason = "far finer than print")]
pub(super) fn real(length: f64) -> f32 {
    length as f32
}

/// Says that character identifiers are the subset's own glyph numbers.
const IDENTITY: SystemInfo<'static> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// A font, and the glyphs of it that were drawn so far.
pub(super) struct Subset {
    pub(super) font: Rc<Font>,
    numbers: GlyphRemapper,
    /// For each glyph of the subset: its advance in thousandths of the size, and its text.
    glyphs: Vec<(f64, String)>,
}

impl Subset {
    /// A subset with only the glyph for missing characters, which every font has.
    pub(super) fn new(font: Rc<Font>) -> Self {
        let mut subset = Self {
            font,
            numbers: GlyphRemapper::new(),
            glyphs: Vec::new(),
        };
        subset.include(0, "");
        subset
    }

    /// Takes in `glyph`, which shows `text`. Returns its number here and its advance at size 1.
    pub(super) fn include(&mut self, glyph: u16, text: &str) -> (u16, f64) {
        let number = self.numbers.remap(glyph);
        if usize::from(number) == self.glyphs.len() {
            let advance = self
                .font
                .tables
                .glyph_metrics()
                .h_advance(GlyphId::from(glyph));
            self.glyphs.push((
                (self.font.ems(advance) * 1e5).round() / 100.0,
                String::new(),
            ));
        }
        let (advance, shown) = &mut self.glyphs[usize::from(number)];
        if shown.is_empty() {
            shown.push_str(text);
        }
        (number, *advance / 1000.0)
    }

    /// Writes the subset, with the text of each glyph for searching and copying.
    pub(super) fn embed(&self, objects: &mut Objects<'_>) -> io::Result<Ref> {
        let file = subsetter::subset(&self.font.file, self.font.index, &self.numbers)
            .map_err(|_| io::Error::other(FontError::BadFont))?;
        let name = self.name(&file);
        let name = Name(name.as_bytes());
        let is_cff = file.starts_with(b"OTTO");
        let descriptor = self.describe(objects, name, &file, is_cff)?;
        let descendant = objects.add(|chunk, id| {
            let mut font = chunk.cid_font(id);
            font.base_font(name)
                .system_info(IDENTITY)
                .font_descriptor(descriptor);
            if is_cff {
                font.subtype(CidFontType::Type0);
            } else {
                font.subtype(CidFontType::Type2)
                    .cid_to_gid_map_predefined(Name(b"Identity"));
            }
            font.widths()
                .consecutive(0, self.glyphs.iter().map(|&(advance, _)| real(advance)));
        })?;
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (number, (_, text)) in (0..=u16::MAX).zip(&self.glyphs) {
            if !text.is_empty() {
                texts.pair_with_multiple(number, text.chars());
            }
        }
        let texts = objects.add_stream(&texts.finish(), None)?;
        objects.add(|chunk, id| {
            (chunk.type0_font(id).base_font(name))
                .encoding_predefined(Name(b"Identity-H"))
                .descendant_font(descendant)
                .to_unicode(texts);
        })
    }

    /// Writes the subset's `file`, and the font descriptor that points to it.
    fn describe(
        &self,
        objects: &mut Objects<'_>,
        name: Name<'_>,
        file: &[u8],
        is_cff: bool,
    ) -> io::Result<Ref> {
        let file = objects.add_stream(file, is_cff.then_some(Name(b"OpenType")))?;
        let bounds = self.font.tables.metrics().bounds;
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| real((self.font.ems(units.to_f64()) * 1000.0).round()));
        objects.add(|chunk, id| {
            let mut descriptor = chunk.font_descriptor(id);
            // The heights and the stem are required, but only guide the choice of a stand-in for a
            // font that is not embedded.
            (descriptor.name(name).flags(FontFlags::SYMBOLIC))
                .bbox(Rect::new(left, bottom, right, top))
                .italic_angle(0.0)
                .ascent(800.0)
                .descent(-200.0)
                .cap_height(700.0)
                .stem_v(80.0);
            if is_cff {
                descriptor.font_file3(file);
            } else {
                descriptor.font_file2(file);
            }
        })
    }

    /// The font's name after six capitals that tell this subset, in `file`, from others of it.
    fn name(&self, file: &[u8]) -> String {
        let checksum = miniz_oxide::mz_adler32_oxide(1, file);
        let capitals =
            (0..6).filter_map(|place| char::from_u32(65 + checksum / 26_u32.pow(place) % 26));
        let name = self.font.name(NameId::POSTSCRIPT_NAME).replace(' ', "");
        format!("{}+{name}", capitals.collect::<String>())
    }
}
