//! The words as a tree of their shared beginnings.
//!
//! Nodes are stored level by level, so a node's children are neighbours, sorted by letter.
//! A mask tells which of the letters under 64 have a child, and counting its lower bits finds
//! that child without a branch. Rarer letters are found by binary search.

use std::ops::Range;

/// The node of the empty beginning.
pub(super) const ROOT: u32 = 0;
/// The `word` of a node at which none ends.
pub(super) const NO_WORD: u32 = u32::MAX;

/// One beginning of one or more words.
#[derive(Clone, Copy, Debug)]
struct Node {
    mask: u64,
    first_child: u32,
    word: u32,
}

/// Words of numbered letters, known by their place in the list.
#[derive(Debug)]
pub(super) struct Trie {
    /// The nodes, and one more to mark where the last one's children end.
    nodes: Vec<Node>,
    /// The letter that leads to each node.
    letters: Vec<u16>,
    /// For each word, the one of its equals that the trie reports.
    reported: Vec<u32>,
}

impl Trie {
    /// The trie of `words`. It never reports an empty one.
    pub(super) fn new(words: &[&[u16]]) -> Self {
        let mut trie = Self {
            nodes: Vec::new(),
            letters: vec![0],
            reported: (0..narrow(words.len())).collect(),
        };
        // The words that reach the level, each with its next letter, and each node's share of them.
        let mut order: Vec<(Option<u16>, u32)> = (0..)
            .zip(words)
            .filter(|(_, word)| !word.is_empty())
            .map(|(index, _)| (None, index))
            .collect();
        let mut level: Vec<Range<usize>> = std::iter::once(0..order.len()).collect();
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

    /// Adds the node of the sorted `members`, which stand at `start`, and its children's shares.
    fn push_node(
        &mut self,
        members: &[(Option<u16>, u32)],
        mut start: usize,
        below: &mut Vec<Range<usize>>,
    ) {
        let mut node = Node {
            mask: 0,
            first_child: narrow(self.letters.len()),
            word: NO_WORD,
        };
        for group in members.chunk_by(|one, other| one.0 == other.0) {
            if let Some(letter) = group[0].0 {
                node.mask |= 1_u64.checked_shl(letter.into()).unwrap_or(0);
                self.letters.push(letter);
                below.push(start..start + group.len());
            } else {
                node.word = group[0].1;
                for &(_, word) in group {
                    self.reported[word as usize] = node.word;
                }
            }
            start += group.len();
        }
        self.nodes.push(node);
    }

    /// Whether `letter` leads on from `node`, and to which node. Without a child, that is some
    /// other node that is safe to look at, so the caller need not branch either.
    #[inline]
    pub(super) fn step(&self, node: u32, letter: u16) -> (bool, u32) {
        if letter >= 64 {
            return self.step_by_search(node, letter);
        }
        let Node {
            mask, first_child, ..
        } = self.nodes[node as usize];
        let earlier = (mask & ((1 << letter) - 1)).count_ones();
        (mask >> letter & 1 == 1, first_child + earlier)
    }

    /// [`Self::step`] for a letter that the mask cannot hold.
    #[inline(never)]
    fn step_by_search(&self, node: u32, letter: u16) -> (bool, u32) {
        let Range { start, end } = self.children(node);
        self.letters[start as usize..end as usize]
            .binary_search(&letter)
            .map_or((false, ROOT), |place| (true, start + narrow(place)))
    }

    /// The node that `letter` leads to from `node`, if any.
    #[inline]
    pub(super) fn child(&self, node: u32, letter: u16) -> Option<u32> {
        let (exists, child) = self.step(node, letter);
        exists.then_some(child)
    }

    /// The nodes one letter on from `node`.
    pub(super) fn children(&self, node: u32) -> Range<u32> {
        self.nodes[node as usize].first_child..self.nodes[node as usize + 1].first_child
    }

    /// The number of nodes. A node's number is higher than that of any shorter beginning.
    pub(super) fn len(&self) -> u32 {
        narrow(self.letters.len())
    }

    /// The letter that leads to `node`.
    pub(super) fn letter(&self, node: u32) -> u16 {
        self.letters[node as usize]
    }

    /// The word that ends at `node`, or [`NO_WORD`].
    #[inline]
    pub(super) fn word(&self, node: u32) -> u32 {
        self.nodes[node as usize].word
    }

    /// For each word, the one of its equals that the trie reports.
    pub(super) fn reported(&self) -> &[u32] {
        &self.reported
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
            .filter(|&(node, _)| self.word(node) != NO_WORD)
            .map(|(node, length)| (self.word(node) as usize, length))
    }
}

/// A number of cells, words or letters in the 32 bits that the limits on input leave room for.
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
        let trie = Trie::new(&[&[1, 900, 63], &[], &[1], &[1, 64], &[1, 900, 63], &[2]]);
        let found = |letters: &[u16]| Vec::from_iter(trie.words_starting(letters.to_vec()));
        assert_eq!(found(&[1, 900, 63, 5]), [(2, 1), (0, 3)]);
        assert_eq!(found(&[1, 64]), [(2, 1), (3, 2)]);
        assert_eq!(found(&[2, 900]), [(5, 1)]);
        assert_eq!(found(&[0, 1]), []);
        assert_eq!(trie.reported(), [0, 1, 2, 3, 0, 5]);
    }
}
