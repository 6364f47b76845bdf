//! A command line as a program to start.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::{check_program, workers};
use crate::cli::input::expand_home;
use crate::text::quote;

/// Somebody's program, with its arguments.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Program {
    /// The command, which is never empty.
    words: Vec<OsString>,
    /// Where it runs. Unlike a path, this goes into JSON whatever its bytes are.
    folder: OsString,
}

impl Program {
    /// What `command_line` starts in `folder`, or else in ours. Fails unless it can be started.
    pub(crate) fn parse(command_line: &str, folder: Option<&Path>) -> Result<Self> {
        if let Some(folder) = folder.filter(|folder| !folder.is_dir()) {
            bail!("there is no folder {} to run it in", folder.display());
        }
        let words = shlex::split(command_line);
        let words = words.context("its command has a quote that is never closed")?;
        let words = words.iter().map(|word| expand_home(word).into());
        let mut program = Self::of(words, folder)?;
        let first = program.words.first_mut().context("its command is empty")?;
        let context = quote(&first.to_string_lossy());
        if first == "tool" {
            *first = env::current_exe()?.into();
        } else {
            // Systems differ on which folder a relative path starts from.
            if folder.is_some() && is_path(first) {
                *first = path::absolute(Path::new(&program.folder).join(&first))?.into();
            }
            check_program(Path::new(first)).context(context)?;
        }
        Ok(program)
    }

    /// What `words` start in `folder`, or else in ours, if they start at all.
    pub(crate) fn of(
        words: impl IntoIterator<Item = OsString>,
        folder: Option<&Path>,
    ) -> Result<Self> {
        let folder = path::absolute(folder.unwrap_or(Path::new(".")));
        Ok(Self {
            words: words.into_iter().collect(),
            folder: folder.context("cannot find the working folder")?.into(),
        })
    }

    /// The command, to which arguments may be added.
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&self.folder);
        command.env_remove(workers::VARIABLE);
        command
    }

    /// The files that it names, each with its place among the words. Programs on the `PATH` and
    /// this very one are not its author's, and are left out.
    fn files(&self) -> impl Iterator<Item = (usize, PathBuf)> {
        let first = &self.words[0];
        let is_own = is_path(first) && env::current_exe().is_ok_and(|us| us != *first);
        let paths = (self.words.iter()).map(|word| Path::new(&self.folder).join(word));
        iter::zip(0.., paths).filter(move |(place, path)| (*place > 0 || is_own) && path.is_file())
    }

    /// A checksum of `prefix` and of the files that it names.
    pub(crate) fn fingerprint(&self, prefix: u8) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&[prefix]);
        let mut chunk = vec![0; 1 << 16];
        for mut file in self.files().flat_map(|(_, path)| File::open(path)) {
            while let Ok(length @ 1..) = file.read(&mut chunk) {
                checksum.update(&chunk[..length]);
            }
        }
        checksum.finalize()
    }
}

/// Whether a command's first `word` names a file, and not something to look up on the `PATH`.
fn is_path(word: &OsStr) -> bool {
    Path::new(word).components().count() > 1
}
