//! `tool wordsearch generate`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::load::{self, ListFlags};
use crate::cli::export::booklet::BookletFlags;
use crate::cli::input::Reader;
use crate::cli::shape::{ShapeFlag, parse_size};
use crate::cli::{choices, output};
use crate::level::Levels;
use crate::wordsearch::generate::Options;
use crate::wordsearch::read::{ListOptions, WordList};
use crate::wordsearch::sheet::SheetError;
use crate::wordsearch::{Directions, GenerateError, MAX_SIDE, some_of};

const EXAMPLES: &str = "\
Examples:
  tool wordsearch generate words.txt --level 2 --title Animals --export class.pdf
  tool wordsearch generate words.txt --level 1-5 --count 30 --pick 12 --export book.pdf
  tool wordsearch generate table.csv --column French --clues English --shape heart --seed 7
  tool wordsearch generate words.txt --message 'Well done' | tool wordsearch --leftover";

/// Make a puzzle in which each word stands in exactly one place
///
/// Prints the puzzle in the format that `tool wordsearch` reads.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The words, one a line or between commas, with or without clues; - is standard input
    words_file: PathBuf,
    /// Columns and rows, such as 12x10, or one number for a square [default: by the level and the words]
    #[arg(long, value_name = "WxH", value_parser = parse_size::<MAX_SIDE>)]
    size: Option<(usize, usize)>,
    #[command(flatten)]
    shape: ShapeFlag,
    /// How hard, or a range such as 1-5 that rises through the puzzles
    ///
    /// Also easy, medium or hard: the directions of levels 2, 3 and 4 in a snug grid.
    #[arg(long, default_value = "hard", value_parser = choices::levels([
        "Rightwards only, in ruled cells, and no words cross",
        "Right and down",
        "Also the two diagonals that go right",
        "All eight directions, among the words' own letters",
        "Also decoys: starts of words that lead nowhere",
    ]))]
    level: Levels,
    /// The ways that words run, in place of the level's: compass points such as E,S,SE
    #[arg(long, value_name = "LIST")]
    directions: Option<Directions>,
    /// Draw this many words from the list for each puzzle
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pick: Option<usize>,
    /// Leave accents out of the grid; the list keeps them
    #[arg(long)]
    ignore_accents: bool,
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
    /// Print the grid in lower case
    #[arg(long, help_heading = "Pages")]
    lowercase: bool,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    list: ListFlags,
}

/// Generates, exports and prints.
pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let (words_file, avoid) = (arguments.words_file.as_path(), arguments.avoid.as_deref());
    if load::is_standard_input(words_file) && avoid.is_some_and(load::is_standard_input) {
        bail!("the words and --avoid cannot both come from standard input; name a file for one");
    }
    let list = load::read_words(
        arguments.reader,
        words_file,
        &arguments.list.options(),
        None,
    )?;
    if !list.themes.is_empty() {
        let titles: Vec<_> = list.themes.iter().flat_map(|theme| &theme.title).collect();
        output::warn(format_args!(
            "{}: pooled the words under {}; if these are themes, `tool book` makes a puzzle of each",
            load::name_of(words_file),
            some_of(&titles)
        ));
    }
    let options = arguments.options(list)?;
    let (booklet, shape) = (&arguments.booklet, options.shape.as_ref());
    booklet.check_size(options.size.or_else(|| shape?.own_size()))?;
    let inputs = [Some(words_file), avoid, arguments.shape.path()];
    let inputs: Vec<_> = inputs.into_iter().flatten().collect();
    let (level, explain) = (Some(arguments.level), |error| arguments.explain(error));
    booklet.run(&inputs, options.words.title.clone(), || {
        booklet.series(&options, level, explain)
    })
}

impl Arguments {
    /// What the flags, and the files that they name, ask of each puzzle of these `words`.
    fn options(&self, words: WordList) -> Result<Options> {
        let avoided = self
            .avoid
            .as_ref()
            .map(|path| load::read_words(self.reader, path, &ListOptions::default(), None))
            .transpose()?;
        Ok(Options {
            words,
            size: self.size,
            directions: self.directions.clone(),
            lang: self.booklet.lang,
            message: self.message.clone(),
            shape: self.shape.load(self.reader)?,
            pick: self.pick,
            ignore_accents: self.ignore_accents,
            avoid: avoided
                .iter()
                .flat_map(WordList::words)
                .map(str::to_owned)
                .collect(),
            no_filter: self.no_filter,
            lowercase: self.lowercase,
            ..Options::default()
        })
    }

    /// `error`, with the file or the flag that it is about.
    fn explain(&self, error: SheetError) -> anyhow::Error {
        use GenerateError::{
            BadWord, NoRoom, SpellsAvoided, TooFewToPick, TooManyLetters, WordCount,
        };
        match &error {
            SheetError::List(_)
            | SheetError::Generate(WordCount | TooManyLetters | BadWord(_) | TooFewToPick { .. }) => {
                anyhow!(error).context(load::name_of(&self.words_file))
            }
            SheetError::Generate(NoRoom {
                size: Some((width, height)),
                ..
            }) if self.size.is_none() => {
                anyhow!("{error} (--size {width}x{height} enlarges the shape)")
            }
            SheetError::Generate(SpellsAvoided { .. }) if !self.no_filter => {
                anyhow!("{error} (--no-filter allows rude ones)")
            }
            _ => error.into(),
        }
    }
}
