//! Fully reduced positions: what the search, the table and the book work on.

use super::geography::{Geography, Log, Reduction};
use super::matching::Matching;
use super::{pairs, pockets};
use crate::bit_set::ones;
use crate::processor::MapInline;
use crate::rastros::Position;
use crate::rastros::bitboard::{dilate, mirror};

/// A position that no reduction applies to. Both players own cells, and the mover has a choice.
///
/// It does not say where the piece is or which player moves, and of a position and its mirror
/// image only one is a node. So many positions share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node {
    /// The moves open to the mover. This field comes first so that it decides between mirror
    /// images, which puts the piece on one side of the diagonal.
    pub(super) open: u64,
    /// The cells that are still in play.
    pub(super) free: u64,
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
    /// A search is needed. The position has the winner of this node, whose mover is the opponent
    /// after an odd number of forced moves.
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
        let reduce = |game: Geography| Self::from_geography(game.upright().0);
        Geography::of(position).map_or_else(Self::Decided, reduce)
    }

    /// Applies every reduction, and plays forced moves, until nothing changes.
    #[inline(always)]
    pub(super) fn from_geography(mut game: Geography) -> Self {
        Self::logged(&mut game, &mut |_, _| ())
    }

    /// [`Reduced::from_geography`], which also tells `log` of each reduction. `game` is left as it
    /// was when the reductions stopped.
    #[inline(always)]
    pub(super) fn logged(game: &mut Geography, log: &mut impl Log) -> Self {
        let mut swapped = false;
        loop {
            while pockets::fold_dead_ends(game, log) {}
            pairs::peel(game, log);
            let open = game.open();
            if open == 0 {
                return Self::Decided(swapped);
            }
            if !game.has_two_owners() {
                let matching = Matching::new(game.free, game.mine | game.theirs);
                return Self::Decided(matching.wins(open, game.mine != 0) != swapped);
            }
            if open.is_power_of_two() {
                log(game, Reduction::Forced(open));
                *game = Node::of(game).after(open);
                swapped = !swapped;
            } else if !pockets::fold(game, log) {
                let (node, mirrored) = (Node::of(game), Node::of(game).mirrored());
                if mirrored < node {
                    log(game, Reduction::Mirror);
                }
                return Self::Open {
                    node: node.min(mirrored),
                    swapped,
                };
            }
        }
    }
}

impl Node {
    /// `game` without the piece's own cell.
    #[inline(always)]
    pub(super) fn of(game: &Geography) -> Self {
        Self {
            free: game.free,
            open: game.open(),
            mine: game.mine,
            theirs: game.theirs,
        }
    }

    /// The opponent's view, turned round, after a move to the one cell of `target`.
    #[inline(always)]
    pub(super) fn after(self, target: u64) -> Geography {
        let [free, mine, theirs, piece] =
            [self.free, self.theirs, self.mine, target].map_inline(u64::reverse_bits);
        let mut game = Geography {
            free,
            mine,
            theirs,
            piece,
        };
        game.keep(!piece);
        game
    }

    /// The position after each move, not yet reduced.
    #[inline(always)]
    pub(super) fn moves(self) -> impl Iterator<Item = Geography> {
        ones(self.open).map(move |cell| self.after(1 << cell))
    }

    /// The reflection in the diagonal through the goals.
    #[inline(always)]
    pub(super) fn mirrored(self) -> Self {
        let [free, open, mine, theirs] =
            [self.free, self.open, self.mine, self.theirs].map_inline(mirror);
        Self {
            open,
            free,
            mine,
            theirs,
        }
    }
}

/// Questions that the proof's writer and the follower ask about games that a matching decides. In
/// such a game at most one player has private cells, and it need not be reduced.
impl Node {
    /// Whether both players have private cells, so that no matching decides.
    pub(super) fn has_two_owners(self) -> bool {
        self.mine != 0 && self.theirs != 0
    }

    /// The game within `cells`, which are free.
    pub(super) fn within(self, cells: u64) -> Self {
        Self {
            open: self.open & cells & !self.theirs,
            free: cells,
            mine: self.mine & cells,
            theirs: self.theirs & cells,
        }
    }

    /// The games in `pocket` after the mover, and after the opponent, steps on `door`.
    pub(super) fn pocket_games(self, door: u64, pocket: u64) -> [Self; 2] {
        let (open, free) = (dilate(door), self.free);
        [(self.theirs, self.mine), (self.mine, self.theirs)].map(|(mine, theirs)| {
            Self {
                open,
                free,
                mine,
                theirs,
            }
            .within(pocket)
        })
    }

    /// Whether the mover wins.
    pub(super) fn wins_by_matching(self) -> bool {
        Matching::new(self.free, self.mine | self.theirs).wins(self.open, self.mine != 0)
    }

    /// The first move that wins, with the opponent's view after it.
    pub(super) fn move_by_matching(self) -> Option<(u64, Self)> {
        let mut moves = ones(self.open).map(|cell| (1 << cell, Self::of(&self.after(1 << cell))));
        moves.find(|(_, after)| !after.wins_by_matching())
    }

    /// The barrier and the pairs that beat the mover, who loses.
    pub(super) fn pairing(self) -> (u64, Vec<u64>) {
        Matching::new(self.free, self.mine | self.theirs).pairing_strategy(self.open)
    }
}
