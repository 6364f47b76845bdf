//! The plain search: try each word, at each cell, in each direction.
//!
//! It solves every puzzle of ordinary size, and the fast paths are tested against it.

use super::found::Hit;
use crate::grid::{Direction, Grid, Point};
use crate::wordsearch::trie::narrow;

/// Every occurrence of `words` in `grid`: by word, then by first cell, then by direction.
pub(super) fn search<L: PartialEq>(grid: &Grid<L>, words: &[&[L]]) -> Vec<Hit> {
    let mut hits = Vec::new();
    for (index, word) in words.iter().enumerate() {
        // A word of one letter would otherwise be found eight times in one cell.
        let directions = match word.len() {
            0 => continue,
            1 => &[Direction::East][..],
            _ => &Direction::ALL,
        };
        for first in grid.points().filter(|&first| grid[first] == word[0]) {
            for &direction in directions {
                if stands_at(grid, word, first, direction) {
                    hits.push(Hit {
                        word: narrow(index),
                        first: narrow(first.y * grid.width() + first.x),
                        direction,
                        length: narrow(word.len()),
                    });
                }
            }
        }
    }
    hits
}

/// Whether the cells from `first`, going in `direction`, spell `word`.
fn stands_at<L: PartialEq>(grid: &Grid<L>, word: &[L], first: Point, direction: Direction) -> bool {
    word.iter().enumerate().all(|(steps, letter)| {
        let point = first.moved(direction, steps, grid.size());
        point.is_some_and(|point| grid[point] == *letter)
    })
}
