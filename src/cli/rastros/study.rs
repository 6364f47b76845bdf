//! `tool rastros analyze` and `review`: what can be proved about a position, and about a game.

use std::fmt::Display;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::clock;
use super::flags::SizeFlag;
use super::referee::record_beside;
use crate::cli::input::Reader;
use crate::cli::platform::DeferredSignals;
use crate::cli::{output, progress};
use crate::limits::Seconds;
use crate::rastros::Engine;
use crate::rastros::report::AnalysisReport;

/// Say who wins a position, which moves win, and how best play goes on
///
/// Won and lost are proved. What the time did not settle is shown as not proved.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool rastros analyze game.txt --time 30")]
pub(super) struct AnalyzeArguments {
    /// A saved game, a list of moves or a board [default: the starting position]
    file: Option<PathBuf>,
    #[command(flatten)]
    size: SizeFlag,
    /// The most CPU time to use [default: 5]
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    /// Print the analysis as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: Reader,
}

/// Runs `tool rastros analyze`.
pub(super) fn analyze(arguments: &AnalyzeArguments) -> Result<ExitCode> {
    let position = arguments
        .size
        .open_position(arguments.reader, arguments.file.as_deref())?;
    let mut budget = clock::study_budget(arguments.time, clock::ANALYSIS);
    let report = with_spinner("analyzing", || {
        AnalysisReport::of(position, &mut Engine::new(), &mut budget)
    })?;
    print(&report, arguments.json)
}

/// Mark each move of a game that gave away a proved win, and show what would have kept it
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool rastros review game.txt")]
pub(super) struct ReviewArguments {
    /// A saved game, or a list of moves
    file: PathBuf,
    #[command(flatten)]
    size: SizeFlag,
    /// The most CPU time for each search [default: 2]
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    /// Print the verdict on every move as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: Reader,
}

/// Runs `tool rastros review`.
pub(super) fn review(arguments: &ReviewArguments) -> Result<ExitCode> {
    let game = arguments
        .size
        .open(arguments.reader, Some(&arguments.file))?;
    let budget = || clock::study_budget(arguments.time, clock::REVIEW);
    let record = record_beside(&arguments.file, &game);
    let opening = record.as_ref().map_or(0, |record| record.opening_plies);
    let mut review = with_spinner("reviewing", || {
        Engine::new().review_after(opening, &game, budget)
    })?;
    review.players = record.map(|record| [record.first, record.second]);
    print(&review, arguments.json)
}

/// Runs `search` under a spinner that says `doing`. A signal waits until the spinner is cleared.
pub(super) fn with_spinner<T>(doing: &'static str, search: impl FnOnce() -> T) -> Result<T> {
    let _signals = DeferredSignals::begin()?.without_echo();
    let spinner = progress::spinner().with_message(doing);
    let found = search();
    spinner.finish_and_clear();
    Ok(found)
}

/// Prints `findings` as JSON or as text.
fn print(findings: &(impl Display + Serialize), as_json: bool) -> Result<ExitCode> {
    if as_json {
        output::print_json(findings)?;
    } else {
        output::print_plain(|out| write!(out, "{findings}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
