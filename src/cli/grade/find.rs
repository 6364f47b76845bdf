//! Finds the program in what a student handed in.
//!
//! Students zip their work, wrap it in a folder, or let a browser rename it. Where only one reading
//! is possible we take it, and say so in a note. Otherwise the submission stays as it is.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::roll::{Item, Source, is_archive, is_hidden};
use super::unpack::{BadArchive, Zip};
use crate::cli::process::copy::{Listing, Size, VENV_MARK, is_clutter};
use crate::cli::process::files::{self, NoRoom, TemporaryFolder};
use crate::cli::process::{Note, is_script, words_of};
use crate::text::quote;

/// How many folders and archives may lie around a program.
const MAX_DEPTH: usize = 8;

/// What the command and the build expect in a student's folder.
pub(super) struct Expected {
    /// The file that students were to hand in, if the commands name it.
    pub(super) program: Option<String>,
    /// Every file or folder that the commands may mean at the top of the student's folder.
    names: Vec<String>,
}

impl Expected {
    /// What `command_line` expects, after the shell command `build`.
    pub(super) fn by(command_line: &str, build: Option<&str>) -> Self {
        let command = words_of(command_line).unwrap_or_default();
        let build_words = build.and_then(words_of).unwrap_or_default();
        let is_local =
            |word: &&String| files::stays_inside(word.as_ref()) && !word.contains(['*', '?', '$']);
        let is_source =
            |word: &&String| has_ending(word.as_ref(), &["c", "cc", "cpp", "java", "rs"]);
        let source = build_words.iter().filter(is_local).find(is_source);
        let script = command
            .iter()
            .skip(1)
            .filter(is_local)
            .find(|word| is_script(word));
        let executable = command
            .iter()
            .take(1)
            .filter(is_local)
            .find(|word| word.contains(['/', '\\']));
        let program = source.or(script).or(executable.filter(|_| build.is_none()));
        // The first word is a program on the `PATH`, or the file that the build makes.
        let words = command.iter().skip(1).chain(&build_words);
        let top = |word: &String| Some(plain(word).split(['/', '\\']).next()?.to_owned());
        Self {
            program: program.map(|word| plain(word).to_owned()),
            names: words.filter_map(top).collect(),
        }
    }

    /// Whether the commands mention the entry at `path`.
    fn mentions(&self, path: &Path) -> bool {
        self.names.contains(&name_of(path))
    }

    /// Whether `folder` holds the program under its right name.
    fn is_in(&self, folder: &Path) -> bool {
        let program = self.program.as_ref().map(|name| folder.join(name));
        program.is_some_and(|path| path.symlink_metadata().is_ok_and(|it| !it.is_dir()))
    }

    /// The one file among `paths` that must be the program, under another name.
    fn misnamed<'a>(&self, paths: &'a [PathBuf]) -> Option<&'a PathBuf> {
        let program = Path::new(self.program.as_ref()?);
        let [stem, ending] = [program.file_stem(), program.extension()].map(lowercase);
        let is_alike = |path: &&PathBuf| {
            is_real_file(path) && lowercase(path.extension()) == ending && !self.mentions(path)
        };
        let alike: Vec<&PathBuf> = paths.iter().filter(is_alike).collect();
        let by_name = alike
            .iter()
            .copied()
            .filter(|path| lowercase(path.file_stem()).starts_with(&stem));
        // A file without an ending may well be a Makefile, so it has to be all that there is.
        let is_telling = !ending.is_empty() || paths.len() == 1 && !paths[0].ends_with("Makefile");
        let found = only(by_name).or_else(|| only(alike.iter().copied()).filter(|_| is_telling));
        found.filter(|_| program.components().count() == 1)
    }
}

/// A student's program, once it has been found.
pub(super) struct Found {
    /// The folder to run the command in.
    pub(super) folder: PathBuf,
    /// The path of that folder from the top of the submission.
    pub(super) subfolder: PathBuf,
    /// The file that stands for [`Expected::program`], if that was misnamed.
    pub(super) misnamed: Option<PathBuf>,
    /// The name of the innermost archive that it came in.
    pub(super) archive: Option<String>,
    /// Holds whatever had to be unpacked.
    unpacked: TemporaryFolder,
    /// How much has been unpacked, from all archives together.
    size: Size,
}

impl Found {
    /// Finds what is `expected` in `items`. Each step that it takes is added to `notes`.
    pub(super) fn among(
        items: &[Item],
        expected: &Expected,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let unpacked = TemporaryFolder::new()?;
        let mut found = Self {
            folder: unpacked.path().join("0"),
            subfolder: PathBuf::new(),
            misnamed: None,
            archive: None,
            unpacked,
            size: Size::default(),
        };
        found.gather(items, notes)?;
        for depth in 1..=MAX_DEPTH {
            if expected.is_in(&found.folder) || !found.step(depth, expected, notes)? {
                break;
            }
        }
        if found.subfolder.file_name().is_some() {
            notes.push(Note::LookedIn(quote(&found.subfolder.to_string_lossy())));
        }
        if let Some((path, wanted)) = found.misnamed.as_ref().zip(expected.program.as_ref()) {
            let (handed_in, wanted) = (quote(&name_of(path)), quote(wanted));
            notes.push(Note::Took { handed_in, wanted });
        }
        Ok(found)
    }

    /// Brings `items` together in one folder. A lone folder on the disk is used where it is.
    fn gather(&mut self, items: &[Item], notes: &mut Vec<Note>) -> Result<()> {
        if let [
            Item {
                is_folder: true,
                source: Source::OnDisk(path),
                ..
            },
        ] = items
        {
            self.folder = files::resolve(path.as_ref());
            return Ok(());
        }
        fs::create_dir(&self.folder).context(NoRoom)?;
        for item in items {
            let target = if item.is_folder {
                self.folder.clone()
            } else {
                self.folder.join(&item.name)
            };
            match &item.source {
                Source::Zipped { zip, inner } => {
                    notes.extend(Zip::open(zip.as_ref())?.unpack(
                        inner,
                        &target,
                        &mut self.size,
                    )?);
                }
                Source::OnDisk(path) if item.is_folder => {
                    Listing::of_folder(&files::resolve(path.as_ref()), &[])?.copy_to(&target)?;
                }
                // What is not an ordinary file, or cannot be read, is left out as if it were missing.
                Source::OnDisk(path) if Path::new(path).is_file() => {
                    let Ok(mut file) = File::open(path) else {
                        continue;
                    };
                    self.size.add(file.metadata()?.len())?;
                    let copy =
                        File::create_new(target).and_then(|mut it| io::copy(&mut file, &mut it));
                    copy.context(NoRoom)?;
                }
                Source::OnDisk(_) => {}
            }
        }
        Ok(())
    }

    /// Takes step number `depth` towards the program. Returns whether another step may follow.
    fn step(&mut self, depth: usize, expected: &Expected, notes: &mut Vec<Note>) -> Result<bool> {
        let mut paths = files::entries(&self.folder);
        paths.retain(|path| {
            let name = name_of(path);
            !is_hidden(&name)
                && !is_clutter(&name)
                && !is_document(path)
                && !path.join(VENV_MARK).exists()
        });
        let folders = paths.iter().filter(|path| files::is_real_folder(path));
        let archives = paths
            .iter()
            .filter(|path| is_real_file(path) && is_archive(&name_of(path)));
        let is_alone = paths.len() == 1 && !expected.mentions(&paths[0]);
        let wrapper = only(folders.clone().filter(|folder| expected.is_in(folder)));
        if let Some(folder) = wrapper.or(only(folders).filter(|_| is_alone)) {
            self.subfolder.push(name_of(folder));
            self.folder.clone_from(folder);
        } else if let Some(path) = expected.misnamed(&paths) {
            self.misnamed = Some(path.clone());
            return Ok(false);
        } else if let Some(path) = only(archives).filter(|_| is_alone || expected.program.is_some())
        {
            let name = name_of(path);
            if !has_ending(path, &["zip"]) {
                return Err(BadArchive::NotZip(name).into());
            }
            self.folder = self.unpacked.path().join(depth.to_string());
            self.subfolder.clear();
            fs::create_dir(&self.folder).context(NoRoom)?;
            let left_out = Zip::open(path)?.unpack("", &self.folder, &mut self.size)?;
            notes.extend([Note::Unpacked(quote(&name))].into_iter().chain(left_out));
            self.archive = Some(name);
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

/// Whether `path` is that of something to read, such as a report, and no part of a program.
pub(super) fn is_document(path: &Path) -> bool {
    let endings = [
        "pdf", "md", "txt", "html", "doc", "docx", "odt", "png", "jpg",
    ];
    has_ending(path, &endings) && !path.ends_with("CMakeLists.txt")
}

/// Whether `path` has one of `endings`, in either case.
fn has_ending(path: &Path, endings: &[&str]) -> bool {
    endings.contains(&lowercase(path.extension()).as_str())
}

/// Whether `path` is an ordinary file, and not a link to one.
fn is_real_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|facts| facts.is_file())
}

/// The last part of `path`.
fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// A `part` of a name in lower case. It is empty if the name has no such part.
fn lowercase(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().to_lowercase()
}

/// `word` without `./` before it.
fn plain(word: &str) -> &str {
    word.trim_start_matches("./").trim_start_matches(".\\")
}

/// The only one of `paths`, unless there are more or none.
fn only<'a>(mut paths: impl Iterator<Item = &'a PathBuf>) -> Option<&'a PathBuf> {
    paths.next().filter(|_| paths.next().is_none())
}
