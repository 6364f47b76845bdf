//! `tool rastros check`: the referee's verdict on one move.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;

use crate::cli::input::Reader;
use crate::cli::rastros::saves::{self, SAVE};
use crate::cli::{input, output};
use crate::rastros::Cell;
use crate::rastros::referee::{self, Reason};

/// Check that a save is one legal move on from another, in the exact format
///
/// Exits with 0 if it is. Otherwise it names the line or move that is wrong, and exits with 1.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ./bot jog01 jog02; tool rastros check jog01 jog02")]
pub(crate) struct Arguments {
    /// The save that the bot was given
    before: PathBuf,
    /// The save that it wrote
    after: PathBuf,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: Reader,
}

/// The verdict as JSON.
#[derive(Serialize)]
struct MoveCheck {
    valid: bool,
    r#move: Option<Cell>,
    reason: Option<Reason>,
    detail: Option<String>,
}

/// Runs `tool rastros check`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let before = saves::load_unfinished(arguments.reader, &arguments.before)?;
    let answer = input::read_bytes(&arguments.after, SAVE)?;
    let judged = referee::judge(&before, &answer, true);
    let played = judged.map(|after| after.position().piece());
    if arguments.json {
        let fault = played.as_ref().err();
        output::print_json(&MoveCheck {
            valid: fault.is_none(),
            r#move: played.as_ref().ok().copied(),
            reason: fault.map(Reason::from),
            detail: fault.map(ToString::to_string),
        })?;
        return Ok(ExitCode::from(u8::from(fault.is_some())));
    }
    let target = played.with_context(|| arguments.after.display().to_string())?;
    let mover = before.position().mover();
    output::print_plain(|out| {
        writeln!(
            out,
            "Valid: {mover} played {target}, and the format is exact."
        )
    })?;
    Ok(ExitCode::SUCCESS)
}
