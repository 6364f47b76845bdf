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

/// The numbers of the jobs that nobody has taken. A thread takes the next when it is free, so a
/// busy core holds nobody up.
pub(super) struct Jobs<'a> {
    next: &'a AtomicUsize,
    count: usize,
}

impl Iterator for Jobs<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < self.count)
    }
}

/// Runs `work` on each thread until `count` jobs are done, and adds up the tallies. If one
/// thread gives up, so do all.
pub(super) fn share<E: Send>(
    search: &Search<'_>,
    count: usize,
    work: impl Fn(Jobs<'_>, &mut Tally) -> Result<(), E> + Sync,
) -> Result<Tally, E> {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut tally = Tally::new(search);
        let outcome = work(Jobs { next: &next, count }, &mut tally);
        next.store(count, Ordering::Relaxed);
        outcome.map(|()| tally)
    };
    thread::scope(|scope| {
        // A thread that the system refuses just leaves more jobs for the others.
        let others: Vec<_> = (1..search.threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_jobs).ok())
            .collect();
        let mut tally = take_jobs()?;
        for other in others {
            match other.join() {
                Ok(part) => tally.absorb(part?),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        Ok(tally)
    })
}
