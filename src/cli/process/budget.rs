//! The limits on all runs of one program together: the time that it wastes, and what it writes.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::copy::Size;
use super::files;
use crate::cli::input::MIB;
use crate::limits::{Exit, Seconds, Usage};

/// The most bytes that a program may add to its folders.
const MAX_ADDED_BYTES: u64 = 256 * MIB;
/// The most files and folders that it may add.
const MAX_ADDED_ENTRIES: usize = 20_000;
/// The least time between two counts of those.
const MIN_COUNTING_INTERVAL: Duration = Duration::from_millis(100);

/// What one program has spent so far. Once a limit is passed, it stays passed.
pub(super) struct Budget {
    /// The time that it may waste, if that is limited.
    pub(super) max_wasted: Option<Seconds>,
    /// The time wasted by the runs that have ended.
    wasted: Cell<Duration>,
    /// The folder under which it writes.
    folder: PathBuf,
    /// What we put there.
    given: Size,
    /// When to count the files next. `None` once they have been too much.
    next_count: Cell<Option<Instant>>,
}

impl Budget {
    /// The budget of a program that writes under `folder`, where it was `given` some files.
    pub(super) fn new(folder: &Path, given: Size) -> Self {
        Self {
            max_wasted: None,
            wasted: Cell::default(),
            folder: folder.to_owned(),
            given,
            next_count: Cell::new(Some(Instant::now() + MIN_COUNTING_INTERVAL)),
        }
    }

    /// Counts a run that had `usage`, and ended with `exit`. One that we had to stop for passing a
    /// limit was all wasted.
    pub(super) fn count(&self, exit: Exit, usage: Usage) {
        let wasted = if exit.is_forced() {
            usage.unqueued()
        } else {
            usage.wasted()
        };
        self.wasted.set(self.wasted.get() + wasted);
    }

    /// The limit that has been passed, if any, when the run in hand has had `usage`.
    pub(super) fn passed_limit(&self, usage: Usage) -> Option<Exit> {
        let time = self.spent_time(usage).map(Exit::OutOfTime);
        time.or_else(|| self.has_written_too_much().then_some(Exit::Flooded))
    }

    /// The limit on wasted time, if that has been passed when the run in hand has had `usage`.
    pub(super) fn spent_time(&self, usage: Usage) -> Option<Seconds> {
        let wasted = self.wasted.get() + usage.wasted();
        self.max_wasted.filter(|limit| wasted > limit.duration())
    }

    /// Whether the program has ever been seen to hold too much in its folder.
    fn has_written_too_much(&self) -> bool {
        let now = Instant::now();
        if self.next_count.get().is_some_and(|next| next <= now) {
            let is_too_much = self.has_added(MAX_ADDED_BYTES);
            // Counting a large folder is slow, and should take at most a twentieth of our time.
            let interval = MIN_COUNTING_INTERVAL.max(20 * now.elapsed());
            self.next_count.set((!is_too_much).then(|| now + interval));
        }
        self.next_count.get().is_none()
    }

    /// Whether the folder has grown by more than `bytes`, or by too many files.
    pub(super) fn has_added(&self, bytes: u64) -> bool {
        let max_entries = self.given.entries + MAX_ADDED_ENTRIES;
        files::holds_more_than(&self.folder, max_entries, self.given.bytes + bytes)
    }
}
