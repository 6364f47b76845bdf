//! What a person chooses about a booklet's pages.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::picture::canvas::Finish;
use crate::picture::format::Format;
use crate::picture::ink::{A4, INCH, Length, MILLIMETRE};

/// The most characters in a title or an instruction. That is half a page already.
const MAX_TEXT_LEN: usize = 1000;
/// The least size of large print, in points, as libraries and shops define it.
const LARGE_PRINT: f64 = 16.0;
/// The least size of text and the least width of a line that print shops take, in points.
const PRESS: (f64, f64) = (7.0, 0.75);

/// How a booklet is laid out. The fields are the flags of the `generate` commands.
///
/// ```
/// let mut layout = tool::picture::Layout::default();
/// (layout.title, layout.paper) = (Some("Animals".into()), "letter".parse()?);
/// layout.check()?;
/// # Ok::<(), tool::picture::LayoutError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
#[non_exhaustive]
pub struct Layout {
    /// What stands at the top of each page. Without one, it is the puzzle's name.
    pub title: Option<String>,
    /// What stands under that, in place of the puzzle's own instruction.
    pub instruction: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// How they are turned. By default, paper with a name may turn, and any other stays as given.
    pub orientation: Option<Orientation>,
    /// The puzzles on each.
    pub per_page: PerPage,
    /// Where the answers go.
    pub answers: AnswerPages,
    /// Whether each page of puzzles has a line for a name and a date.
    pub name_line: bool,
    /// The language of the pages' own words.
    pub lang: Language,
    /// Whether the seeds are left out.
    pub no_seeds: bool,
    /// Whether there is only black and grey.
    pub grey: bool,
    /// Whether all that a solver reads is at 16 points or more.
    pub large_print: bool,
    /// Whether each page is cut down to one drawing and its notes.
    pub bare: bool,
    /// What the pages are meant to be written as.
    pub format: Format,
}

impl Layout {
    /// Refuses a title or an instruction that is too long to be meant.
    ///
    /// # Errors
    ///
    /// If one is.
    pub fn check(&self) -> Result<(), LayoutError> {
        let mut texts = self.title.iter().chain(&self.instruction);
        texts.try_for_each(|text| check_length(text))
    }

    /// What becomes of each drawing, in a book for the press or else in a booklet.
    pub(super) fn finish(&self, is_for_press: bool) -> Finish {
        /// Keeps a size over its limit when a file rounds it.
        const SAFETY: f64 = 1.002;
        let (least_text, least_line) = match (self.large_print, is_for_press) {
            (true, _) => (LARGE_PRINT, PRESS.1),
            (false, true) => PRESS,
            (false, false) => (0.0, 0.0),
        };
        Finish {
            is_grey: self.grey,
            is_bare: self.bare,
            least_line: SAFETY * least_line,
            least_text: SAFETY * least_text,
        }
    }

    /// The paper's width and height, and whether it may still turn to suit the puzzles.
    pub(super) fn sheet(&self) -> ((f64, f64), bool) {
        let Paper { size, is_named } = self.paper;
        let (short, long) = (size.0.min(size.1), size.0.max(size.1));
        match self.orientation {
            Some(Orientation::Portrait) => ((short, long), false),
            Some(Orientation::Landscape) => ((long, short), false),
            Some(Orientation::Auto) => ((short, long), true),
            None => (size, is_named),
        }
    }
}

/// Refuses a heading's `text` if it is too long to be meant.
pub(crate) fn check_length(text: &str) -> Result<(), LayoutError> {
    match text.chars().nth(MAX_TEXT_LEN) {
        Some(_) => Err(LayoutError::TooLong { most: MAX_TEXT_LEN }),
        None => Ok(()),
    }
}

/// A value that an option does not take.
///
/// ```
/// use tool::picture::{LayoutError, Paper};
/// assert_eq!("a0".parse::<Paper>(), Err(LayoutError::BadPaper));
/// ```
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
    #[error("give end, none or only")]
    BadAnswers,
    /// Of [`Orientation`].
    #[error("give portrait, landscape or auto")]
    BadOrientation,
    /// Of a title or an instruction.
    #[error("a title or an instruction takes up to {most} characters; shorten it")]
    TooLong {
        /// The limit.
        most: usize,
    },
    /// Of [`Language`].
    #[error("give en, pt, pt-PT or es")]
    BadLanguage,
    /// Of [`Length`].
    #[error("give a length from 0.01 to 5000 mm, such as 0.8mm, 2pt or 0.1in")]
    BadLength,
}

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

/// A sheet of paper. It is A4 by default.
///
/// ```
/// assert_eq!("a4".parse(), Ok(tool::picture::Paper::default()));
/// assert!("6x9in".parse::<tool::picture::Paper>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// The width and the height, in points.
    pub(crate) size: (f64, f64),
    /// Whether it was given by a name, which does not say which side is up.
    is_named: bool,
}

impl Default for Paper {
    fn default() -> Self {
        Self {
            size: A4,
            is_named: true,
        }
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
            "letter" | "usletter" | "us-letter" | "carta" => "8.5x11in",
            "legal" | "uslegal" | "us-legal" => "8.5x14in",
            size => size,
        };
        let read = || {
            let (unit, _) = UNITS.into_iter().find(|(unit, _)| size.ends_with(unit))?;
            let points = |text: &str| {
                let number = text.strip_suffix(unit).unwrap_or(text);
                let Length(points) = format!("{number}{unit}").parse().ok()?;
                (points / MILLIMETRE > 49.99).then_some(points)
            };
            let (width, height) = size.split_once(['x', '×'])?;
            Some(Self {
                is_named: size != text,
                size: (points(width)?, points(height)?),
            })
        };
        read().ok_or(LayoutError::BadPaper)
    }
}

/// Which way up the paper is.
///
/// ```
/// assert_eq!("landscape".parse(), Ok(tool::picture::Orientation::Landscape));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orientation {
    /// Upright.
    Portrait,
    /// Sideways.
    Landscape,
    /// Sideways if the puzzles are wide, and come out clearly larger so.
    Auto,
}

impl FromStr for Orientation {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text.to_lowercase().as_str() {
            "portrait" => Ok(Self::Portrait),
            "landscape" => Ok(Self::Landscape),
            "auto" => Ok(Self::Auto),
            _ => Err(LayoutError::BadOrientation),
        }
    }
}

/// How many puzzles share a page: 1, which is the default, 2, 4 or 6.
///
/// ```
/// assert_eq!("1".parse(), Ok(tool::picture::PerPage::default()));
/// ```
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
///
/// ```
/// assert_eq!("only".parse(), Ok(tool::picture::AnswerPages::Only));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerPages {
    /// After the last puzzle, from a new page.
    #[default]
    End,
    /// Nowhere.
    None,
    /// In place of the puzzles.
    Only,
}

impl FromStr for AnswerPages {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text.to_lowercase().as_str() {
            "end" => Ok(Self::End),
            "none" => Ok(Self::None),
            "only" => Ok(Self::Only),
            _ => Err(LayoutError::BadAnswers),
        }
    }
}

/// A language of the words that we put on a page.
///
/// ```
/// assert_eq!("pt-BR".parse(), Ok(tool::picture::Language::Portuguese));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    pub(crate) fn pick<T>(self, [english, portuguese, spanish]: [T; 3]) -> T {
        match self {
            Self::English => english,
            Self::Portuguese | Self::EuropeanPortuguese => portuguese,
            Self::Spanish => spanish,
        }
    }

    /// The Portuguese wording for [`Self::pick`], where the two countries differ.
    pub(crate) fn portuguese<T>(self, brazil: T, portugal: T) -> T {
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
