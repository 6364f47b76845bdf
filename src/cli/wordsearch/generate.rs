//! `tool wordsearch generate`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::{Args, ValueEnum};

use crate::cli::export::booklet::BookletFlags;
use crate::wordsearch::sheet::Sheet;
use crate::wordsearch::{self, Accents, GenerateError, LONGEST_SIDE, PuzzleGenerator};

const EXAMPLES: &str = "\
Examples:
  tool wordsearch generate words.txt --seed 7
  tool wordsearch generate words.txt --size 12x10 --level easy --title Animals --export class.pdf
  tool wordsearch generate words.txt --message 'Well done' | tool wordsearch --leftover";

/// Make a puzzle in which each word stands in exactly one place
///
/// Prints the puzzle in the format that `tool wordsearch` reads.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The words, one a line or between commas; - is standard input
    words_file: PathBuf,
    /// Columns and rows, such as 12x10, or one number for a square [default: a snug fit]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// The directions that words may take
    #[arg(long, value_enum, default_value_t = Level::Hard, ignore_case = true)]
    level: Level,
    /// A text for the unused letters to spell
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// Keep the words of this file out of the grid, as rude words are
    #[arg(long, value_name = "FILE")]
    avoid: Option<PathBuf>,
    /// Let the grid spell rude words by chance
    #[arg(long)]
    no_filter: bool,
    #[command(flatten)]
    booklet: BookletFlags,
}

/// The values of `--level`.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Level {
    /// Right and down
    Easy,
    /// Also the two diagonals that go right
    Medium,
    /// All eight directions
    Hard,
}

/// Generates, exports and prints.
pub(super) fn run(arguments: Arguments) -> Result<()> {
    let mut file = super::read_words(&arguments.words_file, None)?;
    let title = file.title.take();
    let mut generator = PuzzleGenerator::from_file(file).level(match arguments.level {
        Level::Easy => wordsearch::Level::Easy,
        Level::Medium => wordsearch::Level::Medium,
        Level::Hard => wordsearch::Level::Hard,
    });
    if let Some((width, height)) = arguments.size {
        generator = generator.size(width, height);
    }
    if let Some(message) = &arguments.message {
        generator = generator.message(message);
    }
    if let Some(path) = &arguments.avoid {
        if super::is_standard_input(path) && super::is_standard_input(&arguments.words_file) {
            bail!(
                "the words and --avoid cannot both come from standard input; name a file for one"
            );
        }
        generator = generator.avoid(super::read_words(path, None)?.words());
    }
    let generator = generator.filter(!arguments.no_filter);
    let mut inputs = vec![arguments.words_file.as_path()];
    inputs.extend(arguments.avoid.iter().map(PathBuf::as_path));
    arguments.booklet.run(&inputs, title, |seed| {
        let puzzle = generator.generate(seed).map_err(|error| match error {
            GenerateError::WordCount | GenerateError::BadWord(_) => {
                anyhow!(error).context(super::name_of(&arguments.words_file))
            }
            GenerateError::SpellsAvoided { .. } if !arguments.no_filter => {
                anyhow!("{error} (--no-filter allows rude ones)")
            }
            other => other.into(),
        })?;
        Ok(Sheet::new(&puzzle.solve(Accents::Match))?)
    })
}

/// Reads `12x10`, or `12` for a square.
fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=LONGEST_SIDE).contains(side))
    };
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    side(width)
        .zip(side(height))
        .ok_or_else(|| format!("give columns and rows from 1 to {LONGEST_SIDE}, such as 12x10"))
}
