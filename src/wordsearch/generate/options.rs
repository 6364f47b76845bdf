//! What a puzzle is asked to be, and what each level asks of it.

use std::borrow::Cow;
use std::str::FromStr;

use serde::Deserialize;

use crate::grid::{Direction, Shape, parsed_size};
use crate::level::Level;
use crate::print::Language;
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
pub struct Options {
    /// The words to hide, and their clues. They come from a file, so this is no key.
    #[serde(skip)]
    pub words: WordList,
    /// The width and the height. By default they suit the level, or are those of a shape's text.
    #[serde(deserialize_with = "parsed_size")]
    pub size: Option<(usize, usize)>,
    /// How hard the puzzle is. Without one, it is [`Level::Hard`].
    #[serde(deserialize_with = "parsed_option")]
    pub level: Option<Level>,
    /// The ways that words may run, in place of the level's.
    #[serde(deserialize_with = "parsed_option")]
    pub directions: Option<Directions>,
    /// A text for the unused cells to begin with.
    #[serde(deserialize_with = "parsed_option")]
    pub message: Option<String>,
    /// The cells to use, if not the whole rectangle. It may come from a file, so it is no key.
    #[serde(skip)]
    pub shape: Option<Shape>,
    /// How many of the words to draw at random, if not all are wanted.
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
}

impl Options {
    /// The level in effect.
    pub(crate) fn level(&self) -> Level {
        self.level.unwrap_or_default()
    }

    /// The ways that words may run. Their order steers what a seed generates.
    pub(crate) fn ways(&self) -> &[Direction] {
        use Direction::{East, NorthEast, South, SouthEast};
        match (&self.directions, self.level()) {
            (Some(Directions(chosen)), _) => chosen,
            (_, Level::One) => &[East],
            (_, Level::Two | Level::Easy) => &[East, South],
            (_, Level::Three | Level::Medium) => &[East, South, SouthEast, NorthEast],
            _ => &Direction::ALL,
        }
    }

    /// For a numbered level, its least side, and the cells for each 100 letters of the words.
    /// Both rise so that there is more filler to search, and at last room for decoys.
    pub(super) fn room(&self) -> Option<(usize, usize)> {
        let rooms = [(6, 180), (9, 190), (12, 200), (15, 220), (18, 280)];
        Some(rooms[usize::from(self.level?.number()? - 1)])
    }

    /// How the finished grid will be searched.
    pub(super) fn accents(&self) -> Accents {
        if self.ignore_accents {
            Accents::Ignore
        } else {
            Accents::Match
        }
    }

    /// `folded` as the grid spells it. One without accents also parts the French ligatures, but
    /// keeps what only looks accented and is a letter of its own.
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
        all.sort_unstable();
        all.dedup();
        Ok(Self(all))
    }
}
