//! What people hand in: configs and maze files.

pub(crate) mod config;
pub(crate) mod hex;
pub(crate) mod import;
pub(crate) mod repair;
mod settings;
