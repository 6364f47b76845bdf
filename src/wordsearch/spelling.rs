//! What a letter is, and which spellings count as the same.

use std::borrow::Cow;

use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, GraphemeExtend,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::text;

/// The most bytes in a letter with its marks: more than any script needs.
pub(super) const MAX_LETTER_LEN: usize = 64;

/// What stands in a cell outside a shape. Matching skips it, so no word passes through it.
pub(super) const OUTSIDE: &str = ".";

/// The Kannada sign that joins a consonant to the next.
const VIRAMA: char = '\u{ccd}';

/// Whether a search tells `maçã` from `maca`.
///
/// ```
/// let puzzle = tool::wordsearch::Puzzle::new(["pao"], ["pão"]).unwrap();
/// assert_eq!(puzzle.solve(tool::wordsearch::Accents::Ignore).leftover(), "");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Accents {
    /// An accent must be in both the word and the grid.
    #[default]
    Match,
    /// Accents, tildes and cedillas are taken off both.
    Ignore,
}

impl Accents {
    /// `folded` text as a search compares it.
    pub(super) fn apply(self, folded: &str) -> Cow<'_, str> {
        if self == Self::Match || folded.is_ascii() {
            return folded.into();
        }
        let unstroked = |letter| match letter {
            'ø' => 'o',
            'ł' => 'l',
            'đ' => 'd',
            'ı' => 'i',
            other => other,
        };
        let bare = folded.nfd().filter(|&mark| !is_accent(mark));
        bare.map(unstroked).nfc().collect()
    }
}

/// Whether `mark` is an accent, or a Hebrew or Arabic vowel point. The marks of Indic scripts
/// and of kana are not: they make another letter.
fn is_accent(mark: char) -> bool {
    matches!(mark, '\u{300}'..='\u{36f}' | '\u{5b0}'..='\u{5bd}' | '\u{5c1}'..='\u{5c2}' | '\u{64b}'..='\u{652}')
}

/// The letters of `text`, one for each cell. A letter keeps its marks.
pub(super) fn letters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut characters = rest.chars();
        let first = characters.next()?;
        let length = if stands_alone(first) && characters.next().is_none_or(stands_alone) {
            first.len_utf8()
        } else {
            // Unicode joins the conjuncts of Hindi and Telugu, but not those of Kannada.
            let mut ends = rest
                .grapheme_indices(true)
                .map(|(at, part)| at + part.len());
            let joins = |end| {
                rest[..end].ends_with(VIRAMA)
                    && rest[end..].starts_with(|next| ('ಕ'..='ಹ').contains(&next))
            };
            ends.find(|&end| !joins(end))?
        };
        let letter;
        (letter, rest) = rest.split_at(length);
        Some(letter)
    })
}

/// Whether `text` is one letter.
pub(super) fn is_single(text: &str) -> bool {
    letters(text).next() == Some(text)
}

/// Whether `character` is a common one that never joins another such character into one letter.
/// This shortcut is many times quicker than Unicode's general rules.
fn stands_alone(character: char) -> bool {
    matches!(character,
        ' '..='\u{2ff}' | 'Ͱ'..='҂' | 'Ҋ'..='և' | 'א'..='ת' | 'ء'..='ي'
        | 'ぁ'..='ゖ' | 'ゝ'..='ヿ' | '㐀'..='鿿' | '가'..='힣')
}

/// Whether `letter` may fill a cell. It must not be a control character, or carry more marks than any
/// script needs.
pub(super) fn fits_a_cell(letter: &str) -> bool {
    letter.len() <= MAX_LETTER_LEN && text::escape(letter) == letter
}

/// Whether `letter` may stand in a generated grid.
pub(super) fn can_be_laid(letter: &str) -> bool {
    letter.starts_with(char::is_alphanumeric) && fits_a_cell(letter)
}

/// Whether matching skips `character`: a space, hyphen, apostrophe or full stop.
fn is_skipped(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '-' | '‐'..='—' | '\'' | '‘' | '’' | 'ʼ' | '`' | '´' | '.'
        )
}

/// Whether Unicode tells programs to ignore `character`, which has no shape of its own.
pub(super) fn is_ignorable(character: char) -> bool {
    character == '\u{ad}'
        || (!stands_alone(character)
            && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character))
}

/// Whether `character` is ignorable and can simply be dropped. A joiner cannot, since it changes how
/// the letter before it is written.
#[inline]
pub(super) fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && is_ignorable(character)
        && character != '\u{200d}'
        && !CodePointSetData::new::<GraphemeExtend>().contains(character)
}

/// Whether `character` is punctuation or a trade mark, which a list prints and a grid leaves out.
pub(super) fn is_punctuation(character: char) -> bool {
    let category = || CodePointMapData::<GeneralCategory>::new().get(character);
    !character.is_ascii_alphanumeric()
        && (GeneralCategoryGroup::Punctuation.contains(category()) || "©®™".contains(character))
}

/// `text` as matching sees it: case-folded, composed, and without the characters that matching skips.
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return text.into();
    }
    // In Hebrew, Arabic and the scripts of Asia, a joiner changes how a letter is written, so it stays
    // in that letter's cell. Those scripts start at U+0590.
    let mut is_shaped = false;
    let kept = text.nfc().filter(|&character| {
        if is_ignorable(character) {
            return is_shaped && !is_invisible(character);
        }
        is_shaped = character >= '\u{590}' && !is_skipped(character);
        !is_skipped(character)
    });
    kept.map(|letter| match letter {
        'ς' => 'σ',
        // Only the Turkish İ has a longer lower case: an i and a dot, of which the i is kept.
        other => other.to_lowercase().next().unwrap_or(other),
    })
    .nfc()
    .collect()
}

/// How a grid that lacks `letter` may spell it instead, in up to two parts. A grid in capitals has SS
/// for ß and I for ı. A Kannada grid may give each consonant of a conjunct a cell.
pub(super) fn stand_ins(letter: &str) -> Option<[&str; 2]> {
    match (letter, letter.split_inclusive(VIRAMA).next()) {
        ("ß", _) => Some(["s", "s"]),
        ("ı", _) => Some(["i", ""]),
        (_, first) => Some(letter.split_at(first?.len()))
            .filter(|(_, rest)| rest.starts_with(char::is_alphabetic))
            .map(Into::into),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_splits_as_unicode_does() {
        for character in ('\0'..='\u{ffff}').filter(|&character| stands_alone(character)) {
            let text = format!("{character}{character}a{character}가{character}\u{301}कि🇧🇷");
            assert!(letters(&text).eq(text.graphemes(true)), "{character:?}");
        }
    }

    #[test]
    fn folding_ignores_case_composition_and_punctuation() {
        assert_eq!(fold("Pau-d’A\u{301}gua"), "paudágua");
        assert_eq!(fold("St. Louis"), "stlouis");
        assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
        assert_eq!(fold("İzmir"), "izmir");
    }

    #[test]
    fn only_accents_come_off() {
        assert_eq!(Accents::Ignore.apply("maçãłё"), "macalе");
        assert_eq!(Accents::Ignore.apply("किが한"), "किが한");
        assert_eq!(Accents::Match.apply("maçã"), "maçã");
    }
}
