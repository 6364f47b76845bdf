//! A bot as a command line.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cli::platform;
use crate::text::quote;

/// A bot that is known to be startable.
pub(in crate::cli::rastros) struct Contestant {
    /// What reports call it.
    pub(in crate::cli::rastros) name: String,
    program: OsString,
    arguments: Vec<String>,
}

impl Contestant {
    /// The bot called `name` that `command_line` starts.
    pub(super) fn new(name: &str, command_line: &str) -> Result<Self> {
        let context = || cannot_start(name);
        let words = shlex::split(command_line)
            .context("its command has a quote that is never closed")
            .with_context(context)?;
        let (program, arguments) = words
            .split_first()
            .context("its command is empty")
            .with_context(context)?;
        Ok(Self {
            name: name.to_owned(),
            program: resolve(program).with_context(context)?,
            arguments: arguments.to_vec(),
        })
    }

    /// The bot that `command_line` starts, called by that line.
    pub(in crate::cli::rastros) fn with_default_limits(command_line: &str) -> Result<Self> {
        Self::new(command_line, command_line)
    }

    /// Its command, still without IN and OUT.
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

/// The start of the message about a bot that cannot be run.
pub(super) fn cannot_start(name: &str) -> String {
    format!("cannot start the bot {}", quote(name))
}

/// What to run for a command's first word. `tool` is this very program, on the `PATH` or not.
fn resolve(program: &str) -> Result<OsString> {
    if program == "tool" {
        return Ok(std::env::current_exe()?.into());
    }
    platform::check_program(program).with_context(|| quote(program))?;
    Ok(program.into())
}
