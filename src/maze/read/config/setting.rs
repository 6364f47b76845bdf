//! One line of a config, the keys that it may have, and what can be wrong with it.

use crate::maze::generate::MazeError;
use crate::text::quote;

/// The keys that every config has.
pub(super) const REQUIRED: [&str; 6] =
    ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"];
/// The keys that it may have.
const OPTIONAL: [&str; 3] = ["SEED", "ALGORITHM", "ARCADE"];

/// Why a config cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ConfigError {
    /// The fault of one line.
    #[error("line {0}: {1}")]
    Line(usize, LineError),
    /// Required keys that are not there.
    #[error("missing {}; a config needs a KEY=value line for each of {}", .0.join(", "), REQUIRED.join(", "))]
    Missing(Vec<&'static str>),
    /// Values that do not fit together.
    #[error(transparent)]
    Impossible(MazeError),
}

/// What is wrong with a line.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    /// No `=`, or nothing before it.
    #[error("{} is not KEY=value; write it so, or start it with # to make it a comment", quote(.0))]
    NotASetting(String),
    /// A `.toml` file that breaks that syntax.
    #[error("{0}; fix the TOML, or use KEY=value lines in a .txt file")]
    NotToml(String),
    /// An empty name, or one with a stray quote.
    #[error("OUTPUT_FILE must name a file, such as maze.txt, not {}", quote(.0))]
    BadFileName(String),
    /// A switch that is neither on nor off.
    #[error("ARCADE must be True or False, not {}", quote(.0))]
    BadArcade(String),
    /// One key with two values.
    #[error("{0} has another value on line {1}; keep one of the two")]
    Conflict(&'static str, usize),
    /// A value that the generator refuses.
    #[error(transparent)]
    Value(#[from] MazeError),
}

/// One setting, as it was typed but for quotes and comments.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Setting {
    /// The line that holds it.
    pub(super) line: usize,
    /// Before the `=`.
    pub(super) key: String,
    /// After the `=`.
    pub(super) value: String,
}

impl Setting {
    /// The key in our own spelling, if we know it.
    pub(super) fn known_key(&self) -> Option<&'static str> {
        let key = self.key.to_uppercase().replace(['-', ' '], "_");
        let key = if key == "ALGO" { "ALGORITHM" } else { &key };
        (REQUIRED.into_iter().chain(OPTIONAL)).find(|&known| known == key)
    }
}
