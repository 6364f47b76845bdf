//! Turns seconds of CPU into the engine's budgets.

use std::time::{Duration, Instant};

use crate::cli::platform::{self, DeferredSignals};
use crate::limits::Seconds;
use crate::rastros::Budget;

/// The default CPU time of an analysis.
pub(super) const ANALYSIS: Duration = Duration::from_secs(5);
/// The default CPU time of each search of a review.
pub(super) const REVIEW: Duration = Duration::from_secs(2);
/// When a move's search is cut short by default: well under the tournament's second.
const MOVE_STOP: Duration = Duration::from_millis(800);
/// The share of a given time that goes to a move's search. The rest is for writing and exiting.
const SEARCH_SHARE: f64 = 0.9;
/// On a busy machine, a move ends after this many times its CPU allowance on the clock.
const WALL_FACTOR: u32 = 5;

/// The budget of one move, in `time` or the default, counted from the CPU clock's reading `since`.
///
/// The nodes normally run out first, which makes the move the same on every run.
pub(super) fn move_budget(time: Option<Seconds>, since: Duration) -> Budget<'static> {
    let (budget, allowed) = match time.map(|time| time.duration().mul_f64(SEARCH_SHARE)) {
        None => (Budget::for_move(), MOVE_STOP),
        Some(allowed) => (Budget::for_seconds(allowed.as_secs_f64()), allowed),
    };
    let started = Instant::now();
    budget.watched(move |_| may_go_on(since, allowed) && started.elapsed() < allowed * WALL_FACTOR)
}

/// A budget that lasts for at most `time` of CPU from now, or else `default`.
pub(super) fn study_budget(time: Option<Seconds>, default: Duration) -> Budget<'static> {
    let (time, start) = (
        time.map_or(default, Seconds::duration),
        platform::cpu_time(),
    );
    Budget::for_seconds(time.as_secs_f64()).watched(move |_| may_go_on(start, time))
}

/// Whether less than `allowed` has been used since `start`, and no signal is being held back.
fn may_go_on(start: Duration, allowed: Duration) -> bool {
    cpu_since(start) < allowed && !DeferredSignals::is_pending()
}

/// The CPU time used since the clock read `start`.
pub(super) fn cpu_since(start: Duration) -> Duration {
    platform::cpu_time().saturating_sub(start)
}
