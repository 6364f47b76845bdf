//! Finds where choke points are in a few scans, so that the slower cure can leave the rest alone.
//!
//! The walls that touch each other form a face of the maze's plane graph. A cell is a choke point
//! exactly when one face meets it on both sides of a passage, and only that face's walls can cure it.

use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, OutOfMemory, Walls};

/// Lists in reading order the free cells whose south-east corner belongs to a face with a choke
/// point. It marks as visited each cell that has no corner on such a face.
pub(super) fn narrow_down(walls: &mut Walls) -> Result<Vec<CellIndex>, OutOfMemory> {
    let faces = label_faces(walls)?;
    // Clockwise from the north-east, so that each corner follows the side with its number.
    let corners = |walls: &Walls, cell: CellIndex| {
        let (here, above) = (cell.index(), walls.neighbour(cell, Side::North).index());
        [above, here, here - 1, above.saturating_sub(1)].map(|corner| faces[corner] as usize)
    };
    let mut chokes = walls.table(false)?;
    for cell in walls.cells() {
        let corners = corners(walls, cell);
        let follows_exit = Side::ALL.map(|side| walls.is_open(cell, side));
        for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            // One rare condition, so that the branch is predicted.
            let differ = (corners[one] ^ corners[other])
                | usize::from(!(follows_exit[one] & follows_exit[other]));
            if differ == 0 {
                chokes[corners[one]] = true;
            }
        }
    }
    let mut suspects = Vec::new();
    for cell in walls.cells() {
        let corners = corners(walls, cell).map(|face| chokes[face]);
        if corners == [false; 4] {
            walls.visit(cell);
        } else if corners[1] && !walls.is_solid(cell) {
            suspects.try_reserve(1)?;
            suspects.push(cell);
        }
    }
    Ok(suspects)
}

/// For each cell, a number for the face at its south-east corner, by connected-component labelling.
/// The corners along the frame are those of its solid cells, and have the number 0.
fn label_faces(walls: &Walls) -> Result<Vec<u32>, OutOfMemory> {
    // A union-find forest in which each corner links to an earlier one, or to itself.
    let mut links = walls.table(0)?;
    for cell in walls.cells() {
        let link = |wall, towards| {
            let link = links[walls.neighbour(cell, towards).index()];
            if walls.is_open(cell, wall) {
                cell.0
            } else {
                link
            }
        };
        let (above, before) = (link(Side::East, Side::North), link(Side::South, Side::West));
        let (mut low, mut high) = (above.min(before), above.max(before));
        links[cell.index()] = low;
        if high != cell.0 {
            // Climbs from both corners, and links each that it passes as low as it can.
            while low != high {
                let next = links[high as usize];
                links[high as usize] = low.min(next);
                if next == high {
                    break;
                }
                (low, high) = (low.min(next), low.max(next));
            }
        }
    }
    for corner in 0..links.len() {
        links[corner] = links[links[corner] as usize];
    }
    Ok(links)
}
