//! What writing a file safely needs from Unix: identity, descriptors and owners.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io;
use std::os::fd::{AsFd, BorrowedFd, RawFd};
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

/// Whether both paths lead to one existing file, through links of either kind.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let one = identity(fs::metadata(one));
    one.is_some() && one == identity(fs::metadata(other))
}

/// The device and inode that tell a file from every other.
fn identity(metadata: io::Result<Metadata>) -> Option<(u64, u64)> {
    metadata
        .ok()
        .map(|metadata| (metadata.dev(), metadata.ino()))
}

/// The file that is already open as `path`, if there is one. That is so if `path` names a descriptor,
/// as `/dev/fd/3` does, or if our standard output or error goes to it.
pub(crate) fn open_descriptor_at(path: &Path) -> Option<io::Result<File>> {
    let wanted = identity(fs::metadata(path))?;
    let copy_if_wanted = |descriptor: BorrowedFd<'_>| {
        let copy = File::from(descriptor.try_clone_to_owned().ok()?);
        (identity(copy.metadata()) == Some(wanted)).then_some(Ok(copy))
    };
    let Some(number) = descriptor_number(path) else {
        return copy_if_wanted(io::stdout().as_fd())
            .or_else(|| copy_if_wanted(io::stderr().as_fd()));
    };
    // SAFETY: the number is not negative, and is only copied, which fails if it is not open.
    let ours = copy_if_wanted(unsafe { BorrowedFd::borrow_raw(number) });
    // We cannot copy the descriptor of another process, so we open its file again.
    ours.or_else(|| Some(OpenOptions::new().append(true).open(path)))
}

/// The N of `/dev/fd/N` or `/proc/PID/fd/N`.
fn descriptor_number(path: &Path) -> Option<RawFd> {
    let number: u32 = path.file_name()?.to_str()?.parse().ok()?;
    let folder = path.parent()?.canonicalize().ok()?;
    let lists_descriptors =
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd");
    number.try_into().ok().filter(|_| lists_descriptors)
}

/// Gives `new` the owner and the group of `old`, or as much of that as we may.
pub(crate) fn copy_owner(old: &Metadata, new: &File) {
    let group = Some(old.gid());
    let _ = fchown(new, Some(old.uid()), group).or_else(|_| fchown(new, None, group));
}
