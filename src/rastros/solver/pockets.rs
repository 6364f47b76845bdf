//! Pockets fold away: what lies behind a door only decides who may enter the door.
//!
//! A door is a cut vertex: its removal cuts a pocket off from the piece. Play that goes in never
//! comes back, so when the pocket has at most one owner, a matching tells who wins by going in.

use super::geography::{Geography, Log, Reduction};
use super::matching::Matching;
use crate::bit_set::ones;
use crate::rastros::bitboard::{dilate, lowest, neighbours, shift};

/// Folds the commonest pocket, which needs no flood fill: a private cell with one way in.
///
/// Its owner wins by entering it, so the opponent is barred from its door. Returns whether there
/// was any.
#[inline(always)]
pub(super) fn fold_dead_ends(game: &mut Geography, log: &mut impl Log) -> bool {
    let dead_ends = game.mine & !game.open() & !with_two_neighbours(game.free & !game.mine)
        | game.theirs & !with_two_neighbours(game.free & !game.theirs);
    for cell in ones(dead_ends) {
        let pocket = game.free & 1 << cell;
        let is_mine = game.mine & pocket != 0;
        let owned = if is_mine { game.mine } else { game.theirs };
        let door = neighbours(cell) & game.free & !owned;
        if pocket == 0 {
            // It was the door of an earlier one.
        } else if door == 0 {
            log(game, Reduction::Region(pocket));
            game.keep(!pocket);
        } else {
            log(game, Reduction::Pocket { door, pocket });
            close(game, door, pocket, [!is_mine, is_mine]);
        }
    }
    dead_ends != 0
}

/// The cells that touch two or more of `cells`.
#[inline(always)]
fn with_two_neighbours(cells: u64) -> u64 {
    let (left, right) = (shift(cells, -1, 0), shift(cells, 1, 0));
    let (one_beside, two_beside) = (left | right, left & right);
    let (one_of_three, two_of_three) = (one_beside | cells, two_beside | one_beside & cells);
    let (above, below) = (one_of_three >> 8, one_of_three << 8);
    two_beside
        | two_of_three >> 8
        | two_of_three << 8
        | above & below
        | one_beside & (above | below)
}

/// Drops what the piece cannot reach, and folds pockets. Returns whether anything changed.
#[inline(always)]
pub(super) fn fold(game: &mut Geography, log: &mut impl Log) -> bool {
    let before = game.free;
    let mut doors = local_cut_cells(game.free | game.piece) & game.free;
    // Most positions have so few candidates that one vector holds all their flood fills.
    if doors.count_ones() < 4 {
        fold_some::<4>(game, &mut doors, 1, log);
    } else {
        fold_some::<8>(game, &mut doors, 1, log);
    }
    while doors != 0 && game.has_two_owners() {
        fold_some::<8>(game, &mut doors, 0, log);
    }
    game.free != before
}

/// Takes candidates from `doors` and checks them by flood fills that run side by side in vectors.
///
/// With a `first_lane` of 1, lane 0 closes no door and starts from one move, to find the regions.
#[inline(always)]
fn fold_some<const LANES: usize>(
    game: &mut Geography,
    doors: &mut u64,
    first_lane: usize,
    log: &mut impl Log,
) {
    let (mut closed, mut starts) = ([0; LANES], [game.open(); LANES]);
    for door in &mut closed[first_lane..] {
        *door = lowest(*doors);
        *doors ^= *door;
    }
    if first_lane == 1 {
        starts[0] = lowest(starts[0]);
    }
    let reached = flood(game, starts, closed);
    if first_lane == 1 && reached[0] != game.free {
        drop_regions(game, reached[0], log);
    }
    let mut with_pocket = 0;
    for lane in first_lane..LANES {
        with_pocket |= u64::from(game.free & !reached[lane] & !closed[lane] != 0) << lane;
    }
    for lane in ones(with_pocket) {
        let (door, near) = (closed[lane % LANES], reached[lane % LANES]);
        if game.has_two_owners() {
            fold_behind(game, door, game.free & !near & !door, log);
        }
    }
}

/// Settles each connected region that is out of reach or has at most one owner.
///
/// If the mover wins by entering one, that alone is kept; otherwise it goes.
#[inline(always)]
fn drop_regions(game: &mut Geography, mut region: u64, log: &mut impl Log) {
    let mut rest = game.free;
    loop {
        rest &= !region;
        let (mine, theirs) = (game.mine & region, game.theirs & region);
        let entries = game.open() & region;
        if entries == 0 || mine == 0 || theirs == 0 {
            if entries != 0 && Matching::new(region, mine | theirs).wins(entries, mine != 0) {
                log(game, Reduction::Region(game.free & !region));
                return game.keep(region);
            }
            log(game, Reduction::Region(region));
            game.keep(!region);
        }
        if rest == 0 {
            return;
        }
        region = if rest & game.open() == 0 {
            rest
        } else {
            game.first_region(rest)
        };
    }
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

/// What the piece can reach with each of `closed` taken away in turn.
#[inline(always)]
fn flood<const LANES: usize>(
    game: &Geography,
    starts: [u64; LANES],
    closed: [u64; LANES],
) -> [u64; LANES] {
    let (mut cells, mut reached) = ([0; LANES], [0; LANES]);
    for lane in 0..LANES {
        cells[lane] = game.free & !closed[lane];
        reached[lane] = starts[lane] & cells[lane];
    }
    loop {
        let before = reached;
        for lane in 0..LANES {
            reached[lane] = game.spread(reached[lane], cells[lane]);
        }
        // Seeing the lanes stored side by side makes the compiler use whole vectors for them.
        std::hint::black_box(&mut reached);
        let (mut added, mut missing) = (0, 0);
        for lane in 0..LANES {
            added |= before[lane] ^ reached[lane];
            missing |= cells[lane] ^ reached[lane];
        }
        if added == 0 || missing == 0 {
            return reached;
        }
    }
}

/// Folds into `door` each pocket of `behind` in which at most one player has private cells. It
/// stops if the door itself goes.
#[inline(always)]
fn fold_behind(game: &mut Geography, door: u64, mut behind: u64, log: &mut impl Log) {
    while behind != 0 && game.free & door != 0 {
        let pocket = game.first_region(behind);
        behind ^= pocket;
        let (mine, theirs) = (game.mine & pocket, game.theirs & pocket);
        if mine != 0 && theirs != 0 {
            continue;
        }
        log(game, Reduction::Pocket { door, pocket });
        let matching = Matching::new(pocket, mine | theirs);
        let entries = dilate(door) & pocket;
        let barred = [
            matching.wins(entries & !mine, theirs != 0),
            matching.wins(entries & !theirs, mine != 0),
        ];
        close(game, door, pocket, barred);
    }
}

/// Deletes `pocket`, and shuts `door` to the mover and to the opponent if they are `barred`.
#[inline(always)]
fn close(game: &mut Geography, door: u64, pocket: u64, barred: [bool; 2]) {
    game.theirs |= if barred[0] { door } else { 0 };
    game.mine |= if barred[1] { door } else { 0 };
    game.keep(!pocket & !(game.mine & game.theirs));
}
