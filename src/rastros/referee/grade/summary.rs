//! A report card in words, for somebody who has just written a first bot.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use super::card::{Mistake, ReportCard};
use super::questions::Topic;
use crate::card::{heading, shell_word};
use crate::rastros::game::joined;
use crate::rastros::referee::Reason;
use crate::text::{counted, escape, quote};

/// The blunders that are shown. The folder has them all.
const BLUNDERS_SHOWN: usize = 5;

impl fmt::Display for ReportCard {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", heading(&self.bot, &self.seed))?;
        self.write_format(out)?;
        self.write_strength(out)?;
        self.write_games(out)?;
        writeln!(
            out,
            "\nCPU: {:.3} s a move on average, and {:.3} s at most; the limit is {}.",
            self.cpu.mean_seconds(),
            self.cpu.max_seconds,
            self.limits.cpu
        )?;
        self.write_forfeits(out)?;
        self.write_blunders(out)?;
        self.write_advice(out)
    }
}

impl ReportCard {
    /// The names of its [`Self::marks`] in a class's table.
    pub(crate) const COLUMNS: [&str; 4] = ["exact", "kept", "games_won", "forfeits"];

    /// The exact answers among the positions of the format, the wins kept, and so on.
    pub(crate) fn marks(&self) -> [usize; 4] {
        let exact = self.format.iter().map(|mark| mark.exact).sum();
        let won = self.levels.iter().map(|mark| mark.wins).sum();
        [exact, self.kept, won, self.forfeits().count()]
    }

    /// How many of the positions it answered rightly, and how many there were. The games do not
    /// count, since even perfect play loses those that start from a lost opening.
    pub(crate) fn score(&self) -> [usize; 2] {
        let [exact, kept, ..] = self.marks();
        let asked: usize = self.format.iter().map(|mark| mark.positions).sum();
        [exact + kept, asked + self.positions]
    }

    /// The mistakes that broke a rule, each with that rule.
    fn forfeits(&self) -> impl Iterator<Item = (Reason, &Mistake)> {
        self.mistakes.iter().filter_map(|it| Some((it.reason?, it)))
    }

    /// What its advice is about, in one line.
    pub(crate) fn fix_first(&self) -> Option<String> {
        if let Some((reason, forfeit)) = self.forfeits().next() {
            Some(format!("{reason}: {}", forfeit.detail.as_ref()?))
        } else if let Some(inexact) = &self.first_inexact {
            Some(format!("an inexact file, {inexact}"))
        } else {
            (!self.mistakes.is_empty()).then(|| "it gives away won positions".into())
        }
    }

    /// Writes how each kind of position was answered, with the first wrong line.
    fn write_format(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "\nFormat: is each answer a legal move, in a file that is exact to the byte?"
        )?;
        let mut said = Vec::new();
        for mark in &self.format {
            let verdict = if mark.exact == mark.positions {
                "ok"
            } else {
                "WRONG"
            };
            writeln!(
                out,
                "  {:<34}{} of {}  {verdict}",
                title(mark.topic),
                mark.exact,
                mark.positions
            )?;
            if let Some(difference) = &mark.difference {
                let show = |line: &str| {
                    if line.is_empty() {
                        "the end of the file".to_owned()
                    } else {
                        quote(line)
                    }
                };
                let advice = difference.advice();
                if said.contains(&advice) {
                    writeln!(out, "      the same fault, on line {}", difference.line)?;
                } else {
                    writeln!(
                        out,
                        "      line {:<2} is    {}",
                        difference.line,
                        show(&difference.found)
                    )?;
                    writeln!(out, "      and should be {}", show(&difference.expected))?;
                    // Advice that only quotes the two lines would say nothing new.
                    if !advice.contains('"') {
                        writeln!(out, "      so {advice}")?;
                    }
                    said.push(advice);
                }
            }
            if let Some(forfeit) = &mark.forfeit {
                writeln!(out, "      {}", escape(forfeit))?;
            }
        }
        if let Some(first) = &self.first_inexact {
            write!(
                out,
                "  In all, {} of {} were inexact",
                self.inexact,
                counted(self.cpu.moves as usize, "answer")
            )?;
            if said.is_empty() {
                write!(out, "; the first on {}", escape(first))?;
            }
            writeln!(out, ".")?;
        }
        Ok(())
    }

    /// Writes the share of wins that was kept at each stage.
    fn write_strength(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "\nStrength: in a won position where most moves lose, does it find one that wins?"
        )?;
        let stages = self
            .stages
            .iter()
            .map(|mark| (title(mark.stage), mark.kept, mark.positions, mark.by_chance));
        let by_chance = self.stages.iter().map(|mark| mark.by_chance).sum();
        for (name, kept, positions, by_chance) in
            stages.chain([("In all", self.kept, self.positions, by_chance)])
        {
            let share = (100 * kept + positions / 2) / positions;
            writeln!(
                out,
                "  {name:<19}{kept:2} of {positions} {share:4}%   (random moves would find {by_chance:.0})"
            )?;
        }
        Ok(())
    }

    /// Writes the score against each level.
    fn write_games(&self, out: &mut Formatter<'_>) -> fmt::Result {
        const LEVELS: [&str; 5] = [
            "moves at random",
            "looks 1 move ahead",
            "looks 4 moves ahead",
            "looks 10 moves ahead",
            "the full engine",
        ];
        writeln!(
            out,
            "\nGames: against each built-in level, from a random opening played from both sides"
        )?;
        for (mark, habit) in self.levels.iter().zip(LEVELS) {
            let name = format!("Level {}, {habit}", mark.level);
            write!(out, "  {name:<32}won {} of {}", mark.wins, mark.games.len())?;
            if let [first, last] = mark.games[..] {
                write!(out, "   (games {first} and {last}")?;
            }
            match mark.forfeits {
                0 => writeln!(out, ")"),
                forfeits => writeln!(out, "; {forfeits} forfeited)"),
            }?;
        }
        Ok(())
    }

    /// Writes, for each rule that was broken, how often it was and the first time.
    fn write_forfeits(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut by_reason: BTreeMap<_, Vec<&Mistake>> = BTreeMap::new();
        for (reason, forfeit) in self.forfeits() {
            by_reason.entry(reason).or_default().push(forfeit);
        }
        if !by_reason.is_empty() {
            writeln!(out, "\nForfeits: each of these loses a game on the spot")?;
        }
        for (reason, forfeits) in by_reason {
            let first = forfeits[0];
            writeln!(
                out,
                "  {reason}, {}; the first in {}",
                counted(forfeits.len(), "time"),
                escape(&first.save)
            )?;
            writeln!(
                out,
                "      {}",
                escape(first.detail.as_deref().unwrap_or_default())
            )?;
        }
        Ok(())
    }

    /// The blunders, the latest in its game first: those are the easiest to understand.
    fn blunders(&self) -> Vec<&Mistake> {
        let mut blunders: Vec<_> = self
            .mistakes
            .iter()
            .filter(|mistake| mistake.reason.is_none())
            .collect();
        blunders.sort_by_key(|blunder| std::cmp::Reverse(blunder.round));
        blunders
    }

    /// Writes some of the moves that gave away a win.
    fn write_blunders(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let blunders = self.blunders();
        if !blunders.is_empty() {
            writeln!(
                out,
                "\nBlunders: each save holds the position just before the move"
            )?;
        }
        for blunder in blunders.iter().take(BLUNDERS_SHOWN) {
            writeln!(
                out,
                "  {}: in round {}, {} played {}, but {} wins",
                escape(&blunder.save),
                blunder.round,
                blunder.player,
                joined(blunder.played, ""),
                joined(&blunder.winning, " or "),
            )?;
        }
        match blunders.len().saturating_sub(BLUNDERS_SHOWN) {
            0 => Ok(()),
            more => writeln!(
                out,
                "  and {more} more, each with its winning moves in the .json file beside it"
            ),
        }
    }

    /// Writes the one thing that is most worth doing next.
    fn write_advice(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "\nNext: ")?;
        if let Some((_, forfeit)) = self.forfeits().next() {
            let stem = forfeit.save.trim_end_matches(".txt");
            let script = shell_word(&format!("{stem}-evidence/rerun.sh"));
            writeln!(
                out,
                "stop the forfeits. To see the first one happen again, run\n  sh {script}"
            )
        } else if self.inexact > 0 {
            writeln!(
                out,
                "fix the format. Under strict rules, one inexact file loses the game."
            )
        } else if let Some(blunder) = self.blunders().first() {
            let save = shell_word(&blunder.save);
            writeln!(
                out,
                "look further ahead. To see how the first position above is won, run\n  tool rastros analyze {save}"
            )
        } else {
            writeln!(
                out,
                "nothing was wrong here. Another --seed gives other positions."
            )
        }
    }
}

/// What the card calls `topic`.
const fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::RowsAlone => "A first file with the rows alone",
        Topic::FirstMoves => "First moves",
        Topic::Goal => "Last moves, into a goal",
        Topic::Block => "Last moves, that block",
        Topic::LateRounds => "Rounds past 09",
        Topic::Early => "Early in the game",
        Topic::Middle => "In the middle",
        Topic::Late => "Late in the game",
    }
}
