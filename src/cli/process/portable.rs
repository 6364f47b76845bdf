//! What stands in for `tree.rs` and `executable.rs` on Windows, using only the standard library.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Instant;

use super::obstacle::Obstacle;
use crate::limits::{Exit, Limits, Usage};

/// Fails for a path that leads to no file. A bare name is left for the system to look up.
pub(crate) fn check_program(path: &Path) -> Result<(), Obstacle> {
    let is_missing = !path.is_file() && !path.with_extension("exe").is_file();
    if is_missing && path.components().count() > 1 {
        return Err(Obstacle::NoFile);
    }
    Ok(())
}

/// Whether `path` is a file with the name of a program.
pub(crate) fn is_executable(path: &Path) -> bool {
    path.is_file()
        && path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}

/// Fails: there are no pseudo-terminals.
pub(super) fn give_terminal(_command: &mut Command) -> io::Result<(File, Option<PathBuf>)> {
    Err(io::Error::other(super::NO_TERMINAL))
}

/// The command that runs `line` in `cmd`.
pub(crate) fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    // `cmd` does not know the usual escapes of an argument. With /S it only drops the outer quotes.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/S /C \"{line}\""));
    command
}

/// Starts `command`.
pub(crate) fn start_worker(mut command: Command) -> io::Result<Child> {
    command.spawn()
}

/// Kills `worker`, since there is no signal that would ask it to end.
pub(crate) fn ask_to_end(worker: &mut Child) {
    // This fails only for a process that is gone already.
    let _ = worker.kill();
}

/// One child, whose time on the clock stands in for its CPU time. We cannot see its own
/// children, or its memory.
pub(crate) struct ProcessTree {
    child: Child,
    started: Instant,
}

impl ProcessTree {
    /// Starts `command`.
    pub(crate) fn start(mut command: Command, _limits: Limits) -> io::Result<Self> {
        let child = command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other(format!(
                "{}: no such program on the PATH; give its folder too, as in .\\bot.exe",
                command.get_program().display()
            )),
            _ => error,
        })?;
        Ok(Self {
            child,
            started: Instant::now(),
        })
    }

    /// How the child ended, once it has.
    pub(crate) fn exit(&mut self) -> Option<Exit> {
        let code = self.child.try_wait().ok()??.code()?;
        // Windows has no signals. A crash ends with the code of its error, which begins with 0xC.
        Some(match code.cast_unsigned() >> 28 {
            0xC => Exit::Killed("an unhandled exception"),
            _ => Exit::Returned(code),
        })
    }

    /// What the child has used so far.
    pub(crate) fn usage(&mut self) -> Usage {
        Usage {
            cpu: self.started.elapsed(),
            elapsed: self.started.elapsed(),
            ..Usage::default()
        }
    }

    /// Ends the child, and tells what it used.
    pub(crate) fn stop(mut self) -> Usage {
        // Both fail only for a child that is gone already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
        self.usage()
    }
}
