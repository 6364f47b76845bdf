//! The value of `--export` in every command, and its guard against overwriting.

pub(super) mod booklet;
mod files;
pub(super) mod fonts;
mod stamp;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::cli::{output, platform, replace};

/// A file to export, in the format `F` that its extension names.
#[derive(Clone, Debug)]
pub(crate) struct Export<F> {
    /// Where it goes.
    pub(crate) path: PathBuf,
    /// What it holds.
    pub(crate) format: F,
}

impl<F: Copy + Send + Sync + 'static> Export<F> {
    /// Reads the flag's value, which must end in one of the extensions of `formats`, in any case.
    pub(crate) fn parser(formats: &'static [(&str, F)]) -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(move |path| {
            let extension = path.extension().unwrap_or_default();
            let known = (formats.iter()).find(|(name, _)| extension.eq_ignore_ascii_case(name));
            let Some(&(_, format)) = known else {
                let mut names: Vec<_> = formats.iter().map(|(name, _)| *name).collect();
                let (last, rest) = (names.pop().unwrap_or_default(), names.join(", ."));
                let rest = if rest.is_empty() {
                    rest
                } else {
                    format!(".{rest} or ")
                };
                return Err(format!("the name must end in {rest}.{last}"));
            };
            Ok(Self { path, format })
        })
    }

    /// Fails before any work if the file cannot be written, or is one of the files to `keep`.
    /// There, the name `-` means standard input.
    pub(crate) fn check(&self, keep: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
        for kept in keep {
            let kept = match kept.as_ref() {
                path if path == "-" => Path::new("/dev/stdin"),
                path => path,
            };
            if is_same_place(kept, &self.path) {
                let name = kept.display();
                bail!("the export would replace {name}; give --export another name");
            }
        }
        replace::check_destination(&self.path)
    }

    /// Warns if a picture with so many `pixels` on a side may not open, and says what to do `instead`.
    pub(crate) fn warn_if_too_large(&self, pixels: usize, instead: &str) {
        /// The longest side that common viewers and browsers open.
        const MAX_PIXELS: usize = 32_767;
        if pixels > MAX_PIXELS {
            output::warn(format_args!(
                "{} takes {pixels} pixels on a side, and many viewers open only {MAX_PIXELS}; \
                 if yours refuses it, {instead}",
                self.path.display()
            ));
        }
    }

    /// Replaces the file with what `content` writes.
    pub(crate) fn write(
        &self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        replace::write(&self.path, content)
    }
}

/// Whether both paths lead to one file, which need not exist yet. A link to a missing file counts
/// as that file, since writing through the link would create it.
fn is_same_place(one: &Path, other: &Path) -> bool {
    if platform::is_same_file(one, other) {
        return true;
    }
    let (one, other) = (replace::follow_links(one), replace::follow_links(other));
    let folder = |path: &Path| Path::new(".").join(path).with_file_name(".");
    one.file_name() == other.file_name() && platform::is_same_file(&folder(&one), &folder(&other))
}
