//! `tool wordsearch --color`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::grid::Point;
use crate::text;
use crate::wordsearch::report::Answers;

/// The colours that words take in turn. As a background, each suits both light and dark screens.
const COLOURS: [AnsiColor; COLOUR_COUNT as usize] = [
    AnsiColor::Green,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
    AnsiColor::Magenta,
    AnsiColor::Red,
    AnsiColor::Blue,
];
/// The number of [`COLOURS`].
const COLOUR_COUNT: u8 = 6;

/// Writes the whole grid and the counts, with each word in its colour.
pub(super) fn write(answers: &Answers<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (solution, puzzle) = (answers.solution, answers.solution.puzzle);
    let style = |turn: usize, is_found: bool| {
        let coloured = COLOURS[turn % COLOURS.len()].on_default().bold().invert();
        if is_found { coloured } else { Style::new() }
    };
    let (width, colours) = (puzzle.width(), answers.cell_colours(COLOUR_COUNT));
    let points = (0..puzzle.height()).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
    let cells = points.filter_map(|point| Some((point, puzzle.letter(point)?)));
    let is_wide = cells.clone().any(|(_, letter)| letter.width() > 1);
    for ((point, letter), colour) in cells.zip(colours) {
        let style = style(colour.into(), solution.covers(point));
        let is_narrow = is_wide && letter.width() < 2;
        let padding = if is_narrow { " " } else { "" };
        let end = if point.x + 1 == width { '\n' } else { ' ' };
        write!(out, "{style}{letter}{style:#}{padding}{end}")?;
    }
    for (index, (word, count)) in solution.counts().enumerate() {
        let style = style(index, count > 0);
        writeln!(out, "{style}{}{style:#}: {count}", text::escape(word))?;
    }
    Ok(())
}
