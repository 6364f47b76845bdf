//! Reads a save: replays its list of moves, then checks that its board matches the result.
//!
//! Moves may also come without a board, as in `d4 e4 e3`, `1. d4-e4 2. e3` or a score sheet.

use std::str::FromStr;

use super::error::{Cause, SaveError};
use super::write::Diagram;
use crate::rastros::bitboard::dilate;
use crate::rastros::game::round_after;
use crate::rastros::{Board, Cell, Game, Player, Position};
use crate::sort;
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
///
/// # Errors
/// If `text` is none of these.
pub fn read_position(text: &str, board: Board) -> Result<Position, SaveError> {
    match read_game(text, board) {
        Err(error) if error.cause == Cause::NoList => position_of(&parts(text)?.0),
        read => read.map(|game| game.position()),
    }
}

/// The rows of a save's board, of which there is at least one, and the lines of its list.
fn parts(save: &str) -> Result<(Vec<Line<'_>>, Vec<Line<'_>>), SaveError> {
    let mut rows: Vec<Line<'_>> = text::lines(save)
        .filter(|line| !line.text.is_empty())
        .collect();
    let first = rows.first().ok_or(Cause::Empty.on(1))?.number;
    match rows.iter().position(|line| is_round(line.text)) {
        Some(0) => Err(Cause::NoBoard.on(first)),
        list_start => {
            let rounds = rows.split_off(list_start.unwrap_or(rows.len()));
            Ok((rows, rounds))
        }
    }
}

/// Whether `line` is meant as a round, however badly written, and not as a row of the board.
fn is_round(line: &str) -> bool {
    line.trim_start().starts_with(|c: char| c.is_ascii_digit()) && line.contains(':')
        || line.split_whitespace().any(is_cell)
}

/// The cells of a row, without the spaces between them.
fn marks(row: &Line<'_>) -> impl Iterator<Item = char> {
    row.text.chars().filter(|mark| !mark.is_whitespace())
}

/// Whether `row` holds only what a board is drawn with.
fn has_only_marks(row: &Line<'_>) -> bool {
    marks(row).all(|mark| ".#*12".contains(mark))
}

/// The board that `rows`, of which there is at least one, are a picture of.
fn board_of(rows: &[Line<'_>]) -> Result<Board, SaveError> {
    if let Some(row) = rows.iter().find(|row| !has_only_marks(row)) {
        let text = row.text.to_owned();
        return Err(Cause::NotARow { text }.on(row.number));
    }
    // The median is the width that was meant, even when it is the first row that is wrong.
    let mut widths: Vec<usize> = rows.iter().map(|row| marks(row).count()).collect();
    sort::ascending(&mut widths);
    let width = widths[rows.len() / 2];
    if let Some(row) = rows.iter().find(|row| marks(row).count() != width) {
        let found = marks(row).count();
        return Err(Cause::RowWidth { found, width }.on(row.number));
    }
    let board = u8::try_from(width)
        .ok()
        .and_then(|size| Board::of_size(size).ok())
        .ok_or(Cause::Size { width }.on(rows[0].number))?;
    match rows.len() {
        found if found == width => Ok(board),
        found => Err(Cause::RowCount { found, width }.on(rows[width.min(found - 1)].number)),
    }
}

/// The position that `rows` show. The length of its trail tells whose turn it is.
fn position_of(rows: &[Line<'_>]) -> Result<Position, SaveError> {
    let board = board_of(rows)?;
    let marked = |wanted| {
        let cells = rows.iter().flat_map(marks).zip(board.rows().flatten());
        cells.filter_map(move |(mark, cell)| (mark == wanted).then_some(cell))
    };
    let on_row_of = |cell: Cell| rows[board.point(cell).y].number;
    let pieces: Vec<Cell> = marked('*').collect();
    let [piece] = pieces[..] else {
        let line = pieces
            .get(1)
            .map_or(rows[0].number, |&cell| on_row_of(cell));
        return Err(Cause::PieceCount {
            found: pieces.len(),
        }
        .on(line));
    };
    let start = board.start();
    if !marked('#').any(|cell| cell == start) {
        return Err(Cause::FreeStart { start }.on(on_row_of(start)));
    }
    // The game would have ended on a goal, so no goal can be part of the trail.
    let trail = marked('#').filter(|&cell| board.owner_of_goal(cell).is_none());
    let trail = trail.fold(0, |set, cell| set | cell.bit());
    let joined = (0..64).fold(start.bit(), |reached, _| dilate(reached) & trail);
    let stray = marked('#').find(|cell| cell.bit() & joined == 0);
    let off_goal = |digit, player| marked(digit).find(|&cell| cell != board.goal(player));
    let stray = stray
        .or(off_goal('1', Player::One))
        .or(off_goal('2', Player::Two));
    if let Some(cell) = stray.or((piece.neighbours() & joined == 0).then_some(piece)) {
        return Err(Cause::Stray { cell, start }.on(on_row_of(cell)));
    }
    let cells = marked('#').chain([piece]);
    Ok(cells.fold(Position::start(board), |at, cell| at.after(cell)))
}

/// The game that `rounds` list.
fn replay(board: Board, rounds: &[Line<'_>]) -> Result<Game, SaveError> {
    let mut game = Game::new(board);
    let mut short_round: Option<SaveError> = None;
    for (round, line) in (1..).zip(rounds) {
        let moves = moves_of(round, line.text).map_err(|cause| cause.on(line.number))?;
        let found = moves.len();
        let wrong_length = Cause::RoundLength { found }.on(line.number);
        // Many programs end with the number of a round that has not begun, so a round without
        // moves is wrong only once another move follows it.
        match (found, &short_round) {
            (1.., Some(earlier)) => return Err(earlier.clone()),
            (3.., _) => return Err(wrong_length),
            (..2, None) => short_round = Some(wrong_length),
            _ => {}
        }
        for name in moves {
            play(&mut game, name).map_err(|cause| cause.on(line.number))?;
        }
    }
    Ok(game)
}

/// The moves on `line`, which should be that of round `expected`.
fn moves_of(expected: usize, line: &str) -> Result<Vec<&str>, Cause> {
    let (number, moves) = line
        .split_once(':')
        .map(|(number, moves)| (number.trim(), moves))
        .filter(|(number, _)| !number.is_empty() && number.bytes().all(|b| b.is_ascii_digit()))
        .ok_or_else(|| Cause::NotARound { text: line.into() })?;
    if number.parse() != Ok(expected) {
        let found = number.to_owned();
        return Err(Cause::RoundNumber { found, expected });
    }
    Ok(moves.split_whitespace().collect())
}

/// Fails on the first cell of `rows` that is not as `game` leaves it.
fn compare(rows: &[Line<'_>], game: &Game) -> Result<(), SaveError> {
    let board = game.position().board();
    let (diagram, at_start) = (Diagram(game.position()), Diagram(game.up_to(0).position()));
    for (row, cells) in rows.iter().zip(board.rows()) {
        for (found, cell) in marks(row).zip(cells) {
            let expected = diagram.mark(cell);
            // Some programs leave out the goals' digits, and some draw them over the piece.
            let is_goal_spelling = board.owner_of_goal(cell).is_some()
                && (found == at_start.mark(cell) || found == '.' && expected != '*');
            if found == expected || is_goal_spelling {
                continue;
            }
            let has_trail = rows.iter().any(|row| row.text.contains('#'));
            let cause = if game.moves().is_empty() && has_trail {
                Cause::NoList
            } else {
                Cause::Disagreement {
                    cell,
                    found,
                    expected,
                }
            };
            return Err(cause.on(row.number));
        }
    }
    Ok(())
}

/// The cells, numbers and other words of `line`, without the marks between and after them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let separates = |mark: char| mark.is_whitespace() || "-–—/|,;:.…()\"!?".contains(mark);
    line.split(separates).filter(|word| !word.is_empty())
}

/// Whether `word` names a cell.
fn is_cell(word: &str) -> bool {
    word.parse::<Cell>().is_ok()
}

/// Whether `word` is a number.
fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `line` starts with a move, perhaps after its number.
#[cfg(feature = "cli")]
pub(crate) fn starts_with_move(line: &str) -> bool {
    words(line)
        .find(|word| !is_number(word))
        .is_some_and(is_cell)
}

/// Whether `text` has moves, and nothing that is meant as a row of a board.
pub(crate) fn is_move_list(text: &str) -> bool {
    let is_row = |line| has_only_marks(&line) && line.text.matches(['.', '#', '*']).count() >= 4;
    !text::lines(text).any(is_row) && text::lines(text).any(|line| words(line.text).any(is_cell))
}

/// `game` with the moves of `list` added. Titles and column headings may stand above them.
pub(crate) fn play_list(mut game: Game, list: &str) -> Result<Game, SaveError> {
    let is_heading = |line: &str| {
        let is_prose = |word: &str| {
            let starts_as_cell = word.get(..2).is_some_and(is_cell);
            !starts_as_cell && word.chars().filter(|c| c.is_alphabetic()).count() > 2
        };
        !words(line).any(is_cell) && (words(line).any(is_prose) || words(line).all(is_number))
    };
    // A list numbers either its rounds or its single moves. A gap in the numbers shows that a move
    // was left out.
    let (mut counts_rounds, mut counts_moves) = (true, true);
    for line in text::lines(list).skip_while(|line| is_heading(line.text)) {
        // A number with no move after it is an empty row of the sheet, or the result.
        let mut number = None;
        for word in words(line.text) {
            if is_number(word) {
                number = Some(word);
                continue;
            }
            let (played, found) = (game.moves().len(), number.take());
            let expected = round_after(played);
            counts_rounds &= found.is_none_or(|found| found.parse() == Ok(expected));
            counts_moves &= found.is_some_and(|found| found.parse() == Ok(played + 1));
            if !counts_rounds && !counts_moves {
                let cause = match found.map(str::to_owned) {
                    Some(found) => Cause::RoundNumber { found, expected },
                    None => Cause::ShortRound,
                };
                return Err(cause.on(line.number));
            }
            play(&mut game, word).map_err(|cause| cause.on(line.number))?;
        }
    }
    Ok(game)
}

/// Adds the move called `name` to `game`.
fn play(game: &mut Game, name: &str) -> Result<(), Cause> {
    let target = name
        .parse()
        .or(Err(Cause::NotACell { text: name.into() }))?;
    game.play(target)
        .map_err(|cause| Cause::Illegal { target, cause })
}
