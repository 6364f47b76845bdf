//! A row of a list, and what its text looks like on its own.

use super::marker::Marker;
use super::separator::{Separator, first_mark, from_cell_on, has_inner_marker};
use super::series::{self, is_series};
use super::term::{has_letters, is_sentence, word_count};
use super::vocabulary::{FIELDS, NOTES, THEMES, TITLES, WORDS, is_label};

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
        self.marker != Marker::Number
            && !self.label.is_empty()
            && names.iter().any(|it| it.contains(self.label))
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
    pub(super) fn classify(&mut self) {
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
    pub(super) fn classify_labelled(&mut self, cells: &[&'a str]) -> Form {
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
