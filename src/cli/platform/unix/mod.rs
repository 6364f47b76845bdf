//! Clocks, file identity, memory and child processes on Unix.

mod census;
#[cfg(target_os = "linux")]
pub(super) mod huge_pages;
mod program;
mod signals;
mod tree;

use std::fs::{self, File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use nix::time::{ClockId, clock_gettime};

pub(in crate::cli) use program::check_program;
pub(in crate::cli) use signals::DeferredSignals;
pub(in crate::cli) use tree::ProcessTree;

/// The CPU time that this process has used since it started.
pub(in crate::cli) fn cpu_time() -> Duration {
    // Without a clock, every budget counts as spent: that is safer than never stopping.
    clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID).map_or(Duration::MAX, Duration::from)
}

/// Whether both paths lead to one existing file, through links of either kind.
pub(in crate::cli) fn is_same_file(one: &Path, other: &Path) -> bool {
    let one = identity(fs::metadata(one));
    one.is_some() && one == identity(fs::metadata(other))
}

/// Our standard output or error, if `path` leads to it, as `/dev/stdout` does.
pub(in crate::cli) fn own_output_at(path: &Path) -> Option<File> {
    let wanted = identity(fs::metadata(path))?;
    [io::stdout().as_fd(), io::stderr().as_fd()]
        .into_iter()
        .filter_map(|stream| stream.try_clone_to_owned().ok().map(File::from))
        .find(|stream| identity(stream.metadata()) == Some(wanted))
}

/// The device and inode that tell a file from every other.
fn identity(metadata: io::Result<Metadata>) -> Option<(u64, u64)> {
    metadata
        .ok()
        .map(|metadata| (metadata.dev(), metadata.ino()))
}
