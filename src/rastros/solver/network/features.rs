//! What the network is told about a node: a list of yes-or-no features.

use crate::bit_set::ones;
use crate::rastros::bitboard::dilate;
use crate::rastros::solver::node::Node;
use crate::rastros::solver::pockets::local_cut_cells;

/// The number of features. The first 64 say which cells are free.
pub(super) const FEATURES: usize = 6 * 64 + 4 * 8;

/// Calls `each` with every feature that holds for `node`, except the first 64.
#[inline(always)]
pub(in crate::rastros::solver) fn for_each_detail(node: &Node, mut each: impl FnMut(usize)) {
    let planes = [
        node.mine,
        node.theirs,
        node.open,
        local_cut_cells(node.free) & node.free,
    ];
    for (plane, cells) in planes.into_iter().enumerate() {
        for cell in ones(cells) {
            each((plane + 1) * 64 + cell);
        }
    }
    each(5 * 64 + node.free.count_ones() as usize % 64);

    let (mut reached, mut steps_to_mine, mut steps_to_theirs) = (node.open, 0, 0);
    for _ in 0..7 {
        steps_to_mine += usize::from(reached & node.mine == 0);
        steps_to_theirs += usize::from(reached & node.theirs == 0);
        reached = dilate(reached) & node.free;
    }
    let ways_into =
        |private: u64| (dilate(private) & node.free & !private).count_ones().min(7) as usize;
    let counts = [
        steps_to_mine,
        steps_to_theirs,
        ways_into(node.mine),
        ways_into(node.theirs),
    ];
    for (group, count) in counts.into_iter().enumerate() {
        each(6 * 64 + 8 * group + count);
    }
}
