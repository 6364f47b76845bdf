//! A folder of numbered saves, in which we replace only files that we wrote.
//!
//! ```text
//! game-0001.txt         an ordinary save
//! game-0001-evidence/   what the bot did, after a forfeit
//! game-0001.json        what is known of it, written last: a game is finished once this exists
//! ```

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::cli::input::{self, Kind, MIB};
use crate::cli::process::evidence::{Evidence, is_evidence};
use crate::cli::rastros::saves;
use crate::cli::{output, replace};
use crate::rastros::Game;
use crate::rastros::referee::Record;
use crate::text::counted;

/// Roomy enough for the settings of the largest tournament file, with every byte escaped.
const STORED: Kind = Kind {
    name: "a stored result",
    limit: 16 * MIB,
};

/// Tells whether the file at a path is one that we wrote.
type Recognizer = fn(&Path) -> bool;

/// How the name of a folder of evidence ends.
const EVIDENCE: &str = "-evidence";

/// How the names of a number's files end, in the order of removal.
const FILES: [(&str, Recognizer); 3] = [
    (".json", is_result),
    (EVIDENCE, is_evidence),
    (".txt", is_save),
];

/// The saves in one folder whose names start with one word.
pub(super) struct Folder {
    path: PathBuf,
    stem: &'static str,
}

impl Folder {
    /// The saves called `stem` in the folder `path`, which is created if it is missing.
    pub(super) fn open(path: &Path, stem: &'static str) -> Result<Self> {
        fs::create_dir_all(path)
            .with_context(|| format!("cannot create the folder {}", path.display()))?;
        let path = path.to_owned();
        Ok(Self { path, stem })
    }

    /// Makes room for `count` saves, by removing all that an earlier run left.
    pub(super) fn start_anew(&self, count: usize) -> Result<()> {
        (1..=count).try_for_each(|number| self.check_replaceable(number))?;
        let earlier = self.numbers()?;
        if !earlier.is_empty() {
            output::warn(format_args!(
                "removing {} that an earlier run left in {}",
                counted(earlier.len(), self.stem),
                self.path.display()
            ));
        }
        earlier
            .into_iter()
            .try_for_each(|number| self.remove(number))
    }

    /// The numbers that have a file of ours.
    pub(super) fn numbers(&self) -> Result<BTreeSet<usize>> {
        let entries = fs::read_dir(&self.path)
            .with_context(|| format!("cannot read {}", self.path.display()))?;
        let numbers = entries.flatten().filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let rest = name.strip_prefix(self.stem)?;
            rest.split(['-', '.']).nth(1)?.parse().ok()
        });
        let mut numbers: BTreeSet<usize> = numbers.collect();
        numbers.retain(|&number| self.files(number).any(|(_, is_ours)| is_ours));
        Ok(numbers)
    }

    /// Fails if storing `number` would replace something that we did not write.
    pub(super) fn check_replaceable(&self, number: usize) -> Result<()> {
        if let Some((path, _)) = self.files(number).find(|(_, is_ours)| !is_ours) {
            bail!(
                "{} is in the way, and is not the referee's; move it or choose another folder",
                path.display()
            );
        }
        Ok(())
    }

    /// Removes our files of `number`.
    pub(super) fn remove(&self, number: usize) -> Result<()> {
        for (path, _) in self.files(number).filter(|(_, is_ours)| *is_ours) {
            let removal = if path.is_dir() {
                fs::remove_dir_all(&path)
            } else {
                fs::remove_file(&path)
            };
            removal.with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    /// Stores `game` as `number`, with its `result` and the `evidence` of a forfeit.
    pub(super) fn keep(
        &self,
        number: usize,
        game: &Game,
        result: &impl Serialize,
        evidence: Option<&Evidence>,
    ) -> Result<()> {
        self.check_replaceable(number)?;
        self.remove(number)?;
        saves::store(&self.file(number, ".txt"), game)?;
        if let Some(evidence) = evidence {
            evidence.store(&self.file(number, EVIDENCE))?;
        }
        write_json(&self.file(number, ".json"), result)
    }

    /// The result of game `number` between the players called `names`, if it was finished earlier.
    pub(super) fn result_of(&self, number: usize, names: [&str; 2]) -> Result<Option<Record>> {
        let path = self.file(number, ".json");
        let Some(record) = read_json::<Record>(&path)? else {
            self.check_replaceable(number)?;
            return Ok(None);
        };
        let winner = usize::from(record.winning_side)
            .checked_sub(1)
            .and_then(|side| names.get(side));
        if [&record.first, &record.second] != names || winner != Some(&record.winner.as_str()) {
            let name = path.display();
            bail!("{name} is not the result of the game that is due; remove it to play that game");
        }
        Ok(Some(record))
    }

    /// The folder with the evidence of `number`, if there is one.
    pub(super) fn evidence_of(&self, number: usize) -> Option<PathBuf> {
        Some(self.file(number, EVIDENCE)).filter(|path| path.is_dir())
    }

    /// The path of the file of `number` whose name has `ending`.
    pub(super) fn file(&self, number: usize, ending: &str) -> PathBuf {
        self.path.join(format!("{}-{number:04}{ending}", self.stem))
    }

    /// The files of `number` that exist, each with whether it is ours. We make no links.
    fn files(&self, number: usize) -> impl Iterator<Item = (PathBuf, bool)> {
        FILES.into_iter().filter_map(move |(ending, is_ours)| {
            let path = self.file(number, ending);
            let is_ours = !path.symlink_metadata().ok()?.is_symlink() && is_ours(&path);
            Some((path, is_ours))
        })
    }
}

/// The record of the refereed `game`, if it is stored beside its save at `path`.
pub(crate) fn record_beside(path: &Path, game: &Game) -> Option<Record> {
    let path = Some(path.with_extension("json")).filter(|path| path.is_file())?;
    let record: Record = read_json(&path).ok()??;
    let moves = game.moves().iter().map(ToString::to_string);
    moves.eq(record.moves.iter().cloned()).then_some(record)
}

/// Whether `path` holds a save, byte for byte as we write one.
fn is_save(path: &Path) -> bool {
    let is_exact = |bytes: Vec<u8>| {
        let game = String::from_utf8_lossy(&bytes).parse::<Game>();
        game.is_ok_and(|game| game.to_string().as_bytes() == bytes)
    };
    path.is_file() && input::read_bytes(path, saves::SAVE).is_ok_and(is_exact)
}

/// Whether `path` holds the record of a game, or of a mistake on a report card.
fn is_result(path: &Path) -> bool {
    has_keys(path, &["winning_side", "opening_plies"])
        || has_keys(path, &["save", "played", "winning"])
}

/// Whether `path` holds a JSON object with all of `keys`.
pub(super) fn has_keys(path: &Path, keys: &[&str]) -> bool {
    let has_all = |value: Value| keys.iter().all(|key| value.get(key).is_some());
    path.is_file() && read_json(path).is_ok_and(|value| value.is_some_and(has_all))
}

/// The JSON file at `path`, if there is one.
pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let value = serde_json::from_slice(&input::read_bytes(path, STORED)?);
    value
        .map(Some)
        .with_context(|| format!("{} is damaged; restore or remove it", path.display()))
}

/// Stores `value` at `path`.
pub(super) fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    let text = serde_json::to_string_pretty(value)?;
    replace::write(path, |out| writeln!(out, "{text}"))
}
