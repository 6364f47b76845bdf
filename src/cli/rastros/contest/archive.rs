//! The folder that holds a tournament's games, and lets it resume.
//!
//! ```text
//! settings.json    everything that decides the games, written before the first
//! game-0001.txt    an ordinary save
//! game-0001.json   its result, written after the save: a game is finished once this exists
//! ```

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::contestant::Contestant;
use crate::cli::input::{self, Kind, MIB};
use crate::cli::rastros::saves;
use crate::cli::{replace, seed};
use crate::random::Seed;
use crate::rastros::Game;
use crate::rastros::tournament::{Fixture, Plan, Record};

const SETTINGS: &str = "settings.json";

/// Roomy enough for the settings of the largest tournament file, with every byte escaped.
const STORED: Kind = Kind {
    name: "a tournament's stored result",
    limit: 16 * MIB,
};

/// A tournament's folder, which this process alone is using.
pub(super) struct Archive {
    folder: PathBuf,
    seed: Seed,
    /// Released by the system however we end.
    _lock: File,
}

impl Archive {
    /// Opens `folder` for `plan`, which must be the plan of any games that are there already.
    pub(super) fn open(folder: &Path, plan: &Plan) -> Result<Self> {
        create(folder)?;
        let lock = lock(folder)?;
        let path = folder.join(SETTINGS);
        let stored: Option<Value> = read_json(&path)?;
        let stored_seed = stored.as_ref().and_then(|stored| stored["seed"].as_str());
        let seed = plan.seed.clone().or(stored_seed.map(Seed::from));
        let seed = seed.unwrap_or_else(seed::announce_fresh);

        let settings = settings(plan, &seed);
        let mut keys = settings
            .as_object()
            .into_iter()
            .flat_map(|table| table.keys());
        let changed = keys.find(|&key| stored.as_ref().is_none_or(|old| old[key] != settings[key]));
        match changed {
            None => {}
            Some(key) if holds_games(folder)? => bail!(
                "{} holds games that were played with another value of {key}; to start anew, \
                 remove that folder or set another with the key folder",
                folder.display()
            ),
            Some(_) => write_json(&path, &settings)?,
        }
        Ok(Self {
            folder: folder.to_owned(),
            seed,
            _lock: lock,
        })
    }

    /// The seed of the draw and the openings.
    pub(super) const fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The result of `fixture`, if it was finished in an earlier run.
    pub(super) fn result_of(
        &self,
        fixture: &Fixture,
        bots: &[Contestant],
    ) -> Result<Option<Record>> {
        let path = self.result_path(fixture.number);
        let Some(record) = read_json::<Record>(&path)? else {
            return Ok(None);
        };
        let names = fixture.bots.map(|bot| &bots[bot].name);
        let winner = usize::from(record.winning_side)
            .checked_sub(1)
            .and_then(|side| names.get(side));
        if [&record.first, &record.second] != names || winner != Some(&&record.winner) {
            let name = path.display();
            bail!("{name} is not the result of the game that is due; remove it to play that game");
        }
        Ok(Some(record))
    }

    /// Stores game `number` as finished.
    pub(super) fn keep(&self, number: usize, record: &Record, game: &Game) -> Result<()> {
        saves::store(&save_path(&self.folder, number), game)?;
        write_json(&self.result_path(number), record)
    }

    /// Where the result of game `number` is stored.
    fn result_path(&self, number: usize) -> PathBuf {
        save_path(&self.folder, number).with_extension("json")
    }
}

/// Where game `number` is saved in `folder`.
pub(super) fn save_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("game-{number:04}.txt"))
}

/// Makes `folder` ready for the saves of a match, which must not replace those of a tournament.
pub(super) fn prepare_for_match(folder: &Path) -> Result<()> {
    if folder.join(SETTINGS).exists() {
        bail!(
            "{} holds a tournament's games; choose another folder",
            folder.display()
        );
    }
    create(folder)
}

/// Creates `folder` if it is missing.
fn create(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder {}", folder.display()))
}

/// Keeps other runs out of `folder`.
fn lock(folder: &Path) -> Result<File> {
    let name = folder.display();
    let file =
        File::create(folder.join(".lock")).with_context(|| format!("cannot write in {name}"))?;
    // A file system without locks is no reason to refuse.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        bail!("another run of this tournament is using {name}; wait for it, or stop it");
    }
    Ok(file)
}

/// Whether any game has been saved in `folder`.
fn holds_games(folder: &Path) -> Result<bool> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut names = entries.flatten().map(|entry| entry.file_name());
    Ok(names.any(|name| name.to_string_lossy().starts_with("game-")))
}

/// All that must stay the same for a tournament to resume, under the keys of its file.
fn settings(plan: &Plan, seed: &Seed) -> Value {
    json!({
        "format": plan.format,
        "seed": seed.to_string(),
        "games": plan.series.games(),
        "openings": plan.series.opening_plies(),
        "size": plan.series.board().size(),
        // As text, since JSON does not read every fraction back to the same number.
        "cpu": plan.limits.cpu.to_string(),
        "wall": plan.limits.wall.to_string(),
        "memory": plan.limits.memory.to_string(),
        "strict": plan.limits.strict,
        "bots": plan.bots,
    })
}

/// The JSON file at `path`, if there is one.
fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let value = serde_json::from_str(&input::read(path, STORED)?);
    value
        .map(Some)
        .with_context(|| format!("{} is damaged; restore or remove it", path.display()))
}

/// Stores `value` at `path`.
fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    let text = serde_json::to_string_pretty(value)?;
    replace::write(path, |out| writeln!(out, "{text}"))
}
