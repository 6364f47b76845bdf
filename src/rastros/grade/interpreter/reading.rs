//! Finds boards and moves in a text, whatever a program has put around them.

use crate::rastros::save::Diagram;
use crate::rastros::{Cell, Position};

/// The lines of a text, reduced to the characters that a board is drawn with.
///
/// This drops frames and the spaces between cells. Row numbers and prompts may leave a few
/// characters beside a row, so a row is looked for anywhere within its line.
pub(super) struct Boards(Vec<String>);

impl Boards {
    /// The boards in `text`.
    pub(super) fn of(text: &str) -> Self {
        let reduced = text
            .lines()
            .map(|line| line.replace(|it| !".#*12".contains(it), ""));
        Self(reduced.filter(|line| line.len() >= 6).collect())
    }

    /// The index of the line after the first board of `position` that starts at `from` or later.
    pub(super) fn find(&self, position: Position, from: usize) -> Option<usize> {
        let diagram = Diagram(position).to_string();
        // On a screen the goals may be drawn in any way, so their digits are not compared.
        let rows: Vec<&str> = diagram
            .lines()
            .map(|row| row.trim_matches(['1', '2']))
            .collect();
        let is_board = |lines: &[String]| {
            lines
                .iter()
                .zip(&rows)
                .all(|(line, row)| line.contains(row))
        };
        let start = self.0.get(from..)?.windows(rows.len()).position(is_board)?;
        Some(from + start + rows.len())
    }
}

/// The cells that each line of a save names, for the lines that name any.
pub(super) fn rounds(save: &str) -> Vec<Vec<Cell>> {
    let cells = |line: &str| {
        (0..line.len())
            .filter_map(|at| line.get(at..at + 2)?.parse().ok())
            .collect()
    };
    save.lines()
        .map(cells)
        .filter(|cells: &Vec<Cell>| !cells.is_empty())
        .collect()
}

/// The first line of the move `list` that `screen` does not show in its turn, if there is one.
pub(super) fn first_unlisted<'a>(screen: &str, list: &'a str) -> Option<&'a str> {
    let mut lines = screen
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    list.lines().find(|round| {
        !lines.any(|line| {
            // A half round must not be filled up with a move that nobody made.
            let next_word = line
                .split_once(round)
                .map(|(_, rest)| rest.split_whitespace().next());
            next_word.is_some_and(|word| word.is_none_or(|word| word.parse::<Cell>().is_err()))
        })
    })
}
