//! The first stage: each line becomes a [`Row`], which says what the line looks like on its own.

use super::separator::{Separator, from_cell_on, has_inner_number, items};
use super::term::{Case, bare, has_letters, is_sentence, percent, split_picture, word_count};
use super::vocabulary::{
    CLUE_COLUMNS, EXTRAS, FIELDS, NOTES, THEMES, TITLES, WORD_COLUMNS, WORDS, is_label,
};
use crate::text::Line;

/// What sets a row off as an item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marker {
    None,
    /// `1.`, `2)` or `c)`.
    Number,
    /// A dash, a dot or a box to tick.
    Bullet,
    Emoji,
}

/// What a row's own punctuation says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    /// `# Farm`, `[Farm]`, `Farm:`, or a line with others indented under it.
    Heading,
    /// The row above a table's rule.
    Header,
    /// `: gives milk` or `Definition: gives milk`, which belongs to the word above it.
    Clue,
}

/// What a row's text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Up to three words.
    Word,
    /// A few more, without the punctuation of a sentence.
    Phrase,
    Sentence,
    /// Several words between commas, perhaps after a label: `Farm: cow, pig, hen`.
    Series,
    /// Cells, such as a word and its clue.
    Cells,
}

/// A line that holds something.
#[derive(Debug)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// The line with its indent and its marker.
    pub(super) raw: &'a str,
    /// The line without those, and without the marks of a heading.
    pub(super) text: &'a str,
    /// The first word, cell or item of the text.
    pub(super) head: &'a str,
    /// What stands before the items of a series or a mark, or `""`.
    pub(super) label: &'a str,
    /// Whether it starts a block: it is first, or has a blank line or a rule above it.
    pub(super) opens_block: bool,
    pub(super) marker: Marker,
    pub(super) style: Style,
    pub(super) form: Form,
    pub(super) separator: Option<Separator>,
}

impl<'a> Row<'a> {
    /// How many columns of spaces stand before it.
    pub(super) fn indent(&self) -> usize {
        let spaces = self.raw.chars().take_while(|one| one.is_whitespace());
        spaces.map(|one| if one == '\t' { 4 } else { 1 }).sum()
    }

    /// The part of the row that `separator` cuts into cells. A spreadsheet's row is cut whole, so
    /// that its cells stay under their header even if the first is a number or is empty.
    pub(super) fn cut_by(&self, separator: Separator) -> &'a str {
        match separator {
            Separator::Delimiter(_) => self.raw,
            _ => self.text,
        }
    }

    /// Its cells between `separator`, or its whole text as one cell.
    pub(super) fn cells(&self, separator: Option<Separator>) -> Vec<&'a str> {
        separator.map_or(vec![self.text], |it| it.split(self.cut_by(it)))
    }

    /// Its text after the label.
    pub(super) fn tail(&self) -> &'a str {
        match Separator::Mark.split(self.text)[..] {
            [_, second, ..] if !self.label.is_empty() => from_cell_on(self.text, second),
            _ => self.text,
        }
    }

    /// Whether its label is about the sheet, as in `Name: Ana` or `Note: bring a pen`.
    pub(super) fn is_field(&self) -> bool {
        let names = [&FIELDS, &NOTES, &TITLES, &THEMES];
        !self.label.is_empty() && names.iter().any(|it| it.contains(self.label))
    }

    /// Whether it names the list or a part of it, as `Week 3` and `Unit 2 - Food` do.
    pub(super) fn is_label(&self) -> bool {
        match (self.form, self.separator) {
            (Form::Cells, Some(separator)) if separator.makes_columns() => false,
            (Form::Cells, Some(Separator::Mark)) => is_label(self.label),
            (Form::Series, _) => {
                self.label.is_empty() && items(self.text).len() <= 3 && is_label(self.text)
            }
            _ => is_label(self.text),
        }
    }

    /// Works out the row's form, separator, label and head from its text.
    fn classify(&mut self) {
        self.head = self.text;
        // Most rows of most lists are one plain word.
        if self.text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return;
        }
        let is_quoted = self.text.starts_with('"') && self.text.matches('"').count() == 2;
        if is_quoted && self.text.ends_with('"') && self.marker != Marker::None {
            return;
        }
        self.separator = Separator::of(self.text);
        let cells = (self.separator).map_or(vec![self.text], |it| it.split(self.text));
        self.head = cells.iter().find(|it| has_letters(it)).unwrap_or(&cells[0]);
        let is_numbered = self.marker == Marker::Number && has_inner_number(self.text);
        self.form = match self.separator {
            _ if is_numbered && is_series(self.text) => Form::Series,
            Some(Separator::Mark) => {
                self.label = cells[0];
                if is_group(self.label, self.tail()) {
                    Form::Series
                } else if cells.iter().all(|cell| is_sentence(cell)) {
                    Form::Sentence
                } else {
                    Form::Cells
                }
            }
            Some(Separator::Comma(_)) if is_series(self.text) => Form::Series,
            Some(Separator::Comma(_)) if word_count(self.head) <= 2 => Form::Cells,
            Some(Separator::Comma(_)) | None => plain_form(self.text),
            Some(_) => Form::Cells,
        };
        if self.form == Form::Series {
            self.head = items(self.tail()).first().unwrap_or(&self.text);
        }
    }
}

/// The form of a `text` that is in one piece.
pub(super) fn plain_form(text: &str) -> Form {
    if is_sentence(text) {
        Form::Sentence
    } else if word_count(text) > 3 {
        Form::Phrase
    } else {
        Form::Word
    }
}

/// Whether `text` is several short items, and not a sentence with commas.
pub(super) fn is_series(text: &str) -> bool {
    let (text, _) = split_picture(text);
    let items = items(text);
    let short = percent(&items, |item| word_count(item) <= 2);
    let is_punctuated = text.ends_with(['.', '!', '?', '。']);
    match items.len() {
        0 | 1 => false,
        2 => !is_punctuated && items.iter().all(|item| word_count(item) <= 3),
        _ => items.iter().all(|item| word_count(item) <= 5) && (short >= 75 || !is_punctuated),
    }
}

/// Whether `tail` is the words under the heading `label`, and not the clue of the word `label`.
fn is_group(label: &str, tail: &str) -> bool {
    let (items, is_capitalised) = (items(tail), Case::of(label) != Case::Lower);
    if EXTRAS.occur_in(label) && (is_label(label) || is_capitalised) {
        return is_series(tail) || (word_count(tail) == 1 && has_letters(tail));
    }
    let is_named = is_label(label) || WORDS.contains(label);
    let is_remark = [&FIELDS, &NOTES, &TITLES]
        .iter()
        .any(|it| it.contains(label));
    if !is_series(tail) || is_remark || is_label(items[0]) {
        return false;
    }
    // A few items of two letters are the sounds of a lesson, as in "Week 3: ai, ay".
    let are_sounds = items.len() < 4
        && items.iter().all(|item| item.trim_matches('-').len() < 4)
        && items
            .iter()
            .any(|item| item.len() < 3 || item.contains('-'));
    // "-at: cat, hat" groups words by a part that they share.
    let part = bare(label).trim_matches('-').to_lowercase();
    let shares_part = items.iter().all(|it| it.to_lowercase().contains(&part));
    let are_single = percent(&items, |item| word_count(item) <= 2) >= 80;
    let looks_like_heading = Case::of(label) > Case::of(tail) && items.len() >= 3;
    (is_named && !are_sounds)
        || (are_single && (shares_part || looks_like_heading || items.len() >= 5))
}

/// The rows of `lines`.
pub(super) fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let (mut rows, mut gaps, mut gap) = (Vec::<Row<'a>>::new(), Vec::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        let raw = line.text.trim_end_matches([',', ';', '|', '\t', ' ']);
        if raw.contains(char::is_alphanumeric) && !is_directive(raw) {
            let near = |step| index.checked_add_signed(step).and_then(|at| lines.get(at));
            let neighbours = [-2, -1, 1, 2].map(|step| near(step).map_or("", |it| it.text));
            let mut row = unclassified(line.number, raw, &neighbours);
            row.opens_block = gap > 0 || rows.is_empty();
            rows.push(row);
            gaps.push(std::mem::take(&mut gap));
            continue;
        }
        let is_rule = ["--", "==", "──", ":-"].iter().any(|it| raw.contains(it));
        let is_table_rule = is_rule && raw.contains(['|', '+']);
        if let Some(above) = rows.last_mut()
            && is_rule
            && gap == 0
            && above.opens_block
            && above.marker == Marker::None
        {
            let has_columns = Separator::of(above.text).is_some_and(Separator::makes_columns);
            let is_header = has_columns || is_table_rule;
            above.style = if is_header {
                Style::Header
            } else {
                Style::Heading
            };
        }
        // A lone bar stands for a line that was joined to the one above it.
        gap += usize::from(!is_table_rule && line.text != "|");
    }
    // In a double-spaced list, it takes two blank lines to open a block.
    if rows.len() > 3 && percent(&gaps[1..], |&gap| gap > 0) >= 90 {
        for (row, gap) in rows.iter_mut().zip(gaps).skip(1) {
            row.opens_block = gap > 1;
        }
    }
    // Where nearly every row looks like a heading, as with "habitat:" to fill in, none is one.
    if percent(&rows, |row| row.style == Style::Heading) >= 75 && rows.len() > 2 {
        rows.iter_mut().for_each(|row| row.style = Style::Plain);
    }
    strip_repeated_labels(&mut rows);
    rows.iter_mut().for_each(Row::classify);
    read_indents(&mut rows);
    rows
}

/// Whether `text` is meant for a program: Excel's `sep=;`, a code fence, or Anki's `#html:true`.
fn is_directive(text: &str) -> bool {
    let is_setting = text.starts_with('#') && text.contains(':') && !text.contains(' ');
    is_setting || text.starts_with("```") || text.trim_matches('"').trim_end_matches(';') == "sep="
}

/// The row of the text `raw`, with its marker and its style. `neighbours` are the lines round it.
fn unclassified<'a>(line: usize, raw: &'a str, neighbours: &[&str]) -> Row<'a> {
    let text = raw.trim_start();
    let (style, text) = match (heading(text), text.strip_prefix(": ")) {
        (Some(name), _) => (Style::Heading, name),
        (_, Some(clue)) => (Style::Clue, clue),
        _ => (Style::Plain, text),
    };
    let (marker, text) = split_marker(text, neighbours);
    Row {
        line,
        raw,
        text,
        head: text,
        label: "",
        opens_block: false,
        marker,
        style,
        form: Form::Word,
        separator: None,
    }
}

/// The name in `text`, if its punctuation makes it a heading.
fn heading(text: &str) -> Option<&str> {
    let is_ornament = |one: char| "=-~*".contains(one);
    let name = if let Some(name) = text.strip_prefix('#').or_else(|| text.strip_prefix("//")) {
        // "#1 cat" is numbered, and "#,Word" is a header.
        let name = name.trim_start_matches('#');
        let is_cell = name.starts_with([',', ';', '\t']) || name.starts_with("  ");
        (!is_cell && !name.starts_with(char::is_numeric)).then_some(name)?
    } else if let Some(name) = text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        name
    } else if let Some(name) = bare(split_picture(text).0).strip_suffix([':', '：']) {
        (!name.contains('\t')).then_some(name)?
    } else {
        let name = text.trim_matches(is_ornament);
        let is_framed = name.starts_with(' ') && name.ends_with(' ');
        (is_framed || (text.starts_with("==") && text.ends_with("=="))).then_some(name)?
    };
    Some(name.trim())
}

/// `cell` without a number or a bullet of its own.
pub(super) fn without_marker(cell: &str) -> &str {
    split_marker(cell, &[]).1
}

/// The marker with which `text` starts, and the rest of the text.
fn split_marker<'a>(text: &'a str, neighbours: &[&str]) -> (Marker, &'a str) {
    const BOXES: [&str; 4] = ["[ ]", "[x]", "[X]", "( )"];
    let is_bullet = |one: char| "•◦▪▫■□●○‣⁃·►▶➢➤→☐☑☒✓✔★☆❖・\u{f0b7}\u{f0a7}".contains(one);
    let dashed = || {
        let rest = text.strip_prefix(['-', '–', '—', '*', '+', '>', 'o'])?;
        // Word's second bullet is pasted as an "o" and a tab. A dash that touches its word is a
        // bullet only if its neighbours do the same, since "-ing" is a suffix.
        let is_usual = neighbours.iter().any(|it| it.starts_with('-'));
        let is_marker = match text.as_bytes()[0] {
            b'o' => rest.starts_with('\t'),
            b'-' if is_usual && !rest.contains(':') => true,
            _ => rest.starts_with([' ', '\t']),
        };
        is_marker.then_some(rest)
    };
    let unboxed = |text: &'a str| BOXES.iter().find_map(|it| text.strip_prefix(it));
    let bulleted = text.strip_prefix(is_bullet).or_else(dashed);
    if let Some(rest) = bulleted.or_else(|| unboxed(text)).map(str::trim_start) {
        let rest = rest.trim_start_matches('\u{fe0f}');
        return (Marker::Bullet, unboxed(rest).unwrap_or(rest).trim_start());
    }
    if let Some((label, sign, rest)) = split_number(text) {
        // "3 little pigs" and "E. coli" only look numbered. They need a neighbour that counts on.
        let is_plain = (label.parse::<usize>().is_ok() && !sign.is_empty()) || sign == ")";
        let counts_on = |line: &&str| {
            split_number(line.trim_start()).is_some_and(|(other, same, _)| {
                let step = label.parse::<usize>().ok().zip(other.parse().ok());
                same == sign && other != label && step.is_none_or(|(a, b)| a.abs_diff(b) == 1)
            })
        };
        if is_plain || neighbours.iter().any(counts_on) {
            return (Marker::Number, rest);
        }
    }
    let (rest, _) = split_picture(text);
    let has_emoji = !text.starts_with(rest);
    (
        if has_emoji {
            Marker::Emoji
        } else {
            Marker::None
        },
        text,
    )
}

/// The number or letter with which `text` may be numbered, the sign after it, and the rest.
fn split_number(text: &str) -> Option<(&str, &str, &str)> {
    const SIGNS: [&str; 8] = [".)", ")", ".", ":", "、", "．", "-", "–"];
    let text = text.strip_prefix(['(', '#']).unwrap_or(text);
    let is_digits = text.starts_with(char::is_numeric);
    let end = text.find(|one: char| !one.is_alphanumeric() || one.is_numeric() != is_digits)?;
    let (label, rest) = text.split_at(end);
    let is_roman = label.len() <= 4 && label.chars().all(|one| "ivxIVX".contains(one));
    let max_len = if is_digits { 3 } else { 1 };
    if label.is_empty() || (label.chars().count() > max_len && !is_roman) {
        return None;
    }
    let spaced = if is_digits {
        rest.trim_start_matches(' ')
    } else {
        rest
    };
    let signs = if is_digits { &SIGNS[..] } else { &SIGNS[..3] };
    let (sign, rest) = match signs.iter().find(|sign| spaced.starts_with(**sign)) {
        Some(sign) => (*sign, &spaced[sign.len()..]),
        None if is_digits && rest.starts_with(' ') => ("", rest),
        None => return None,
    };
    // "3.14", "3-D" and "U.S.A." are words.
    let is_word = rest.starts_with(char::is_numeric)
        || (rest.starts_with(char::is_alphabetic) && !is_digits && sign == ".")
        || (sign == "-" && rest.chars().count() < 2);
    let rest = rest.trim_start();
    (!is_word && !rest.is_empty() && !rest.starts_with([',', ';'])).then_some((label, sign, rest))
}

/// Reads records such as `Word: otter` over `Definition: swims`, whose labels come again and again.
fn strip_repeated_labels(rows: &mut [Row<'_>]) {
    for (names, style) in [(&WORD_COLUMNS, Style::Plain), (&CLUE_COLUMNS, Style::Clue)] {
        let is_labelled = |row: &&mut Row<'_>| {
            let parts = row.text.split_once(':');
            parts.is_some_and(|(label, _)| names.contains(label) && !WORDS.contains(label))
        };
        let labelled: Vec<_> = rows.iter_mut().filter(is_labelled).collect();
        if labelled.len() >= 2 {
            for row in labelled {
                row.text = bare(row.text.split_once(':').unwrap_or_default().1);
                row.style = style;
            }
        }
    }
}

/// Takes a word with several rows indented under it for their heading, and a leading tab in a
/// table for an empty cell.
fn read_indents(rows: &mut [Row<'_>]) {
    let tab = Some(Separator::Delimiter('\t'));
    if rows
        .iter()
        .any(|row| row.separator == tab && row.form == Form::Cells)
    {
        let is_shifted =
            |row: &&mut Row<'_>| row.raw.starts_with('\t') && row.marker == Marker::None;
        for row in rows.iter_mut().filter(is_shifted) {
            (row.form, row.separator) = (Form::Cells, tab);
        }
        return;
    }
    for index in 2..rows.len() {
        let [parent, children @ ..] = &mut rows[index - 2..=index] else {
            continue;
        };
        let is_child = |row: &Row<'_>| {
            row.indent() >= parent.indent() + 2 && row.style == Style::Plain && !row.opens_block
        };
        if parent.form == Form::Word && children.iter().all(is_child) {
            parent.style = Style::Heading;
        }
    }
}
