//! Runs other people's programs.

/// The one argument of a worker. clap is not told of it, since its completions offer even what is hidden.
pub(super) const WORKER_FLAG: &str = "--referee-worker";
