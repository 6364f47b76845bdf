//! From one line of text to placed glyphs: a font for each letter, the bidirectional algorithm,
//! then shaping.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use harfrust::Direction;
use harfrust::font::name::NameId;
use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::font::{Font, FontError};
use crate::text;

/// The searches that may fail. Each is slow, and the first failure already stops a PDF.
const MOST_FAILED_SEARCHES: u8 = 20;

/// Looks for a font that has all of some characters.
type Finder = Box<dyn Fn(&str) -> Option<Font>>;

/// The fonts of a document. By default there is only `DejaVu Sans`, which is built in.
pub struct Fonts {
    preferred: Option<Rc<Font>>,
    /// The built-in font's regular and bold weights.
    built_in: [Rc<Font>; 2],
    finder: Option<Finder>,
    found: RefCell<Vec<Rc<Font>>>,
    failed_searches: Cell<u8>,
    /// Each line that was shaped, for each weight. A grid repeats a few letters many times.
    shaped: [RefCell<HashMap<String, Rc<ShapedText>>>; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        let parse =
            |file: &'static [u8]| Font::parse(file.into(), 0).expect("the built-in font is sound");
        Self {
            preferred: None,
            built_in: Self::built_in_files().map(parse).map(Rc::new),
            finder: None,
            found: RefCell::default(),
            failed_searches: Cell::new(0),
            shaped: Default::default(),
        }
    }
}

impl Fonts {
    /// The TrueType files of the built-in font, regular and bold, for a viewer of our SVG to use.
    #[must_use]
    // Each caller that inlined this would get its own copy of both files.
    #[inline(never)]
    pub fn built_in_files() -> [&'static [u8]; 2] {
        [dejavu::sans::regular(), dejavu::sans::bold()]
    }

    /// Uses the font in `file` for every letter that it has.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or cannot be embedded in a PDF.
    pub fn prefer(&mut self, file: Vec<u8>) -> Result<(), FontError> {
        self.preferred = Some(Rc::new(Font::new(file, 0)?));
        self.shaped = Default::default();
        Ok(())
    }

    /// Asks `finder` for a font that has the characters of any letter that the others lack.
    pub fn fall_back_on(&mut self, finder: impl Fn(&str) -> Option<Font> + 'static) {
        self.finder = Some(Box::new(finder));
        self.shaped = Default::default();
    }

    /// The width of `text` in the regular weight, at size 1.
    pub(crate) fn width(&self, text: &str) -> f64 {
        self.shape(text, false).width
    }

    /// Whether a PDF can show `text`, which it cannot if no font has one of its letters.
    pub(crate) fn can_print(&self, text: &str) -> bool {
        self.shape(text, false).missing.is_none()
    }

    /// The family of the font that the user prefers.
    pub(crate) fn preferred_family(&self) -> Option<String> {
        (self.preferred.as_ref()).map(|font| font.name(NameId::FAMILY_NAME))
    }

    /// The glyphs of one line. Only the built-in font has a `bold` weight.
    pub(crate) fn shape(&self, text: &str, bold: bool) -> Rc<ShapedText> {
        let mut shaped = self.shaped[usize::from(bold)].borrow_mut();
        if let Some(line) = shaped.get(text) {
            return Rc::clone(line);
        }
        let line = Rc::new(ShapedText::new(text, |letter| self.font_for(letter, bold)));
        shaped.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    /// The first font that has all the characters of `letter`.
    fn font_for(&self, letter: &str, bold: bool) -> Option<Rc<Font>> {
        let mut found = self.found.borrow_mut();
        let built_in = self.built_in[..=usize::from(bold)].iter().rev();
        let mut known = self.preferred.iter().chain(built_in).chain(found.iter());
        if let Some(font) = known.find(|font| font.has(letter)) {
            return Some(Rc::clone(font));
        }
        let failed = self.failed_searches.get();
        let finder = self
            .finder
            .as_ref()
            .filter(|_| failed < MOST_FAILED_SEARCHES)?;
        let font = finder(letter).filter(|font| font.has(letter)).map(Rc::new);
        self.failed_searches.set(failed + u8::from(font.is_none()));
        found.extend(font.clone());
        font
    }
}

/// A glyph in a line of size 1.
pub(crate) struct Glyph {
    /// The font that it is from.
    pub(crate) font: Rc<Font>,
    /// Its number in that font.
    pub(crate) id: u16,
    /// How far it is from the line's left end, and above the baseline.
    pub(crate) at: (f64, f64),
    /// The part of the text that it shows. It is empty for all but one glyph of a cluster.
    pub(crate) cluster: Range<usize>,
}

/// A line of text, ready to be drawn at any size.
pub(crate) struct ShapedText {
    /// The text, composed and with its control characters spelled out.
    pub(crate) text: String,
    /// From left to right.
    pub(crate) glyphs: Vec<Glyph>,
    /// At size 1. For a letter that no font has, it holds a generous guess.
    pub(crate) width: f64,
    /// A letter that no font has.
    pub(crate) missing: Option<String>,
    /// Whether it is read from the right.
    pub(crate) right_to_left: bool,
}

/// A part of a line in one font, script and direction.
struct Run {
    range: Range<usize>,
    font: Rc<Font>,
    /// None while it holds only characters that all scripts share.
    script: Option<Script>,
}

impl ShapedText {
    /// Shapes `text`. `font_for` finds a font that has all of some characters.
    pub(super) fn new(text: &str, font_for: impl Fn(&str) -> Option<Rc<Font>>) -> Self {
        let text = printable(text);
        let bidi = ParagraphBidiInfo::new(&text, None);
        let mut line = Self {
            text: text.clone(),
            glyphs: Vec::new(),
            width: 0.0,
            missing: None,
            right_to_left: bidi.paragraph_level.is_rtl(),
        };
        if text.is_empty() {
            return line;
        }
        let (levels, ranges) = bidi.visual_runs(0..text.len());
        for range in ranges {
            let is_reversed = levels[range.start].is_rtl();
            let runs = line.runs(range, &font_for);
            if is_reversed {
                for run in runs.iter().rev() {
                    line.push(run, Direction::RightToLeft);
                }
            } else {
                for run in &runs {
                    line.push(run, Direction::LeftToRight);
                }
            }
        }
        line
    }

    /// Cuts `range` wherever the font or the script changes, and notes what no font has.
    fn runs(
        &mut self,
        range: Range<usize>,
        font_for: impl Fn(&str) -> Option<Rc<Font>>,
    ) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (offset, letter) in self.text[range.clone()].grapheme_indices(true) {
            let range = range.start + offset..range.start + offset + letter.len();
            let visible: String = letter.chars().filter(|&part| !is_ignorable(part)).collect();
            let script = script_of(&visible);
            let last = runs.last_mut().filter(|run| run.range.end == range.start);
            let font = match &last {
                Some(run) if visible.is_empty() => Some(Rc::clone(&run.font)),
                _ => font_for(&visible),
            };
            let Some(font) = font else {
                self.width += 0.75 * f64::from(u8::try_from(visible.width()).unwrap_or(u8::MAX));
                // A sheet is better without a rare punctuation mark than not printed at all.
                if !visible.chars().all(is_punctuation) {
                    self.missing.get_or_insert(visible);
                }
                continue;
            };
            match last {
                Some(run)
                    if Rc::ptr_eq(&run.font, &font)
                        && script.or(run.script) == run.script.or(script) =>
                {
                    (run.range.end, run.script) = (range.end, script.or(run.script));
                }
                _ => runs.push(Run {
                    range,
                    font,
                    script,
                }),
            }
        }
        runs
    }

    /// Shapes `run`, and adds its glyphs on the right.
    fn push(&mut self, run: &Run, direction: Direction) {
        let buffer = run.font.shape(&self.text[run.range.clone()], direction);
        let start_of = |cluster: u32| run.range.start + cluster as usize;
        let mut starts: Vec<_> = buffer
            .glyph_infos()
            .iter()
            .map(|info| start_of(info.cluster))
            .collect();
        starts.sort_unstable();
        let mut previous = None;
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            // Glyph 0 is the box for a missing character, which here can only be an invisible one.
            let Ok(id @ 1..) = u16::try_from(info.glyph_id) else {
                continue;
            };
            let start = start_of(info.cluster);
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let is_first = previous.replace(start) != Some(start);
            let end = if is_first {
                *next.unwrap_or(&run.range.end)
            } else {
                start
            };
            self.glyphs.push(Glyph {
                font: Rc::clone(&run.font),
                id,
                at: (
                    self.width + run.font.ems(place.x_offset),
                    run.font.ems(place.y_offset),
                ),
                cluster: start..end,
            });
            self.width += run.font.ems(place.x_advance);
        }
    }
}

/// `text` composed, with plain spaces, and with no character that would steer a viewer.
fn printable(text: &str) -> String {
    let is_override = |&part: &char| {
        is_ignorable(part) && text::escape(part.encode_utf8(&mut [0; 4])).starts_with('\\')
    };
    let spaced = text
        .nfc()
        .filter(|part| !is_override(part))
        .map(|part| match part {
            '\u{a0}' => part,
            _ if part.is_whitespace() => ' ',
            _ => part,
        });
    text::escape(&spaced.collect::<String>()).into_owned()
}

/// The script of `letter`, unless all scripts share it.
fn script_of(letter: &str) -> Option<Script> {
    let mut scripts = letter
        .chars()
        .map(|part| CodePointMapData::<Script>::new().get(part));
    scripts.find(|script| ![Script::Common, Script::Inherited].contains(script))
}

/// Whether `character` has no shape of its own, as a joiner or a direction mark.
fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// Whether `character` is punctuation, in any script.
fn is_punctuation(character: char) -> bool {
    GeneralCategoryGroup::Punctuation
        .contains(CodePointMapData::<GeneralCategory>::new().get(character))
}
