//! The fast path with no bad case: Aho-Corasick along every line, in linear time.
//!
//! A grid of one repeated letter can hold thousands of words at every cell. So only the longest
//! word that ends at a cell is counted there. At the end, each word's count is added to that of the
//! words that are its suffixes.

use std::convert::Infallible;
use std::ops::Range;

use super::job::{Matches, Search, share};
use super::patterns::FoldedCode;
use crate::grid::{Direction, Point};
use crate::wordsearch::trie::{NOWHERE, ROOT, narrow};

/// The most matched ranges of a line that are collected before their cells are marked as used.
const MAX_WAITING: usize = 4096;

/// Finds the words of two letters or more.
pub(super) fn run(search: &Search<'_>) -> Matches {
    let automaton = Automaton::new(search);
    let both_ways = search.axes().flat_map(|axis| [axis, axis.opposite()]);
    let directions: Vec<_> = both_ways.collect();
    let Ok(mut matches) = share::<Infallible>(search, directions.len(), |jobs, matches| {
        for direction in jobs.map(|job| directions[job]) {
            for (first, length) in lines(search, direction) {
                scan(&automaton, first, direction, length, matches);
            }
        }
        Ok(())
    });
    if !search.lists {
        for node in (0..search.trie.len()).rev() {
            let suffix = automaton.shorter(node);
            if suffix != NOWHERE {
                matches.counts[suffix as usize] += matches.counts[node as usize];
            }
        }
    }
    matches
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

/// Searches the line of `length` cells from `first`.
fn scan(
    automaton: &Automaton<'_>,
    first: usize,
    direction: Direction,
    length: usize,
    matches: &mut Matches,
) {
    let Search {
        grid,
        patterns,
        trie,
        ..
    } = automaton.search;
    let stride = automaton.search.stride(direction);
    let cell = |place: usize| first.wrapping_add(stride.wrapping_mul(place));
    let letters = |node| trie.word(node).map_or(0, |word| patterns.length(word));
    // Overlapping matches are merged before they are marked, so that no cell is marked often.
    let mut waiting: Vec<Range<usize>> = Vec::new();
    let mut node = ROOT;
    for end in 1..=length {
        node = automaton.advance(
            node,
            patterns.folded_codes[usize::from(grid.code(cell(end - 1)))],
        );
        let mut word = automaton.longest[node as usize];
        if word != NOWHERE {
            let mut start = end - letters(word);
            while let Some(earlier) = waiting.pop_if(|earlier| earlier.end >= start) {
                start = start.min(earlier.start);
            }
            waiting.push(start..end);
        }
        if waiting.len() == MAX_WAITING || end == length {
            for span in waiting.drain(..) {
                matches.used.add_line(cell(span.start), stride, span.len());
            }
        }
        while word != NOWHERE {
            matches.add(word, narrow(cell(end - letters(word))), direction);
            word = if automaton.search.lists {
                automaton.shorter(word)
            } else {
                NOWHERE
            };
        }
    }
}

/// The trie, with the links that let a scan go on after a mismatch.
struct Automaton<'a> {
    search: &'a Search<'a>,
    /// The failure links: for each node, that of its longest proper suffix.
    failure: Vec<u32>,
    /// The output links: for each node, that of the longest word that it ends with, or [`NOWHERE`].
    longest: Vec<u32>,
}

impl<'a> Automaton<'a> {
    /// Links the trie's nodes, breadth first.
    fn new(search: &'a Search<'a>) -> Self {
        let trie = &search.trie;
        let mut links = Self {
            search,
            failure: vec![ROOT; trie.len() as usize],
            longest: vec![NOWHERE; trie.len() as usize],
        };
        // The root's children keep the links above, which leaves out the words of one letter.
        for parent in ROOT + 1..trie.len() {
            for node in trie.children(parent) {
                let failure = links.advance(links.failure[parent as usize], trie.letter(node));
                links.failure[node as usize] = failure;
                links.longest[node as usize] =
                    trie.word(node).map_or(links.shorter(node), |_| node);
            }
        }
        links
    }

    /// The node of the longest word that `node` ends with, other than its own.
    fn shorter(&self, node: u32) -> u32 {
        self.longest[self.failure[node as usize] as usize]
    }

    /// The node after reading `letter` at `node`.
    fn advance(&self, mut node: u32, letter: FoldedCode) -> u32 {
        loop {
            match self.search.trie.child(node, letter) {
                Some(child) => return child,
                None if node == ROOT => return ROOT,
                None => node = self.failure[node as usize],
            }
        }
    }
}
