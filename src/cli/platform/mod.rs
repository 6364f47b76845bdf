//! The only code that depends on the operating system.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub(super) use portable::{cpu_time, is_same_file, own_output_at};
#[cfg(unix)]
pub(super) use unix::{cpu_time, is_same_file, own_output_at};
