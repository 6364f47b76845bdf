//! The rules about getting around: connection, the two ends, and the path.

use super::fault::{Cause, Fault};
use super::graph::{Graph, SIDES};
use crate::grid::{Direction, Point};
use crate::maze::read::hex::End;
use crate::maze::walls::OutOfMemory;

/// What a file says after its grid. Each part is absent if it cannot be read.
pub(super) struct Route<'a> {
    /// Where the path starts.
    pub(super) entry: Option<Point>,
    /// Where the path ends.
    pub(super) exit: Option<Point>,
    /// The path's steps. They are empty if the file has no line for them.
    pub(super) path: Option<&'a [Direction]>,
}

impl Route<'_> {
    /// The entry and the exit.
    pub(super) fn ends(&self) -> Option<(Point, Point)> {
        self.entry.zip(self.exit)
    }
}

/// What flooding the whole maze shows.
#[derive(Default)]
pub(super) struct Survey {
    /// Where the flood began, if it left an open cell dry.
    pub(super) unreached: Option<Point>,
    /// The length of the shortest path from the entry to the exit, if there is one.
    pub(super) distance: Option<usize>,
    /// The independent loops.
    pub(super) loops: usize,
    /// The cells with four walls.
    pub(super) closed_cells: usize,
}

/// Floods from the entry, or from the first open cell if the entry is not an open cell. Afterwards,
/// the cells that this flood reached are still marked in `graph`.
pub(super) fn survey(graph: &mut Graph, route: &Route) -> Result<Survey, OutOfMemory> {
    let is_open = |point: &Point| graph.contains(*point) && !graph.is_closed(*point);
    let entry = route.entry.filter(is_open);
    let start = entry.or_else(|| graph.points().find(is_open));
    let mut survey = Survey::default();
    graph.drain();
    if let Some(start) = start {
        (survey.distance, survey.loops) = flood(graph, start, entry.and(route.exit))?;
    }
    for point in graph.points() {
        if graph.is_closed(point) {
            survey.closed_cells += 1;
        } else if !graph.is_flooded(point) {
            survey.unreached = start;
            survey.loops += flood(graph, point, None)?.1;
        }
    }
    if let Some(start) = survey.unreached {
        graph.drain();
        flood(graph, start, None)?;
    }
    Ok(survey)
}

/// The open cells that the flood, which began at `from`, has left dry.
pub(super) fn unreached(graph: &Graph, from: Point) -> impl Iterator<Item = Fault> {
    (graph.points())
        .filter(|&point| !graph.is_closed(point) && !graph.is_flooded(point))
        .map(move |point| Fault::at(point, Cause::Unreachable { from }))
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
            next_front.try_reserve(SIDES.len())?;
            for side in SIDES {
                if let Some(next) = graph.passage(point, side) {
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

/// The faults of the entry and the exit, which must be two different open cells of the grid.
pub(super) fn ends(graph: &Graph, (entry, exit): (Point, Point)) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (end, point) in [(End::Entry, entry), (End::Exit, exit)] {
        if !graph.contains(point) {
            faults.push(Fault::at(point, Cause::EndOutside { end }));
        } else if graph.is_closed(point) {
            faults.push(Fault::at(point, Cause::EndClosed { end }));
        }
    }
    faults.extend((entry == exit).then(|| Fault::at(entry, Cause::SameEnds)));
    faults
}

/// Follows `path` from the entry, which is in the grid, through no wall to the exit.
pub(super) fn walk(
    graph: &Graph,
    (entry, exit): (Point, Point),
    path: impl Iterator<Item = Direction>,
) -> Result<(), Fault> {
    let mut point = entry;
    for (side, step) in path.zip(1..) {
        point = graph.passage(point, side).ok_or_else(|| {
            let border = graph.beside(point, side).is_none();
            Fault::at(point, Cause::BadStep { step, side, border })
        })?;
    }
    if point != exit {
        return Err(Fault::at(point, Cause::PathEndsElsewhere { exit }));
    }
    Ok(())
}

/// The first fault of `path`, which must lead from the entry to the exit in `shortest` steps.
pub(super) fn path(
    graph: &Graph,
    ends: (Point, Point),
    path: &[Direction],
    shortest: Option<usize>,
) -> Option<Fault> {
    let steps = path.len();
    if steps == 0 {
        return Some(Cause::NoPath.into());
    }
    walk(graph, ends, path.iter().copied()).err().or_else(|| {
        let shortest = shortest.filter(|&shortest| shortest < steps)?;
        Some(Cause::PathNotShortest { steps, shortest }.into())
    })
}
