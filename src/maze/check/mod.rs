//! Grades any program's maze file, reading the rules as the school's analyzer does.
//!
//! Nothing here uses the generator's walls, pattern or solver, so that one mistake cannot both
//! make a bad maze and pass it.

pub(crate) mod finding;
mod graph;
mod layout;
mod report;
mod route;

pub use report::CheckReport;
pub(crate) use report::{Mode, Rule, Status};

use super::generate::MazeError;
use super::read::config::Expected;
use super::read::flaw::{End, HexError};
use super::read::hex::MazeFile;
use super::walls::OutOfMemory;
use crate::grid::Point;
use finding::{Finding, Warning};
use graph::Graph;
use report::{Fault, Measures, RuleResult};

/// The most dead ends that a Pac-Man board may have.
const MOST_DEAD_ENDS: usize = 2;

impl MazeFile {
    /// Holds the file to every rule, as `tool maze check` does.
    ///
    /// # Errors
    /// When the memory for the check cannot be had.
    pub fn check(self) -> Result<CheckReport, MazeError> {
        grade(self, None).or(Err(MazeError::OutOfMemory))
    }
}

/// The report on a file that has no grid to grade.
pub(crate) fn unreadable(why: HexError) -> CheckReport {
    let format = RuleResult::of(Rule::Format, [Finding::NoGrid(why).into()]);
    CheckReport::new(Measures::default(), vec![format], Vec::new())
}

/// Holds `file` to every rule, and to what its config expects.
pub(crate) fn grade(
    file: MazeFile,
    expected: Option<Expected>,
) -> Result<CheckReport, OutOfMemory> {
    let flaws = file.flaws.into_iter().map(Finding::Flaw).map(Fault::from);
    let mut results = vec![RuleResult::of(Rule::Format, flaws)];
    let mut graph = Graph::new(file.digits);
    let size = graph.size();

    let survey = route::survey(&mut graph, file.entry, file.exit)?;
    let dead_ends = RuleResult::of(Rule::DeadEnds, layout::dead_ends(&graph, MOST_DEAD_ENDS));
    let mode = match survey.loops {
        0 => Mode::Perfect,
        _ => Mode::PacMan,
    };
    let measures = Measures {
        width: Some(size.0),
        height: Some(size.1),
        mode: Some(mode),
        closed_cells: Some(survey.closed_cells),
        loops: Some(survey.loops),
        dead_ends: Some(dead_ends.count),
        path_length: (!file.path.is_empty()).then_some(file.path.len()),
        shortest_path_length: survey.distance,
    };

    results.extend([
        RuleResult::of(Rule::Border, layout::border(&graph)),
        RuleResult::of(Rule::WallAgreement, layout::agreement(&graph)),
        survey.connection,
        RuleResult::of(Rule::OpenBlocks, layout::open_blocks(&graph)),
    ]);
    if let Some(ends) = file.entry.zip(file.exit) {
        results.push(RuleResult::of(
            Rule::EntryAndExit,
            route::ends(&graph, ends),
        ));
        if graph.contains(ends.0) && graph.contains(ends.1) {
            let fault = route::path(&graph, ends, &file.path, survey.distance);
            results.push(RuleResult::of(Rule::Path, fault));
        }
    }
    if mode == Mode::PacMan {
        let one_loop = (survey.loops == 1).then(|| Finding::OneLoop.into());
        results.extend([
            RuleResult::of(Rule::CornersAndCentre, layout::corners_and_centre(&graph)),
            RuleResult::of(Rule::Loops, one_loop),
            match dead_ends.count {
                0..=MOST_DEAD_ENDS => RuleResult::of(Rule::DeadEnds, []),
                _ => dead_ends,
            },
        ]);
    }
    results.extend(expected.map(|expected| compare(expected, size, [file.entry, file.exit], mode)));

    let lacks_pattern = survey.closed_cells == 0 && size.0 >= 9 && size.1 >= 7;
    let warnings = Vec::from_iter(lacks_pattern.then_some(Warning::NoPattern));
    Ok(CheckReport::new(measures, results, warnings))
}

/// The size, the ends and the mode are those of the config.
fn compare(
    expected: Expected,
    found: (usize, usize),
    [entry, exit]: [Option<Point>; 2],
    mode: Mode,
) -> RuleResult {
    let wanted = expected.size;
    let other_end = |end, found: Option<Point>, wanted| {
        let found = found.filter(|&found| found != wanted)?;
        Some(Finding::OtherEnd { end, found, wanted })
    };
    let differences = [
        (found != wanted).then_some(Finding::OtherSize { found, wanted }),
        other_end(End::Entry, entry, expected.entry),
        other_end(End::Exit, exit, expected.exit),
        match (mode, expected.perfect) {
            (Mode::PacMan, true) => Some(Finding::NotPerfect),
            (Mode::Perfect, false) => Some(Finding::NotPacMan),
            _ => None,
        },
    ];
    RuleResult::of(
        Rule::Config,
        differences.into_iter().flatten().map(Fault::from),
    )
}

#[cfg(test)]
mod tests;
