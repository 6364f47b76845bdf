//! What the network is told about a node: a fixed list of bytes, each a pattern or a few counts.

use super::node::Node;
use super::pockets::local_cut_cells;
use crate::rastros::bitboard::{dilate, shift};

/// The number of features.
pub(super) const FEATURES: usize = 28;
/// How many sets of dense layers the network has.
pub(super) const STACKS: usize = 8;

/// Which set of dense layers judges `node`. That depends on its number of cells, and on whether the
/// number is odd.
#[inline(always)]
pub(super) fn stack(node: &Node) -> usize {
    let cells = node.free.count_ones() as usize;
    cells % 2 + 2 * (cells.saturating_sub(12) / 8).min(3)
}

/// The features of `node`.
#[inline(always)]
pub(super) fn features(node: &Node) -> [u8; FEATURES] {
    let centre = centre(node.open);
    let (parity, narrows) = (count(node.free) % 2, local_cut_cells(node.free) & node.free);
    let (mut reached, mut steps_to_mine, mut steps_to_theirs) = (node.open, 0, 0);
    for _ in 0..7 {
        steps_to_mine += u8::from(reached & node.mine == 0);
        steps_to_theirs += u8::from(reached & node.theirs == 0);
        reached = dilate(reached) & node.free;
    }
    // The features of one player's private cells: where they begin and end, and what leads to them.
    let private = |cells: u64, far: u8, near: u8, steps: u8| {
        let ways = dilate(cells) & node.free & !cells;
        [
            far | count(cells).min(3) << 6,
            (near / 8 + 8 - centre / 8) << 4 | (near % 8 + 8 - centre % 8),
            ring(centred(node.free & !cells, near)),
            count(ways).min(7) | steps << 3 | count(ways & narrows).min(3) << 6,
        ]
    };
    let open = centred(node.open, centre);
    let mut bytes = [0; FEATURES];
    bytes[..8].copy_from_slice(&blocks(node.free));
    bytes[8..16].copy_from_slice(&blocks(centred(node.free, centre)));
    bytes[16..20].copy_from_slice(&private(
        node.mine,
        first(node.mine),
        last(node.mine),
        steps_to_mine,
    ));
    bytes[20..24].copy_from_slice(&private(
        node.theirs,
        last(node.theirs),
        first(node.theirs),
        steps_to_theirs,
    ));
    bytes[24..].copy_from_slice(&[
        ring(open),
        centre | u8::from(node.open >> centre & 1 != 0) << 6 | parity << 7,
        count(node.free),
        steps_to_mine << 3 | steps_to_theirs | parity << 7,
    ]);
    bytes
}

/// The middle of the smallest rectangle that holds `open`. It stands in for the piece's cell.
#[inline(always)]
fn centre(open: u64) -> u8 {
    let columns = [32, 16, 8]
        .into_iter()
        .fold(open, |set, distance| set | set >> distance)
        & 0xff;
    8 * u8::midpoint(first(open) / 8, last(open) / 8) + u8::midpoint(first(columns), last(columns))
}

/// `set` shifted so that `cell` comes to d4.
#[inline(always)]
fn centred(set: u64, cell: u8) -> u64 {
    shift(set, i32::from(cell % 8) - 3, i32::from(cell / 8) - 3)
}

/// The eight cells of `set` around d4.
#[inline(always)]
fn ring(set: u64) -> u8 {
    (set >> 18 & 0x07 | set >> 23 & 0x08 | set >> 24 & 0x10 | set >> 29 & 0xe0).to_le_bytes()[0]
}

/// `set` in blocks of four columns and two rows.
#[inline(always)]
fn blocks(set: u64) -> [u8; 8] {
    let different = (set ^ set >> 4) & 0x00f0_00f0_00f0_00f0;
    (set ^ different ^ different << 4).to_le_bytes()
}

/// The size of `set`.
#[inline(always)]
fn count(set: u64) -> u8 {
    set.count_ones().to_le_bytes()[0]
}

/// The lowest cell of `set`, which is not empty.
#[inline(always)]
fn first(set: u64) -> u8 {
    set.trailing_zeros().to_le_bytes()[0] % 64
}

/// The highest cell of `set`, which is not empty.
#[inline(always)]
fn last(set: u64) -> u8 {
    (set | 1).ilog2().to_le_bytes()[0]
}
