//! Configs: from keys and values, in either syntax, to settings that make a maze.

mod plain;
mod setting;
mod toml;

use std::path::PathBuf;

use setting::{ConfigError, LineError, REQUIRED, Setting};

use super::expected::Expected;
use super::number;
use crate::maze::generate::{Algorithm, MazeError, MazeGenerator};
use crate::maze::walls::MOST_CELLS;
use crate::random::Seed;
use crate::text::quote;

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
pub(crate) struct ConfigFile(Vec<Setting>);

impl ConfigFile {
    /// Reads `KEY=value` lines.
    pub(crate) fn from_plain(text: &str) -> Result<Self, ConfigError> {
        plain::settings(text).collect::<Result<_, _>>().map(Self)
    }

    /// Reads the `KEY=value` lines of another program's config, and skips its other lines.
    pub(crate) fn from_foreign(text: &str) -> Self {
        Self(plain::settings(text).flatten().collect())
    }

    /// Reads TOML.
    pub(crate) fn from_toml(text: &str) -> Result<Self, ConfigError> {
        toml::settings(text).map(Self)
    }

    /// A warning for each key that we do not know.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let unknown = self
            .0
            .iter()
            .filter(|setting| setting.known_key().is_none());
        unknown.map(|setting| {
            format!(
                "line {}: unknown key {} is ignored",
                setting.line,
                quote(&setting.key)
            )
        })
    }

    /// What the config says of any program's maze, whose algorithms and 42 may not be ours.
    pub(crate) fn expected(&self) -> Result<Expected, ConfigError> {
        let side = |key| {
            self.optional(key, |text| {
                let side = number::whole(text).filter(|side| (1..=MOST_CELLS).contains(side));
                let text = text.to_owned();
                Ok(side.ok_or(MazeError::BadSize { key, text })?)
            })
        };
        let end = |key| {
            self.optional(key, |text| {
                let point = number::bracketed_point(text);
                let text = text.to_owned();
                Ok(point.ok_or(MazeError::BadCoordinates { key, text })?)
            })
        };
        Ok(Expected {
            width: side("WIDTH")?,
            height: side("HEIGHT")?,
            entry: end("ENTRY")?,
            exit: end("EXIT")?,
            perfect: self.optional("PERFECT", boolean)?,
        })
    }

    /// The whole config, checked. With an `algorithm`, the file's own is not even read.
    pub(crate) fn config(&self, algorithm: Option<Algorithm>) -> Result<Config, ConfigError> {
        let Expected {
            width: Some(width),
            height: Some(height),
            entry: Some(entry),
            exit: Some(exit),
            perfect: Some(perfect),
        } = self.expected()?
        else {
            return Err(self.missing());
        };
        let output_file = self.optional("OUTPUT_FILE", file_name)?;
        let output_file = output_file.ok_or_else(|| self.missing())?;
        let algorithm = match algorithm {
            Some(_) => algorithm,
            None => self.optional("ALGORITHM", |text| match text {
                "" => Ok(Algorithm::default()),
                name => Ok(name.parse()?),
            })?,
        };
        let mut generator = MazeGenerator::new(width, height)
            .entry(entry)
            .exit(exit)
            .perfect(perfect)
            .algorithm(algorithm.unwrap_or_default());
        // People flip PERFECT first, and leave this line as it is.
        if !generator.perfect {
            let arcade = self.optional("ARCADE", |text| match text {
                "" => Ok(false),
                _ => boolean(text).map_err(|_| LineError::BadArcade(text.to_owned())),
            })?;
            generator.arcade = arcade.unwrap_or(false);
        }
        generator.seed = self
            .optional("SEED", |text| Ok(Seed::typed(text)))?
            .flatten();
        generator.validate().map_err(|error| self.locate(error))?;
        Ok(Config {
            generator,
            output_file,
        })
    }

    /// The settings that set `key`.
    fn settings(&self, key: &'static str) -> impl Iterator<Item = &Setting> {
        (self.0.iter()).filter(move |setting| setting.known_key() == Some(key))
    }

    /// The value of `key`, if it is there. It may be repeated, but only with the same meaning.
    fn optional<T: PartialEq>(
        &self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, LineError>,
    ) -> Result<Option<T>, ConfigError> {
        let mut first = None;
        for setting in self.settings(key) {
            let at_line = |error| ConfigError::Line(setting.line, error);
            let value = parse(&setting.value).map_err(at_line)?;
            match &first {
                None => first = Some((setting.line, value)),
                Some((_, earlier)) if *earlier == value => {}
                Some((line, _)) => return Err(at_line(LineError::Conflict(key, *line))),
            }
        }
        Ok(first.map(|(_, value)| value))
    }

    /// The error that lists every required key that is not there.
    fn missing(&self) -> ConfigError {
        let is_missing = |&key: &&'static str| self.settings(key).next().is_none();
        ConfigError::Missing(REQUIRED.into_iter().filter(is_missing).collect())
    }

    /// Gives the generator's refusal a line, where one line is to blame.
    fn locate(&self, error: MazeError) -> ConfigError {
        if let MazeError::Outside { key, .. } | MazeError::OnPattern { key, .. } = error
            && let Some(setting) = self.settings(key).next()
        {
            return ConfigError::Line(setting.line, error.into());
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
