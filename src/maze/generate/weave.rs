//! The crossings of a woven maze.
//!
//! A crossing is two cells with one centre: a bridge and a tunnel, at right angles to each other.
//! The crossings are chosen before carving, so the algorithms see an ordinary mesh.

use super::union_find::UnionFind;
use crate::maze::mesh::Mesh;
use crate::maze::passages::Passages;
use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, Cells, OutOfMemory};
use crate::random::Random;

/// There is one crossing for this many cells, if they have room for it.
const CELLS_PER_CROSSING: usize = 10;

/// The square mesh `flat` with crossings at random cells other than its `ends`.
///
/// A crossing has eight ordinary cells round it. So the mesh stays in one piece, and corridors that
/// only run through crossings cannot form a loop: it would have to turn between two that touch.
pub(super) fn with_crossings(flat: &Mesh, ends: [CellIndex; 2], random: &mut Random) -> Mesh {
    let mut candidates: Vec<_> = flat.cells().filter(|cell| !ends.contains(cell)).collect();
    random.shuffle(&mut candidates);
    let mut is_crossing = vec![false; flat.len()];
    let mut crossings = Vec::new();
    for cell in candidates {
        if crossings.len() * CELLS_PER_CROSSING >= flat.len() {
            break;
        }
        let is_ordinary = |cell: CellIndex| is_crossing.get(cell.index()) == Some(&false);
        // A step through each side and then to the right reaches all eight cells.
        let has_room = Side::ALL.into_iter().all(|side| {
            let next = flat.neighbours(cell)[side as usize];
            is_ordinary(next) && is_ordinary(flat.neighbours(next)[side.clockwise() as usize])
        });
        if has_room {
            is_crossing[cell.index()] = true;
            crossings.push((cell, [Side::North, Side::East][random.below(2)]));
        }
    }
    flat.woven(&crossings)
}

/// The tree `carved`, changed so that every bridge and every tunnel is open at both ends.
///
/// A carver may leave a dead end under a bridge, where nobody could see it. So the passages of the
/// crossings are opened first, and then each carved passage that closes no loop.
pub(super) fn open_crossings(carved: &Passages) -> Result<Passages, OutOfMemory> {
    let mesh = &carved.mesh;
    let mut passages = Passages::closed(mesh.clone());
    let mut pieces = UnionFind::separate(mesh.len())?;
    let mut join = |cell, next| {
        if next != mesh.outside() && pieces.join(cell, next) {
            passages.open(cell, mesh.side_to(cell, next));
        }
    };
    for cell in mesh.cells().filter(|&cell| mesh.is_crossing(cell)) {
        for next in mesh.neighbours(cell) {
            join(cell, next);
        }
    }
    for cell in mesh.cells() {
        for next in carved.leads(cell) {
            join(cell, next);
        }
    }
    Ok(passages)
}
