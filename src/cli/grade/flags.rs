//! The flags of every `grade` command.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::card::Language;
use crate::cli::process::workers::JobsFlag;
use crate::cli::process::{LimitFlags, Sandbox, SandboxFlags};
use crate::cli::seed::SeedFlag;
use crate::limits::Seconds;

/// The seconds on the clock that a build gets.
pub(crate) const DEFAULT_BUILD_WALL: &str = "60";

/// The seconds that one program may keep the marker waiting. With the last run, and our own work,
/// that stays under a minute.
const DEFAULT_CARD_WALL: f64 = 45.0;

/// The flags of every `grade` command.
#[derive(Debug, Args)]
pub(crate) struct GradeFlags {
    #[command(flatten)]
    pub(super) seed: SeedFlag,
    #[command(flatten)]
    pub(crate) limits: LimitFlags,
    /// The time that a program may sleep, animate or loop in all [default: 45, or ten times --wall]
    #[arg(long, value_name = "SECONDS")]
    card_wall: Option<Seconds>,
    /// Grade a class into one table: Moodle's zip, or a folder of subfolders, zips or programs
    #[arg(long, value_name = "ZIP|FOLDER")]
    pub(super) class: Option<PathBuf>,
    #[command(flatten)]
    pub(super) jobs: JobsFlag,
    /// Run this shell command first, in the copy of the program's folder
    #[arg(long, value_name = "COMMAND")]
    pub(super) build: Option<String>,
    /// The time on the clock for that command
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_BUILD_WALL)]
    pub(super) build_wall: Seconds,
    #[command(flatten)]
    sandbox: SandboxFlags,
    /// Keep the evidence of what went wrong here, in place of an earlier run's
    #[arg(long, default_value = "report-card")]
    pub(super) folder: PathBuf,
    /// The language of the cards and of the table's advice [default: that of the locale]
    #[arg(long, value_name = "en|pt")]
    lang: Option<Language>,
    /// Print the card, or the class, as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
    /// Show no progress
    #[arg(long)]
    pub(super) quiet: bool,
}

impl GradeFlags {
    /// The language that was asked for, or else the user's if we have it, or else English.
    pub(super) fn language(&self) -> Language {
        let of_locale = || sys_locale::get_locale()?.parse().ok();
        self.lang.or_else(of_locale).unwrap_or(Language::English)
    }

    /// The sandbox that was asked for, from which the evidence is hidden.
    pub(super) fn sandbox(&self) -> Result<Sandbox> {
        let mut sandbox = self.sandbox.sandbox()?;
        sandbox.keep_private(&self.folder);
        Ok(sandbox)
    }

    /// The time that one program may waste. A user who allows long runs gets room for several.
    pub(super) fn card_wall(&self) -> Result<Seconds> {
        let wall = self
            .limits
            .wall
            .map_or(0.0, |it| it.duration().as_secs_f64());
        let default = (10.0 * wall)
            .clamp(DEFAULT_CARD_WALL, 86_400.0)
            .try_into()?;
        Ok(self.card_wall.unwrap_or(default))
    }
}
