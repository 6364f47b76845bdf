//! The rules about walls: the border, agreement, open blocks, and those of a Pac-Man board.
//!
//! Each function gives all of a rule's faults, in reading order.

use super::fault::{Cause, Fault};
use super::graph::{Graph, SIDES};
use crate::grid::Direction::{East, South};
use crate::grid::Point;

/// The openings to the outside.
pub(super) fn border(graph: &Graph) -> impl Iterator<Item = Fault> {
    graph
        .rim()
        .flat_map(|point| SIDES.map(|side| (point, side)))
        .filter(|&(point, side)| graph.beside(point, side).is_none())
        .filter(|&(point, side)| !graph.has_wall(point, side))
        .map(|(point, side)| Fault::at(point, Cause::OpenBorder { side }))
}

/// The walls that only one of their two cells has.
pub(super) fn agreement(graph: &Graph) -> impl Iterator<Item = Fault> {
    let sides = (graph.points()).flat_map(|point| [(point, East), (point, South)]);
    sides.filter_map(|(point, side)| {
        let (neighbour, closed) = (graph.beside(point, side)?, graph.has_wall(point, side));
        (closed != graph.has_wall(neighbour, side.opposite())).then(|| {
            let cause = Cause::OneSidedWall {
                side,
                closed,
                neighbour,
            };
            Fault::at(point, cause)
        })
    })
}

/// The 3x3 blocks without an inner wall.
pub(super) fn open_blocks(graph: &Graph) -> impl Iterator<Item = Fault> {
    let (width, height) = graph.size();
    let is_open = |Point { x, y }| {
        (0..2).all(|step| {
            (0..3).all(|line| {
                let across = graph.passage(Point::new(x + step, y + line), East);
                let down = graph.passage(Point::new(x + line, y + step), South);
                across.is_some() & down.is_some()
            })
        })
    };
    (graph.points())
        .filter(move |&point| point.x + 2 < width && point.y + 2 < height && is_open(point))
        .map(|point| Fault::at(point, Cause::OpenBlock))
}

/// The closed corners, and a closed centre. On an even side, either middle cell serves.
pub(super) fn corners_and_centre(graph: &Graph) -> impl Iterator<Item = Fault> {
    let (width, height) = graph.size();
    let crossings = |xs: [usize; 2], ys: [usize; 2]| ys.map(|y| xs.map(|x| Point::new(x, y)));
    let middle = |side: usize| [(side - 1) / 2, side / 2];
    let centre = crossings(middle(width), middle(height));
    let is_centre_closed = (centre.as_flattened().iter()).all(|&point| graph.is_closed(point));
    (crossings([0, width - 1], [0, height - 1])
        .into_iter()
        .flatten())
    .filter(|&corner| graph.is_closed(corner))
    .map(|corner| Fault::at(corner, Cause::ClosedCorner))
    .chain(is_centre_closed.then(|| Fault::at(centre[0][0], Cause::ClosedCentre)))
}

/// Every cell with one passage, unless each of its other sides faces the border or the 42.
pub(super) fn dead_ends(graph: &Graph, allowed: usize) -> impl Iterator<Item = Fault> {
    let is_dead_end = |&point: &Point| {
        let passages = SIDES.iter().filter_map(|&side| graph.passage(point, side));
        let neighbours = SIDES.iter().filter_map(|&side| graph.beside(point, side));
        passages.count() == 1 && neighbours.filter(|&next| !graph.is_closed(next)).count() > 1
    };
    (graph.points().filter(is_dead_end))
        .map(move |point| Fault::at(point, Cause::DeadEnd { allowed }))
}
