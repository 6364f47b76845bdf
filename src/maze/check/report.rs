//! The result of a check. Its field names are those of the JSON output.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::fault::{Cause, Fault, Hint, Warning, Worded};

/// How many of a rule's faults are listed.
const LISTED_FAULTS: usize = 5;

/// A rule that a maze file must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum Rule {
    /// The file has the exact format.
    Format,
    /// The border is closed.
    Border,
    /// Neighbours agree on their wall.
    WallAgreement,
    /// Every cell but the 42 can be reached.
    Connection,
    /// No 3x3 block is open.
    OpenBlocks,
    /// The ends are two open cells.
    EntryAndExit,
    /// The path is valid and shortest.
    Path,
    /// Pac-Man: the corners and the centre are corridors.
    CornersAndCentre,
    /// Pac-Man: enough loops.
    Loops,
    /// Pac-Man: not too many dead ends.
    DeadEnds,
    /// The maze is the one that its config asks for.
    Config,
    /// There are enough closed cells for a 42.
    Pattern,
}

impl Rule {
    /// The rules that every report lists, in its order. [`Self::Pattern`] follows them only when it is
    /// broken, or the check is strict.
    const ALL: [Self; 11] = [
        Self::Format,
        Self::Border,
        Self::WallAgreement,
        Self::Connection,
        Self::OpenBlocks,
        Self::EntryAndExit,
        Self::Path,
        Self::CornersAndCentre,
        Self::Loops,
        Self::DeadEnds,
        Self::Config,
    ];
}

/// How a maze fared under a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RuleStatus"))]
pub(crate) enum Status {
    /// It holds.
    Passed,
    /// It is broken.
    Failed,
    /// It does not apply, or what it is about could not be read.
    Skipped,
}

/// The kind of maze that a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum Mode {
    /// No loop.
    Perfect,
    /// One loop or more.
    PacMan,
}

/// A rule, and where it is broken.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RuleResult {
    /// The rule.
    pub(crate) rule: Rule,
    /// The outcome.
    pub(crate) status: Status,
    /// How often it is broken.
    pub(crate) count: usize,
    /// The first places, in reading order.
    #[cfg_attr(feature = "typescript", ts(type = "Message[]"))]
    pub(crate) faults: Vec<Fault>,
}

impl RuleResult {
    /// The result that `faults` make. Only the first few are kept, since there may be millions.
    pub(super) fn of(rule: Rule, faults: impl IntoIterator<Item = Fault>) -> Self {
        let mut result = Self::skipped(rule);
        faults.into_iter().for_each(|fault| {
            result.count += 1;
            if result.count <= LISTED_FAULTS {
                result.faults.push(fault);
            }
        });
        result.status = match result.count {
            0 => Status::Passed,
            _ => Status::Failed,
        };
        result
    }

    /// The result of a rule that was not applied.
    fn skipped(rule: Rule) -> Self {
        Self {
            rule,
            status: Status::Skipped,
            count: 0,
            faults: Vec::new(),
        }
    }
}

/// The figures of a maze. Each is absent where the file does not give it.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Measures {
    /// The columns.
    pub(crate) width: Option<usize>,
    /// The rows.
    pub(crate) height: Option<usize>,
    /// Whether it has loops.
    pub(crate) mode: Option<Mode>,
    /// The cells with four walls.
    pub(crate) closed_cells: Option<usize>,
    /// The independent loops.
    pub(crate) loops: Option<usize>,
    /// The dead ends that neither the border nor the 42 forces.
    pub(crate) dead_ends: Option<usize>,
    /// The cells that would cut a part of the board off if they were blocked. Those that the border or
    /// the 42 makes unavoidable are not counted.
    pub(crate) choke_points: Option<usize>,
    /// The steps of the file's path.
    pub(crate) path_length: Option<usize>,
    /// The steps of the shortest path.
    pub(crate) shortest_path_length: Option<usize>,
}

/// All that a check found. It serializes as the JSON of `tool maze check`.
///
/// ```
/// let report = tool::maze::MazeFile::read("D7\n\n0,0\n1,0\nW\n").unwrap().check().unwrap();
/// assert!(!report.is_valid() && report.faults().count() > 0);
/// ```
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CheckReport {
    /// Whether no rule is broken.
    pub(crate) valid: bool,
    /// Whether it is a valid Pac-Man board without a dead end.
    pub(crate) bonus: bool,
    /// The figures.
    #[serde(flatten)]
    pub(crate) measures: Measures,
    /// Every rule, always in the same order.
    pub(crate) rules: Vec<RuleResult>,
    /// What is odd but allowed.
    #[serde(flatten, serialize_with = "warnings")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub(crate) warnings: Vec<Warning>,
    /// The common mistake that would explain the faults, if one would.
    #[serde(rename = "slip", serialize_with = "mistake")]
    #[cfg_attr(feature = "typescript", ts(type = "Message | null"))]
    pub(crate) mistake: Option<Hint>,
}

/// Serializes `all` twice: as messages, and as data.
fn warnings<S: Serializer>(all: &[Warning], out: S) -> Result<S::Ok, S::Error> {
    let mut fields = out.serialize_map(Some(2))?;
    fields.serialize_entry(
        "warnings",
        &all.iter().map(Warning::to_string).collect::<Vec<_>>(),
    )?;
    fields.serialize_entry(
        "warning_details",
        &all.iter().map(Worded::from).collect::<Vec<_>>(),
    )?;
    fields.end()
}

/// Serializes a hint with its wording.
#[expect(
    clippy::ref_option,
    clippy::trivially_copy_pass_by_ref,
    reason = "serde passes a reference"
)]
fn mistake<S: Serializer>(hint: &Option<Hint>, out: S) -> Result<S::Ok, S::Error> {
    hint.map(Worded::from).serialize(out)
}

impl CheckReport {
    /// Whether no rule is broken.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// A message for each of the first faults under each rule.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.rules
            .iter()
            .flat_map(|rule| &rule.faults)
            .map(ToString::to_string)
    }

    /// The rules that are broken.
    #[cfg(feature = "cli")]
    pub(crate) fn broken(&self) -> impl Iterator<Item = &RuleResult> {
        self.rules.iter().filter(|result| result.count > 0)
    }

    /// The report on a file that has no grid to grade.
    pub(crate) fn without_grid(why: Cause) -> Self {
        let format = RuleResult::of(Rule::Format, [why.into()]);
        Self::new(Measures::default(), vec![format], Vec::new(), None)
    }

    /// Puts a report together. A rule without a result counts as skipped.
    pub(super) fn new(
        measures: Measures,
        results: Vec<RuleResult>,
        warnings: Vec<Warning>,
        mistake: Option<Hint>,
    ) -> Self {
        let mut rules = Vec::from(Rule::ALL.map(RuleResult::skipped));
        let valid = results.iter().all(|result| result.count == 0);
        for result in results {
            match rules.get_mut(result.rule as usize) {
                Some(listed) => *listed = result,
                None => rules.push(result),
            }
        }
        Self {
            valid,
            bonus: valid && measures.mode == Some(Mode::PacMan) && measures.dead_ends == Some(0),
            measures,
            rules,
            warnings,
            mistake,
        }
    }
}
