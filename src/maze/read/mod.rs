//! What people hand in: configs and maze files.

#[cfg(feature = "cli")]
pub(crate) mod config;
pub(crate) mod hex;
#[cfg(feature = "cli")]
pub(crate) mod import;
pub(crate) mod repair;
#[cfg(feature = "cli")]
mod settings;
