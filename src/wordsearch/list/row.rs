//! The first stage: each line becomes a [`Row`], which says what the line looks like on its own.

use super::marker::{Marker, split_marker};
use super::separator::{Separator, first_mark, from_cell_on, has_inner_marker, loose_dash};
use super::series::{self, is_series};
use super::term::{Case, bare, has_letters, is_sentence, percent, split_picture, word_count};
use super::vocabulary::{
    CLUE_COLUMNS, FIELDS, NOTES, THEMES, TITLES, WORD_COLUMNS, WORDS, is_label,
};
use crate::text::Line;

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
    /// The text after the label.
    pub(super) tail: &'a str,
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

    /// Its items, if it is a series.
    pub(super) fn items(&self) -> Vec<&'a str> {
        match self.separator {
            None => self.text.split(' ').collect(),
            Some(Separator::Mark) if self.label.is_empty() => Separator::Mark.split(self.text),
            _ => series::items(self.tail),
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
            (Form::Cells, Some(Separator::Mark)) => {
                is_label(self.label) || WORDS.contains(self.label)
            }
            (Form::Series, _) => {
                self.label.is_empty() && self.items().len() <= 3 && is_label(self.text)
            }
            _ => is_label(self.text),
        }
    }

    /// Works out the row's form, separator, label and head from its text.
    fn classify(&mut self) {
        (self.head, self.tail) = (self.text, self.text);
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
        let has_markers = self.marker != Marker::None && has_inner_marker(self.text);
        let is_dashed = first_mark(self.text).is_some_and(|mark| mark.contains(['-', '–', '—']));
        self.form = match self.separator {
            _ if is_routine(self.text) => Form::Sentence,
            _ if has_markers && is_series(self.text) => {
                self.separator = Some(Separator::Spaces);
                Form::Series
            }
            Some(Separator::Mark) if is_dashed && series::is_dashed_series(&cells) => Form::Series,
            Some(Separator::Mark) => self.classify_labelled(&cells),
            Some(Separator::Comma(_)) => self.classify_with_commas(),
            Some(_) => Form::Cells,
            None => plain_form(self.text),
        };
        if self.form == Form::Series {
            self.head = self.items().first().unwrap_or(&self.text);
        }
    }

    /// The form of a row that has these `cells` between marks.
    fn classify_labelled(&mut self, cells: &[&'a str]) -> Form {
        self.label = cells[0];
        self.tail = cells.get(1).map_or("", |it| from_cell_on(self.text, it));
        let words = series::first_sentence(self.tail);
        if series::is_group(self.label, words) {
            self.tail = words;
            Form::Series
        } else if cells.iter().all(|cell| is_sentence(cell)) {
            Form::Sentence
        } else {
            Form::Cells
        }
    }

    /// The form of a row whose only separators are typed commas.
    fn classify_with_commas(&mut self) -> Form {
        if let Some(parts) = series::in_sentence(self.text) {
            (self.label, self.tail) = parts;
            Form::Series
        } else if is_series(self.text) {
            Form::Series
        } else if word_count(self.head) <= 2 {
            Form::Cells
        } else {
            plain_form(self.text)
        }
    }
}

/// Whether `text` is the routine by which spellings are practised: look, say, cover, write, check.
fn is_routine(text: &str) -> bool {
    let text = text.to_lowercase();
    ["look", "cover", "write", "check"]
        .iter()
        .all(|step| text.contains(step))
        && text.len() < 40
}

/// The form of a `text` that is in one piece.
fn plain_form(text: &str) -> Form {
    if is_sentence(text) {
        Form::Sentence
    } else if word_count(text) > 3 {
        Form::Phrase
    } else {
        Form::Word
    }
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
    read_loose_dashes(&mut rows);
    read_indents(&mut rows);
    read_short_series(&mut rows);
    read_short_groups(&mut rows);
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
        tail: text,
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

/// Decides whether a row with only two or three parts is a series, by the rows round it.
fn read_short_series(rows: &mut [Row<'_>]) {
    let is_series = |row: &Row<'_>| row.form == Form::Series && row.label.is_empty();
    // Among phrases, "Yes, please" is one more.
    let is_phrase =
        |row: &Row<'_>| row.form == Form::Word && row.text.contains(' ') && !row.is_label();
    let has_phrases = percent(rows, is_phrase) >= 40 && percent(rows, is_series) <= 25;
    for index in 0..rows.len() {
        let above = rows[..index]
            .last()
            .filter(|it| is_series(it))
            .map(|it| it.separator);
        let row = &mut rows[index];
        if has_phrases && is_series(row) && row.items().len() == 2 {
            (row.form, row.separator, row.head) = (Form::Word, None, row.text);
        }
        // Words between dashes may end with a short line.
        let is_dashed = row.separator == Some(Separator::Mark) && !row.text.contains(':');
        if is_dashed
            && above == Some(row.separator)
            && !row.opens_block
            && word_count(row.tail) <= 4
        {
            (row.form, row.label) = (Form::Series, "");
        }
    }
}

/// Takes `Blue: ship, shop` for a heading with its words if other rows clearly are such groups, and
/// most rows with a label could be.
fn read_short_groups(rows: &mut [Row<'_>]) {
    let labelled = rows
        .iter_mut()
        .filter(|it| !it.label.is_empty() && !it.is_field());
    let labelled: Vec<_> = labelled.collect();
    let has_group = labelled.iter().any(|row| row.form == Form::Series);
    if has_group && percent(&labelled, |row| is_series(row.tail)) >= 75 {
        for row in labelled.into_iter().filter(|row| is_series(row.tail)) {
            row.form = Form::Series;
            row.head = row.items()[0];
        }
    }
}

/// In a list of words and clues between dashes, takes a hyphen for a dash that lacks its spaces.
fn read_loose_dashes(rows: &mut [Row<'_>]) {
    let is_loose =
        |row: &Row<'_>| row.separator != Some(Separator::Mark) && loose_dash(row.text).is_some();
    let is_dashed = |row: &Row<'_>| row.form == Form::Cells && first_mark(row.text) == Some("-");
    let has_clue = |row: &Row<'_>| {
        is_loose(row)
            && row.text.contains(' ')
            && !row.separator.is_some_and(Separator::makes_columns)
    };
    if percent(rows, |row| is_dashed(row) || has_clue(row)) < 60 {
        return;
    }
    for row in rows
        .iter_mut()
        .filter(|row| is_loose(row) && (has_clue(row) || Case::of(row.text) == Case::Lower))
    {
        let cells = Separator::Mark.split(row.text);
        (row.separator, row.head) = (Some(Separator::Mark), cells[0]);
        row.form = row.classify_labelled(&cells);
    }
}
