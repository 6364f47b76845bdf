//! Finding words in a grid. Read [`plain`] first: it is the whole algorithm.
//!
//! The rest is for huge puzzles, and gives the same results:
//!
//! | Fast path | For | Idea |
//! |---|---|---|
//! | [`prefilter`] | Most lists | Rule out cells by their next four letters; walk a trie from the rest |
//! | [`dictionary`] | Thousands of words | Count the short words in a table; walk only to the long ones |
//! | [`aho_corasick`] | Repetitive grids | One step a cell, however long the words are |

mod plain;

mod aho_corasick;
mod dictionary;
mod found;
mod job;
mod patterns;
mod prefilter;
mod quadgrams;
mod walk;

pub(super) use self::found::{Found, Hit};

use self::job::{Matches, Search};
use self::patterns::Patterns;
use super::letter_grid::LetterGrid;
use super::spelling::Accents;
use crate::grid::Grid;

/// The plain search is used while the cells times the words' letters are at most this many. It builds
/// no tables, so on a small puzzle it is the quickest.
const MAX_PLAIN_WORK: usize = 1 << 18;

/// Counts these `folded` words. In a large puzzle, their occurrences are never stored.
pub(super) fn count<'a>(
    grid: &LetterGrid,
    folded: impl Iterator<Item = &'a str>,
    accents: Accents,
) -> Found {
    let patterns = Patterns::new(grid, folded, accents);
    if let Some(hits) = if_small(grid, &patterns) {
        return Found::of(&hits, patterns.iter().len(), grid.size());
    }
    let search = Search::new(grid, patterns, false);
    fastest(&search).into_found(&search)
}

/// Every occurrence of these `folded` words, by word, first cell and direction.
pub(super) fn list<'a>(
    grid: &LetterGrid,
    folded: impl Iterator<Item = &'a str>,
    accents: Accents,
) -> Vec<Hit> {
    let patterns = Patterns::new(grid, folded, accents);
    if_small(grid, &patterns).unwrap_or_else(|| {
        let search = Search::new(grid, patterns, true);
        fastest(&search).into_hits(&search)
    })
}

/// What the plain search finds, unless the puzzle is too large for it.
fn if_small(grid: &LetterGrid, patterns: &Patterns) -> Option<Vec<Hit>> {
    if grid.area().saturating_mul(patterns.total_length().max(1)) > MAX_PLAIN_WORK {
        return None;
    }
    let codes = (0..grid.area()).map(|cell| patterns.folded_codes[usize::from(grid.code(cell))]);
    let codes = Grid::from_cells(grid.size().0, codes.collect())?;
    Some(plain::search(&codes, &patterns.iter().collect::<Vec<_>>()))
}

/// Runs the fast path that suits `search`.
fn fastest(search: &Search<'_>) -> Matches {
    let walked = if dictionary::is_possible(search) && dictionary::is_worthwhile(search) {
        dictionary::run(search)
    } else {
        prefilter::run(search, prefilter::FEW)
    };
    let matches = walked.unwrap_or_else(|_| aho_corasick::run(search));
    matches.with_single_letters(search)
}

#[cfg(test)]
mod tests;
