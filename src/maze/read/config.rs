//! Configs: from keys and values, in either syntax, to settings that make a maze.

use std::path::PathBuf;

use super::settings::{self, ConfigError, LineError, REQUIRED, Setting};
use crate::maze::check::Expected;
use crate::maze::generate::{Algorithm, MazeError, MazeGenerator};
use crate::maze::number;
use crate::maze::walls::MAX_CELLS;
use crate::random::Seed;
use crate::text::quote;

impl Expected {
    /// Each key, and whether the config has it.
    pub(crate) fn keys(&self) -> [(&'static str, bool); 5] {
        [
            ("WIDTH", self.width.is_some()),
            ("HEIGHT", self.height.is_some()),
            ("ENTRY", self.entry.is_some()),
            ("EXIT", self.exit.is_some()),
            ("PERFECT", self.perfect.is_some()),
        ]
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
pub(crate) struct ConfigFile(Vec<Setting>);

impl ConfigFile {
    /// Reads `KEY=value` lines.
    pub(crate) fn from_plain(text: &str) -> Result<Self, ConfigError> {
        settings::plain(text).collect::<Result<_, _>>().map(Self)
    }

    /// Reads the `KEY=value` lines of another program's config, and skips its other lines.
    pub(crate) fn from_foreign(text: &str) -> Self {
        Self(settings::plain(text).flatten().collect())
    }

    /// Reads TOML.
    pub(crate) fn from_toml(text: &str) -> Result<Self, ConfigError> {
        settings::toml(text).map(Self)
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
                let side = number::whole(text).filter(|side| (1..=MAX_CELLS).contains(side));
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
        // A perfect maze ignores ARCADE, since people switch PERFECT on and leave that line as it is.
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

    /// Adds a line number to the generator's error, if one line is to blame.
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

/// A file's name. It is refused if it has a control character, or an unmatched quote at either end.
fn file_name(text: &str) -> Result<PathBuf, LineError> {
    let has_stray_quote = settings::QUOTES
        .iter()
        .any(|&(open, close)| text.starts_with(open) || text.ends_with(close));
    if text.is_empty() || has_stray_quote || text.contains(char::is_control) {
        return Err(LineError::BadFileName(text.to_owned()));
    }
    Ok(text.into())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::tests::{seeded, settings};

    const CLEAN: &str =
        "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=False\n";
    const TOML: &str =
        "WIDTH=20\nHEIGHT=15\nENTRY=[0,0]\nEXIT='19,14'\nOUTPUT_FILE='maze.txt'\nPERFECT=false\n";

    fn plain(text: &str) -> Result<Config, ConfigError> {
        ConfigFile::from_plain(text)?.config(None)
    }

    fn toml(text: &str) -> Result<Config, ConfigError> {
        ConfigFile::from_toml(text)?.config(None)
    }

    #[test]
    fn other_spellings_mean_the_same() {
        for (from, to) in [
            ("WIDTH=20", "\t width = +020\u{a0} # cells = 30"),
            ("WIDTH=20", "\"WIDTH\"='20'# cells\nWidth=20"),
            ("19,14", "“( 19 , 14 )”"),
            ("OUTPUT_FILE", "Output File"),
            (
                "False",
                "NO\nSEED= # none\nseed=NONE\nALGO=\nalgorithm=Recursive_Backtracker",
            ),
            ("False", "0\nCOLOR=#f00\nCOLOR=\"open"),
        ] {
            assert_eq!(plain(&CLEAN.replace(from, to)), plain(CLEAN), "{to}");
        }
    }

    #[test]
    fn a_value_keeps_what_is_not_a_comment_or_a_pair_of_quotes() {
        for (typed, seed) in [
            ("#1", "#1"),
            ("a#b #c", "a#b"),
            ("\"a #b\" #c", "a #b"),
            ("'tis", "'tis"),
            ("a=b", "a=b"),
        ] {
            let config = plain(&format!("{CLEAN}SEED={typed}")).unwrap();
            assert_eq!(config.generator.seed, Some(seed.into()));
        }
    }

    #[test]
    fn mistakes_name_their_line_or_key() {
        for (from, to, message) in [
            (
                "HEIGHT=15",
                "HEIGHT: 15",
                "line 2: \"HEIGHT: 15\" is not KEY=value",
            ),
            (
                "HEIGHT=15",
                "HEIGHT 15 # a=b",
                "line 2: \"HEIGHT 15 # a=b\" is not KEY=value",
            ),
            ("HEIGHT=15", "=15", "line 2: \"=15\" is not KEY=value"),
            ("ENTRY=0,0\nEXIT=19,14", "", "missing ENTRY, EXIT;"),
            ("=20", "=20.0", "line 1: WIDTH must be a whole number"),
            ("=20", "=", "line 1: WIDTH must be a whole number"),
            ("=15", "=0", "line 2: HEIGHT must be a whole number"),
            ("=15", "=99999999999999999999999", "line 2: HEIGHT must be"),
            (
                "=15",
                "=10000001",
                "20x10000001 is more than 200 million cells",
            ),
            ("0,0", "0,0,0", "line 3: ENTRY must be x,y"),
            ("0,0", "(0,0", "line 3: ENTRY must be x,y"),
            ("19,14", "-1,0", "line 4: EXIT must be x,y"),
            ("19,14", "20,14", "line 4: EXIT 20,14 is outside the grid"),
            ("maze.txt", "", "line 5: OUTPUT_FILE must name a file"),
            (
                "maze.txt",
                "\"maze.txt",
                "line 5: OUTPUT_FILE must name a file",
            ),
            (
                "False",
                "maybe\x07",
                "line 6: PERFECT must be True or False, not \"maybe\\u{7}\"",
            ),
            (
                "False",
                "no\nwidth=30",
                "line 7: WIDTH has another value on line 1",
            ),
            (
                "False",
                "no\nALGO=prim\nALGORITHM=dfs",
                "line 8: ALGORITHM has another value on line 7",
            ),
            (
                "False",
                "no\nALGO=kruksal",
                "line 7: ALGORITHM must be one of backtracker, prim, kruskal",
            ),
        ] {
            let error = plain(&CLEAN.replace(from, to)).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }

    #[test]
    fn arcade_counts_only_on_a_board_with_loops() {
        let arcade = |text: &str| plain(text).map(|config| config.generator.arcade);
        assert_eq!(arcade(&format!("{CLEAN}arcade = yes")), Ok(true));
        assert_eq!(arcade(&format!("{CLEAN}ARCADE=")), Ok(false));
        assert!(
            toml(&format!("{TOML}arcade = true"))
                .unwrap()
                .generator
                .arcade
        );
        assert_eq!(
            arcade(&CLEAN.replace("False", "True\nARCADE=True")),
            Ok(false)
        );
        let error = arcade(&format!("{CLEAN}ARCADE=very")).unwrap_err();
        assert!(error.to_string().starts_with("line 7: ARCADE must be True"));
    }

    #[test]
    fn toml_takes_the_same_keys_in_its_own_spellings() {
        for text in [
            TOML.to_lowercase().replace('\n', "\r"),
            format!("title = 'x'\n[maze]\n{TOML}[display]\nwidth = 800"),
            TOML.replace("=20", "=0x14").replace("=15", "=1_5"),
            TOML.replace("'19,14'", "{ y = 14, x = 19 }"),
        ] {
            assert_eq!(toml(&text), plain(CLEAN), "{text}");
        }
        let seed = format!("SEED=-{}", "9".repeat(60));
        assert_eq!(
            toml(&format!("{TOML}{seed}")),
            plain(&format!("{CLEAN}{seed}"))
        );

        for (from, to, message) in [
            ("false", "False", "line 6: \"PERFECT=False\": "),
            ("[0,0]", "[0,0,0]", "line 3: ENTRY must be x,y"),
            ("=15", "=1.5", "line 2: HEIGHT must be"),
            (
                "false",
                "false\nwidth=30",
                "line 7: WIDTH has another value on line 1",
            ),
        ] {
            let error = toml(&TOML.replace(from, to)).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }

    #[test]
    fn every_algorithm_is_read_by_its_own_name() {
        for &algorithm in Algorithm::ALL {
            assert_eq!(algorithm.to_string().to_uppercase().parse(), Ok(algorithm));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn written_settings_read_back_the_same(generator in settings(), seed in "[a-zé0-9 #=]{0,9}") {
            let generator = generator.seed(seed.as_str());
            let MazeGenerator { size: (width, height), entry, exit, perfect, algorithm, .. } = generator;
            let text = format!(
                "WIDTH={width}\nHEIGHT={height}\nENTRY='{entry}'\nEXIT='{exit}'\nOUTPUT_FILE='m'\n\
                 PERFECT={perfect}\nSEED='{seed}'\nALGORITHM='{algorithm}'"
            );
            prop_assert_eq!(&plain(&text).unwrap().generator, &generator);
            prop_assert_eq!(&toml(&text).unwrap().generator, &generator);
        }

        #[test]
        fn no_damage_makes_a_reader_panic(
            place in 0..TOML.len(),
            removed in 0..4_usize,
            added in "[\\[\\]{}'\"“#=,.é09 \r\n-]{0,5}",
        ) {
            for (read, text) in [(plain as fn(&str) -> _, CLEAN), (toml, TOML)] {
                let mut text = text.to_owned();
                let place = place % text.len();
                text.replace_range(place..text.len().min(place + removed), &added);
                match read(&text) {
                    Ok(config) => prop_assert_eq!(config.generator.validate(), Ok(())),
                    Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
                }
            }
        }
    }
}
