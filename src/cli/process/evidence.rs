//! What is kept of a run that went wrong, so that the program's author can see it happen again.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::cli::replace;
use crate::limits::Run;

/// The files that a folder of evidence may hold. `rerun.sh` writes `again`.
const NAMES: [&str; 11] = [
    "in",
    "config.txt",
    "given",
    "out",
    "expected",
    "faults.svg",
    "stdout",
    "stderr",
    "status",
    "rerun.sh",
    "again",
];

/// How much of the end of a stream is stored. A tournament may have thousands of forfeits.
const MAX_STORED: usize = 4096;

/// Files, each with one of [`NAMES`].
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Evidence(Vec<(String, Vec<u8>)>);

impl Evidence {
    /// How `run` ended, and the end of what it printed.
    pub(crate) fn of(run: &Run) -> Self {
        let mut evidence = Self::default();
        evidence.add("status", format!("{}\n", run.exit));
        for (name, stream) in [("stdout", &run.stdout), ("stderr", &run.stderr)] {
            if !stream.is_empty() {
                evidence.add(name, &stream[stream.len().saturating_sub(MAX_STORED)..]);
            }
        }
        evidence
    }

    /// Adds the file `name`.
    pub(crate) fn add(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        debug_assert!(NAMES.contains(&name));
        self.0.push((name.to_owned(), content.into()));
    }

    /// Writes the files into the new folder `path`.
    pub(crate) fn store(&self, path: &Path) -> Result<()> {
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
        self.0.iter().try_for_each(|(name, content)| {
            replace::write(&path.join(name), |out| out.write_all(content))
        })
    }
}

/// Whether `path` is a folder that holds nothing but evidence.
pub(crate) fn is_evidence(path: &Path) -> bool {
    let is_ours = |entry: fs::DirEntry| {
        NAMES.iter().any(|&name| entry.file_name() == name)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    fs::read_dir(path).is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_ours)))
}
