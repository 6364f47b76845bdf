//! Where a puzzle's walls run.

use super::door::Opening;
use super::geometry::{Line, bearing, place, spot, sweep};
use super::outline::Outline;
use super::strokes::{self, Wall};
use super::woven;
use crate::maze::mesh::Mesh;
use crate::maze::puzzle::Puzzle;
use crate::maze::tiling::Tiling;
use crate::picture::{Segment, polar};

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

/// The walls of `puzzle` as a path to stroke, with gaps for the `openings` of its entry and its exit.
pub(super) fn path(
    puzzle: &Puzzle,
    outline: Option<&Outline>,
    openings: [Option<Opening>; 2],
) -> Vec<Segment> {
    if puzzle.mesh().tiling == Tiling::Weave {
        return strokes::join(&woven::walls(puzzle, openings));
    }
    let Some(outline) = outline else {
        return strokes::join(&along_cells(puzzle, openings));
    };
    let mut path = strokes::join(&inside_outline(puzzle, outline));
    let openings: Vec<_> = openings.into_iter().flatten().collect();
    path.extend(outline.wall(&openings));
    path
}

/// Each closed side of each cell, once.
fn along_cells(puzzle: &Puzzle, openings: [Option<Opening>; 2]) -> Vec<Wall> {
    let (mesh, ends) = (puzzle.mesh(), puzzle.ends());
    let gaps = [0, 1].map(|end| (ends[end], openings[end].and_then(|opening| opening.side)));
    let mut walls = Vec::new();
    for cell in mesh.cells() {
        for (side, next) in (0..).zip(mesh.neighbours(cell)) {
            // The earlier of two cells draws the wall between them. The outside comes after all.
            if cell.0 < next.0
                && !puzzle.passages.is_open(cell, side)
                && !gaps.contains(&(cell, Some(side)))
                && let Some(ends) = mesh.wall(cell, side)
            {
                let arc_centre = mesh.is_arc(cell, side).then_some([0, 0]);
                walls.push(Wall { ends, arc_centre });
            }
        }
    }
    walls
}

/// The borders inside `outline` between cells that no passage joins.
fn inside_outline(puzzle: &Puzzle, outline: &Outline) -> Vec<Wall> {
    let mut walls = Vec::new();
    for &(line, [cell, other]) in &outline.borders {
        let ends = line.map(spot);
        if ends[0] != ends[1] && puzzle.passages.leads(cell).all(|next| next != other) {
            walls.push(Wall {
                ends,
                arc_centre: None,
            });
        }
    }
    walls
}
