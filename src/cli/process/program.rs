//! A command line as a program to start.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::running::{NO_ROOM, TemporaryFolder};
use super::{check_program, workers};
use crate::cli::input::{MIB, expand_home};
use crate::cli::platform::is_same_file;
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
        let words = split(command_line, cfg!(windows));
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

    /// The same, which leaves no `__pycache__` in its author's folder.
    pub(crate) fn tidy_command(&self) -> Command {
        let mut command = self.command();
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        command
    }

    /// The same program, run from the folder of its script: the first file among its arguments, or
    /// else its only word. Without one it stays where it is.
    pub(crate) fn at_home(&self) -> Result<Self> {
        let (mut moved, mut has_script) = (self.clone(), false);
        for (place, path) in self.files() {
            moved.words[place] = if has_script || place == 0 && self.words.len() > 1 {
                path.into()
            } else {
                let script = path.canonicalize()?;
                (has_script, moved.folder) = (true, script.parent().unwrap_or(&script).into());
                let start = Path::new(if place == 0 { "." } else { "" });
                start.join(script.file_name().unwrap_or_default()).into()
            };
        }
        Ok(moved)
    }

    /// The same program in a copy of its folder, so that what it writes harms nothing. Hidden and
    /// generated folders are linked instead, and so is what comes after the copy has grown large.
    pub(crate) fn copied_to(&self, copy: &TemporaryFolder) -> Result<Self> {
        // Far more than a project has, and a second's work at most.
        let (mut entries_left, mut bytes_left) = (2000_usize, 64 * MIB);
        let mut folders = VecDeque::from([(PathBuf::from(&self.folder), copy.path().to_owned())]);
        while let Some((from, to)) = folders.pop_front() {
            for entry in fs::read_dir(from).into_iter().flatten().flatten() {
                let (from, to) = (entry.path(), to.join(entry.file_name()));
                let Ok(facts) = from.metadata() else { continue };
                entries_left = entries_left.saturating_sub(1);
                let is_foreign = entry.file_name().as_encoded_bytes().starts_with(b".")
                    || ["pyvenv.cfg", "CACHEDIR.TAG"]
                        .iter()
                        .any(|mark| from.join(mark).exists());
                let fits = entries_left > 0 && facts.len() <= bytes_left;
                if fits && facts.is_file() && File::open(&from).is_ok() {
                    bytes_left -= facts.len();
                    fs::copy(from, to).context(NO_ROOM)?;
                } else if fits && facts.is_dir() && !is_foreign && !is_same_file(&from, copy.path())
                {
                    fs::create_dir(&to).context(NO_ROOM)?;
                    folders.push_back((from, to));
                } else {
                    #[cfg(unix)]
                    std::os::unix::fs::symlink(from, to).context(NO_ROOM)?;
                }
            }
        }
        Self::of(self.words.clone(), Some(copy.path()))
    }

    /// The files that it names, each with its place among the words. Programs on the `PATH` and
    /// this very one are not its author's, and are left out.
    fn files(&self) -> impl Iterator<Item = (usize, PathBuf)> {
        let first = &self.words[0];
        let is_own = is_path(first) && env::current_exe().is_ok_and(|us| us != *first);
        let paths = (self.words.iter()).map(|word| Path::new(&self.folder).join(word));
        iter::zip(0.., paths).filter(move |(place, path)| (*place > 0 || is_own) && path.is_file())
    }

    /// The script that its interpreter is to run, if that is named and is not there.
    pub(crate) fn missing_script(&self) -> Option<&str> {
        let mut words = self.words[1..].iter().filter_map(|word| word.to_str());
        let script = words.find(|word| !word.starts_with('-'))?;
        let (_, ending) = script.rsplit_once('.').filter(|_| !script.contains(' '))?;
        let is_script = ["py", "sh", "js", "rb", "pl", "jar", "java"].contains(&ending);
        (is_script && !Path::new(&self.folder).join(script).exists()).then_some(script)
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

/// The words of `command_line`, as a shell splits them. If it `has_windows_paths`, a backslash is
/// an ordinary character.
fn split(command_line: &str, has_windows_paths: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so one can stand in, inside quotes and out.
    let stand_in = if has_windows_paths { "\0" } else { "\\" };
    let words = shlex::split(&command_line.replace('\\', stand_in))?;
    Some(
        words
            .iter()
            .map(|word| word.replace(stand_in, "\\"))
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_escapes_only_where_it_does_not_part_folders() {
        let words = split(r#".\bot.exe "C:\My bots\" 'a\b'"#, true).unwrap();
        assert_eq!(words, [r".\bot.exe", r"C:\My bots\", r"a\b"]);
        assert_eq!(split(r"my\ bot 'a\b'", false).unwrap(), ["my bot", r"a\b"]);
    }
}
