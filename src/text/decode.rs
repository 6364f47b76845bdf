//! From a file's bytes to text. `encoding_rs` decodes them, and `chardetng` guesses the code page
//! of those that are not Unicode.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::Serialize;

use super::line::line_at;

/// Why bytes cannot be read as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TextError {
    /// A file of a well-known format, such as a picture or an archive.
    #[error("this is a {format} file, not a text file; copy its text into a plain text file")]
    NotText {
        /// The format's usual name.
        format: &'static str,
    },
    /// A NUL byte, as in a program or in UTF-16 without its byte order mark.
    #[error("line {line}: this is not a text file; save it as plain text in UTF-8")]
    Binary {
        /// Where the first one is.
        line: usize,
    },
    /// Bytes that mean nothing in the file's encoding.
    #[error("line {line}: a damaged character, or a mix of encodings; retype it and save as UTF-8")]
    Damaged {
        /// Where the first ones are.
        line: usize,
    },
}

/// The first bytes of the formats that people most often give in place of text.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"%PDF-", "PDF"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"PK\x03\x04", "ZIP or Office"),
    (b"\xd0\xcf\x11\xe0", "Microsoft Office"),
    (b"\x1f\x8b", "gzip"),
    (b"Rar!\x1a", "RAR"),
];

/// A character encoding. It is parsed from a label that browsers know, such as `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A label that no [`Encoding`] has.
#[derive(Debug, thiserror::Error)]
#[error("no such encoding; use a name such as utf-8, windows-1251, iso-8859-2 or macintosh")]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or(UnknownEncoding)
    }
}

impl fmt::Display for Encoding {
    /// Writes a label that parses to this encoding.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.name().to_lowercase())
    }
}

/// A file's text.
#[derive(Debug)]
pub struct Decoded {
    /// The text, without a byte order mark.
    pub text: String,
    /// Its encoding, if that had to be guessed.
    pub guess: Option<Encoding>,
}

/// Decodes `bytes` by their byte order mark, or else as `named`, or else as UTF-8. Failing that,
/// it guesses a code page, with the country of the user's `locale` (such as `pt-BR`) as a hint.
///
/// # Errors
///
/// If the bytes are not text, or do not all belong to the encoding.
pub fn decode_as(
    mut bytes: Vec<u8>,
    named: Option<Encoding>,
    locale: &str,
) -> Result<Decoded, TextError> {
    if let Some(&(_, format)) = SIGNATURES.iter().find(|known| bytes.starts_with(known.0)) {
        return Err(TextError::NotText { format });
    }
    let mut guess = None;
    let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| Encoding(encoding));
    let encoding = match marked.or(named) {
        Some(encoding) => encoding,
        // Valid UTF-8 becomes the text without being copied, which matters for a large grid.
        None => match String::from_utf8(bytes) {
            Ok(text) => return without_nul(text).map(|text| Decoded { text, guess }),
            Err(error) => {
                let first_invalid = error.utf8_error().valid_up_to();
                bytes = error.into_bytes();
                *guess.insert(code_page(&bytes, first_invalid, locale))
            }
        },
    };
    let (text, _, is_damaged) = encoding.0.decode(&bytes);
    let text = without_nul(text.into_owned())?;
    match text.find(char::REPLACEMENT_CHARACTER) {
        Some(offset) if is_damaged => Err(TextError::Damaged {
            line: line_at(&text, offset),
        }),
        _ => Ok(Decoded { text, guess }),
    }
}

/// The text of `bytes`, for a format whose meaning is all in ASCII, so that any guess will do.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, TextError> {
    Ok(decode_as(bytes, None, "")?.text)
}

/// `text`, unless it has a NUL, which no text file does.
fn without_nul(text: String) -> Result<String, TextError> {
    match memchr::memchr(0, text.as_bytes()) {
        Some(offset) => Err(TextError::Binary {
            line: line_at(&text, offset),
        }),
        None => Ok(text),
    }
}

/// The likeliest code page of `bytes`, which stop being UTF-8 at the offset `first_invalid`.
fn code_page(bytes: &[u8], first_invalid: usize, locale: &str) -> Encoding {
    /// The detector is slow, so it only sees this many bytes on each side of that offset.
    const SAMPLE: usize = 1 << 16;
    let end = bytes.len().min(first_invalid + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &bytes[first_invalid.saturating_sub(SAMPLE)..end];
    detector.feed(sample, end == bytes.len());
    Encoding(detector.guess(Some(country(locale).as_bytes()), Utf8Detection::Deny))
}

/// The country of `locale` in lower case, or a Western one if it names none.
fn country(locale: &str) -> String {
    let is_country = |part: &&str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_alphabetic());
    let country = locale.split(['-', '_', '.']).skip(1).find(is_country);
    country.unwrap_or("us").to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::lines;

    fn read(bytes: &[u8]) -> Vec<(usize, String)> {
        let text = decode(bytes.to_vec()).unwrap();
        lines(&text)
            .map(|line| (line.number, line.text.to_owned()))
            .collect()
    }

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let clean = "maçã\n\n b\n";
        let expected = [(1, "maçã"), (2, ""), (3, " b")].map(|(n, text)| (n, text.to_owned()));
        let marked = format!("\u{feff}{clean}");
        for bytes in [
            clean.into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " \t\n").into(),
            clean.trim_end().into(),
            format!("{clean}\n \n").into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"ma\xe7\xe3\n\n b\n".to_vec(),
        ] {
            assert_eq!(read(&bytes), expected, "{bytes:?}");
        }
    }

    #[test]
    fn a_list_comes_back_from_the_code_page_of_its_country() {
        for (locale, label, words) in [
            ("", "windows-1252", "maçã pão avô irmã coração feijões"),
            ("C", "windows-1252", "été cœur forêt où château noël"),
            ("pt-BR", "windows-1252", "maçã"),
            ("pl-PL", "windows-1250", "żaba gęś źrebak łabędź mrówka"),
            (
                "hu_HU.UTF-8",
                "windows-1250",
                "erdő szőlő tűz „körte” madár",
            ),
            ("ru-RU", "windows-1251", "яблоко груша слива вишня арбуз"),
            ("en-US", "windows-1251", "яблоко груша слива вишня арбуз"),
            ("el-GR", "windows-1253", "γάτα σκύλος Άλογο πρόβατο"),
            ("tr-TR", "windows-1254", "ağaç çiçek güneş yıldız ışık"),
            ("ja-JP", "shift_jis", "ねこ いぬ うさぎ 動物"),
            ("zh-Hans-CN", "gbk", "熊猫 老虎 大象 兔子"),
        ] {
            let (text, encoding) = (words.replace(' ', "\n"), label.parse::<Encoding>().unwrap());
            let decoded = decode_as(encoding.0.encode(&text).0.into(), None, locale).unwrap();
            assert_eq!(decoded.text, text, "{locale}");
            assert!(decoded.guess.is_some());
        }
    }

    #[test]
    fn what_is_not_text_is_refused() {
        let not_text = |format| TextError::NotText { format };
        for (bytes, error) in [
            (&b"a\r\r\nb\0"[..], TextError::Binary { line: 2 }),
            (b"\x7fELF\xff\x81\0\0", TextError::Binary { line: 1 }),
            (b"%PDF-1.7\n%\x80\x80", not_text("PDF")),
            (b"\x89PNG\r\n\x1a\n\0", not_text("PNG")),
            (b"PK\x03\x04\x14\0", not_text("ZIP or Office")),
            (b"\xef\xbb\xbfa\n\n\xe7", TextError::Damaged { line: 3 }),
            (b"\xff\xfea\0b", TextError::Damaged { line: 1 }),
        ] {
            assert_eq!(decode(bytes.to_vec()), Err(error));
        }
    }

    #[test]
    fn a_named_encoding_is_obeyed_unless_there_is_a_byte_order_mark() {
        for (label, bytes, text) in [
            ("Windows-1251", &b"\xe0"[..], "а"),
            ("latin1", b"\xe3", "ã"),
            ("macintosh", b"\x8d", "ç"),
            ("utf-16le", b"a\0", "a"),
            ("cp1251", b"\xef\xbb\xbf\xc3\xa7", "ç"),
        ] {
            let encoding: Encoding = label.parse().unwrap();
            let decoded = decode_as(bytes.to_vec(), Some(encoding), "").unwrap();
            assert_eq!((&*decoded.text, decoded.guess), (text, None), "{label}");
            assert_eq!(encoding.to_string().parse().ok(), Some(encoding));
        }
        assert!("cp850".parse::<Encoding>().is_err());
    }
}
