//! Somebody's program: a command line, and the folder that belongs to it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::files::{resolve, stays_inside};
use crate::cli::input::expand_home;
use crate::cli::platform::own_binary;

/// The first word of a command that stands for our own binary.
const OURSELVES: &str = "tool";

/// Somebody's program. Its paths are `OsString`s, which go into JSON whatever their bytes are.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Program {
    /// The command, which is never empty. A file in `folder` has a relative path here, and any
    /// other file has an absolute one.
    pub(super) words: Vec<OsString>,
    /// The absolute path of its own folder.
    folder: OsString,
    /// Whether only the files in `words` are its own, and not the rest of the folder.
    pub(crate) shares_folder: bool,
    /// Whether it was handed in to a class, and not named by the user.
    pub(crate) is_submission: bool,
    /// The shell command that builds it.
    pub(crate) build: Option<String>,
    /// The name of a file that was handed in, and the name by which the command knows that file.
    pub(crate) alias: Option<(OsString, OsString)>,
    /// The name of the archive that it was handed in as.
    pub(crate) archive: Option<String>,
    /// What its author is likely to call its folder, as a relative path.
    pub(crate) folder_name: OsString,
    /// Once it is built, a file that was in its folder before the build.
    pub(super) landmark: Option<OsString>,
}

impl Program {
    /// The program that the user names by `command_line`, from the working folder.
    ///
    /// Its own folder is that of the first file in the command. It is the working folder if the
    /// command names no file, or if there is a `build`, whose paths start there.
    pub(crate) fn named(command_line: &str, build: Option<&str>) -> Result<Self> {
        let words = parse(command_line)?;
        let start = resolve(&env::current_dir().context("cannot find the working folder")?);
        let own_file = words.iter().enumerate().find_map(|(place, word)| {
            let path = start.join(word);
            let is_own =
                place > 0 || is_path(word) && !is_installed(word.as_ref(), words.len() > 1);
            (is_own && path.is_file()).then_some(path)
        });
        // An installed program without arguments, such as `cat`, needs nothing from here.
        let needs_no_folder = own_file.is_none()
            && words.len() == 1
            && !words[0].as_encoded_bytes().starts_with(b".");
        let parent = own_file.as_deref().and_then(Path::parent);
        let folder = resolve(parent.filter(|_| build.is_none()).unwrap_or(&start));
        let mut program = Self::new(words, &start, &folder);
        program.build = build.map(str::to_owned);
        program.shares_folder |= build.is_none() && (needs_no_folder || program.is_ourselves());
        Ok(program)
    }

    /// The program that `command_line` starts in `folder`, which is its own.
    pub(crate) fn in_folder(command_line: &str, folder: &Path) -> Result<Self> {
        ensure!(
            folder.is_dir(),
            "there is no folder {} to run it in",
            folder.display()
        );
        let folder = resolve(folder);
        Ok(Self::new(parse(command_line)?, &folder, &folder))
    }

    /// The executable file `name` in `folder`.
    pub(crate) fn of_file(folder: &Path, name: &OsStr) -> Self {
        let folder = resolve(folder);
        Self::new(vec![Path::new(".").join(name).into()], &folder, &folder)
    }

    /// The program that owns `folder`, given `words` whose paths begin at `start`.
    fn new(mut words: Vec<OsString>, start: &Path, folder: &Path) -> Self {
        for (place, word) in words.iter_mut().enumerate() {
            let is_on_path = place == 0 && !is_path(word);
            // Such a path is not resolved, since the program's author may have made it a link.
            let is_ready = start == folder && stays_inside(Path::new(word));
            let path = start.join(&word);
            let Some((parent, name)) = path.parent().zip(path.file_name()) else {
                continue;
            };
            if is_on_path || is_ready || !path.is_file() && !Path::new(word).starts_with(folder) {
                continue;
            }
            let path = resolve(parent).join(name);
            *word = match path.strip_prefix(folder) {
                Ok(inside) if place == 0 => Path::new(".").join(inside).into(),
                Ok(inside) => inside.into(),
                Err(_) => path.into(),
            };
        }
        Self {
            words,
            shares_folder: is_shared(folder),
            is_submission: false,
            build: None,
            landmark: None,
            archive: None,
            alias: None,
            folder_name: folder.file_name().unwrap_or_default().into(),
            folder: folder.into(),
        }
    }

    /// The same program, already built, in the folder `copy`. The file `landmark` is older than the
    /// build.
    pub(super) fn built_in(&self, copy: &Path, landmark: Option<&Path>) -> Self {
        Self {
            folder: copy.into(),
            shares_folder: false,
            landmark: landmark.map(Into::into),
            alias: None,
            ..self.clone()
        }
    }

    /// Its own folder.
    pub(crate) fn folder(&self) -> &Path {
        Path::new(&self.folder)
    }

    /// Whether its command starts our own binary.
    pub(super) fn is_ourselves(&self) -> bool {
        self.words[0] == OURSELVES
    }

    /// The words of its command that may be the paths of files. A program on the `PATH` is not one.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        let skipped = usize::from(!is_path(&self.words[0]));
        self.words[skipped..].iter().map(Path::new)
    }

    /// The absolute paths of the files that its command names.
    pub(super) fn files(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.paths().map(|path| self.folder().join(path));
        paths.filter(|path| path.is_file())
    }

    /// The script that its interpreter is to run, if it names one.
    pub(super) fn script(&self) -> Option<&str> {
        let mut words = self.words[1..].iter().filter_map(|word| word.to_str());
        words
            .find(|word| !word.starts_with('-'))
            .filter(|word| is_script(word))
    }

    /// A checksum of `prefix` and of the files that its command names. Tournaments store it.
    pub(crate) fn fingerprint(&self, prefix: u8) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&[prefix]);
        let mut chunk = vec![0; 1 << 16];
        for mut file in self.files().flat_map(File::open) {
            while let Ok(length @ 1..) = file.read(&mut chunk) {
                checksum.update(&chunk[..length]);
            }
        }
        checksum.finalize()
    }
}

/// Whether `folder` can be no program's own: it is or holds the home folder, which has credentials,
/// or the temporary folder, which has everybody's files.
pub(super) fn is_shared(folder: &Path) -> bool {
    let mut shared = env::home_dir().into_iter().chain([env::temp_dir()]);
    shared.any(|shared| resolve(&shared).starts_with(folder))
}

/// The words of `command_line`, with `~` expanded. There is at least one.
fn parse(command_line: &str) -> Result<Vec<OsString>> {
    let words = words_of(command_line).context("its command has a quote that is never closed")?;
    ensure!(!words.is_empty(), "its command is empty");
    let mut words: Vec<OsString> = words.iter().map(|word| expand_home(word).into()).collect();
    if own_binary().is_ok_and(|us| us == words[0]) {
        words[0] = OURSELVES.into();
    }
    Ok(words)
}

/// Whether the first `word` of a command names a file, and not something to look up on the `PATH`.
pub(super) fn is_path(word: &OsStr) -> bool {
    Path::new(word).components().count() > 1
}

/// Whether the program at `path` is installed software, as in `/bin/cat` or
/// `.venv/bin/python lab09.py`, and not somebody's own, as in `bin/bot`.
fn is_installed(path: &Path, has_arguments: bool) -> bool {
    let parent = path.parent().unwrap_or(path);
    (has_arguments || path.is_absolute())
        && (parent.ends_with("bin") || parent.ends_with("Scripts"))
}

/// Whether `word` looks like the name of a file that an interpreter runs.
pub(crate) fn is_script(word: &str) -> bool {
    let endings = ["py", "sh", "js", "rb", "pl", "jar", "java"];
    let ending = word.rsplit_once('.').map(|(_, ending)| ending);
    !word.contains(' ') && ending.is_some_and(|ending| endings.contains(&ending))
}

/// The words of `command_line`, as a shell splits them. `None` if a quote is never closed.
pub(crate) fn words_of(command_line: &str) -> Option<Vec<String>> {
    split(command_line, cfg!(windows))
}

/// [`words_of`] on a system that `has_windows_paths`, where a backslash is an ordinary character,
/// or on one that has not.
fn split(command_line: &str, has_windows_paths: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so it can stand in for a backslash while the line is split.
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
    fn a_backslash_escapes_only_where_it_does_not_separate_folders() {
        let words = split(r#".\bot.exe "C:\My bots\" 'a\b'"#, true).unwrap();
        assert_eq!(words, [r".\bot.exe", r"C:\My bots\", r"a\b"]);
        assert_eq!(split(r"my\ bot 'a\b'", false).unwrap(), ["my bot", r"a\b"]);
    }
}
