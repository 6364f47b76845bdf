//! The syntax of bracketed lists: strings in any quotes or none, and commas that may be missing.

use super::value::{Content, Value};
use crate::text::Line;

/// The deepest that brackets nest.
const DEEPEST: usize = 12;

/// A place in the text.
pub(super) struct Parser<'a, I> {
    /// What is left of this line.
    pub(super) rest: &'a str,
    pub(super) number: usize,
    /// The lines after this one.
    pub(super) lines: I,
}

impl<'a, I: Iterator<Item = Line<'a>>> Parser<'a, I> {
    /// The list that starts here and ends a line. Several side by side are one list.
    pub(super) fn whole(&mut self) -> Option<Value> {
        let (line, mut members) = (self.number, Vec::new());
        while self.rest.starts_with(['[', '{']) {
            members.push((String::new(), self.value(0)?));
            self.rest = self.rest.trim_start_matches([' ', '\t', ',', ';', ')']);
        }
        let value = match members.len() {
            1 => members.pop()?.1,
            _ => Value {
                line,
                content: Content::Members(members),
            },
        };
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
        let line = self.number;
        let Some(inside) = self
            .rest
            .strip_prefix(['[', '{', '('])
            .filter(|_| depth < DEEPEST)
        else {
            return Some(Value {
                line,
                content: Content::Text(self.text()?),
            });
        };
        self.rest = inside;
        let mut members = Vec::new();
        loop {
            self.skip()?;
            if let Some(after) = self.rest.strip_prefix([']', '}', ')']) {
                self.rest = after;
                return Some(Value {
                    line,
                    content: Content::Members(members),
                });
            }
            let first = self.value(depth + 1)?;
            members.push(match self.rest.trim_start().strip_prefix(':') {
                Some(after) => {
                    self.rest = after;
                    (first.text()?.to_owned(), self.value(depth + 1)?)
                }
                None => (String::new(), first),
            });
        }
    }

    /// The next string, in either quotes or in none.
    fn text(&mut self) -> Option<String> {
        let Some(quote) = self
            .rest
            .chars()
            .next()
            .filter(|&first| first == '"' || first == '\'')
        else {
            let end = self
                .rest
                .find([',', ':', '[', ']', '{', '}', '(', ')'])
                .unwrap_or(self.rest.len());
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
        let decoded = inside
            .contains('\\')
            .then(|| serde_json::from_str(&format!("\"{inside}\"")).ok());
        Some(
            decoded
                .flatten()
                .unwrap_or_else(|| inside.replace("\\'", "'")),
        )
    }
}
