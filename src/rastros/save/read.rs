//! Reads a save: replays its list of moves, then holds its board against the result.

use std::str::FromStr;

use super::error::{Flaw, SaveError};
use super::write::{Diagram, rows_from_top};
use crate::rastros::{Board, Cell, Game};
use crate::text::{self, Line};

impl FromStr for Game {
    type Err = SaveError;

    /// Reads a save of any size. Letter case, spaces, blank lines and the padding of the round
    /// numbers do not matter.
    fn from_str(save: &str) -> Result<Self, SaveError> {
        let lines: Vec<Line<'_>> = text::lines(save)
            .filter(|line| !line.text.is_empty())
            .collect();
        let first = lines.first().ok_or(Flaw::Empty.on(1))?;
        let list_start = lines.iter().position(|line| is_round(line.text));
        let (rows, rounds) = lines.split_at(list_start.unwrap_or(lines.len()));
        if rows.is_empty() {
            return Err(Flaw::NoBoard.on(first.number));
        }
        let game = replay(board_of(rows)?, rounds)?;
        compare(rows, &game)?;
        Ok(game)
    }
}

/// Whether `line` is meant as a round, however badly written, and not as a row of the board.
fn is_round(line: &str) -> bool {
    let mut words = line.split_whitespace();
    line.trim_start().starts_with(|c: char| c.is_ascii_digit()) && line.contains(':')
        || words.any(|word| word.parse::<Cell>().is_ok())
}

/// The cells of a row, without the spaces between them.
fn marks(row: &Line<'_>) -> impl Iterator<Item = char> {
    row.text.chars().filter(|mark| !mark.is_whitespace())
}

/// The board that `rows`, of which there is at least one, are a picture of.
fn board_of(rows: &[Line<'_>]) -> Result<Board, SaveError> {
    let is_row = |row: &Line<'_>| marks(row).all(|mark| ".#*12".contains(mark));
    if let Some(row) = rows.iter().find(|row| !is_row(row)) {
        let text = row.text.to_owned();
        return Err(Flaw::NotARow { text }.on(row.number));
    }
    // The median is the width that was meant, even when it is the first row that is wrong.
    let mut widths: Vec<usize> = rows.iter().map(|row| marks(row).count()).collect();
    widths.sort_unstable();
    let width = widths[rows.len() / 2];
    if let Some(row) = rows.iter().find(|row| marks(row).count() != width) {
        let found = marks(row).count();
        return Err(Flaw::RowWidth { found, width }.on(row.number));
    }
    let board = u8::try_from(width)
        .ok()
        .and_then(|size| Board::of_size(size).ok())
        .ok_or(Flaw::Size { width }.on(rows[0].number))?;
    match rows.len() {
        found if found == width => Ok(board),
        found => Err(Flaw::RowCount { found, width }.on(rows[width.min(found - 1)].number)),
    }
}

/// The game that `rounds` list.
fn replay(board: Board, rounds: &[Line<'_>]) -> Result<Game, SaveError> {
    let mut game = Game::new(board);
    let mut short_round: Option<SaveError> = None;
    for (round, line) in (1..).zip(rounds) {
        let moves = moves_of(round, line.text).map_err(|flaw| flaw.on(line.number))?;
        let found = moves.len();
        let wrong_length = Flaw::RoundLength { found }.on(line.number);
        // Many programs end with the number of a round that has not begun, so a round without
        // moves is wrong only once another move follows it.
        match (found, &short_round) {
            (1.., Some(earlier)) => return Err(earlier.clone()),
            (3.., _) => return Err(wrong_length),
            (..2, None) => short_round = Some(wrong_length),
            _ => {}
        }
        for name in moves {
            play(&mut game, name).map_err(|flaw| flaw.on(line.number))?;
        }
    }
    Ok(game)
}

/// The moves on `line`, which should be that of round `expected`.
fn moves_of(expected: usize, line: &str) -> Result<Vec<&str>, Flaw> {
    let (number, moves) = line
        .split_once(':')
        .map(|(number, moves)| (number.trim(), moves))
        .filter(|(number, _)| !number.is_empty() && number.bytes().all(|b| b.is_ascii_digit()))
        .ok_or_else(|| Flaw::NotARound { text: line.into() })?;
    if number.parse() != Ok(expected) {
        let found = number.to_owned();
        return Err(Flaw::RoundNumber { found, expected });
    }
    Ok(moves.split_whitespace().collect())
}

/// Adds the move called `name` to `game`.
fn play(game: &mut Game, name: &str) -> Result<(), Flaw> {
    let target = name.parse().or(Err(Flaw::NotACell { text: name.into() }))?;
    game.play(target)
        .map_err(|cause| Flaw::Illegal { target, cause })
}

/// Fails on the first cell of `rows` that is not as `game` leaves it.
fn compare(rows: &[Line<'_>], game: &Game) -> Result<(), SaveError> {
    let board = game.position().board();
    let (diagram, at_start) = (Diagram(game.position()), Diagram(game.up_to(0).position()));
    for (row, cells) in rows.iter().zip(rows_from_top(board)) {
        for (found, cell) in marks(row).zip(cells) {
            let expected = diagram.mark(cell);
            // Some programs leave out the goals' digits, and some draw them over the piece.
            let is_goal_spelling = board.owner_of_goal(cell).is_some()
                && (found == at_start.mark(cell) || found == '.' && expected != '*');
            if found == expected || is_goal_spelling {
                continue;
            }
            let has_trail = rows.iter().any(|row| row.text.contains('#'));
            let flaw = if game.moves().is_empty() && has_trail {
                Flaw::NoList
            } else {
                Flaw::Disagreement {
                    cell,
                    found,
                    expected,
                }
            };
            return Err(flaw.on(row.number));
        }
    }
    Ok(())
}
