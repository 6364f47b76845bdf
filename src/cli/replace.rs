//! The one writer of output files: the old file stays whole until the new one is complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use super::output::forgive_closed_pipe;
use super::platform::{DeferredSignals, files};

/// Replaces the file at `path` with what `content` writes.
///
/// A symlink is followed, and the permissions and the owner are kept. A device, a pipe or a
/// descriptor is written directly.
pub(super) fn write(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    check_destination(path)?;
    let written = match open_stream(path) {
        Some(stream) => stream
            .and_then(|file| fill(&file, content))
            .or_else(forgive_closed_pipe),
        None => swap_in(&follow_links(path), content),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Fails early, before any long work, where [`write()`] is sure to fail.
pub(super) fn check_destination(path: &Path) -> Result<()> {
    let name = path.display();
    if path.is_dir() || path.as_os_str().is_empty() {
        bail!("cannot write \"{name}\": that is a folder; name a file");
    }
    let target = follow_links(path);
    let folder = folder_of(&target);
    if !path.exists() && !folder.is_dir() {
        bail!(
            "cannot write {name}: the folder {} does not exist; create it or choose another",
            folder.display()
        );
    }
    Ok(())
}

/// Opens `path` if it must not be renamed over: a device, a pipe, or a descriptor.
fn open_stream(path: &Path) -> Option<io::Result<File>> {
    if let Some(stream) = links(path).find_map(|link| files::open_descriptor_at(&link)) {
        return Some(stream);
    }
    let is_special = !fs::metadata(path).ok()?.is_file();
    is_special.then(|| OpenOptions::new().write(true).open(path))
}

/// Writes a draft beside `target`, then renames it over `target`.
fn swap_in(
    target: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Opening the old file refuses a read-only one, which a rename would replace regardless.
    let old = match OpenOptions::new().write(true).open(target) {
        Ok(old) => Some(old.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let only_overwriting_is_allowed = |error: &io::Error| {
        use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
        old.is_some()
            && matches!(
                error.kind(),
                PermissionDenied | ReadOnlyFilesystem | ResourceBusy
            )
    };
    let mut bytes = Vec::new();
    let mut draft = match Draft::create(folder_of(target)) {
        Err(error) if only_overwriting_is_allowed(&error) => {
            content(&mut bytes)?;
            return overwrite(target, &bytes);
        }
        draft => draft?,
    };
    if let Some(old) = &old {
        files::copy_owner(old, &draft.file);
        draft.file.set_permissions(old.permissions())?;
    }
    fill(&draft.file, content)?;
    sync(&draft.file)?;
    match draft.rename_to(target) {
        // Somebody else's file in a sticky folder, or one that is mounted into a container.
        Err(error) if only_overwriting_is_allowed(&error) => {
            draft.file.rewind()?;
            draft.file.read_to_end(&mut bytes)?;
            overwrite(target, &bytes)
        }
        renamed => renamed,
    }
}

/// Has the system put `file` on the disk, where it can. macOS cannot on a network share.
fn sync(file: &File) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    /// `ENOTSUP` on macOS, to which the standard library gives no kind.
    const NOT_SUPPORTED: i32 = 45;
    match file.sync_data() {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        Err(error) if cfg!(target_os = "macos") && error.raw_os_error() == Some(NOT_SUPPORTED) => {
            Ok(())
        }
        synced => synced,
    }
}

/// A new file that no error or signal leaves behind.
struct Draft {
    file: File,
    /// Its temporary name, unless it needs none yet. Signals wait until the name has gone.
    name: Option<(TempPath, DeferredSignals)>,
}

impl Draft {
    /// An empty draft in `folder`, with the permissions of any new file.
    fn create(folder: &Path) -> io::Result<Self> {
        if let Some(file) = files::create_unnamed(folder) {
            return Ok(Self { file, name: None });
        }
        let (file, name) = under_temporary_name(folder, |path| File::create_new(path))?;
        let name = Some(name);
        Ok(Self { file, name })
    }

    /// Puts the draft in the place of `target`, which is in its folder.
    fn rename_to(&mut self, target: &Path) -> io::Result<()> {
        let link = |path: &Path| files::give_name(&self.file, path);
        let (name, _signals) = match self.name.take() {
            Some(name) => name,
            None => under_temporary_name(folder_of(target), link)?.1,
        };
        name.persist(target).map_err(|failure| failure.error)
    }
}

/// Calls `create` with an unused name in `folder`, which is removed when it is dropped.
fn under_temporary_name<T>(
    folder: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, (TempPath, DeferredSignals))> {
    let signals = DeferredSignals::begin()?;
    let created = tempfile::Builder::new()
        .prefix(".tool-")
        .make_in(folder, create)?;
    let (created, name) = created.into_parts();
    Ok((created, (name, signals)))
}

/// Writes `new` into the file at `target` itself, and puts the old bytes back if that fails.
fn overwrite(target: &Path, new: &[u8]) -> io::Result<()> {
    let old = fs::read(target)?;
    let mut file = OpenOptions::new().write(true).open(target)?;
    // The file is cut only afterwards, so that a full disk still has room for the old bytes.
    let mut put = |bytes: &[u8]| {
        let written = file.rewind().and_then(|()| file.write_all(bytes));
        written.and_then(|()| file.set_len(bytes.len() as u64))
    };
    let _signals = DeferredSignals::begin()?;
    put(new).inspect_err(|_| _ = put(&old))
}

/// Writes `content` to `file` through a buffer.
fn fill(file: &File, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    content(&mut out)?;
    out.flush()
}

/// `path`, and each path that its chain of symlinks leads to.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    // A loop of links ends here still on a link, and opening that reports the loop.
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MAX_LINKS + 1)
}

/// Where a chain of symlinks ends, whether or not a file is there yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    links(path).last().unwrap_or_default()
}

/// The folder that holds `path`.
fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let device = File::create("/dev/null").unwrap();
        assert!(device.sync_data().is_err() && sync(&device).is_ok());
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        fs::write(&path, "old").unwrap();
        let failed = write(&path, |out| {
            out.write_all(&vec![b'x'; 1 << 20])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(failed.unwrap_err().to_string().contains("kept"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn links_and_permissions_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (link, real) = (folder.path().join("link"), folder.path().join("real"));
        symlink("real", &link).unwrap();
        write(&link, |out| out.write_all(b"first")).unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        write(&link, |out| out.write_all(b"second")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), "second");
        assert_eq!(
            fs::metadata(&real).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }

    #[test]
    fn a_loop_of_links_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("loop");
        symlink("loop", &link).unwrap();
        assert!(write(&link, |_| Ok(())).is_err());
        assert!(link.is_symlink());
    }
}
