//! A book's file as tables of keys, each of which knows its line, and the files that it names.

use std::fmt::Display;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde_json::{Value, json};
use toml::de::{DeTable, DeValue};

use super::error::{BookError, Cause, Place};
use crate::print::check_length;
use crate::sort;
use crate::text::{line_at, lines, parsed};
use crate::wordsearch::list::document_text;

/// The keys above the first chapter.
pub(super) const BOOK_KEYS: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "copyright",
    "isbn",
    "contents",
    "paper",
    "orientation",
    "seed",
    "lang",
    "font",
    "large_print",
    "color",
    "answers",
    "answers_per_page",
    "name_line",
    "stock",
    "spine",
];

/// Gives a book the files that it names. Each path is as written in the book's file, and
/// each error is a message for its author.
///
/// A closure from a path to its bytes will do, for a book that names no folder.
///
/// ```
/// use tool::book::Files;
/// let mut files = |_path: &str| Ok(b"cow, pig".to_vec());
/// assert_eq!(files.text("farm.txt").unwrap(), "cow, pig");
/// ```
#[expect(clippy::missing_errors_doc, reason = "each fails if it cannot read")]
pub trait Files {
    /// The bytes of a shape, a picture or a font.
    fn bytes(&mut self, path: &str) -> Result<Vec<u8>, String>;

    /// The text of a list of words, which is in UTF-8 or is a spreadsheet or a Word document.
    fn text(&mut self, path: &str) -> Result<String, String> {
        let bytes = self.bytes(path)?;
        match document_text(&bytes).map_err(|error| format!("{path}: {error}"))? {
            Some(text) => Ok(text),
            None => String::from_utf8(bytes).map_err(|_| format!("save {path} as UTF-8")),
        }
    }

    /// The names of the files in the folder at this path, or none if that is no folder.
    fn folder(&mut self, _path: &str) -> Result<Option<Vec<String>>, String> {
        Ok(None)
    }
}

impl<F: FnMut(&str) -> Result<Vec<u8>, String>> Files for F {
    fn bytes(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self(path)
    }
}

/// A key and its value.
#[derive(Clone)]
pub(super) struct Key {
    /// Its name. A `-`, as in the name of a flag, has become `_`.
    pub(super) name: String,
    pub(super) value: Value,
    pub(super) place: Place,
}

impl Key {
    /// The error that the value is wrong, for this `reason`.
    pub(super) fn error(&self, reason: impl Display) -> BookError {
        let (key, reason) = (self.name.clone(), reason.to_string());
        self.place.error(Cause::BadValue { key, reason })
    }

    /// The error that this key does not belong here, where only the `known` keys do.
    pub(super) fn unknown<'a>(&self, known: impl IntoIterator<Item = &'a str>) -> BookError {
        let (key, known) = (
            self.name.clone(),
            known.into_iter().map(str::to_owned).collect(),
        );
        self.place.error(match self.place.chapter {
            Some(_) if BOOK_KEYS.contains(&key.as_str()) => Cause::MisplacedKey { key },
            _ => Cause::UnknownBookKey { key, known },
        })
    }

    /// The value, read as its flag would read it.
    pub(super) fn parsed<T: FromStr<Err: Display>>(&self) -> Result<T, BookError> {
        parsed(&self.value).map_err(|error| self.error(error))
    }

    /// The value as a text that is to be printed as a heading.
    pub(super) fn text(&self) -> Result<String, BookError> {
        let text: String = self.parsed()?;
        check_length(&text).map_err(|error| self.error(error))?;
        Ok(text)
    }

    /// One copy of the key for each value of its list, or just one if its value is no list.
    pub(super) fn turns(&self) -> Result<Vec<Self>, BookError> {
        let values = self
            .value
            .as_array()
            .map_or(std::slice::from_ref(&self.value), Vec::as_slice);
        let turn = |value: &Value| Self {
            name: self.name.clone(),
            value: value.clone(),
            place: self.place.clone(),
        };
        match values {
            [] => Err(self.error("the list is empty; give it a value, or leave the key out")),
            _ => Ok(values.iter().map(turn).collect()),
        }
    }

    /// Checks that the options `T` take this key and value. A chapter also has the `other` keys.
    pub(super) fn check<T: DeserializeOwned>(&self, other: &[&str]) -> Result<(), BookError> {
        let Err(error) = T::deserialize(json!({ &self.name: self.value })) else {
            return Ok(());
        };
        // Serde tells which keys a type has only in the message about an unknown one.
        let message = error.to_string();
        Err(
            match message
                .strip_prefix("unknown field")
                .and_then(|rest| rest.rsplit_once("expected"))
            {
                Some((_, keys)) => self.unknown(
                    other
                        .iter()
                        .copied()
                        .chain(keys.split('`').skip(1).step_by(2)),
                ),
                None => self.error(message),
            },
        )
    }
}

/// The keys of the book itself, its cover or a chapter that have not been taken yet.
pub(super) struct Table {
    pub(super) keys: Vec<Key>,
    /// Where it starts.
    pub(super) place: Place,
}

impl Table {
    /// The tables of the book in `text`: its own, its cover's, and that of each chapter.
    pub(super) fn read(text: &str) -> Result<(Self, Self, Vec<Self>), BookError> {
        // Old Macs end lines with a lone carriage return, which TOML does not accept.
        let text = &lines(text)
            .map(|line| line.text)
            .collect::<Vec<_>>()
            .join("\n");
        let place = |offset: usize, chapter| Place {
            line: Some(line_at(text, offset)),
            chapter,
            ..Place::default()
        };
        let not_toml = |error: toml::de::Error| {
            let offset = error.span().unwrap_or_default().start;
            let line = text.lines().nth(line_at(text, offset) - 1);
            let reason = error.message().trim().to_owned() + hint(line.unwrap_or_default());
            place(offset, None).error(Cause::NotToml { reason })
        };
        let table = |table: DeTable<'_>, start: Place| {
            let mut entries: Vec<_> = table.into_iter().collect();
            sort::by_key(&mut entries, |(name, _)| name.span().start);
            let mut keys: Vec<Key> = Vec::new();
            // No table has 50 valid keys, so one of these will be refused and the rest do not matter.
            for (name, value) in entries.into_iter().take(50) {
                let key = Key {
                    name: name.get_ref().replace('-', "_"),
                    value: Value::deserialize(value.into_deserializer()).map_err(not_toml)?,
                    place: place(name.span().start, start.chapter),
                };
                if keys.iter().any(|other| other.name == key.name) {
                    return Err(key.error("it is given twice; remove one"));
                }
                keys.push(key);
            }
            Ok(Self { keys, place: start })
        };
        let mut top = DeTable::parse(text).map_err(not_toml)?.into_inner();
        let mut chapters = Vec::new();
        if let Some(list) = top.remove("chapter") {
            let no_chapters = || place(list.span().start, None).error(Cause::NoChapters);
            let list = list.get_ref().as_array().ok_or_else(no_chapters)?;
            if list.len() > crate::series::MAX_PUZZLES {
                return Err(Place::default().error(Cause::TooManyPuzzles));
            }
            for (number, chapter) in (1..).zip(list.iter()) {
                let DeValue::Table(keys) = chapter.get_ref() else {
                    return Err(no_chapters());
                };
                chapters.push(table(
                    keys.clone(),
                    place(chapter.span().start, Some(number)),
                )?);
            }
        }
        let cover = match top.remove("cover") {
            None => table(DeTable::new(), Place::default())?,
            Some(value) => {
                let start = place(value.span().start, None);
                let DeValue::Table(keys) = value.into_inner() else {
                    let reason = "write the line [cover], with its keys under it".to_owned();
                    return Err(start.error(Cause::BadValue {
                        key: "cover".to_owned(),
                        reason,
                    }));
                };
                table(keys, start)?
            }
        };
        Ok((table(top, Place::default())?, cover, chapters))
    }

    /// Whether it has a key of this `name`.
    pub(super) fn has(&self, name: &str) -> bool {
        self.keys.iter().any(|key| key.name == name)
    }

    /// The place of the key of this `name`, or else its own.
    pub(super) fn place_of(&self, name: &str) -> &Place {
        let key = self.keys.iter().find(|key| key.name == name);
        key.map_or(&self.place, |key| &key.place)
    }

    /// Takes the key of this `name`.
    pub(super) fn take(&mut self, name: &str) -> Option<Key> {
        let index = self.keys.iter().position(|key| key.name == name)?;
        Some(self.keys.remove(index))
    }

    /// Takes a key, and reads it as its flag would.
    pub(super) fn parsed<T: FromStr<Err: Display>>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>, BookError> {
        self.take(name).map(|key| key.parsed()).transpose()
    }

    /// Takes a text that is to be printed.
    pub(super) fn text(&mut self, name: &str) -> Result<Option<String>, BookError> {
        self.take(name).as_ref().map(Key::text).transpose()
    }

    /// Takes a key that is true or false. A key that is left out is false.
    pub(super) fn flag(&mut self, name: &str) -> Result<bool, BookError> {
        let flag = |key: Key| {
            (key.value.as_bool()).ok_or_else(|| key.error("write true or false, without quotes"))
        };
        self.take(name).map_or(Ok(false), flag)
    }
}

/// What to add to the error about a `line` that is not TOML, if a word processor or a chat has put
/// something there that is hard to see.
fn hint(line: &str) -> &'static str {
    if line.starts_with("```") {
        "; remove the lines that start with ```"
    } else if line.contains(['“', '”', '‘', '’']) {
        "; put text between straight quotes, \"like this\""
    } else if line.contains('\u{a0}') {
        "; the line has a no-break space, so retype its spaces"
    } else {
        ""
    }
}
