//! Helvetica, which every PDF viewer has: the letters that it holds and how wide they are.

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// The height of a capital, at size 1.
pub(super) const CAPITAL_HEIGHT: f64 = 0.718;

/// The widths from the space to the tilde, in thousandths of the size.
const ASCII_WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/// A character that a PDF cannot show.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the PDF font has no \"{0}\"; export to a .svg file, which takes any script")]
pub(super) struct MissingLetter(char);

/// The width of `text` at size 1. For scripts that the font lacks, this is a generous guess.
pub(crate) fn text_width(text: &str) -> f64 {
    let thousandths = |character: char| match character {
        '‘' | '’' => 222,
        'ì'..='ï' => 278,
        '¡' | '“' | '”' | 'º' | 'ª' => 350,
        '–' | '«' | '»' | 'ð' | 'þ' => 556,
        'ß' | 'ø' | '¿' => 611,
        'Æ' | 'Œ' | 'æ' | 'œ' | '—' | '…' => 1000,
        _ => match (character.nfd().next(), character.width()) {
            (Some(base @ ' '..='~'), _) => ASCII_WIDTHS[base as usize - ' ' as usize],
            (_, Some(0)) => 0,
            (_, Some(2)) => 1000,
            _ => 740,
        },
    };
    text.chars().map(thousandths).map(f64::from).sum::<f64>() / 1000.0
}

/// `text` in the font's encoding, which is Windows-1252.
pub(super) fn encode(text: &str) -> Result<Vec<u8>, MissingLetter> {
    text.nfc()
        .map(
            |letter| match WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])) {
                (bytes, _, false) => Ok(bytes[0]),
                _ => Err(MissingLetter(letter)),
            },
        )
        .collect()
}
