//! Configs: from keys and values, in either syntax, to settings that make a maze.

mod plain;
mod toml;

use std::path::PathBuf;

use super::check::Expected;
use super::{MOST_CELLS, MazeError, MazeGenerator, number};
use crate::random::Seed;
use crate::text::quote;

/// The keys that every config has.
const REQUIRED: [&str; 6] = ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"];
/// The keys that it may have.
const OPTIONAL: [&str; 2] = ["SEED", "ALGORITHM"];

/// Why a config cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ConfigError {
    /// The fault of one line.
    #[error("line {0}: {1}")]
    Line(usize, LineError),
    /// Required keys that are not there.
    #[error("missing {}; a config needs a KEY=value line for each of {}", .0.join(", "), REQUIRED.join(", "))]
    Missing(Vec<&'static str>),
    /// Values that do not fit together.
    #[error(transparent)]
    Impossible(MazeError),
}

/// What is wrong with a line.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    /// No `=`, or nothing before it.
    #[error("{} is not KEY=value; write it so, or start it with # to make it a comment", quote(.0))]
    NotASetting(String),
    /// A `.toml` file that breaks that syntax.
    #[error("{0}; fix the TOML, or use KEY=value lines in a .txt file")]
    NotToml(String),
    /// An empty name, or one with a stray quote.
    #[error("OUTPUT_FILE must name a file, such as maze.txt, not {}", quote(.0))]
    BadFileName(String),
    /// One key with two values.
    #[error("{0} has another value on line {1}; keep one of the two")]
    Conflict(&'static str, usize),
    /// A value that the generator refuses.
    #[error(transparent)]
    Setting(#[from] MazeError),
}

/// One setting, as it was typed but for quotes and comments.
#[derive(Debug, PartialEq, Eq)]
struct Entry {
    /// The line that holds it.
    line: usize,
    /// Before the `=`.
    key: String,
    /// After the `=`.
    value: String,
}

impl Entry {
    /// The key in our own spelling, if we know it.
    fn known_key(&self) -> Option<&'static str> {
        let key = self.key.to_uppercase().replace(['-', ' '], "_");
        let key = if key == "ALGO" { "ALGORITHM" } else { &key };
        (REQUIRED.into_iter().chain(OPTIONAL)).find(|&known| known == key)
    }
}

/// A config that makes a maze.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Config {
    /// The settings, which are valid.
    pub(crate) generator: MazeGenerator,
    /// Where the maze goes.
    pub(crate) output_file: PathBuf,
}

/// The settings in a file, whose values have not been looked at yet.
#[derive(Debug)]
pub(crate) struct ConfigFile(Vec<Entry>);

impl ConfigFile {
    /// Reads `KEY=value` lines.
    pub(crate) fn from_plain(text: &str) -> Result<Self, ConfigError> {
        plain::entries(text).map(Self)
    }

    /// Reads TOML.
    pub(crate) fn from_toml(text: &str) -> Result<Self, ConfigError> {
        toml::entries(text).map(Self)
    }

    /// A warning for each key that we do not know.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let unknown = self.0.iter().filter(|entry| entry.known_key().is_none());
        unknown.map(|entry| {
            format!(
                "line {}: unknown key {} is ignored",
                entry.line,
                quote(&entry.key)
            )
        })
    }

    /// What the config says of any program's maze, whose algorithms and 42 may not be ours.
    pub(crate) fn expected(&self) -> Result<Expected, ConfigError> {
        let side = |key| {
            self.required(key, |text| {
                let side = number::whole(text).filter(|side| (1..=MOST_CELLS).contains(side));
                let text = text.to_owned();
                Ok(side.ok_or(MazeError::BadSize { key, text })?)
            })
        };
        let end = |key| {
            self.required(key, |text| {
                let point = number::bracketed_point(text);
                let text = text.to_owned();
                Ok(point.ok_or(MazeError::BadCoordinates { key, text })?)
            })
        };
        Ok(Expected {
            size: (side("WIDTH")?, side("HEIGHT")?),
            entry: end("ENTRY")?,
            exit: end("EXIT")?,
            perfect: self.required("PERFECT", boolean)?,
        })
    }

    /// The whole config, checked.
    pub(crate) fn config(&self) -> Result<Config, ConfigError> {
        let expected = self.expected()?;
        let output_file = self.required("OUTPUT_FILE", file_name)?;
        let algorithm = self.optional("ALGORITHM", |text| match text {
            "" => Ok(super::Algorithm::default()),
            name => Ok(name.parse()?),
        })?;
        let mut generator = MazeGenerator::new(expected.size.0, expected.size.1)
            .entry(expected.entry)
            .exit(expected.exit)
            .perfect(expected.perfect)
            .algorithm(algorithm.unwrap_or_default());
        generator.seed = self
            .optional("SEED", |text| Ok(Seed::typed(text)))?
            .flatten();
        generator.validate().map_err(|error| self.locate(error))?;
        Ok(Config {
            generator,
            output_file,
        })
    }

    /// The entries that set `key`.
    fn entries(&self, key: &'static str) -> impl Iterator<Item = &Entry> {
        (self.0.iter()).filter(move |entry| entry.known_key() == Some(key))
    }

    /// The value of `key`, if it is there. It may be repeated, but only with the same meaning.
    fn optional<T: PartialEq>(
        &self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, LineError>,
    ) -> Result<Option<T>, ConfigError> {
        let mut first = None;
        for entry in self.entries(key) {
            let at_line = |error| ConfigError::Line(entry.line, error);
            let value = parse(&entry.value).map_err(at_line)?;
            match &first {
                None => first = Some((entry.line, value)),
                Some((_, earlier)) if *earlier == value => {}
                Some((line, _)) => return Err(at_line(LineError::Conflict(key, *line))),
            }
        }
        Ok(first.map(|(_, value)| value))
    }

    /// The value of `key`. Without it, the error lists every key that is missing.
    fn required<T: PartialEq>(
        &self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, LineError>,
    ) -> Result<T, ConfigError> {
        self.optional(key, parse)?.ok_or_else(|| {
            let is_missing = |&key: &&'static str| self.entries(key).next().is_none();
            ConfigError::Missing(REQUIRED.into_iter().filter(is_missing).collect())
        })
    }

    /// Gives the generator's refusal a line, where one line is to blame.
    fn locate(&self, error: MazeError) -> ConfigError {
        if let MazeError::Outside { key, .. } | MazeError::OnPattern { key, .. } = error
            && let Some(entry) = self.entries(key).next()
        {
            return ConfigError::Line(entry.line, error.into());
        }
        ConfigError::Impossible(error)
    }
}

/// True or false, as people write them.
fn boolean(text: &str) -> Result<bool, LineError> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(MazeError::BadMode(text.to_owned()).into()),
    }
}

/// A path. A quote at either end lost its partner, and a control character is no part of a name.
fn file_name(text: &str) -> Result<PathBuf, LineError> {
    let has_stray_quote = plain::QUOTES
        .iter()
        .any(|&(open, close)| text.starts_with(open) || text.ends_with(close));
    if text.is_empty() || has_stray_quote || text.contains(char::is_control) {
        return Err(LineError::BadFileName(text.to_owned()));
    }
    Ok(text.into())
}

#[cfg(test)]
mod tests;
