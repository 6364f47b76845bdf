//! The lab's format: rows of letters between single spaces, the number of words, a word a line.
//!
//! This reader makes no guess and reports no error: it declines any other text. It keeps nothing
//! for each line, so even a grid of one column takes little more memory than its file.

use super::cells::GridBuilder;
use super::message::Lines;
use super::reading::Reading;
use crate::text::{self, Line};
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::words::Words;

/// The puzzle in `text`, if that is exactly in the lab's format.
pub(super) fn read(text: &str) -> Option<Reading> {
    let last = text::lines(text).last()?.number;
    let is_count = |line: &Line<'_>| line.number > 1 && line.text.parse() == Ok(last - line.number);

    let mut lines = text::lines(text);
    let (mut cells, mut width) = (GridBuilder::with_room(text.len() / 2).ok()?, None);
    let count = loop {
        let line = lines.next()?;
        if is_count(&line) {
            break line.number;
        }
        let letters = cells.push_spaced(line.text, ' ')?;
        if letters != *width.get_or_insert(letters) {
            return None;
        }
    };

    let words = lines.map(|line| line.text);
    let puzzle = Puzzle {
        words: Words::new(words.clone().all(is_plain).then_some(words)?).ok()?,
        grid: cells.finish(width?)?,
    };
    (!starts_with_size(text, &puzzle)).then(|| Reading {
        puzzle,
        title: None,
        warnings: Vec::new(),
        is_lab: true,
        grid_lines: Lines {
            first: 1,
            last: count - 1,
        },
        word_lines: (count < last).then_some(Lines {
            first: count + 1,
            last,
        }),
    })
}

/// Whether `word` has no bullet, comment or other decoration that the guesser would take off.
fn is_plain(word: &str) -> bool {
    let is_in_word =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'-' | b'\'' | 128..);
    word.starts_with(char::is_alphanumeric) && word.bytes().all(is_in_word)
}

/// Whether the first row is rather the size of those below it, in a puzzle without digits.
fn starts_with_size(text: &str, puzzle: &Puzzle) -> bool {
    let rows = puzzle.height() - 1;
    let first = text::lines(text).next().map_or("", |line| line.text);
    [format!("2 {rows}"), format!("{rows} 2")]
        .iter()
        .any(|size| size == first)
        && !puzzle.words().any(|word| word.contains(char::is_numeric))
}
