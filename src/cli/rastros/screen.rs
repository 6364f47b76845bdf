//! Draws a game in colour, for a person at a terminal.

use std::fmt;

use anstyle::{Ansi256Color, Color, Style};

use crate::rastros::save::Diagram;
use crate::rastros::{Cell, Game, Player};

/// Ink and paper from the 256-colour palette. Fixing both keeps the board legible on any theme.
const fn paint(ink: u8, paper: u8) -> Style {
    Ansi256Color(ink)
        .on_default()
        .bg_color(Some(Color::Ansi256(Ansi256Color(paper))))
        .bold()
}

const PIECE: Style = paint(16, 220);
const CAME_FROM: Style = paint(220, 236);
const VISITED: Style = paint(245, 236);
const LEGAL: Style = paint(22, 151);
const GOALS: [Style; 2] = [paint(231, 26), paint(231, 160)];
const FREE: [Style; 2] = [paint(246, 254), paint(246, 252)];
/// An arrow for each direction of the grid, clockwise from north.
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

/// The board of a game's last position.
pub(super) struct Screen<'a>(pub(super) &'a Game);

impl fmt::Display for Screen<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.0;
        let board = game.position().board();
        write!(out, "\n   ")?;
        for letter in ('a'..).take(board.size().into()) {
            write!(out, " {letter} ")?;
        }
        let mut legend = legend(game).into_iter();
        for (number, row) in (1..=board.size()).rev().zip(board.rows()) {
            write!(out, "\n {number} ")?;
            for cell in row {
                square(game, cell).fmt(out)?;
            }
            if let Some((square, meaning)) = legend.next() {
                write!(out, "    {square} {meaning}")?;
            }
        }
        write!(out, "\n\n")
    }
}

/// One cell on the screen. Its characters tell it apart without the colours too.
struct Square {
    style: Style,
    symbol: char,
    is_bracketed: bool,
}

impl Square {
    /// A square that shows only `symbol`.
    const fn new(style: Style, symbol: char) -> Self {
        Self {
            style,
            symbol,
            is_bracketed: false,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { style, symbol, .. } = self;
        let (left, right) = if self.is_bracketed {
            ('(', ')')
        } else {
            (' ', ' ')
        };
        write!(out, "{style}{left}{symbol}{right}{style:#}")
    }
}

/// How `cell` looks in the last position of `game`.
fn square(game: &Game, cell: Cell) -> Square {
    let position = game.position();
    let is_legal = position.legal_moves().any(|target| target == cell);
    let (style, symbol) = match Diagram(position).mark(cell) {
        '*' => (PIECE, '*'),
        '#' if came_from(game) == Some(cell) => {
            let step = position.board().direction(cell, position.piece());
            (CAME_FROM, step.map_or('#', |step| ARROWS[step as usize]))
        }
        '#' => (VISITED, '#'),
        '1' => (GOALS[0], '1'),
        '2' => (GOALS[1], '2'),
        _ if is_legal => return Square::new(LEGAL, 'o'),
        _ => (FREE[usize::from((cell.row() + cell.column()) % 2)], '.'),
    };
    Square {
        is_bracketed: is_legal || cell == position.piece(),
        ..Square::new(style, symbol)
    }
}

/// Where the piece stood before the last move.
fn came_from(game: &Game) -> Option<Cell> {
    let earlier = game.moves().len().checked_sub(1)?;
    Some(game.up_to(earlier).position().piece())
}

/// What each kind of square means, to go beside the rows.
fn legend(game: &Game) -> Vec<(Square, String)> {
    let position = game.position();
    let piece = position.piece();
    let mut legend = vec![(square(game, piece), format!("the piece, on {piece}"))];
    if let Some(from) = came_from(game) {
        legend.push((square(game, from), format!("the last move, from {from}")));
    }
    if position.outcome().is_none() {
        legend.push((Square::new(LEGAL, 'o'), "a legal move".to_owned()));
    }
    for (player, style, digit) in [(Player::One, GOALS[0], '1'), (Player::Two, GOALS[1], '2')] {
        let goal = position.board().goal(player);
        legend.push((
            Square::new(style, digit),
            format!("{player} wins on {goal}"),
        ));
    }
    legend
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rastros::Board;

    #[test]
    fn without_colour_every_mark_is_still_told_apart() {
        let mut game = Game::new(Board::of_size(5).unwrap());
        for name in ["d3", "d4"] {
            game.play(name.parse().unwrap()).unwrap();
        }
        let coloured = Screen(&game).to_string();
        let plain = anstream::adapter::strip_str(&coloured).to_string();
        assert_eq!(
            plain.lines().map(str::trim_end).collect::<Vec<_>>()[1..7],
            [
                "    a  b  c  d  e",
                " 5  .  .  o  o (2)    (*) the piece, on d4",
                " 4  .  .  o (*) o      ↑  the last move, from d3",
                " 3  .  .  #  ↑  o      o  a legal move",
                " 2  .  .  .  .  .      1  player 1 wins on a1",
                " 1  1  .  .  .  .      2  player 2 wins on e5",
            ]
        );
    }
}
