//! Reads a save: replays its list of moves, then holds its board against the result.

use std::str::FromStr;

use super::error::{Flaw, SaveError};
use super::list::{is_move_list, play, play_list};
use super::write::{Diagram, rows_from_top};
use crate::rastros::bitboard::dilate;
use crate::rastros::{Board, Cell, Game, Player, Position};
use crate::text::{self, Line};

impl FromStr for Game {
    type Err = SaveError;

    /// Reads a save of any size. Letter case, spaces, blank lines and the padding of the round
    /// numbers do not matter.
    fn from_str(save: &str) -> Result<Self, SaveError> {
        let (rows, rounds) = parts(save)?;
        let game = replay(board_of(&rows)?, &rounds)?;
        compare(&rows, &game)?;
        Ok(game)
    }
}

/// The game of a save, or of a list of moves that are played on `board`.
///
/// # Errors
/// If `text` is neither.
pub fn read_game(text: &str, board: Board) -> Result<Game, SaveError> {
    if is_move_list(text) {
        play_list(Game::new(board), text)
    } else {
        text.parse()
    }
}

/// The last position of what [`read_game`] reads, or that of a board with no list.
pub(crate) fn read_position(text: &str, board: Board) -> Result<Position, SaveError> {
    match read_game(text, board) {
        Err(error) if error.flaw == Flaw::NoList => position_of(&parts(text)?.0),
        read => read.map(|game| game.position()),
    }
}

/// The rows of a save's board, of which there is at least one, and the lines of its list.
fn parts(save: &str) -> Result<(Vec<Line<'_>>, Vec<Line<'_>>), SaveError> {
    let mut rows: Vec<Line<'_>> = text::lines(save)
        .filter(|line| !line.text.is_empty())
        .collect();
    let first = rows.first().ok_or(Flaw::Empty.on(1))?.number;
    match rows.iter().position(|line| is_round(line.text)) {
        Some(0) => Err(Flaw::NoBoard.on(first)),
        list_start => {
            let rounds = rows.split_off(list_start.unwrap_or(rows.len()));
            Ok((rows, rounds))
        }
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

/// The position that `rows` show. The length of its trail tells whose turn it is.
fn position_of(rows: &[Line<'_>]) -> Result<Position, SaveError> {
    let board = board_of(rows)?;
    let marked = |wanted| {
        let cells = rows
            .iter()
            .flat_map(marks)
            .zip(rows_from_top(board).flatten());
        cells.filter_map(move |(mark, cell)| (mark == wanted).then_some(cell))
    };
    let on_row_of = |cell: Cell| rows[usize::from(board.size() - 1 - cell.row())].number;
    let pieces: Vec<Cell> = marked('*').collect();
    let [piece] = pieces[..] else {
        let line = pieces
            .get(1)
            .map_or(rows[0].number, |&cell| on_row_of(cell));
        return Err(Flaw::PieceCount {
            found: pieces.len(),
        }
        .on(line));
    };
    let start = board.start();
    if !marked('#').any(|cell| cell == start) {
        return Err(Flaw::FreeStart { start }.on(on_row_of(start)));
    }
    // A game ends on a goal, and at the piece, so the trail leads through neither.
    let trail = marked('#').filter(|&cell| board.owner_of_goal(cell).is_none());
    let trail = trail.fold(0, |set, cell| set | cell.bit());
    let joined = (0..64).fold(start.bit(), |reached, _| dilate(reached) & trail);
    let stray = marked('#').find(|cell| cell.bit() & joined == 0);
    let off_goal = |digit, player| marked(digit).find(|&cell| cell != board.goal(player));
    let stray = stray
        .or(off_goal('1', Player::One))
        .or(off_goal('2', Player::Two));
    if let Some(cell) = stray.or((piece.neighbours() & joined == 0).then_some(piece)) {
        return Err(Flaw::Stray { cell, start }.on(on_row_of(cell)));
    }
    let cells = marked('#').chain([piece]);
    Ok(cells.fold(Position::start(board), |at, cell| at.after(cell)))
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
