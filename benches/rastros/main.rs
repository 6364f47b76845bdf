//! The figures for Rastros. Name sections to run only those: `cargo bench --bench rastros -- solve`.

mod baseline;
mod games;
mod levels;
mod opponents;
mod proofs;
mod referee;

use std::time::Duration;

const SECTIONS: [(&str, fn()); 10] = [
    ("solve", proofs::whole_games),
    ("openings", proofs::openings),
    ("network", proofs::network),
    ("baseline", baseline::run),
    ("strategy", baseline::strategy),
    ("second", games::as_second_player),
    ("first", games::as_first_player),
    ("levels", levels::run),
    ("jobs", referee::jobs),
    ("grade", referee::grade),
];

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}

/// The result of `work`, and the CPU time that it took.
#[cfg(unix)]
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    use nix::time::{ClockId, clock_gettime};
    let now = || Duration::from(clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).unwrap());
    let start = now();
    let result = work();
    (result, now().saturating_sub(start))
}

/// The same by the clock.
#[cfg(not(unix))]
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = std::time::Instant::now();
    (work(), start.elapsed())
}
