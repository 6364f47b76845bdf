//! Lists the files that belong to a program, and copies them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::executable::is_executable;
use super::files::{self, NoRoom};
use crate::cli::input::MIB;
use crate::cli::platform::{is_same_file, own_binary};
use crate::sort;

/// The most files and folders in a submission. No course project comes near it.
pub(crate) const MAX_ENTRIES: usize = 10_000;
/// The most bytes in a submission.
pub(crate) const MAX_BYTES: u64 = 128 * MIB;

/// The error of a submission that is past [`MAX_ENTRIES`] or [`MAX_BYTES`].
#[derive(Debug, thiserror::Error)]
#[error(
    "it holds more than {} MiB or {MAX_ENTRIES} files; hand in only the program",
    MAX_BYTES / MIB
)]
pub(crate) struct TooLarge;

/// Counts the files of a submission against the limits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub(super) entries: usize,
    pub(super) bytes: u64,
}

impl Size {
    /// Counts one more entry, of `bytes`.
    pub(crate) fn add(&mut self, bytes: u64) -> Result<(), TooLarge> {
        self.entries += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        let fits = self.entries <= MAX_ENTRIES && self.bytes <= MAX_BYTES;
        fits.then_some(()).ok_or(TooLarge)
    }
}

/// What an entry becomes in the copy.
enum Entry {
    Folder,
    File,
    /// A link to this path, which starts at the top of the copy unless it is absolute.
    Link(PathBuf),
}

/// What is to be copied from one folder.
#[derive(Default)]
pub(crate) struct Listing {
    folder: PathBuf,
    /// Paths that start at `folder`. A folder comes before its entries.
    entries: Vec<(PathBuf, Entry)>,
    pub(super) size: Size,
    /// Originals that the copy links to, and that the program must therefore be allowed to read.
    pub(super) linked: Vec<PathBuf>,
    /// The links that are left out because they lead out of the folder.
    pub(super) lost_links: Vec<PathBuf>,
}

impl Listing {
    /// Everything under `folder` but the `private` paths. Neither may have a link in it.
    pub(crate) fn of_folder(folder: &Path, private: &[PathBuf]) -> Result<Self, TooLarge> {
        let mut listing = Self::empty(folder);
        let mut folders = vec![folder.to_owned()];
        while let Some(parent) = folders.pop() {
            for path in files::entries(&parent) {
                if !private.contains(&path) && listing.add(&path)? {
                    folders.push(path);
                }
            }
        }
        Ok(listing)
    }

    /// Only the files at `paths`, which are in `folder`.
    pub(crate) fn of_files(folder: &Path, paths: &[PathBuf]) -> Result<Self, TooLarge> {
        let mut listing = Self::empty(folder);
        for path in paths {
            listing.add(path)?;
        }
        Ok(listing)
    }

    /// A link to each entry of `folder` but the `private` paths, for a folder too large to copy.
    pub(super) fn of_links(folder: &Path, private: &[PathBuf]) -> Self {
        let mut listing = Self::empty(folder);
        for path in files::entries(folder) {
            if let Some(name) = path.file_name().filter(|_| !private.contains(&path)) {
                (listing.entries).push((name.into(), Entry::Link(path.clone())));
            }
        }
        listing.size.entries = listing.entries.len();
        listing.linked.push(folder.to_owned());
        listing
    }

    /// Nothing from `folder` yet.
    fn empty(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            ..Self::default()
        }
    }

    /// Adds what is at `path`, if it belongs in a copy. Returns whether it is a folder to look into.
    fn add(&mut self, path: &Path) -> Result<bool, TooLarge> {
        let (Ok(name), Ok(facts)) = (path.strip_prefix(&self.folder), path.symlink_metadata())
        else {
            return Ok(false);
        };
        let entry = if facts.is_file() {
            Entry::File
        } else if facts.is_symlink() {
            let Some(target) = self.target_of(name) else {
                self.lost_links.push(name.to_owned());
                return Ok(false);
            };
            Entry::Link(target)
        } else if !facts.is_dir()
            || is_clutter(&path.file_name().unwrap_or_default().to_string_lossy())
        {
            return Ok(false);
        } else if path.join(VENV_MARK).is_file() {
            // A virtual environment is large, and works only in the place where it was made.
            self.linked.push(path.to_owned());
            Entry::Link(path.to_owned())
        } else {
            Entry::Folder
        };
        let is_folder = matches!(entry, Entry::Folder);
        self.size
            .add(if facts.is_file() { facts.len() } else { 0 })?;
        self.entries.push((name.to_owned(), entry));
        Ok(is_folder)
    }

    /// Where the copy of the link `name` is to lead. `None` if it leads out of the folder.
    fn target_of(&self, name: &Path) -> Option<PathBuf> {
        let link = self.folder.join(name);
        // The target may be missing until the program is built.
        let target = files::resolve(&link.parent()?.join(link.read_link().ok()?));
        match target.strip_prefix(&self.folder) {
            Ok(inside) => files::stays_inside(inside).then(|| inside.to_owned()),
            // A link called `bot` to our own binary is a bot, and everyone may read that file.
            Err(_) => own_binary().ok().filter(|us| is_same_file(us, &target)),
        }
    }

    /// The paths of its ordinary files, from its folder.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        let files = (self.entries.iter()).filter(|(_, entry)| matches!(entry, Entry::File));
        files.map(|(name, _)| name.as_path())
    }

    /// Makes the copy in the folder `copy`.
    pub(crate) fn copy_to(&self, copy: &Path) -> Result<()> {
        for (name, entry) in &self.entries {
            let path = copy.join(name);
            let made = match entry {
                Entry::Folder => fs::create_dir_all(&path),
                Entry::File => copy_file(&self.folder, name, &path),
                #[cfg(unix)]
                Entry::Link(target) => std::os::unix::fs::symlink(copy.join(target), &path),
                // Making a link takes a privilege on Windows.
                #[cfg(not(unix))]
                Entry::Link(_target) => Ok(()),
            };
            made.context(NoRoom)?;
        }
        Ok(())
    }

    /// A checksum of what is in the files whose names are `is_wanted`, whatever they are called and
    /// however their lines end. Hidden files do not count. `None` if nothing counts.
    pub(crate) fn checksum(&self, is_wanted: fn(&Path) -> bool) -> Option<u32> {
        let is_hidden = |name: &Path| {
            name.iter()
                .any(|it| it.as_encoded_bytes().starts_with(b"."))
        };
        let mut checksums = Vec::new();
        for name in self.files().filter(|it| is_wanted(it) && !is_hidden(it)) {
            let mut content = files::read_start(&self.folder, name, MAX_BYTES).unwrap_or_default();
            content.retain(|&byte| byte != b'\r');
            if !content.is_empty() {
                checksums.push(crc32fast::hash(&content).to_le_bytes());
            }
        }
        sort::ascending(&mut checksums);
        (!checksums.is_empty()).then(|| crc32fast::hash(checksums.as_flattened()))
    }
}

/// The file at the top of every Python virtual environment.
pub(crate) const VENV_MARK: &str = "pyvenv.cfg";

/// Whether a folder called `name` is left by a tool, and no program needs it to run.
pub(crate) fn is_clutter(name: &str) -> bool {
    [".git", ".mypy_cache", "__pycache__", "__MACOSX"].contains(&name)
}

/// Copies the file `name` under `folder` to `path`. A file that we may not read is left out.
pub(super) fn copy_file(folder: &Path, name: &Path, path: &Path) -> io::Result<()> {
    let Ok(original) = files::open(folder, name) else {
        return Ok(());
    };
    let facts = original.metadata()?;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut copy = File::create(path)?;
    io::copy(&mut original.take(facts.len()), &mut copy)?;
    files::set_mode(&copy, is_executable(&folder.join(name)))?;
    // `make` tells by these times what it has to build.
    copy.set_modified(facts.modified()?)
}
