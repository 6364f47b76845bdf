//! Configs and maze files, from disk.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use crate::cli::input::{self, Kind, MIB, Reader};
use crate::cli::output;
use crate::maze::Algorithm;
use crate::maze::check::Expected;
use crate::maze::read::config::{Config, ConfigFile};
use crate::maze::read::hex::MazeFile;
use crate::maze::read::import;
use crate::random::Seed;
use crate::text::{counted, quote};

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

/// What people write as the seed when they want a random maze.
const WISHES_FOR_FRESH: [&str; 9] = [
    "random",
    "rand",
    "auto",
    "null",
    "nil",
    "false",
    "aleatorio",
    "aleatório",
    "aléatoire",
];

/// How many unknown keys get a warning of their own.
const LISTED_WARNINGS: usize = 10;

/// The config at `path`, after a warning for its unknown keys. `algorithm` overrides its own.
pub(super) fn config(reader: Reader, path: &Path, algorithm: Option<Algorithm>) -> Result<Config> {
    let name = path.display();
    let file = config_file(reader, path).map_err(|error| {
        if !is_maze_file(reader, path) {
            return error;
        }
        anyhow!(
            "{name} is a maze file, not a config; see it with `tool maze show {name}`, \
             or grade it with `tool maze check {name}`"
        )
    })?;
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

/// A note for a seed that was probably meant to ask for a fresh one.
pub(super) fn fixed_seed_note(seed: &Seed) -> Option<String> {
    let seed = seed.to_string();
    let is_wish = WISHES_FOR_FRESH.contains(&seed.to_lowercase().as_str());
    is_wish.then(|| {
        format!(
            "{} is a fixed seed, which gives the same maze every time; \
             for a fresh one, write SEED=None or leave the seed out",
            quote(&seed)
        )
    })
}

/// What the config at `path` asks of a maze. It may be another program's, with its own keys.
pub(super) fn expected(reader: Reader, path: &Path) -> Result<Expected> {
    let name = path.display();
    let file = if is_toml(path) {
        config_file(reader, path)?
    } else {
        ConfigFile::from_foreign(&reader.read(path, CONFIG)?)
    };
    let expected = file.expected().with_context(|| name.to_string())?;
    let keys = expected.keys();
    let missing = keys
        .iter()
        .filter(|(_, is_there)| !is_there)
        .map(|&(key, _)| key)
        .collect::<Vec<_>>();
    let listed = missing.join(", ");
    if missing.len() == keys.len() {
        bail!("{name}: nothing to compare; --config needs a KEY=value line for one of {listed}");
    } else if !missing.is_empty() {
        output::warn(format_args!(
            "{name}: missing, and so not compared: {listed}"
        ));
    }
    Ok(expected)
}

/// Whether the extension of `path` names TOML.
fn is_toml(path: &Path) -> bool {
    (path.extension()).is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// The settings at `path`, in the syntax that its extension names.
fn config_file(reader: Reader, path: &Path) -> Result<ConfigFile> {
    let text = reader.read(path, CONFIG)?;
    let file = if is_toml(path) {
        ConfigFile::from_toml(&text)
    } else {
        ConfigFile::from_plain(&text)
    };
    file.with_context(|| path.display().to_string())
}

/// Whether `show` would make a maze of the file. A pipe is not asked, as it cannot be read twice.
fn is_maze_file(reader: Reader, path: &Path) -> bool {
    path.is_file()
        && any_maze(reader, path).is_ok_and(|file| file.size().1 > 1 || file.ends().is_some())
}

/// The maze at `path`, or as much of it as can be drawn.
pub(super) fn any_maze(reader: Reader, path: &Path) -> Result<MazeFile> {
    import::any_maze(bytes(reader, path)?).with_context(|| path.display().to_string())
}

/// The bytes of the maze file at `path`.
pub(super) fn bytes(reader: Reader, path: &Path) -> Result<Vec<u8>> {
    reader.recode(input::read_bytes(path, MAZE)?, &path.display().to_string())
}
