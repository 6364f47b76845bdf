//! What each line looks like: on its own, and then among its neighbours.

use super::cells::is_spaced_ascii;
use super::line::{
    Kind, TextLine, after_colon, fields, has_letters, is_numeral, is_separator, sweep,
};
use super::message::{Cause, MAX_LINES, ReadError};
use super::vocabulary::{ANSWERS, LIST_HEADINGS, SIZES, WORDS, mentions_words};
use crate::text::{Line, excerpt};
use crate::wordsearch::spelling::{is_single, letters};

/// Those of `lines` that hold something.
pub(super) fn classify<'a>(
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Vec<TextLine<'a>>, ReadError> {
    let (mut classified, mut after_gap) = (Vec::new(), true);
    for line in lines {
        if let Some(text) = failed_formula(line.text).map(excerpt) {
            return Err(Cause::FailedFormula { text }.at(line.number));
        }
        let line = classify_line(line.number, line.text, after_gap);
        after_gap = line.is_none();
        classified.extend(line);
        if classified.len() > MAX_LINES {
            return Err(Cause::TooManyLines.into());
        }
    }
    Ok(classified)
}

/// The first cell of `line`, if a spreadsheet wrote an error there, such as `#N/A` or `#REF!`.
fn failed_formula(line: &str) -> Option<&str> {
    let cell = line.trim_start_matches(is_separator);
    let cell = fields(cell.starts_with('#').then_some(cell)?).next()?;
    let is_code = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
    (is_code && (cell.contains(['/', '!', '?']) || cell == "#NV")).then_some(cell)
}

/// The line with this `number` and `raw` text, unless it says nothing about the puzzle.
pub(super) fn classify_line(number: usize, raw: &str, after_gap: bool) -> Option<TextLine<'_>> {
    let whole = raw.trim_matches(is_separator);
    let uncommented = without_comment(whole);
    // Whether the first two are rows, or a rule and a comment, shows only beside other rows.
    let (text, kind) = if !whole.is_empty() && whole.bytes().all(|byte| byte == b'.') {
        (whole, Kind::Packed(whole.len()))
    } else if whole.starts_with("# ") && fields(whole).all(is_single) {
        (whole, Kind::Spaced(fields(whole).count()))
    } else if uncommented.is_empty() && ANSWERS.hold(whole) {
        // Markdown's headings look like comments, and one of them may start the answers.
        (whole, Kind::Label)
    } else {
        (uncommented, kind_of(uncommented)?)
    };
    Some(TextLine {
        number,
        text,
        raw: if text.len() == whole.len() { raw } else { text },
        whole: raw,
        kind,
        is_marked: false,
        after_gap,
    })
}

/// `text` up to a `#` that starts it, or that stands alone in what is not a row.
fn without_comment(text: &str) -> &str {
    if memchr::memchr(b'#', text.as_bytes()).is_none() {
        return text;
    }
    match text.split_once(" # ") {
        _ if text.starts_with('#') => "",
        Some((before, _)) if !fields(text).all(is_single) => before.trim_matches(is_separator),
        _ => text,
    }
}

/// What `text` looks like; `None` for a line that says nothing about the puzzle.
fn kind_of(text: &str) -> Option<Kind> {
    // The two quick tests come first, as they take nearly every line of a large file.
    if let Some(cells) = even_cells(text) {
        return Some(Kind::Spaced(cells));
    }
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some(Kind::Packed(text.len()));
    }
    if text.starts_with("```") || text == "sep=" {
        return None;
    }
    if let Some(kind) = numbers(text) {
        return Some(kind);
    }

    let (mut cells, mut singles, mut lone_letters, mut is_terse) = (0, 0, 0, true);
    for field in fields(text) {
        let single = is_single(field);
        cells += 1;
        singles += usize::from(single);
        lone_letters += usize::from(single && field.starts_with(char::is_alphabetic));
        is_terse &= single || letters(field).nth(3).is_none();
    }
    Some(if cells > 1 && singles == cells {
        Kind::Spaced(cells)
    } else if !has_letters(text) {
        return None;
    } else if let Some(kind) = heading(text) {
        kind
    } else if cells == 1 {
        Kind::Packed(letters(text).count())
    } else if (is_terse && 2 * lone_letters >= cells) || 3 * lone_letters > 2 * cells {
        // A missed space joins two or three letters. Prose has longer words, and few of one letter.
        Kind::Damaged
    } else {
        Kind::Text
    })
}

/// The number of cells, if `text` alternates between a letter of one character and one separator.
fn even_cells(text: &str) -> Option<usize> {
    let separator = text.chars().nth(1).filter(|&second| is_separator(second))?;
    if text.is_ascii() {
        return is_spaced_ascii(text, separator).then_some(text.len() / 2 + 1);
    }
    let mut characters = text.chars();
    let mut cells = 0;
    loop {
        let letter = characters.next()?;
        if !(letter.is_ascii_alphabetic() || letter >= 'À') || is_separator(letter) {
            return None;
        }
        cells += 1;
        match characters.next() {
            None => return Some(cells),
            Some(next) if next == separator => {}
            Some(_) => return None,
        }
    }
}

/// The kind of a line of one number or two, such as `12`, `12 words` or `20x15`.
fn numbers(text: &str) -> Option<Kind> {
    let number = |text: &str| is_numeral(text).then(|| text.parse().unwrap_or(usize::MAX));
    let is_between = |character| is_separator(character) || matches!(character, 'x' | 'X' | '×');
    match text.split_once(is_between) {
        None => number(text).map(Kind::Number),
        Some((count, noun)) if WORDS.hold(noun) => number(count).map(Kind::Number),
        Some((one, other)) => Some(Kind::Size(
            number(one)?,
            number(other.trim_start_matches(is_between))?,
        )),
    }
}

/// The kind of a line with a colon, or of a well-known heading without one.
fn heading(text: &str) -> Option<Kind> {
    /// What is longer than this before a colon is prose, not a label.
    const MAX_LEN: usize = 100;
    let Some((label, _)) = text
        .split_once(':')
        .filter(|(label, _)| label.len() <= MAX_LEN)
    else {
        return LIST_HEADINGS.hold(text).then_some(Kind::WordsHeading);
    };
    let rest = after_colon(text);
    let is_of_words = mentions_words(label);
    let is_list = rest.contains([',', ';', '\t']) && !rest.contains(char::is_numeric);
    Some(match numbers(rest) {
        Some(count @ Kind::Number(_)) if is_of_words => count,
        Some(size) if SIZES.occur_in(label) => size,
        _ if is_of_words || is_list => Kind::WordsHeading,
        _ => Kind::Label,
    })
}

/// Drops the lines of dots, and those that start with `#`, unless they are rows of a shape.
pub(super) fn find_blank_rows(lines: &mut Vec<TextLine<'_>>) {
    let is_doubtful = |line: &TextLine<'_>| {
        (line.is_spaced() && line.text.starts_with('#'))
            || (line.is_packed() && line.text.bytes().all(|byte| byte == b'.'))
    };
    let has_outside =
        |line: &TextLine<'_>| !is_doubtful(line) && (line.is_spaced() || line.text.contains('.'));
    for run in lines.chunk_by_mut(|one, next| one.kind == next.kind && !next.after_gap) {
        if run.iter().any(is_doubtful) && !run.iter().any(has_outside) {
            let doubtful = run.iter_mut().filter(|line| is_doubtful(line));
            doubtful.for_each(|line| line.text = "");
        }
    }
    sweep(lines);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_told_apart() {
        let spaced = |cells| Some(Kind::Spaced(cells));
        for (line, kind) in [
            ("a B z", spaced(3)),
            ("ж;ç;a;;", spaced(3)),
            ("\"a\", \"c\u{327}\"", spaced(2)),
            ("a { z", spaced(3)),
            ("a # z", spaced(3)),
            ("a b  # the first row", spaced(2)),
            ("mac\u{327}a,,,", Some(Kind::Packed(4))),
            ("a bc d", Some(Kind::Damaged)),
            ("12,,,", Some(Kind::Number(12))),
            ("12 palavras", Some(Kind::Number(12))),
            ("Words: 12", Some(Kind::Number(12))),
            ("9 6", Some(Kind::Size(9, 6))),
            ("Size: 20 x 15", Some(Kind::Size(20, 15))),
            ("Words to find: a, b", Some(Kind::WordsHeading)),
            ("WORD BANK", Some(Kind::WordsHeading)),
            ("Bichos: gato, lobo", Some(Kind::WordsHeading)),
            ("Word search: animals", Some(Kind::Label)),
            ("Week: 3", Some(Kind::Label)),
            ("sea lion", Some(Kind::Text)),
            ("# two words", None),
            ("+---+───+", None),
            ("sep=;", None),
            (",,,", None),
        ] {
            assert_eq!(
                classify_line(1, line, true).map(|line| line.kind),
                kind,
                "{line}"
            );
        }
    }

    #[test]
    fn the_quick_test_of_rows_agrees_with_splitting_them() {
        for (one, other) in (0..128).flat_map(|one| (0..128).map(move |other| (one, other))) {
            for end in ["z", "ж"] {
                let text = format!("a,{}{}{end}", char::from(one), char::from(other));
                let expected = (one.is_ascii_alphabetic() && other == b',').then_some(3);
                assert_eq!(even_cells(&text), expected, "{text:?}");
            }
        }
    }
}
