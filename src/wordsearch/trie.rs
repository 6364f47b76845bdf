//! The words as a trie.
//!
//! Nodes are stored breadth first, so a node's children are neighbours, sorted by letter.
//! Each node has a mask with a bit for each letter below 32 that leads to a child. Counting the set
//! bits below a letter's own bit tells which child it is, without a branch. Letters from 32 up are
//! rare, and are found by binary search.

use std::hint::select_unpredictable;
use std::ops::Range;

/// The dead end: the node for letters that begin no word. It leads only to itself.
pub(super) const NOWHERE: u32 = 0;
/// The node of the empty prefix.
pub(super) const ROOT: u32 = 1;
/// The `word` of a node at which none ends.
const NO_WORD: u32 = u32::MAX;

/// One prefix of one or more words. It is small, so that more of them stay in the cache.
#[derive(Clone, Copy, Debug)]
struct Node {
    /// A bit for each letter below 32 that leads to a child.
    mask: u32,
    /// Twice the number of the first child, plus one if a word ends here.
    link: u32,
}

/// Words of numbered letters, known by their index in the list.
#[derive(Debug)]
pub(super) struct Trie {
    /// The nodes, and one more to mark where the last one's children end.
    nodes: Vec<Node>,
    /// The letter that leads to each node.
    letters: Vec<u16>,
    /// The word that ends at each node, or [`NO_WORD`].
    words: Vec<u32>,
    /// The node at which each word ends.
    ends: Vec<u32>,
}

impl Trie {
    /// The trie of `words`. Equal words share a node, which names the first of them. An empty word
    /// ends at [`NOWHERE`].
    pub(super) fn new(words: &[&[u16]]) -> Self {
        let mut trie = Self {
            nodes: Vec::new(),
            letters: vec![0; 2],
            words: Vec::new(),
            ends: vec![NOWHERE; words.len()],
        };
        // The trie is built one depth at a time. `order` holds the words, each with its letter at this
        // depth. `level` holds, for each node at this depth, the range of `order` that passes through it.
        let mut order: Vec<(Option<u16>, u32)> = (0..)
            .zip(words)
            .filter(|(_, word)| !word.is_empty())
            .map(|(index, _)| (None, index))
            .collect();
        let mut level: Vec<Range<usize>> = vec![0..0, 0..order.len()];
        for depth in 0.. {
            let mut below = Vec::new();
            for share in level {
                let members = &mut order[share.clone()];
                for (letter, word) in members.iter_mut() {
                    *letter = words[*word as usize].get(depth).copied();
                }
                members.sort_unstable();
                trie.push_node(members, share.start, &mut below);
            }
            level = below;
            if level.is_empty() {
                break;
            }
        }
        trie.push_node(&[], 0, &mut level);
        trie
    }

    /// Adds the node that the sorted `members` pass through. They begin at `start` among all the
    /// words, and the range of each child's members is added to `below`.
    fn push_node(
        &mut self,
        members: &[(Option<u16>, u32)],
        mut start: usize,
        below: &mut Vec<Range<usize>>,
    ) {
        let (mut mask, first_child, mut word) = (0, narrow(self.letters.len()), NO_WORD);
        for group in members.chunk_by(|one, other| one.0 == other.0) {
            if let Some(letter) = group[0].0 {
                mask |= 1_u32.checked_shl(letter.into()).unwrap_or(0);
                self.letters.push(letter);
                below.push(start..start + group.len());
            } else {
                word = group[0].1;
                for &(_, equal) in group {
                    self.ends[equal as usize] = narrow(self.nodes.len());
                }
            }
            start += group.len();
        }
        let link = 2 * first_child + u32::from(word != NO_WORD);
        self.nodes.push(Node { mask, link });
        self.words.push(word);
    }

    /// The node that `letter` leads to from `node`, or [`NOWHERE`], found without a branch.
    #[expect(
        clippy::inline_always,
        reason = "the caller may count bits in one instruction"
    )]
    #[inline(always)]
    pub(super) fn step(&self, node: u32, letter: u16) -> u32 {
        if u32::from(letter) >= u32::BITS {
            return self.step_by_search(node, letter);
        }
        let Node { mask, link } = self.nodes[node as usize];
        let earlier = (mask & ((1 << letter) - 1)).count_ones();
        select_unpredictable(mask >> letter & 1 == 1, link / 2 + earlier, NOWHERE)
    }

    /// [`Self::step`] for a letter that the mask cannot hold.
    #[cold]
    fn step_by_search(&self, node: u32, letter: u16) -> u32 {
        let Range { start, end } = self.children(node);
        self.letters[start as usize..end as usize]
            .binary_search(&letter)
            .map_or(NOWHERE, |place| start + narrow(place))
    }

    /// The node that `letter` leads to from `node`, if any.
    #[inline]
    pub(super) fn child(&self, node: u32, letter: u16) -> Option<u32> {
        Some(self.step(node, letter)).filter(|&child| child != NOWHERE)
    }

    /// The nodes one letter on from `node`.
    pub(super) fn children(&self, node: u32) -> Range<u32> {
        self.nodes[node as usize].link / 2..self.nodes[node as usize + 1].link / 2
    }

    /// The number of nodes. A node's number is higher than that of any shorter prefix.
    pub(super) fn len(&self) -> u32 {
        narrow(self.letters.len())
    }

    /// The letter that leads to `node`.
    pub(super) fn letter(&self, node: u32) -> u16 {
        self.letters[node as usize]
    }

    /// Whether a word ends at `node`.
    #[inline]
    pub(super) fn is_word(&self, node: u32) -> bool {
        self.nodes[node as usize].link % 2 == 1
    }

    /// The word that ends at `node`, if any.
    #[inline]
    pub(super) fn word(&self, node: u32) -> Option<usize> {
        let word = self.words[node as usize];
        (word != NO_WORD).then_some(word as usize)
    }

    /// The node at which each word ends.
    pub(super) fn ends(&self) -> &[u32] {
        &self.ends
    }

    /// The words that `letters` begins with, each with its length.
    pub(super) fn words_starting(
        &self,
        letters: impl IntoIterator<Item = u16>,
    ) -> impl Iterator<Item = (usize, usize)> {
        let nodes = letters.into_iter().scan(ROOT, |node, letter| {
            *node = self.child(*node, letter)?;
            Some(*node)
        });
        nodes
            .zip(1..)
            .filter_map(|(node, length)| Some((self.word(node)?, length)))
    }
}

/// A number of cells, words or letters as 32 bits. The limits on input ensure that it fits.
#[expect(clippy::cast_possible_truncation, reason = "see above")]
#[inline]
pub(super) fn narrow(number: usize) -> u32 {
    debug_assert!(u32::try_from(number).is_ok());
    number as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_through_masks_and_through_search() {
        let trie = Trie::new(&[&[1, 900, 31], &[], &[1], &[1, 32], &[1, 900, 31], &[2]]);
        let found = |letters: &[u16]| trie.words_starting(letters.to_vec()).collect::<Vec<_>>();
        assert_eq!(found(&[1, 900, 31, 5]), [(2, 1), (0, 3)]);
        assert_eq!(found(&[1, 32]), [(2, 1), (3, 2)]);
        assert_eq!(found(&[2, 900]), [(5, 1)]);
        assert_eq!(found(&[0, 1]), []);
        assert_eq!(trie.ends()[4], trie.ends()[0]);
        assert_eq!(trie.ends()[1], NOWHERE);
    }
}
