//! The rules about getting around: connection, the two ends, and the path.

use super::graph::{Graph, WAYS};
use super::report::{Rule, RuleResult};
use crate::grid::{Direction, Point};
use crate::maze::walls::OutOfMemory;
use crate::text::counted;

/// What flooding the whole maze shows.
pub(super) struct Survey {
    /// Every cell that is not closed can be reached.
    pub(super) connection: RuleResult,
    /// The length of the shortest path from the entry to the exit, if there is one.
    pub(super) distance: Option<usize>,
    /// The independent loops.
    pub(super) loops: usize,
    /// The cells with four walls.
    pub(super) closed_cells: usize,
}

/// Floods from the entry, or from the first open cell if the entry is none, and then the rest.
pub(super) fn survey(
    graph: &mut Graph,
    entry: Option<Point>,
    exit: Option<Point>,
) -> Result<Survey, OutOfMemory> {
    let is_open = |point: &Point| graph.contains(*point) && !graph.is_closed(*point);
    let entry = entry.filter(is_open);
    let start = entry.or_else(|| graph.points().find(is_open));
    let (mut distance, mut loops) = (None, 0);
    let mut connection = RuleResult::passed(Rule::Connection);
    if let Some(start) = start {
        (distance, loops) = flood(graph, start, entry.and(exit))?;
        for point in graph.points() {
            if !graph.is_closed(point) && !graph.is_flooded(point) {
                connection.fail(Some(point), || format!("cannot be reached from {start}"));
            }
        }
    }
    let mut closed_cells = 0;
    for point in graph.points() {
        if graph.is_closed(point) {
            closed_cells += 1;
        } else if !graph.is_flooded(point) {
            loops += flood(graph, point, None)?.1;
        }
    }
    Ok(Survey {
        connection,
        distance,
        loops,
        closed_cells,
    })
}

/// Floods all that `start` connects to. Returns the distance to `goal`, and the loops there.
fn flood(
    graph: &mut Graph,
    start: Point,
    goal: Option<Point>,
) -> Result<(Option<usize>, usize), OutOfMemory> {
    let (mut front, mut next_front) = (vec![start], Vec::new());
    let (mut cells, mut passage_ends) = (0, 0);
    let (mut steps, mut distance) = (0, None);
    graph.flood(start);
    while !front.is_empty() {
        cells += front.len();
        for point in front.drain(..) {
            if Some(point) == goal {
                distance = Some(steps);
            }
            next_front.try_reserve(WAYS.len())?;
            for way in WAYS {
                if let Some(next) = graph.passage(point, way) {
                    passage_ends += 1;
                    if graph.flood(next) {
                        next_front.push(next);
                    }
                }
            }
        }
        (front, next_front) = (next_front, front);
        steps += 1;
    }
    // A tree has one passage fewer than cells, and each further passage closes a loop.
    Ok((distance, passage_ends / 2 + 1 - cells))
}

/// The entry and the exit are two different open cells of the grid.
pub(super) fn ends(graph: &Graph, entry: Point, exit: Point) -> RuleResult {
    let mut result = RuleResult::passed(Rule::EntryAndExit);
    for (name, point) in [("entry", entry), ("exit", exit)] {
        if !graph.contains(point) {
            result.fail(Some(point), || format!("the {name} is outside the grid"));
        } else if graph.is_closed(point) {
            result.fail(Some(point), || format!("the {name} is a fully closed cell"));
        }
    }
    if entry == exit {
        result.fail(Some(entry), || "the entry is also the exit".into());
    }
    result
}

/// The path leads from the entry to the exit, through no wall, in `shortest` steps.
pub(super) fn path(
    graph: &Graph,
    (entry, exit): (Point, Point),
    path: &[Direction],
    shortest: Option<usize>,
) -> RuleResult {
    let fault = |point, why: String| RuleResult::on(Rule::Path, [(point, why)]);
    if path.is_empty() {
        return fault(None, "the file has no path in N, E, S and W".into());
    }
    let mut point = entry;
    for (&way, number) in path.iter().zip(1..) {
        let Some(next) = graph.passage(point, way) else {
            let obstacle = graph.beside(point, way).map_or("the border", |_| "a wall");
            return fault(
                Some(point),
                format!("step {number} ({way}) crosses {obstacle}"),
            );
        };
        point = next;
    }
    if point != exit {
        return fault(
            Some(point),
            format!("the path ends here, not at the exit {exit}"),
        );
    }
    match shortest {
        Some(shortest) if shortest < path.len() => {
            let steps = counted(path.len(), "step");
            fault(
                None,
                format!("the path has {steps}, but the shortest has {shortest}"),
            )
        }
        _ => RuleResult::passed(Rule::Path),
    }
}
