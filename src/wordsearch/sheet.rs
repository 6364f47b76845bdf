//! A solved puzzle as people see it, on paper or on a screen.

use std::collections::BTreeSet;

use serde::Serialize;

use super::generate::{self, GenerateError, Level, Options};
use super::puzzle::Puzzle;
use super::read::{ReadError, WordList};
use super::script;
use super::solution::{Solution, TooManyOccurrences};
use super::spelling::{self, Accents};
use crate::grid::Point;
use crate::random::Seed;
use crate::series::Generate;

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
    /// The words stand in too many places.
    #[error(transparent)]
    #[serde(untagged)]
    TooManyOccurrences(#[from] TooManyOccurrences),
    /// A word of the list cannot go in a grid.
    #[error(transparent)]
    #[serde(untagged)]
    List(ReadError),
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
    /// The word as the list shows it.
    pub text: String,
    /// What the puzzle shows in its place.
    pub clue: Option<String>,
    /// The first and the last cell of each occurrence.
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
    /// What it was generated with, but for the lists and the shape.
    pub(super) options: Options,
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
        Ok(move |seed: &Seed| Sheet::generate(&options, seed))
    }
}

impl Sheet {
    /// The sheet of the puzzle that `seed` makes.
    fn generate(options: &Options, seed: &Seed) -> Result<Self, SheetError> {
        let list = &options.words;
        if let Some(error) = &list.unusable {
            return Err(SheetError::List(error.clone()));
        }
        let mut puzzle = generate::puzzle(options, seed)?;
        puzzle
            .words
            .respell(|word| options.in_grid(word).into_owned());
        let (solution, message) = (puzzle.solve(Accents::Match), options.message.as_deref());
        let is_turkish = script::is_turkish([list.words.characters()].into_iter().chain(message));
        let mut sheet = Self {
            options: Options {
                words: WordList::default(),
                avoid: Vec::new(),
                shape: None,
                directions: options.directions.clone(),
                message: options.message.clone(),
                ..*options
            },
            is_turkish: is_turkish && !options.ignore_accents,
            ..Self::new(&solution)?
        };
        if sheet.is_turkish {
            sheet.dotless = dotless_cells(&solution, message)?;
        }
        // A name keeps its capital in a list in lower case, unless its reader is a beginner.
        let is_one_case = options.level() == Level::One;
        for SheetWord { text, .. } in &mut sheet.words {
            if options.lowercase && (is_one_case || !text.contains(char::is_lowercase)) {
                *text = script::lower_case(text, is_turkish);
            } else if is_one_case {
                *text = spelling::letters(text)
                    .map(|it| script::capital(it, is_turkish))
                    .collect();
            }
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
        let words = solution
            .counts()
            .zip(puzzle.clues())
            .map(|((word, count), clue)| SheetWord {
                text: word.to_owned(),
                clue: clue.map(str::to_owned),
                ends: ends.by_ref().take(count).collect(),
            });
        let letters = || (0..grid.area()).map(|cell| grid.letter(cell));
        Ok(Self {
            puzzle: puzzle.clone(),
            words: words.collect(),
            options: Options::default(),
            is_mirrored: script::is_right_to_left(letters().flat_map(str::chars)),
            is_turkish: script::is_turkish(letters()),
            dotless: BTreeSet::new(),
        })
    }

    /// The puzzle, with its letters as its file has them.
    #[must_use]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The words in alphabetical order.
    #[must_use]
    pub fn words(&self) -> &[SheetWord] {
        &self.words
    }

    /// Whether column 0 is shown at the right, as suits a script that reads from there.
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

/// The cells of a generated puzzle at which a word or the `message` was typed with a capital I.
fn dotless_cells(
    solution: &Solution<'_>,
    message: Option<&str>,
) -> Result<BTreeSet<Point>, TooManyOccurrences> {
    let (puzzle, grid) = (solution.puzzle, &solution.puzzle.grid);
    let mut cells = BTreeSet::new();
    let mut add = |text: &str, points: Vec<Point>| {
        let places = script::dotless_places(text).into_iter();
        let points = places.filter_map(|place| points.get(place).copied());
        cells.extend(points.filter(|&point| puzzle.letter(point) == Some("i")));
    };
    for hit in solution.hits()? {
        add(hit.located_in(puzzle).word, hit.cells(puzzle).collect());
    }
    if let Some(message) = message {
        let points = (0..grid.area()).map(|cell| grid.point(cell));
        add(
            message,
            points
                .filter(|&point| puzzle.is_inside(point) && !solution.covers(point))
                .collect(),
        );
    }
    Ok(cells)
}
