//! The one writer of output files: the old file stays whole until the new one is complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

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
    // A writable file cannot be replaced in a read-only or sticky folder, nor where it is mounted
    // into a container. It can still be overwritten.
    let can_only_overwrite = |error: &io::Error| {
        use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
        old.is_some()
            && matches!(
                error.kind(),
                PermissionDenied | ReadOnlyFilesystem | ResourceBusy
            )
    };
    // A signal must not end the process before the draft has been removed.
    let _signals = DeferredSignals::begin()?;
    let mut bytes = Vec::new();
    // `File::create_new` gives the permissions of any new file, where tempfile's own are private.
    let draft = tempfile::Builder::new()
        .prefix(".tool-")
        .make_in(folder_of(target), |path| File::create_new(path));
    let draft = match draft {
        Err(error) if can_only_overwrite(&error) => {
            content(&mut bytes)?;
            return overwrite(target, &bytes);
        }
        draft => draft?,
    };
    if let Some(old) = &old {
        files::copy_owner(old, draft.as_file());
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill(Interruptible(draft.as_file()), content)?;
    sync(draft.as_file())?;
    match draft.persist(target) {
        Ok(_) => Ok(()),
        Err(mut failure) if can_only_overwrite(&failure.error) => {
            failure.file.rewind()?;
            failure.file.read_to_end(&mut bytes)?;
            overwrite(target, &bytes)
        }
        Err(failure) => Err(failure.error),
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

/// A draft that stops taking bytes once the process has been asked to end.
struct Interruptible<'a>(&'a File);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if DeferredSignals::is_pending() {
            return Err(io::Error::other("interrupted"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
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
    put(new).inspect_err(|_| _ = put(&old))
}

/// Writes `content` to `file` through a buffer.
fn fill(
    file: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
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
pub(super) fn folder_of(path: &Path) -> &Path {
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
