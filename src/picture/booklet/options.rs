//! What a person chooses about a booklet's pages.

use std::str::FromStr;

use serde::Serialize;

use crate::picture::surface::{A4, INCH, MILLIMETRE};

/// How a booklet is laid out.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// What stands at the top of each page. Without one, it is the puzzle's name.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// The puzzles on each.
    pub per_page: PerPage,
    /// Where the answers go.
    pub answers: AnswerPages,
    /// Whether each page of puzzles has a line for a name and a date.
    pub name_line: bool,
    /// The language of the pages' own words.
    pub language: Language,
}

/// A value that is not one of an option's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LayoutError {
    /// Of [`Paper`].
    #[error(
        "give a3, a4, a5, a6, letter or legal, or a width and height such as 6x9in or 148x210mm, \
         each from 50 to 5000 mm"
    )]
    BadPaper,
    /// Of [`PerPage`].
    #[error("give 1, 2, 4 or 6")]
    BadPerPage,
    /// Of [`AnswerPages`].
    #[error("give end or none")]
    BadAnswers,
    /// Of [`Language`].
    #[error("give en, pt or es")]
    BadLanguage,
}

/// A sheet's width and height, in points. It is A4 by default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub(super) f64, pub(super) f64);

impl Default for Paper {
    fn default() -> Self {
        Self(A4.0, A4.1)
    }
}

impl FromStr for Paper {
    type Err = LayoutError;

    /// Reads a name such as `a5`, or a size such as `8.5x11in`, `21x29,7cm` or `148mm x 210mm`.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let text = text.to_lowercase().replace(' ', "").replace(',', ".");
        let size = match text.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "a6" => "105x148mm",
            "letter" => "8.5x11in",
            "legal" => "8.5x14in",
            size => size,
        };
        let units = [
            ("mm", MILLIMETRE),
            ("cm", 10.0 * MILLIMETRE),
            ("in", INCH),
            ("pt", 1.0),
        ];
        let read = || {
            let (unit, points) = units.into_iter().find(|(unit, _)| size.ends_with(unit))?;
            let length_of = |text: &str| {
                let length = text
                    .strip_suffix(unit)
                    .unwrap_or(text)
                    .parse::<f64>()
                    .ok()?
                    * points;
                (49.99..=5000.01)
                    .contains(&(length / MILLIMETRE))
                    .then_some(length)
            };
            let (width, height) = size.split_once(['x', '×'])?;
            Some(Self(length_of(width)?, length_of(height)?))
        };
        read().ok_or(LayoutError::BadPaper)
    }
}

/// How many puzzles share a page: 1, which is the default, 2, 4 or 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage(pub(super) usize);

impl Default for PerPage {
    fn default() -> Self {
        Self(1)
    }
}

impl FromStr for PerPage {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text.trim().parse() {
            Ok(count @ (1 | 2 | 4 | 6)) => Ok(Self(count)),
            _ => Err(LayoutError::BadPerPage),
        }
    }
}

/// Where a booklet's answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerPages {
    /// After the last puzzle, from a new page.
    #[default]
    End,
    /// Nowhere.
    None,
}

impl FromStr for AnswerPages {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text.to_lowercase().as_str() {
            "end" => Ok(Self::End),
            "none" => Ok(Self::None),
            _ => Err(LayoutError::BadAnswers),
        }
    }
}

/// A language of the words that we put on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `pt`.
    Portuguese,
    /// `es`.
    Spanish,
}

impl Language {
    /// This language's one of three wordings: English, Portuguese and Spanish.
    pub fn pick<T>(self, [english, portuguese, spanish]: [T; 3]) -> T {
        match self {
            Self::English => english,
            Self::Portuguese => portuguese,
            Self::Spanish => spanish,
        }
    }
}

impl FromStr for Language {
    type Err = LayoutError;

    /// Reads a two-letter code. A region after it, as in `pt-BR`, is ignored.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text.to_lowercase().split(['-', '_']).next() {
            Some("en") => Ok(Self::English),
            Some("pt") => Ok(Self::Portuguese),
            Some("es") => Ok(Self::Spanish),
            _ => Err(LayoutError::BadLanguage),
        }
    }
}
