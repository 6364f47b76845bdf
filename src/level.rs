//! How hard a generated puzzle is: one scale for all three.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How hard a puzzle is to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Words run right and down. A maze has a fairly direct way, with few forks.
    Easy,
    /// Words also take the two diagonals that go right. A maze's way is halfway between the others.
    Medium,
    /// Words run in all eight directions. A maze's way is at least twice the easy one.
    #[default]
    Hard,
}

impl Level {
    /// Every level, in the order of the variants.
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["easy", "medium", "hard"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = &'static str;

    /// Reads `easy`, `medium` or `hard`, in any case.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        (Self::ALL.into_iter())
            .find(|level| name.eq_ignore_ascii_case(&level.to_string()))
            .ok_or("the level is easy, medium or hard")
    }
}
