//! The corridors of a woven maze: narrower than their cells, with round bends, on a grey ground.

use super::door::Opening;
use super::geometry::{bearing, place, spot};
use super::strokes::Wall;
use crate::maze::mesh::{Mesh, UNIT};
use crate::maze::puzzle::Puzzle;
use crate::maze::side::Side;
use crate::maze::tiling::Tiling;
use crate::maze::walls::CellIndex;
use crate::picture::Segment;

/// Every wall of the woven `puzzle`, whose entry and exit have these `openings`.
pub(super) fn walls(puzzle: &Puzzle, openings: [Option<Opening>; 2]) -> Vec<Wall> {
    let (mesh, mut walls) = (puzzle.mesh(), Vec::new());
    for cell in mesh.cells() {
        let end = puzzle.ends().into_iter().position(|end| end == cell);
        let opening = end.and_then(|end| openings[end]);
        let door = |side: Side| opening.filter(|opening| opening.side == Some(side as u8));
        let is_open =
            |side: Side| puzzle.passages.is_open(cell, side as u8) || door(side).is_some();
        for side in Side::ALL {
            let quarter = Quarter { mesh, cell, side };
            walls.push(quarter.wall(is_open(side), is_open(side.clockwise())));
            walls.extend(
                door(side)
                    .into_iter()
                    .flat_map(|door| quarter.walls_to(door)),
            );
        }
    }
    walls.retain(|wall| wall.ends[0] != wall.ends[1]);
    walls
}

/// The middle line of every corridor. A white pen as wide as a corridor clears the ground along it.
pub(super) fn floors(puzzle: &Puzzle, openings: [Option<Opening>; 2]) -> Vec<Segment> {
    let mesh = puzzle.mesh();
    let mut lines: Vec<_> = openings
        .iter()
        .flatten()
        .map(|door| [door.inside, door.middle])
        .collect();
    for cell in mesh.cells() {
        let later = puzzle.passages.leads(cell).filter(|next| next.0 > cell.0);
        lines.extend(later.map(|next| [cell, next].map(|cell| place(mesh.centre(cell)))));
    }
    let segments = |[from, to]: [_; 2]| [Segment::Move(from), Segment::Line(to)];
    lines.into_iter().flat_map(segments).collect()
}

/// The quarter of a cell between one side and the next one clockwise.
#[derive(Clone, Copy)]
struct Quarter<'a> {
    /// The cells.
    mesh: &'a Mesh,
    /// The cell.
    cell: CellIndex,
    /// The first of the two sides.
    side: Side,
}

impl Quarter<'_> {
    /// The spot so far `ahead` from the cell's centre towards the side, and so far to the `right`.
    fn spot(self, ahead: i32, right: i32) -> [i32; 2] {
        let [x, y] = self.mesh.centre(self.cell);
        match self.side {
            Side::North => [x + right, y - ahead],
            Side::East => [x + ahead, y + right],
            Side::South => [x - right, y + ahead],
            Side::West => [x - ahead, y - right],
        }
    }

    /// The one piece of wall in this quarter, given which of its two sides are open.
    fn wall(self, is_open_ahead: bool, is_open_right: bool) -> Wall {
        let (near, far) = (half_corridor(), UNIT / 2);
        // A tunnel's walls stop at those of its bridge. All others reach the middle of the cell.
        let inner = if self.mesh.is_tunnel(self.cell) {
            near
        } else {
            0
        };
        let (ends, centre) = match (is_open_ahead, is_open_right) {
            // The outside of a bend or of a dead end.
            (false, false) => ([(near, 0), (0, near)], Some((0, 0))),
            // The inside of a bend.
            (true, true) => ([(far, near), (near, far)], Some((far, far))),
            (true, false) => ([(far, near), (inner, near)], None),
            (false, true) => ([(near, inner), (near, far)], None),
        };
        Wall {
            ends: ends.map(|(ahead, right)| self.spot(ahead, right)),
            arc_centre: centre.map(|(ahead, right)| self.spot(ahead, right)),
        }
    }

    /// The two walls that lead on from the cell's side to a `door` in a shape's outline.
    fn walls_to(self, door: Opening) -> [Wall; 2] {
        let [length, _] = spot((bearing(door.inside, door.middle).0, 0.0));
        [-1, 1].map(|hand| Wall {
            ends: [UNIT / 2, length.max(UNIT / 2)]
                .map(|ahead| self.spot(ahead, hand * half_corridor())),
            arc_centre: None,
        })
    }
}

/// Half of a corridor's width, in the steps of a spot.
fn half_corridor() -> i32 {
    spot((Tiling::Weave.narrowest_passage() / 2.0, 0.0))[0]
}
