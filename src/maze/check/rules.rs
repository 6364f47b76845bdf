//! Which rules apply to a maze, and its figures.
//!
//! One fault should give one message. So a rule is skipped when an earlier fault makes it impossible
//! to judge: the path, for example, is not followed from an entry that lies outside the grid.

use super::Criteria;
use super::fault::{Cause, Fault};
use super::graph::Graph;
use super::report::{Measures, Mode, Rule, RuleResult};
use super::route::Route;
use super::{layout, pattern, route};
use crate::grid::Point;
use crate::maze::check::Expected;
use crate::maze::read::hex::End;
use crate::maze::walls::OutOfMemory;

/// Applies every rule except the one about the file's format, and tells `watch` of each fault.
pub(super) fn apply(
    graph: &mut Graph,
    route: &Route,
    criteria: &Criteria,
    watch: &mut dyn FnMut(&Fault),
) -> Result<(Measures, Vec<RuleResult>), OutOfMemory> {
    let survey = route::survey(graph, route)?;
    let (graph, loops) = (&*graph, survey.loops);
    let mode = match loops {
        0 => Mode::Perfect,
        _ => Mode::PacMan,
    };
    let dead_ends = layout::dead_ends(graph, criteria.max_dead_ends).count();
    let mut results = Vec::new();
    let mut judge = |rule, faults: &mut dyn Iterator<Item = Fault>| {
        let result = RuleResult::of(rule, faults.inspect(|fault| watch(fault)));
        let holds = result.count == 0;
        results.push(result);
        holds
    };

    judge(Rule::Border, &mut layout::border(graph));
    judge(Rule::WallAgreement, &mut layout::agreement(graph));
    judge(
        Rule::Connection,
        &mut survey
            .unreached
            .into_iter()
            .flat_map(|from| route::unreached(graph, from)),
    );
    judge(Rule::OpenBlocks, &mut layout::open_blocks(graph));
    if let Some(ends) = route.ends()
        && judge(
            Rule::EntryAndExit,
            &mut route::ends(graph, ends).into_iter(),
        )
        && let Some(path) = route.path
        && (survey.distance.is_some() || !path.is_empty())
    {
        let fault = route::path(graph, ends, path, survey.distance);
        judge(Rule::Path, &mut fault.into_iter());
    }
    let meant_perfect = criteria.expected.and_then(|expected| expected.perfect);
    if criteria.pac_man && mode == Mode::PacMan && meant_perfect != Some(true) {
        if !criteria.free_form {
            judge(
                Rule::CornersAndCentre,
                &mut layout::corners_and_centre(graph),
            );
        }
        let too_few = too_few_loops(loops, criteria.min_loops);
        judge(Rule::Loops, &mut too_few.into_iter().map(Fault::from));
        let allowed = criteria.max_dead_ends;
        let too_many = (dead_ends > allowed).then(|| layout::dead_ends(graph, allowed));
        judge(Rule::DeadEnds, &mut too_many.into_iter().flatten());
    }
    if let Some(expected) = criteria.expected {
        let differences = differences(expected, graph.size(), route, mode);
        judge(Rule::Config, &mut differences.map(Fault::from));
    }
    results.extend(pattern::judge(graph, survey.closed_cells, criteria));

    let measures = Measures {
        width: Some(graph.size().0),
        height: Some(graph.size().1),
        mode: Some(mode),
        closed_cells: Some(survey.closed_cells),
        loops: Some(loops),
        dead_ends: Some(dead_ends),
        choke_points: None,
        path_length: route.path.map(<[_]>::len).filter(|&steps| steps > 0),
        shortest_path_length: survey.distance,
    };
    Ok((measures, results))
}

/// What to say of a board with fewer `loops` than are `wanted`.
fn too_few_loops(loops: usize, wanted: usize) -> Option<Cause> {
    match wanted {
        _ if loops >= wanted => None,
        2 => Some(Cause::OneLoop),
        _ => Some(Cause::FewLoops { loops, wanted }),
    }
}

/// Where the size, the ends and the mode are not those of the config.
fn differences(
    expected: Expected,
    size: (usize, usize),
    route: &Route,
    mode: Mode,
) -> impl Iterator<Item = Cause> {
    let other_size = match (expected.width, expected.height) {
        (Some(width), Some(height)) if (width, height) != size => Some(Cause::OtherSize {
            found: size,
            wanted: (width, height),
        }),
        (Some(wanted), None) if wanted != size.0 => Some(Cause::OtherWidth {
            found: size.0,
            wanted,
        }),
        (None, Some(wanted)) if wanted != size.1 => Some(Cause::OtherHeight {
            found: size.1,
            wanted,
        }),
        _ => None,
    };
    let other_end = |end, found: Option<Point>, wanted: Option<Point>| {
        let (found, wanted) = found.zip(wanted)?;
        (found != wanted).then_some(Cause::OtherEnd { end, found, wanted })
    };
    let other_mode = match (mode, expected.perfect) {
        (Mode::PacMan, Some(true)) => Some(Cause::NotPerfect),
        (Mode::Perfect, Some(false)) => Some(Cause::NotPacMan),
        _ => None,
    };
    let other_entry = other_end(End::Entry, route.entry, expected.entry);
    let other_exit = other_end(End::Exit, route.exit, expected.exit);
    [other_size, other_entry, other_exit, other_mode]
        .into_iter()
        .flatten()
}
