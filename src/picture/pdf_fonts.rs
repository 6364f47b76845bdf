//! The fonts of a PDF. A page shows text as a string of codes. Here each code stands for one shape
//! and one piece of text, so that words can be copied out exactly as they went in.
//!
//! A cluster of one glyph goes into a subset of its font. Any other cluster is *traced*: its outline
//! becomes one glyph of a Type 3 font, which is a font made of PDF drawing commands. We also trace a
//! glyph whose code already stands for another text, and the glyphs of a variable font.

use std::collections::HashMap;
use std::io;
use std::ops::Range;
use std::rc::Rc;

use harfrust::GlyphId;
use harfrust::font::name::NameId;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::font::{Font, FontError};
use super::ink::{Segment, to_f32};
use super::pdf_objects::{Objects, add_segment};
use super::shaping::{Cluster, Glyph};

/// Says that character identifiers are the subset's own glyph numbers.
const IDENTITY: SystemInfo<'static> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// The clusters in one Type 3 font, which has a byte for a code and keeps code 0 blank.
const TRACED_PER_FONT: usize = 255;
/// The advance of that blank. Poppler guesses a Type 3 font's size from its first glyph, which it
/// takes to be half an em wide.
const BLANK_ADVANCE: f64 = 500.0;

/// The kerning that a glyph may have, in thousandths of an em. Beyond it, Poppler would see a gap
/// between two words.
const KERNING: Range<f64> = -195.0..95.0;

/// How a page shows a cluster.
pub(crate) struct Code {
    /// The number in its font's name: even for a subset, and odd for a Type 3 font.
    pub(crate) font: usize,
    /// Two bytes for a subset, and one for a Type 3 font.
    pub(crate) bytes: Vec<u8>,
    /// How far it moves the pen, in thousandths of the size.
    pub(crate) advance: f64,
}

/// The glyphs of one font that the pages have used.
struct Subset {
    font: Rc<Font>,
    numbers: GlyphRemapper,
    /// For each glyph of the subset: its advance in thousandths of the size, and its text.
    glyphs: Vec<(f64, String)>,
    /// For each of its clusters that was traced, the index in [`PdfFonts::traced`]. The key is the
    /// cluster's text, its glyphs and the bits of its advance.
    traced: HashMap<(String, Vec<Glyph>, u64), usize>,
}

/// A glyph of a Type 3 font.
struct Traced {
    /// In thousandths of the size.
    advance: f64,
    text: String,
    outline: Vec<Segment>,
}

/// All the fonts of a file.
#[derive(Default)]
pub(crate) struct PdfFonts {
    subsets: Vec<Subset>,
    traced: Vec<Traced>,
}

impl PdfFonts {
    /// Adds `cluster` to a font if it is new, and returns its code.
    pub(crate) fn include(&mut self, cluster: &Cluster) -> Result<Code, FontError> {
        let known =
            (self.subsets.iter()).position(|subset| Rc::ptr_eq(&subset.font, &cluster.font));
        let index = known.unwrap_or_else(|| {
            self.subsets.push(Subset {
                font: Rc::clone(&cluster.font),
                // It starts with the glyph for missing characters.
                numbers: GlyphRemapper::new(),
                glyphs: vec![(0.0, String::new())],
                traced: HashMap::new(),
            });
            self.subsets.len() - 1
        });
        let subset = &mut self.subsets[index];
        if let Some((number, advance)) = subset.include(cluster) {
            let (font, bytes) = (2 * index, number.to_be_bytes().into());
            return Ok(Code {
                font,
                bytes,
                advance,
            });
        }
        let key = (
            cluster.text.clone(),
            cluster.glyphs.clone(),
            cluster.advance.to_bits(),
        );
        let place = *subset.traced.entry(key).or_insert(self.traced.len());
        if place == self.traced.len() {
            self.traced.push(Traced {
                advance: (cluster.advance * 1000.0).round(),
                text: cluster.text.clone(),
                outline: cluster.outline((0.0, 0.0), (1000.0, 1000.0))?,
            });
        }
        Ok(Code {
            font: 2 * (place / TRACED_PER_FONT) + 1,
            bytes: vec![(1 + place % TRACED_PER_FONT).to_le_bytes()[0]],
            advance: self.traced[place].advance,
        })
    }

    /// Writes each font that was used. Returns the number in its name, and its object.
    pub(crate) fn embed(&self, objects: &mut Objects<'_>) -> io::Result<Vec<(usize, Ref)>> {
        let mut fonts = Vec::new();
        for (index, subset) in self.subsets.iter().enumerate() {
            if subset.glyphs.len() > 1 {
                fonts.push((2 * index, subset.embed(objects)?));
            }
        }
        for (index, traced) in self.traced.chunks(TRACED_PER_FONT).enumerate() {
            fonts.push((2 * index + 1, embed_traced(traced, objects)?));
        }
        Ok(fonts)
    }
}

/// Writes a Type 3 font of the `traced` clusters.
fn embed_traced(traced: &[Traced], objects: &mut Objects<'_>) -> io::Result<Ref> {
    let blank = Traced {
        advance: BLANK_ADVANCE,
        text: " ".into(),
        outline: Vec::new(),
    };
    let glyphs = || (0..=u8::MAX).zip(std::iter::once(&blank).chain(traced));
    let mut texts = UnicodeCmap::<u8>::new(Name(b"Custom"), IDENTITY);
    let (mut drawings, mut bounds) = (Vec::new(), [0.0, 0.0, 1000.0, 1000.0]);
    for (code, glyph) in glyphs() {
        let points = glyph.outline.iter().flat_map(|&segment| match segment {
            Segment::Move(to) | Segment::Line(to) => vec![to],
            Segment::Curve(one, two, to) => vec![one, two, to],
            _ => Vec::new(),
        });
        let widen = |[left, bottom, right, top]: [f64; 4], (x, y): (f64, f64)| {
            [
                left.min(x.floor()),
                bottom.min(y.floor()),
                right.max(x.ceil()),
                top.max(y.ceil()),
            ]
        };
        bounds = points.clone().fold(bounds, widen);
        let [left, bottom, right, top] = points.fold([0.0; 4], widen).map(to_f32);
        let mut content = Content::new();
        content.start_shape_glyph(to_f32(glyph.advance), left, bottom, right, top);
        if !glyph.outline.is_empty() {
            glyph
                .outline
                .iter()
                .for_each(|&segment| add_segment(&mut content, segment));
            content.fill_nonzero();
        }
        drawings.push((
            format!("traced{code}"),
            objects.add_stream(&content.finish(), None)?,
        ));
        texts.pair_with_multiple(code, glyph.text.chars());
    }
    let texts = objects.add_stream(&texts.finish(), None)?;
    let named = || {
        drawings
            .iter()
            .map(|(name, drawing)| (Name(name.as_bytes()), *drawing))
    };
    let [left, bottom, right, top] = bounds.map(to_f32);
    objects.add(|chunk, id| {
        let mut font = chunk.type3_font(id);
        font.name(Name(b"Traced"))
            .bbox(Rect::new(left, bottom, right, top))
            .matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0])
            .first_char(0)
            .last_char(traced.len().to_le_bytes()[0])
            .widths(glyphs().map(|(_, glyph)| to_f32(glyph.advance)))
            .to_unicode(texts);
        font.char_procs().pairs(named());
        font.encoding_custom()
            .differences()
            .consecutive(0, named().map(|(name, _)| name));
    })
}

impl Subset {
    /// Adds `cluster` if one glyph can stand for it, and returns that glyph's number and advance.
    fn include(&mut self, cluster: &Cluster) -> Option<(u16, f64)> {
        let (&[(glyph, 0, 0)], true) = (&cluster.glyphs[..], self.font.can_subset) else {
            return None;
        };
        let number = self.numbers.remap(glyph);
        if usize::from(number) == self.glyphs.len() {
            let advance = self
                .font
                .tables
                .glyph_metrics()
                .h_advance(GlyphId::from(glyph));
            let advance = (self.font.ems(advance) * 1e5).round() / 100.0;
            self.glyphs.push((advance, cluster.text.clone()));
        }
        let (advance, text) = &self.glyphs[usize::from(number)];
        let is_snug = KERNING.contains(&(1000.0 * cluster.advance - advance));
        (is_snug && *text == cluster.text).then_some((number, *advance))
    }

    /// Writes the subset, with the text of each glyph for searching and copying.
    fn embed(&self, objects: &mut Objects<'_>) -> io::Result<Ref> {
        let file = subsetter::subset(&self.font.file, self.font.index, &self.numbers)
            .or(Err(FontError::BadFont))?;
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
                .consecutive(0, self.glyphs.iter().map(|&(advance, _)| to_f32(advance)));
        })?;
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (number, (_, text)) in (0..=u16::MAX).zip(&self.glyphs).skip(1) {
            texts.pair_with_multiple(number, text.chars());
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
            .map(|units| to_f32((self.font.ems(units.to_f64()) * 1000.0).round()));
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

    /// The name of the subset in `file`. PDF wants six capitals before the font's own name, which
    /// differ between two subsets of one font.
    fn name(&self, file: &[u8]) -> String {
        let checksum = miniz_oxide::mz_adler32_oxide(1, file);
        let capitals =
            (0..6).filter_map(|place| char::from_u32(65 + checksum / 26_u32.pow(place) % 26));
        let name = self.font.name(NameId::POSTSCRIPT_NAME).replace(' ', "");
        format!("{}+{name}", capitals.collect::<String>())
    }
}
