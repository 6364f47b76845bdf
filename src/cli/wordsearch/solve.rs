//! `tool wordsearch [FILE]`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::load::{self, ListFlags, PUZZLE, is_standard_input};
use crate::cli::export::{Export, booklet, fonts};
use crate::cli::input::Reader;
use crate::cli::output;
use crate::picture::Format;
use crate::print::{Booklet, Layout};
use crate::wordsearch::read::{self, ListOptions, Reading, WordSource};
use crate::wordsearch::report::{Answers, Leftover};
use crate::wordsearch::sheet::Sheet;
use crate::wordsearch::{Accents, Solution, some_of};

const WAITING_FOR: &str = "\
Waiting for a puzzle: the grid's rows, the number of words, then a word a line.
To read a file instead, run: tool wordsearch FILE";

/// What to solve, and how.
#[derive(Debug, Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// The puzzle; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Search for the words in this file, instead of the puzzle's own
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Match letters whatever their accents: maçã finds maca
    #[arg(long)]
    ignore_accents: bool,
    #[command(flatten)]
    reports: Reports,
    /// Print everything as JSON, with each occurrence's cells and direction
    #[arg(long, conflicts_with_all = ["color", "positions", "leftover"])]
    json: bool,
    /// Also draw the grid with each word outlined, as .pdf or .svg
    #[arg(long, value_name = "FILE", value_parser = Export::parser(Format::EXTENSIONS))]
    export: Option<Export<Format>>,
    /// A .ttf, .otf or .ttc font for the export, before the built-in one and the system's
    #[arg(long, value_name = "FILE", requires = "export")]
    font: Option<PathBuf>,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    list: ListFlags,
}

/// The reports that replace the dotted grid. They can be combined.
#[derive(Debug, Args)]
struct Reports {
    /// Show the whole grid, with each word in a colour
    #[arg(long)]
    color: bool,
    /// List where each occurrence starts and ends
    #[arg(long)]
    positions: bool,
    /// Print the unused letters in order: the hidden message
    #[arg(long)]
    leftover: bool,
}

/// Reads, solves and reports.
pub(super) fn run(arguments: &Arguments) -> Result<()> {
    if let Some(export) = &arguments.export {
        export.check(
            [&arguments.file]
                .into_iter()
                .chain(&arguments.words)
                .chain(&arguments.font),
        )?;
    }
    let Reading { puzzle, title, .. } = read_puzzle(arguments)?;
    let solution = puzzle.solve(if arguments.ignore_accents {
        Accents::Ignore
    } else {
        Accents::Match
    });
    hint_at_accents(&solution);

    if let Some(export) = &arguments.export {
        let sheet = Sheet::new(&solution)?;
        let fonts = fonts::load(arguments.font.as_deref())?;
        let layout = Layout {
            title,
            ..Layout::default()
        };
        booklet::write(&Booklet::of_answer(&sheet, &layout, &fonts), export)?;
    }
    let Reports {
        color,
        positions,
        leftover,
    } = arguments.reports;
    if color || positions || arguments.json {
        let answers = Answers::new(&solution)?;
        if arguments.json {
            return output::print_json(&answers.json());
        }
        // The flag asks for colour outright, so it is sent through a pipe too, as to `less -R`.
        if color {
            output::print_plain(|out| super::colour::write(&answers, out))?;
        }
        if positions {
            output::print_plain(|out| answers.write_positions(out))?;
        }
    }
    if leftover {
        output::print_plain(|out| writeln!(out, "{}", Leftover(&solution)))?;
    } else if !color && !positions {
        output::print_plain(|out| solution.write(out))?;
    }
    Ok(())
}

/// Reads the puzzle and its words, and says how they were understood.
fn read_puzzle(arguments: &Arguments) -> Result<Reading> {
    let source = match &arguments.words {
        Some(words) if is_standard_input(words) && is_standard_input(&arguments.file) => {
            bail!(
                "the grid and the words cannot both come from standard input; name a file for one"
            )
        }
        Some(_) => WordSource::OtherFile,
        None => WordSource::SameText,
    };
    let name = load::name_of(&arguments.file);
    let text = load::read_input(arguments.reader, &arguments.file, PUZZLE, WAITING_FOR)?;
    let options = arguments.list.options();
    let own = if arguments.words.is_some() {
        &ListOptions::default()
    } else {
        &options
    };
    let mut reading = read::puzzle(&text, source, own).with_context(|| name.clone())?;
    drop(text);
    if let Some(path) = &arguments.words {
        let file = load::read_words(arguments.reader, path, &options, Some(&reading.puzzle))?;
        if let Some(lines) = file.replace_in(&mut reading) {
            output::warn(format_args!(
                "{name}: --words replaces the words on {lines}"
            ));
        }
    }
    if !reading.is_lab {
        output::note(format_args!("{name}: {reading}"));
    }
    load::warn(&name, &reading.warnings);
    Ok(reading)
}

/// Names the words that only their accents keep from being found.
fn hint_at_accents(solution: &Solution<'_>) {
    let missed = solution.missed_for_accents();
    if !missed.is_empty() {
        output::note(format_args!(
            "hint: --ignore-accents would find {}",
            some_of(&missed)
        ));
    }
}
