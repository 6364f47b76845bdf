//! Lists in brackets, as JSON and Python write them. They are rewritten as the text of a list.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde::{Deserialize, de::IgnoredAny};

use super::header::Name;
use super::vocabulary::{Names, TITLES};
use crate::wordsearch::read_error::{Cause, ReadError};

/// The keys that name a list, besides `title`.
static NAMES: Names = Names::new("name|label|theme|topic|category|nome|tema|categoria");

/// A JSON value. Unlike `serde_json`'s own, it keeps keys in order, since columns have an order.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(in crate::wordsearch) enum Json {
    Text(String),
    Number(serde_json::Number),
    List(Vec<Json>),
    Object(#[serde(deserialize_with = "fields")] Vec<(String, Json)>),
    Other(IgnoredAny),
}

/// Deserializes the fields of an object in their order.
fn fields<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<(String, Json)>, D::Error> {
    /// Collects the fields.
    struct Fields;
    impl<'de> Visitor<'de> for Fields {
        type Value = Vec<(String, Json)>;

        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("an object")
        }

        fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    source.deserialize_map(Fields)
}

impl Json {
    /// The value in brackets with which the first line of `text` ends or goes on, as in
    /// `words = ['cow', 'pig']`. It comes with the name before it and the text after it. `line` is
    /// the number of that first line.
    pub(in crate::wordsearch) fn parse_start(
        text: &str,
        line: usize,
    ) -> Result<Option<(&str, Self, &str)>, ReadError> {
        let is_in_name = |one: char| one.is_alphanumeric() || " \t_=:".contains(one);
        let value = text.trim_start_matches(is_in_name);
        let name = text[..text.len() - value.len()].trim();
        let inside = value.strip_prefix(['[', '{']).unwrap_or("").trim_start();
        // "[Farm]" is a heading, and "{\rtf1" is no JSON either.
        if !inside.starts_with(['"', '\'', '[', '{'])
            || !(name.is_empty() || name.ends_with(['=', ':']))
        {
            return Ok(None);
        }
        let (json, rest) = with_double_quotes(value);
        let name = name.trim_end_matches(['=', ':', ' ']).rsplit(' ').next();
        match serde_json::from_str(&json) {
            Ok(value) => Ok(Some((name.unwrap_or(""), value, rest))),
            Err(error) => Err(Cause::BrokenList { opened: line }.at(line + error.line() - 1)),
        }
    }

    /// The text of a string or a number, on one line.
    pub(in crate::wordsearch) fn text(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.replace(['\t', '\n', '\r'], " ")),
            Self::Number(number) => Some(number.to_string()),
            _ => None,
        }
    }

    /// The value's items or fields, each with its key or with `""`.
    pub(in crate::wordsearch) fn parts(&self) -> Vec<(&str, &Self)> {
        match self {
            Self::List(items) => items.iter().map(|item| ("", item)).collect(),
            Self::Object(fields) => fields.iter().map(|it| (it.0.as_str(), &it.1)).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether this is a list or an object with something in it.
    fn is_nested(&self) -> bool {
        matches!(self, Self::List(items) if !items.is_empty())
            || matches!(self, Self::Object(fields) if !fields.is_empty())
    }

    /// The fields that hold lists of words: those whose keys say so, or else all that hold lists.
    fn word_fields(&self) -> (Vec<(&str, &Self)>, bool) {
        let nested = self.parts().into_iter().filter(|it| it.1.is_nested());
        let is_named = |field: &(&str, &Self)| {
            Name::of(field.0) == Name::Words || field.0.eq_ignore_ascii_case("wordlist")
        };
        let (named, others): (Vec<_>, Vec<_>) = nested.partition(is_named);
        if named.is_empty() {
            (others, false)
        } else {
            (named, true)
        }
    }

    /// Whether this is an object that describes one word, and not a list of them.
    fn is_record(&self) -> bool {
        let parts = self.parts();
        let is_word = |field: &(&str, &Self)| {
            matches!(
                Name::of(field.0),
                Name::Words | Name::Language | Name::Answers
            ) && !field.1.is_nested()
        };
        matches!(self, Self::Object(_))
            && (parts.iter().any(is_word) || !parts.iter().any(|it| it.1.is_nested()))
    }

    /// Appends the value to `out` as the lines of a list.
    pub(in crate::wordsearch) fn write_list(&self, out: &mut Vec<String>) {
        let parts = self.parts();
        let cells = |value: &Self| -> Vec<_> {
            value
                .parts()
                .iter()
                .map(|it| it.1.text().unwrap_or_default())
                .collect()
        };
        match self {
            // Records are a table, with their keys as its header.
            Self::List(items) if !items.is_empty() && items.iter().all(Self::is_record) => {
                let mut fields = items[0].parts();
                fields.retain(|field| !field.1.is_nested());
                let keys: Vec<_> = fields.iter().map(|field| field.0).collect();
                if keys.len() > 1 {
                    out.extend([String::new(), keys.join("\t"), "|---|".into()]);
                }
                for fields in items.iter().map(Self::parts) {
                    let cell = |key: &&str| fields.iter().find(|it| it.0 == *key)?.1.text();
                    let row = keys.iter().map(|key| cell(key).unwrap_or_default());
                    out.push(row.collect::<Vec<_>>().join("\t"));
                }
            }
            Self::List(items) => {
                for item in items {
                    match (item, item.text()) {
                        (_, Some(word)) => out.push(format!("- \"{}\"", word.replace('"', "”"))),
                        (Self::List(_), _) => out.push(cells(item).join("\t")),
                        _ => item.write_list(out),
                    }
                }
            }
            // From words to their clues.
            _ if !parts.iter().any(|it| it.1.is_nested()) => {
                let row = |(word, clue): &(&str, &Self)| {
                    format!("{word}\t{}", clue.text().unwrap_or_default())
                };
                out.extend(parts.iter().map(row));
            }
            _ => {
                let is_name = |it: &&(&str, &Self)| TITLES.contains(it.0) || NAMES.contains(it.0);
                let name = parts.iter().filter(is_name).find_map(|it| it.1.text());
                out.extend(
                    name.into_iter()
                        .flat_map(|it| [String::new(), format!("# {it}")]),
                );
                let (fields, are_named) = self.word_fields();
                for (key, value) in &fields {
                    if !are_named && fields.len() > 1 {
                        out.extend([String::new(), format!("# {key}")]);
                    }
                    value.write_list(out);
                }
            }
        }
    }
}

/// The bracketed value with which `text` starts, with Python's single quotes changed to JSON's
/// double ones, and the text after the value.
fn with_double_quotes(text: &str) -> (String, &str) {
    let (mut json, mut depth, mut quote) = (String::new(), 0_usize, None);
    let mut characters = text.chars();
    while let Some(one) = characters.next() {
        match (quote, one) {
            (Some(_), '\\') => match characters.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend([one].into_iter().chain(escaped)),
            },
            (Some('\''), '"') => json.push_str("\\\""),
            (None, '"' | '\'') | (Some('"'), '"') | (Some('\''), '\'') => {
                quote = quote.xor(Some(one));
                json.push('"');
            }
            _ => json.push(one),
        }
        match (quote, one) {
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') if depth == 1 => break,
            (None, ']' | '}') => depth -= 1,
            _ => {}
        }
    }
    (json, characters.as_str())
}
