//! One font of a font file.

use std::cell::RefCell;
use std::collections::HashMap;

use harfrust::font::Blob;
use harfrust::font::name::NameId;
use harfrust::{Buffer, BufferFlags, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use read_fonts::{FontRef, TableProvider};
use serde::Serialize;

use crate::text::quote;

/// Why text cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FontError {
    /// No font has a glyph for a letter.
    #[error(
        "no font has {} (U+{:04X}); name one that does with --font FILE",
        quote(.letter),
        .letter.chars().next().map_or(0, u32::from)
    )]
    MissingLetter {
        /// The letter.
        letter: String,
    },
    /// The file is no font, is damaged, or has no outlines that a PDF takes.
    #[error("this font cannot be used; give --font a .ttf, .otf or .ttc file with plain outlines")]
    BadFont,
    /// The font says that it may not be embedded.
    #[error("this font's licence forbids embedding it; give --font another")]
    RestrictedFont,
}

/// A font that can be shaped with and embedded.
pub struct Font {
    /// The whole file.
    pub(crate) file: Blob,
    /// Which font of the file it is.
    pub(crate) index: u32,
    /// Its parsed tables.
    pub(crate) tables: harfrust::Font,
    /// A plan takes far longer to make than a word takes to shape.
    plans: RefCell<HashMap<(Option<Script>, Direction), ShapePlan>>,
}

impl Font {
    /// The font at `index` in a TrueType or OpenType `file`. Only a collection has more than one.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or cannot be embedded in a PDF.
    pub fn new(file: Vec<u8>, index: u32) -> Result<Self, FontError> {
        /// The bits of `fsType` that say how a font may be embedded, and their value for "never".
        const PERMISSIONS: (u16, u16) = (0xf, 2);
        let font = FontRef::from_index(&file, index).or(Err(FontError::BadFont))?;
        if (font.os2()).is_ok_and(|table| table.fs_type() & PERMISSIONS.0 == PERMISSIONS.1) {
            return Err(FontError::RestrictedFont);
        }
        let has_metrics = font.head().is_ok_and(|table| table.units_per_em() > 0);
        let is_bitmap = font.cbdt().is_ok() || font.sbix().is_ok();
        let can_subset = subsetter::subset(&file, index, &subsetter::GlyphRemapper::new()).is_ok();
        let is_usable = has_metrics && !is_bitmap && can_subset && font.cmap().is_ok();
        let font = is_usable.then(|| Self::parse(file.into(), index));
        font.flatten().ok_or(FontError::BadFont)
    }

    /// The font at `index` in a `file` that is known to be usable.
    pub(super) fn parse(file: Blob, index: u32) -> Option<Self> {
        let tables = harfrust::Font::new(file.clone(), index)?;
        Some(Self {
            file,
            index,
            tables,
            plans: RefCell::default(),
        })
    }

    /// Whether the font at `index` in `file` has each of `characters`. It copies nothing.
    #[must_use]
    pub fn file_has(file: &[u8], index: u32, characters: &str) -> bool {
        let map = FontRef::from_index(file, index).and_then(|font| font.cmap());
        map.is_ok_and(|map| {
            let glyph = |character: char| map.map_codepoint(character).unwrap_or_default();
            characters
                .chars()
                .all(|character| glyph(character).to_u32() != 0)
        })
    }

    /// Whether it has each of `characters`.
    pub(super) fn has(&self, characters: &str) -> bool {
        let glyph = |character: char| {
            self.tables
                .charmap()
                .map_unicode(character)
                .unwrap_or_default()
        };
        characters
            .chars()
            .all(|character| glyph(character).to_u32() != 0)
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

    /// A length in the font's own units, at size 1.
    pub(crate) fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.tables.units_per_em())
    }

    /// The glyphs of a `run` in one script and direction, from left to right.
    pub(super) fn shape(&self, run: &str, direction: Direction) -> Buffer {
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
