//! Results in words and tables.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Formatter};

use super::knockout::Tie;
use super::results::Results;
use crate::rastros::referee::record::Reason;
use crate::rastros::referee::schedule::Played;
use crate::table;
use crate::text::{counted, escape};

/// The most bots whose crosstable fits on a wide screen.
const MAX_CROSSTABLE_BOTS: usize = 30;

impl fmt::Display for Results<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_bracket(out, &self.bracket)?;
        self.write_table(out)?;
        self.write_crosstable(out)?;
        let reasons = self
            .reasons
            .iter()
            .map(|(reason, count)| format!("{count} {reason}"));
        if !self.games.is_empty() {
            writeln!(out, "\nEndings: {}", reasons.collect::<Vec<_>>().join(", "))?;
        }
        write_forfeits(out, self.games)?;
        self.write_inexact(out)?;
        if self.interrupted {
            writeln!(
                out,
                "\nInterrupted after {}.",
                counted(self.games.len(), "game")
            )?;
        }
        self.write_score(out)?;
        match &self.champions[..] {
            [] => Ok(()),
            [champion] => writeln!(out, "\nChampion: {}", escape(champion)),
            several => writeln!(out, "\nJoint champions: {}", escape(&several.join(", "))),
        }
    }
}

impl Results<'_> {
    /// Writes a line of totals for each bot. A match has no places.
    fn write_table(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let headings = [
            "Place", "Bot", "Won", "As 1", "As 2", "Lost", "Forfeits", "CPU mean", "CPU max",
        ];
        let mut rows = vec![headings.map(String::from).to_vec()];
        for bot in &self.totals {
            let counts = [
                bot.wins,
                bot.wins_as_first,
                bot.wins_as_second,
                bot.losses,
                bot.forfeits,
            ];
            let times = [bot.cpu.mean_seconds(), bot.cpu.max_seconds];
            let mut row = vec![bot.place.to_string(), escape(&bot.bot).into()];
            row.extend(counts.map(|count| count.to_string()));
            row.extend(times.map(|seconds| format!("{seconds:.3} s")));
            rows.push(row);
        }
        if self.is_match {
            for row in &mut rows {
                row.remove(0);
            }
        }
        let names = usize::from(!self.is_match);
        let lines = table::align(&rows, |column| column != names);
        writeln!(out, "{}", lines.join("\n"))
    }

    /// Writes how many games each bot of a round-robin won against each other one.
    fn write_crosstable(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let bots = self.crosstable.len();
        if bots == 0 {
            return Ok(());
        } else if bots > MAX_CROSSTABLE_BOTS {
            return writeln!(
                out,
                "\nThe crosstable is too wide to show here; --csv and --json have it."
            );
        }
        let mut rows = vec![vec!["No.".to_owned(), "Bot".to_owned()]];
        for (index, against_each) in self.crosstable.iter().enumerate() {
            let number = (index + 1).to_string();
            rows[0].push(number.clone());
            let mut row = vec![number, escape(&self.totals[index].bot).into()];
            row.extend(
                against_each
                    .iter()
                    .map(|wins| wins.map_or("-".into(), |it| it.to_string())),
            );
            rows.push(row);
        }
        let lines = table::align(&rows, |column| column != 1);
        writeln!(
            out,
            "\nGames won by each row against each column\n{}",
            lines.join("\n")
        )
    }

    /// Writes, for each bot whose files were not exact, how many were and what was wrong first.
    fn write_inexact(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for standing in self.totals.iter().filter(|standing| standing.inexact > 0) {
            let first = self.games.iter().find_map(|game| {
                let side = game.bots.iter().position(|&bot| bot == standing.index)?;
                Some((game.number, game.record.sides()[side].1?))
            });
            if let Some((number, inexact)) = first {
                writeln!(
                    out,
                    "\n{} wrote {}; under strict rules each would be a forfeit.\n  Game {number}, {}",
                    escape(&standing.bot),
                    counted(standing.inexact, "inexact file"),
                    escape(&inexact.detail)
                )?;
            }
        }
        Ok(())
    }

    /// Writes how the first bot of a match or a gauntlet did.
    fn write_score(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let first = self.totals.iter().find(|standing| standing.index == 0);
        let (Some(score), Some(first)) = (&self.score, first) else {
            return Ok(());
        };
        let name = escape(&first.bot);
        write!(out, "\nScore: {}-{}", first.wins, first.losses)?;
        match first.wins.cmp(&first.losses) {
            _ if self.interrupted => writeln!(out, " so far"),
            _ if !self.is_match => writeln!(out, " against all the others"),
            Ordering::Greater => writeln!(out, ", won by {name}"),
            Ordering::Less => writeln!(out, ", won by {}", escape(&self.totals[1].bot)),
            Ordering::Equal => writeln!(out, ", a draw"),
        }?;
        let [share, low, high] =
            [score.share, score.interval[0], score.interval[1]].map(|share| share * 100.0);
        writeln!(
            out,
            "{name} won {share:.0}% of its games (95% interval: {low:.0}% to {high:.0}%)."
        )?;
        let played_out = || {
            self.games
                .iter()
                .filter(|game| !game.record.reason.is_forfeit())
        };
        let distinct: BTreeSet<_> = played_out()
            .map(|game| (game.bots, &game.record.moves))
            .collect();
        match played_out().count() - distinct.len() {
            0 => Ok(()),
            repeats => writeln!(
                out,
                "The interval is too narrow, since {} repeated an earlier one; set more openings.",
                counted(repeats, "game")
            ),
        }
    }
}

/// Writes each round of a knockout with its ties.
fn write_bracket(out: &mut Formatter<'_>, bracket: &[Vec<Tie<&str>>]) -> fmt::Result {
    for round in bracket {
        match round.len() {
            1 => writeln!(out, "Final"),
            2 => writeln!(out, "Semi-finals"),
            4 => writeln!(out, "Quarter-finals"),
            ties => writeln!(out, "Round of {}", 2 * ties),
        }?;
        for tie in round {
            let (winner, [won, lost]) = (escape(tie.winner), tie.score);
            let games = match tie.games[..] {
                [from, .., to] => format!("games {from} to {to}"),
                [only] => format!("game {only}"),
                [] => String::new(),
            };
            match tie.loser.map(escape) {
                Some(loser) => writeln!(out, "  {winner} beat {loser} {won}-{lost} ({games})"),
                None => writeln!(out, "  {winner} had a bye"),
            }?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Writes, for each bot and each rule that it broke, how often it did and what it did first.
fn write_forfeits(out: &mut Formatter<'_>, games: &[Played]) -> fmt::Result {
    let mut forfeits: BTreeMap<(usize, Reason), (&Played, usize)> = BTreeMap::new();
    for game in games.iter().filter(|game| game.record.reason.is_forfeit()) {
        forfeits
            .entry((game.loser(), game.record.reason))
            .or_insert((game, 0))
            .1 += 1;
    }
    for ((_, reason), (first, count)) in forfeits {
        let (bot, games) = (escape(first.record.loser()), counted(count, "game"));
        let detail = escape(first.record.detail.as_deref().unwrap_or_default());
        let detail = detail.replacen(", ", ": ", 1);
        writeln!(
            out,
            "\n{bot} lost {games} by {reason}.\n  Game {}, {detail}",
            first.number
        )?;
    }
    Ok(())
}
