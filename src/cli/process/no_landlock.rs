//! What stands in for `landlock.rs` on systems other than Linux.

use std::convert::Infallible;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use super::grant::Grant;

/// Never true.
pub(super) const fn is_available() -> bool {
    false
}

/// Rules that cannot be made, so that none of their methods is ever called.
pub(super) struct Rules(Infallible);

impl Rules {
    /// Fails.
    pub(super) fn new() -> Result<Self> {
        bail!("only Linux can confine a program")
    }

    /// Never called.
    pub(super) fn allow(&self, _path: &Path, _grant: Grant) -> Result<()> {
        match self.0 {}
    }

    /// Never called.
    pub(super) fn impose_on(&self, _command: &mut Command) -> Result<()> {
        match self.0 {}
    }
}
