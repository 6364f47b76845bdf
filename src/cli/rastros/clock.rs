//! Turns seconds of CPU into the engine's budgets.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::cli::platform::{self, DeferredSignals};
use crate::rastros::Budget;
use crate::rastros::tournament::Seconds;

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
    budget.watched(move |_| cpu_since(since) < allowed && started.elapsed() < allowed * WALL_FACTOR)
}

/// A budget that lasts for at most `time` of CPU, or else `default`, and keeps `spinner` turning.
///
/// A signal that is being held back ends it too.
pub(super) fn study_budget(
    time: Option<Seconds>,
    default: Duration,
    spinner: &ProgressBar,
) -> Budget<'_> {
    let (time, start) = (
        time.map_or(default, Seconds::duration),
        platform::cpu_time(),
    );
    Budget::for_seconds(time.as_secs_f64()).watched(move |_| {
        spinner.tick();
        cpu_since(start) < time && !DeferredSignals::is_pending()
    })
}

/// The CPU time used since the clock read `start`.
pub(super) fn cpu_since(start: Duration) -> Duration {
    platform::cpu_time().saturating_sub(start)
}
