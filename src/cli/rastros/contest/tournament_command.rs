//! `tool rastros tournament`: many bots, from a file to a champion.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::ProgressBar;

use super::archive::Archive;
use super::contestant::Contestant;
use super::{display, turn};
use crate::cli::input::{self, Kind, MIB};
use crate::cli::output;
use crate::rastros::tournament::{Contest, Fixture, Format, Plan, Record, Results, Schedule};
use crate::text::escape;

const TOURNAMENT_FILE: Kind = Kind {
    name: "a tournament file",
    limit: MIB,
};

/// Run a knockout or a round-robin among bots
///
/// Each game is saved as it ends. If the tournament is interrupted, the same command resumes it.
/// The bots run with your rights: this is not a security sandbox.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli::rastros) struct Arguments {
    /// The format, the limits, and each bot's name and command
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,
    /// Print the games, the totals and the bracket as JSON
    #[arg(long)]
    json: bool,
    /// Show no progress
    #[arg(long)]
    quiet: bool,
}

const EXAMPLE: &str = r#"Example:
  tool rastros tournament cup.toml

where cup.toml holds:
  format = "knockout"   # or "round-robin"
  games = 2             # also: seed, openings, size, cpu, wall, memory, strict, folder

  [[bots]]
  name = "Ana"
  command = "./ana/bot"

  [[bots]]
  name = "Sparring partner"
  command = "tool rastros-bot --level 2""#;

/// Runs `tool rastros tournament`.
pub(in crate::cli::rastros) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let file = &arguments.file;
    let in_file = || file.display().to_string();
    let plan: Plan = input::read(file, TOURNAMENT_FILE)?
        .parse()
        .with_context(in_file)?;
    let bots = contestants(&plan).with_context(in_file)?;
    let folder = plan
        .folder
        .as_ref()
        .map_or_else(|| default_folder(file), PathBuf::from);
    let archive = Archive::open(&folder, &plan)?;
    if !arguments.quiet {
        let name = folder.display();
        output::note(format_args!(
            "The games go to {name}. If interrupted, run this again to resume."
        ));
    }

    let bar = display::progress_bar(plan.scheduled_games(), arguments.quiet);
    let mut decide = |fixture: &Fixture| {
        announce(&bar, fixture, &bots);
        let (record, remark) = if let Some(record) = archive.result_of(fixture, &bots)? {
            (record, ", played earlier")
        } else {
            let (record, game) = turn::play_game(fixture, &bots, &plan.limits)?;
            archive.keep(fixture.number, &record, &game)?;
            (record, "")
        };
        if !arguments.quiet {
            let line = result_line(&record);
            bar.suspend(|| output::note(format_args!("game {}: {line}{remark}", fixture.number)));
        }
        bar.inc(1);
        anyhow::Ok(record)
    };
    let mut schedule = Schedule::new(plan.series, archive.seed(), &mut decide);
    let contest = match plan.format {
        Format::Knockout => Contest::Knockout(schedule.knockout(bots.len())?),
        Format::RoundRobin => schedule
            .round_robin(bots.len())
            .map(|()| Contest::RoundRobin)?,
    };
    let games = schedule.finish();
    bar.finish_and_clear();

    let names: Vec<&str> = bots.iter().map(|bot| bot.name.as_str()).collect();
    let results = Results::new(contest, &names, &games, Some(archive.seed()));
    display::print(&results, arguments.json)?;
    Ok(ExitCode::SUCCESS)
}

/// The bots of `plan`. The error lists every one that cannot be started, to be fixed in one go.
fn contestants(plan: &Plan) -> Result<Vec<Contestant>> {
    let (mut bots, mut problems) = (Vec::new(), Vec::new());
    for entrant in &plan.bots {
        match Contestant::new(&entrant.name, &entrant.command) {
            Ok(bot) => bots.push(bot),
            Err(problem) => problems.push(format!("{problem:#}")),
        }
    }
    if !problems.is_empty() {
        bail!(problems.join("\n"));
    }
    Ok(bots)
}

/// `cup-games` in the working folder, for `cup.toml`.
fn default_folder(file: &Path) -> PathBuf {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push("-games");
    name.into()
}

/// Shows on `bar` who is playing.
fn announce(bar: &ProgressBar, fixture: &Fixture, bots: &[Contestant]) {
    // Deciding games make a knockout longer than scheduled.
    bar.set_length(bar.length().unwrap_or(0).max(fixture.number as u64));
    let [first, second] = fixture.bots.map(|bot| escape(&bots[bot].name));
    bar.set_message(format!("{first} against {second}"));
}

/// Who beat whom, and how.
fn result_line(record: &Record) -> String {
    let Record {
        winner,
        winning_side,
        reason,
        ..
    } = record;
    let loser = record.loser();
    format!("{winner} beat {loser} as player {winning_side} ({reason})")
}
