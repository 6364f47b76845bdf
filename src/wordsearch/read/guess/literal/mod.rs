//! Lists in brackets, as JSON, Python and JavaScript write them, rewritten as plain lines.
//!
//! No one language's parser would do: files mix such lists with plain text, and quote in any way.

mod parser;
mod value;

use self::parser::Parser;
use self::value::Plain;
use crate::text::{self, Line};
use crate::wordsearch::read::message::{Lines, Problem, ReadError};

/// A larger text is not searched for lists, since their values take many times its memory.
const LARGEST: usize = 32 << 20;

/// Some lines of a text, and the plain lines that replace them.
pub(super) type Rewritten = (Lines, Plain);

/// The plain form of each bracketed list that fills some lines of `text`.
pub(super) fn rewrite(text: &str) -> Result<Vec<Rewritten>, ReadError> {
    let mut rewritten: Vec<Rewritten> = Vec::new();
    if text.len() > LARGEST || memchr::memchr2(b'[', b'{', text.as_bytes()).is_none() {
        return Ok(rewritten);
    }
    let mut lines = text::lines(text);
    while let Some(line) = lines.next() {
        let Some((name, rest)) = opening(line.text) else {
            continue;
        };
        let mut parser = Parser {
            rest,
            number: line.number,
            lines: lines.clone(),
        };
        if let Some(value) = parser.whole() {
            let mut plain = Vec::new();
            value.write(name, &mut plain);
            rewritten.push((
                Lines {
                    first: line.number,
                    last: parser.number,
                },
                plain,
            ));
            lines = parser.lines;
        } else if rest[1..]
            .trim_start()
            .chars()
            .next()
            .is_none_or(|next| "[{\"'".contains(next))
        {
            return Err(Problem::BrokenList {
                opened: line.number,
            }
            .at(parser.number));
        }
    }
    Ok(rewritten)
}

/// The lines of `text`, with those that are `rewritten` replaced.
pub(super) fn lines<'a>(
    text: &'a str,
    rewritten: &'a [Rewritten],
) -> impl Iterator<Item = Line<'a>> {
    text::lines(text).flat_map(|line| {
        let place = rewritten.partition_point(|(lines, _)| lines.last < line.number);
        let (kept, plain) = match rewritten.get(place) {
            Some((lines, plain)) if lines.first == line.number => (None, &plain[..]),
            Some((lines, _)) if lines.first < line.number => (None, &[][..]),
            _ => (Some(line), &[][..]),
        };
        kept.into_iter()
            .chain(plain.iter().map(|(number, text)| Line {
                number: *number,
                text,
            }))
    })
}

/// If `line` opens a list, perhaps as `name = [`: the name, and the line from the bracket on.
fn opening(line: &str) -> Option<(&str, &str)> {
    let (before, rest) = line.split_at(line.find(['[', '{'])?);
    let name = before.trim_end().trim_end_matches("np.array(").trim_end();
    let name = name
        .strip_suffix(['=', ':'])
        .or(name.is_empty().then_some(""))?
        .trim();
    Some((
        ["const ", "let ", "var "]
            .iter()
            .fold(name, |name, word| name.trim_start_matches(word)),
        rest,
    ))
}
