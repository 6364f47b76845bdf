//! Six ways to carve a spanning tree through the cells that are not solid.
//!
//! A tree reaches every cell and has no loop, so it has no open 3x3 block either.

mod backtracker;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod wilson;

use super::algorithm::Algorithm;
use super::carver::{Carver, Step};
use crate::maze::walls::OutOfMemory;

/// Carves the whole tree.
pub(super) fn spanning_tree(
    carver: &mut Carver<impl FnMut(Step)>,
    algorithm: Algorithm,
) -> Result<(), OutOfMemory> {
    match algorithm {
        Algorithm::Backtracker => backtracker::carve(carver),
        Algorithm::Prim => prim::carve(carver)?,
        Algorithm::Kruskal => kruskal::carve(carver)?,
        Algorithm::Wilson => wilson::carve(carver),
        Algorithm::HuntAndKill => hunt_and_kill::carve(carver),
        Algorithm::GrowingTree => growing_tree::carve(carver)?,
    }
    carver.walls.clear_visits();
    Ok(())
}
