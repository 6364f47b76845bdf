//! What a person chooses about a booklet's pages.

use std::str::FromStr;

use super::error::LayoutError;
use super::language::Language;
use super::paper::{Orientation, Paper};

/// The most characters in a title or an instruction. So many already fill half a page.
const MAX_TEXT_LEN: usize = 1000;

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
    /// The title of each page. The default is the puzzle's name.
    pub title: Option<String>,
    /// The line under the title, in place of the puzzle's own instruction.
    pub instruction: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// How the pages are turned. By default, paper with a name such as A4 is turned to suit the
    /// puzzles, and paper that is given as a size stays as it is.
    pub orientation: Option<Orientation>,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Where the answers go.
    pub answers: AnswerPages,
    /// Whether each puzzle has a line for a name and a date.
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
    /// Whether each page will be a file of its own, as pictures are. Such pages have no numbers,
    /// and their answers are as large as their puzzles.
    pub loose: bool,
}

impl Layout {
    /// Checks the length of the title and of the instruction.
    ///
    /// # Errors
    ///
    /// If either is far too long for a heading.
    pub fn check(&self) -> Result<(), LayoutError> {
        let mut texts = self.title.iter().chain(&self.instruction);
        texts.try_for_each(|text| check_length(text))
    }

    /// The paper's width and height, and whether it may still be turned to suit the puzzles.
    pub(super) fn sheet(&self) -> ((f64, f64), bool) {
        self.paper.turned(self.orientation)
    }
}

/// Refuses a `text` that is far too long for a heading.
pub(crate) fn check_length(text: &str) -> Result<(), LayoutError> {
    match text.chars().nth(MAX_TEXT_LEN) {
        Some(_) => Err(LayoutError::TooLong { most: MAX_TEXT_LEN }),
        None => Ok(()),
    }
}

/// How many puzzles share a page: 1, which is the default, 2, 4 or 6.
///
/// ```
/// assert_eq!("1".parse(), Ok(tool::picture::PerPage::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage(pub(crate) usize);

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
