//! Flags whose values the help and the completions offer.

use std::error::Error;
use std::ffi::OsStr;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

use crate::level::{Level, Levels};
use crate::maze::Algorithm;

/// Reads every spelling of a `T`, and offers only the usual ones.
#[derive(Clone)]
pub(super) struct Offering<T>(Vec<PossibleValue>, PhantomData<T>);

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
        str::parse::<T>.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned()))
    }
}

/// Reads a level or a range, and offers 1 to 5 with these `meanings`.
pub(super) fn levels(meanings: [&'static str; 5]) -> Offering<Levels> {
    let value = |(level, help): (Level, &'static str)| PossibleValue::new(level.name()).help(help);
    Offering(
        Level::NUMBERED
            .into_iter()
            .zip(meanings)
            .map(value)
            .collect(),
        PhantomData,
    )
}

/// Reads a maze's algorithm.
pub(super) fn algorithms() -> Offering<Algorithm> {
    let names = Algorithm::ALL.iter().map(|each| each.names()[0].into());
    Offering(names.collect(), PhantomData)
}
