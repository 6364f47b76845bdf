//! Hints that tell rows from words where the shape of the lines does not.

use super::line::TextLine;
use super::rows;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::search;
use crate::wordsearch::spelling::Accents;
use crate::wordsearch::words::Words;

/// The most words that are tried.
const MOST_WORDS: usize = 1000;
/// The most cells that they are tried in, when a reading is only being weighed.
const MOST_CELLS: usize = 100_000;

/// How many letters of `words` are in words that stand in `grid`. Those of one or two
/// letters stand almost anywhere, and do not count.
pub(super) fn letters_found<'a>(grid: &LetterGrid, words: impl Iterator<Item = &'a str>) -> usize {
    let words = Words::new(words.take(MOST_WORDS)).unwrap_or_default();
    let found = search::count(grid, words.folded(), Accents::Ignore);
    let lengths = words.folded().map(|word| word.chars().count());
    lengths
        .zip(found.counts)
        .filter_map(|(length, count)| (length > 2 && count > 0).then_some(length))
        .sum()
}

/// Whether one of the first words of `puzzle` stands in its grid.
pub(super) fn any_found(puzzle: &Puzzle) -> bool {
    letters_found(&puzzle.grid, puzzle.words()) > 0
}

/// [`letters_found`] in the grid that `rows` would make.
pub(super) fn letters_found_in_rows<'a>(
    rows: &[TextLine<'_>],
    words: impl Iterator<Item = &'a str>,
) -> usize {
    let width = rows.first().map_or(1, TextLine::cells).max(1);
    let sample = &rows[..rows.len().min(MOST_CELLS / width)];
    rows::grid(sample).map_or(0, |grid| letters_found(&grid, words))
}

/// Whether `line` is a word that stands in the grid that `rows` would make.
pub(super) fn stands_in(line: &TextLine<'_>, rows: &[TextLine<'_>]) -> bool {
    letters_found_in_rows(rows, std::iter::once(line.text)) > 0
}

/// How a line uses capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    /// None at all.
    Lower,
    /// Nothing else.
    Upper,
    /// For its first letter only.
    Capitalised,
    /// In some other way.
    Mixed,
}

impl Case {
    /// The case of `text`.
    pub(super) fn of(text: &str) -> Self {
        let mut capitals = text.match_indices(char::is_uppercase);
        match (capitals.next(), capitals.next()) {
            (None, _) => Self::Lower,
            _ if !text.contains(char::is_lowercase) => Self::Upper,
            (Some((0, _)), None) => Self::Capitalised,
            _ => Self::Mixed,
        }
    }

    /// Whether `one` is all in one plain case, and `other` all in another.
    pub(super) fn divides(one: &[TextLine<'_>], other: &[TextLine<'_>]) -> bool {
        let shared = |lines: &[TextLine<'_>]| {
            let case = Self::of(lines.first()?.text);
            let is_shared = lines
                .iter()
                .take(MOST_WORDS)
                .all(|line| Self::of(line.text) == case);
            (is_shared && case != Self::Mixed).then_some(case)
        };
        shared(one)
            .zip(shared(other))
            .is_some_and(|(one, other)| one != other)
    }
}
