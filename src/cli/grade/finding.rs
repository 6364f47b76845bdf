//! What is said of a class and of a student without a card, as data with its English wording.

use serde::{Deserialize, Serialize};

use crate::text::counted;

/// Why a student has no card. It prints as what the student reads before the reason.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, thiserror::Error)]
pub(super) enum Status {
    #[error("The build failed")]
    BuildFailed,
    #[error("It cannot start")]
    CannotStart,
    #[error("This machine lacks something that it needs")]
    NeedsSetup,
    #[error("It is too large")]
    TooLarge,
    /// The program wrecked its surroundings, so that grading could not go on.
    #[error("It could not be graded")]
    NotGraded,
}

impl Status {
    /// What the column `status` calls it, in every language.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::BuildFailed => "build-failed",
            Self::CannotStart => "cannot-start",
            Self::NeedsSetup => "needs-setup",
            Self::TooLarge => "too-large",
            Self::NotGraded => "not-graded",
        }
    }
}

/// What stands below the table of a class.
#[derive(Debug, thiserror::Error)]
pub(super) enum Remark {
    #[error("the same program as {}", .0.join(", "))]
    SameAs(Vec<String>),
    #[error("missing from the hand-in: {0}")]
    Missing(String),
    #[error("not checked for hand_in: {0}")]
    NotChecked(String),
    #[error("{}, seed {seed}. Each card is in {cards}.", counted(*.students, "student"))]
    Summary {
        students: usize,
        seed: String,
        cards: String,
    },
}
