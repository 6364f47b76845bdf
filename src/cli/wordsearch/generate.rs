//! `tool wordsearch generate`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::load::{self, ListFlags};
use crate::cli::export::booklet::{BookletFlags, one_of};
use crate::cli::input::Reader;
use crate::cli::shape::{ShapeFlag, parse_size};
use crate::cli::{choices, output};
use crate::level::Levels;
use crate::text::escape;
use crate::wordsearch::generate::Options;
use crate::wordsearch::read::{ListOptions, WordList};
use crate::wordsearch::sheet::SheetError;
use crate::wordsearch::{Directions, GenerateError, ListStyle, MAX_SIDE, ThemeError, some_of};

const EXAMPLES: &str = "\
Examples:
  tool wordsearch generate words.txt --level 2 --title Animals --export class.pdf
  tool wordsearch generate --theme farm --level 1 --list pictures --export farm.pdf
  tool wordsearch generate words.txt --level 1-5 --count 30 --pick 12 --export book.pdf
  tool wordsearch generate table.csv --column French --clues English --shape heart --seed 7
  tool wordsearch generate words.txt --message 'Well done' | tool wordsearch --leftover";

/// Make a puzzle from your own words, or from a built-in theme
///
/// Each word has exactly one place of its own. Prints the puzzle in the format that
/// `tool wordsearch` reads.
#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The words, one a line or between commas, with or without clues; - is standard input
    #[arg(required_unless_present = "theme")]
    words_file: Option<PathBuf>,
    /// Take the words from a built-in theme; `tool wordsearch themes` lists them
    #[arg(long, value_name = "NAME", conflicts_with_all = ["words_file", "ListFlags"])]
    theme: Option<String>,
    /// Columns and rows, such as 12x10, or one number for a square [default: by the level and the words]
    #[arg(long, value_name = "WxH", value_parser = parse_size::<MAX_SIDE>)]
    size: Option<(usize, usize)>,
    #[command(flatten)]
    shape: ShapeFlag,
    /// How hard, or a range such as 1-5 that rises through the puzzles
    ///
    /// easy, medium and hard are other names for 2, 3 and 4.
    #[arg(long, default_value = "3", value_parser = choices::levels([
        "Rightwards only, in ruled cells, and no words cross",
        "Right and down",
        "Also the two diagonals that go right",
        "All eight directions, among the words' own letters",
        "Also decoys: starts of words that lead nowhere",
    ]))]
    level: Levels,
    /// The directions that words take, in place of the level's: compass points such as E,S,SE
    #[arg(long, value_name = "LIST")]
    directions: Option<Directions>,
    /// Draw this many words from the list for each puzzle [default: all; of a theme, by the level]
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
    /// What stands under the grid [default: clues if the list has any, else words]
    ///
    /// both is the clues with lines to write on, and a word bank. pictures puts a drawing beside each
    /// word; a list gives one as an emoji before the word. count only says how many words are hidden.
    #[arg(
        long = "list",
        value_name = "WHAT",
        ignore_case = true,
        help_heading = "Pages"
    )]
    #[arg(value_parser = one_of::<ListStyle>(["words", "clues", "both", "pictures", "count"]))]
    list_style: Option<ListStyle>,
    /// Leave the words in the order given, instead of sorting them
    #[arg(long)]
    keep_order: bool,
    /// Print the grid and the words in lower case
    #[arg(long, help_heading = "Pages")]
    lowercase: bool,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    list: ListFlags,
}

/// Generates, exports and prints.
pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let (words_file, avoid) = (arguments.words_file.as_deref(), arguments.avoid.as_deref());
    if words_file.is_some_and(load::is_standard_input) && avoid.is_some_and(load::is_standard_input)
    {
        bail!("the words and --avoid cannot both come from standard input; name a file for one");
    }
    let list = words_file.map(|path| arguments.read_list(path));
    let options = arguments.options(list.transpose()?.unwrap_or_default())?;
    let (booklet, shape) = (&arguments.booklet, options.shape.as_ref());
    booklet.check_size(options.size.or_else(|| shape?.own_size()))?;
    let inputs = [words_file, avoid, arguments.shape.path()];
    let inputs: Vec<_> = inputs.into_iter().flatten().collect();
    let (level, explain) = (Some(arguments.level), |error| arguments.explain(error));
    booklet.run(&inputs, options.words.title.clone(), || {
        booklet.series(&options, level, explain)
    })
}

impl Arguments {
    /// Reads the words at `path`, and warns where the sheet may not be what the user expects.
    fn read_list(&self, path: &Path) -> Result<WordList> {
        let list = load::read_words(self.reader, path, &self.list.options(), None)?;
        let name = load::name_of(path);
        if !list.themes.is_empty() {
            output::note(format_args!(
                "{name}: the themes share one grid; `tool book` makes a puzzle of each"
            ));
        }
        if self.pick.is_some() {
            load::warn(&name, list.unpickable().as_slice());
        }
        if self.list_style == Some(ListStyle::Pictures) {
            let words = list.words.without_drawings();
            if (1..list.words().len()).contains(&words.len()) {
                output::warn(format_args!(
                    "{name}: no picture for {}; `tool drawings` lists the emoji that have one",
                    some_of(&words)
                ));
            }
        }
        Ok(list)
    }

    /// What the flags, and the files that they name, ask of each puzzle of these `words`.
    fn options(&self, words: WordList) -> Result<Options> {
        let avoided = self
            .avoid
            .as_ref()
            .map(|path| load::read_words(self.reader, path, &ListOptions::default(), None))
            .transpose()?;
        Ok(Options {
            words,
            theme: self.theme.clone(),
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
            list: self.list_style,
            keep_order: self.keep_order,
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
            | SheetError::NoClues
            | SheetError::NoPictures
            | SheetError::Generate(WordCount | TooManyLetters | BadWord(_) | TooFewToPick { .. }) =>
            {
                let theme = || format!("--theme {}", escape(self.theme.as_deref().unwrap_or("")));
                anyhow!(error).context(self.words_file.as_deref().map_or_else(theme, load::name_of))
            }
            SheetError::Theme(ThemeError::ThemeInPortuguese { .. }) => {
                anyhow!("{error} (--lang pt)")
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
