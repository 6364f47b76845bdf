//! What is said of a build that failed.

use crate::limits::{Exit, Run};

/// How many lines of a failed build are shown.
const MAX_LINES_SHOWN: usize = 20;

/// How compilers and linkers begin to say what is wrong, in the languages of the courses. A linker
/// names the undefined symbol on a line without the word "error", before its summary.
const ERRORS: [&str; 8] = [
    "error:",
    "erro:",
    "error[",
    "undefined reference",
    "referência não definida",
    "referência indefinida",
    "referenced from",
    "multiple definition",
];

/// The error of a build that failed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the build failed: {}", self.after(&self.exit.to_string()))]
pub(crate) struct BuildFailed {
    pub(crate) exit: Exit,
    /// What it printed, from its first error on.
    messages: String,
}

impl BuildFailed {
    /// The failure of the build that `run` was.
    pub(super) fn of(run: Run) -> Self {
        let printed = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        let lines: Vec<&str> = printed.lines().collect();
        // Compilers end with a summary, and their first error says more.
        let error = lines
            .iter()
            .position(|line| ERRORS.iter().any(|it| line.contains(it)));
        let first_shown = error.unwrap_or(lines.len().saturating_sub(1));
        let shown: Vec<&str> = lines
            .into_iter()
            .skip(first_shown)
            .take(MAX_LINES_SHOWN)
            .collect();
        Self {
            exit: run.exit,
            messages: shown.join("\n"),
        }
    }

    /// Its messages, after the words for its `ending`.
    pub(crate) fn after(&self, ending: &str) -> String {
        let colon = if self.messages.is_empty() { "" } else { ": " };
        format!("{ending}{colon}{}", self.messages)
    }
}
