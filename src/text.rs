//! From a file's bytes to numbered lines, however an editor saved it, and back to safe messages.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Why bytes cannot be read as text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TextError {
    /// A NUL byte, as in a picture, a spreadsheet or UTF-16 without its mark.
    #[error("line {0}: this is not plain text; save the file as UTF-8 text")]
    Binary(usize),
    /// Bytes that do not belong to the encoding that the rest of the file is in.
    #[error("line {0}: a damaged character, or a mix of encodings; retype it and save as UTF-8")]
    Damaged(usize),
}

/// Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252, and drops the mark.
pub(crate) fn decode(mut bytes: Vec<u8>) -> Result<String, TextError> {
    let text = match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => {
            bytes.drain(..mark);
            String::from_utf8(bytes).map_err(|error| damaged(error.as_bytes(), UTF_8))?
        }
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(|| damaged(&bytes[mark..], encoding))?
            .into_owned(),
        None => String::from_utf8(bytes).or_else(|error| decode_legacy(error.as_bytes()))?,
    };
    match memchr::memchr(0, text.as_bytes()) {
        Some(offset) => Err(TextError::Binary(line_at(&text, offset))),
        None => Ok(text),
    }
}

/// Decodes Windows-1252, unless the bytes are largely UTF-8, which that would garble.
fn decode_legacy(bytes: &[u8]) -> Result<String, TextError> {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if whole >= broken {
        return Err(damaged(bytes, UTF_8));
    }
    Ok(WINDOWS_1252
        .decode_without_bom_handling(bytes)
        .0
        .into_owned())
}

/// The error for the first character that `encoding` cannot decode.
fn damaged(bytes: &[u8], encoding: &'static Encoding) -> TextError {
    let text = encoding.decode_without_bom_handling(bytes).0;
    let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    TextError::Damaged(line_at(&text, offset))
}

/// The number of the line that holds byte `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..text.floor_char_boundary(offset)];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}

/// One line, without its end and without trailing spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line<'a> {
    /// Counted from 1, as editors do.
    pub(crate) number: usize,
    /// What the line holds.
    pub(crate) text: &'a str,
}

/// The lines of `text`, ended by LF, CRLF or CR. Blank lines at the end are left out.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // Text that a library user decoded may still start with the mark.
    let mut rest = text.trim_start_matches('\u{feff}').trim_end();
    let mut number = 0;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        // CR CR LF is what Windows makes of a CRLF that a program writes in text mode.
        let line_ends = ["\n", "\r\n", "\r\r\n", "\r"];
        rest = line_ends
            .iter()
            .find_map(|end| after.strip_prefix(end))
            .unwrap_or(after);
        number += 1;
        Some(Line {
            number,
            text: line.trim_end(),
        })
    })
}

/// Whether a terminal would obey `character` instead of showing it.
fn steers_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with its control characters spelled out, so that a terminal shows them.
pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain || !text.contains(steers_terminal) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if steers_terminal(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// A user's text for a message: in quotes, escaped, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", escape(&text[..end])),
        None => format!("\"{}\"", escape(text)),
    }
}

/// The start of `text`, as much as a message or a title can use.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(120).collect()
}

/// A count with its noun, such as `1 word` or `2 words`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(decode(b"a\r\nb\0".to_vec()), Err(TextError::Binary(2)));
        assert_eq!(
            decode(b"\xc3\xa7\n\n\xe7".to_vec()),
            Err(TextError::Damaged(3))
        );
        assert_eq!(decode(b"\xff\xfea\0b".to_vec()), Err(TextError::Damaged(1)));
    }

    #[test]
    fn the_shortcut_for_plain_text_lets_nothing_steer_a_terminal() {
        for character in '\0'..='\u{2100}' {
            let text = format!("a{character}");
            assert_eq!(
                escape(&text) != text,
                steers_terminal(character),
                "{text:?}"
            );
        }
    }

    #[test]
    fn quoting_disarms_and_shortens() {
        assert_eq!(quote("\x1b[2Jé\u{202e}"), "\"\\u{1b}[2Jé\\u{202e}\"");
        assert_eq!(quote(&"é".repeat(61)), format!("\"{}...\"", "é".repeat(60)));
    }
}
