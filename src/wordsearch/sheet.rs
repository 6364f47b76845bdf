//! A word search on paper: the grid in capitals, its words, and a loop round each in the answer.

use std::io::{self, Write};

use serde::Serialize;

use super::puzzle::Puzzle;
use super::solution::{Solution, TooManyOccurrences};
use super::spelling;
use crate::grid::Point;
use crate::picture::{
    Canvas, Cap, Colour, Coord, Face, Generated, Language, ListItem, Notes, Pen, Printable,
    TextStyle, length,
};

/// The most cells that a sheet shows.
const MOST_CELLS: usize = 2000 * 2000;
/// How far the frame stands outside the cells.
const RIM: f64 = 0.25;

/// The colours that words take in turn, all dark enough for a grey print.
const INKS: [Colour; 6] = [
    Colour(0, 114, 178),
    Colour(213, 94, 0),
    Colour(0, 140, 100),
    Colour(170, 60, 150),
    Colour(200, 30, 45),
    Colour(130, 105, 0),
];
/// The colour of a word that is not in the grid.
const MISSING: Colour = Colour(150, 150, 150);

/// A solved puzzle, ready for printing.
pub(crate) struct Sheet {
    puzzle: Puzzle,
    /// Each word in alphabetical order, with the first and last cell of each occurrence.
    words: Vec<(String, Vec<(Point, Point)>)>,
}

/// Why a puzzle cannot be drawn.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DrawError {
    /// Its grid is too large.
    #[error("the grid is too large to draw (the limit is {MOST_CELLS} cells)")]
    TooLarge,
    /// Its words stand in too many places.
    #[error(transparent)]
    TooManyOccurrences(#[from] TooManyOccurrences),
}

impl Sheet {
    /// The sheet of the puzzle that `solution` solves.
    pub(crate) fn new(solution: &Solution<'_>) -> Result<Self, DrawError> {
        let puzzle = solution.puzzle;
        if puzzle.grid.area() > MOST_CELLS {
            return Err(DrawError::TooLarge);
        }
        let mut ends = solution
            .occurrences()?
            .map(|found| (found.first, found.last));
        let words = (solution.counts())
            .map(|(word, count)| (word.to_owned(), ends.by_ref().take(count).collect()));
        Ok(Self {
            puzzle: puzzle.clone(),
            words: words.collect(),
        })
    }
}

impl Printable for Sheet {
    fn name(&self, language: Language) -> &'static str {
        language.pick(["Word search", "Sopa de letras", "Sopa de letras"])
    }

    fn instruction(&self, language: Language) -> String {
        let words = [
            "Find each word in the grid.",
            "Encontra cada palavra na grelha.",
            "Encuentra cada palabra en la cuadrícula.",
        ];
        language.pick(words).to_owned()
    }

    fn size(&self) -> (f64, f64) {
        let side = |cells| length(cells) + 2.0 * RIM;
        (side(self.puzzle.width()), side(self.puzzle.height()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, face: Face) -> io::Result<()> {
        let pen = |width, colour| Pen {
            width,
            colour,
            cap: Cap::Round,
        };
        if face == Face::Answer {
            for ((_, ends), &colour) in self.words.iter().zip(INKS.iter().cycle()) {
                for &(first, last) in ends {
                    canvas.outline(pen(0.05, colour), centre(first), centre(last), 0.39)?;
                }
            }
        }
        let (right, bottom) = self.size();
        let corners = [
            (0.0, 0.0),
            (right, 0.0),
            (right, bottom),
            (0.0, bottom),
            (0.0, 0.0),
        ];
        canvas.polyline(pen(0.04, Colour::BLACK), corners)?;
        let grid = &self.puzzle.grid;
        (0..grid.area()).try_for_each(|cell| {
            let letter = spelling::capital(grid.letter(cell));
            canvas.text(TextStyle::new(0.56), centre(grid.point(cell)), &letter)
        })
    }

    /// The words. Among the answers, they take their loops' colours.
    fn notes(&self, face: Face, _: Language) -> Notes {
        let items = self.words.iter().zip(INKS.iter().cycle());
        let list = items.map(|((word, ends), &ink)| ListItem {
            text: word.clone(),
            colour: match face {
                Face::Puzzle => Colour::BLACK,
                Face::Answer if ends.is_empty() => MISSING,
                Face::Answer => ink,
            },
        });
        Notes {
            paragraphs: Vec::new(),
            list: list.collect(),
        }
    }
}

impl Generated for Sheet {
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        self.puzzle.write(out)
    }

    fn json(&self) -> impl Serialize {
        let words: Vec<_> = self.puzzle.words().collect();
        serde_json::json!({ "width": self.puzzle.width(), "height": self.puzzle.height(), "words": words })
    }
}

/// The middle of the cell at `point`.
fn centre(Point { x, y }: Point) -> Coord {
    (length(x) + 0.5 + RIM, length(y) + 0.5 + RIM)
}
