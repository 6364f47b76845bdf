//! From one line of text to placed glyphs.
//!
//! Unicode's bidirectional algorithm puts the parts of the line in the order in which they are seen.
//! Each part is cut into runs of one font and one script. *Shaping* then chooses and places each
//! run's glyphs by the font's rules, which join Arabic letters and put accents over their bases.

use std::ops::Range;
use std::rc::Rc;

use harfrust::Direction;
use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::font::{Font, FontError};
use super::ink::{Coord, Segment, TextStyle};
use crate::sort;
use crate::text;

/// The invisible left-to-right and right-to-left marks. One at the start of a line gives it the
/// direction of its paragraph.
pub(crate) const DIRECTION_MARKS: [char; 2] = ['\u{200e}', '\u{200f}'];

/// A glyph's number, and its place right of and above its cluster's start, in font units.
pub(crate) type Glyph = (u16, i32, i32);

/// The smallest part of a line that has both a text and a shape of its own: a letter with its marks,
/// a ligature or a syllable.
pub(crate) struct Cluster {
    /// The font that it is from.
    pub(crate) font: Rc<Font>,
    /// The characters that it stands for.
    pub(crate) text: String,
    /// The glyphs that show them.
    pub(crate) glyphs: Vec<Glyph>,
    /// How far it starts from the line's left end, at size 1.
    pub(crate) left: f64,
    /// The distance from its start to that of the next cluster, at size 1.
    pub(crate) advance: f64,
}

impl Cluster {
    /// The contours of its glyphs, with its start at `(x, y)`. `scale` is the length of an em across
    /// and up, so its second number is negative where y grows downwards.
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
    /// Its width at size 1. A letter that no font has counts with a generous guess.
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
    /// It has none while it holds only characters that all scripts share, such as digits.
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
        sort::ascending(&mut starts);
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
            // When right-to-left text is copied from a PDF, some viewers reverse its glyphs and some
            // its characters. Both give the same text if each character is a cluster of its own, so
            // the first of them gets all the glyphs and the others are blank.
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

/// `text` in Unicode's composed form, with plain spaces. Characters that override the direction are
/// dropped, and other control characters are spelled out.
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

/// Whether `character` is invisible, as a joiner or a direction mark is. So is an emoji's skin tone,
/// since the drawings have only one colour.
fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || ('\u{1f3fb}'..='\u{1f3ff}').contains(&character)
}

/// Whether `character` is punctuation, in any script.
fn is_punctuation(character: char) -> bool {
    GeneralCategoryGroup::Punctuation
        .contains(CodePointMapData::<GeneralCategory>::new().get(character))
}
