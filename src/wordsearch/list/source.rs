//! Preparing a text, so that each record of it is one plain line.

use std::borrow::Cow;

use super::json::Json;
use crate::text::{self, Line, excerpt};
use crate::wordsearch::read_error::{Cause, MAX_LINES, ReadError};
use crate::wordsearch::spelling;

/// `text` without the direction marks and no-break spaces that come along when text is pasted.
///
/// # Errors
///
/// If it is the markup of a document.
pub(in crate::wordsearch) fn visible(text: &str) -> Result<Cow<'_, str>, ReadError> {
    const MARKUP: [(&str, &str); 4] = [
        ("{\\rtf", "RTF"),
        ("<!doctype", "HTML"),
        ("<html", "HTML"),
        ("<?xml", "XML"),
    ];
    let start = excerpt(text.trim_start_matches(['\u{feff}', ' ', '\r', '\n'])).to_lowercase();
    if let Some(&(_, format)) = MARKUP.iter().find(|markup| start.starts_with(markup.0)) {
        return Err(Cause::NotPlainText { format }.into());
    }
    let is_no_break = |one| matches!(one, '\u{a0}' | '\u{202f}');
    if text.is_ascii() || !text.contains(|one| is_no_break(one) || spelling::is_invisible(one)) {
        return Ok(text.into());
    }
    let visible = text.replace(spelling::is_invisible, "");
    Ok(visible.replace(is_no_break, " ").into())
}

/// The plain text of the list in `text`, which may be JSON or a spreadsheet's CSV.
pub(in crate::wordsearch) fn list_text(text: &str) -> Result<Cow<'_, str>, ReadError> {
    let text = visible(text)?;
    // JSON that was copied from a chat stands in a code fence, and a program's may have comments above it.
    let fenced = text
        .split_once("```")
        .and_then(|(_, code)| code.split_once('\n'));
    let code = fenced.map_or(&*text, |(_language, code)| code);
    let is_comment = |line: &&str| line.trim().is_empty() || line.starts_with(['#', '/']);
    let comments = code.split_inclusive('\n').take_while(is_comment);
    let start = code[comments.map(str::len).sum()..].trim_start();
    let line = text::line_at(&text, text.len() - start.len());
    if let Some((_, value, rest)) = Json::parse_start(start, line)? {
        let mut lines = Vec::new();
        value.write_list(&mut lines);
        return Ok((lines.join("\n") + rest).trim_start().to_owned().into());
    }
    let text = as_plain_cards(&text).map_or(text, Cow::Owned);
    Ok(with_records_joined(&text).map_or(text, Cow::Owned))
}

/// `text` with a card on each line and no markup, if it is an export of flash cards that needs that.
/// Anki leaves HTML in its cards, and Quizlet can put them all on one line, between semicolons.
fn as_plain_cards(text: &str) -> Option<String> {
    if text.contains("#html:true") {
        let pieces = text
            .split('<')
            .map(|piece| piece.split_once('>').unwrap_or(("", piece)));
        let plain =
            pieces.flat_map(|(tag, text)| [if tag.starts_with("br") { " " } else { "" }, text]);
        return Some(plain.collect::<String>().replace("&nbsp;", " "));
    }
    let cards = || text.trim().split_terminator(';');
    let is_one_line = !text.trim().contains('\n') && cards().count() > 2;
    (is_one_line && cards().all(|card| card.contains(['\t', ',']))).then(|| text.replace(';', "\n"))
}

/// The lines of `text`, unless there are too many.
pub(in crate::wordsearch) fn lines(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    let lines: Vec<_> = text::lines(text).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(Cause::TooManyLines.into());
    }
    Ok(lines)
}

/// `text` with each record on one line, if any runs over several: a row with a line break in a
/// quoted cell, or a series that goes on after a comma. The lines that were joined on are replaced
/// by a lone bar, which keeps the numbering but, unlike a blank line, ends no block.
fn with_records_joined(text: &str) -> Option<String> {
    /// A record that does not end within so many lines was not meant as one.
    const MAX_RECORD_LINES: usize = 20;
    let has_open_quote = |line: &str| line.matches('"').count() % 2 == 1;
    let opens_cell = |line: &str| {
        line.starts_with('"') || [",\"", ";\"", "\t\""].iter().any(|it| line.contains(it))
    };
    let is_open_series = |line: &str| {
        let spaced = line.matches(", ").count();
        line.ends_with(',') && spaced > 0 && line.matches(',').count() == spaced + 1
    };
    if !text.contains(['"', ',']) {
        return None;
    }
    let (mut joined, mut lines) = (String::new(), text::lines(text).map(|line| line.text));
    while let Some(line) = lines.next() {
        let mut later = lines.clone().take(MAX_RECORD_LINES);
        let last = if has_open_quote(line) && opens_cell(line) {
            later.position(has_open_quote)
        } else if is_open_series(line) {
            later
                .take_while(|it| !it.is_empty())
                .position(|it| !it.ends_with(','))
        } else {
            None
        };
        let count = last.map_or(0, |last| last + 1);
        joined.push_str(line);
        joined.extend(
            lines
                .by_ref()
                .take(count)
                .flat_map(|rest| [" ", rest.trim_start()]),
        );
        joined.push_str(&"\n|".repeat(count));
        joined.push('\n');
    }
    Some(joined)
}
