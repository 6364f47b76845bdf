//! Flags whose values the help and the completions offer.

use std::error::Error;
use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

use crate::level::{Level, Levels};
use crate::maze::Algorithm;

/// Reads every spelling of a `T`, and offers only the usual ones.
pub(super) struct Offering<T: FromStr> {
    /// What the help and the completions show.
    offered: Vec<PossibleValue>,
    /// Reads a value.
    read: fn(&str) -> Result<T, T::Err>,
}

impl<T: FromStr> Clone for Offering<T> {
    fn clone(&self) -> Self {
        Self {
            offered: self.offered.clone(),
            read: self.read,
        }
    }
}

impl<T> TypedValueParser for Offering<T>
where
    T: FromStr<Err: Into<Box<dyn Error + Send + Sync>>> + Clone + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.read.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.offered.iter().cloned()))
    }
}

/// Reads a level or a range, and offers 1 to 5 with these `meanings`.
pub(super) fn levels(meanings: [&'static str; 5]) -> Offering<Levels> {
    levels_read_by(str::parse, meanings)
}

/// [`levels`], for a puzzle that has its own way to `read` them.
pub(super) fn levels_read_by(
    read: fn(&str) -> Result<Levels, &'static str>,
    meanings: [&'static str; 5],
) -> Offering<Levels> {
    let levels = Level::ALL.into_iter().zip(meanings);
    let offered = levels.map(|(level, help)| PossibleValue::new(level.name()).help(help));
    Offering {
        offered: offered.collect(),
        read,
    }
}

/// Reads a maze's algorithm.
pub(super) fn algorithms() -> Offering<Algorithm> {
    let names = Algorithm::ALL.iter().map(|each| each.names()[0].into());
    Offering {
        offered: names.collect(),
        read: str::parse,
    }
}
