//! Gets the games of a match or a tournament played and stored, and prints their results.

use std::collections::HashMap;

use anyhow::Result;

use super::contestant::Contestant;
use super::flags::RunFlags;
use super::folder::Folder;
use super::progress::Progress;
use super::workers::{Job, Pool};
use crate::cli::platform::DeferredSignals;
use crate::cli::{csv, output};
use crate::random::Seed;
use crate::rastros::referee::tournament::{Contest, Results};
use crate::rastros::referee::{Fixture, Played};

/// The error that cuts a contest short when a signal asks for it.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(super) struct Interrupted;

/// A contest in progress.
pub(super) struct Runner<'a> {
    bots: &'a [Contestant],
    seed: Option<&'a Seed>,
    folder: Option<&'a Folder>,
    flags: &'a RunFlags,
    progress: Progress,
    played: Vec<Played>,
    pool: Pool,
    /// Dropped last: a signal ends us only once the bots are gone and the score is printed.
    _signals: DeferredSignals,
}

impl<'a> Runner<'a> {
    /// A contest among `bots`, whose games are kept in `folder` if there is one.
    pub(super) fn new(
        bots: &'a [Contestant],
        seed: Option<&'a Seed>,
        folder: Option<&'a Folder>,
        flags: &'a RunFlags,
        progress: Progress,
    ) -> Result<Self> {
        Ok(Self {
            bots,
            seed,
            folder,
            flags,
            progress,
            played: Vec::new(),
            pool: Pool::new(),
            _signals: DeferredSignals::begin()?,
        })
    }

    /// The results of `fixtures`, in their order. Only those that the folder lacks are played.
    pub(super) fn play(&mut self, fixtures: Vec<Fixture>) -> Result<Vec<Played>> {
        let start = self.played.len();
        let mut due = Vec::new();
        for fixture in fixtures {
            let (number, bots) = (fixture.number, fixture.bots);
            let names = bots.map(|bot| self.bots[bot].name.as_str());
            let stored = self.folder.map(|folder| folder.result_of(number, names));
            if let Some(record) = stored.transpose()?.flatten() {
                self.progress.count_stored(number, &record);
                self.played.push(Played {
                    number,
                    bots,
                    record,
                });
            } else {
                due.push(fixture);
            }
        }
        let sides: HashMap<usize, [usize; 2]> =
            due.iter().map(|game| (game.number, game.bots)).collect();
        let mut due = due.iter();
        loop {
            for fixture in due
                .by_ref()
                .take(usize::from(self.flags.jobs) - self.pool.busy())
            {
                self.pool.start(&self.job(fixture))?;
            }
            if self.pool.busy() == 0 {
                self.played[start..].sort_by_key(|game| game.number);
                return Ok(self.played[start..].to_vec());
            }
            let game = self.pool.wait()?.ok_or(Interrupted)?;
            let (number, record) = (game.number, game.record);
            if let Some(folder) = self.folder {
                folder.keep(number, &game.save.parse()?, &record, game.evidence.as_ref())?;
            }
            self.progress.count_played(number, &record);
            self.played.push(Played {
                number,
                bots: sides[&number],
                record,
            });
        }
    }

    /// `fixture` as a worker takes it.
    fn job(&self, fixture: &Fixture) -> Job {
        Job {
            number: fixture.number,
            bots: fixture.bots.map(|bot| self.bots[bot].clone()),
            opening: fixture.opening.to_string(),
            seed: self.seed.map(|seed| fixture.seed(seed)),
        }
    }

    /// Prints the results of `contest`, whose games came to `ending`: so far, if it was interrupted.
    pub(super) fn finish(mut self, contest: &Contest, ending: Result<()>) -> Result<()> {
        drop(self.pool);
        drop(self.progress);
        let interrupted = match ending {
            Err(error) if !error.is::<Interrupted>() => return Err(error),
            ending => ending.is_err(),
        };
        self.played.sort_by_key(|game| game.number);
        let names: Vec<&str> = self.bots.iter().map(|bot| bot.name.as_str()).collect();
        let results = Results::new(contest, &names, &self.played, self.seed, interrupted);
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
