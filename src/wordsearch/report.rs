//! The reports that need to know where each word stands: positions, colours and JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::generate::Level;
use super::search::Hit;
use super::sheet::Sheet;
use super::solution::{Solution, TooManyOccurrences};
use super::spelling::Accents;
use crate::grid::Point;
use crate::series::Generated;
#[cfg(feature = "cli")]
use crate::text;

/// The most letters, over all occurrences, that are coloured word by word.
#[cfg(feature = "cli")]
const MAX_COLOURED: u64 = 100_000_000;

/// A solution with its occurrences listed.
pub(crate) struct Answers<'a> {
    pub(crate) solution: &'a Solution<'a>,
    hits: Vec<Hit>,
}

impl<'a> Answers<'a> {
    /// Lists the occurrences of `solution`.
    pub(crate) fn new(solution: &'a Solution<'a>) -> Result<Self, TooManyOccurrences> {
        let hits = solution.hits()?;
        Ok(Self { solution, hits })
    }

    /// Each of the puzzle's words in order, with its occurrences.
    pub(super) fn by_word(&self) -> impl Iterator<Item = (&'a str, &[Hit])> {
        let mut rest = self.hits.as_slice();
        self.solution.counts().map(move |(word, count)| {
            let own;
            (own, rest) = rest.split_at(count);
            (word, own)
        })
    }

    /// Writes a line for each occurrence, and one for each word that has none.
    #[cfg(feature = "cli")]
    pub(crate) fn write_positions(&self, out: &mut dyn Write) -> io::Result<()> {
        for (word, hits) in self.by_word() {
            let word = text::escape(word);
            if hits.is_empty() {
                writeln!(out, "{word}: not found")?;
            }
            for Place {
                first,
                last,
                direction,
            } in hits.iter().map(|&hit| self.place(hit))
            {
                writeln!(
                    out,
                    "{word}: row {}, column {} to row {}, column {} ({direction})",
                    first.row, first.column, last.row, last.column
                )?;
            }
        }
        Ok(())
    }

    /// The number of each cell's colour. The words take the `colours` in turn, and a cell has the
    /// colour of the last word through it. If there are too many letters, all get colour 0.
    #[cfg(feature = "cli")]
    pub(crate) fn cell_colours(&self, colours: u8) -> Vec<u8> {
        let puzzle = self.solution.puzzle;
        let mut cells = vec![0; puzzle.grid.area()];
        let letters: u64 = self.hits.iter().map(|hit| u64::from(hit.length)).sum();
        if letters <= MAX_COLOURED {
            for ((_, hits), colour) in self.by_word().zip((0..colours).cycle()) {
                for Point { x, y } in hits.iter().flat_map(|hit| hit.cells(puzzle)) {
                    cells[y * puzzle.width() + x] = colour;
                }
            }
        }
        cells
    }

    /// The JSON report, which is made while it is written.
    #[cfg(feature = "cli")]
    pub(crate) fn json(&self) -> impl Serialize {
        self.json_with(&[])
    }

    /// The JSON report. `own_places` is empty, or has the place where each word was hidden.
    fn json_with(&self, own_places: &[Hit]) -> impl Serialize {
        let words = || {
            let words = self.by_word().enumerate();
            words.map(|(index, (word, hits))| WordJson {
                word,
                clue: self.solution.puzzle.words.clue(index),
                count: hits.len(),
                occurrences: Sequence(|| hits.iter().map(|&hit| self.place(hit))),
                place: own_places.get(index).map(|&hit| self.place(hit)),
            })
        };
        SolutionJson {
            width: self.solution.puzzle.width(),
            height: self.solution.puzzle.height(),
            words: Sequence(words),
            leftover: Leftover(self.solution),
        }
    }

    /// Where `hit` is, with rows and columns counted from 1.
    fn place(&self, hit: Hit) -> Place {
        let occurrence = hit.located_in(self.solution.puzzle);
        let cell = |Point { x, y }| RowColumn {
            row: y + 1,
            column: x + 1,
        };
        Place {
            first: cell(occurrence.first),
            last: cell(occurrence.last),
            direction: occurrence.direction.to_string(),
        }
    }
}

impl Generated for Sheet {
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        self.puzzle().write(out)
    }

    fn json(&self) -> impl Serialize {
        SheetJson(self)
    }
}

/// The solver's JSON of a sheet's puzzle, with its rows and its message.
struct SheetJson<'a>(&'a Sheet);

impl Serialize for SheetJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// The fields, in order.
        #[derive(Serialize)]
        struct Fields<'a, A> {
            rows: Vec<String>,
            #[serde(flatten)]
            answers: A,
            message: Option<&'a str>,
            level: Level,
        }
        let (sheet, puzzle) = (self.0, self.0.puzzle());
        let row = |y| {
            let letters = (0..puzzle.width()).filter_map(|x| puzzle.letter(Point::new(x, y)));
            letters.collect::<Vec<_>>().join(" ")
        };
        let solution = puzzle.solve(Accents::Match);
        let answers = Answers::new(&solution).map_err(serde::ser::Error::custom)?;
        Fields {
            rows: (0..puzzle.height()).map(row).collect(),
            answers: answers.json_with(&sheet.own_places),
            message: sheet.options.message.as_deref(),
            level: sheet.options.level(),
        }
        .serialize(serializer)
    }
}

/// The whole JSON report.
#[derive(Serialize)]
struct SolutionJson<'a, W> {
    width: usize,
    height: usize,
    words: W,
    leftover: Leftover<'a>,
}

/// One word of the JSON report.
#[derive(Serialize)]
struct WordJson<'a, O> {
    word: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    count: usize,
    occurrences: O,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
}

/// One occurrence in a report.
#[derive(Serialize)]
struct Place {
    first: RowColumn,
    last: RowColumn,
    direction: String,
}

/// A cell, counted from 1 at the top left.
#[derive(Serialize)]
struct RowColumn {
    row: usize,
    column: usize,
}

/// A JSON array of what a function's iterator gives.
struct Sequence<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Sequence<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// The unused letters, shown without first gathering them: they may be most of a huge grid.
pub(crate) struct Leftover<'a>(pub(crate) &'a Solution<'a>);

impl std::fmt::Display for Leftover<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut letters = self.0.leftover_letters();
        letters.try_for_each(|letter| out.write_str(letter))
    }
}

impl Serialize for Leftover<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
