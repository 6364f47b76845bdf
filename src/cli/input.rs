//! The one reader of input files.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::output;
use crate::text;

/// A kind of input, and the most bytes that we take of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    /// What a message calls it, such as "a maze config".
    pub(super) name: &'static str,
    /// The limit, in bytes.
    pub(super) limit: u64,
}

impl fmt::Display for Kind {
    /// Writes the name with the limit, as in "a maze config (the limit is 1 MiB)".
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (amount, unit) = match self.limit {
            limit if limit >= MIB => (limit / MIB, "MiB"),
            limit => (limit / KIB, "KiB"),
        };
        write!(out, "{} (the limit is {amount} {unit})", self.name)
    }
}

/// A kibibyte.
pub(super) const KIB: u64 = 1024;
/// A mebibyte.
pub(super) const MIB: u64 = 1024 * KIB;

/// What a message calls standard input.
pub(super) const STANDARD_INPUT: &str = "standard input";

/// The text of the file at `path`, in whatever encoding it was saved.
pub(super) fn read(path: &Path, kind: Kind) -> Result<String> {
    text::decode(read_bytes(path, kind)?).with_context(|| path.display().to_string())
}

/// The bytes of the file at `path`, as they are.
pub(super) fn read_bytes(path: &Path, kind: Kind) -> Result<Vec<u8>> {
    let name = path.display();
    if path.is_dir() {
        bail!("{name} is a folder; name the file that holds {}", kind.name);
    }
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("{name}: no such file; check its name and folder")
        }
        opened => opened.with_context(|| format!("cannot read {name}"))?,
    };
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    take_bounded(file, size, kind).with_context(|| name.to_string())
}

/// The text of standard input. A person at a terminal is first told what to type.
pub(super) fn read_standard_input(kind: Kind, waiting_for: &str) -> Result<String> {
    let source = io::stdin().lock();
    if source.is_terminal() {
        output::note(waiting_for);
    }
    let bytes = take_bounded(source, 0, kind).context(STANDARD_INPUT)?;
    text::decode(bytes).context(STANDARD_INPUT)
}

/// Reads `source` to its end, or stops as soon as it is known to be over the limit.
fn take_bounded(source: impl Read, expected_size: u64, kind: Kind) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if expected_size <= kind.limit {
        bytes
            .try_reserve_exact(usize::try_from(expected_size)?)
            .context("not enough memory to read it")?;
        source.take(kind.limit + 1).read_to_end(&mut bytes)?;
    }
    if expected_size.max(bytes.len() as u64) > kind.limit {
        bail!("too large for {kind}; check that it is the right file");
    }
    Ok(bytes)
}
