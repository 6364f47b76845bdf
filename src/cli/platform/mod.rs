//! What our own process needs from the operating system: a clock, signals, files and memory.

#[cfg(unix)]
pub(super) mod files;
#[cfg(target_os = "linux")]
mod huge_pages;
#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod signals;

#[cfg(not(target_os = "linux"))]
pub use std::alloc::System as Allocator;

pub(super) use files::is_same_file;
#[cfg(target_os = "linux")]
pub use huge_pages::Allocator;
#[cfg(not(unix))]
pub(super) use portable::{DeferredSignals, TerminalGuard, cpu_time, files, suspend};
#[cfg(unix)]
pub(super) use signals::{DeferredSignals, TerminalGuard, suspend};

/// The CPU time that this process has used since it started.
#[cfg(unix)]
pub(super) fn cpu_time() -> std::time::Duration {
    let time = nix::time::ClockId::CLOCK_PROCESS_CPUTIME_ID.now();
    // If there is no clock, we report the longest time. A search then stops at once, not never.
    time.map_or(std::time::Duration::MAX, Into::into)
}

/// The absolute path of our own binary.
pub(super) fn own_binary() -> std::io::Result<std::path::PathBuf> {
    use std::env;
    env::current_exe().or_else(|error| {
        // Linux tells it through `/proc`. Without that, we look for it as our shell did.
        let name = std::path::PathBuf::from(env::args_os().next().unwrap_or_default());
        let folders = match env::var_os("PATH") {
            Some(folders) if name.components().count() == 1 => folders,
            _ => ".".into(),
        };
        let mut candidates = env::split_paths(&folders).map(|folder| folder.join(&name));
        candidates
            .find(|path| path.is_file())
            .ok_or(error)?
            .canonicalize()
    })
}
