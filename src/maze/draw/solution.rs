//! The line that shows a puzzle's path, or the cells that reveal its hidden picture.

use super::door::Opening;
use super::geometry::{Square, along, bearing, place, sweep};
use crate::maze::mesh::Mesh;
use crate::maze::puzzle::Puzzle;
use crate::maze::tiling::Tiling;
use crate::maze::walls::CellIndex;
use crate::picture::{Coord, Segment, polar};
use crate::sort;

/// How far before the middle of a bridge the line stops, where it passes underneath. That leaves
/// room for the bridge's wall and for the line's round end.
const TUNNEL_MOUTH: f64 = 0.62;

/// The line from the entry to the exit. It starts and ends in their `openings`, if they have any.
pub(super) fn line(puzzle: &Puzzle, openings: [Option<Opening>; 2]) -> Vec<Segment> {
    let mesh = puzzle.mesh();
    let centres: Vec<_> = puzzle
        .path
        .iter()
        .map(|&cell| place(mesh.centre(cell)))
        .collect();
    let [first, last] = [
        (openings[0], centres[0]),
        (openings[1], centres[centres.len() - 1]),
    ]
    .map(|(door, centre)| door.map_or(centre, |door| door.middle));
    let mut line = vec![Segment::Move(first), Segment::Line(centres[0])];
    match mesh.tiling {
        Tiling::Round => add_arcs(&mut line, &centres),
        // The centres of triangles zigzag, but a line through the middles of their sides is straight.
        Tiling::Triangle => {
            let steps = centres.windows(2);
            line.extend(steps.map(|step| Segment::Line(along([step[0], step[1]], 0.5))));
            line.push(Segment::Line(centres[centres.len() - 1]));
        }
        _ => {
            for (index, &centre) in centres.iter().enumerate().skip(1) {
                if mesh.is_tunnel(puzzle.path[index]) {
                    let mouth = |next: usize| along([centre, centres[next]], TUNNEL_MOUTH);
                    line.extend([
                        Segment::Line(mouth(index - 1)),
                        Segment::Move(mouth(index + 1)),
                    ]);
                } else {
                    line.push(Segment::Line(centre));
                }
            }
        }
    }
    line.push(Segment::Line(last));
    line
}

/// Adds the line through `centres` along the rings and the spokes of a round maze.
fn add_arcs(line: &mut Vec<Segment>, centres: &[Coord]) {
    const MIDDLE: Coord = (0.0, 0.0);
    let (mut radius, mut angle) = bearing(MIDDLE, centres[0]);
    // The angle at which the line came into its ring. In the middle cell, the arc has no length.
    let mut from = angle;
    for &centre in &centres[1..] {
        let (next_radius, next) = bearing(MIDDLE, centre);
        let next = angle + sweep(angle, next);
        if (next_radius - radius).abs() > 0.5 {
            // The outer cell may be half as wide as the inner one, so the line crosses in its middle.
            let spoke = if next_radius > radius { next } else { angle };
            line.push(Segment::Arc(MIDDLE, radius, from, spoke));
            line.push(Segment::Line(polar(MIDDLE, next_radius, spoke)));
            from = spoke;
        }
        (radius, angle) = (next_radius, next);
    }
    line.push(Segment::Arc(MIDDLE, radius, from, angle));
}

/// Some square `cells` of `mesh`, as an area to fill. Each run of them in a row is one rectangle.
pub(super) fn area(mesh: &Mesh, cells: &[CellIndex]) -> Vec<Segment> {
    let mut cells: Vec<_> = cells.iter().map(|&cell| mesh.point(cell)).collect();
    sort::by_key(&mut cells, |cell| (cell.y, cell.x));
    let mut area = Vec::new();
    for run in cells.chunk_by(|one, next| one.y == next.y && one.x + 1 == next.x) {
        let [first, last] = [run[0], run[run.len() - 1]].map(|cell| {
            let centre = (cell.x as f64, cell.y as f64);
            Square { centre, side: 1.0 }
                .sides()
                .map(|[corner, _]| corner)
        });
        area.push(Segment::Move(first[0]));
        area.extend([last[1], last[2], first[3]].map(Segment::Line));
        area.push(Segment::Close);
    }
    area
}
