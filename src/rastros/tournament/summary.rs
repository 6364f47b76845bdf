//! Results in words and tables.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use unicode_width::UnicodeWidthStr;

use super::record::Reason;
use super::results::{NamedTie, Results};
use super::schedule::Played;
use super::standings::Standing;
use crate::text::{counted, escape};

impl fmt::Display for Results<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_bracket(out, &self.bracket)?;
        write_table(out, &self.totals)?;
        let reasons = self
            .reasons
            .iter()
            .map(|(reason, count)| format!("{count} {reason}"));
        writeln!(out, "\nEndings: {}", reasons.collect::<Vec<_>>().join(", "))?;
        write_forfeits(out, self.games)?;
        match (&self.champions[..], &self.totals[..]) {
            ([], [a, b]) => write_score(out, a, b),
            ([champion], _) => writeln!(out, "\nChampion: {}", escape(champion)),
            (level, _) => writeln!(out, "\nJoint champions: {}", escape(&level.join(", "))),
        }
    }
}

/// Writes the result of a match between `a` and `b`.
fn write_score(out: &mut Formatter<'_>, a: &Standing, b: &Standing) -> fmt::Result {
    write!(out, "\nScore: {}-{}, ", a.wins, b.wins)?;
    match a.wins.cmp(&b.wins) {
        Ordering::Greater => writeln!(out, "won by {}", escape(&a.bot)),
        Ordering::Less => writeln!(out, "won by {}", escape(&b.bot)),
        Ordering::Equal => writeln!(out, "a draw"),
    }
}

/// Writes each round of a knockout with its ties.
fn write_bracket(out: &mut Formatter<'_>, bracket: &[Vec<NamedTie<'_>>]) -> fmt::Result {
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

/// Writes a line of totals for each bot.
fn write_table(out: &mut Formatter<'_>, totals: &[Standing]) -> fmt::Result {
    let width = totals
        .iter()
        .map(|standing| escape(&standing.bot).width())
        .fold(3, usize::max);
    let padded = |name: &str| format!("{name}{}", " ".repeat(width - name.width()));
    writeln!(
        out,
        "{}  Won  As 1  As 2  Lost  Forfeits  CPU mean   CPU max",
        padded("Bot")
    )?;
    for standing in totals {
        writeln!(
            out,
            "{} {:4} {:5} {:5} {:5} {:9} {:7.3} s {:7.3} s",
            padded(&escape(&standing.bot)),
            standing.wins,
            standing.wins_as_first,
            standing.wins_as_second,
            standing.losses,
            standing.forfeits,
            standing.cpu.mean_seconds(),
            standing.cpu.max_seconds,
        )?;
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
        writeln!(
            out,
            "\n{bot} lost {games} by {reason}.\n  Game {}, {detail}",
            first.number
        )?;
    }
    Ok(())
}
