//! The sure search: Aho-Corasick along every line, in time proportional to the cells.
//!
//! A grid of one repeated letter can hold thousands of words at every cell. So only the longest
//! word that ends at a cell is counted there, and hands its count to its suffixes afterwards.

use std::convert::Infallible;
use std::ops::Range;

use super::patterns::Class;
use super::{Search, Tally, threads};
use crate::grid::{Direction, Point};
use crate::wordsearch::trie::{NOWHERE, ROOT, narrow};

/// The stretches of a line that may wait to be marked.
const MOST_WAITING: usize = 4096;

/// Finds the words of two letters or more.
pub(super) fn run(search: &Search<'_>) -> Tally {
    let automaton = Automaton::new(search);
    let both_ways = search.axes().flat_map(|axis| [axis, axis.opposite()]);
    let directions: Vec<_> = both_ways.collect();
    let Ok(mut tally) = threads::share::<Infallible>(search, directions.len(), |jobs, tally| {
        for direction in jobs.map(|job| directions[job]) {
            for (first, length) in lines(search, direction) {
                automaton.scan(first, direction, length, tally);
            }
        }
        Ok(())
    });
    if !search.lists {
        for node in (0..search.trie.len()).rev() {
            let suffix = automaton.shorter(node);
            if suffix != NOWHERE {
                tally.counts[suffix as usize] += tally.counts[node as usize];
            }
        }
    }
    tally
}

/// The first cell and the length of every line that crosses the grid in `direction`.
fn lines(search: &Search<'_>, direction: Direction) -> impl Iterator<Item = (usize, usize)> {
    let size @ (width, height) = search.grid.size();
    let room = |place: usize, step: isize, side: usize| match step {
        0 => usize::MAX,
        1 => side - place,
        _ => place + 1,
    };
    let (right, down) = direction.offset();
    (0..height)
        .flat_map(move |y| {
            let is_edge = y == 0 || y == height - 1;
            let gap = if is_edge { 1 } else { (width - 1).max(1) };
            (0..width).step_by(gap).map(move |x| Point::new(x, y))
        })
        .filter(move |point| point.moved(direction.opposite(), 1, size).is_none())
        .map(move |Point { x, y }| {
            let length = room(x, right, width).min(room(y, down, height));
            (y * width + x, length)
        })
}

/// The trie, with the links that let a scan go on after a mismatch.
struct Automaton<'a> {
    search: &'a Search<'a>,
    /// For each node, the node of its longest proper suffix.
    fallback: Vec<u32>,
    /// For each node, that of the longest word which it ends with, or [`NOWHERE`].
    longest: Vec<u32>,
}

impl<'a> Automaton<'a> {
    /// Links the trie's nodes, shortest first.
    fn new(search: &'a Search<'a>) -> Self {
        let trie = &search.trie;
        let mut links = Self {
            search,
            fallback: vec![ROOT; trie.len() as usize],
            longest: vec![NOWHERE; trie.len() as usize],
        };
        // The root's children keep the links above, which leaves out the words of one letter.
        for parent in ROOT + 1..trie.len() {
            for node in trie.children(parent) {
                let fallback = links.advance(links.fallback[parent as usize], trie.letter(node));
                links.fallback[node as usize] = fallback;
                links.longest[node as usize] =
                    trie.word(node).map_or(links.shorter(node), |_| node);
            }
        }
        links
    }

    /// The node of the longest word that `node` ends with, other than its own.
    fn shorter(&self, node: u32) -> u32 {
        self.longest[self.fallback[node as usize] as usize]
    }

    /// The node after reading `letter` at `node`.
    fn advance(&self, mut node: u32, letter: Class) -> u32 {
        loop {
            match self.search.trie.child(node, letter) {
                Some(child) => return child,
                None if node == ROOT => return ROOT,
                None => node = self.fallback[node as usize],
            }
        }
    }

    /// Searches the line of `length` cells from `first`.
    fn scan(&self, first: usize, direction: Direction, length: usize, tally: &mut Tally) {
        let Search {
            grid,
            patterns,
            trie,
            ..
        } = self.search;
        let stride = self.search.stride(direction);
        let cell = |place: usize| first.wrapping_add(stride.wrapping_mul(place));
        let letters = |node| trie.word(node).map_or(0, |word| patterns.length(word));
        // Overlapping matches are merged before they are marked, so that no cell is marked often.
        let mut waiting: Vec<Range<usize>> = Vec::new();
        let mut node = ROOT;
        for end in 1..=length {
            node = self.advance(
                node,
                patterns.class_of[usize::from(grid.code(cell(end - 1)))],
            );
            let mut word = self.longest[node as usize];
            if word != NOWHERE {
                let mut start = end - letters(word);
                while let Some(earlier) = waiting.pop_if(|earlier| earlier.end >= start) {
                    start = start.min(earlier.start);
                }
                waiting.push(start..end);
            }
            if waiting.len() == MOST_WAITING || end == length {
                for span in waiting.drain(..) {
                    tally.used.add_line(cell(span.start), stride, span.len());
                }
            }
            while word != NOWHERE {
                tally.add(word, narrow(cell(end - letters(word))), direction);
                word = if self.search.lists {
                    self.shorter(word)
                } else {
                    NOWHERE
                };
            }
        }
    }
}
