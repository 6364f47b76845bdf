//! Compares what a solver printed with the right output, and says how the two differ.

use std::cmp::Ordering::{self, Equal};
use std::collections::{BTreeMap, BTreeSet};

use super::finding::{Mistake, NoOutput};
use crate::card::{Failure, Fault, Finding};
use crate::limits::{Exit, Run};
use crate::text::excerpt;

/// The kind of a wrong output.
#[derive(Clone, PartialEq)]
pub(super) enum Symptom {
    /// A count is too low, or too high. Many different mistakes look like this.
    Count(Ordering),
    /// Any other kind, which shows the mistake behind it.
    Of(Finding),
}

/// A run that gave a wrong output.
pub(super) struct WrongRun {
    pub(super) symptom: Symptom,
    pub(super) fault: Finding,
    pub(super) run: Run,
}

impl From<Mistake> for Symptom {
    fn from(mistake: Mistake) -> Self {
        Self::Of(mistake.into())
    }
}

/// What `run` printed. A carriage return before a newline is no fault, so it is dropped.
pub(super) fn printed(run: &Run) -> String {
    String::from_utf8_lossy(&run.stdout).replace("\r\n", "\n")
}

/// What is wrong with `run`, unless it gave the `expected` output.
pub(super) fn diagnose(expected: &str, run: &Run) -> Option<WrongRun> {
    let (printed, messages) = (printed(run), String::from_utf8_lossy(&run.stderr));
    if printed == expected && matches!(run.exit, Exit::Returned(_)) {
        return None;
    }
    let (symptom, fault) = if let Some(crash) = Failure::of_run(run.exit, &messages) {
        (Symptom::Of(crash.mistake?), crash.fault)
    } else if printed.is_empty() {
        let last_message = messages.trim().lines().last().map(excerpt);
        let mistake = last_message.map_or(Mistake::PrintsNothing, Mistake::SaysOnly);
        (mistake.into(), NoOutput(run.exit).into())
    } else {
        let symptom = symptom(expected, &printed);
        let fault = wrong_line(expected, &printed, matches!(symptom, Symptom::Count(_)))?;
        (symptom, fault.into())
    };
    Some(WrongRun {
        symptom,
        fault,
        run: run.clone(),
    })
}

/// The first line of `printed` that is not as `expected`. If it `has_wrong_count`, that line is
/// chosen instead, since it says more than the wrong row of the grid that comes with it.
fn wrong_line(expected: &str, printed: &str, has_wrong_count: bool) -> Option<Fault> {
    let lines = |text| str::split_inclusive(text, '\n').chain([""]);
    let pairs = (1..).zip(lines(printed).zip(lines(expected)));
    let differences: Vec<_> = pairs.filter(|(_, (found, right))| found != right).collect();
    let count = (differences.iter()).find(|(_, (_, right))| has_wrong_count && right.contains(':'));
    let &(line, (found, expected)) = count.or(differences.first())?;
    Some(Fault::WrongLine {
        line,
        found: found.into(),
        expected: expected.into(),
    })
}

/// The lines of an `output` that give a word and its count, such as `python: 8`.
fn counts(output: &str) -> Vec<(&str, usize)> {
    let pairs = output.lines().filter_map(|line| line.split_once(':'));
    pairs
        .filter_map(|(word, count)| Some((word.trim(), count.trim().parse().ok()?)))
        .collect()
}

/// How `printed` differs from the `expected` output.
fn symptom(expected: &str, printed: &str) -> Symptom {
    let [right, found] = [expected, printed].map(counts);
    let [right_counts, found_counts] = [&right, &found].map(|it| BTreeMap::from_iter(it.clone()));
    let [right_words, found_words] =
        [&right_counts, &found_counts].map(|it| it.keys().collect::<BTreeSet<_>>());
    let first_wrong_count = (found_counts.values().zip(right_counts.values()))
        .map(|(found, right)| found.cmp(right))
        .fold(Equal, Ordering::then);
    let [bare_expected, bare] = [expected, printed].map(|it| it.replace(char::is_whitespace, ""));
    Symptom::from(if bare == bare_expected {
        Mistake::Spacing
    } else if found.len() > found_words.len() {
        Mistake::PrintsRepeats
    } else if bare.contains(&bare_expected) {
        Mistake::PrintsMore
    } else if found.is_empty() && right.iter().any(|(_, count)| *count > 0) {
        Mistake::NoCounts
    } else if found_words.is_subset(&right_words) && found_words != right_words {
        Mistake::LeavesWordOut
    } else if found_words != right_words {
        Mistake::OtherWords
    } else if first_wrong_count != Equal {
        return Symptom::Count(first_wrong_count);
    } else if found != right {
        Mistake::Unsorted
    } else {
        Mistake::WrongGrid
    })
}
