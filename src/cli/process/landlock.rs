//! Confinement by Linux's Landlock.
//!
//! Landlock forbids whatever its rules do not allow. It needs no privilege, and binds a process
//! and all its descendants for good. An older kernel enforces the part that it knows.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use nix::libc;

use super::grant::Grant;

/// The newest version of Landlock whose rights we have tried.
const VERSION: ABI = ABI::V10;

/// How the message about any failure here begins.
const FAILURE: &str = "cannot confine the program";

/// Whether this kernel has Landlock, and has it turned on.
pub(super) fn is_available() -> bool {
    static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let ruleset = ruleset.handle_access(AccessFs::from_all(ABI::V1));
        ruleset.and_then(Ruleset::create).is_ok()
    });
    *IS_AVAILABLE
}

/// What one program may do. Paths that do not exist are passed over.
pub(super) struct Rules(RulesetCreated);

impl Rules {
    /// Rules that allow no file, no network, and no signal to a process outside the confinement.
    pub(super) fn new() -> Result<Self> {
        let ruleset = || {
            Ruleset::default()
                .handle_access(AccessFs::from_all(VERSION))?
                .handle_access(AccessNet::from_all(VERSION))?
                .scope(Scope::from_all(VERSION))?
                .create()
        };
        ruleset().map(Self).context(FAILURE)
    }

    /// Adds a rule that gives `grant` under `path`.
    pub(super) fn allow(&self, path: &Path, grant: Grant) -> Result<()> {
        let to_use = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
        let to_make_devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        let rights = match grant {
            Grant::List => AccessFs::ReadDir.into(),
            Grant::Read => AccessFs::from_read(VERSION),
            Grant::Device => to_use | AccessFs::IoctlDev,
            Grant::SharedMemory => to_use | AccessFs::MakeReg | AccessFs::RemoveFile,
            Grant::Own => AccessFs::from_all(VERSION) & !to_make_devices,
        };
        // A clone is another handle to the same rules in the kernel.
        let ruleset = self.0.try_clone().context(FAILURE)?;
        let added = ruleset.add_rules(path_beneath_rules([path], rights));
        added.map(drop).context(FAILURE)
    }

    /// Makes `command` start under these rules. It does not start at all if that fails.
    pub(super) fn impose_on(&self, command: &mut Command) -> Result<()> {
        let mut ruleset = Some(self.0.try_clone().context(FAILURE)?);
        let confine = move || {
            drop_capabilities()?;
            close_inherited_files();
            let ruleset = ruleset.take().ok_or(io::ErrorKind::InvalidInput)?;
            (ruleset.restrict_self().map(drop)).map_err(|_| io::Error::last_os_error())
        };
        // SAFETY: `confine` makes only system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(confine) };
        Ok(())
    }
}

/// Gives up the powers of root, with which a program could raise its limits, or read our variables
/// in `/proc`. It keeps only the power to ignore the owners of files, which Landlock still bounds,
/// so that an interpreter in another user's folder starts.
fn drop_capabilities() -> io::Result<()> {
    /// `_LINUX_CAPABILITY_VERSION_3` of `capset(2)`.
    const LAYOUT: u32 = 0x2008_0522;
    /// The bit of `CAP_DAC_OVERRIDE`.
    const IGNORE_OWNERS: u32 = 1 << 1;
    // The first attempt fails for an ordinary user, who has no such power to keep.
    for kept in [IGNORE_OWNERS, 0] {
        // The effective, permitted and inheritable sets: their low halves, then their high ones.
        let (mut header, sets) = ([LAYOUT, 0], [kept, kept, 0, 0, 0, 0]);
        // SAFETY: both arrays have the layout that this version of the call expects.
        if unsafe { libc::syscall(libc::SYS_capset, header.as_mut_ptr(), sets.as_ptr()) } == 0 {
            return Ok(());
        }
    }
    Err(io::Error::last_os_error())
}

/// Keeps from the program any file that our shell left open, as `3> log` does. Landlock checks only
/// the opening of a file.
fn close_inherited_files() {
    let first_after_stderr: libc::c_uint = 3;
    // SAFETY: this only marks descriptors to be closed at exec. Every kernel with Landlock has it.
    unsafe {
        libc::syscall(
            libc::SYS_close_range,
            first_after_stderr,
            libc::c_uint::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        );
    }
}
