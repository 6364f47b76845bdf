//! The value of `--algorithm`.

use std::ffi::OsStr;

use clap::Arg;
use clap::builder::{PossibleValue, TypedValueParser};

use crate::maze::Algorithm;

/// Reads every spelling of an algorithm, and offers the usual ones to help and completions.
#[derive(Clone)]
pub(super) struct AlgorithmParser;

impl TypedValueParser for AlgorithmParser {
    type Value = Algorithm;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Algorithm, clap::Error> {
        str::parse::<Algorithm>.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            Algorithm::ALL.iter().map(|each| each.names()[0].into()),
        ))
    }
}
