//! The algorithms, by name.

use std::fmt;

/// How the corridors are carved. Every algorithm keeps every rule; they differ in texture.
///
/// ```
/// use tool::maze::Algorithm;
/// assert_eq!("Hunt_And_Kill".parse(), Ok(Algorithm::HuntAndKill));
/// assert_eq!(Algorithm::default().to_string(), "backtracker");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Depth-first search: long winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Grows outwards from one cell: short dead ends and a direct solution.
    Prim,
    /// Joins pieces all over the grid: many short dead ends.
    Kruskal,
    /// Loop-erased random walks: no bias towards any texture.
    Wilson,
    /// Walks until it is stuck, then starts again at the first free cell: long corridors.
    HuntAndKill,
    /// Between the backtracker and Prim.
    GrowingTree,
}

impl Algorithm {
    /// Every algorithm, the default first.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::HuntAndKill,
        Self::GrowingTree,
    ];

    /// The name that we write, then the others that we read.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Backtracker => &[
                "backtracker",
                "dfs",
                "backtracking",
                "recursive-backtracker",
                "recursive-backtracking",
            ],
            Self::Prim => &["prim", "prims"],
            Self::Kruskal => &["kruskal", "kruskals"],
            Self::Wilson => &["wilson", "wilsons"],
            Self::HuntAndKill => &["hunt-and-kill"],
            Self::GrowingTree => &["growing-tree"],
        }
    }

    /// The next one in [`Self::ALL`], going round.
    #[cfg(feature = "cli")]
    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Every name that we write, for a message.
    pub(super) fn listed() -> String {
        let names: Vec<_> = Self::ALL.iter().map(|each| each.names()[0]).collect();
        names.join(", ")
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.names()[0])
    }
}
