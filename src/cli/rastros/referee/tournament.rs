//! `tool rastros tournament`: many bots, from a file to a champion.

use std::env::consts::EXE_EXTENSION;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::archive::Archive;
use super::contestant::{Contestant, cannot_start};
use super::runner::{RunFlags, Runner};
use crate::cli::input::{Kind, MIB, Reader, expand_home};
use crate::cli::process::{self, Program};
use crate::cli::{grade, output};
use crate::limits::Limits;
use crate::rastros::referee::Schedule;
use crate::rastros::referee::tournament::{Contest, Entrant, Format, Plan};
use crate::text::quote;

/// Room for thousands of bots.
const TOURNAMENT_FILE: Kind = Kind {
    name: "a tournament file",
    limit: MIB,
};

/// Run a knockout, a round-robin or a gauntlet among bots
///
/// Each game is saved as it ends. If the tournament is interrupted, the same command resumes it.
/// The bots run with your rights: this is not a security sandbox.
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

  [[bots]]
  name = "Ana"
  command = "./bot"
  dir = "ana"           # where it runs, if not here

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
    let bots = contestants(&mut plan, &folder).with_context(in_file)?;
    let is_unknown = |name: &&String| bots.iter().all(|bot| bot.name != **name);
    if let Some(name) = arguments.replay.iter().find(is_unknown) {
        let name = quote(name);
        return Err(output::wrong_arguments(format!(
            "--replay: no bot is called {name}; write a name as the table has it"
        )));
    }
    let archive = Archive::open(&folder, &plan, &bots, &arguments.replay)?;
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
        &bots,
        Some(seed),
        Some(&archive.games),
        &arguments.run,
        total,
    )?;
    runner.tells_each_game = !arguments.run.quiet;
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

/// The bots of `plan`, to which those of `bots_in` are added. `games` is the tournament's folder.
///
/// The error lists every listed bot that cannot be started, to be fixed in one go.
fn contestants(plan: &mut Plan, games: &Path) -> Result<Vec<Contestant>> {
    let (mut bots, mut errors) = (Vec::new(), Vec::new());
    for entrant in &plan.bots {
        let folder = entrant.dir.as_deref().map(expand_home);
        match Program::parse(&entrant.command, folder.as_deref()) {
            Ok(program) => bots.push(Contestant::new(&entrant.name, program, plan.limits)),
            Err(error) => errors.push(format!("{}: {error:#}", cannot_start(&entrant.name))),
        }
    }
    if !errors.is_empty() {
        bail!(errors.join("\n"));
    }
    let Some(class) = plan.bots_in.as_deref().map(expand_home) else {
        return Ok(bots);
    };
    let mut entrants = Vec::new();
    for path in grade::submissions(&class, games, "bots_in")? {
        let is_program = |start: Vec<u8>| start.starts_with(b"#!") || start == b"\x7fELF";
        if path.is_dir() || process::is_executable(&path) {
            let (entrant, bot) = submission(&path, plan.limits)?;
            entrants.push(entrant);
            bots.push(bot);
        } else if process::read_start(&path, 3).is_some_and(is_program) {
            output::warn(format_args!(
                "{} is left out, since it is not executable; run chmod +x on it",
                path.display()
            ));
        }
    }
    plan.enter(entrants)?;
    Ok(bots)
}

/// The bot that was handed in as the file or the folder `path`.
fn submission(path: &Path, limits: Limits) -> Result<(Entrant, Contestant)> {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let (file, folder, command) = if path.is_dir() {
        let file = path.join("bot").with_extension(EXE_EXTENSION);
        (file, Some(path), format!("{name}/bot"))
    } else {
        (path.to_owned(), None, name.clone())
    };
    let program = Program::of([path::absolute(&file)?.into()], folder)?;
    let mut bot = Contestant::new(&name, program, limits);
    bot.is_submission = true;
    if let Err(error) = process::check_program(&file) {
        let obstacle = bot
            .obstacle
            .insert(format!("{}: {error:#}", file.display()));
        output::warn(format_args!(
            "{} cannot start, and forfeits: {obstacle}",
            quote(&name)
        ));
    }
    Ok((
        Entrant {
            name,
            command,
            dir: None,
        },
        bot,
    ))
}
