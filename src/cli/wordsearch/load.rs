//! Reads grids and lists of words, from files or from standard input.

use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::BoolishValueParser;

use crate::cli::input::{self, Kind, MIB, Reader};
use crate::cli::output;
use crate::wordsearch::Puzzle;
use crate::wordsearch::read::{self, ListOptions, ReadWarning, WordList};

/// A file with a grid.
pub(super) const PUZZLE: Kind = Kind {
    name: "a word search",
    limit: 256 * MIB,
};
/// A file with only words. Its limit is twice that of the words, to leave room for UTF-16.
const WORDS: Kind = Kind {
    name: "a list of words",
    limit: 32 * MIB,
};

/// Whether `path` is the `-` that stands for standard input.
pub(super) fn is_standard_input(path: &Path) -> bool {
    path == "-"
}

/// What messages call the input at `path`.
pub(super) fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        input::STANDARD_INPUT.to_owned()
    } else {
        path.display().to_string()
    }
}

/// The text at `path`, which may be a spreadsheet or a document. A person who is to type it at a
/// terminal is first told what we are `waiting_for`.
pub(super) fn read_input(
    reader: Reader,
    path: &Path,
    kind: Kind,
    waiting_for: &str,
) -> Result<String> {
    let bytes = if is_standard_input(path) {
        input::read_standard_input(kind, waiting_for)?
    } else {
        input::read_bytes(path, kind)?
    };
    reader.document(bytes, &name_of(path))
}

/// The flags that settle how a list is read.
#[derive(Debug, Args)]
#[command(next_help_heading = "The list")]
pub(super) struct ListFlags {
    /// Take the words from this column: its name in the header, its number, or all
    #[arg(long, value_name = "NAME|N|all")]
    column: Option<String>,
    /// Take the clues from this column
    #[arg(long, value_name = "NAME|N")]
    clues: Option<String>,
    /// Take each line as one word, whatever it holds
    #[arg(long, conflicts_with_all = ["column", "clues"])]
    literal: bool,
    /// Whether the first line of each block is a heading [default: by how it looks]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    headings: Option<bool>,
    /// Take these lines as words, such as 1,12
    #[arg(long, value_name = "LINES", value_delimiter = ',')]
    take: Vec<usize>,
    /// Leave these lines out
    #[arg(long, value_name = "LINES", value_delimiter = ',')]
    leave_out: Vec<usize>,
}

impl ListFlags {
    /// The options that the flags give.
    pub(super) fn options(&self) -> ListOptions {
        ListOptions {
            column: self.column.clone(),
            clues: self.clues.clone(),
            literal: self.literal,
            headings: self.headings,
            take: self.take.clone(),
            leave_out: self.leave_out.clone(),
            ..ListOptions::default()
        }
    }
}

/// Reads the words at `path`, which are to be found in `puzzle` if there is one yet, and says
/// what was taken.
pub(super) fn read_words(
    reader: Reader,
    path: &Path,
    options: &ListOptions,
    puzzle: Option<&Puzzle>,
) -> Result<WordList> {
    let waiting_for = "Waiting for the words, one a line.";
    let (name, text) = (name_of(path), read_input(reader, path, WORDS, waiting_for)?);
    let list = read::word_list(&text, options, puzzle).with_context(|| name.clone())?;
    output::note(format_args!("{name}: took {list}"));
    warn(&name, &list.warnings);
    Ok(list)
}

/// Prints the `warnings` of the input with this `name`.
pub(super) fn warn(name: &str, warnings: &[ReadWarning]) {
    for warning in warnings {
        output::warn(format_args!("{name}: {warning}"));
    }
}
