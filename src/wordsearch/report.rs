//! The reports that need to know where each word stands: positions, colours and JSON.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::search::Hit;
use super::solution::{Solution, TooManyOccurrences};
use crate::grid::Point;
use crate::text;

/// The colours that words take in turn. Reversed, each is readable on light and dark screens.
const COLOURS: [AnsiColor; 6] = [
    AnsiColor::Green,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
    AnsiColor::Magenta,
    AnsiColor::Red,
    AnsiColor::Blue,
];

/// The most letters, over all occurrences, that are coloured word by word.
const MOST_COLOURED: u64 = 100_000_000;

/// A solution with its occurrences listed.
pub(crate) struct Answers<'a> {
    pub(super) solution: &'a Solution<'a>,
    hits: Vec<Hit>,
}

impl<'a> Answers<'a> {
    /// Lists the occurrences of `solution`.
    pub(crate) fn new(solution: &'a Solution<'a>) -> Result<Self, TooManyOccurrences> {
        let hits = solution.hits()?;
        Ok(Self { solution, hits })
    }

    /// Each word in alphabetical order, with its occurrences.
    pub(super) fn by_word(&self) -> impl Iterator<Item = (&'a str, &[Hit])> {
        let mut rest = self.hits.as_slice();
        self.solution.counts().map(move |(word, count)| {
            let own;
            (own, rest) = rest.split_at(count);
            (word, own)
        })
    }

    /// Writes a line for each occurrence, and one for each word that has none.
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

    /// Writes the whole grid and the counts, with each word in its colour.
    pub(crate) fn write_in_colour(&self, out: &mut dyn Write) -> io::Result<()> {
        let grid = &self.solution.puzzle.grid;
        let style = |colour: usize| COLOURS[colour % COLOURS.len()].on_default().bold().invert();
        let colours = self.cell_colours();
        let is_wide = grid.alphabet.letters().any(|letter| letter.width() > 1);
        for (cell, colour) in colours.into_iter().enumerate() {
            let (point, letter) = (grid.point(cell), grid.letter(cell));
            let padding = if is_wide && letter.width() < 2 {
                " "
            } else {
                ""
            };
            let end = if point.x + 1 == grid.size().0 {
                '\n'
            } else {
                ' '
            };
            let style = if self.solution.covers(point) {
                style(colour.into())
            } else {
                Style::new()
            };
            write!(out, "{style}{letter}{style:#}{padding}{end}")?;
        }
        for (index, (word, count)) in self.solution.counts().enumerate() {
            let style = if count > 0 {
                style(index)
            } else {
                Style::new()
            };
            writeln!(out, "{style}{}{style:#}: {count}", text::escape(word))?;
        }
        Ok(())
    }

    /// For each cell, the colour of the last word through it. Past a limit, all take the first.
    fn cell_colours(&self) -> Vec<u8> {
        let puzzle = self.solution.puzzle;
        let mut colours = vec![0; puzzle.grid.area()];
        if self
            .hits
            .iter()
            .map(|hit| u64::from(hit.length))
            .sum::<u64>()
            <= MOST_COLOURED
        {
            let turns = (0..).take(COLOURS.len()).cycle();
            for ((_, hits), colour) in self.by_word().zip(turns) {
                for Point { x, y } in hits.iter().flat_map(|hit| hit.cells(puzzle)) {
                    colours[y * puzzle.width() + x] = colour;
                }
            }
        }
        colours
    }

    /// The JSON report, which is made while it is written.
    pub(crate) fn json(&self) -> impl Serialize {
        let words = || {
            self.by_word().map(|(word, hits)| Word {
                word,
                count: hits.len(),
                occurrences: Sequence(|| hits.iter().map(|&hit| self.place(hit))),
            })
        };
        Report {
            width: self.solution.puzzle.width(),
            height: self.solution.puzzle.height(),
            words: Sequence(words),
            leftover: Leftover(self.solution),
        }
    }

    /// Where `hit` is, as people count.
    fn place(&self, hit: Hit) -> Place {
        let occurrence = hit.located_in(self.solution.puzzle);
        let cell = |Point { x, y }| Cell {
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

/// The whole JSON report.
#[derive(Serialize)]
struct Report<'a, W> {
    width: usize,
    height: usize,
    words: W,
    leftover: Leftover<'a>,
}

/// One word of the JSON report.
#[derive(Serialize)]
#[expect(clippy::struct_field_names, reason = "these are the JSON names")]
struct Word<'a, O> {
    word: &'a str,
    count: usize,
    occurrences: O,
}

/// One occurrence in a report.
#[derive(Serialize)]
struct Place {
    first: Cell,
    last: Cell,
    direction: String,
}

/// A cell, counted from 1 at the top left.
#[derive(Serialize)]
struct Cell {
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
