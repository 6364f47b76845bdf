//! From one line of text to placed glyphs: the bidirectional algorithm, runs, then shaping.

use std::ops::Range;
use std::rc::Rc;

use harfrust::Direction;
use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::file::Font;
use crate::text;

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
