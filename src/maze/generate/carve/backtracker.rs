//! Depth-first search. Each cell notes its parent, so it needs no stack.

use crate::maze::generate::carver::{Carver, Step};

/// Walks on while it can, and steps back while it cannot.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) {
    let root = carver.plant();
    let mut cell = root;
    loop {
        cell = match carver.grow_from(cell) {
            Some(next) => next,
            None if cell == root => return,
            None => carver.walls.parent(cell),
        };
    }
}
