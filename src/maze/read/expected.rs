//! What a config asks of a maze that some other program made.

use crate::grid::Point;

/// The keys that a check compares. Each is absent if the config does not have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Expected {
    /// The columns.
    pub(crate) width: Option<usize>,
    /// The rows.
    pub(crate) height: Option<usize>,
    /// Where the path starts.
    pub(crate) entry: Option<Point>,
    /// Where the path ends.
    pub(crate) exit: Option<Point>,
    /// Whether there may be no loop.
    pub(crate) perfect: Option<bool>,
}

impl Expected {
    /// Each key, and whether the config has it.
    pub(crate) fn keys(&self) -> [(&'static str, bool); 5] {
        [
            ("WIDTH", self.width.is_some()),
            ("HEIGHT", self.height.is_some()),
            ("ENTRY", self.entry.is_some()),
            ("EXIT", self.exit.is_some()),
            ("PERFECT", self.perfect.is_some()),
        ]
    }
}
