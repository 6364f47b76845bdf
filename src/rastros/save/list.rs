//! Reads moves without a board, as in `d4 e4 e3`, `1. d4-e4 2. e3` or a score sheet.

use super::error::{Flaw, SaveError};
use crate::rastros::game::round_after;
use crate::rastros::{Cell, Game};
use crate::text;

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
pub(crate) fn starts_with_move(line: &str) -> bool {
    words(line)
        .find(|word| !is_number(word))
        .is_some_and(is_cell)
}

/// Whether `text` has moves, and nothing that is meant as a row of a board.
pub(crate) fn is_move_list(text: &str) -> bool {
    let is_row = |line: &str| {
        let mut marks = line.chars().filter(|mark| !mark.is_whitespace());
        line.matches(['.', '#', '*']).count() >= 4 && marks.all(|mark| ".#*12".contains(mark))
    };
    let mut lines = text::lines(text).map(|line| line.text);
    !lines.clone().any(is_row) && lines.any(|line| words(line).any(is_cell))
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
    // The numbers count the rounds, or else every move. Either shows a move that was left out.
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
                let flaw = match found.map(str::to_owned) {
                    Some(found) => Flaw::RoundNumber { found, expected },
                    None => Flaw::ShortRound,
                };
                return Err(flaw.on(line.number));
            }
            play(&mut game, word).map_err(|flaw| flaw.on(line.number))?;
        }
    }
    Ok(game)
}

/// Adds the move called `name` to `game`.
pub(super) fn play(game: &mut Game, name: &str) -> Result<(), Flaw> {
    let target = name.parse().or(Err(Flaw::NotACell { text: name.into() }))?;
    game.play(target)
        .map_err(|cause| Flaw::Illegal { target, cause })
}
