//! How much a search may do.

/// An allowance of search nodes, and optionally a way to stop sooner.
pub struct Budget<'a> {
    limit: u64,
    used: u64,
    watcher: Option<Box<dyn FnMut(u64) -> bool + 'a>>,
}

impl<'a> Budget<'a> {
    /// Allows `limit` nodes. The same limit always gives the same result.
    #[must_use]
    pub fn nodes(limit: u64) -> Self {
        Self {
            limit,
            used: 0,
            watcher: None,
        }
    }

    /// Calls `keep_going` now and then with the nodes used, and stops when it returns false.
    #[must_use]
    pub fn watched(self, keep_going: impl FnMut(u64) -> bool + 'a) -> Self {
        Self {
            watcher: Some(Box::new(keep_going)),
            ..self
        }
    }

    /// Takes one node, unless the budget is spent.
    pub(super) fn spend(&mut self) -> bool {
        if self.used.is_multiple_of(256)
            && let Some(keep_going) = &mut self.watcher
            && !keep_going(self.used)
        {
            self.limit = self.used;
        }
        let allowed = self.used < self.limit;
        self.used += u64::from(allowed);
        allowed
    }
}
