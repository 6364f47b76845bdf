//! Commands from a pipe or a file, each handed over as soon as its line is complete.
//!
//! The reader of files cannot serve here: a program that plays through a pipe waits for our answer
//! before it sends more.

use std::io::{BufRead, Bytes};

use anyhow::{Result, bail};
use encoding_rs::{Decoder, Encoding};

use super::input::{Kind, Reader, STANDARD_INPUT};
use super::output;

/// After this many lines in a row that did nothing, the input is not a list of commands.
const MAX_IDLE_LINES: usize = 10_000;

/// A stream of lines in any of the encodings and line ends that files may have.
pub(super) struct Script<R> {
    bytes: Bytes<R>,
    /// What a line holds, and the length at which it is refused.
    line: Kind,
    /// Decodes each line of a stream without a byte order mark.
    reader: Reader,
    /// Decodes the stream from its byte order mark on.
    marked: Option<Decoder>,
    /// The lines read since a command last succeeded.
    idle_lines: usize,
    /// The lines read since the reader of our output left.
    unread_lines: usize,
}

impl<R: BufRead> Script<R> {
    /// The lines of `source`, each of the kind `line`.
    pub(super) fn new(source: R, line: Kind, reader: Reader) -> Self {
        Self {
            bytes: source.bytes(),
            line,
            reader,
            marked: None,
            idle_lines: 0,
            unread_lines: 0,
        }
    }

    /// The next line that is not blank, or `None` at the end.
    pub(super) fn next_line(&mut self) -> Result<Option<String>> {
        while let Some(bytes) = self.next_raw_line()? {
            self.idle_lines += 1;
            if self.idle_lines > MAX_IDLE_LINES {
                bail!("{MAX_IDLE_LINES} lines in a row held no command; check what is piped in");
            }
            if self.is_endless_and_unread() {
                output::warn("stopped: the commands keep coming, and nobody reads the answers");
                break;
            }
            // A damaged line is passed on as it is, to be refused like any other wrong command.
            let line = (self.reader.decode(bytes.clone(), STANDARD_INPUT))
                .unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
            if !line.trim().is_empty() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Counts a line, and tells whether the input is like that of `yes 1 | tool ... | head`. A
    /// script of any usual length is carried out whole, since it may save at its end.
    fn is_endless_and_unread(&mut self) -> bool {
        output::unread_for().is_some_and(|time| {
            self.unread_lines += 1;
            self.unread_lines > MAX_IDLE_LINES && time.as_secs() >= 3
        })
    }

    /// Records that the last line was a command that worked.
    pub(super) const fn note_success(&mut self) {
        self.idle_lines = 0;
    }

    /// The bytes up to the next CR or LF, in UTF-8 if the stream has a byte order mark.
    fn next_raw_line(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            if let Some(decoder) = &mut self.marked {
                let mut decoded = String::with_capacity(16);
                _ = decoder.decode_to_string(&[byte?], &mut decoded, false);
                line.extend(decoded.bytes());
            } else {
                line.push(byte?);
            }
            if let Some((encoding, _)) = Encoding::for_bom(&line) {
                self.marked = Some(encoding.new_decoder_without_bom_handling());
                self.reader = Reader::default();
                line.clear();
            }
            if line.len() as u64 >= self.line.limit {
                bail!(
                    "a line is too long for {}; check what is piped in",
                    self.line
                );
            }
            if line.pop_if(|byte| b"\r\n".contains(byte)).is_some() {
                return Ok(Some(line));
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader};

    use super::*;

    fn lines(source: impl BufRead) -> Result<Vec<String>> {
        let mut script = Script::new(
            source,
            Kind {
                name: "a command",
                limit: crate::cli::input::MIB,
            },
            Reader::default(),
        );
        std::iter::from_fn(|| script.next_line().transpose()).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let marked = "\u{feff}d4\r\n\r\ngr maçã\r\nq";
        for bytes in [
            marked.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"d4\rgr ma\xe7\xe3\r \rq\r".to_vec(),
        ] {
            assert_eq!(lines(&bytes[..]).unwrap(), ["d4", "gr maçã", "q"]);
        }
    }

    #[test]
    fn endless_input_is_refused() {
        for (byte, naming) in [(0, "too long"), (b'\n', "no command")] {
            let error = lines(BufReader::new(io::repeat(byte))).unwrap_err();
            assert!(error.to_string().contains(naming), "{error}");
        }
    }
}
