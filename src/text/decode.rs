//! From bytes to text: Unicode if they are that, or else an old code page.

use std::fmt;
use std::str::FromStr;

use encoding_rs::{REPLACEMENT, UTF_8};
use oem_cp::code_table::DECODING_TABLE_CP_MAP;
use serde::Serialize;

use super::code_page;
use super::line::line_at;

/// Why bytes cannot be read as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TextError {
    /// A NUL byte, as in a picture, a spreadsheet or UTF-16 without its mark.
    #[error("line {line}: this is not plain text; save the file as UTF-8 text")]
    Binary {
        /// Where the first one is.
        line: usize,
    },
    /// Bytes that do not belong to the encoding that the rest of the file is in.
    #[error("line {line}: a damaged character, or a mix of encodings; retype it and save as UTF-8")]
    Damaged {
        /// Where the first ones are.
        line: usize,
    },
}

/// A character encoding. It is parsed from a name such as `windows-1251`, `latin1` or `cp850`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// One that browsers know.
    Web(&'static encoding_rs::Encoding),
    /// A code page of DOS and of the Windows console, by its number.
    Dos(u16),
}

/// A name that is no [`Encoding`]'s.
#[derive(Debug, thiserror::Error)]
#[error("no such encoding; use a name such as utf-8, windows-1251, iso-8859-2 or cp850")]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let name = name.to_ascii_lowercase().replace(['-', '_', ' '], "");
        let number = name.trim_start_matches("cp").trim_start_matches("ibm");
        let label = match number.trim_start_matches("windows") {
            "932" | "shiftjis" => "shift_jis".into(),
            "936" => "gbk".into(),
            "949" | "euckr" => "euc-kr".into(),
            "950" => "big5".into(),
            "eucjp" => "euc-jp".into(),
            "koi8u" => "koi8-u".into(),
            "macroman" => "macintosh".into(),
            "maccyrillic" => "x-mac-cyrillic".into(),
            "65001" | "utf8sig" => "utf-8".into(),
            page if page.starts_with("125") => format!("windows-{page}"),
            _ => name.replace("utf", "utf-").replace("koi8r", "koi8-r"),
        };
        // ISO's names are all known without their hyphens, but for the last.
        let label = label.replace("iso885916", "iso-8859-16");
        let web = encoding_rs::Encoding::for_label(label.as_bytes());
        let dos = number
            .parse()
            .ok()
            .filter(|page| DECODING_TABLE_CP_MAP.contains_key(page));
        (web.filter(|&web| web != REPLACEMENT).map(Self::Web))
            .or(dos.map(Self::Dos))
            .ok_or(UnknownEncoding)
    }
}

impl fmt::Display for Encoding {
    /// Writes a name that parses to this encoding.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Web(web) => out.write_str(&web.name().to_lowercase()),
            Self::Dos(page) => write!(out, "cp{page}"),
        }
    }
}

impl Encoding {
    /// The text of `bytes`, or the error for the first character that this encoding lacks.
    fn decode(self, bytes: &[u8]) -> Result<String, TextError> {
        let text = match self {
            Self::Web(web) => match web.decode_without_bom_handling(bytes) {
                (text, false) => return Ok(text.into_owned()),
                (text, true) => text.into_owned(),
            },
            Self::Dos(page) => DECODING_TABLE_CP_MAP[&page].decode_string_lossy(bytes),
        };
        match text.find(char::REPLACEMENT_CHARACTER) {
            Some(offset) => Err(TextError::Damaged {
                line: line_at(&text, offset),
            }),
            None => Ok(text),
        }
    }
}

/// A file's text.
#[derive(Debug)]
pub struct Decoded {
    /// It has no byte order mark.
    pub text: String,
    /// Its encoding, if that had to be guessed.
    pub guess: Option<Encoding>,
}

/// Decodes `bytes` by their byte order mark, or else as `named`, as UTF-8, or by a guess.
///
/// # Errors
///
/// If they are not text, or not all in one encoding.
pub fn decode_as(mut bytes: Vec<u8>, named: Option<Encoding>) -> Result<Decoded, TextError> {
    let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(web, mark)| {
        bytes.drain(..mark);
        Encoding::Web(web)
    });
    let utf_8 = Encoding::Web(UTF_8);
    let (text, guess) = match marked.or(named) {
        Some(known) if known != utf_8 => (known.decode(&bytes)?, None),
        known => match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(invalid) => {
                let bytes = invalid.as_bytes();
                let guess = known.is_none().then(|| code_page::guess(bytes));
                let guess = guess.flatten().map(Encoding::Web);
                (guess.unwrap_or(utf_8).decode(bytes)?, guess)
            }
        },
    };
    match memchr::memchr(0, text.as_bytes()) {
        Some(offset) => Err(TextError::Binary {
            line: line_at(&text, offset),
        }),
        None => Ok(Decoded { text, guess }),
    }
}

/// The text of `bytes`, in a format whose meaning no guess at the encoding can change.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, TextError> {
    Ok(decode_as(bytes, None)?.text)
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
    fn what_is_not_text_is_refused_with_its_line() {
        for (bytes, error) in [
            (&b"a\r\r\nb\0"[..], TextError::Binary { line: 2 }),
            (b"\xc3\xa7\n\n\xe7", TextError::Damaged { line: 3 }),
            (
                b"ma\xe7\xe3\nlim\xe3o\np\xc3\xaassego",
                TextError::Damaged { line: 1 },
            ),
            (b"\xff\xfea\0b", TextError::Damaged { line: 1 }),
        ] {
            assert_eq!(decode(bytes.to_vec()), Err(error));
        }
    }

    #[test]
    fn a_named_encoding_is_obeyed_and_is_no_guess() {
        for (name, bytes, text) in [
            ("cp850", &b"ma\x87\xc6"[..], "maçã"),
            ("IBM437", b"\x82", "é"),
            ("Windows-1251", b"\xe0", "а"),
            ("cp1250", b"\xe3", "ă"),
            ("latin-1", b"\xe3", "ã"),
            ("ISO-8859-2", b"\xb1", "ą"),
            ("koi8-r", b"\xc1", "а"),
            ("mac_roman", b"\x8d", "ç"),
            ("shift_jis", b"\x82\xa0", "あ"),
            ("utf-16le", b"a\0", "a"),
            ("utf8", b"\xc3\xa7", "ç"),
            ("cp1251", b"\xef\xbb\xbf\xc3\xa7", "ç"),
        ] {
            let encoding: Encoding = name.parse().unwrap();
            let decoded = decode_as(bytes.to_vec(), Some(encoding)).unwrap();
            assert_eq!((&*decoded.text, decoded.guess), (text, None), "{name}");
            assert_eq!(encoding.to_string().parse().ok(), Some(encoding));
        }
        assert!("klingon".parse::<Encoding>().is_err());
    }
}
