//! What a maze file is held to, where whoever marks it has a choice.

use serde::Deserialize;

use crate::maze::read::expected::Expected;

/// The settings of a check. The default is the school's reading of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Criteria {
    /// The most dead ends that a Pac-Man board may have.
    pub max_dead_ends: usize,
    /// The fewest loops that a Pac-Man board may have.
    pub min_loops: usize,
    /// Whether what is otherwise a warning breaks a rule.
    pub strict: bool,
    /// Whether the maze may lack the 42, and have any outline.
    pub free_form: bool,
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
        expected: None,
    };
}

impl Default for Criteria {
    fn default() -> Self {
        Self::SCHOOL
    }
}
