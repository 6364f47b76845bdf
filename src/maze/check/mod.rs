//! Grades any program's maze file, reading the rules as the school's analyzer does.
//!
//! Nothing here uses the generator's walls, pattern or solver, so that one mistake cannot both
//! make a bad maze and pass it.

mod graph;
mod report;
mod route;
mod shape;

use graph::Graph;
pub use report::CheckReport;
pub(crate) use report::{Mode, Rule, Status};

use super::generate::MazeError;
use super::read::config::Expected;
use super::read::hex::{HexError, MazeFile};
use super::walls::OutOfMemory;
use crate::grid::Point;
use report::{Measures, RuleResult};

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
pub(crate) fn unreadable(why: &HexError) -> CheckReport {
    let format = RuleResult::on(Rule::Format, [(None, why.to_string())]);
    CheckReport::new(Measures::default(), vec![format], Vec::new())
}

/// Holds `file` to every rule, and to what its config expects.
pub(crate) fn grade(
    file: MazeFile,
    expected: Option<Expected>,
) -> Result<CheckReport, OutOfMemory> {
    let flaws = file.flaws.iter().map(|flaw| (None, flaw.to_string()));
    let mut results = vec![RuleResult::on(Rule::Format, flaws)];
    let ends = [("entry", file.entry), ("exit", file.exit)];
    let mut graph = Graph::new(file.digits);
    let size = graph.size();

    let survey = route::survey(&mut graph, file.entry, file.exit)?;
    let dead_ends = shape::dead_ends(&graph);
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
        shape::border(&graph),
        shape::agreement(&graph),
        survey.connection,
        shape::open_blocks(&graph),
    ]);
    if let (Some(entry), Some(exit)) = (file.entry, file.exit) {
        results.push(route::ends(&graph, entry, exit));
        if graph.contains(entry) && graph.contains(exit) {
            results.push(route::path(
                &graph,
                (entry, exit),
                &file.path,
                survey.distance,
            ));
        }
    }
    if mode == Mode::PacMan {
        results.extend([
            shape::corners_and_centre(&graph),
            shape::enough_loops(survey.loops),
            shape::few_dead_ends(dead_ends),
        ]);
    }
    results.extend(expected.map(|expected| compare(expected, size, ends, mode)));

    let mut warnings = Vec::new();
    if survey.closed_cells == 0 && size.0 >= 9 && size.1 >= 7 {
        warnings.push("no cell is fully closed, so there is no 42, though it would fit".into());
    }
    Ok(CheckReport::new(measures, results, warnings))
}

/// The size, the ends and the mode are those of the config.
fn compare(
    expected: Expected,
    size: (usize, usize),
    ends: [(&str, Option<Point>); 2],
    mode: Mode,
) -> RuleResult {
    let mut differences = Vec::new();
    if size != expected.size {
        let (found, wanted) = (size, expected.size);
        differences.push(format!(
            "the maze is {}x{}, but WIDTH and HEIGHT say {}x{}",
            found.0, found.1, wanted.0, wanted.1
        ));
    }
    for ((name, found), wanted) in ends.into_iter().zip([expected.entry, expected.exit]) {
        if found != Some(wanted) {
            let found = found.map_or("missing".to_owned(), |point| point.to_string());
            let key = name.to_uppercase();
            differences.push(format!("the {name} is {found}, but {key} is {wanted}"));
        }
    }
    match (mode, expected.perfect) {
        (Mode::PacMan, true) => differences.push("the maze has loops, but PERFECT is True".into()),
        (Mode::Perfect, false) => {
            differences.push("the maze has no loop, but PERFECT is False".into());
        }
        _ => {}
    }
    RuleResult::on(Rule::Config, differences.into_iter().map(|why| (None, why)))
}

#[cfg(test)]
mod tests;
