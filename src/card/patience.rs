//! Bounds the time that a program which loops or hangs can cost.

use std::time::Duration;

use crate::limits::{Limits, Run};

/// Decides when to give up on a part of the card, because too many of its runs had to be stopped.
#[derive(Default)]
pub(crate) struct Patience {
    /// The part that is being graded.
    part: &'static str,
    /// The time taken by the runs of that part which had to be stopped.
    lost: Duration,
    /// Whether any run has ended in time, so that another part is worth trying.
    has_hope: bool,
}

impl Patience {
    /// Whether to run one more case of `part`. Two runs that use all their CPU time end the part.
    pub(crate) fn allows(&mut self, part: &'static str, limits: Limits) -> bool {
        if self.part != part && self.has_hope {
            self.lost = Duration::ZERO;
        }
        self.part = part;
        self.lost < 2 * limits.cpu.duration()
    }

    /// Takes `run` into account.
    pub(crate) fn count(&mut self, run: &Run, limits: Limits) {
        if run.exit.is_forced() {
            // A flood takes almost no time. It is counted as half a run, so that four end the part.
            self.lost += run.usage.elapsed.max(limits.cpu.duration() / 2);
        } else {
            self.has_hope = true;
        }
    }
}
