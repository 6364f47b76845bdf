//! `tool maze check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use super::{load, progress, viewer};
use crate::cli::output;
use crate::maze::check::{self, CheckReport, Mode, Rule, Status};
use crate::maze::read::flaw::HexError;
use crate::text::counted;

/// Grade any program's maze file against every rule; exit 1 if one is broken
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  tool maze check maze.txt
  tool maze check maze.txt --config config.txt --json")]
pub(super) struct Arguments {
    /// A maze in the hex format
    file: PathBuf,
    /// Also compare the size, the entry, the exit and the mode with this config
    #[arg(long)]
    config: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

/// Runs `tool maze check`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let name = arguments.file.display();
    let expected = arguments
        .config
        .as_deref()
        .map(load::expected)
        .transpose()?;
    let report = match load::hex(&arguments.file)? {
        Ok(file) => {
            let _spinner = progress::spinner(file.size(), "checking");
            check::grade(file, expected).with_context(|| name.to_string())?
        }
        Err(error @ (HexError::TooLarge | HexError::TooLargeToConvert | HexError::OutOfMemory)) => {
            return Err(error).context(name.to_string());
        }
        Err(error) => check::unreadable(error),
    };

    let printed = if arguments.json {
        output::print_json(&report)
    } else {
        output::print_styled(|out| write_report(&report, out))
    };
    for warning in &report.warnings {
        output::warn(format_args!("{name}: {warning}"));
    }
    // The verdict stands even if whoever reads the report has left.
    if let Some(first) = report.faults().next() {
        output::error(format_args!("{name}: {first}"));
        return Ok(ExitCode::FAILURE);
    }
    printed.map(|()| ExitCode::SUCCESS)
}

/// What a rule asks for.
fn title(rule: Rule) -> &'static str {
    match rule {
        Rule::Format => "format",
        Rule::Border => "closed border",
        Rule::WallAgreement => "neighbours agree on walls",
        Rule::Connection => "all cells connected",
        Rule::OpenBlocks => "no open 3x3 block",
        Rule::EntryAndExit => "entry and exit",
        Rule::Path => "path valid and shortest",
        Rule::CornersAndCentre => "Pac-Man: corners and centre open",
        Rule::Loops => "Pac-Man: at least two loops",
        Rule::DeadEnds => "Pac-Man: at most two dead ends",
        Rule::Config => "size, entry, exit and mode match the config",
    }
}

/// Writes the rules that applied, the figures, and the verdict.
fn write_report(report: &CheckReport, out: &mut dyn Write) -> io::Result<()> {
    const GOOD: Style = AnsiColor::Green.on_default();
    const BAD: Style = AnsiColor::Red.on_default().bold();
    let mut broken = 0;
    for result in &report.rules {
        let title = title(result.rule);
        match result.status {
            Status::Passed => writeln!(out, "{GOOD}ok{GOOD:#}    {title}")?,
            Status::Failed => writeln!(out, "{BAD}FAIL{BAD:#}  {title}")?,
            Status::Skipped => {}
        }
        broken += usize::from(result.status == Status::Failed);
        for fault in &result.faults {
            writeln!(out, "        {fault}")?;
        }
        if let more @ 1.. = result.count - result.faults.len() {
            writeln!(out, "        and {more} more")?;
        }
    }

    writeln!(out)?;
    let measures = &report.measures;
    if let Some((width, height)) = measures.width.zip(measures.height) {
        writeln!(out, "size: {width}x{height}")?;
    }
    for (label, figure) in [
        ("loops", measures.loops),
        ("dead ends", measures.dead_ends),
        ("path length", measures.path_length),
    ] {
        figure.map_or(Ok(()), |figure| writeln!(out, "{label}: {figure}"))?;
    }
    if !report.valid {
        return writeln!(
            out,
            "{BAD}invalid{BAD:#}: {} broken",
            counted(broken, "rule")
        );
    }
    let kind = viewer::kind(measures.mode == Some(Mode::Perfect));
    let bonus = if report.bonus {
        ", with the bonus for no dead ends"
    } else {
        ""
    };
    writeln!(out, "{GOOD}valid{GOOD:#}: a {kind}{bonus}")
}
