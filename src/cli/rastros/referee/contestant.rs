//! A bot as a program to start.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{self, Path};
use std::process::Command;
use std::{env, iter};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::cli::input::expand_home;
use crate::cli::platform;
use crate::limits::Limits;
use crate::text::quote;

/// The environment variable in which a bot finds the seed of its game.
pub(crate) const SEED_VARIABLE: &str = "RASTROS_SEED";

/// A bot, with the rules that it must keep.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Contestant {
    /// What reports call it.
    pub(crate) name: String,
    pub(super) limits: Limits,
    program: OsString,
    arguments: Vec<OsString>,
    /// Where it runs, if not in our own folder.
    folder: Option<OsString>,
    /// Whether failing to start is its own loss, and not an error that stops everything.
    pub(super) is_submission: bool,
    /// Why a submission is known not to start.
    pub(super) obstacle: Option<String>,
}

impl Contestant {
    /// The bot called `name` that `command_line` starts. Fails unless it can be started.
    pub(super) fn new(name: &str, command_line: &str, limits: Limits) -> Result<Self> {
        let context = || cannot_start(name);
        let words = shlex::split(command_line)
            .context("its command has a quote that is never closed")
            .with_context(context)?;
        let mut words = words.iter().map(|word| expand_home(word).into_os_string());
        let program = words
            .next()
            .context("its command is empty")
            .with_context(context)?;
        Ok(Self {
            name: name.to_owned(),
            limits,
            program: resolve(program).with_context(context)?,
            arguments: words.collect(),
            folder: None,
            is_submission: false,
            obstacle: None,
        })
    }

    /// The bot that `command_line` starts, called by that line.
    pub(crate) fn with_default_limits(command_line: &str) -> Result<Self> {
        Self::new(command_line, command_line, Limits::default())
    }

    /// The file `program` that somebody handed in, to be run in `folder` if there is one.
    pub(super) fn submission(
        name: &str,
        program: &Path,
        folder: Option<&Path>,
        limits: Limits,
    ) -> Result<Self> {
        let problem = platform::check_program(program).err();
        Ok(Self {
            name: name.to_owned(),
            limits,
            program: path::absolute(program)?.into(),
            arguments: Vec::new(),
            folder: folder.map(path::absolute).transpose()?.map(OsString::from),
            is_submission: true,
            obstacle: problem.map(|problem| format!("{}: {problem:#}", program.display())),
        })
    }

    /// Its command for a game of `seed`, still without IN and OUT.
    pub(super) fn command(&self, seed: Option<&str>) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.envs(seed.map(|seed| (SEED_VARIABLE, seed)));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// A checksum of the files that its command names, and of whether it can start.
    ///
    /// Interpreters on the `PATH` and this program are left out: updating them changes no bot.
    pub(super) fn fingerprint(&self) -> u32 {
        let is_own = |program: &OsStr| {
            Path::new(program).components().count() > 1
                && env::current_exe().is_ok_and(|us| us != program)
        };
        let program = iter::once(&self.program).filter(|program| is_own(program));
        let files = program
            .chain(&self.arguments)
            .map(Path::new)
            .filter(|path| path.is_file());
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&[u8::from(self.obstacle.is_some())]);
        let mut chunk = vec![0; 1 << 16];
        for mut file in files.flat_map(File::open) {
            while let Ok(length @ 1..) = file.read(&mut chunk) {
                checksum.update(&chunk[..length]);
            }
        }
        checksum.finalize()
    }
}

/// The start of the message about a bot that cannot be run.
pub(super) fn cannot_start(name: &str) -> String {
    format!("cannot start the bot {}", quote(name))
}

/// What to run for a command's first word. `tool` is this very program, on the `PATH` or not.
fn resolve(program: OsString) -> Result<OsString> {
    if program == "tool" {
        return Ok(env::current_exe()?.into());
    }
    platform::check_program(Path::new(&program))
        .with_context(|| quote(&program.to_string_lossy()))?;
    Ok(program)
}
