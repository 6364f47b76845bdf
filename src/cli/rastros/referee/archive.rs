//! The folder that holds a tournament's games, and lets it resume.
//!
//! Beside the games, `settings.json` holds everything that decides them.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::entries::Fingerprint;
use super::folder::{self, Folder, read_json, write_json};
use crate::cli::{output, seed};
use crate::random::Seed;
use crate::rastros::referee::Record;
use crate::rastros::referee::tournament::{Format, Plan, Roster};
use crate::text::quote;

/// The name of the file that holds a tournament's [`Settings`].
const SETTINGS: &str = "settings.json";

/// What `settings.json` holds.
#[derive(Default, Serialize, Deserialize)]
struct Settings {
    #[serde(flatten)]
    roster: Roster,
    /// For each bot, the checksum of the files that its command names.
    #[serde(default)]
    fingerprints: BTreeMap<String, u32>,
    /// For each bot with a folder of its own, the checksum of all that is in it.
    #[serde(default)]
    folder_fingerprints: BTreeMap<String, u32>,
    /// All that must stay the same, under the keys of the tournament file.
    #[serde(flatten)]
    rules: Map<String, Value>,
}

impl Settings {
    /// Stores the fingerprint of a bot. Returns whether a different one was stored before.
    fn update(&mut self, now: &Fingerprint) -> bool {
        let replace = |stored: &mut BTreeMap<String, u32>, checksum| {
            let earlier = stored.insert(now.bot.clone(), checksum);
            earlier.is_some_and(|earlier| earlier != checksum)
        };
        let has_other_files = replace(&mut self.fingerprints, now.files);
        let has_other_folder = now
            .folder
            .is_some_and(|it| replace(&mut self.folder_fingerprints, it));
        has_other_files || has_other_folder
    }
}

/// A tournament's folder, which this process alone is using.
pub(super) struct Archive {
    pub(super) games: Folder,
    /// The seed of the draw and the openings.
    pub(super) seed: Seed,
    pub(super) roster: Roster,
    /// Released by the system however we end.
    _lock: File,
}

impl Archive {
    /// Opens `folder` for `plan`, whose bots have `fingerprints`. Both must fit any games that are
    /// there already. The games of the bots named in `replay` are removed.
    pub(super) fn open(
        folder: &Path,
        plan: &Plan,
        fingerprints: &[Fingerprint],
        replay: &[String],
    ) -> Result<Self> {
        let (path, name) = (folder.join(SETTINGS), folder.display());
        if path.symlink_metadata().is_ok() && !is_settings(&path) {
            let path = path.display();
            bail!(
                "{path} is damaged, or is not a tournament's; move it, or set another folder with the key folder"
            );
        }
        let games = Folder::open(folder, "game")?;
        let lock = lock(folder)?;
        let mut stored: Option<Settings> = read_json(&path)?;
        if let Some(Settings { rules, .. }) = &mut stored {
            // A stored tournament may lack these keys.
            rules.entry("build").or_insert(Value::Null);
            rules.entry("same_openings").or_insert(false.into());
        }
        let stored_seed = stored
            .as_ref()
            .and_then(|stored| stored.rules.get("seed")?.as_str());
        let seed = plan.seed.clone().or(stored_seed.map(Seed::from));
        let seed = seed.unwrap_or_else(seed::announce_fresh);

        let rules = rules(plan, &seed);
        let misfit = |cause: String| {
            anyhow!(
                "{name} holds games {cause}; to start anew, remove that folder or set another with the key folder"
            )
        };
        let numbers = games.numbers()?;
        let mut settings = match stored {
            _ if numbers.is_empty() => Settings {
                rules,
                ..Settings::default()
            },
            None => bail!(
                "{name} holds games of something else; set another folder with the key folder"
            ),
            Some(stored) => match rules
                .keys()
                .find(|&key| stored.rules.get(key) != rules.get(key))
            {
                Some(key) => {
                    return Err(misfit(format!(
                        "that were played with another value of {key}"
                    )));
                }
                None => stored,
            },
        };
        let is_replayed = |name: &str| replay.iter().any(|wanted| wanted == name);
        let changed = settings.roster.admit(plan);
        let changed = changed.map_err(|cause| misfit(format!("of other bots, and {cause}")))?;
        if let Some(bot) = changed.into_iter().find(|bot| !is_replayed(bot)) {
            bail!(
                "{name} holds games that {} played with another command, dir or build; add {} to play them again",
                quote(bot),
                replay_flag(bot)
            );
        }
        for bot in settings.roster.withdrawn(plan) {
            output::warn(format_args!(
                "{} is no longer entered, so its games are left out",
                quote(bot)
            ));
        }
        let mut changed = Vec::new();
        for now in fingerprints {
            if settings.update(now) && !is_replayed(&now.bot) {
                changed.push(now.bot.as_str());
            }
        }
        if let Some(bot) = changed.first() {
            let flags: Vec<String> = changed.iter().map(|bot| replay_flag(bot)).collect();
            bail!(
                "{} has changed since it was entered, so the results in {name} are out of date; to play again the games of each bot that has changed, add {}",
                quote(bot),
                flags.join(" ")
            );
        }
        // The games are removed first. If we were interrupted after writing the settings, the old
        // games would pass for those of the changed bot.
        if !replay.is_empty() {
            remove_games(&games, numbers, plan.format, is_replayed)?;
        }
        write_json(&path, &settings)?;
        Ok(Self {
            games,
            seed,
            roster: settings.roster,
            _lock: lock,
        })
    }
}

/// The flag that plays the games of the bot `name` again, as a shell takes it.
fn replay_flag(name: &str) -> String {
    let separator = if name.starts_with('-') { '=' } else { ' ' };
    format!(
        "--replay{separator}{}",
        shlex::try_quote(name).unwrap_or_default()
    )
}

/// Removes those of the games `numbers` in which a bot that `is_replayed` took part. In a knockout
/// all that follow go too, since a result decides who meets whom, and on which side.
fn remove_games(
    games: &Folder,
    numbers: impl IntoIterator<Item = usize>,
    format: Format,
    is_replayed: impl Fn(&str) -> bool,
) -> Result<()> {
    let mut outdated = Vec::new();
    for number in numbers {
        let record: Option<Record> = read_json(&games.file(number, ".json"))?;
        if format == Format::Knockout && !outdated.is_empty()
            || record
                .is_some_and(|record| is_replayed(&record.first) || is_replayed(&record.second))
        {
            outdated.push(number);
        }
    }
    // The last goes first, so that an interruption leaves no game that depends on a removed one.
    outdated
        .into_iter()
        .rev()
        .try_for_each(|number| games.remove(number))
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
    // Opening it to append does no harm, even if somebody else's file has this name.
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

/// The rules of `plan`, under the keys of its file.
fn rules(plan: &Plan, seed: &Seed) -> Map<String, Value> {
    let rules = [
        ("format", json!(plan.format)),
        ("seed", json!(seed.to_string())),
        ("games", json!(plan.series.games())),
        ("openings", json!(plan.series.opening_plies())),
        ("same_openings", json!(plan.series.same_openings)),
        ("size", json!(plan.series.board().size())),
        // As text, since JSON does not read every fraction back to the same number.
        ("cpu", json!(plan.limits.cpu.to_string())),
        ("wall", json!(plan.limits.wall.to_string())),
        ("memory", json!(plan.limits.memory.to_string())),
        ("build", json!(plan.build)),
        ("strict", json!(plan.limits.strict)),
    ];
    rules
        .into_iter()
        .map(|(key, value)| (key.to_owned(), value))
        .collect()
}
