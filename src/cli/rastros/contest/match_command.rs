//! `tool rastros match`: a series of games between two bots.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::contestant::Contestant;
use super::{archive, display, turn};
use crate::cli::rastros::flags::{self, SizeFlag};
use crate::cli::seed::SeedFlag;
use crate::rastros::tournament::{
    Contest, Fixture, Limits, Mebibytes, Results, Schedule, Seconds, Series,
};

/// Referee a series of games between two bots
///
/// A bot is a command line. It is split into words and run without a shell, with the files IN and
/// OUT appended. It loses by an illegal move, a bad file, a crash, or by passing a limit. The bots
/// run with your rights: this is not a security sandbox.
#[derive(Debug, Args)]
#[command(after_help = "\
Example:
  tool rastros match ./bot 'tool rastros-bot --level 2' --games 20 --openings 2")]
pub(in crate::cli::rastros) struct Arguments {
    /// The bot that is player 1 in the first game
    bot_a: String,
    /// Its opponent
    bot_b: String,
    /// The number of single games; sides alternate
    #[arg(long, value_name = "N", default_value_t = 2)]
    games: usize,
    /// Start each pair of games with this many random moves
    #[arg(long, value_name = "PLIES", default_value_t = 0)]
    openings: usize,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    size: SizeFlag,
    /// The CPU time for a move, with that of the bot's children [default: 1]
    #[arg(long, value_name = "SECONDS")]
    cpu: Option<Seconds>,
    /// The time on the clock for a move [default: five times --cpu]
    #[arg(long, value_name = "SECONDS")]
    wall: Option<Seconds>,
    /// The resident memory for a move [default: 1024]
    #[arg(long, value_name = "MIB")]
    memory: Option<Mebibytes>,
    /// Accept only answers in the exact format
    #[arg(long)]
    strict: bool,
    /// Save each game in this folder, as game-0001.txt and so on, in place of an earlier match
    #[arg(long)]
    folder: Option<PathBuf>,
    /// Print the games and the totals as JSON
    #[arg(long)]
    json: bool,
    /// Show no progress
    #[arg(long)]
    quiet: bool,
}

/// Runs `tool rastros match`.
pub(in crate::cli::rastros) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let series = match Series::new(arguments.size.board(), arguments.games, arguments.openings) {
        Ok(series) => series,
        Err(problem) => return Ok(flags::refuse(format_args!("--{problem}"))),
    };
    let limits = Limits::new(
        arguments.cpu,
        arguments.wall,
        arguments.memory,
        arguments.strict,
    );
    let [a, b] = [&arguments.bot_a, &arguments.bot_b].map(|line| Contestant::new(line, line));
    let bots = [a?, b?];
    let open = |path| archive::folder_for_match(path, series.games());
    let folder = arguments.folder.as_deref().map(open).transpose()?;
    // Only the openings are left to chance.
    let seed = (arguments.openings > 0).then(|| arguments.seed.or_fresh());

    let bar = display::progress_bar(series.games(), arguments.quiet);
    let mut play = |fixture: &Fixture| {
        bar.set_message(format!("game {} of {}", fixture.number, series.games()));
        let (record, game) = turn::play_game(fixture, &bots, &limits)?;
        if let Some(folder) = &folder {
            folder.keep(fixture.number, &game, &record)?;
        }
        bar.inc(1);
        anyhow::Ok(record)
    };
    let mut schedule = Schedule::new(series, seed.as_ref().unwrap_or(&0.into()), &mut play);
    schedule.round_robin(bots.len())?;
    let games = schedule.finish();
    bar.finish_and_clear();

    let names = bots.each_ref().map(|bot| bot.name.as_str());
    let results = Results::new(Contest::Match, &names, &games, seed.as_ref());
    display::print(&results, arguments.json)?;
    Ok(ExitCode::SUCCESS)
}
