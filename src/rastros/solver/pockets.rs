//! Pockets fold away: what lies behind a door only decides who may enter the door.
//!
//! A door is a cut vertex: its removal cuts a pocket off from the piece. Play that goes in never
//! comes back, so when the pocket has at most one owner, a matching tells who wins by going in.

use super::geography::Geography;
use super::matching::Matching;
use crate::bit_set::ones;
use crate::rastros::bitboard::{dilate, lowest, neighbours, shift};

/// How many floods run side by side, in vector registers where the processor has them.
const LANES: usize = 8;

/// Drops what the piece cannot reach and folds pockets. Returns whether to reduce again.
#[inline(always)]
pub(super) fn fold(game: &mut Geography) -> bool {
    let mut doors = possible_doors(game);
    // The first flood closes no door, and so finds what can be reached at all.
    let mut first_lane = 1;
    let mut has_folded = false;
    loop {
        let mut closed = [0; LANES];
        for door in &mut closed[first_lane..] {
            *door = lowest(doors);
            doors ^= *door;
        }
        let reached = flood(game, closed);
        if first_lane == 1 {
            game.keep(reached[0]);
            doors &= game.free;
        }
        let mut with_pocket = 0;
        for lane in 0..LANES {
            with_pocket |= u64::from(game.free & !reached[lane] & !closed[lane] != 0) << lane;
        }
        for lane in ones(with_pocket) {
            let (door, reached) = (closed[lane % LANES], reached[lane % LANES]);
            if game.free & door != 0 && game.has_two_owners() {
                has_folded |= fold_behind(game, door, game.free & !reached & !door);
            }
        }
        if !game.has_two_owners() {
            return true;
        } else if doors == 0 {
            return has_folded;
        }
        first_lane = 0;
    }
}

/// The cells that may be doors, judged by their neighbours alone.
#[inline(always)]
fn possible_doors(game: &Geography) -> u64 {
    let ends = lone_neighbours(game.mine, game.free) | lone_neighbours(game.theirs, game.free);
    (local_cut_cells(game.free | game.piece) | ends) & game.free
}

/// The cells whose neighbours among `cells` fall into two or more groups.
#[inline(always)]
pub(super) fn local_cut_cells(cells: u64) -> u64 {
    let at = |right, up| shift(cells, right, up);
    // Going round clockwise, a group starts after each missing side.
    let starts = [
        !at(0, 1) & (at(1, 1) | at(1, 0)),
        !at(1, 0) & (at(1, -1) | at(0, -1)),
        !at(0, -1) & (at(-1, -1) | at(-1, 0)),
        !at(-1, 0) & (at(-1, 1) | at(0, 1)),
    ];
    starts[0] & starts[1]
        | starts[2] & starts[3]
        | (starts[0] | starts[1]) & (starts[2] | starts[3])
}

/// The cells that are the only way into one of `private`.
#[inline(always)]
fn lone_neighbours(private: u64, free: u64) -> u64 {
    ones(private).fold(0, |found, cell| {
        let ways = neighbours(cell) & free & !private;
        found
            | if ways & ways.wrapping_sub(1) == 0 {
                ways
            } else {
                0
            }
    })
}

/// What the piece can reach with each of `closed` taken away in turn.
#[inline(always)]
fn flood(game: &Geography, closed: [u64; LANES]) -> [u64; LANES] {
    let open = game.open();
    let (mut cells, mut reached) = ([0; LANES], [0; LANES]);
    for lane in 0..LANES {
        cells[lane] = game.free & !closed[lane];
        reached[lane] = open & cells[lane];
    }
    loop {
        let mut added = 0;
        for lane in 0..LANES {
            let wider = game.spread(reached[lane], cells[lane]);
            added |= wider ^ reached[lane];
            reached[lane] = wider;
        }
        if added == 0 {
            return reached;
        }
    }
}

/// Folds each pocket of `behind` that has at most one owner into `door`, if there is any.
#[inline(always)]
fn fold_behind(game: &mut Geography, door: u64, mut behind: u64) -> bool {
    let before = game.free;
    let (mut i_am_barred, mut they_are_barred) = (game.theirs & door != 0, game.mine & door != 0);
    while behind != 0 {
        let pocket = game.first_region(behind);
        behind ^= pocket;
        let (mine, theirs) = (game.mine & pocket, game.theirs & pocket);
        if mine != 0 && theirs != 0 {
            continue;
        }
        let matching = Matching::new(pocket, mine | theirs);
        let entries = dilate(door) & pocket;
        i_am_barred = i_am_barred || matching.wins(entries & !mine, theirs != 0);
        they_are_barred = they_are_barred || matching.wins(entries & !theirs, mine != 0);
        game.keep(!pocket);
    }
    match (i_am_barred, they_are_barred) {
        (true, true) => game.keep(!door),
        (true, false) => game.theirs |= door,
        (false, true) => game.mine |= door,
        (false, false) => {}
    }
    game.free != before
}
