//! Why a program cannot be started.

use std::fmt;

use crate::text::quote;

/// The error of a program that cannot be started through its own fault.
#[derive(Debug, thiserror::Error)]
pub(crate) struct CannotStart {
    /// The file that is at fault, if that is known.
    pub(crate) file: Option<String>,
    pub(crate) obstacle: Obstacle,
}

impl fmt::Display for CannotStart {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(out, "{}: ", quote(file))?;
        }
        self.obstacle.fmt(out)
    }
}

/// What keeps a file from being run, and what to change.
#[derive(Debug, thiserror::Error)]
#[cfg_attr(
    not(unix),
    expect(dead_code, reason = "only Unix looks inside programs")
)]
pub(crate) enum Obstacle {
    #[error("no such file; check its name and folder")]
    NoFile,
    #[error("no such file")]
    NoScript,
    #[error("no such program on the PATH; give its folder too, as in ./bot")]
    NotInstalled,
    #[error("it is not on the PATH; write ./{0}")]
    NotOnPath(String),
    #[error("it is a folder; name the program in it")]
    Folder,
    #[error("it is a link that leads out of its folder; use the file itself")]
    Link,
    #[error("it is not executable; run chmod +x on it, or put its interpreter first")]
    NotExecutable,
    #[error("it is not a program for this system; compile it here, or start a script with #!")]
    Foreign,
    #[error("it is a Mach-O program, for macOS; compile it here")]
    ForMac,
    #[error("it is a program for another processor ({0}); compile it here")]
    OtherProcessor(&'static str),
    #[error("it is a damaged program, perhaps cut short; compile it again")]
    Damaged,
    #[error("it is an object file, not a program; compile it without -c")]
    ObjectFile,
    #[error("it needs the loader {}, which is not installed; compile it here", quote(.0))]
    NoLoader(String),
    #[error("a byte order mark stands before its #! line; save the script without one")]
    ByteOrderMark,
    #[error("its #! line ends in CR; save the script with LF line ends")]
    CarriageReturn,
    #[error("its #! line is empty; name the interpreter, as in #!/bin/sh")]
    EmptyFirstLine,
    #[error("its #! line needs a whole path, as in #!/usr/bin/env {0}")]
    BareInterpreter(String),
    #[error("its #! line needs {}, which is not installed", quote(.0))]
    NoInterpreter(String),
    #[error("its #! line names nothing after env; name the interpreter")]
    NothingAfterEnv,
    #[error("its #! line has several words after env; write env -S before them")]
    WordsAfterEnv,
    /// The system refused to start it.
    #[error(transparent)]
    System(std::io::Error),
}
