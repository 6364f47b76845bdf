//! Sharing a search's jobs among the processor's cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::{Search, Tally};

/// Under this many cells, starting a thread costs more than it saves.
const LARGE: usize = 1 << 17;
/// More threads gain little, since reading and printing take one, and each has its own counts.
const MOST_THREADS: usize = 4;

/// The number of threads that suits a grid of `cells`.
pub(super) fn suited_to(cells: usize) -> usize {
    if cells < LARGE {
        return 1;
    }
    thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS))
}

/// Does the `jobs`, numbered from 0, and adds up their tallies.
///
/// Each thread takes the next job when it is free, so a busy core holds nobody up.
pub(super) fn share(
    search: &Search<'_>,
    jobs: usize,
    work: impl Fn(usize, &mut Tally) + Sync,
) -> Tally {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut tally = search.blank_tally();
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&job| job < jobs)
            .for_each(|job| work(job, &mut tally));
        tally
    };
    thread::scope(|scope| {
        // A thread that the system refuses just leaves more jobs for the others.
        let others: Vec<_> = (1..search.threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_jobs).ok())
            .collect();
        let mut tally = take_jobs();
        for other in others {
            match other.join() {
                Ok(part) => tally.absorb(part),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        tally
    })
}
