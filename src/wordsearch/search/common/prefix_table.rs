//! A table that takes a trie walk through its first few letters in one look-up.

use super::search::{Search, WINDOW};
use crate::wordsearch::search::patterns::FoldedCode;
use crate::wordsearch::trie::ROOT;

/// The most letters that are taken at once.
const LONGEST: usize = 3;
/// The most prefixes, which a large alphabet reaches with fewer letters.
const MOST_PREFIXES: usize = 1 << 17;

/// The trie's node for every prefix of `length` letters.
pub(crate) struct PrefixTable {
    /// From 1 to `unchecked`.
    pub(crate) length: usize,
    /// The letters that a walk takes before it looks for words: no wanted word is shorter.
    pub(crate) unchecked: usize,
    radix: u32,
    pub(crate) nodes: Vec<u32>,
}

impl PrefixTable {
    /// The table for walks to the words of `search` that have `shortest` letters or more.
    pub(crate) fn new(search: &Search<'_>, shortest: usize) -> Self {
        let Search { patterns, trie, .. } = search;
        let lengths = patterns
            .iter()
            .map(<[FoldedCode]>::len)
            .filter(|&length| length >= shortest);
        // Most walks get as far as the prefilter has seen. Past that, most have ended.
        let unchecked = lengths.fold(shortest.max(WINDOW), usize::min);
        let radix = u32::from(patterns.highest_code) + 1;
        let (mut nodes, mut length) = (vec![ROOT], 0);
        while length < unchecked.min(LONGEST) && nodes.len() * radix as usize <= MOST_PREFIXES {
            let children =
                |node| (0..=patterns.highest_code).map(move |code| trie.step(node, code));
            nodes = nodes.into_iter().flat_map(children).collect();
            length += 1;
        }
        Self {
            length,
            unchecked,
            radix,
            nodes,
        }
    }

    /// The place in the table of the letters that `code_at` gives for the first places.
    #[inline]
    pub(crate) fn index(&self, code_at: impl Fn(usize) -> FoldedCode) -> u32 {
        let extend = |index, place| index * self.radix + u32::from(code_at(place));
        // The usual length is spelled out, so that its loop is unrolled.
        if self.length == LONGEST {
            (0..LONGEST).fold(0, extend)
        } else {
            (0..self.length).fold(0, extend)
        }
    }
}
