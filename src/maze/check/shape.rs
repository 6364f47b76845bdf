//! The rules about walls: the border, agreement, open blocks, and those of a Pac-Man board.

use super::graph::{Graph, WAYS};
use super::report::{Rule, RuleResult};
use crate::grid::Direction::{self, East, South};
use crate::grid::Point;

/// The most dead ends that a Pac-Man board may have.
const MOST_DEAD_ENDS: usize = 2;

/// What a message calls the side of a cell.
fn name(way: Direction) -> &'static str {
    ["north", "east", "south", "west"][way as usize / 2]
}

/// No cell opens to the outside.
pub(super) fn border(graph: &Graph) -> RuleResult {
    let mut result = RuleResult::passed(Rule::Border);
    for point in graph.points() {
        for way in WAYS {
            if graph.beside(point, way).is_none() && !graph.has_wall(point, way) {
                result.fail(Some(point), || format!("the {} border is open", name(way)));
            }
        }
    }
    result
}

/// Neighbours agree on the wall between them.
pub(super) fn agreement(graph: &Graph) -> RuleResult {
    let mut result = RuleResult::passed(Rule::WallAgreement);
    for point in graph.points() {
        for way in [East, South] {
            let Some(next) = graph.beside(point, way) else {
                continue;
            };
            let has_wall = graph.has_wall(point, way);
            if has_wall != graph.has_wall(next, way.opposite()) {
                let (here, there) = if has_wall {
                    ("closed", "open")
                } else {
                    ("open", "closed")
                };
                let (side, other_side) = (name(way), name(way.opposite()));
                result.fail(Some(point), || {
                    format!(
                        "its {side} side is {here}, but the {other_side} side of {next} is {there}"
                    )
                });
            }
        }
    }
    result
}

/// No 3x3 block is without an inner wall.
pub(super) fn open_blocks(graph: &Graph) -> RuleResult {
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
    let mut result = RuleResult::passed(Rule::OpenBlocks);
    for point in graph.points() {
        if point.x + 2 < width && point.y + 2 < height && is_open(point) {
            let why = || "the 3x3 block that starts here has no wall inside".into();
            result.fail(Some(point), why);
        }
    }
    result
}

/// The corners and the centre are corridors. On an even side, either middle cell serves.
pub(super) fn corners_and_centre(graph: &Graph) -> RuleResult {
    let (width, height) = graph.size();
    let crossings = |xs: [usize; 2], ys: [usize; 2]| ys.map(|y| xs.map(|x| Point::new(x, y)));
    let mut result = RuleResult::passed(Rule::CornersAndCentre);
    for &corner in crossings([0, width - 1], [0, height - 1]).as_flattened() {
        if graph.is_closed(corner) {
            result.fail(Some(corner), || "this corner is fully closed".into());
        }
    }
    let middle = |side: usize| [(side - 1) / 2, side / 2];
    let centre = crossings(middle(width), middle(height));
    if (centre.as_flattened().iter()).all(|&point| graph.is_closed(point)) {
        result.fail(Some(centre[0][0]), || "the centre is fully closed".into());
    }
    result
}

/// A board has two loops or more.
pub(super) fn enough_loops(loops: usize) -> RuleResult {
    let why = "one loop: a perfect maze has none, and a Pac-Man board at least two";
    RuleResult::on(Rule::Loops, (loops == 1).then(|| (None, why.to_owned())))
}

/// Every cell with one passage, unless each of its other sides faces the border or the 42.
pub(super) fn dead_ends(graph: &Graph) -> RuleResult {
    let mut result = RuleResult::passed(Rule::DeadEnds);
    for point in graph.points() {
        let passages = WAYS.iter().filter_map(|&way| graph.passage(point, way));
        let neighbours = WAYS.iter().filter_map(|&way| graph.beside(point, way));
        if passages.count() == 1 && neighbours.filter(|&next| !graph.is_closed(next)).count() > 1 {
            result.fail(Some(point), || {
                format!("a dead end; a Pac-Man board may have {MOST_DEAD_ENDS}")
            });
        }
    }
    result
}

/// The result of [`dead_ends`], with an allowance of [`MOST_DEAD_ENDS`].
pub(super) fn few_dead_ends(all: RuleResult) -> RuleResult {
    if all.count > MOST_DEAD_ENDS {
        return all;
    }
    RuleResult::passed(Rule::DeadEnds)
}
