//! A grid of one very long column, whose lines would take many times its memory to classify.

use super::line::fields;
use crate::text;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read::cells::GridBuilder;
use crate::wordsearch::read::message::Lines;
use crate::wordsearch::spelling::is_single;

/// So many lines of one letter are no list of words.
const FEWEST_ROWS: usize = 50_000;
/// The most lines above them.
const MOST_ABOVE: usize = 10_000;

/// The grid, and where it stands, if `text` has such a column.
pub(super) fn find(text: &str) -> Option<(LetterGrid, Lines)> {
    let letter = |line| {
        let mut cells = fields(line);
        cells.next().filter(|cell| {
            is_single(cell) && cell.starts_with(char::is_alphabetic) && cells.next().is_none()
        })
    };
    let (mut cells, mut rows) = (GridBuilder::with_room(0).ok()?, Lines { first: 1, last: 0 });
    for line in text::lines(text) {
        if let Some(letter) = letter(line.text) {
            cells.push(letter).ok()?;
            rows.last = line.number;
        } else if rows.last >= rows.first + FEWEST_ROWS || line.number > MOST_ABOVE {
            break;
        } else {
            cells.clear();
            rows.first = line.number + 1;
        }
    }
    cells
        .finish(1)
        .filter(|grid| grid.area() > FEWEST_ROWS)
        .map(|grid| (grid, rows))
}
