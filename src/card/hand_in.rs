//! The part of a card that lists what the statement wants handed in besides the program.

use super::finding::Phrase;
use super::language::{Finding, Language};
use crate::text::escape;

/// What is missing from a submission. It never changes the mark.
#[derive(Clone, Debug, Default)]
pub(crate) struct HandIn {
    pub(crate) missing: Vec<Finding>,
    /// What could not be looked at, and why.
    pub(crate) not_checked: Vec<Finding>,
}

impl HandIn {
    /// What is missing, in `language`.
    pub(crate) fn items(&self, language: Language) -> Vec<String> {
        self.missing.iter().map(|it| it.worded(language)).collect()
    }

    /// Its part of a card, after a blank line.
    pub(crate) fn text(&self, language: Language) -> String {
        let missing = self.missing.iter().cloned().map(Phrase::Missing);
        let lines = missing
            .chain(self.missing.is_empty().then_some(Phrase::NothingMissing))
            .chain(self.not_checked.iter().cloned().map(Phrase::NotChecked));
        let mut text = format!("\n{}\n", language.word(&Phrase::HandIn));
        for line in lines {
            text.extend(["  ", &escape(&language.word(&line)), "\n"]);
        }
        text
    }
}
