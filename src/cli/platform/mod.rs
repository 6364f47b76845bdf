//! The only code that depends on the operating system.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;
mod usage;

#[cfg(not(target_os = "linux"))]
pub use std::alloc::System as Allocator;

#[cfg(not(unix))]
use portable as system;
pub(super) use system::files::is_same_file;
pub(super) use system::{
    DeferredSignals, ProcessTree, TerminalGuard, ask_to_end, check_program, cpu_time, files,
    is_executable, start_worker, suspend,
};
#[cfg(unix)]
use unix as system;
#[cfg(target_os = "linux")]
pub use unix::huge_pages::Allocator;
pub(super) use usage::{Exit, Usage};
