//! What the three `grade` commands share: their flags, the build, the folder, and a class's table.

mod class;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};

use super::process::evidence::{Evidence, is_evidence};
use super::process::{self, LimitFlags, Program, Running, workers};
use super::seed::SeedFlag;
use super::{output, progress};
use crate::card::Card;
use crate::limits::{Exit, Limits, Seconds};
use crate::random::Seed;
use crate::text::quote;
pub(super) use class::submissions;

/// The flags of every `grade` command.
#[derive(Debug, Args)]
pub(super) struct GradeFlags {
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
    /// Grade each student's subfolder of this folder, with the command run there, into one table
    #[arg(long, value_name = "FOLDER")]
    class: Option<PathBuf>,
    /// Grade this many students side by side; one for each core is fastest
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = workers::count_parser())]
    jobs: u16,
    /// Run this shell command first, where the program is
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    /// The time on the clock for that command
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    build_wall: Seconds,
    /// Keep the evidence of what went wrong here, in place of an earlier run's
    #[arg(long, default_value = "report-card")]
    folder: PathBuf,
    /// Print the card, or the class, as JSON
    #[arg(long)]
    json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Show no progress
    #[arg(long)]
    quiet: bool,
}

/// One program to grade.
pub(super) struct Submission<'a> {
    /// Its command line.
    pub(super) name: &'a str,
    pub(super) program: Program,
    pub(super) seed: &'a Seed,
    /// Where its evidence goes. It may not exist yet.
    pub(super) folder: &'a Path,
    /// Whether progress is wanted.
    is_watched: bool,
}

/// A finished card, in each of its forms.
#[derive(Serialize, Deserialize)]
pub(super) struct Graded {
    pub(super) text: String,
    pub(super) json: String,
    /// A figure for each column of its course.
    pub(super) marks: Vec<usize>,
    pub(super) fix_first: Option<String>,
}

/// A `grade` command.
pub(super) struct Course<'a> {
    pub(super) flags: &'a GradeFlags,
    pub(super) command_line: &'a str,
    /// The names of a card's marks in a table.
    pub(super) columns: &'a [&'a str],
    pub(super) grade: &'a dyn Fn(&Submission<'_>) -> Result<Graded>,
}

/// The columns of a [`Card`].
pub(super) const CARD_COLUMNS: &[&str] = &["passed", "failed"];

impl Course<'_> {
    /// Prints a card or a table. The marks do not change the exit code.
    pub(super) fn run(&self) -> Result<ExitCode> {
        if let Some(ending) = workers::serve(|student| self.grade_student(student)) {
            return ending;
        }
        let flags = self.flags;
        if flags.class.is_some() || flags.csv {
            return self.run_class().map(|()| ExitCode::SUCCESS);
        }
        if let Some(why) = self.build(None)? {
            bail!("the build failed: {why}");
        }
        let program = Program::parse(self.command_line, None);
        let graded = (self.grade)(&Submission {
            name: self.command_line,
            program: program.context(format!("cannot start {}", quote(self.command_line)))?,
            seed: &flags.seed.or_fresh(),
            folder: &flags.folder,
            is_watched: !flags.quiet,
        })?;
        let card = if flags.json {
            graded.json + "\n"
        } else {
            graded.text
        };
        output::print_plain(|out| out.write_all(card.as_bytes()))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Runs `--build` in `folder`, or else here. If it fails, returns how, and then what it printed.
    fn build(&self, folder: Option<&Path>) -> Result<Option<String>> {
        let Some(line) = &self.flags.build else {
            return Ok(None);
        };
        let mut command = process::shell(line);
        command.current_dir(folder.unwrap_or(Path::new(".")));
        command.env_remove(workers::VARIABLE);
        // A compiler may use every core and much memory, so only the clock is tight.
        let (cpu, memory) = (3600.0.try_into().ok(), 8192.try_into().ok());
        let limits = Limits::new(cpu, Some(self.flags.build_wall), memory, false);
        let run = Running::start(command, Stdio::null(), limits)?.wait_unless_flooded()?;
        if run.exit == Exit::Returned(0) {
            return Ok(None);
        }
        process::check_room(None)?;
        let printed = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        let lines: Vec<&str> = printed.lines().collect();
        // Compilers end with a summary, and their first error says more.
        let error = lines.iter().position(|line| line.contains("error"));
        let shown = lines
            .iter()
            .skip(error.unwrap_or(lines.len().saturating_sub(1)));
        let shown: Vec<&str> = shown.take(20).copied().collect();
        let colon = if shown.is_empty() { "" } else { ": " };
        Ok(Some(format!("{}{colon}{}", run.exit, shown.join("\n"))))
    }
}

impl Submission<'_> {
    /// A bar for `steps`, if one is wanted.
    pub(super) fn bar(&self, steps: usize) -> ProgressBar {
        let bar = self.is_watched.then(|| progress::bar(steps as u64));
        bar.unwrap_or_else(ProgressBar::hidden)
    }

    /// Stores the evidence of each failure on `card`, in place of any earlier. `steps` gives what
    /// the script of the case at a place does with `command`.
    pub(super) fn keep(
        &self,
        mut card: Card,
        command: &Command,
        steps: impl Fn(usize) -> String,
    ) -> Result<Graded> {
        remove_cases(self.folder)?;
        for (place, mark) in card.cases.iter_mut().enumerate() {
            let path = self.folder.join(format!("case-{:04}-evidence", place + 1));
            let name = path.display();
            let Some(failure) = &mut mark.failure else {
                continue;
            };
            if path.symlink_metadata().is_ok() {
                bail!(
                    "{name} is in the way, and is not only ours; move it or set another --folder"
                );
            }
            let mut evidence = failure.run.as_ref().map(Evidence::of).unwrap_or_default();
            for (name, content) in failure.files.drain(..) {
                evidence.add(name, content);
            }
            evidence.add_script(command, &steps(place));
            evidence.store(&path)?;
            failure.evidence = name.to_string();
        }
        Ok(Graded {
            text: card.to_string(),
            json: serde_json::to_string_pretty(&card)?,
            marks: vec![card.passed, card.failed],
            fix_first: card.fix_first,
        })
    }
}

/// Removes the evidence of cases that an earlier run left in `folder`.
fn remove_cases(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let name = name.to_string_lossy();
        let is_case = name.starts_with("case-") && name.ends_with("-evidence");
        if is_case && !path.is_symlink() && is_evidence(&path) {
            let context = format!("cannot remove {}", path.display());
            fs::remove_dir_all(path).context(context)?;
        }
    }
    Ok(())
}
