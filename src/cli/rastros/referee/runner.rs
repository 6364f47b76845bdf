//! Gets the games of a match or a tournament played and stored, and prints their results.

use std::time::Instant;

use anyhow::Result;
use clap::Args;
use indicatif::{HumanDuration, ProgressBar};
use serde::{Deserialize, Serialize};

use super::contestant::{self, Contestant};
use super::folder::Folder;
use crate::cli::platform::DeferredSignals;
use crate::cli::process::evidence::Evidence;
use crate::cli::process::workers::{self, JobsFlag};
use crate::cli::process::{Interrupted, SandboxFlags};
use crate::cli::{csv, output, progress};
use crate::random::Seed;
use crate::rastros::referee::tournament::{Contest, Results};
use crate::rastros::referee::{Fixture, Played, Record};
use crate::sort;

/// How a match or a tournament is run and reported.
#[derive(Debug, Args)]
pub(super) struct RunFlags {
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    pub(super) sandbox: SandboxFlags,
    /// Print the games and the totals as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
    /// Show no progress
    #[arg(long)]
    pub(super) quiet: bool,
}

/// A game for a worker to play.
#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    /// Players 1 and 2.
    bots: [Contestant; 2],
    /// The save to start from.
    opening: String,
    /// What the bots are told the seed is.
    seed: Option<String>,
}

/// The result of a game, its save up to the last legal move, and the evidence of a forfeit.
type FinishedGame = (Record, String, Option<Evidence>);

impl Job {
    /// Plays the game, with a fresh copy of each bot's folder.
    pub(super) fn play(self) -> Result<FinishedGame> {
        let workspaces = [self.bots[0].workspace()?, self.bots[1].workspace()?];
        let bots = [0, 1].map(|side| self.bots[side].bot(workspaces[side].as_ref()));
        let (opening, seed) = (self.opening.parse()?, self.seed.as_deref());
        let (record, game, evidence) =
            contestant::play(bots.each_ref(), &opening, seed, |_, _| {})?;
        Ok((record, game.to_string(), evidence))
    }
}

/// A contest in progress.
pub(super) struct Runner<'a> {
    bots: &'a [Contestant],
    seed: Option<&'a Seed>,
    folder: Option<&'a Folder>,
    flags: &'a RunFlags,
    /// Whether each game gets a line on standard error.
    pub(super) reports_each_game: bool,
    bar: ProgressBar,
    /// How many games are scheduled.
    total: usize,
    played: Vec<Played>,
    /// How many of those were played in this run. The time that is left is estimated from them.
    fresh: u32,
    started: Instant,
    /// A signal ends us only once the score is printed.
    _signals: DeferredSignals,
}

impl<'a> Runner<'a> {
    /// A contest of `total` games among `bots`, which are kept in `folder` if there is one.
    pub(super) fn new(
        bots: &'a [Contestant],
        seed: Option<&'a Seed>,
        folder: Option<&'a Folder>,
        flags: &'a RunFlags,
        total: usize,
    ) -> Result<Self> {
        let bar = (!flags.quiet).then(|| progress::bar(total as u64));
        Ok(Self {
            bots,
            seed,
            folder,
            flags,
            reports_each_game: false,
            bar: bar.unwrap_or_else(ProgressBar::hidden),
            total,
            played: Vec::new(),
            fresh: 0,
            started: Instant::now(),
            _signals: DeferredSignals::begin()?,
        })
    }

    /// The results of `fixtures`, in their order. Only those that the folder lacks are played.
    pub(super) fn play(&mut self, fixtures: Vec<Fixture>) -> Result<Vec<Played>> {
        let (start, bots, seed) = (self.played.len(), self.bots, self.seed);
        let mut due = Vec::new();
        for fixture in fixtures {
            let names = fixture.bots.map(|bot| bots[bot].name.as_str());
            let stored = (self.folder).map(|folder| folder.result_of(fixture.number, names));
            match stored.transpose()?.flatten() {
                Some(record) => self.count(&fixture, record, "played earlier"),
                None => due.push(fixture),
            }
        }
        let jobs = due.iter().map(|fixture| Job {
            bots: fixture.bots.map(|bot| bots[bot].clone()),
            opening: fixture.opening.to_string(),
            seed: seed.map(|seed| fixture.seed(seed)),
        });
        workers::share_out(
            jobs,
            &self.flags.jobs,
            |place, game: Result<FinishedGame, _>| {
                let (fixture, (record, save, evidence)) = (&due[place], game?);
                if let Some(folder) = self.folder {
                    folder.keep(fixture.number, &save.parse()?, &record, evidence.as_ref())?;
                }
                self.fresh += 1;
                self.count(fixture, record, &self.state());
                Ok(())
            },
        )?;
        sort::by_key(&mut self.played[start..], |game| game.number);
        Ok(self.played[start..].to_vec())
    }

    /// How far the contest has got with the game that has just ended, and how long it may take.
    fn state(&self) -> String {
        let done = self.played.len() + 1;
        // Deciding games make a knockout longer than scheduled.
        let Ok(left @ 1..) = u32::try_from(self.total.saturating_sub(done)) else {
            return format!("{done} of {done}");
        };
        let time = HumanDuration(self.started.elapsed() / self.fresh * left);
        format!("{done} of {}, about {time} left", self.total)
    }

    /// Takes in the `record` of `fixture`, and shows it with `remark`.
    fn count(&mut self, fixture: &Fixture, record: Record, remark: &str) {
        let Fixture { number, bots, .. } = *fixture;
        self.bar.inc(1);
        self.bar.set_message(remark.to_owned());
        if self.reports_each_game {
            let (winner, loser) = (&record.winner, record.loser());
            let (side, reason) = (record.winning_side, record.reason);
            let line = format!("{winner} beat {loser} as player {side} ({reason}); {remark}");
            (self.bar).suspend(|| output::note(format_args!("game {number}: {line}")));
        }
        self.played.push(Played {
            number,
            bots,
            record,
        });
    }

    /// Prints the results of `contest`, unless `ending` is an error. After Ctrl-C, it prints the
    /// results so far.
    pub(super) fn finish(mut self, contest: &Contest, ending: Result<()>) -> Result<()> {
        drop(self.bar);
        let interrupted = match ending {
            Err(error) if !error.is::<Interrupted>() => return Err(error),
            ending => ending.is_err(),
        };
        sort::by_key(&mut self.played, |game| game.number);
        let names: Vec<&str> = self.bots.iter().map(|bot| bot.name.as_str()).collect();
        let absent = (0..names.len()).filter(|&bot| self.bots[bot].obstacle.is_some());
        let absent: Vec<usize> = absent.collect();
        let results = Results::new(
            contest,
            &names,
            &absent,
            &self.played,
            self.seed,
            interrupted,
        );
        if self.flags.json {
            return output::print_json(&results);
        } else if self.flags.csv {
            return csv::print(table(&results));
        }
        output::print_plain(|out| write!(out, "{results}"))?;
        let mut forfeits = self
            .played
            .iter()
            .filter(|game| game.record.reason.is_forfeit());
        let evidence = self
            .folder
            .and_then(|folder| forfeits.find_map(|game| folder.evidence_of(game.number)));
        if let Some(path) = evidence.filter(|_| !self.flags.quiet) {
            output::note(format_args!(
                "Each forfeit has its evidence in a folder such as {}.",
                path.display()
            ));
        }
        Ok(())
    }
}

/// The totals for a spreadsheet, and after them the crosstable if there is one.
fn table(results: &Results<'_>) -> Vec<Vec<String>> {
    const COLUMNS: &str = "place,bot,wins,losses,wins_as_first,wins_as_second,forfeits,inexact,cpu_mean_seconds,cpu_max_seconds";
    let opponents = results.totals.iter().take(results.crosstable.len());
    let opponents = opponents.map(|bot| csv::text(&format!("vs {}", bot.bot)));
    let mut rows = vec![
        COLUMNS
            .split(',')
            .map(String::from)
            .chain(opponents)
            .collect(),
    ];
    for (index, bot) in results.totals.iter().enumerate() {
        let counts = [
            bot.wins,
            bot.losses,
            bot.wins_as_first,
            bot.wins_as_second,
            bot.forfeits,
            bot.inexact,
        ];
        let mut row = vec![bot.place.to_string(), csv::text(&bot.bot)];
        row.extend(counts.map(|count| count.to_string()));
        row.extend([bot.cpu.mean_seconds(), bot.cpu.max_seconds].map(|time| format!("{time:.3}")));
        let against_each = results.crosstable.get(index).into_iter().flatten();
        row.extend(against_each.map(|wins| wins.map(|wins| wins.to_string()).unwrap_or_default()));
        rows.push(row);
    }
    rows
}
