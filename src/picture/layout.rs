//! What a person chooses about a booklet's pages.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::surface::{A4, INCH, MILLIMETRE};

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
    #[error("give en, pt, pt-PT or es")]
    BadLanguage,
    /// Of [`Length`].
    #[error("give a length from 0.01 to 5000 mm, such as 0.8mm, 2pt or 0.1in")]
    BadLength,
}

/// A length on paper, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub(super) f64);

/// The units of a length, and the points in each.
const UNITS: [(&str, f64); 4] = [
    ("mm", MILLIMETRE),
    ("cm", 10.0 * MILLIMETRE),
    ("in", INCH),
    ("pt", 1.0),
];

impl FromStr for Length {
    type Err = LayoutError;

    /// Reads a length such as `2pt` or `0,8 mm`. A number alone is in millimetres.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let text = text.to_lowercase().replace(' ', "").replace(',', ".");
        let (unit, points) = UNITS
            .into_iter()
            .find(|(unit, _)| text.ends_with(unit))
            .unwrap_or(UNITS[0]);
        match text.strip_suffix(unit).unwrap_or(&text).parse::<f64>() {
            Ok(number) if (0.01..5000.01).contains(&(number * points / MILLIMETRE)) => {
                Ok(Self(number * points))
            }
            _ => Err(LayoutError::BadLength),
        }
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::text::parsed(from)
    }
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
        let read = || {
            let (unit, _) = UNITS.into_iter().find(|(unit, _)| size.ends_with(unit))?;
            let side = |text: &str| {
                let number = text.strip_suffix(unit).unwrap_or(text);
                let Length(side) = format!("{number}{unit}").parse().ok()?;
                (side / MILLIMETRE > 49.99).then_some(side)
            };
            let (width, height) = size.split_once(['x', '×'])?;
            Some(Self(side(width)?, side(height)?))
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
    /// `pt`, as in Brazil.
    Portuguese,
    /// `pt-PT`.
    EuropeanPortuguese,
    /// `es`.
    Spanish,
}

impl Language {
    /// This language's one of three wordings: English, Portuguese and Spanish.
    pub fn pick<T>(self, [english, portuguese, spanish]: [T; 3]) -> T {
        match self {
            Self::English => english,
            Self::Portuguese | Self::EuropeanPortuguese => portuguese,
            Self::Spanish => spanish,
        }
    }

    /// The Portuguese wording for [`Self::pick`], where the two countries differ.
    pub fn portuguese<T>(self, brazil: T, portugal: T) -> T {
        if self == Self::EuropeanPortuguese {
            portugal
        } else {
            brazil
        }
    }
}

impl FromStr for Language {
    type Err = LayoutError;

    /// Reads a two-letter code. Of the regions after it, only that of `pt-PT` counts.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let text = text.to_lowercase().replace('_', "-");
        match text.split('-').next() {
            _ if text == "pt-pt" => Ok(Self::EuropeanPortuguese),
            Some("en") => Ok(Self::English),
            Some("pt") => Ok(Self::Portuguese),
            Some("es") => Ok(Self::Spanish),
            _ => Err(LayoutError::BadLanguage),
        }
    }
}
