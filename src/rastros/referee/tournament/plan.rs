//! The tournament file.

use std::collections::HashSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

use crate::limits::{Limits, Mebibytes, Seconds};
use crate::random::Seed;
use crate::rastros::referee::schedule::{MAX_GAMES, Series, SeriesError};
use crate::rastros::{Board, BoardError};
use crate::text::{self, quote};

/// A valid tournament file.
#[derive(Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) format: Format,
    /// The seed of the draw and the openings, unless a fresh one is wanted.
    pub(crate) seed: Option<Seed>,
    pub(crate) series: Series,
    pub(crate) limits: Limits,
    /// Where the games are to be saved, if the file says.
    pub(crate) folder: Option<String>,
    /// A folder of further bots, to be added with [`Plan::enter`].
    pub(crate) bots_in: Option<String>,
    /// The shell command that builds each bot which has a folder of its own.
    pub(crate) build: Option<String>,
    /// With distinct names. At least two, once those of `bots_in` are entered.
    pub(crate) bots: Vec<Entrant>,
}

/// Who meets whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub(crate) enum Format {
    #[default]
    Knockout,
    RoundRobin,
    Gauntlet,
}

impl TryFrom<String> for Format {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "knockout" => Ok(Self::Knockout),
            "roundrobin" => Ok(Self::RoundRobin),
            "gauntlet" => Ok(Self::Gauntlet),
            _ => Err("choose \"knockout\", \"round-robin\" or \"gauntlet\""),
        }
    }
}

/// A bot that takes part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a [[bots]] table with a name and a command"
)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) command: String,
    /// Its own folder, where the paths of its command start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) dir: Option<String>,
    /// The shell command that builds it, in place of the tournament's. It is empty for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) build: Option<String>,
}

/// Why a text is not a tournament file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlanError {
    #[error("line {line}, {}: {cause}", quote(.text))]
    OnLine {
        line: usize,
        text: String,
        cause: String,
    },
    #[error(
        "a tournament needs at least 2 bots; give each a [[bots]] table with a name and a \
         command, or set bots_in to a folder that holds them"
    )]
    TooFewBots,
    #[error("two bots are called {}, one of them in bots_in; rename one", quote(.0))]
    SameName(String),
    #[error("that makes more than {MAX_GAMES} games; enter fewer bots or lower games")]
    TooManyGames,
    #[error("games must be even in a round-robin, so that each bot plays both sides")]
    OddGames,
    #[error("build runs in each bot's own folder; give the bots a dir, or set bots_in")]
    NothingToBuild,
    #[error(transparent)]
    Series(#[from] SeriesError),
    #[error(transparent)]
    Size(#[from] BoardError),
}

/// The most characters in a name, which every game's record repeats.
const MAX_NAME_LEN: usize = 200;

/// The file as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(default)]
    format: Format,
    seed: Option<Spanned<Value>>,
    games: Option<usize>,
    openings: Option<usize>,
    #[serde(default)]
    same_openings: bool,
    size: Option<u8>,
    cpu: Option<Seconds>,
    wall: Option<Seconds>,
    memory: Option<Mebibytes>,
    #[serde(default)]
    strict: bool,
    folder: Option<String>,
    bots_in: Option<String>,
    build: Option<String>,
    #[serde(default)]
    bots: Vec<Spanned<Entrant>>,
}

impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(file: &str) -> Result<Self, PlanError> {
        // TOML itself takes neither a lone CR nor a byte order mark.
        let lines: Vec<&str> = text::lines(file).map(|line| line.text).collect();
        let source = Source(lines.join("\n"));
        let keys: Keys = toml::from_str(&source.0).map_err(|error| source.explain(&error))?;
        let games = match (keys.format, keys.games) {
            (Format::Knockout, games) => games.unwrap_or(1),
            (Format::RoundRobin, Some(games)) if games % 2 == 1 => return Err(PlanError::OddGames),
            (Format::RoundRobin | Format::Gauntlet, games) => games.unwrap_or(2),
        };
        let board = keys.size.map_or(Ok(Board::STANDARD), Board::of_size)?;
        let mut series = Series::new(board, games, keys.openings.unwrap_or(0))?;
        series.same_openings = keys.same_openings;
        let plan = Self {
            format: keys.format,
            seed: keys.seed.map_or(Ok(None), |seed| source.seed(&seed))?,
            series,
            limits: Limits::new(keys.cpu, keys.wall, keys.memory, keys.strict),
            folder: keys.folder.filter(|folder| !folder.is_empty()),
            bots_in: keys.bots_in.filter(|folder| !folder.is_empty()),
            build: keys.build.filter(|command| !command.is_empty()),
            bots: source.entrants(keys.bots)?,
        };
        let has_folders = plan.bots_in.is_some() || plan.bots.iter().any(|bot| bot.dir.is_some());
        if plan.build.is_some() && !has_folders {
            return Err(PlanError::NothingToBuild);
        }
        if plan.bots_in.is_none() {
            plan.check_size()?;
        }
        Ok(plan)
    }
}

impl Plan {
    /// Adds the bots that were `found` in the folder `bots_in`.
    pub(crate) fn enter(
        &mut self,
        found: impl IntoIterator<Item = Entrant>,
    ) -> Result<(), PlanError> {
        self.bots.extend(found);
        let mut names = HashSet::new();
        match self.bots.iter().find(|bot| !names.insert(bot.name.trim())) {
            Some(bot) => Err(PlanError::SameName(bot.name.clone())),
            None => self.check_size(),
        }
    }

    /// Fails if there are no games, or too many.
    fn check_size(&self) -> Result<(), PlanError> {
        match self.scheduled_games() {
            0 => Err(PlanError::TooFewBots),
            1..=MAX_GAMES => Ok(()),
            _ => Err(PlanError::TooManyGames),
        }
    }

    /// The number of games, not counting those that decide a drawn tie.
    pub(crate) fn scheduled_games(&self) -> usize {
        let opponents = self.bots.len().saturating_sub(1);
        let meetings = match self.format {
            Format::Knockout | Format::Gauntlet => opponents,
            Format::RoundRobin => self.bots.len().saturating_mul(opponents) / 2,
        };
        meetings.saturating_mul(self.series.games())
    }
}

/// The text of the file, for the checks that name a line.
struct Source(String);

impl Source {
    /// The number and the text of the line that holds byte `offset`.
    fn line_at(&self, offset: usize) -> (usize, &str) {
        let number = text::line_at(&self.0, offset);
        (number, self.0.lines().nth(number - 1).unwrap_or_default())
    }

    /// The error for `cause` at byte `offset`.
    fn blame(&self, offset: usize, cause: &str) -> PlanError {
        // The parser's message may repeat a key or a value of any length.
        const MAX_CAUSE_LEN: usize = 300;
        let (line, text) = self.line_at(offset);
        PlanError::OnLine {
            line,
            text: text.to_owned(),
            cause: text::escape(cause).chars().take(MAX_CAUSE_LEN).collect(),
        }
    }

    /// The parser's `error` in the words of someone who does not write Rust.
    fn explain(&self, error: &toml::de::Error) -> PlanError {
        let offset = error.span().map_or(0, |span| span.start);
        let mut cause = match error.message().rsplit_once(", expected ") {
            Some((_, "f64")) => "write a number, without quotes",
            Some((_, "u8" | "usize" | "i64")) => "write a whole number in range, without quotes",
            _ => error.message(),
        }
        .to_owned();
        // Word processors and web pages put these in, and they look like the right characters.
        if self
            .line_at(offset)
            .1
            .contains(['\u{a0}', '“', '”', '‘', '’'])
        {
            cause += "; retype the line with plain spaces and straight quotes";
        }
        self.blame(offset, &cause)
    }

    /// The seed that `value` stands for.
    fn seed(&self, value: &Spanned<Value>) -> Result<Option<Seed>, PlanError> {
        match value.get_ref() {
            Value::String(text) => Ok(Seed::typed(text)),
            Value::Integer(number) => Ok(Seed::typed(&number.to_string())),
            _ => Err(self.blame(
                value.span().start,
                "write a whole number, or text in quotes",
            )),
        }
    }

    /// The bots, once each is known to have a name of its own.
    fn entrants(&self, bots: Vec<Spanned<Entrant>>) -> Result<Vec<Entrant>, PlanError> {
        let mut names = HashSet::new();
        for bot in &bots {
            let name = &bot.get_ref().name;
            if name.trim().is_empty() || name.chars().count() > MAX_NAME_LEN {
                let cause = format!("give this bot a name of 1 to {MAX_NAME_LEN} characters");
                return Err(self.blame(bot.span().start, &cause));
            } else if !names.insert(name.trim()) {
                let cause = format!("two bots are called {}; rename one", quote(name));
                return Err(self.blame(bot.span().start, &cause));
            }
        }
        Ok(bots.into_iter().map(Spanned::into_inner).collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rastros::samples::seeded;

    const BOTS: &str =
        "[[bots]]\nname = 'Ana'\ncommand = './a'\n[[bots]]\nname = 'Rui'\ncommand = './r'\n";

    #[test]
    fn the_default_is_a_knockout_of_single_games_at_one_second() {
        let plan: Plan = BOTS.parse().unwrap();
        assert_eq!((plan.format, &plan.seed), (Format::Knockout, &None));
        assert_eq!(Ok(plan.series), Series::new(Board::STANDARD, 1, 0));
        let Limits {
            cpu,
            wall,
            memory,
            strict,
        } = plan.limits;
        assert_eq!(
            format!("{cpu}, {wall}, {memory}, {strict}"),
            "1 s, 5 s, 1024 MiB, false"
        );
    }

    #[test]
    fn every_key_is_read() {
        let keys = "format = 'Round Robin'\nseed = 7\ngames = 4\nopenings = 3\nsize = 7\n\
                    cpu = 0.07\nmemory = 64\nstrict = true\nfolder = 'out'\n";
        let plan: Plan = format!("{keys}{BOTS}").replace('\n', "\r").parse().unwrap();
        assert_eq!(
            (plan.format, plan.seed),
            (Format::RoundRobin, Some(7.into()))
        );
        assert_eq!(
            Ok(plan.series),
            Series::new(Board::of_size(7).unwrap(), 4, 3)
        );
        assert_eq!(plan.limits.wall.to_string(), "0.35 s");
        assert_eq!(
            (plan.limits.memory.bytes(), plan.limits.strict),
            (64 << 20, true)
        );
        assert_eq!(plan.folder.as_deref(), Some("out"));
    }

    #[test]
    fn a_fault_names_its_line_or_key() {
        for (keys, naming) in [
            ("\nformat = 'swiss'", "line 2, \"format = 'swiss'\": choose"),
            ("gmes = 2", "unknown field `gmes`"),
            ("cpu = 0", "\"cpu = 0\": write a number of seconds"),
            ("wall = nan", "number of seconds"),
            ("memory = -1", "number of MiB"),
            ("seed = 1.5", "whole number, or text"),
            ("games = 0", "games must be from 1"),
            ("format = 'round-robin'\ngames = 3", "must be even"),
            ("build = 'make'", "give the bots a dir"),
            ("openings = 33", "from 0 to 32"),
            ("size = 9", "size from 5 to 8"),
            ("size 8", "line 1"),
            ("cpu = '0.5'", "a number, without quotes"),
            ("games = -2", "a whole number in range"),
            ("format = “knockout”", "straight quotes"),
            ("[[bots]]\nname = 'Eva'", "missing field `command`"),
            ("[[bots]]\nname = ' '\ncommand = 'x'", "name of 1 to 200"),
            (
                "[[bots]]\nname = 'Rui'\ncommand = 'x'",
                "line 7, \"[[bots]]\": two bots are called \"Rui\"",
            ),
            (
                "games = 99999\n[[bots]]\nname = 'Eva'\ncommand = 'x'",
                "more than 100000",
            ),
        ] {
            let message = format!("{keys}\n{BOTS}")
                .parse::<Plan>()
                .unwrap_err()
                .to_string();
            assert!(message.contains(naming), "{message}");
        }
        assert_eq!("".parse::<Plan>(), Err(PlanError::TooFewBots));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_damage_panics_or_reaches_the_terminal_raw(place in 0..BOTS.len(), damage in "(?s).{0,6}") {
            let mut file = BOTS.to_owned();
            file.insert_str(place, &damage);
            if let Err(error) = file.parse::<Plan>() {
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }

        #[test]
        fn written_bots_read_back(name in "[a-zé\"' ]{0,9}x", command in "\\PC{0,20}") {
            let entrant = Entrant { name, command, dir: None, build: None };
            let file = format!("[[bots]]\n{}{BOTS}", toml::to_string(&entrant).unwrap());
            prop_assert_eq!(&file.parse::<Plan>().unwrap().bots[0], &entrant);
        }
    }
}
