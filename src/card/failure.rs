//! A case that a program failed.

use super::finding::{Fault, Mistake, Phrase};
use super::language::Finding;
use super::traceback::Traceback;
use crate::limits::{Exit, Run};
use crate::text::excerpt;

/// All that is known of a case that failed.
pub(crate) struct Failure {
    /// What was wrong.
    pub(crate) fault: Finding,
    /// The likely mistake behind it. There is none if the case was not run.
    pub(crate) mistake: Option<Finding>,
    /// Texts to show side by side on the card, each under its title.
    pub(crate) exhibits: Vec<(Phrase, String)>,
    /// The files to keep as evidence, each with its name.
    pub(crate) files: Vec<(&'static str, Vec<u8>)>,
    /// The run, whose output is kept too.
    pub(crate) run: Option<Run>,
    /// The folder that holds the evidence, once that is stored.
    pub(crate) evidence: String,
}

impl Failure {
    /// A `fault`, with the `mistake` that is likely to be behind it.
    pub(crate) fn new(fault: impl Into<Finding>, mistake: impl Into<Finding>) -> Self {
        Self {
            mistake: Some(mistake.into()),
            ..Self::skipped(fault.into())
        }
    }

    /// The failure of a case that was not run, for this `reason`.
    pub(crate) const fn skipped(reason: Finding) -> Self {
        Self {
            fault: reason,
            mistake: None,
            exhibits: Vec::new(),
            files: Vec::new(),
            run: None,
            evidence: String::new(),
        }
    }

    /// The failure of a case that was not run, because earlier ones had used up the time.
    pub(crate) fn not_run() -> Self {
        Self::skipped(Fault::NotRun.into())
    }

    /// The failure of a run that passed a limit or crashed, if it did. `messages` is where a
    /// traceback would be.
    pub(crate) fn of_run(exit: Exit, messages: &str) -> Option<Self> {
        if let Some(mistake) = Mistake::of_exit(exit) {
            return Some(Self::new(exit, mistake));
        }
        let traceback = Traceback::last_in(messages)?;
        let fault = Fault::Traceback {
            error: excerpt(traceback.error),
            place: excerpt(&traceback.place()),
        };
        Some(Self::new(
            fault,
            Mistake::of_exception(&excerpt(traceback.kind())),
        ))
    }
}
