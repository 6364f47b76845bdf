//! What a puzzle is asked to be, and what each level asks of it.

use std::borrow::Cow;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Shape, parsed_size};
use crate::level::Level;
use crate::print::Language;
use crate::sort;
use crate::text::parsed_option;
use crate::wordsearch::read::WordList;
use crate::wordsearch::spelling::{self, Accents};

/// Everything but the seed that steers a generated puzzle and its sheet.
///
/// Its keys are the flags of `tool wordsearch generate`, with their values as they are typed.
///
/// ```
/// use tool::{Generate, Level, wordsearch};
///
/// let mut options = wordsearch::Options::default();
/// (options.words, options.level) = ("cat, dog, horse".parse()?, Some(Level::Two));
/// assert_eq!(options.generate(&7.into())?.puzzle().width(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub struct Options {
    /// The words to hide, and their clues. They come from a file, so this is no key.
    #[serde(skip)]
    pub words: WordList,
    /// The name of a built-in [`Theme`](crate::wordsearch::Theme), in the language `lang`. It gives
    /// the page its title and drawing, and the words too if `words` is empty.
    #[serde(deserialize_with = "parsed_option")]
    pub theme: Option<String>,
    /// The width and the height. By default they suit the level, or are those of a shape's text.
    #[serde(deserialize_with = "parsed_size")]
    pub size: Option<(usize, usize)>,
    /// How hard the puzzle is. The default is [`Level::Three`].
    #[serde(deserialize_with = "parsed_option")]
    pub level: Option<Level>,
    /// The directions in which words may run, in place of the level's.
    #[serde(deserialize_with = "parsed_option")]
    pub directions: Option<Directions>,
    /// A text for the unused cells to begin with.
    #[serde(deserialize_with = "parsed_option")]
    pub message: Option<String>,
    /// The cells to use, if not the whole rectangle. It may come from a file, so it is no key.
    #[serde(skip)]
    pub shape: Option<Shape>,
    /// How many of the words to draw at random. The default is all of a list, and as many of a
    /// theme as suit the level.
    #[serde(deserialize_with = "parsed_option")]
    pub pick: Option<usize>,
    /// Whether the grid drops the words' accents. The list keeps them.
    pub ignore_accents: bool,
    /// The language of the words: in Spanish, `ñ` is no `n` with an accent.
    #[serde(deserialize_with = "parsed_option")]
    pub lang: Option<Language>,
    /// Words that the grid must not spell. They come from a file, so this is no key.
    #[serde(skip)]
    pub avoid: Vec<String>,
    /// Whether to leave the grid as it was drawn, rude words and all.
    pub no_filter: bool,
    /// Whether the sheet is in lower case.
    pub lowercase: bool,
    /// What stands under the grid. The default is the clues if there are any, and else the words.
    #[serde(deserialize_with = "parsed_option")]
    pub list: Option<ListStyle>,
    /// Whether the words stay in the order given, instead of being sorted.
    pub keep_order: bool,
}

impl Options {
    /// The level in effect.
    pub(crate) fn level(&self) -> Level {
        self.level.unwrap_or_default()
    }

    /// The directions in which words may run. Their order affects what a seed generates.
    pub(crate) fn allowed_directions(&self) -> &[Direction] {
        use Direction::{East, NorthEast, South, SouthEast};
        match (&self.directions, self.level()) {
            (Some(Directions(chosen)), _) => chosen,
            (_, Level::One) => &[East],
            (_, Level::Two) => &[East, South],
            (_, Level::Three) => &[East, South, SouthEast, NorthEast],
            _ => &Direction::ALL,
        }
    }

    /// The amounts that suit the level.
    pub(super) fn amounts(&self) -> Amounts {
        let (min_side, cells_per_100_letters, theme_words) = match self.level() {
            Level::One => (6, 180, 8),
            Level::Two => (9, 190, 10),
            Level::Three => (12, 200, 14),
            Level::Four => (15, 220, 16),
            Level::Five => (18, 280, 18),
        };
        Amounts {
            min_side,
            cells_per_100_letters,
            theme_words,
        }
    }

    /// How many words to pick from the `list` of a built-in theme.
    pub(crate) fn pick_from_theme(&self, list: &WordList) -> usize {
        let suited = self.amounts().theme_words.min(list.words().len());
        self.pick.unwrap_or(suited)
    }

    /// How the finished grid will be searched.
    pub(super) fn accents(&self) -> Accents {
        if self.ignore_accents {
            Accents::Ignore
        } else {
            Accents::Match
        }
    }

    /// The text `folded` as the grid spells it. A grid without accents also writes `œ` as `oe`. It
    /// keeps `й` and the Spanish `ñ`, which look accented but are letters of their own.
    pub(crate) fn in_grid<'a>(&self, folded: &'a str) -> Cow<'a, str> {
        if !self.ignore_accents || folded.is_ascii() {
            return folded.into();
        }
        let bare = |letter| match letter {
            "й" => letter.into(),
            "ñ" if self.lang == Some(Language::Spanish) => letter.into(),
            _ => Accents::Ignore
                .apply(letter)
                .replace('œ', "oe")
                .replace('æ', "ae"),
        };
        spelling::letters(folded).map(bare).collect()
    }
}

/// The amounts that rise with the level. A harder puzzle has more filler to search through, and at
/// level 5 it needs room for decoys too.
pub(super) struct Amounts {
    /// The shortest side of a grid whose size is not given.
    pub(super) min_side: usize,
    /// How many cells such a grid has for each 100 letters of its words.
    pub(super) cells_per_100_letters: usize,
    /// How many words are picked from a built-in theme.
    theme_words: usize,
}

/// What stands under the grid.
///
/// ```
/// assert_eq!("both".parse(), Ok(tool::wordsearch::ListStyle::Both));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ListStyle {
    /// The words.
    Words,
    /// The clues, numbered. A word that has no clue stands there itself.
    Clues,
    /// The clues, each with a line to write its word on, and a bank of the words.
    Both,
    /// The words, each beside its picture.
    Pictures,
    /// Only the number of hidden words.
    Count,
}

impl FromStr for ListStyle {
    type Err = &'static str;

    /// Reads a variant's name, in any case.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "words" => Ok(Self::Words),
            "clues" => Ok(Self::Clues),
            "both" => Ok(Self::Both),
            "pictures" => Ok(Self::Pictures),
            "count" => Ok(Self::Count),
            _ => Err("give words, clues, both, pictures or count"),
        }
    }
}

/// Some directions, clockwise from north. There is at least one.
///
/// ```
/// assert_eq!("S,E".parse::<tool::wordsearch::Directions>(), "e, s".parse());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directions(Vec<Direction>);

impl FromStr for Directions {
    type Err = &'static str;

    /// Reads compass points between commas, in any order and case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |name: &str| {
            Direction::ALL
                .into_iter()
                .find(|it| it.to_string().eq_ignore_ascii_case(name.trim()))
        };
        let mut all: Vec<_> =
            text.split(',').map(named).collect::<Option<_>>().ok_or(
                "give some of N, NE, E, SE, S, SW, W and NW between commas, such as E,S,SE",
            )?;
        sort::ascending(&mut all);
        all.dedup();
        Ok(Self(all))
    }
}
