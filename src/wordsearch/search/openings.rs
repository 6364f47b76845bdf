//! A table that takes a walk through its first few letters in one step.

use super::Search;
use super::patterns::Class;
use super::sieve::WINDOW;
use crate::wordsearch::trie::ROOT;

/// The most letters that are taken at once.
const LONGEST: usize = 3;
/// The most entries, which a large alphabet reaches with fewer letters.
const MOST_ENTRIES: usize = 1 << 17;

/// The trie's node for every run of `length` letters.
pub(super) struct Openings {
    /// From 1 to `unchecked`.
    pub(super) length: usize,
    /// The letters that a walk takes before it looks for words: no wanted word is shorter.
    pub(super) unchecked: usize,
    classes: u32,
    pub(super) nodes: Vec<u32>,
}

impl Openings {
    /// The table for walks to the words of `search` that have `shortest` letters or more.
    pub(super) fn new(search: &Search<'_>, shortest: usize) -> Self {
        let Search { patterns, trie, .. } = search;
        let lengths = patterns
            .iter()
            .map(<[Class]>::len)
            .filter(|&length| length >= shortest);
        // Most walks get as far as the sieve has seen. Past that, most have ended.
        let unchecked = lengths.fold(shortest.max(WINDOW), usize::min);
        let classes = u32::from(patterns.last_class) + 1;
        let (mut nodes, mut length) = (vec![ROOT], 0);
        while length < unchecked.min(LONGEST) && nodes.len() * classes as usize <= MOST_ENTRIES {
            let children =
                |node| (0..=patterns.last_class).map(move |class| trie.step(node, class));
            nodes = nodes.into_iter().flat_map(children).collect();
            length += 1;
        }
        Self {
            length,
            unchecked,
            classes,
            nodes,
        }
    }

    /// The place in the table of the letters that `class_at` gives for the first places.
    #[inline]
    pub(super) fn index(&self, class_at: impl Fn(usize) -> Class) -> u32 {
        let extend = |index, place| index * self.classes + u32::from(class_at(place));
        // The usual length is spelled out, so that its loop is unrolled.
        if self.length == LONGEST {
            (0..LONGEST).fold(0, extend)
        } else {
            (0..self.length).fold(0, extend)
        }
    }
}
