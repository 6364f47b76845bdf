//! Puzzles in JSON or in a program's lists, rewritten as plain lines.

use super::line::{GRIDS, fields};
use crate::text::{self, line_at};
use crate::wordsearch::list::json::Json;
use crate::wordsearch::list::vocabulary::{TITLES, WORDS};
use crate::wordsearch::read_error::{Cause, MAX_UNPACKED, ReadError};
use crate::wordsearch::spelling::{OUTSIDE, is_single};

/// The lines of `text` with each bracketed value written out, if it has any. Each line comes with
/// its number, and those of a value have the number of the line on which it opens.
pub(super) fn rewrite(text: &str) -> Result<Option<Vec<(usize, String)>>, ReadError> {
    if memchr::memchr2(b'[', b'{', text.as_bytes()).is_none() {
        return Ok(None);
    } else if text.len() > MAX_UNPACKED {
        return Err(Cause::LargeDocument.into());
    }
    let (mut out, mut skipped_until, mut is_broken) = (Vec::new(), 0, false);
    for line in text::lines(text) {
        if line.number <= skipped_until {
            continue;
        }
        let from_line = &text[line.text.as_ptr().addr() - text.as_ptr().addr()..];
        let mut lines = Vec::new();
        // Rows of letters need no parser, so their list may have any syntax.
        let is_row = fields(line.text).all(is_single) && fields(line.text).count() > 1;
        let parsed = if is_row && is_broken {
            Ok(None)
        } else {
            Json::parse_start(from_line, line.number)
        };
        match parsed {
            Ok(Some((name, value, rest))) => {
                skipped_until = line.number - 1 + line_at(from_line, from_line.len() - rest.len());
                write(name, &value, &mut lines);
            }
            Err(error) if !is_row => return Err(error),
            unparsed => {
                is_broken |= unparsed.is_err();
                lines.push(line.text.to_owned());
            }
        }
        out.extend(lines.into_iter().map(|text| (line.number, text)));
    }
    Ok(Some(out))
}

/// The row that `value` spells, if it is a list of single letters or of blanks.
fn as_row(value: &Json) -> Option<String> {
    let Json::List(cells) = value else {
        return None;
    };
    let letter = |cell: &Json| match cell.text().unwrap_or_default().trim() {
        "" if cell.parts().is_empty() => Some(OUTSIDE.to_owned()),
        letter => is_single(letter).then(|| letter.to_owned()),
    };
    Some(
        cells
            .iter()
            .map(letter)
            .collect::<Option<Vec<_>>>()?
            .join(" "),
    )
}

/// Appends the lines of `value`, which has this `name` or key, to `out`.
fn write(name: &str, value: &Json, out: &mut Vec<String>) {
    let parts = value.parts();
    let is_words = WORDS.contains(name) || name.to_lowercase().contains("word");
    let is_text = |part: &(&str, &Json)| part.1.text().is_some();
    let rows: Option<Vec<_>> = parts.iter().map(|part| as_row(part.1)).collect();
    match (value, rows) {
        (Json::Text(title), _) if TITLES.contains(name) => out.insert(0, format!("Title: {title}")),
        (Json::Text(rows), _) if GRIDS.contains(name) => {
            out.extend(["Grid:"].into_iter().chain(rows.lines()).map(String::from));
        }
        (Json::Object(_), _) if is_words => {
            out.extend([String::new(), "Words:".into()]);
            let entry = |(word, clue): &(&str, &Json)| {
                format!("{word}\t{}", clue.text().unwrap_or_default())
            };
            out.extend(parts.iter().map(entry));
        }
        _ if is_words => {
            out.extend([String::new(), "Words:".into()]);
            value.write_list(out);
        }
        (Json::List(_), _) if as_row(value).is_some() => out.extend(as_row(value)),
        (Json::List(_), Some(rows)) => out.extend(
            [String::new()]
                .into_iter()
                .chain(rows)
                .chain([String::new()]),
        ),
        (Json::List(_), _) if parts.iter().all(is_text) => {
            out.push(if GRIDS.contains(name) {
                "Grid:".into()
            } else {
                String::new()
            });
            out.extend(
                parts
                    .iter()
                    .filter_map(|part| part.1.text())
                    .chain([String::new()]),
            );
        }
        // Of an object with a grid, only the parts with known keys count, and not its solution.
        _ => {
            let is_known = |key: &str| {
                GRIDS.contains(key)
                    || TITLES.contains(key)
                    || WORDS.contains(key)
                    || key.to_lowercase().contains("word")
            };
            let has_grid = parts.iter().any(|part| GRIDS.contains(part.0));
            for (key, part) in parts.iter().filter(|part| !has_grid || is_known(part.0)) {
                write(key, part, out);
            }
        }
    }
}
