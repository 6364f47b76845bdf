//! The growing tree: mostly on from the newest cell, and sometimes from a random one.

use std::collections::VecDeque;

use crate::maze::generate::carver::{Carver, Step};
use crate::maze::walls::OutOfMemory;

/// One step in this many starts from a random cell.
const STEPS_PER_JUMP: usize = 4;

/// Grows from the active cells, and retires each one that is boxed in.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
    let mut active = VecDeque::from([carver.plant()]);
    while let Some(newest) = active.len().checked_sub(1) {
        let place = match carver.random.below(STEPS_PER_JUMP) {
            0 => carver.random.below(active.len()),
            _ => newest,
        };
        if let Some(next) = carver.grow_from(active[place]) {
            active.try_reserve(1)?;
            active.push_back(next);
        } else if place == newest {
            active.pop_back();
        } else {
            // The oldest cell fills the gap: nothing shifts, and the newest stays last.
            active.swap_remove_front(place);
        }
    }
    Ok(())
}
