//! The folder that holds a tournament's games, and lets it resume.
//!
//! Beside the games, `settings.json` holds everything that decides them.

use std::fs::{File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::contestant::Contestant;
use super::folder::{self, Folder, read_json, write_json};
use crate::cli::seed;
use crate::random::Seed;
use crate::rastros::Game;
use crate::rastros::tournament::{Fixture, Plan, Record};

const SETTINGS: &str = "settings.json";

/// A tournament's folder, which this process alone is using.
pub(super) struct Archive {
    games: Folder,
    seed: Seed,
    /// Released by the system however we end.
    _lock: File,
}

impl Archive {
    /// Opens `folder` for `plan`, which must be the plan of any games that are there already.
    pub(super) fn open(folder: &Path, plan: &Plan) -> Result<Self> {
        let path = folder.join(SETTINGS);
        if path.symlink_metadata().is_ok() && !is_settings(&path) {
            bail!(
                "{} is damaged, or is not a tournament's; move it, or set another folder with \
                 the key folder",
                path.display()
            );
        }
        let games = Folder::open(folder, "game")?;
        let lock = lock(folder)?;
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
            Some(_) if stored.is_none() && !games.numbers()?.is_empty() => bail!(
                "{} holds games of something else; set another folder with the key folder",
                folder.display()
            ),
            Some(key) if !games.numbers()?.is_empty() => bail!(
                "{} holds games that were played with another value of {key}; to start anew, \
                 remove that folder or set another with the key folder",
                folder.display()
            ),
            Some(_) => write_json(&path, &settings)?,
        }
        Ok(Self {
            games,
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
        let path = self.games.file(fixture.number, ".json");
        let Some(record) = read_json::<Record>(&path)? else {
            self.games.check_replaceable(fixture.number)?;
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
        self.games.keep(number, game, record)
    }
}

/// The folder `path`, ready for `count` games that must not replace those of a tournament.
pub(super) fn folder_for_match(path: &Path, count: usize) -> Result<Folder> {
    if is_settings(&path.join(SETTINGS)) {
        bail!(
            "{} holds a tournament's games; choose another folder",
            path.display()
        );
    }
    let games = Folder::open(path, "game")?;
    games.start_anew(count)?;
    Ok(games)
}

/// Whether `path` holds the settings of a tournament.
fn is_settings(path: &Path) -> bool {
    folder::has_keys(path, &["format", "seed", "openings", "bots"])
}

/// Keeps other runs out of `folder`.
fn lock(folder: &Path) -> Result<File> {
    let name = folder.display();
    // Opened to append, so that a file of this name that is not ours keeps what it holds.
    let file = File::options()
        .append(true)
        .create(true)
        .open(folder.join(".lock"));
    let file = file.with_context(|| format!("cannot write in {name}"))?;
    // A file system without locks is no reason to refuse.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        bail!("another run of this tournament is using {name}; wait for it, or stop it");
    }
    Ok(file)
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
