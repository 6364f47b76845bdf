//! Lists in brackets, as JSON, Python and JavaScript write them, rewritten as plain lines.
//!
//! No one language's parser would do: files mix such lists with plain text, quote in any way or
//! not at all, and leave commas out.

use std::collections::BTreeSet;
use std::iter;

use super::message::{Cause, Lines, ReadError};
use super::reading::ListOptions;
use super::vocabulary::{ANSWERS, CLUE_COLUMNS, GRIDS, LIST_HEADINGS, TITLES, WORD_COLUMNS, WORDS};
use crate::text::{self, Line};
use crate::wordsearch::spelling::is_single;

/// A larger text is not searched for lists, since their values take many times its memory.
const LARGEST: usize = 32 << 20;

/// Some lines of a text, and the plain lines that replace them.
pub(super) type Rewritten = (Lines, Plain);

/// The plain form of each bracketed list that fills some lines of `text`.
pub(super) fn rewrite(text: &str, options: &ListOptions) -> Result<Vec<Rewritten>, ReadError> {
    let mut rewritten: Vec<Rewritten> = Vec::new();
    if options.literal
        || text.len() > LARGEST
        || memchr::memchr2(b'[', b'{', text.as_bytes()).is_none()
    {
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
            options,
        };
        if let Some(value) = parser.whole() {
            let mut plain = Vec::new();
            let follows = matches!(rewritten.last(), Some((it, _)) if it.last + 1 == line.number);
            let heads = matches!(parser.lines.clone().next(), Some(it) if !it.text.contains('['));
            // As a settings file heads a section.
            let is_section = |text: &&str| heads && !follows && line.text == format!("[{text}]");
            if let Some(section) = value.text().filter(is_section) {
                plain.push((line.number, format!("{section}:")));
            } else {
                value.check_keys(name, &mut BTreeSet::new())?;
                value.write(name, &mut plain);
            }
            let (first, last) = (line.number, parser.number);
            rewritten.push((Lines { first, last }, plain));
            lines = parser.lines;
        } else if let None | Some('[' | '{' | '"' | '\'') = rest[1..].trim_start().chars().next() {
            let opened = line.number;
            return Err(Cause::BrokenList { opened }.at(parser.number));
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

/// The deepest that brackets nest: twice what a puzzle needs, and far less than the stack holds.
const DEEPEST: usize = 12;

/// A place in the text.
struct Parser<'a, I> {
    /// What is left of this line.
    rest: &'a str,
    number: usize,
    /// The lines after this one.
    lines: I,
    /// Which keys stand for `word` and `clue`.
    options: &'a ListOptions,
}

impl<'a, I: Iterator<Item = Line<'a>>> Parser<'a, I> {
    /// The list that starts here and ends a line. Several side by side are one list.
    fn whole(&mut self) -> Option<Value> {
        let mut value = Value::at(self.number);
        while self.rest.starts_with(['[', '{']) {
            value.members.push((String::new(), self.value(0)?));
            self.rest = self.rest.trim_start_matches([' ', '\t', ',', ';', ')']);
        }
        if value.members.len() == 1 {
            value = value.members.pop()?.1;
        }
        (self.rest.is_empty() || self.rest.starts_with(['#', '/'])).then_some(value)
    }

    /// Moves past spaces, commas, comments and line ends.
    fn skip(&mut self) -> Option<()> {
        loop {
            self.rest = self
                .rest
                .trim_start_matches(|one: char| one.is_whitespace() || one == ',');
            if !(self.rest.is_empty() || self.rest.starts_with("# ") || self.rest.starts_with("//"))
            {
                return Some(());
            }
            let line = self.lines.next()?;
            (self.number, self.rest) = (line.number, line.text);
        }
    }

    /// The next value, inside `depth` brackets.
    fn value(&mut self, depth: usize) -> Option<Value> {
        self.skip()?;
        let mut value = Value::at(self.number);
        if depth >= DEEPEST || !self.rest.starts_with(['[', '{', '(']) {
            value.text = Some(self.text()?);
            return Some(value);
        }
        self.rest = &self.rest[1..];
        loop {
            self.skip()?;
            if let Some(after) = self.rest.strip_prefix([']', '}', ')']) {
                self.rest = after;
                return Some(value);
            }
            let first = self.value(depth + 1)?;
            let member = match self.rest.trim_start().strip_prefix(':') {
                Some(after) => {
                    self.rest = after;
                    (self.key(first.text()?).to_owned(), self.value(depth + 1)?)
                }
                None => (String::new(), first),
            };
            value.members.push(member);
        }
    }

    /// What `key` stands for: the word or the clue if it is the chosen column, and else neither.
    fn key<'k>(&self, key: &'k str) -> &'k str {
        let name = |text: &str| text.trim().to_lowercase();
        let is = |choice: &Option<String>| matches!(choice, Some(it) if name(it) == name(key));
        let is_known = (WORD_COLUMNS.hold(key) && !names_words(key)) || CLUE_COLUMNS.hold(key);
        match &self.options.column {
            column if is(column) => "word",
            _ if is(&self.options.clues) => "clue",
            Some(_) if is_known => "other",
            _ => key,
        }
    }

    /// The next string, in either quotes or in none.
    fn text(&mut self) -> Option<String> {
        let Some(quote @ ('"' | '\'')) = self.rest.chars().next() else {
            let end = self.rest.find([',', ':', '[', ']', '{', '}', '(', ')']);
            let end = end.unwrap_or(self.rest.len());
            let word;
            (word, self.rest) = self.rest.split_at(end);
            let word = Some(word.trim()).filter(|word| !word.is_empty())?;
            let is_null = ["null", "None"].contains(&word);
            return Some(if is_null { "" } else { word }.to_owned());
        };
        let mut is_escaped = false;
        let end = self.rest[1..].find(|one| {
            let is_end = one == quote && !is_escaped;
            is_escaped = one == '\\' && !is_escaped;
            is_end
        })?;
        let inside = &self.rest[1..=end];
        self.rest = &self.rest[end + 2..];
        let decoded = serde_json::from_str(&format!("\"{inside}\""));
        Some(decoded.unwrap_or_else(|_| inside.replace("\\'", "'")))
    }
}

/// Plain lines, each with the number of the line that it comes from.
type Plain = Vec<(usize, String)>;

/// A text, a list or an object, and the line on which it starts.
struct Value {
    line: usize,
    text: Option<String>,
    /// A text has none, and those of a list have empty keys.
    members: Vec<(String, Value)>,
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

/// Whether `key` names the words or the grid.
fn is_part(key: &str) -> bool {
    names_words(key) || GRIDS.hold(key)
}

impl Value {
    /// An empty list on `line`.
    fn at(line: usize) -> Self {
        Self {
            line,
            text: None,
            members: Vec::new(),
        }
    }

    /// Its text, if it is one, or a list of one.
    fn text(&self) -> Option<&str> {
        match &self.members[..] {
            [(key, only)] if key.is_empty() => only.text.as_deref(),
            _ => self.text.as_deref(),
        }
    }

    /// The text of the member whose key `is_wanted`.
    fn field(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        let (_, value) = self.members.iter().find(|(key, _)| is_wanted(key))?;
        value.text()
    }

    /// The row that it is, if it is a list of single letters and blanks.
    fn row(&self) -> Option<String> {
        let cells = self.members.iter().map(|(key, cell)| {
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
        Some(cells.collect::<Option<Vec<_>>>()?.join(" ")).filter(|_| self.members.len() > 1)
    }

    /// The word and the clue that it is, if it is an object with a word, or a pair.
    fn word(&self, is_in_list: bool) -> Option<(&str, &str)> {
        if let [(key, word), (_, clue)] = &self.members[..]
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

    /// Refuses a key that would become a word, though it names a field: one that was `seen` in
    /// another object, or that stands beside a list.
    fn check_keys<'a>(&'a self, name: &str, seen: &mut BTreeSet<&'a str>) -> Result<(), ReadError> {
        let members = &self.members;
        if self.word(names_words(name)).is_some() || self.row().is_some() {
            return Ok(());
        }
        let has_parts = members.iter().any(|(key, _)| is_part(key));
        let is_map = members.iter().all(|(_, value)| value.text().is_some());
        for (key, value) in members.iter().filter(|(key, _)| !has_parts || is_part(key)) {
            if key.is_empty() || has_parts || (value.text().is_none() && !names_words(name)) {
                value.check_keys(if key.is_empty() { name } else { key }, seen)?;
            } else if value.text().is_some() && !(is_map && seen.insert(key)) {
                let key = text::excerpt(key);
                return Err(Cause::UnknownKey { key }.at(value.line));
            }
        }
        Ok(())
    }

    /// Appends the plain lines of this value, which has this `name` or none.
    fn write(&self, name: &str, plain: &mut Plain) {
        let is_object = self.members.iter().any(|(key, _)| is_part(key));
        let heading = if names_words(name) { "Words:" } else { "Grid:" };
        let is_headed = !is_object && is_part(name);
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
        let lists = || self.members.iter().filter(|(_, value)| value.is_list());
        let has_grid = lists().any(|(key, _)| GRIDS.hold(key));
        let has_words = lists().any(|(key, _)| names_words(key));
        for (key, value) in lists() {
            let is_matrix = value.members.iter().all(|(_, row)| row.row().is_some());
            let is_missed = if is_matrix {
                !has_grid && !ANSWERS.occur_in(key)
            } else {
                !has_words || (!has_grid && value.is_rectangle())
            };
            if is_part(key) || (is_missed && !value.members.is_empty()) {
                value.write(key, plain);
            }
        }
    }

    /// Whether it is several texts of one length.
    fn is_rectangle(&self) -> bool {
        let length = |(_, row): &(String, Self)| row.text().map(|row| row.chars().count());
        let mut pairs = self.members.windows(2);
        pairs.len() > 0 && pairs.all(|pair| length(&pair[0]) == length(&pair[1]))
    }

    /// Whether it is a text of several words.
    fn is_phrase(&self) -> bool {
        self.text().is_some_and(|text| text.trim().contains(' '))
    }

    /// Whether it could hold rows or words, as a number cannot.
    fn is_list(&self) -> bool {
        !matches!(&self.text, Some(text) if text.parse::<f64>().is_ok())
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
        for (key, value) in &self.members {
            let has_clue = matches!(&value.members[..], [_, (_, clue)] if clue.is_phrase());
            match (value.word(are_words || has_clue), &value.text) {
                (Some((word, clue)), _) if key.is_empty() => {
                    plain.push((value.line, entry(word, clue)));
                }
                (_, Some(clue)) if !key.is_empty() => {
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
        let is_word = |it: &Self| it.text().is_some_and(|it| it.contains(char::is_alphabetic));
        (self.members.iter()).all(|(key, value)| key.is_empty() && is_word(value))
    }
}
