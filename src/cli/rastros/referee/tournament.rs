//! `tool rastros tournament`: many bots, from a file to a champion.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;

use super::archive::Archive;
use super::entries::Entries;
use super::runner::{RunFlags, Runner};
use crate::cli::input::{Kind, MIB, Reader, expand_home};
use crate::cli::{output, process};
use crate::rastros::referee::Schedule;
use crate::rastros::referee::tournament::{Contest, Format, Plan};
use crate::text::quote;

/// Room for thousands of bots.
const TOURNAMENT_FILE: Kind = Kind {
    name: "a tournament file",
    limit: MIB,
};

/// Run a knockout, a round-robin or a gauntlet among bots
///
/// Each game is saved as it ends. If the tournament is interrupted, the same command resumes it.
/// On Linux each bot is confined to a copy of its folder.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Arguments {
    /// The format, the limits, and each bot's name and command
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,
    /// Play this bot's games again, as after it was changed; may be repeated
    #[arg(long, value_name = "NAME")]
    replay: Vec<String>,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    reader: Reader,
}

/// The end of the help.
const EXAMPLE: &str = r#"Example:
  tool rastros tournament cup.toml

where cup.toml holds:
  format = "knockout"   # or "round-robin", or "gauntlet": the first bot against each other one
  games = 2             # also: seed, openings, same_openings, size, cpu, wall, memory, strict, folder
  bots_in = "class"     # enters class/NAME/bot and each executable class/NAME, if you wish
  build = "make"        # builds each bot that has a folder, in a copy of that folder

  [[bots]]
  name = "Ana"
  command = "./bot"
  dir = "ana"           # its own folder

  [[bots]]
  name = "Sparring partner"
  command = "tool rastros-bot --level 2""#;

/// Runs `tool rastros tournament`.
pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let file = &arguments.file;
    let in_file = || file.display().to_string();
    let mut plan: Plan = arguments
        .reader
        .read(file, TOURNAMENT_FILE)?
        .parse()
        .with_context(in_file)?;
    process::check_limits(plan.limits).with_context(in_file)?;
    let folder = plan
        .folder
        .as_deref()
        .map_or_else(|| default_folder(file), expand_home);
    let sandbox = arguments.run.sandbox.sandbox()?;
    let entries = Entries::new(&mut plan, &folder, sandbox).with_context(in_file)?;
    let bots = &entries.bots;
    let is_unknown = |name: &&String| bots.iter().all(|bot| bot.name != **name);
    if let Some(name) = arguments.replay.iter().find(is_unknown) {
        let name = quote(name);
        return Err(output::wrong_arguments(format!(
            "--replay: no bot is called {name}; write a name as the table has it"
        )));
    }
    let archive = Archive::open(&folder, &plan, &entries.fingerprints, &arguments.replay)?;
    if !arguments.run.quiet {
        let without = if arguments.replay.is_empty() {
            ""
        } else {
            ", without --replay,"
        };
        let name = folder.display();
        output::note(format_args!(
            "The games go to {name}. If interrupted, run this again{without} to resume."
        ));
    }

    let (seed, total) = (&archive.seed, plan.scheduled_games());
    let mut runner = Runner::new(
        bots,
        Some(seed),
        Some(&archive.games),
        &arguments.run,
        total,
    )?;
    runner.reports_each_game = !arguments.run.quiet;
    let mut contest = match plan.format {
        Format::Knockout => Contest::Knockout(Vec::new()),
        Format::RoundRobin => Contest::RoundRobin,
        Format::Gauntlet => Contest::Gauntlet,
    };
    let ending = if let Contest::Knockout(bracket) = &mut contest {
        let rounds =
            Schedule::new(plan.series, seed).knockout(bots.len(), |games| runner.play(games));
        rounds.map(|rounds| *bracket = rounds)
    } else {
        runner.play(archive.roster.fixtures(&plan, seed)).map(drop)
    };
    runner.finish(&contest, ending)?;
    Ok(ExitCode::SUCCESS)
}

/// `cup-games` in the working folder, for `cup.toml`.
fn default_folder(file: &Path) -> PathBuf {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push("-games");
    name.into()
}
