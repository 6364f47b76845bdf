//! The languages of a card, and how a finding is put into one of them.

use std::fmt;
use std::ops::Deref;
use std::rc::Rc;
use std::str::FromStr;

use serde::{Serialize, Serializer};

/// A language that cards are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Portuguese,
}

/// Something that a card can say. Its `Display` is the English.
pub(crate) trait Worded: fmt::Display + fmt::Debug {
    /// The same in Portuguese.
    fn portuguese(&self) -> String;
}

/// The titles of a course's cases, each in English and in Portuguese.
pub(crate) type Titles = &'static [(&'static str, &'static str)];

impl Language {
    /// `what` in this language.
    pub(crate) fn word(self, what: &dyn Worded) -> String {
        match self {
            Self::English => what.to_string(),
            Self::Portuguese => what.portuguese(),
        }
    }

    /// The `english` title of a case in this language. A title that `titles` lacks, such as the
    /// name of a file, stays as it is.
    pub(crate) fn title(self, english: &str, titles: Titles) -> String {
        if self == Self::English {
            return english.to_owned();
        }
        let look_up = |text| Some(titles.iter().find(|(known, _)| *known == text)?.1);
        // A name such as "20x15, perfect" is translated piece by piece.
        let pieces = english.split(", ").map(|it| look_up(it).unwrap_or(it));
        look_up(english).map_or_else(|| pieces.collect::<Vec<_>>().join(", "), String::from)
    }
}

impl FromStr for Language {
    type Err = &'static str;

    /// Reads a language's code, or a locale such as `pt-BR` or `pt_PT.UTF-8`.
    fn from_str(locale: &str) -> Result<Self, Self::Err> {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        match code.to_ascii_lowercase().as_str() {
            "en" => Ok(Self::English),
            "pt" => Ok(Self::Portuguese),
            _ => Err("write en for English, or pt for Portuguese"),
        }
    }
}

/// A fault, a likely mistake or a note, of any course.
#[derive(Clone, Debug)]
pub(crate) struct Finding(Rc<dyn Worded>);

impl Finding {
    /// What it says in `language`.
    pub(crate) fn worded(&self, language: Language) -> String {
        language.word(&*self.0)
    }
}

impl Deref for Finding {
    type Target = dyn Worded;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Serialize for Finding {
    /// Writes the English.
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<T: Worded + 'static> From<T> for Finding {
    fn from(what: T) -> Self {
        Self(Rc::new(what))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, out)
    }
}

impl PartialEq for Finding {
    /// Two findings are the same if they say the same.
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
