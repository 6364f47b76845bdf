//! `tool drawings`.

use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::export::{Export, booklet};
use super::output;
use crate::picture::{Drawing, Fonts, Format};
use crate::print::{Booklet, Layout, Paper};

/// List the built-in drawings, for icons, shapes, titles and word lists
///
/// Name a drawing by its emoji or by its name. They are the monochrome Noto Emoji, © 2013 Google
/// Inc., under the SIL Open Font License 1.1.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  tool drawings cat
  tool drawings --export catalogue.pdf
  tool maze generate --shape turtle --icons 🐢,🍎 --export turtle.pdf")]
pub(super) struct Arguments {
    /// List only the drawings that have this in their English name
    word: Option<String>,
    /// Print a catalogue of them to this .pdf or .svg file
    #[arg(long, value_name = "FILE", value_parser = Export::parser(Format::EXTENSIONS))]
    export: Option<Export<Format>>,
    /// The catalogue's paper, such as letter or 6x9in [default: a4]
    #[arg(long, value_name = "SIZE", requires = "export")]
    paper: Option<Paper>,
    /// Print each drawing's emoji and name as JSON
    #[arg(long)]
    json: bool,
}

/// Runs `tool drawings`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let word = arguments.word.as_deref().unwrap_or_default();
    let mut drawings = Drawing::search(word);
    if drawings.is_empty() {
        // The error names the nearest drawings.
        drawings.push(word.parse()?);
    }
    if let Some(export) = &arguments.export {
        let layout = Layout {
            title: Some("Drawings".to_owned()),
            paper: arguments.paper.unwrap_or_default(),
            ..Layout::default()
        };
        booklet::write(
            &Booklet::catalogue(&drawings, &layout, &Fonts::default()),
            export,
        )?;
    }
    if arguments.json {
        let entry = |drawing: &Drawing| json!({"emoji": drawing.emoji(), "name": drawing.name()});
        output::print_json(&json!({"drawings": drawings.iter().map(entry).collect::<Vec<_>>()}))?;
    } else if arguments.export.is_none() {
        output::print_plain(|out| {
            (drawings.iter()).try_for_each(|drawing| writeln!(out, "{drawing}  {}", drawing.name()))
        })?;
    }
    Ok(ExitCode::SUCCESS)
}
