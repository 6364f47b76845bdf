//! Configs and maze files, from disk.

use std::path::Path;

use anyhow::{Context, Result};

use crate::cli::input::{self, Kind, MIB};
use crate::cli::output;
use crate::maze::Algorithm;
use crate::maze::read::config::{Config, ConfigFile, Expected};
use crate::maze::read::flaw::HexError;
use crate::maze::read::hex::MazeFile;
use crate::text::counted;

/// A config.
const CONFIG: Kind = Kind {
    name: "a maze config",
    limit: MIB,
};

/// A maze file. The largest that we write is one cell wide, and has three bytes for each cell.
const MAZE: Kind = Kind {
    name: "a maze of up to 200 million cells",
    limit: 600 * MIB,
};

/// How many unknown keys get a warning of their own.
const LISTED_WARNINGS: usize = 10;

/// The config at `path`, after a warning for its unknown keys. `algorithm` overrides its own.
pub(super) fn config(path: &Path, algorithm: Option<Algorithm>) -> Result<Config> {
    let name = path.display();
    let file = config_file(path)?;
    let mut warnings = file.warnings();
    for warning in warnings.by_ref().take(LISTED_WARNINGS) {
        output::warn(format_args!("{name}: {warning}"));
    }
    if let more @ 1.. = warnings.count() {
        let more = counted(more, "more unknown key");
        output::warn(format_args!("{name}: and {more}"));
    }
    file.config(algorithm).with_context(|| name.to_string())
}

/// What the config at `path` asks of a maze. It may be another program's, with its own keys.
pub(super) fn expected(path: &Path) -> Result<Expected> {
    (config_file(path)?.expected()).with_context(|| path.display().to_string())
}

/// The settings at `path`, in the syntax that its extension names.
fn config_file(path: &Path) -> Result<ConfigFile> {
    let text = input::read(path, CONFIG)?;
    let file = match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("toml") => ConfigFile::from_toml(&text),
        _ => ConfigFile::from_plain(&text),
    };
    file.with_context(|| path.display().to_string())
}

/// The maze file at `path`. The outer error is the disk's, and the inner one the content's.
pub(super) fn hex(path: &Path) -> Result<Result<MazeFile, HexError>> {
    Ok(MazeFile::from_hex(input::read_bytes(path, MAZE)?))
}
