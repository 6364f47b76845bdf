//! Clocks and file identity from the standard library alone.

use std::fs::File;
use std::path::Path;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The time since the first call, which one thread's CPU time cannot exceed.
pub(in crate::cli) fn cpu_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Whether both paths lead to one existing file.
pub(in crate::cli) fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Nothing: only Unix gives its standard streams a path.
pub(in crate::cli) fn own_output_at(_path: &Path) -> Option<File> {
    None
}
