//! Grades any program's maze file, reading the rules as the school's analyzer does.
//!
//! The checker shares no walls, pattern or solver with the generator. If it did, one bug could both
//! make a bad maze and pass it.

mod fault;
mod graph;
mod islands;
mod layout;
mod mistake;
mod notation;
mod pattern;
mod report;
mod route;
mod rules;

use serde::Deserialize;

#[cfg(feature = "cli")]
pub(crate) use fault::Mistake;
pub(crate) use fault::{Cause, Fault, Warning};
pub use report::CheckReport;
pub(crate) use report::Rule;
#[cfg(feature = "cli")]
pub(crate) use report::{Mode, Status};

use super::generate::MazeError;
use super::read::hex::{self, FormatFault, HexError, MazeFile, UnevenRows};
use super::walls::OutOfMemory;
use crate::grid::{Direction, Point};
use graph::Graph;
use report::RuleResult;
use route::Route;

/// The settings of a check. The default is the school's reading of the rules.
///
/// ```
/// let mut criteria = tool::maze::Criteria::default();
/// criteria.strict = true;
/// assert!(tool::maze::check_file("D7\n\n0,0\n1,0\nE\n".into(), &criteria).is_valid());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Criteria {
    /// The most dead ends that a Pac-Man board may have.
    pub max_dead_ends: usize,
    /// The fewest loops that a Pac-Man board may have.
    pub min_loops: usize,
    /// Whether what is otherwise a warning breaks a rule.
    pub strict: bool,
    /// Whether the maze may lack the 42, and have any outline.
    pub free_form: bool,
    /// Whether a maze with loops is held to the rules of a Pac-Man board.
    #[serde(skip)]
    pub(crate) pac_man: bool,
    /// What its config asks for.
    #[serde(skip)]
    pub(crate) expected: Option<Expected>,
}

impl Criteria {
    /// The school's reading of the rules.
    pub(crate) const SCHOOL: Self = Self {
        max_dead_ends: 2,
        min_loops: 2,
        strict: false,
        free_form: false,
        pac_man: true,
        expected: None,
    };
}

impl Default for Criteria {
    fn default() -> Self {
        Self::SCHOOL
    }
}

/// The keys of a config that a check compares. A key that the config lacks is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Expected {
    /// The columns.
    pub(crate) width: Option<usize>,
    /// The rows.
    pub(crate) height: Option<usize>,
    /// Where the path starts.
    pub(crate) entry: Option<Point>,
    /// Where the path ends.
    pub(crate) exit: Option<Point>,
    /// Whether there may be no loop.
    pub(crate) perfect: Option<bool>,
}

impl MazeFile {
    /// Holds the file to every rule, as `tool maze check` does.
    ///
    /// # Errors
    /// When the memory for the check cannot be had.
    pub fn check(self) -> Result<CheckReport, MazeError> {
        grade(self, &Criteria::SCHOOL, &mut |_| {}).or(Err(MazeError::OutOfMemory))
    }
}

/// The report on the maze file that holds `bytes`, whatever they are.
#[must_use]
pub fn check_file(bytes: Vec<u8>, criteria: &Criteria) -> CheckReport {
    try_check_file(bytes, criteria, |_| ())
        .unwrap_or_else(|why| CheckReport::without_grid(Cause::NoGrid(why)))
}

/// Like [`check_file`], but a file that is too large to check is an error and not a verdict.
///
/// `begin` is told the grid's size. What it returns, such as a spinner, is kept until the check ends.
pub(crate) fn try_check_file<T>(
    bytes: Vec<u8>,
    criteria: &Criteria,
    begin: impl FnOnce((usize, usize)) -> T,
) -> Result<CheckReport, HexError> {
    let (file, short_text) = match hex::decode(bytes) {
        Ok(text) => (
            MazeFile::parse(&text, UnevenRows::Refuse),
            Some(text).filter(|text| text.len() <= notation::MAX_LEN),
        ),
        Err(why) => (Err(why), None),
    };
    let mut report = match file {
        Ok(file) => {
            let _progress = begin(file.size());
            grade(file, criteria, &mut |_| {})?
        }
        Err(why @ (HexError::TooLarge | HexError::TooLargeToConvert | HexError::OutOfMemory)) => {
            return Err(why);
        }
        Err(why) => CheckReport::without_grid(Cause::NoGrid(why)),
    };
    if !report.valid && !report.mistake.is_some_and(|hint| hint.explains_all) {
        let hint = short_text.and_then(|text| notation::find(&text, criteria));
        report.mistake = hint.or(report.mistake);
    }
    Ok(report)
}

/// Holds `file` to every rule, and tells `watch` of each fault of the maze in it.
pub(crate) fn grade(
    file: MazeFile,
    criteria: &Criteria,
    watch: &mut dyn FnMut(&Fault),
) -> Result<CheckReport, OutOfMemory> {
    let has_bad_letter =
        (file.faults.iter()).any(|fault| matches!(fault, FormatFault::BadLetter { .. }));
    let route = Route {
        entry: file.entry,
        exit: file.exit,
        path: Some(&file.path[..]).filter(|path| !(path.is_empty() && has_bad_letter)),
    };
    let mut graph = Graph::new(file.digits);
    let (mut measures, mut results) = rules::apply(&mut graph, &route, criteria, watch)?;
    measures.choke_points = islands::choke_points(&graph);

    let mut faults: Vec<_> = file.faults.into_iter().map(Cause::Format).collect();
    let mut newline = (!file.has_final_newline).then_some(Warning::NoFinalNewline);
    if criteria.strict {
        faults.extend(newline.take().map(Cause::Warning));
    }
    let pattern = (measures.closed_cells)
        .and_then(|closed_cells| pattern::warning(&graph, closed_cells, criteria));
    results.push(RuleResult::of(
        Rule::Format,
        faults.into_iter().map(Fault::from),
    ));

    let hint = mistake::find(&mut graph, &route, criteria, &results)?;
    let warnings = pattern.into_iter().chain(newline).collect();
    Ok(CheckReport::new(measures, results, warnings, hint))
}

/// Tells `watch` of one passage in each loop of `file`. Walls there would leave a perfect maze.
pub(crate) fn open_loops(file: MazeFile, watch: impl FnMut(Point, Direction)) {
    islands::open_loops(&Graph::new(file.digits), watch);
}

#[cfg(test)]
mod tests;
