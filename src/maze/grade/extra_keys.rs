//! The keys that a student has added to the six of the statement.
//!
//! A program may well refuse a config without them, so every case is given them too.

use crate::text;

/// The keys that every config has.
pub(super) const REQUIRED_KEYS: [&str; 6] =
    ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"];

/// The extra keys of a student's own `config.txt`.
#[derive(Default)]
pub(crate) struct ExtraKeys {
    /// The lines that are passed on as they are.
    lines: String,
    /// The start of each line that sets a seed, up to its value.
    seed_keys: Vec<String>,
}

impl ExtraKeys {
    /// The extra keys in the text of a `config`.
    pub(crate) fn of(config: &str) -> Self {
        let mut extra = Self::default();
        for line in text::lines(config).map(|line| line.text.trim()) {
            let Some((key, value)) = line.split_once('=') else {
                continue;
            };
            let name = key.trim().to_uppercase();
            // This leaves out comments too, whichever sign they start with.
            let is_name = name.starts_with(char::is_alphanumeric)
                && name
                    .chars()
                    .all(|it| it.is_alphanumeric() || "_-.".contains(it));
            if !is_name || REQUIRED_KEYS.contains(&&*name) {
                continue;
            }
            // A key such as USE_SEED=True is a switch, and a number would not do for it.
            let switches = ["true", "false", "yes", "no", "on", "off"];
            let is_switch = switches.contains(&&*value.trim().to_lowercase());
            if name.contains("SEED") && !is_switch {
                extra
                    .seed_keys
                    .push(line[..line.len() - value.trim_start().len()].to_owned());
            } else {
                extra.lines.extend([line, "\n"]);
            }
        }
        extra
    }

    /// The lines to add to a config, with `seed` as the value of any key for one.
    pub(super) fn with_seed(&self, seed: usize) -> String {
        let seeds = self.seed_keys.iter().map(|key| format!("{key}{seed}\n"));
        self.lines.clone() + &seeds.collect::<Vec<_>>().concat()
    }

    /// The same without the keys for a seed.
    pub(super) fn without_seed(&self) -> &str {
        &self.lines
    }

    /// The same, but sure to give a seed: if the student has no key for one, `SEED` is tried.
    pub(super) fn forcing_seed(&self, seed: usize) -> String {
        if self.seed_keys.is_empty() {
            format!("{}SEED={seed}\n", self.lines)
        } else {
            self.with_seed(seed)
        }
    }
}
