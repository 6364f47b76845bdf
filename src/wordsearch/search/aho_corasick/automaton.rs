//! The Aho-Corasick automaton: the trie, with failure links and output links.

use crate::wordsearch::search::common::Search;
use crate::wordsearch::search::patterns::FoldedCode;
use crate::wordsearch::trie::{NOWHERE, ROOT};

/// The trie, with the links that let a scan go on after a mismatch.
pub(super) struct Automaton<'a> {
    pub(super) search: &'a Search<'a>,
    /// The failure links: for each node, that of its longest proper suffix.
    failure: Vec<u32>,
    /// The output links: for each node, that of the longest word that it ends with, or [`NOWHERE`].
    pub(super) longest: Vec<u32>,
}

impl<'a> Automaton<'a> {
    /// Links the trie's nodes, breadth first.
    pub(super) fn new(search: &'a Search<'a>) -> Self {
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
    pub(super) fn shorter(&self, node: u32) -> u32 {
        self.longest[self.failure[node as usize] as usize]
    }

    /// The node after reading `letter` at `node`.
    pub(super) fn advance(&self, mut node: u32, letter: FoldedCode) -> u32 {
        loop {
            match self.search.trie.child(node, letter) {
                Some(child) => return child,
                None if node == ROOT => return ROOT,
                None => node = self.failure[node as usize],
            }
        }
    }
}
