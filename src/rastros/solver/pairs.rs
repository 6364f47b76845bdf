//! Idle pairs: two neighbouring cells whose removal changes nothing.
//!
//! Take neutral neighbours `u` and `v`, where each other neighbour of `u` is, or touches, each
//! other neighbour of `v`. Whoever wins without the pair also wins with it: they never enter it
//! first, and answer one cell with the other. The opponent then has only moves that they had
//! before the detour. Removing pairs again and again peels ragged edges and narrow dead ends.

use super::geography::{Geography, Log, Reduction};
use crate::bit_set::ones;
use crate::rastros::bitboard::shift;

/// Removes idle pairs until none is left.
#[inline(always)]
pub(super) fn peel(game: &mut Geography, log: &mut impl Log) {
    loop {
        let pairs = idle_pairs(game);
        if pairs.iter().all(|&(firsts, _)| firsts == 0) {
            return;
        }
        // A pair stays idle when other cells go, so all that do not overlap can go together.
        for (firsts, distance) in pairs {
            for first in ones(firsts) {
                let pair = (1 | 1 << distance) << first;
                if game.free & pair == pair {
                    log(game, Reduction::Pair(pair));
                    game.free ^= pair;
                }
            }
        }
    }
}

/// The idle pairs along each of the four axes: the set of each pair's lower cell, and how many bits
/// higher its other cell is.
#[inline(always)]
fn idle_pairs(game: &Geography) -> [(u64, u32); 4] {
    let (cells, neutral) = (game.free | game.piece, game.neutral());
    let both = |right, up| neutral & shift(neutral, right, up);
    [
        (both(1, 0) & !straight_bridges(|x, y| shift(cells, x, y)), 1),
        (both(0, 1) & !straight_bridges(|x, y| shift(cells, y, x)), 8),
        (both(1, 1) & !diagonal_bridges(|x, y| shift(cells, x, y)), 9),
        (
            both(-1, 1) & !diagonal_bridges(|x, y| shift(cells, -x, y)),
            7,
        ),
    ]
}

/// Where the pair of (0, 0) and (1, 0) links two cells that do not touch.
#[inline(always)]
fn straight_bridges(at: impl Fn(i32, i32) -> u64) -> u64 {
    let before = at(-1, -1) | at(-1, 0) | at(-1, 1);
    let after = at(2, -1) | at(2, 0) | at(2, 1);
    (at(0, 1) | at(1, 1)) & (at(0, -1) | at(1, -1))
        | before & (after | at(1, 1) | at(1, -1))
        | after & (at(0, 1) | at(0, -1))
        | at(0, 1) & at(-1, -1)
        | at(0, -1) & at(-1, 1)
        | at(1, 1) & at(2, -1)
        | at(1, -1) & at(2, 1)
}

/// Where the pair of (0, 0) and (1, 1) links two cells that do not touch.
#[inline(always)]
fn diagonal_bridges(at: impl Fn(i32, i32) -> u64) -> u64 {
    let before = at(-1, -1) | at(-1, 0) | at(0, -1);
    let after = at(2, 2) | at(1, 2) | at(2, 1);
    let ends = at(-1, -1) | at(2, 2);
    at(1, 0) & (ends | at(-1, 0) | at(-1, 1) | at(1, 2) | at(0, 2))
        | at(0, 1) & (ends | at(0, -1) | at(1, -1) | at(2, 1) | at(2, 0))
        | (before | at(-1, 1)) & (after | at(2, 0))
        | (before | at(1, -1)) & (after | at(0, 2))
}
