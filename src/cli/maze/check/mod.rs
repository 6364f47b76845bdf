//! `tool maze check`.

mod picture;
mod report;
mod table;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::export::{MazeFormat, PICTURES};
use super::{load, progress};
use crate::cli::export::Export;
use crate::cli::input::Reader;
use crate::cli::{csv, output};
use crate::maze::check::{self, Cause, CheckReport, Criteria, Warning};
use crate::maze::marked::MarkedMaze;
use crate::maze::read::hex::HexError;
use table::CheckedFile;

/// Grade any program's maze files against every rule; exit 1 if one is broken
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  tool maze check maze.txt
  tool maze check maze.txt --config config.txt --json
  tool maze check maze.txt --export faults.svg
  tool maze check */maze.txt --strict --csv > marks.csv")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Arguments {
    /// Mazes in the hex format; several get a table, with a row for each
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also compare the size, the entry, the exit and the mode with this config
    #[arg(long)]
    config: Option<PathBuf>,
    /// The most dead ends that a Pac-Man board may have
    #[arg(long, value_name = "N", default_value_t = Criteria::SCHOOL.max_dead_ends)]
    max_dead_ends: usize,
    /// The fewest loops that a Pac-Man board may have
    #[arg(long, value_name = "N", default_value_t = Criteria::SCHOOL.min_loops)]
    min_loops: usize,
    /// Fail what is otherwise a warning: no final newline, or no 42 in a maze under 20x15
    #[arg(long)]
    strict: bool,
    /// Ask for no 42, corners or centre, as in the mazes of `tool maze generate`
    #[arg(long)]
    free_form: bool,
    /// Print the report as JSON, or a list of them for several files
    #[arg(long)]
    json: bool,
    /// Print the table as CSV, with every figure
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also draw the one maze (.png, .svg or .pdf), with its faults marked
    #[arg(long, value_name = "FILE", value_parser = Export::parser(PICTURES))]
    export: Option<Export<MazeFormat>>,
    #[command(flatten)]
    reader: Reader,
}

/// Runs `tool maze check`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    if let Some(export) = &arguments.export {
        if arguments.files.len() > 1 {
            return Err(output::wrong_arguments(
                "--export draws one maze; name one file, or leave the flag out",
            ));
        }
        export.check(arguments.files.iter().chain(&arguments.config))?;
    }
    let criteria = Criteria {
        max_dead_ends: arguments.max_dead_ends,
        min_loops: arguments.min_loops,
        strict: arguments.strict,
        free_form: arguments.free_form,
        expected: (arguments
            .config
            .as_deref()
            .map(|path| load::expected(arguments.reader, path)))
        .transpose()?,
        ..Criteria::SCHOOL
    };
    let is_one_report = arguments.files.len() == 1 && !arguments.csv;
    let (mut checked, mut marked) = (Vec::new(), None);
    for path in &arguments.files {
        let graded = load::bytes(arguments.reader, path).and_then(|bytes| {
            marked = (arguments.export.is_some()).then(|| MarkedMaze::of(bytes.clone(), &criteria));
            check::try_check_file(bytes, &criteria, |size| progress::spinner(size, "checking"))
                .with_context(|| path.display().to_string())
        });
        let report = match graded {
            Ok(report) => report,
            Err(error) if is_one_report && !arguments.json => return Err(error),
            Err(error) => not_graded(path, &error),
        };
        let file = path.display().to_string();
        checked.push(CheckedFile { file, report });
    }

    let printed = match &checked[..] {
        all if arguments.csv => csv::print(table::csv(all)),
        [one] if arguments.json => output::print_json(one),
        all if arguments.json => output::print_json(&all),
        [one] => output::print_styled(|out| report::write(&one.report, &criteria, out)),
        all => output::print_styled(|out| table::write(all, out)),
    };
    for each in &checked {
        explain(each, !is_one_report || arguments.json);
    }
    match arguments.export.as_ref().zip(marked) {
        Some((export, Ok(marked))) => picture::write(&marked, &checked[0], export)?,
        Some((export, Err(HexError::OutOfMemory))) => {
            bail!("{}: {}", export.path.display(), HexError::OutOfMemory)
        }
        Some((export, Err(_))) => {
            let name = export.path.display();
            output::note(format_args!(
                "{name} was not written: there is no grid to draw"
            ));
        }
        None => {}
    }
    printed?;
    Ok(if checked.iter().all(|each| each.report.valid) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// The report on a file that `error` kept from being graded.
fn not_graded(path: &Path, error: &anyhow::Error) -> CheckReport {
    let message = format!("{error:#}");
    let unnamed = (message.strip_prefix(&path.display().to_string()))
        .and_then(|rest| rest.trim_start_matches(':').strip_prefix(' '));
    let reason = unnamed.unwrap_or(&message).to_owned();
    CheckReport::without_grid(Cause::NotOpened { reason })
}

/// Writes a file's warnings and its first fault to standard error, and the mistake behind them if asked to.
fn explain(CheckedFile { file, report }: &CheckedFile, with_mistake: bool) {
    for warning in &report.warnings {
        output::warn(format_args!("{file}: {warning}"));
    }
    if let Some(first) = report.faults().next() {
        output::error(format_args!("{file}: {first}"));
    }
    if let Some(hint) = report.mistake.filter(|_| with_mistake) {
        output::note(format_args!("hint: {file}: {hint}"));
    }
    if looks_free_form(report) {
        output::note(format_args!(
            "hint: {file}: if it has a shape or no 42 on purpose, check it with --free-form"
        ));
    }
}

/// Whether the maze fails as one of `tool maze generate` would: for the 42 or for its outline.
fn looks_free_form(report: &CheckReport) -> bool {
    let mut faults = report.broken().flat_map(|result| &result.faults);
    !report.valid
        && faults.all(|fault| {
            matches!(
                fault.cause,
                Cause::ClosedCorner
                    | Cause::ClosedCentre
                    | Cause::Warning(Warning::NoPattern | Warning::FewClosedCells { .. })
            )
        })
}
