//! A card as JSON. Only the findings follow the language, so that a program can rely on the rest.

use serde_json::{Value, json};

use super::hand_in::HandIn;
use super::language::{Finding, Language};
use super::marks::{Card, Mark};

impl Card {
    /// The card as JSON, with its findings in `language`.
    pub(crate) fn json(&self, language: Language) -> Value {
        let cases = self.cases.iter().map(|mark| mark.json(language));
        let mut card = json!({
            "program": self.program,
            "seed": self.seed,
            "status": if self.needs_setup() { "needs-setup" } else { "graded" },
            "passed": self.passed(),
            "failed": self.failed(),
            "cases": cases.collect::<Value>(),
            "notes": list(&self.notes, language),
            "fix_first": self.fix_first().map(|mistake| mistake.worded(language)),
        });
        if let Some(hand_in) = &self.hand_in {
            hand_in.add_to_json(&mut card, language);
        }
        card
    }
}

impl Mark {
    /// One item of the card's `cases`.
    fn json(&self, language: Language) -> Value {
        let mut case = json!({
            "topic": self.label.topic,
            "name": self.label.name,
            "passed": self.failure.is_none(),
        });
        if let Some(failure) = &self.failure {
            case["fault"] = failure.fault.worded(language).into();
            case["slip"] = failure
                .mistake
                .as_ref()
                .map(|it| it.worded(language))
                .into();
            case["evidence"] = failure.evidence.as_str().into();
        }
        case
    }
}

impl HandIn {
    /// Adds its two fields to the JSON object of a `card`.
    pub(crate) fn add_to_json(&self, card: &mut Value, language: Language) {
        card["hand_in"] = list(&self.missing, language);
        card["not_checked"] = list(&self.not_checked, language);
    }
}

/// An array of `findings`.
fn list(findings: &[Finding], language: Language) -> Value {
    findings.iter().map(|it| it.worded(language)).collect()
}
