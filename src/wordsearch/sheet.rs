//! A solved puzzle as people see it, on paper or on a screen.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Serialize;

use super::generate::{self, GenerateError, Hidden, Level, ListStyle, Options};
use super::puzzle::Puzzle;
use super::read::{ReadError, WordList};
use super::script;
use super::search::Hit;
use super::solution::{Solution, TooManyOccurrences};
use super::spelling::Accents;
use super::themes::{Theme, ThemeError};
use crate::grid::Point;
use crate::picture::Drawing;
use crate::random::Seed;
use crate::series::Generate;
use crate::sort;

/// The most cells that a sheet shows.
const MAX_CELLS: usize = 2000 * 2000;

/// Why there is no sheet.
///
/// ```
/// # use tool::{Generate, wordsearch::{GenerateError, Options, SheetError}};
/// let sheet = Options::default().generate(&7.into());
/// assert!(matches!(sheet, Err(SheetError::Generate(GenerateError::WordCount))));
/// ```
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SheetError {
    /// The grid is too large.
    #[error("the grid is too large to draw (the limit is {most} cells)")]
    TooLargeToDraw {
        /// The limit.
        most: usize,
    },
    /// Clues are to stand under the grid, but the list has none.
    #[error("the list has no clues to show; write each entry as \"word: clue\", or show the words")]
    NoClues,
    /// Pictures are to stand under the grid, but the list has none.
    #[error(
        "the list has no pictures to show; put an emoji before each word, as in \"🐄 cow\", \
         or choose a theme for children"
    )]
    NoPictures,
    /// The words stand in too many places.
    #[error(transparent)]
    #[serde(untagged)]
    TooManyOccurrences(#[from] TooManyOccurrences),
    /// A word of the list cannot go in a grid.
    #[error(transparent)]
    #[serde(untagged)]
    List(ReadError),
    /// There is no such theme.
    #[error(transparent)]
    #[serde(untagged)]
    Theme(#[from] ThemeError),
    /// The puzzle cannot be made.
    #[error(transparent)]
    #[serde(untagged)]
    Generate(#[from] GenerateError),
}

/// A word on a sheet.
///
/// ```
/// # use tool::wordsearch::{Accents, Puzzle, Sheet};
/// let sheet = Sheet::new(&Puzzle::new(["los"], ["sol"]).unwrap().solve(Accents::Match)).unwrap();
/// assert_eq!(sheet.words()[0].ends, [((2, 0).into(), (0, 0).into())]);
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetWord {
    /// The word as the list shows it, in the grid's letter case.
    pub text: String,
    /// Its clue, if the list gave one.
    pub clue: Option<String>,
    /// Its picture, if the list gave an emoji that has a drawing.
    pub picture: Option<Drawing>,
    /// The first and the last cell of each place that the answers mark. A generated puzzle has one:
    /// the word's own place, and not where it is part of a longer word.
    pub ends: Vec<(Point, Point)>,
}

/// A solved puzzle, with its letters as they are shown.
///
/// ```
/// # use tool::wordsearch::{Accents, Puzzle, Sheet};
/// let puzzle = Puzzle::new(["sol"], ["sol"]).unwrap();
/// let sheet = Sheet::new(&puzzle.solve(Accents::Match)).unwrap();
/// assert_eq!(sheet.letter((0, 0).into()).unwrap(), "S");
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    puzzle: Puzzle,
    words: Vec<SheetWord>,
    /// What it was generated with, without the lists, the theme and the shape.
    pub(super) options: Options,
    theme: Option<&'static Theme>,
    list: ListStyle,
    /// If it was generated, where each word of the puzzle was hidden.
    pub(super) own_places: Vec<Hit>,
    message_cells: Vec<Point>,
    is_mirrored: bool,
    is_turkish: bool,
    /// The cells whose i stands for a Turkish capital I.
    dotless: BTreeSet<Point>,
}

impl Generate for Options {
    type Puzzle = Sheet;
    type Error = SheetError;

    fn at_level(
        &self,
        level: Option<Level>,
    ) -> Result<impl Fn(&Seed) -> Result<Sheet, SheetError>, SheetError> {
        let level = level.or(self.level);
        let options = Self {
            level,
            ..self.clone()
        };
        let options = options.ready()?.into_owned();
        Ok(move |seed: &Seed| Sheet::generated(generate::puzzle(&options, seed)?, &options))
    }
}

impl Options {
    /// The sheet that `seed` gives in a grid of `size`, or `None` if that is too small. Unlike
    /// `generate`, it gives up soon and does not look for a size that would do.
    pub(crate) fn generate_if_it_fits(
        &self,
        size: (usize, usize),
        seed: &Seed,
    ) -> Result<Option<Sheet>, SheetError> {
        let options = self.ready()?;
        let hidden = generate::puzzle_if_it_fits(&options, size, seed)?;
        hidden.map(|it| Sheet::generated(it, &options)).transpose()
    }

    /// These options with their theme's words filled in, if the words can make a sheet.
    fn ready(&self) -> Result<Cow<'_, Self>, SheetError> {
        let mut options = Cow::Borrowed(self);
        let wants_pictures = self.list == Some(ListStyle::Pictures);
        if let Some(theme) = self.built_in_theme()?
            && self.words.words().len() == 0
        {
            let list = theme.list(wants_pictures);
            let options = options.to_mut();
            options.pick = Some(self.pick_from_theme(&list));
            options.words = list;
        }
        let (list, words) = (&options.words, &options.words.words);
        // Words are picked among those that a grid can hold, so then the others do no harm.
        if let Some(error) = &list.unusable
            && options.pick.is_none()
        {
            return Err(SheetError::List(error.clone()));
        }
        match self.list {
            Some(ListStyle::Clues | ListStyle::Both) if list.clue_count() == 0 => {
                Err(SheetError::NoClues)
            }
            _ if wants_pictures && words.without_drawings().len() == list.words().len() => {
                Err(SheetError::NoPictures)
            }
            _ => Ok(options),
        }
    }

    /// The built-in theme that these options name, if they name one.
    fn built_in_theme(&self) -> Result<Option<&'static Theme>, ThemeError> {
        let named = |name| Theme::named(name, self.lang.unwrap_or_default());
        self.theme.as_deref().map(named).transpose()
    }
}

impl Sheet {
    /// The sheet of a puzzle that was generated with `options`.
    fn generated(hidden: Hidden, options: &Options) -> Result<Self, SheetError> {
        let Hidden { mut puzzle, places } = hidden;
        puzzle
            .words
            .respell(|word| options.in_grid(word).into_owned());
        let (solution, message) = (puzzle.solve(Accents::Match), options.message.as_deref());
        let typed = [options.words.words.characters()].into_iter();
        let is_turkish = script::is_turkish(typed.chain(message));
        let solved = Self::new(&solution)?;
        let mut sheet = Self {
            options: Options {
                words: WordList::default(),
                theme: None,
                avoid: Vec::new(),
                shape: None,
                directions: options.directions.clone(),
                message: options.message.clone(),
                ..*options
            },
            theme: options.built_in_theme()?,
            list: options.list.unwrap_or(solved.list),
            own_places: own_places(&solution, &places)?,
            message_cells: message_cells(&solution, options),
            is_turkish: is_turkish && !options.ignore_accents,
            ..solved
        };
        for (word, hit) in sheet.words.iter_mut().zip(&sheet.own_places) {
            let place = hit.located_in(&puzzle);
            word.ends = vec![(place.first, place.last)];
            word.text = if options.lowercase {
                script::lower_case(place.word, is_turkish)
            } else {
                script::upper_case(place.word, is_turkish)
            };
        }
        if sheet.is_turkish {
            sheet.dotless = sheet.dotless_cells();
        }
        // The word bank is in alphabetical order, so clues in that order would give their words away.
        if sheet.list == ListStyle::Both && !options.keep_order {
            let order = |word: &SheetWord| (word.clue.is_none(), word.clue.clone(), word.ends[0]);
            sort::by_key(&mut sheet.words, order);
        }
        Ok(sheet)
    }

    /// The sheet of the puzzle that `solution` solves.
    ///
    /// # Errors
    ///
    /// If the grid is too large, or the occurrences are too many.
    pub fn new(solution: &Solution<'_>) -> Result<Self, SheetError> {
        let (puzzle, grid) = (solution.puzzle, &solution.puzzle.grid);
        if grid.area() > MAX_CELLS {
            return Err(SheetError::TooLargeToDraw { most: MAX_CELLS });
        }
        let mut ends = solution
            .occurrences()?
            .map(|found| (found.first, found.last));
        let letters = || (0..grid.area()).map(|cell| grid.letter(cell));
        let is_turkish = script::is_turkish(letters());
        let words = (solution.counts().enumerate()).map(|(index, (word, count))| SheetWord {
            text: script::upper_case(word, is_turkish),
            clue: puzzle.words.clue(index).map(str::to_owned),
            picture: puzzle.words.drawing(index),
            ends: ends.by_ref().take(count).collect(),
        });
        let has_clues = puzzle.clues().any(|clue| clue.is_some());
        Ok(Self {
            puzzle: puzzle.clone(),
            words: words.collect(),
            options: Options::default(),
            theme: None,
            list: if has_clues {
                ListStyle::Clues
            } else {
                ListStyle::Words
            },
            own_places: Vec::new(),
            message_cells: Vec::new(),
            is_mirrored: script::is_right_to_left(letters().flat_map(str::chars)),
            is_turkish,
            dotless: BTreeSet::new(),
        })
    }

    /// The puzzle, with its letters as its file has them.
    #[must_use]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The words, in the order of the list under the grid.
    #[must_use]
    pub fn words(&self) -> &[SheetWord] {
        &self.words
    }

    /// What stands under the grid.
    #[must_use]
    pub fn list(&self) -> ListStyle {
        self.list
    }

    /// The built-in theme that it was made from, if any.
    #[must_use]
    pub fn theme(&self) -> Option<&'static Theme> {
        self.theme
    }

    /// The hidden message, if it has one.
    #[must_use]
    pub fn message(&self) -> Option<&str> {
        self.options.message.as_deref()
    }

    /// The cells that spell the hidden message, in order.
    #[must_use]
    pub fn message_cells(&self) -> &[Point] {
        &self.message_cells
    }

    /// Whether column 0 is shown at the right, because the script is read from right to left.
    #[must_use]
    pub fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// The letter that is shown at `point`, unless that is outside the grid or its shape.
    #[must_use]
    pub fn letter(&self, point: Point) -> Option<String> {
        let letter = self
            .puzzle
            .letter(point)
            .filter(|_| self.puzzle.is_inside(point))?;
        let letter = if self.dotless.contains(&point) {
            "ı"
        } else {
            letter
        };
        Some(if self.options.lowercase {
            letter.to_owned()
        } else {
            script::capital(letter, self.is_turkish)
        })
    }

    /// The cells at which a word or the message was typed with a Turkish capital I.
    fn dotless_cells(&self) -> BTreeSet<Point> {
        let puzzle = &self.puzzle;
        let word = |hit: &Hit| (hit.located_in(puzzle).word, hit.cells(puzzle).collect());
        let message = self.message().map(|it| (it, self.message_cells.clone()));
        let mut cells = BTreeSet::new();
        for (text, points) in self.own_places.iter().map(word).chain(message) {
            let places = script::dotless_places(text).into_iter();
            let points = places.filter_map(|place| points.get(place).copied());
            cells.extend(points.filter(|&point| puzzle.letter(point) == Some("i")));
        }
        cells
    }
}

impl WordList {
    /// So many `hands` of `wanted` words each, dealt without repeats until the list runs out.
    ///
    /// # Errors
    ///
    /// If the list is shorter than one hand.
    #[doc(hidden)]
    pub fn deal(
        &self,
        wanted: usize,
        hands: usize,
        seed: &Seed,
    ) -> Result<Vec<Self>, GenerateError> {
        let hands = generate::deal(&self.words, wanted, hands, seed)?;
        Ok(hands.into_iter().map(|words| self.part(words)).collect())
    }
}

/// For each word of a generated puzzle, its occurrence at one of the `places` where words were laid.
/// A word that shares the place of its reverse runs backwards there.
fn own_places(
    solution: &Solution<'_>,
    places: &BTreeSet<(Point, Point)>,
) -> Result<Vec<Hit>, TooManyOccurrences> {
    let own = |hits: &[Hit]| {
        let ends = hits
            .iter()
            .map(|&hit| (hit, hit.located_in(solution.puzzle)));
        let mut forwards = ends.clone().map(|(hit, it)| (hit, (it.first, it.last)));
        let mut backwards = ends.map(|(hit, it)| (hit, (it.last, it.first)));
        let is_laid = |(_, ends): &(Hit, _)| places.contains(ends);
        let found = forwards.find(is_laid).or_else(|| backwards.find(is_laid));
        found.map_or(hits[0], |(hit, _)| hit)
    };
    let hits = solution.hits()?;
    let by_word = hits.chunk_by(|one, next| one.word == next.word);
    Ok(by_word.map(own).collect())
}

/// The cells that spell the message of a puzzle that was generated with `options`.
fn message_cells(solution: &Solution<'_>, options: &Options) -> Vec<Point> {
    let (puzzle, message) = (solution.puzzle, options.message.as_deref().unwrap_or(""));
    let points = (0..puzzle.grid.area()).map(|cell| puzzle.grid.point(cell));
    let unused = points.filter(|&point| puzzle.is_inside(point) && !solution.covers(point));
    let letters = generate::message_letters(message, options).len();
    unused.take(letters).collect()
}
