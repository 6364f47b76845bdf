//! The `--level` flag of the three `generate` commands.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

use crate::level::{Level, Levels};

/// Reads a level or a range, and offers the numbered levels to the help and the completions.
#[derive(Clone)]
pub(super) struct LevelsParser(
    /// What each level from 1 to 5 means for this puzzle.
    pub(super) [&'static str; 5],
);

impl TypedValueParser for LevelsParser {
    type Value = Levels;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Levels, clap::Error> {
        str::parse::<Levels>.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let value =
            |(level, help): (Level, &'static str)| PossibleValue::new(level.name()).help(help);
        Some(Box::new(Level::NUMBERED.into_iter().zip(self.0).map(value)))
    }
}
