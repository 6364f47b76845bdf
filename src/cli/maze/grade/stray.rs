//! Finds a maze that a program wrote to the wrong place.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::cli::input::KIB;
use crate::cli::process::{Workspace, files};
use crate::maze::grade::{is_maze, is_whole};

/// The most that is read of a maze's file. It is over ten times that of the largest case.
pub(super) const MAX_FILE_LEN: u64 = 64 * KIB;

/// The files wherever a program may write, each with when it was last written.
pub(super) struct Snapshot(BTreeSet<(PathBuf, Option<SystemTime>)>);

impl Snapshot {
    /// The files that `workspace` holds now.
    pub(super) fn of(workspace: &Workspace) -> Self {
        let mut found = BTreeSet::new();
        let mut folders = vec![workspace.folder().to_owned(), workspace.home().to_owned()];
        while let Some(folder) = folders.pop() {
            // A program may have put a link in place of a folder.
            let paths = files::is_real_folder(&folder).then(|| files::entries(&folder));
            for path in paths.unwrap_or_default() {
                match path.symlink_metadata() {
                    Ok(facts) if facts.is_dir() => folders.push(path),
                    Ok(facts) => _ = found.insert((path, facts.modified().ok())),
                    Err(_) => {}
                }
            }
        }
        Self(found)
    }

    /// The path of a maze, other than `output`, that has been written since this was taken.
    pub(super) fn stray_maze(&self, workspace: &Workspace, output: &str) -> Option<String> {
        let (now, output) = (Self::of(workspace), workspace.folder().join(output));
        let mut written = now
            .0
            .difference(&self.0)
            .map(|(path, _)| path)
            .filter(|it| **it != output);
        let path = written.find(|path| {
            (workspace.read(path, MAX_FILE_LEN))
                .is_some_and(|file| is_whole(&file) && is_maze(&file))
        })?;
        let in_home = path
            .strip_prefix(workspace.home())
            .map(|it| Path::new("~").join(it));
        let shown = in_home.or_else(|_| path.strip_prefix(workspace.folder()).map(PathBuf::from));
        Some(shown.ok()?.display().to_string())
    }
}
