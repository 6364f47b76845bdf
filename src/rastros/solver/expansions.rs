//! The moves of a node, and a cache of them.
//!
//! A depth-first proof-number search keeps leaving a node and coming back to it. The cache spares
//! it the reductions and the network on the way back.

use super::node::Node;
use super::proof_numbers::ProofNumbers;
use super::transposition::NodeHash;

/// How many expansions are kept. The oldest one makes room.
const CAPACITY: usize = 1 << 14;
/// The size of the index into them.
const PLACES: usize = 2 * CAPACITY;

/// One move of the position being searched.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub(super) node: Node,
    pub(super) key: NodeHash,
    /// Whether the node's mover is the opponent of the player who makes this move.
    pub(super) swapped: bool,
    /// Whether the node is known to have been searched.
    pub(super) is_visited: bool,
    /// The numbers for the player who makes this move.
    pub(super) numbers: ProofNumbers,
}

impl Child {
    /// The move that leads to what [`Reduced::Open`](super::node::Reduced::Open) describes.
    #[inline(always)]
    pub(super) fn new(node: Node, swapped: bool) -> Self {
        Self {
            node,
            key: NodeHash::of(&node),
            swapped: !swapped,
            ..Self::default()
        }
    }
}

/// The moves of one node that need a search.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Expansion {
    parent: NodeHash,
    count: usize,
    children: [Child; 8],
}

/// The latest expansions, in a ring buffer so that they tend to be in the processor's cache too.
pub(super) struct ExpansionCache {
    ring: Vec<Expansion>,
    /// The place in the ring to be written next. Places count modulo the capacity.
    next: u16,
    /// A small hash table: the low bits of a node's hash give the place in the ring to look at.
    places: Vec<u16>,
}

impl ExpansionCache {
    /// An empty cache.
    pub(super) fn new() -> Self {
        Self {
            ring: Vec::with_capacity(CAPACITY),
            next: 0,
            places: vec![0; PLACES],
        }
    }

    /// The moves of `parent`, if they are still here.
    #[inline(always)]
    pub(super) fn get(&self, parent: NodeHash) -> Option<&[Child]> {
        let expansion = self
            .ring
            .get(usize::from(self.places[parent.index(PLACES)]) % CAPACITY)?;
        (expansion.parent == parent).then(|| &expansion.children[..expansion.count])
    }

    /// Keeps `children` as the moves of `parent`.
    #[inline(always)]
    pub(super) fn put(&mut self, parent: NodeHash, children: &[Child]) {
        let place = usize::from(self.next) % CAPACITY;
        if place == self.ring.len() {
            self.ring.push(Expansion::default());
        }
        let expansion = &mut self.ring[place];
        (expansion.parent, expansion.count) = (parent, children.len());
        expansion.children[..children.len()].copy_from_slice(children);
        self.places[parent.index(PLACES)] = self.next;
        self.next = self.next.wrapping_add(1);
    }
}
