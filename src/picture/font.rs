//! One font of a font file.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use harfrust::font::Blob;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::font::name::NameId;
use harfrust::{Buffer, BufferFlags, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use icu_properties::CodePointSetData;
use icu_properties::props::{ExtendedPictographic, RegionalIndicator};
use read_fonts::types::Tag;
use read_fonts::{FontRef, TableProvider};
use serde::Serialize;

use super::ink::{Coord, Segment};
use crate::text::quote;

/// A font's `fsType` field says how its licence lets it be embedded. These are the bits that hold
/// the permission, and their value for "never".
const NEVER_EMBED: (u16, u16) = (0xf, 2);
/// The bits of `fsType` for "only whole" and "only as bitmaps". Either rules us out, since we embed
/// the outlines of a few glyphs.
const NO_SUBSET_OR_OUTLINES: u16 = 1 << 8 | 1 << 9;
/// The tables of glyphs in colour.
const COLOUR_TABLES: [&[u8; 4]; 4] = [b"COLR", b"SVG ", b"CBDT", b"sbix"];
/// The weight and the width at which a variable font is regular. Its own default may be a hairline.
const REGULAR: [(&str, f32); 2] = [("wght", 400.0), ("wdth", 100.0)];

/// The file of the drawings' font. Its crate has other fonts too, but they are constants, which are
/// linked only where they are used. A static keeps this one from being linked more than once.
pub(super) static DRAWINGS_FILE: &[u8] = epaint_default_fonts::NOTO_EMOJI_REGULAR;

/// Why text cannot be printed.
///
/// ```
/// use tool::picture::{FontError, Fonts};
/// assert_eq!(Fonts::default().prefer(b"no font".to_vec()), Err(FontError::BadFont));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FontError {
    /// No font has a glyph for a letter.
    #[error(
        "no font has {} (U+{:04X}), which is in {}; name one that does with --font FILE",
        quote(.letter),
        .letter.chars().next().map_or(0, u32::from),
        quote(.text)
    )]
    MissingLetter {
        /// The letter.
        letter: String,
        /// The line or the word that has it.
        text: String,
    },
    /// The file is no font, is damaged, or has no outlines that a PDF takes.
    #[error("this font cannot be used; give --font a .ttf, .otf or .ttc file with plain outlines")]
    BadFont,
    /// The font's letters are coloured pictures, with no outline to print in their place.
    #[error(
        "this is a colour font, whose letters would be blank; give --font one with plain outlines"
    )]
    ColourFont,
    /// The font says that it may not be embedded, or not as a subset of its outlines.
    #[error("this font's licence forbids embedding a subset of it; give --font another")]
    RestrictedFont,
}

impl From<FontError> for io::Error {
    fn from(error: FontError) -> Self {
        Self::other(error)
    }
}

/// A font that can be shaped with and embedded.
pub(crate) struct Font {
    /// The whole file.
    pub(crate) file: Blob,
    /// Which font of the file it is.
    pub(crate) index: u32,
    /// Its parsed tables.
    pub(crate) tables: harfrust::Font,
    /// Whether its glyphs can be embedded as a subset of the file. A subset of a variable font has
    /// only the default weight, which may not be the one that we print.
    pub(crate) can_subset: bool,
    /// The outline of each glyph that was asked for.
    outlines: RefCell<HashMap<u16, Rc<[PathElement]>>>,
    /// The shaper's plan for each script and direction. They are kept because making one takes far
    /// longer than shaping a word.
    plans: RefCell<HashMap<(Option<Script>, Direction), ShapePlan>>,
}

impl Font {
    /// The font at `index` in a TrueType or OpenType `file`. Only a collection has more than one.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or cannot be embedded in a PDF.
    pub(crate) fn new(file: Vec<u8>, index: u32) -> Result<Self, FontError> {
        let tables = FontRef::from_index(&file, index).or(Err(FontError::BadFont))?;
        let licence = tables.os2().map_or(0, |table| table.fs_type());
        if licence & NEVER_EMBED.0 == NEVER_EMBED.1 || licence & NO_SUBSET_OR_OUTLINES != 0 {
            return Err(FontError::RestrictedFont);
        }
        let is_sound =
            tables.head().is_ok_and(|table| table.units_per_em() > 0) && tables.cmap().is_ok();
        let has_colour = COLOUR_TABLES
            .iter()
            .any(|tag| tables.table_data(Tag::new(tag)).is_some());
        let can_subset = subsetter::subset(&file, index, &subsetter::GlyphRemapper::new()).is_ok();
        let font = Self::parse(file.into(), index).filter(|_| is_sound);
        let mut font = font.ok_or(FontError::BadFont)?;
        if has_colour && font.has_blank_letters() {
            return Err(FontError::ColourFont);
        }
        if !can_subset && font.tables.axes().is_empty() {
            return Err(FontError::BadFont);
        }
        font.tables = font.tables.instance_builder().variations(REGULAR).build();
        let is_default = (font.tables.normalized_coords().iter()).all(|place| place.to_bits() == 0);
        font.can_subset = can_subset && is_default;
        Ok(font)
    }

    /// One of the fonts that are compiled in.
    pub(super) fn built_in(file: &'static [u8]) -> Self {
        Self::parse(file.into(), 0).expect("a built-in font is sound")
    }

    /// The font at `index` in a `file` that is known to be usable.
    fn parse(file: Blob, index: u32) -> Option<Self> {
        Some(Self {
            tables: harfrust::Font::new(file.clone(), index)?,
            file,
            index,
            can_subset: true,
            outlines: RefCell::default(),
            plans: RefCell::default(),
        })
    }

    /// The font of the built-in drawings.
    pub(super) fn drawings() -> Rc<Self> {
        thread_local! {
            static FONT: Rc<Font> = Rc::new(Font::built_in(DRAWINGS_FILE));
        }
        FONT.with(Rc::clone)
    }

    /// Whether one of its letters or emoji has no outline.
    fn has_blank_letters(&self) -> bool {
        let is_blank = |glyph| self.outline(glyph).unwrap_or_default().is_empty();
        self.tables.charmap().unicodes().any(|mapping| {
            char::from_u32(mapping.0)
                .is_some_and(|letter| letter.is_alphanumeric() || is_emoji(letter))
                && u16::try_from(mapping.1.to_u32()).is_ok_and(is_blank)
        })
    }

    /// The contours of `glyph` in the font's units, with y upwards.
    fn outline(&self, glyph: u16) -> Result<Rc<[PathElement]>, FontError> {
        if let Some(known) = self.outlines.borrow().get(&glyph) {
            return Ok(Rc::clone(known));
        }
        let mut path: Vec<PathElement> = Vec::new();
        let outline = self.tables.outline_glyphs().get(glyph.into());
        (outline.ok_or(FontError::BadFont)?)
            .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut path)
            .or(Err(FontError::BadFont))?;
        let path = Rc::from(path);
        self.outlines.borrow_mut().insert(glyph, Rc::clone(&path));
        Ok(path)
    }

    /// The contours of `glyph` as a path. `place` says where each point of the font's units goes.
    pub(super) fn contours(
        &self,
        glyph: u16,
        place: &dyn Fn(Coord) -> Coord,
    ) -> Result<Vec<Segment>, FontError> {
        let at = |x: f32, y: f32| place((x.into(), y.into()));
        let mut path: Vec<Segment> = Vec::new();
        for &element in self.outline(glyph)?.iter() {
            path.push(match element {
                PathElement::MoveTo { x, y } => Segment::Move(at(x, y)),
                PathElement::LineTo { x, y } => Segment::Line(at(x, y)),
                // A quadratic curve is the cubic one whose control points are two thirds of the
                // way from each end to its own control point.
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    let (bend, to) = (at(cx0, cy0), at(x, y));
                    let from = path.last().and_then(Segment::end).unwrap_or(to);
                    let control =
                        |(x, y): Coord| ((x + 2.0 * bend.0) / 3.0, (y + 2.0 * bend.1) / 3.0);
                    Segment::Curve(control(from), control(to), to)
                }
                PathElement::CurveTo {
                    cx0,
                    cy0,
                    cx1,
                    cy1,
                    x,
                    y,
                } => Segment::Curve(at(cx0, cy0), at(cx1, cy1), at(x, y)),
                PathElement::Close => Segment::Close,
            });
        }
        Ok(path)
    }

    /// The number of its glyph for `character`, if it has one.
    pub(super) fn glyph(&self, character: char) -> Option<u16> {
        let glyph = self.tables.charmap().map_unicode(character)?;
        u16::try_from(glyph.to_u32())
            .ok()
            .filter(|&glyph| glyph != 0)
    }

    /// Whether the font at `index` in `file` has each of `characters`. It copies nothing.
    #[must_use]
    #[cfg(feature = "cli")]
    pub(crate) fn file_has(file: &[u8], index: u32, characters: &str) -> bool {
        let map = FontRef::from_index(file, index).and_then(|font| font.cmap());
        map.is_ok_and(|map| {
            // Glyph 0 is the box for a missing character.
            let has = |each| {
                map.map_codepoint(each)
                    .is_some_and(|glyph| glyph.to_u32() != 0)
            };
            characters.chars().all(has)
        })
    }

    /// Whether it has each of `characters`.
    pub(crate) fn has(&self, characters: &str) -> bool {
        characters.chars().all(|each| self.glyph(each).is_some())
    }

    /// One of its names, with only the characters that are safe in any format.
    pub(crate) fn name(&self, which: NameId) -> String {
        let name = self
            .tables
            .names()
            .get(which)
            .and_then(|name| name.english_or_first());
        let characters = name.into_iter().flat_map(|name| name.name().chars());
        let safe =
            characters.filter(|&letter| letter.is_ascii_alphanumeric() || " -".contains(letter));
        safe.take(60).collect()
    }

    /// A length in the font's own `units`, converted to ems.
    pub(crate) fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.tables.units_per_em())
    }

    /// The glyphs of a `run` in one script and direction, from left to right.
    pub(crate) fn shape(&self, run: &str, direction: Direction) -> Buffer {
        let mut buffer = Buffer::new();
        buffer.push_str(run);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let (script, mut plans) = (buffer.script(), self.plans.borrow_mut());
        let plan = (plans.entry((script, direction)))
            .or_insert_with(|| ShapePlan::new(&self.tables, direction, script, None, &[]));
        let options = ShapeOptions::new().plan(Some(plan));
        harfrust::shape(&ShaperFont::new(&self.tables), &mut buffer, options)
            .expect("the plan was made for this buffer's script and direction");
        buffer
    }
}

/// Whether `character` is a picture, or half a flag.
pub(crate) fn is_emoji(character: char) -> bool {
    CodePointSetData::new::<ExtendedPictographic>().contains(character)
        || CodePointSetData::new::<RegionalIndicator>().contains(character)
}
