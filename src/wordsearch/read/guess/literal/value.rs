//! What a bracketed list holds, and the rows and words that this comes to.

use std::iter;

use crate::wordsearch::read::guess::vocabulary::{
    ANSWERS, CLUE_COLUMNS, GRIDS, LIST_HEADINGS, TITLES, WORD_COLUMNS, WORDS,
};
use crate::wordsearch::spelling::is_single;

/// Plain lines, each with the number of the line that it comes from.
pub(super) type Plain = Vec<(usize, String)>;

/// A value, and the line on which it starts.
pub(super) struct Value {
    pub(super) line: usize,
    pub(super) content: Content,
}

/// What a value is.
pub(super) enum Content {
    Text(String),
    /// A list or an object. The members of a list have empty keys.
    Members(Vec<(String, Value)>),
}

/// Whether `key` names the list of words.
fn names_words(key: &str) -> bool {
    let lower = key.to_lowercase();
    WORDS.occur_in(key)
        || LIST_HEADINGS.hold(key)
        || lower.starts_with("words")
        || lower.ends_with("words")
        || lower == "wordbank"
}

impl Value {
    /// Its text, if it is one, or a list of one.
    pub(super) fn text(&self) -> Option<&str> {
        let value = match self.members() {
            [(key, only)] if key.is_empty() => only,
            _ => self,
        };
        match &value.content {
            Content::Text(text) => Some(text),
            Content::Members(_) => None,
        }
    }

    /// Its members; none if it is a text.
    fn members(&self) -> &[(String, Self)] {
        match &self.content {
            Content::Text(_) => &[],
            Content::Members(members) => members,
        }
    }

    /// The text of the member whose key `is_wanted`.
    fn field(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        self.members()
            .iter()
            .find(|(key, _)| is_wanted(key))?
            .1
            .text()
    }

    /// The row that it is, if it is a list of single letters and blanks.
    fn row(&self) -> Option<String> {
        let cells = self.members().iter().map(|(key, cell)| {
            let cell = cell
                .text()
                .or_else(|| cell.field(|key| ["letter", "char", "value"].contains(&key)));
            let cell = cell.filter(|_| key.is_empty())?.trim();
            if cell.is_empty() {
                Some(".")
            } else {
                is_single(cell).then_some(cell)
            }
        });
        Some(cells.collect::<Option<Vec<_>>>()?.join(" ")).filter(|_| self.members().len() > 1)
    }

    /// The word and the clue that it is, if it is an object with a word, or a pair.
    fn word(&self, is_in_list: bool) -> Option<(&str, &str)> {
        if let [(key, word), (_, clue)] = self.members()
            && key.is_empty()
            && is_in_list
        {
            return Some((word.text()?, clue.text().unwrap_or("")));
        }
        let word = self.field(|key| {
            (WORD_COLUMNS.hold(key) && !WORDS.hold(key))
                || (is_in_list && ["text", "name", "value"].contains(&key))
        })?;
        Some((word, self.field(|key| CLUE_COLUMNS.hold(key)).unwrap_or("")))
    }

    /// Appends the plain lines of this value, which has this `name` or none.
    pub(super) fn write(&self, name: &str, plain: &mut Plain) {
        let is_object = self
            .members()
            .iter()
            .any(|(key, _)| names_words(key) || GRIDS.hold(key));
        let heading = if names_words(name) { "Words:" } else { "Grid:" };
        let is_headed = !is_object && (names_words(name) || GRIDS.hold(name));
        plain.extend(is_headed.then(|| (self.line, heading.to_owned())));
        if is_object {
            self.write_parts(plain);
        } else {
            self.write_members(names_words(name), plain);
        }
        plain.extend(
            (is_headed || self.row().is_none() && self.text().is_none())
                .then(|| (self.line, String::new())),
        );
    }

    /// Appends the title, the grid and the words of an object that has some of them.
    fn write_parts(&self, plain: &mut Plain) {
        let title = self.field(|key| TITLES.hold(key) || key == "name");
        plain.extend(title.map(|title| (self.line, format!("Title: {title}"))));
        let has = |is_part: &dyn Fn(&str) -> bool| {
            self.members()
                .iter()
                .any(|(key, value)| is_part(key) && value.is_list())
        };
        let (has_grid, has_words) = (has(&|key| GRIDS.hold(key)), has(&names_words));
        for (key, value) in self.members().iter().filter(|(_, value)| value.is_list()) {
            let is_matrix = value.members().iter().all(|(_, row)| row.row().is_some());
            let is_missed = if is_matrix {
                !has_grid && !ANSWERS.occur_in(key)
            } else {
                !has_words || (!has_grid && value.is_rectangle())
            };
            if names_words(key) || GRIDS.hold(key) || (is_missed && !value.members().is_empty()) {
                value.write(key, plain);
            }
        }
    }

    /// Whether it is several texts of one length.
    fn is_rectangle(&self) -> bool {
        let mut lengths = self
            .members()
            .iter()
            .map(|(_, row)| row.text().map(|row| row.chars().count()));
        lengths.len() > 1
            && lengths
                .next()
                .is_some_and(|first| lengths.all(|length| length == first))
    }

    /// Whether it is a text of several words.
    fn is_phrase(&self) -> bool {
        self.text().is_some_and(|text| text.trim().contains(' '))
    }

    /// Whether it could hold rows or words, as a number cannot.
    fn is_list(&self) -> bool {
        !matches!(&self.content, Content::Text(text) if text.parse::<f64>().is_ok())
    }

    /// Appends a line for each row or word in this value.
    fn write_members(&self, are_words: bool, plain: &mut Plain) {
        let entry = |word: &str, clue: &str| match clue.replace(['\r', '\n'], " ") {
            clue if clue.contains(char::is_alphabetic) => format!("- {word}: {clue}"),
            _ => word.to_owned(),
        };
        if let Some(text) = self.text() {
            return plain.extend(iter::repeat(self.line).zip(text.lines().map(String::from)));
        }
        if let Some(row) = self.row().filter(|_| !are_words) {
            return plain.push((self.line, row));
        }
        if let Some((word, clue)) = self.word(false) {
            return plain.push((self.line, entry(word, clue)));
        }
        for (key, value) in self.members() {
            let has_clue = matches!(value.members(), [_, (_, clue)] if clue.is_phrase());
            match (value.word(are_words || has_clue), &value.content) {
                (Some((word, clue)), _) if key.is_empty() => {
                    plain.push((value.line, entry(word, clue)));
                }
                (_, Content::Text(clue)) if !key.is_empty() => {
                    plain.push((value.line, entry(key, clue)));
                }
                _ if !key.is_empty() && are_words && !value.holds_words() => {
                    plain.push((value.line, key.clone()));
                }
                _ if are_words => value.write_members(true, plain),
                _ => value.write(key, plain),
            }
        }
    }

    /// Whether it is a list of words, and not the place of one.
    fn holds_words(&self) -> bool {
        let is_word = |(key, value): &(String, Self)| {
            key.is_empty()
                && value
                    .text()
                    .is_some_and(|text| text.contains(char::is_alphabetic))
        };
        self.members().iter().all(is_word)
    }
}
