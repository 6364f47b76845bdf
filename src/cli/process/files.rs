//! Temporary folders, and files that somebody's program may have tampered with.
//!
//! We run with more rights than the program does. So nothing here follows a link, which could lead
//! us to read or overwrite a file that the program itself cannot reach.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::{env, path};

use anyhow::{Context, Result};

use crate::cli::platform::DeferredSignals;
use crate::sort;

/// How the name of each of our temporary folders begins.
pub(super) const PREFIX: &str = "tool-";

/// The room that the temporary disk must have: more than any right answer needs.
pub(super) const MIN_ROOM: usize = 1 << 16;

/// The error of a write in the temporary folder.
#[derive(Debug, thiserror::Error)]
#[error("cannot write in the temporary folder; make room there, or set TMPDIR")]
pub(crate) struct NoRoom;

/// A fresh folder, which is removed when this is dropped.
pub(crate) struct TemporaryFolder {
    path: PathBuf,
    /// Ctrl-C ends us only once the folder is gone.
    _signals: DeferredSignals,
}

impl TemporaryFolder {
    /// Makes one in the system's temporary folder.
    pub(crate) fn new() -> Result<Self> {
        Self::inside(&resolve(&env::temp_dir()))
    }

    /// Makes one in `parent`.
    pub(super) fn inside(parent: &Path) -> Result<Self> {
        let signals = DeferredSignals::begin()?;
        let mut builder = tempfile::Builder::new();
        // It may hold a copy of a student's work, on a machine that the class shares.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(parent);
        Ok(Self {
            path: folder.context(NoRoom)?.keep(),
            _signals: signals,
        })
    }

    /// Its absolute path.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

/// Fails if the temporary disk is full.
pub(crate) fn check_room() -> Result<()> {
    let probe = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![1; MIN_ROOM]));
    probe.context(NoRoom)
}

/// The absolute form of `path`, without links or `..`. The path need not exist yet.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    // On Windows the canonical form begins with `\\?\`, which many programs cannot use.
    if cfg!(windows) {
        return path;
    }
    match (path.canonicalize(), path.parent().zip(path.file_name())) {
        (Ok(canonical), _) => canonical,
        (Err(_), Some((parent, name))) => resolve(parent).join(name),
        (Err(_), None) => path,
    }
}

/// Whether `path` is relative and has no `..`, so that it stays inside the folder where it starts.
pub(crate) fn stays_inside(path: &Path) -> bool {
    (path.components()).all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// The entries of `folder` in the order of their names, or none if it cannot be read.
pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    sort::ascending(&mut paths);
    paths
}

/// Whether `path` is a folder, and not a link to one.
pub(crate) fn is_real_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|facts| facts.is_dir())
}

/// Opens the ordinary file `name` under `folder`. Fails if any part of `name` is a link.
#[cfg(unix)]
pub(crate) fn open(folder: &Path, name: &Path) -> io::Result<File> {
    use nix::fcntl::{OFlag, openat};
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    let flags = OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK | OFlag::O_NOCTTY | OFlag::O_CLOEXEC;
    let mut file = File::open(folder)?;
    for part in name {
        file = openat(&file, part, flags, nix::sys::stat::Mode::empty())?.into();
    }
    let is_ordinary = file.metadata()?.is_file() && stays_inside(name);
    (is_ordinary.then_some(file)).ok_or(io::ErrorKind::InvalidInput.into())
}

/// Opens the ordinary file `name` under `folder`. Fails if any part of `name` is a link.
#[cfg(not(unix))]
pub(crate) fn open(folder: &Path, name: &Path) -> io::Result<File> {
    let mut parts = name.ancestors().filter(|part| part.parent().is_some());
    let has_link = parts.any(|part| folder.join(part).is_symlink());
    if has_link || !stays_inside(name) || !folder.join(name).is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    File::open(folder.join(name))
}

/// The start of the file `name` under `folder`. It has one byte more than `limit` if the file is
/// longer than that.
pub(crate) fn read_start(folder: &Path, name: &Path, limit: u64) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    let file = open(folder, name).ok()?;
    file.take(limit + 1).read_to_end(&mut start).ok()?;
    Some(start)
}

/// Makes `name` under `folder` a real folder that we can write in, whatever is there now.
pub(super) fn make_folder(folder: &Path, name: &Path) -> io::Result<()> {
    let mut path = folder.to_owned();
    unlock(&path);
    for part in name {
        path.push(part);
        if is_real_folder(&path) {
            unlock(&path);
        } else {
            remove(&path);
            fs::create_dir(&path)?;
        }
    }
    Ok(())
}

/// Removes the file, link or folder at `path`, as far as that can be done.
pub(super) fn remove(path: &Path) {
    if !is_real_folder(path) {
        // Most often there is nothing to remove.
        let _ = fs::remove_file(path);
    } else if fs::remove_dir_all(path).is_err() {
        // A program may have taken away our right to enter its folders.
        let mut folders = vec![path.to_owned()];
        while let Some(folder) = folders.pop() {
            unlock(&folder);
            folders.extend(entries(&folder).into_iter().filter(|it| is_real_folder(it)));
        }
        let _ = fs::remove_dir_all(path);
    }
}

/// Gives us back all rights to one of our own folders.
fn unlock(folder: &Path) {
    // If this fails, so does the next use of the folder, which reports it.
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    #[cfg(not(unix))]
    let _ = folder;
}

/// Whether the files under `folder` are more than `max_entries`, or hold more than `max_bytes`.
pub(super) fn holds_more_than(folder: &Path, max_entries: usize, max_bytes: u64) -> bool {
    let (mut folders, mut count, mut bytes) = (vec![folder.to_owned()], 0, 0_u64);
    while let Some(folder) = folders.pop() {
        let entries = fs::read_dir(&folder).or_else(|_| {
            unlock(&folder);
            fs::read_dir(&folder)
        });
        let entries = match entries {
            Ok(entries) => entries,
            // Folders nested thousands deep have a path that is too long to open.
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => return true,
            // The program is running, and may have removed it.
            Err(_) => continue,
        };
        for entry in entries.flatten() {
            let Ok(facts) = entry.metadata() else {
                continue;
            };
            count += 1;
            if facts.is_dir() {
                folders.push(entry.path());
            } else {
                bytes = bytes.saturating_add(facts.len());
            }
            if count > max_entries || bytes > max_bytes {
                return true;
            }
        }
    }
    false
}

/// Lets the owner of `file` read and write it, and run it if it `is_program`.
#[cfg(unix)]
pub(crate) fn set_mode(file: &File, is_program: bool) -> io::Result<()> {
    let mode = if is_program { 0o755 } else { 0o644 };
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(mode))
}

/// Changes nothing: here a program is known by its name.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(crate) const fn set_mode(_file: &File, _is_program: bool) -> io::Result<()> {
    Ok(())
}
