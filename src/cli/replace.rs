//! The one writer of output files: the old file stays whole until the new one is complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::platform;

/// Replaces the file at `path` with what `content` writes.
///
/// A symlink is followed and permissions are kept. A device or a pipe is written directly.
pub(super) fn write(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    check_destination(path)?;
    let written = match open_stream(path) {
        Some(stream) => stream.and_then(|file| fill(&file, content)),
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

/// Opens `path` if it cannot be renamed over: a device, a pipe, or where our own output goes.
fn open_stream(path: &Path) -> Option<io::Result<File>> {
    if let Some(stream) = platform::own_output_at(path) {
        return Some(Ok(stream));
    }
    let is_special = !fs::metadata(path).ok()?.is_file();
    is_special.then(|| OpenOptions::new().write(true).open(path))
}

/// Writes a temporary file beside `target`, then renames it over `target`.
fn swap_in(
    target: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Opening the old file refuses a read-only one, which a rename would replace regardless.
    let permissions = match OpenOptions::new().write(true).open(target) {
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // Unlike tempfile's own private files, this one gets the permissions of any new file.
    let draft = tempfile::Builder::new()
        .prefix(".tool-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    fill(draft.as_file(), content)?;
    draft.as_file().sync_data()?;
    draft.persist(target)?;
    Ok(())
}

/// Writes `content` to `file` through a buffer.
fn fill(file: &File, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    content(&mut out)?;
    out.flush()
}

/// Where a chain of symlinks ends, whether or not a file is there yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    // A loop of links ends here still on a link, and opening that reports the loop.
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => break,
        }
    }
    path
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
