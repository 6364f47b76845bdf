//! Reads the folder of `grade --tests`: a course's own inputs and their right outputs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cli::input::{KIB, Kind, Reader};
use crate::wordsearch::grade::Case;

/// One input or output. No more than this is kept of what a program prints.
const TEST: Kind = Kind {
    name: "a test",
    limit: 64 * KIB,
};

/// A case for each `NAME.in` and `NAME.res` in `folder`, with `arq2` before `arq10`.
pub(super) fn read(folder: &Path) -> Result<Vec<Case>> {
    let context = || format!("cannot read the folder {} of --tests", folder.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(context)? {
        let entry = entry.with_context(context)?;
        // Unpacking on a Mac can leave a hidden file such as ._arq1.in beside each real one.
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort_unstable_by_key(|path| (path.file_stem().map(std::ffi::OsStr::len), path.clone()));

    let mut cases = Vec::new();
    for path in &paths {
        if has_ending(path, "res") {
            partner(path, "in", &paths)?;
        } else if has_ending(path, "in") {
            let input = read_test(path)?;
            let result = read_test(partner(path, "res", &paths)?)?;
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            cases.push(Case::of_course(&name, &input, &result));
        }
    }
    ensure!(
        !cases.is_empty(),
        "{} holds no test; --tests needs pairs of files such as arq1.in and arq1.res",
        folder.display()
    );
    Ok(cases)
}

/// The text of an input or an output. An empty one would fail the whole class, so it is refused.
fn read_test(path: &Path) -> Result<String> {
    let text = Reader::default().read(path, TEST)?;
    ensure!(
        !text.trim().is_empty(),
        "{} is empty; copy it again from the course's tests",
        path.display()
    );
    Ok(text)
}

/// The file among `paths` that has the name of `path`, but this `ending`.
fn partner<'a>(path: &Path, ending: &str, paths: &'a [PathBuf]) -> Result<&'a PathBuf> {
    let mut namesakes = paths
        .iter()
        .filter(|other| other.file_stem() == path.file_stem());
    namesakes
        .find(|other| has_ending(other, ending))
        .with_context(|| {
            let (missing, present) = (path.with_extension(ending), path.display());
            format!(
                "{} is missing; add it, or move {present} out of --tests",
                missing.display()
            )
        })
}

/// Whether `path` has this `ending`, in either case.
fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(ending))
}
