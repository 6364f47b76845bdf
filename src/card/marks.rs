//! The card of a program that is given cases, each of which it passes or fails.

use super::failure::Failure;
use super::finding::Missing;
use super::hand_in::HandIn;
use super::language::{Finding, Titles};
use crate::random::Seed;

/// How a program fared.
pub(crate) struct Card {
    /// Its command line.
    pub(super) program: String,
    pub(super) seed: String,
    /// Whether another seed would give other cases.
    pub(crate) depends_on_seed: bool,
    /// The Portuguese for the labels of its cases.
    pub(super) titles: Titles,
    pub(crate) cases: Vec<Mark>,
    /// What is worth knowing, but fails nobody.
    pub(super) notes: Vec<Finding>,
    /// What the program needs and this machine lacks. If there is something, there are no cases.
    pub(super) missing: Option<Missing>,
    /// What else the course wants handed in, if it wants anything.
    pub(crate) hand_in: Option<HandIn>,
}

/// What a case is about, in English.
#[derive(Clone)]
pub(crate) struct Label {
    /// The heading that it stands under.
    pub(crate) part: &'static str,
    /// Its row on the card.
    pub(crate) topic: &'static str,
    /// What tells it from the other cases of its row.
    pub(crate) name: String,
}

/// How one case went.
pub(crate) struct Mark {
    pub(super) label: Label,
    pub(crate) failure: Option<Failure>,
}

impl Card {
    /// A card without cases.
    pub(crate) fn new(program: &str, seed: &Seed, titles: Titles) -> Self {
        Self {
            program: program.to_owned(),
            seed: seed.to_string(),
            depends_on_seed: true,
            titles,
            cases: Vec::new(),
            notes: Vec::new(),
            missing: None,
            hand_in: None,
        }
    }

    /// Adds the case `label`, which was passed unless there is a `failure`.
    pub(crate) fn add(&mut self, label: Label, failure: Option<Failure>) {
        self.cases.push(Mark { label, failure });
    }

    /// Adds `note`, unless the card has it already.
    pub(crate) fn note(&mut self, note: Finding) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Withdraws all marks, because the program cannot run properly without what is `missing`.
    pub(crate) fn without_marks(self, missing: Missing) -> Self {
        Self {
            cases: Vec::new(),
            notes: Vec::new(),
            missing: Some(missing),
            ..self
        }
    }

    /// Whether this machine lacks something that the program needs.
    pub(crate) const fn needs_setup(&self) -> bool {
        self.missing.is_some()
    }

    /// The failures, in the order of the cases.
    pub(super) fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.cases.iter().filter_map(|mark| mark.failure.as_ref())
    }

    /// How many cases were failed.
    pub(crate) fn failed(&self) -> usize {
        self.failures().count()
    }

    /// How many cases were passed.
    pub(crate) fn passed(&self) -> usize {
        self.cases.len() - self.failed()
    }

    /// What this machine lacks, or else the likely mistake behind the first failure.
    pub(crate) fn fix_first(&self) -> Option<Finding> {
        let missing = self.missing.clone().map(Finding::from);
        missing.or_else(|| self.failures().find_map(|failure| failure.mistake.clone()))
    }
}
