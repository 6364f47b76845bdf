//! The built-in drawings, which are the glyphs of the monochrome Noto Emoji.
//!
//! The font is © 2013 Google Inc., under the SIL Open Font License 1.1. The names are Unicode's.

use std::fmt;
use std::str::FromStr;

use emojis::Emoji;
use serde::Serialize;

use super::font::{DRAWINGS_FILE, Font};
use super::ink::{Colour, Segment, bounds};
use super::tints;
use crate::sort;
use crate::text::quote;

/// Everyday words for drawings whose Unicode names are longer, or that several drawings could mean.
const EVERYDAY_NAMES: &[(&str, &str)] = &[
    ("ball", "⚽"),
    ("chick", "🐤"),
    ("circle", "⭕"),
    ("cross", "➕"),
    ("diamond", "♦"),
    // The font has none, but the name leads to its relatives.
    ("dinosaur", "🦕"),
    ("earth", "🌍"),
    ("flower", "🌼"),
    ("ladybird", "🐞"),
    ("ladybug", "🐞"),
    ("moon", "🌙"),
    ("plane", "✈"),
    ("snowman", "⛄"),
    ("tree", "🌲"),
    ("triangle", "🔺"),
    ("umbrella", "☔"),
];

/// How many drawings are offered in place of one that does not exist.
const SUGGESTIONS: usize = 5;

/// One of the built-in drawings. It is parsed from its emoji or its name.
///
/// ```
/// use tool::picture::Drawing;
/// let turtle: Drawing = "🐢".parse()?;
/// assert_eq!((turtle.name(), "Turtle".parse()?), ("turtle".to_owned(), turtle));
/// # Ok::<(), tool::picture::UnknownDrawing>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing(&'static Emoji);

/// No drawing has this name or emoji.
///
/// ```
/// let error = "rocet".parse::<tool::picture::Drawing>().unwrap_err();
/// assert_eq!(error.nearest[0], "rocket");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename = "unknown-drawing")]
#[error(
    "there is no drawing of {}; the nearest are {}, and `tool drawings` lists them all",
    quote(.text),
    .nearest.join(", ")
)]
#[non_exhaustive]
pub struct UnknownDrawing {
    /// What was asked for.
    pub text: String,
    /// The names of the drawings that are most like it, the best first.
    pub nearest: Vec<String>,
}

impl UnknownDrawing {
    /// The same error, where one of some other `names` may have been meant too.
    pub(crate) fn also_offering(mut self, names: &[&str]) -> Self {
        let wanted = hyphenated(&self.text);
        for &name in names {
            if strsim::osa_distance(&wanted, name) <= name.len() / 3 {
                self.nearest.retain(|other| other != name);
                self.nearest.insert(0, name.to_owned());
            }
        }
        self
    }
}

impl Drawing {
    /// Every drawing, in Unicode's order, which keeps related ones together.
    pub fn all() -> impl Iterator<Item = Self> {
        emojis::iter().filter_map(Self::of)
    }

    /// The drawing of exactly this one emoji, in any skin tone.
    #[must_use]
    pub fn from_emoji(text: &str) -> Option<Self> {
        let emoji = emojis::get(text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']))?;
        let plain = emoji.with_skin_tone(emojis::SkinTone::Default);
        Self::of(plain.unwrap_or(emoji))
    }

    /// The drawings that have `word` in one of their names, or that `word` is the emoji of.
    #[must_use]
    pub fn search(word: &str) -> Vec<Self> {
        let (exact, word) = (Self::from_emoji(word.trim()), hyphenated(word));
        let matches = |drawing: &Self| {
            Some(*drawing) == exact || names(drawing.0).any(|name| name.contains(&word))
        };
        Self::all().filter(matches).collect()
    }

    /// The TrueType file of the drawings' font, for a front end that shows them as text.
    #[doc(hidden)]
    #[must_use]
    pub fn font_file() -> &'static [u8] {
        DRAWINGS_FILE
    }

    /// Its emoji.
    #[must_use]
    pub fn emoji(self) -> &'static str {
        self.0.as_str()
    }

    /// Its English name, with hyphens between the words: `red-apple`.
    #[must_use]
    pub fn name(self) -> String {
        hyphenated(self.0.name())
    }

    /// The ink that suits it, such as green for a turtle, if it has one of its own.
    pub(crate) fn colour(self) -> Option<Colour> {
        tints::of(character(self.0)?)
    }

    /// Its contours in the font's own units, which are whole numbers, with y downwards.
    pub(crate) fn contours(self) -> Vec<Segment> {
        let font = Font::drawings();
        let glyph = character(self.0).and_then(|character| font.glyph(character));
        let contours = glyph.and_then(|glyph| font.contours(glyph, &|(x, y)| (x, -y)).ok());
        contours.expect("a drawing exists only if the built-in font has its glyph")
    }

    /// Its contours, centred on the origin and scaled so that their longer side is 1.
    pub(crate) fn outline(self) -> Vec<Segment> {
        let contours = self.contours();
        let [(left, top), (right, bottom)] = bounds(contours.iter().filter_map(Segment::end));
        let scale = 1.0 / (right - left).max(bottom - top);
        let origin = (-scale * left.midpoint(right), -scale * top.midpoint(bottom));
        let fitted = contours.iter().map(|part| part.placed(origin, scale));
        fitted.collect()
    }

    /// The drawing of `emoji`, if the font has one.
    fn of(emoji: &'static Emoji) -> Option<Self> {
        Font::drawings().glyph(character(emoji)?)?;
        Some(Self(emoji))
    }

    /// The drawings that someone who asked for `text` most likely wants.
    fn nearest(text: &str) -> Vec<Self> {
        let wanted: String = hyphenated(text).chars().take(60).collect();
        // An emoji that is newer than the font, such as the butterfly, stands among its relatives.
        let newer = emojis::iter().position(|emoji| {
            emojis::get(text) == Some(emoji) || names(emoji).any(|name| name == wanted)
        });
        let distance = |place: usize, emoji| match newer {
            Some(there) => Some(place.abs_diff(there)),
            None => names(emoji).map(|name| difference(&wanted, &name)).min(),
        };
        let mut ranked: Vec<_> = (emojis::iter().enumerate())
            .filter_map(|(place, emoji)| Some((Self::of(emoji)?, distance(place, emoji), place)))
            .collect();
        sort::by_key(&mut ranked, |&(_, distance, place)| (distance, place));
        let best = ranked.iter().take(SUGGESTIONS);
        best.map(|&(drawing, ..)| drawing).collect()
    }
}

impl FromStr for Drawing {
    type Err = UnknownDrawing;

    /// Reads an emoji or a name. The name's case, and what stands between its words, do not matter.
    fn from_str(text: &str) -> Result<Self, UnknownDrawing> {
        let (text, name) = (text.trim(), hyphenated(text));
        let everyday = || EVERYDAY_NAMES.iter().find(|(word, _)| *word == name);
        let shortcode = || emojis::get_by_shortcode(&name.replace('-', "_"));
        Self::from_emoji(text)
            .or_else(|| Self::from_emoji(everyday()?.1))
            .or_else(|| Self::all().find(|drawing| drawing.name() == name))
            .or_else(|| Self::of(shortcode()?))
            .ok_or_else(|| UnknownDrawing {
                text: text.to_owned(),
                nearest: Self::nearest(text).into_iter().map(Self::name).collect(),
            })
    }
}

/// A drawing is shown as its emoji.
impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.emoji())
    }
}

/// The one character of `emoji`. Flags, keycaps and joined emoji have several, and no drawing.
fn character(emoji: &Emoji) -> Option<char> {
    emoji.as_str().trim_end_matches('\u{fe0f}').parse().ok()
}

/// Everything that `emoji` is called: by Unicode, in GitHub's shortcodes, and in everyday words.
fn names(emoji: &'static Emoji) -> impl Iterator<Item = String> {
    let everyday = (EVERYDAY_NAMES.iter())
        .filter(move |(_, text)| emoji.as_str().starts_with(text))
        .map(|(word, _)| *word);
    let all = emoji.shortcodes().chain(everyday).chain([emoji.name()]);
    all.map(hyphenated)
}

/// `name` in lower case, with one hyphen between its words and no other punctuation.
fn hyphenated(name: &str) -> String {
    let name = name
        .to_lowercase()
        .replace(['\'', '’', '“', '”', '(', ')', '!'], "");
    let words = name.split([' ', '-', '_', ':', ',']);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-")
}

/// How unlike `wanted` is to `name`, or to the likest of its words. Each edit of a letter counts 2,
/// and matching only one word of the name counts 1.
fn difference(wanted: &str, name: &str) -> usize {
    let edits = |name| 2 * strsim::osa_distance(wanted, name);
    let words = name.split('-').map(|word| edits(word) + 1);
    words.fold(edits(name), usize::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_is_found_by_its_emoji_or_any_spelling_of_its_name() {
        for (text, emoji) in [
            (" 🐢 ", "🐢"),
            ("❤", "❤️"),
            ("⭐\u{fe0f}", "⭐"),
            ("👍🏽", "👍"),
            ("Red Apple", "🍎"),
            ("red_apple", "🍎"),
            ("apple", "🍎"),
            ("cat", "🐈"),
            ("bee", "🐝"),
            ("moon", "🌙"),
        ] {
            assert_eq!(text.parse().map(Drawing::emoji), Ok(emoji), "{text}");
        }
        for (word, emoji) in EVERYDAY_NAMES {
            assert_eq!(word.parse().ok(), Drawing::from_emoji(emoji));
        }
    }

    #[test]
    fn each_name_leads_to_its_own_drawing() {
        let mut names: Vec<_> = Drawing::all().map(Drawing::name).collect();
        assert!(names.len() > 800);
        for (word, _) in EVERYDAY_NAMES {
            assert!(!names.iter().any(|name| name == word), "{word}");
        }
        names.sort_unstable();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn an_unknown_name_gets_the_nearest_ones() {
        for (text, near) in [
            ("elefant", "elephant"),
            ("hat", "top-hat"),
            ("🦋", "snail"),
            ("dinosaur", "dragon"),
        ] {
            let nearest = text.parse::<Drawing>().unwrap_err().nearest;
            assert!(nearest.contains(&near.to_owned()), "{text}: {nearest:?}");
        }
    }
}
