//! Finds the common mistake behind a faulty file, such as ends written as row,column.
//!
//! Each mistake is undone in turn. If the file then makes sense, the student probably made it.

use super::Criteria;
use super::fault::{Cause, Fault, Hint, Mistake};
use super::graph::{Encoding, Graph};
use super::report::{Rule, RuleResult};
use super::route::Route;
use super::{layout, route, rules};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Point;
use crate::maze::walls::OutOfMemory;

/// The mistakes of the two ends and the path, the likeliest first.
const ROUTE_MISTAKES: [Mistake; 7] = [
    Mistake::RowColumn,
    Mistake::CountedFromOne,
    Mistake::PathReversed,
    Mistake::LettersInverted,
    Mistake::PathFromExit,
    Mistake::NorthSouthInverted,
    Mistake::EastWestInverted,
];

/// The fewest steps of a path that prove a mistake when the walls are faulty too. A shorter path may
/// work by chance when some mistake is undone.
pub(super) const CONVINCING_STEPS: usize = 10;

/// The mistake behind the faults in `results`, if there is one. One that explains all is preferred.
///
/// It tries other encodings on `graph`, and does not put the right one back.
pub(super) fn find(
    graph: &mut Graph,
    route: &Route,
    criteria: &Criteria,
    results: &[RuleResult],
) -> Result<Option<Hint>, OutOfMemory> {
    let breaks = |rule| (results.iter()).any(|result| result.rule == rule && result.count > 0);
    let is_mendable = !breaks(Rule::Format);
    // If the config agreed with the ends as they were written, it has the same mistake. That it
    // disagrees with the mended ends is then no new fault.
    let follows_mistake =
        |fault: &Fault| matches!(fault.cause, Cause::OtherEnd { .. }) && !breaks(Rule::Config);
    let is_mended = |result: &RuleResult| result.faults.iter().all(follows_mistake);
    let mut hints = Vec::new();
    let mut suggest = |mistake, results: &[RuleResult]| {
        let explains_all = is_mendable && results.iter().all(is_mended);
        hints.push(Hint {
            mistake,
            explains_all,
        });
    };

    if let Some((ends, path)) = route.ends().zip(route.path)
        && !path.is_empty()
        && (path.len() >= CONVINCING_STEPS || !breaks(Rule::WallAgreement))
        && !leads(graph, ends, path.iter().copied())
    {
        for mistake in ROUTE_MISTAKES {
            let steps = mended_path(mistake, path);
            if let Some(ends) =
                mended_ends(mistake, ends).filter(|&ends| leads(graph, ends, steps.clone()))
            {
                let mut path = Vec::new();
                path.try_reserve_exact(steps.len())?;
                path.extend(steps);
                let (entry, exit, path) = (Some(ends.0), Some(ends.1), Some(&path[..]));
                let route = Route { entry, exit, path };
                suggest(
                    mistake,
                    &rules::apply(graph, &route, criteria, &mut |_| {})?.1,
                );
            }
        }
    }
    if breaks(Rule::Border) || breaks(Rule::WallAgreement) {
        for (mistake, encoding) in wall_mistakes() {
            graph.encoding = encoding;
            if layout::border(graph)
                .chain(layout::agreement(graph))
                .next()
                .is_none()
                && graph.points().any(|point| !graph.is_closed(point))
            {
                suggest(
                    mistake,
                    &rules::apply(graph, route, criteria, &mut |_| {})?.1,
                );
            }
        }
    }
    Ok(hints.into_iter().min_by_key(|hint| !hint.explains_all))
}

/// Whether the ends are sound, and `steps` lead from one to the other.
fn leads(graph: &Graph, ends: (Point, Point), steps: impl Iterator<Item = Direction>) -> bool {
    route::ends(graph, ends).is_empty() && route::walk(graph, ends, steps).is_ok()
}

/// The ends that were meant, if they were written with `mistake`.
fn mended_ends(mistake: Mistake, (entry, exit): (Point, Point)) -> Option<(Point, Point)> {
    let mend = |Point { x, y }| match mistake {
        Mistake::RowColumn => Some(Point::new(y, x)),
        Mistake::CountedFromOne => Some(Point::new(x.checked_sub(1)?, y.checked_sub(1)?)),
        _ => Some(Point::new(x, y)),
    };
    mend(entry).zip(mend(exit))
}

/// The steps that were meant, if `path` was written with `mistake`.
fn mended_path(
    mistake: Mistake,
    path: &[Direction],
) -> impl ExactSizeIterator<Item = Direction> + Clone {
    (0..path.len()).map(move |place| {
        let step = match mistake {
            Mistake::PathReversed | Mistake::PathFromExit => path[path.len() - 1 - place],
            _ => path[place],
        };
        match (mistake, step) {
            (Mistake::LettersInverted | Mistake::PathFromExit, _)
            | (Mistake::NorthSouthInverted, North | South)
            | (Mistake::EastWestInverted, East | West) => step.opposite(),
            _ => step,
        }
    })
}

/// Every other order of the four bits, and the right order with each bit inverted.
fn wall_mistakes() -> impl Iterator<Item = (Mistake, Encoding)> {
    let choices = (0..=u8::MAX).map(|choice| [6, 4, 2, 0].map(|shift| 1 << (choice >> shift & 3)));
    let orders = choices
        .filter(|bits: &[u8; 4]| bits.iter().fold(0, |all, bit| all | bit) == 0xf)
        .filter(|&bits| bits != Encoding::RIGHT.bits);
    let reordered = orders.map(|bits @ [north, east, south, west]| {
        let mistake = Mistake::BitOrder {
            north,
            east,
            south,
            west,
        };
        (mistake, Encoding { bits, inverted: 0 })
    });
    let inverted = Encoding {
        inverted: 0xf,
        ..Encoding::RIGHT
    };
    reordered.chain([(Mistake::BitsInverted, inverted)])
}
