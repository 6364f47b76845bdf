//! `tool maze generate`.

use std::ffi::OsStr;
use std::process::ExitCode;

use anyhow::Result;
use clap::Arg;
use clap::builder::{PossibleValue, TypedValueParser};

use crate::cli::export::booklet::{BookletFlags, one_of};
use crate::cli::input::Reader;
use crate::cli::shape::{ShapeFlag, parse_size};
use crate::level::Level;
use crate::maze::Algorithm;
use crate::maze::generate::puzzle::{LONGEST_SIDE, PuzzleOptions, generate_puzzle};

/// Make mazes to print, in any shape and without a config or a 42
///
/// Without --export, the maze is printed in the hex format.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  tool maze generate --shape heart --export heart.pdf
  tool maze generate --size 15x20 --level easy --count 30 --per-page 2 --export class.pdf
  tool maze generate --arcade --size 28x31 --json")]
pub(super) struct Arguments {
    /// Columns and rows, such as 15x20, or one number for a square [default: 20, or what suits the shape]
    #[arg(long, value_name = "WxH", value_parser = parse_size::<LONGEST_SIDE>)]
    size: Option<(usize, usize)>,
    /// How long and how branching the way is
    #[arg(long, default_value = "medium", ignore_case = true)]
    #[arg(value_parser = one_of::<Level>(["easy", "medium", "hard"]))]
    level: Level,
    /// How the corridors are carved [default: the level's own]
    #[arg(long, value_name = "NAME", value_parser = AlgorithmParser)]
    algorithm: Option<Algorithm>,
    /// Make a board with loops, short corridors and no choke point, in place of a perfect maze
    #[arg(long, conflicts_with = "level")]
    arcade: bool,
    #[command(flatten)]
    shape: ShapeFlag,
    #[command(flatten)]
    booklet: BookletFlags,
    #[command(flatten)]
    reader: Reader,
}

/// Runs `tool maze generate`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let options = PuzzleOptions {
        size: arguments.size,
        shape: arguments.shape.load(arguments.reader)?,
        level: Some(arguments.level),
        algorithm: arguments.algorithm,
        arcade: arguments.arcade,
    };
    let generator = options.generator()?;
    let keep = Vec::from_iter(arguments.shape.path());
    (arguments.booklet).run(&keep, None, |_, seed| {
        Ok(generate_puzzle(&generator, seed)?)
    })?;
    Ok(ExitCode::SUCCESS)
}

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
