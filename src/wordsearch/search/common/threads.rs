//! Sharing a search's jobs among the processor's cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::matches::Matches;
use super::search::Search;

/// The numbers of the jobs that nobody has taken. A thread takes the next when it is free, so a
/// busy core holds nobody up.
pub(crate) struct Jobs<'a> {
    next: &'a AtomicUsize,
    count: usize,
}

impl Iterator for Jobs<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < self.count)
    }
}

/// Runs `work` on each thread until `count` jobs are done, and adds up the matches. If one
/// thread gives up, so do all.
pub(crate) fn share<E: Send>(
    search: &Search<'_>,
    count: usize,
    work: impl Fn(Jobs<'_>, &mut Matches) -> Result<(), E> + Sync,
) -> Result<Matches, E> {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut matches = Matches::new(search);
        let outcome = work(Jobs { next: &next, count }, &mut matches);
        next.store(count, Ordering::Relaxed);
        outcome.map(|()| matches)
    };
    thread::scope(|scope| {
        // A thread that the system refuses just leaves more jobs for the others.
        let others: Vec<_> = (1..search.threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_jobs).ok())
            .collect();
        let mut matches = take_jobs()?;
        for other in others {
            match other.join() {
                Ok(part) => matches.absorb(part?),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        Ok(matches)
    })
}
