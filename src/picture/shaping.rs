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
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::drawing::Drawing;
use super::font::{Font, FontError, is_emoji};
use super::ink::{Coord, Segment, TextStyle};
use crate::text;

/// The height of a capital, at size 1.
pub(super) const CAPITAL_HEIGHT: f64 = 0.729;

/// The searches that may fail. Each is slow, and the first failure already stops a PDF.
const MAX_FAILED_SEARCHES: u8 = 20;

/// At the start of a line, these give it the direction of its paragraph: from the left, and from
/// the right.
pub(crate) const DIRECTION_MARKS: [char; 2] = ['\u{200e}', '\u{200f}'];

/// Looks for a font that has all of some characters.
type Finder = Box<dyn Fn(&str) -> Option<Font>>;

/// The fonts of a document. By default there are only the built-in ones: `DejaVu Sans`, and the
/// drawings for emoji.
///
/// ```
/// let mut fonts = tool::picture::Fonts::default();
/// assert!(fonts.prefer(dejavu::serif::regular().to_vec()).is_ok());
/// ```
pub struct Fonts {
    preferred: Option<Rc<Font>>,
    /// The built-in font's regular and bold weights.
    built_in: [Rc<Font>; 2],
    finder: Option<Finder>,
    found: RefCell<Vec<Rc<Font>>>,
    /// For letters, and apart from them for emoji, which a heading can do without.
    failed_searches: [Cell<u8>; 2],
    /// Each line that was shaped, for each weight. A grid repeats a few letters many times.
    shaped: [RefCell<HashMap<String, Rc<ShapedText>>>; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        Self {
            preferred: None,
            built_in: Self::built_in_files().map(Font::built_in).map(Rc::new),
            finder: None,
            found: RefCell::default(),
            failed_searches: Default::default(),
            shaped: Default::default(),
        }
    }
}

impl Fonts {
    /// The TrueType files of the built-in font, regular and bold, for a viewer of our SVG to use.
    #[doc(hidden)]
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
    #[cfg(feature = "cli")]
    pub(crate) fn fall_back_on(&mut self, finder: impl Fn(&str) -> Option<Font> + 'static) {
        self.finder = Some(Box::new(finder));
        self.shaped = Default::default();
    }

    /// The width of `text` in the regular weight, at size 1.
    pub(crate) fn width(&self, text: &str) -> f64 {
        self.shape(text, false).width
    }

    /// The contours of the letters that a canvas would write at `(x, y)`, for an edge or a shadow.
    /// If no font has one of them there are none, and writing the text itself reports that.
    pub(crate) fn outline(&self, style: TextStyle, (x, y): Coord, text: &str) -> Vec<Segment> {
        let baseline = y + style.size * CAPITAL_HEIGHT / 2.0;
        (self.shape(text, style.bold).outline(style, (x, baseline))).unwrap_or_default()
    }

    /// Whether a PDF can show `text`, which it cannot if no font has one of its letters.
    pub(crate) fn can_print(&self, text: &str) -> bool {
        self.shape(text, false).missing.is_none()
    }

    /// `text` without the emoji that no font has, and those emoji.
    pub(crate) fn without_emoji(&self, text: &str) -> (String, String) {
        // A keycap is a digit in a frame.
        let is_picture = |part| is_emoji(part) || part == '\u{20e3}';
        (text.graphemes(true))
            .partition(|letter| !letter.contains(is_picture) || self.can_print(letter))
    }

    /// The family of the font that the user prefers. That of a variable font names no weight.
    pub(crate) fn preferred_family(&self) -> Option<String> {
        let font = self.preferred.as_ref()?;
        let family = (!font.can_subset).then(|| font.name(NameId::TYPOGRAPHIC_FAMILY_NAME));
        family
            .filter(|name| !name.is_empty())
            .or_else(|| Some(font.name(NameId::FAMILY_NAME)))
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
        // DejaVu has a few emoji of its own, which would not match the others. Below the block of
        // pictures are signs such as © and ↔, which belong to the text.
        let drawings = Font::drawings();
        let drawing = Drawing::from_emoji(letter).map(|_| &drawings);
        let is_picture = letter >= "\u{2600}";
        let mut known = (self.preferred.iter())
            .chain(drawing.filter(|_| is_picture))
            .chain(built_in)
            .chain(drawing)
            .chain(found.iter());
        if let Some(font) = known.find(|font| font.has(letter)) {
            return Some(Rc::clone(font));
        }
        let failed = &self.failed_searches[usize::from(letter.contains(is_emoji))];
        let finder = self
            .finder
            .as_ref()
            .filter(|_| failed.get() < MAX_FAILED_SEARCHES)?;
        let font = finder(letter).filter(|font| font.has(letter)).map(Rc::new);
        failed.set(failed.get() + u8::from(font.is_none()));
        found.extend(font.clone());
        font
    }
}

/// A glyph's number, and its place right of and above its cluster's start, in font units.
pub(crate) type Glyph = (u16, i32, i32);

/// The least part of a line that has both a text and a shape of its own: a letter with its marks,
/// a ligature or a syllable.
pub(crate) struct Cluster {
    /// The font that it is from.
    pub(crate) font: Rc<Font>,
    /// What it says.
    pub(crate) text: String,
    /// What shows that.
    pub(crate) glyphs: Vec<Glyph>,
    /// How far it starts from the line's left end, at size 1.
    pub(crate) left: f64,
    /// How far the next starts from it.
    pub(crate) advance: f64,
}

impl Cluster {
    /// The contours of its glyphs, with its start at `(x, y)`. Upright ones have a negative
    /// second `scale` where y grows downwards.
    pub(crate) fn outline(
        &self,
        (x, y): (f64, f64),
        scale: (f64, f64),
    ) -> Result<Vec<Segment>, FontError> {
        let (mut path, em) = (Vec::new(), self.font.ems(1));
        for &(glyph, right, up) in &self.glyphs {
            let place = |(across, above): Coord| {
                let (across, above) = (across + f64::from(right), above + f64::from(up));
                (x + across * em * scale.0, y + above * em * scale.1)
            };
            path.extend(self.font.contours(glyph, &place)?);
        }
        Ok(path)
    }
}

/// A line of text, ready to be drawn at any size.
pub(crate) struct ShapedText {
    /// The text, composed and with its control characters spelled out.
    pub(crate) text: String,
    /// From left to right.
    pub(crate) clusters: Vec<Cluster>,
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
    pub(crate) fn new(text: &str, font_for: impl Fn(&str) -> Option<Rc<Font>>) -> Self {
        let marked = text.starts_with(DIRECTION_MARKS);
        let level = marked.then(|| Level::from(u8::from(text.starts_with(DIRECTION_MARKS[1]))));
        let text = printable(text.trim_start_matches(DIRECTION_MARKS));
        let bidi = ParagraphBidiInfo::new(&text, level);
        let mut line = Self {
            text: text.clone(),
            clusters: Vec::new(),
            width: 0.0,
            missing: None,
            right_to_left: bidi.paragraph_level.is_rtl(),
        };
        if text.is_empty() {
            return line;
        }
        let (levels, ranges) = bidi.visual_runs(0..text.len());
        for range in ranges {
            let (mut runs, mut direction) =
                (line.runs(range.clone(), &font_for), Direction::LeftToRight);
            if levels[range.start].is_rtl() {
                runs.reverse();
                direction = Direction::RightToLeft;
            }
            for run in &runs {
                line.push(run, direction);
            }
        }
        line
    }

    /// The clusters, unless no font has one of the letters.
    pub(crate) fn drawable(&self) -> Result<&[Cluster], FontError> {
        let Some(letter) = self.missing.clone() else {
            return Ok(&self.clusters);
        };
        let text = self.text.clone();
        Err(FontError::MissingLetter { letter, text })
    }

    /// The contours of its glyphs in this `style`, on a baseline through `(x, y)`.
    pub(super) fn outline(
        &self,
        style: TextStyle,
        (x, y): Coord,
    ) -> Result<Vec<Segment>, FontError> {
        let across = style.size * style.stretch;
        let left = x - style.align.share() * across * self.width;
        let mut path = Vec::new();
        for cluster in self.drawable()? {
            let start = (left + cluster.left * across, y);
            path.extend(cluster.outline(start, (across, -style.size))?);
        }
        Ok(path)
    }

    /// Whether one of its letters is a built-in drawing.
    pub(super) fn has_drawing(&self) -> bool {
        let drawings = Font::drawings();
        (self.clusters.iter()).any(|cluster| Rc::ptr_eq(&cluster.font, &drawings))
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

    /// Shapes `run`, and adds its clusters on the right.
    fn push(&mut self, run: &Run, direction: Direction) {
        let text = &self.text[run.range.clone()];
        let buffer = run.font.shape(text, direction);
        let shaped: Vec<_> = buffer
            .glyph_infos()
            .iter()
            .zip(buffer.glyph_positions())
            .collect();
        let mut starts: Vec<_> = shaped
            .iter()
            .map(|(info, _)| info.cluster as usize)
            .collect();
        starts.sort_unstable();
        for shaped in shaped.chunk_by(|one, next| one.0.cluster == next.0.cluster) {
            let (mut glyphs, mut reached) = (Vec::new(), 0);
            for (info, place) in shaped {
                // Glyph 0 is the box for a missing character, which here is an invisible one.
                if let Ok(id @ 1..) = u16::try_from(info.glyph_id) {
                    glyphs.push((id, reached + place.x_offset, place.y_offset));
                    reached += place.x_advance;
                }
            }
            let start = shaped[0].0.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let text = &text[start..*end.unwrap_or(&text.len())];
            // Viewers turn such text round, some by the glyph and some by the character. They
            // agree if each character is a cluster, of which the first has all the ink.
            let texts = match direction {
                Direction::RightToLeft => text.chars().rev().map(String::from).collect(),
                _ => vec![text.to_owned()],
            };
            let advance = run.font.ems(reached) / texts.len() as f64;
            for text in texts {
                self.clusters.push(Cluster {
                    font: Rc::clone(&run.font),
                    text,
                    glyphs: std::mem::take(&mut glyphs),
                    left: self.width,
                    advance,
                });
                self.width += advance;
            }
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

/// Whether `character` has no shape of its own, as a joiner or a direction mark. An emoji's skin
/// tone has none in a line drawing.
fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || ('\u{1f3fb}'..='\u{1f3ff}').contains(&character)
}

/// Whether `character` is punctuation, in any script.
fn is_punctuation(character: char) -> bool {
    GeneralCategoryGroup::Punctuation
        .contains(CodePointMapData::<GeneralCategory>::new().get(character))
}
