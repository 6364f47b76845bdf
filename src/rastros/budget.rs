//! How much a search may do.

use std::fmt;

/// The nodes that one move of the tournament bot may search.
pub(crate) const NODES_PER_MOVE: u64 = 400_000;
/// A modest estimate of the solver's speed, for turning seconds into nodes.
const NODES_PER_SECOND: f64 = 500_000.0;
/// The watcher is asked after this many nodes, which take well under a millisecond.
const NODES_PER_CHECK: u64 = 256;

/// An allowance of search nodes, and optionally a way to stop sooner.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(1);
/// let budget = tool::rastros::Budget::unlimited().watched(|_nodes| Instant::now() < deadline);
/// assert_eq!(budget.used(), 0);
/// ```
pub struct Budget<'a> {
    limit: u64,
    used: u64,
    is_stopped: bool,
    watcher: Option<Box<dyn FnMut(u64) -> bool + 'a>>,
}

impl<'a> Budget<'a> {
    /// Allows `limit` nodes. From a new engine, the same limit always gives the same result.
    #[must_use]
    pub fn nodes(limit: u64) -> Self {
        Self {
            limit,
            used: 0,
            is_stopped: false,
            watcher: None,
        }
    }

    /// The nodes of one tournament move, which take less than a second on a current processor.
    #[must_use]
    pub fn for_move() -> Self {
        Self::nodes(NODES_PER_MOVE)
    }

    /// About as many nodes as can be searched in `seconds`. No clock is read.
    #[must_use]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it saturates"
    )]
    pub fn for_seconds(seconds: f64) -> Self {
        Self::nodes((seconds * NODES_PER_SECOND) as u64)
    }

    /// Allows any number of nodes.
    #[must_use]
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// Calls `keep_going` now and then with the nodes used, and stops when it returns false.
    #[must_use]
    pub fn watched(self, keep_going: impl FnMut(u64) -> bool + 'a) -> Self {
        Self {
            watcher: Some(Box::new(keep_going)),
            ..self
        }
    }

    /// The nodes spent so far. A node is one expansion of a position, repeats included.
    #[must_use]
    pub fn used(&self) -> u64 {
        self.used
    }

    /// The nodes that may still be spent.
    #[inline]
    pub(super) fn left(&self) -> u64 {
        if self.is_stopped {
            0
        } else {
            self.limit - self.used
        }
    }

    /// Takes one node, unless none is left.
    #[inline]
    pub(super) fn spend(&mut self) -> bool {
        if self.left() == 0 {
            return false;
        }
        self.used += 1;
        if self.used.is_multiple_of(NODES_PER_CHECK)
            && let Some(keep_going) = &mut self.watcher
        {
            self.is_stopped = !keep_going(self.used);
        }
        true
    }

    /// Lets `work` spend at most `nodes` of what is left.
    pub(super) fn portion<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = self.used + nodes.min(self.left());
        let result = work(self);
        self.limit = whole;
        result
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Budget({} of {} nodes)", self.used, self.limit)
    }
}
