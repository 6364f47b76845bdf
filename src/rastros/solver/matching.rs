//! With one owner of private cells left, a maximum matching tells who wins.
//!
//! The matching covers as many neutral cells as it can. The mover wins exactly when an
//! alternating path from the piece gains something: an uncovered neutral cell or, for the owner
//! alone, a private cell that is uncovered or is reached by its matched edge.

use crate::bit_set::ones;
use crate::rastros::bitboard::{lowest, neighbours};

/// The index that stands for the start of an alternating path.
const ROOT: u8 = 64;

/// A matching over some cells that covers as many neutral ones as possible.
pub(super) struct Matching {
    cells: u64,
    private: u64,
    uncovered: u64,
    /// Each covered cell's partner. The tables are sized so that any `u8` indexes them.
    mate: [u8; 256],
}

/// How the search came to an outer cell, which is a cell that an alternating path reaches by its
/// matched edge.
#[derive(Clone, Copy)]
enum Origin {
    /// Its partner was entered from this outer cell.
    Stem(u8),
    /// It lies on the odd cycle, or blossom, that the edge between these outer cells closed.
    Blossom(u8, u8),
}

/// The end of a path that gains something.
enum Gain {
    /// A step from an outer cell to an uncovered one.
    Uncovered(u8, u8),
    /// A private cell that became outer. The matching may leave it uncovered, since only neutral
    /// cells count.
    Private(u8),
}

/// The cells that alternating paths reach, in a search that found no path to improve on the
/// matching.
#[derive(Default)]
struct AlternatingTree {
    /// The cells that are reached by unmatched edges alone.
    inner: u64,
    outer: u64,
}

impl Matching {
    /// Matches `cells`, of which `private` belong to the one owner.
    #[inline(always)]
    pub(super) fn new(cells: u64, private: u64) -> Self {
        let mut matching = Self {
            cells,
            private,
            uncovered: cells,
            mate: [ROOT; 256],
        };
        let mut waiting = cells & !private;
        while waiting != 0 {
            let cell = index_of(waiting);
            let partners = neighbours(cell.into()) & matching.uncovered;
            if partners != 0 {
                matching.join(cell, index_of(partners));
            }
            waiting &= (waiting - 1) & matching.uncovered;
        }
        for cell in ones(matching.uncovered & !private) {
            if matching.uncovered >> cell & 1 != 0 {
                matching.cover(index_of(1 << cell));
            }
        }
        matching
    }

    /// Whether a player who enters the cells by one of `entries` wins.
    #[inline(always)]
    pub(super) fn wins(&self, entries: u64, is_owner: bool) -> bool {
        let prizes = if is_owner {
            self.uncovered | self.private
        } else {
            self.uncovered & !self.private
        };
        prizes != 0
            && self
                .search(entries, prizes, &mut [Origin::Stem(ROOT); 64])
                .is_ok()
    }

    /// The strategy that beats a player who loses by entering at `entries`: the inner cells, and
    /// the pairs that play can reach.
    pub(super) fn pairing_strategy(&self, entries: u64) -> (u64, Vec<u64>) {
        let tree = self.search(entries, 0, &mut [Origin::Stem(ROOT); 64]);
        let AlternatingTree { inner, outer } = tree.err().unwrap_or_default();
        let firsts = ones(inner | outer).filter(|&cell| cell < self.mate[cell].into());
        (
            inner,
            firsts
                .map(|cell| 1 << cell | 1 << self.mate[cell])
                .collect(),
        )
    }

    /// Pairs two uncovered cells.
    #[inline(always)]
    fn join(&mut self, one: u8, other: u8) {
        self.mate[usize::from(one)] = other;
        self.mate[usize::from(other)] = one;
        self.uncovered &= !(1 << one | 1 << other);
    }

    /// Covers the neutral `cell` if no other neutral cell has to be uncovered for it.
    #[inline(always)]
    fn cover(&mut self, cell: u8) {
        let prizes = (self.uncovered | self.private) & !(1 << cell);
        if prizes == 0 {
            return;
        }
        let mut origins = [Origin::Stem(ROOT); 64];
        match self.search(neighbours(cell.into()) & self.cells, prizes, &mut origins) {
            Err(_) => return,
            Ok(Gain::Uncovered(outer, end)) => {
                self.mate[usize::from(end)] = outer;
                self.uncovered &= !(1 << end);
                self.flip(outer, end, &origins);
            }
            Ok(Gain::Private(end)) => {
                self.flip(end, u8::MAX, &origins);
                self.uncovered |= 1 << end;
            }
        }
        let partner = std::mem::replace(&mut self.mate[usize::from(ROOT)], ROOT);
        self.join(cell, partner);
    }

    /// Gives `outer` a new partner and flips its path back to the root, by Gabow's method.
    fn flip(&mut self, outer: u8, partner: u8, origins: &[Origin; 64]) {
        let former = std::mem::replace(&mut self.mate[usize::from(outer)], partner);
        if outer == ROOT || self.mate[usize::from(former)] != outer {
            return;
        }
        match origins[usize::from(outer)] {
            Origin::Stem(previous) => {
                self.mate[usize::from(former)] = previous;
                self.flip(previous, former, origins);
            }
            Origin::Blossom(one, other) => {
                self.flip(one, other, origins);
                self.flip(other, one, origins);
            }
        }
    }

    /// Edmonds' search for an alternating path that starts with one of `entries` and ends on a prize.
    ///
    /// Blossoms are never contracted. Each outer cell keeps the set of inner cells on its path, so
    /// the cells that an edge between two outer cells turns outer are the difference of two sets.
    #[inline(always)]
    fn search(
        &self,
        entries: u64,
        prizes: u64,
        origins: &mut [Origin; 64],
    ) -> Result<Gain, AlternatingTree> {
        let mut paths = [0_u64; 64];
        let (mut inner, mut outer, mut waiting) = (0_u64, 0_u64, 0_u64);
        let (mut cell, mut next, mut path) = (ROOT, entries, 0_u64);
        loop {
            if next & self.uncovered & prizes != 0 {
                return Ok(Gain::Uncovered(
                    cell,
                    index_of(next & self.uncovered & prizes),
                ));
            }
            next &= !self.uncovered & !inner;
            while next != 0 {
                let (other, bit) = (index_of(next), lowest(next));
                next ^= bit;
                let (turned, origin, new_path) = if outer & bit == 0 {
                    inner |= bit;
                    (
                        1 << self.mate[usize::from(other)],
                        Origin::Stem(cell),
                        path | bit,
                    )
                } else {
                    let cycle = (path ^ paths[usize::from(other)]) & inner;
                    inner ^= cycle;
                    (cycle, Origin::Blossom(cell, other), path)
                };
                for index in ones(turned) {
                    (origins[index], paths[index]) = (origin, new_path);
                }
                if turned & prizes != 0 {
                    return Ok(Gain::Private(index_of(turned & prizes)));
                }
                outer |= turned;
                waiting |= turned;
            }
            if waiting == 0 {
                return Err(AlternatingTree { inner, outer });
            }
            cell = index_of(waiting);
            let barred = if lowest(waiting) & self.private == 0 {
                0
            } else {
                self.private
            };
            waiting &= waiting - 1;
            next = neighbours(cell.into()) & self.cells & !barred;
            path = paths[usize::from(cell)];
        }
    }
}

/// The index of the lowest cell of `set`, which is not empty.
#[inline(always)]
fn index_of(set: u64) -> u8 {
    set.trailing_zeros().to_le_bytes()[0] % 64
}
