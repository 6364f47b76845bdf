//! Rastros as vertex geography: there are no goals, some cells are private to one player, and
//! whoever cannot move loses.
//!
//! Stepping next to the opponent's goal loses on the reply, so the cells around a goal are as
//! good as closed to that opponent, and the goals themselves can go.

use crate::processor::MapInline;
use crate::rastros::bitboard::{dilate, lowest, mirror};
use crate::rastros::{Player, Position};

/// A position as its mover sees it, while it is being reduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Geography {
    /// The cells that are still in play.
    pub(super) free: u64,
    /// The free cells that only the mover may enter.
    pub(super) mine: u64,
    /// The free cells that only the opponent may enter.
    pub(super) theirs: u64,
    /// The piece's cell, which is not free.
    pub(super) piece: u64,
}

/// One change that a reduction makes. Cells are given as sets of one.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(super) enum Reduction {
    /// These two cells are an idle pair, and go.
    Pair(u64),
    /// These cells are cut off from the others, and go.
    Region(u64),
    /// A pocket folds into its door.
    Pocket { door: u64, pocket: u64 },
    /// The only move is played, and the board is turned round.
    Forced(u64),
    /// The board is reflected.
    Mirror,
}

/// A callback that is told of each reduction just before it is made. A proof writes them down; the
/// search ignores them.
pub(super) trait Log: FnMut(&Geography, Reduction) {}

impl<T: FnMut(&Geography, Reduction)> Log for T {}

/// The reflection or half turn that maps the solver's view onto the real board, coded as in a
/// proof's file.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(pub(super) u8);

impl Symmetry {
    /// The view is the real board.
    const NONE: Self = Self(0);
    /// The reflection in the diagonal through the goals.
    pub(super) const MIRROR: Self = Self(1);
    /// Half a turn, which follows each move.
    pub(super) const TURN: Self = Self(2);

    /// This and `other` together. Each is its own inverse, and the order does not matter.
    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The image of `set`.
    pub(super) fn apply(self, set: u64) -> u64 {
        let set = if self.0 & Self::MIRROR.0 == 0 {
            set
        } else {
            mirror(set)
        };
        if self.0 & Self::TURN.0 == 0 {
            set
        } else {
            set.reverse_bits()
        }
    }
}

impl Geography {
    /// `position` without its goals, or whether the mover wins if a goal decides that at once.
    ///
    /// Player 2 sees the board turned round, so that every mover's own corner is the lower left.
    pub(super) fn of(position: &Position) -> Result<Self, bool> {
        let mover = position.mover();
        let turn = |set: u64| {
            if mover == Player::One {
                set
            } else {
                set.reverse_bits()
            }
        };
        let [my_goal, their_goal] =
            [mover, mover.opponent()].map(|player| turn(position.board().goal(player).bit()));
        let (free, piece) = (turn(position.free()), turn(position.piece().bit()));
        if piece & (dilate(my_goal) | their_goal) != 0 {
            return Err(piece != their_goal);
        }
        let free = free & !my_goal & !their_goal;
        Ok(Self {
            free,
            mine: free & dilate(my_goal),
            theirs: free & dilate(their_goal),
            piece,
        })
    }

    /// This game or its mirror image, whichever sorts first, so that the two always reduce alike.
    /// The symmetry leads back to this game.
    pub(super) fn upright(self) -> (Self, Symmetry) {
        let [free, mine, theirs, piece] =
            [self.free, self.mine, self.theirs, self.piece].map_inline(mirror);
        let mirrored = Self {
            free,
            mine,
            theirs,
            piece,
        };
        if mirrored < self {
            (mirrored, Symmetry::MIRROR)
        } else {
            (self, Symmetry::NONE)
        }
    }

    /// The moves open to the mover.
    #[inline(always)]
    pub(super) fn open(&self) -> u64 {
        dilate(self.piece) & self.free & !self.theirs
    }

    /// The free cells that both players may enter.
    #[inline(always)]
    pub(super) fn neutral(&self) -> u64 {
        self.free & !self.mine & !self.theirs
    }

    /// Whether both players still have private cells.
    #[inline(always)]
    pub(super) fn has_two_owners(&self) -> bool {
        self.mine != 0 && self.theirs != 0
    }

    /// Takes every cell outside `cells` out of play.
    #[inline(always)]
    pub(super) fn keep(&mut self, cells: u64) {
        self.free &= cells;
        self.mine &= cells;
        self.theirs &= cells;
    }

    /// One step of a flood fill: `reached`, and some of the `cells` that it leads to. The fill is
    /// complete when a step adds nothing.
    ///
    /// Two cells private to one player are never visited in a row, so they are not joined.
    #[inline(always)]
    pub(super) fn spread(&self, reached: u64, cells: u64) -> u64 {
        let reached = reached | dilate(reached & !self.theirs) & cells & !self.mine;
        reached | dilate(reached & !self.mine) & cells & !self.theirs
    }

    /// The part of `cells` that is joined to its lowest cell.
    #[inline(always)]
    pub(super) fn first_region(&self, cells: u64) -> u64 {
        let mut region = lowest(cells);
        loop {
            let wider = self.spread(region, cells);
            if wider == region {
                return region;
            }
            region = wider;
        }
    }
}
