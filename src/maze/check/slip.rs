//! The common slips: ways to misread the format, under which a faulty file makes sense.

use super::Criteria;
use super::fault::{Cause, Fault, Hint, Slip};
use super::graph::{Encoding, Graph};
use super::report::{Rule, RuleResult};
use super::route::Route;
use super::{layout, route, rules};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Point;
use crate::maze::walls::OutOfMemory;

/// The slips of the two ends and the path, the likeliest first.
const ROUTE_SLIPS: [Slip; 7] = [
    Slip::RowColumn,
    Slip::CountedFromOne,
    Slip::PathReversed,
    Slip::LettersInverted,
    Slip::PathFromExit,
    Slip::NorthSouthInverted,
    Slip::EastWestInverted,
];

/// A shorter path that a faulty wall blocks may well work under some slip by chance.
pub(super) const CONVINCING_STEPS: usize = 10;

/// The slip behind the faults in `results`, if there is one. One that explains all is preferred.
///
/// It leaves `graph` reading its digits in some other way.
pub(super) fn find(
    graph: &mut Graph,
    route: &Route,
    criteria: &Criteria,
    results: &[RuleResult],
) -> Result<Option<Hint>, OutOfMemory> {
    let breaks = |rule| (results.iter()).any(|result| result.rule == rule && result.count > 0);
    let is_mendable = !breaks(Rule::Format) && !breaks(Rule::Pattern);
    // A config that agreed with the ends as they were has the same slip.
    let follows_slip =
        |fault: &Fault| matches!(fault.cause, Cause::OtherEnd { .. }) && !breaks(Rule::Config);
    let is_mended = |result: &RuleResult| result.faults.iter().all(follows_slip);
    let mut hints = Vec::new();
    let mut suggest = |slip, results: &[RuleResult]| {
        let explains_all = is_mendable && results.iter().all(is_mended);
        hints.push(Hint { slip, explains_all });
    };

    if let Some((ends, path)) = route.ends().zip(route.path)
        && !path.is_empty()
        && (path.len() >= CONVINCING_STEPS || !breaks(Rule::WallAgreement))
        && !leads(graph, ends, path.iter().copied())
    {
        for slip in ROUTE_SLIPS {
            let steps = mended_path(slip, path);
            if let Some(ends) =
                mended_ends(slip, ends).filter(|&ends| leads(graph, ends, steps.clone()))
            {
                let mut path = Vec::new();
                path.try_reserve_exact(steps.len())?;
                path.extend(steps);
                let (entry, exit, path) = (Some(ends.0), Some(ends.1), Some(&path[..]));
                let route = Route { entry, exit, path };
                suggest(slip, &rules::apply(graph, &route, criteria, &mut |_| {})?.1);
            }
        }
    }
    if breaks(Rule::Border) || breaks(Rule::WallAgreement) {
        for (slip, encoding) in wall_slips() {
            graph.encoding = encoding;
            if layout::border(graph)
                .chain(layout::agreement(graph))
                .next()
                .is_none()
                && graph.points().any(|point| !graph.is_closed(point))
            {
                suggest(slip, &rules::apply(graph, route, criteria, &mut |_| {})?.1);
            }
        }
    }
    Ok(hints.into_iter().min_by_key(|hint| !hint.explains_all))
}

/// Whether the ends are sound, and `steps` lead from one to the other.
fn leads(graph: &Graph, ends: (Point, Point), steps: impl Iterator<Item = Direction>) -> bool {
    route::ends(graph, ends).is_empty() && route::walk(graph, ends, steps).is_ok()
}

/// The ends that were meant, if they were written with `slip`.
fn mended_ends(slip: Slip, (entry, exit): (Point, Point)) -> Option<(Point, Point)> {
    let mend = |Point { x, y }| match slip {
        Slip::RowColumn => Some(Point::new(y, x)),
        Slip::CountedFromOne => Some(Point::new(x.checked_sub(1)?, y.checked_sub(1)?)),
        _ => Some(Point::new(x, y)),
    };
    mend(entry).zip(mend(exit))
}

/// The steps that were meant, if `path` was written with `slip`.
fn mended_path(slip: Slip, path: &[Direction]) -> impl ExactSizeIterator<Item = Direction> + Clone {
    (0..path.len()).map(move |place| {
        let step = match slip {
            Slip::PathReversed | Slip::PathFromExit => path[path.len() - 1 - place],
            _ => path[place],
        };
        match (slip, step) {
            (Slip::LettersInverted | Slip::PathFromExit, _)
            | (Slip::NorthSouthInverted, North | South)
            | (Slip::EastWestInverted, East | West) => step.opposite(),
            _ => step,
        }
    })
}

/// Every other order of the four bits, and the right order with each bit inverted.
fn wall_slips() -> impl Iterator<Item = (Slip, Encoding)> {
    let choices = (0..=u8::MAX).map(|choice| [6, 4, 2, 0].map(|shift| 1 << (choice >> shift & 3)));
    let orders = choices
        .filter(|bits: &[u8; 4]| bits.iter().fold(0, |all, bit| all | bit) == 0xf)
        .filter(|&bits| bits != Encoding::RIGHT.bits);
    let reordered = orders.map(|bits @ [north, east, south, west]| {
        let slip = Slip::BitOrder {
            north,
            east,
            south,
            west,
        };
        (slip, Encoding { bits, inverted: 0 })
    });
    let inverted = Encoding {
        inverted: 0xf,
        ..Encoding::RIGHT
    };
    reordered.chain([(Slip::BitsInverted, inverted)])
}
