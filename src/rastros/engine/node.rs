//! Fully reduced positions: what the search, the table and the book work on.

use super::bits::mirror;
use super::field::Field;
use super::matching::Matching;
use super::{pairs, pockets};
use crate::bit_set::ones;
use crate::rastros::Position;

/// A position that no reduction applies to. Both players own cells, and the mover has a choice.
///
/// It does not say where the piece is or which player moves, and of a position and its mirror
/// image only one is a node. So many positions share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node {
    /// The cells that are still in play.
    pub(super) free: u64,
    /// The moves open to the mover.
    pub(super) open: u64,
    /// The free cells that only the mover may enter.
    pub(super) mine: u64,
    /// The free cells that only the opponent may enter.
    pub(super) theirs: u64,
}

/// What is left of a position after the reductions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reduced {
    /// No search is needed; true if the mover wins.
    Decided(bool),
    /// It has the value of this node, or the opposite after an odd number of forced moves.
    Open {
        /// The node to search.
        node: Node,
        /// Whether the node's mover is the position's opponent.
        swapped: bool,
    },
}

impl Reduced {
    /// Reduces a position of the real game.
    pub(super) fn of(position: &Position) -> Self {
        Field::of(position).map_or_else(Self::Decided, Self::from_field)
    }

    /// Applies every reduction, and plays forced moves, until nothing changes.
    #[inline(always)]
    pub(super) fn from_field(mut field: Field) -> Self {
        let mut swapped = false;
        loop {
            pairs::peel(&mut field);
            let open = field.open();
            if open == 0 {
                return Self::Decided(swapped);
            }
            if !field.has_two_owners() {
                let matching = Matching::new(field.free, field.mine | field.theirs);
                return Self::Decided(matching.wins(open, field.mine != 0) != swapped);
            }
            if open.is_power_of_two() {
                field = Node::of(&field).after(open);
                swapped = !swapped;
            } else if !pockets::fold(&mut field) {
                let node = Node::of(&field);
                return Self::Open {
                    node: node.min(node.mirrored()),
                    swapped,
                };
            }
        }
    }
}

impl Node {
    /// `field` without the piece's own cell.
    #[inline(always)]
    fn of(field: &Field) -> Self {
        Self {
            free: field.free,
            open: field.open(),
            mine: field.mine,
            theirs: field.theirs,
        }
    }

    /// The opponent's view, turned round, after a move to the one cell of `target`.
    #[inline(always)]
    fn after(self, target: u64) -> Field {
        let [free, mine, theirs, piece] =
            [self.free, self.theirs, self.mine, target].map(u64::reverse_bits);
        let mut field = Field {
            free,
            mine,
            theirs,
            piece,
        };
        field.keep(!piece);
        field
    }

    /// The position after each move, not yet reduced.
    #[inline(always)]
    pub(super) fn moves(self) -> impl Iterator<Item = Field> {
        ones(self.open).map(move |cell| self.after(1 << cell))
    }

    /// The reflection in the diagonal through the goals.
    #[inline(always)]
    fn mirrored(self) -> Self {
        let [free, open, mine, theirs] = [self.free, self.open, self.mine, self.theirs].map(mirror);
        Self {
            free,
            open,
            mine,
            theirs,
        }
    }
}
