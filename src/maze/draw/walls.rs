//! Where a puzzle's walls run.

use super::door::Door;
use super::geometry::{Line, bearing, place, sweep};
use crate::maze::mesh::{Mesh, Spot, UNIT};
use crate::maze::puzzle::Puzzle;
use crate::maze::side::Side;
use crate::maze::tiling::Tiling;
use crate::maze::walls::CellIndex;
use crate::picture::polar;

/// Half of the width of a woven maze's corridors. The rest of a cell is the space between them.
pub(super) const HALF_CORRIDOR: i32 = UNIT * 11 / 32;

/// One piece of wall.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    /// Its two ends.
    pub(super) ends: [Spot; 2],
    /// Whether it is an arc round the middle of a round maze, and not a straight line.
    pub(super) is_arc: bool,
}

/// The border between the cells and the outside or a hole, as straight lines.
pub(super) fn border(mesh: &Mesh) -> Vec<Line> {
    let mut lines = Vec::new();
    for cell in mesh.cells().filter(|&cell| !mesh.is_crossing(cell)) {
        for (side, ends) in mesh.outer_sides(cell) {
            let [from, to] = ends.map(place);
            if mesh.is_arc(cell, side) {
                // Two chords follow an arc closely enough for the clearance round the markers.
                let [(radius, start), (_, end)] = [from, to].map(|end| bearing((0.0, 0.0), end));
                let middle = polar((0.0, 0.0), radius, start + sweep(start, end) / 2.0);
                lines.extend([[from, middle], [middle, to]]);
            } else {
                lines.push([from, to]);
            }
        }
    }
    lines
}

/// Every wall of `puzzle` once, with gaps for the `doors` of its entry and its exit.
pub(super) fn of(puzzle: &Puzzle, doors: [Option<Door>; 2]) -> Vec<Wall> {
    let (mesh, ends) = (puzzle.mesh(), puzzle.ends());
    let gaps = [0, 1].map(|end| doors[end].map(|door| (ends[end], door.opening.side)));
    let is_open =
        |cell, side| puzzle.passages.is_open(cell, side) || gaps.contains(&Some((cell, side)));
    let mut walls = Vec::new();
    for cell in mesh.cells() {
        if mesh.tiling == Tiling::Weave {
            add_corridor(&mut walls, mesh, cell, |side| is_open(cell, side as u8));
            continue;
        }
        for (side, next) in (0..).zip(mesh.neighbours(cell)) {
            // The earlier of two cells draws the wall between them. The outside comes after all.
            if cell.0 < next.0
                && !is_open(cell, side)
                && let Some(ends) = mesh.wall(cell, side)
            {
                let is_arc = mesh.is_arc(cell, side);
                walls.push(Wall { ends, is_arc });
            }
        }
    }
    walls
}

/// Adds the walls of one `cell` of a woven maze, which is a small room with an arm on each open side.
///
/// ```text
///      | |            | |
///    --+ |          --+-+--     A tunnel has only its two arms. The bridge's
///    ----+          --+-+--     walls run across their ends.
///                     | |
/// ```
fn add_corridor(
    walls: &mut Vec<Wall>,
    mesh: &Mesh,
    cell: CellIndex,
    is_open: impl Fn(Side) -> bool,
) {
    let [x, y] = mesh.centre(cell);
    let (near, far) = (HALF_CORRIDOR, UNIT / 2);
    for side in Side::ALL {
        // A spot that lies so far towards this side, and so far to the right of that direction.
        let spot = |ahead: i32, right: i32| match side {
            Side::North => [x + right, y - ahead],
            Side::East => [x + ahead, y + right],
            Side::South => [x - right, y + ahead],
            Side::West => [x - ahead, y - right],
        };
        let mut add = |ends| {
            walls.push(Wall {
                ends,
                is_arc: false,
            })
        };
        match (is_open(side), mesh.is_crossing(cell), mesh.is_tunnel(cell)) {
            // A bridge's wall is one piece, so that no stroke turns from it into the tunnel's.
            (false, true, false) => add([spot(near, -far), spot(near, far)]),
            (true, true, false) | (false, _, true) => {}
            (false, ..) => add([spot(near, -near), spot(near, near)]),
            (true, ..) => {
                add([spot(near, -near), spot(far, -near)]);
                add([spot(near, near), spot(far, near)]);
            }
        }
    }
}
