//! The card of a bot as text, for somebody who has just written a first one.

use std::collections::BTreeMap;

use super::card::{FormatMark, Mistake, ReportCard};
use super::phrase::Phrase;
use crate::card::{self, Finding, Language, Worded, shell_word};
use crate::rastros::referee::{Advice, Reason};
use crate::sort;
use crate::text::escape;

/// How many blunders are shown. The folder has them all.
const MAX_BLUNDERS_SHOWN: usize = 5;

impl ReportCard {
    /// The whole card, in `language`.
    pub(crate) fn text(&self, language: Language) -> String {
        let mut writer = Writer {
            card: self,
            language,
            lines: Vec::new(),
        };
        let (program, seed) = (self.bot.clone(), self.seed.clone());
        writer.line(0, &card::Phrase::Heading { program, seed });
        writer.format();
        writer.strength();
        writer.games();
        writer.forfeits();
        writer.blunders();
        writer.lines.push(self.hand_in.text(language));
        writer.advice();
        writer.lines.join("\n") + "\n"
    }

    /// What its advice is about, in one line.
    pub(crate) fn fix_first(&self) -> Option<Finding> {
        let phrase = if let Some((reason, forfeit)) = self.forfeits().next() {
            Phrase::Forfeit(reason, forfeit.detail.clone()?)
        } else if let Some(inexact) = &self.first_inexact {
            Phrase::AnInexactFile(inexact.clone())
        } else {
            self.mistakes.first().map(|_| Phrase::GivesAwayWins)?
        };
        Some(phrase.into())
    }

    /// The blunders, with those from late in a game first, since they are the easiest to understand.
    fn blunders(&self) -> Vec<&Mistake> {
        let mut blunders: Vec<_> = self
            .mistakes
            .iter()
            .filter(|it| it.reason.is_none())
            .collect();
        sort::by_key(&mut blunders, |&it| (std::cmp::Reverse(it.round), &it.save));
        blunders
    }
}

/// A card that is being written, part by part.
struct Writer<'a> {
    card: &'a ReportCard,
    language: Language,
    lines: Vec<String>,
}

impl Writer<'_> {
    /// `what` in the card's language, and safe for a terminal.
    fn say(&self, what: &dyn Worded) -> String {
        escape(&self.language.word(what)).into_owned()
    }

    /// Adds a line that says `what`, after `indent` spaces.
    fn line(&mut self, indent: usize, what: &dyn Worded) {
        self.lines.push(" ".repeat(indent) + &self.say(what));
    }

    /// Starts a part, after a blank line.
    fn heading(&mut self, heading: &Phrase) {
        self.lines.push(format!("\n{}", self.say(heading)));
    }

    /// Writes how each kind of position was answered.
    fn format(&mut self) {
        self.heading(&Phrase::Format);
        let mut given = Vec::new();
        for mark in &self.card.format {
            let title = self.say(&Phrase::Title(mark.topic));
            let share = self.say(&card::Phrase::Share(mark.exact, mark.positions));
            let verdict = if mark.exact == mark.positions {
                "ok".into()
            } else {
                self.say(&card::Phrase::Wrong)
            };
            self.lines.push(format!("  {title:<34}{share}  {verdict}"));
            self.first_faults(mark, &mut given);
        }
        if let Some(first) = self.card.first_inexact.clone() {
            let (inexact, answers) = (self.card.inexact, self.card.cpu.moves as usize);
            let mut summary = self.say(&Phrase::Inexact { inexact, answers });
            if given.is_empty() {
                summary = format!("{summary}; {}", self.say(&Phrase::FirstInexact(first)));
            }
            self.lines.push(format!("  {summary}."));
        }
    }

    /// Writes the first wrong line and the first forfeit of `mark`. Advice is not `given` twice.
    fn first_faults(&mut self, mark: &FormatMark, given: &mut Vec<Advice>) {
        if let Some(difference) = &mark.difference {
            let advice = difference.advice();
            if given.contains(&advice) {
                self.line(6, &Phrase::SameFault(difference.line));
            } else {
                self.line(
                    6,
                    &Phrase::LineIs {
                        number: difference.line,
                        line: difference.found.clone(),
                    },
                );
                self.line(6, &Phrase::ShouldBe(difference.expected.clone()));
                // Advice that only quotes the two lines would say nothing new.
                if !matches!(advice, Advice::Replace { .. }) {
                    self.line(6, &Phrase::So(advice.clone()));
                }
                given.push(advice);
            }
        }
        if let Some(forfeit) = &mark.forfeit {
            self.line(6, &**forfeit);
        }
    }

    /// Writes the share of wins that was kept at each stage.
    fn strength(&mut self) {
        self.heading(&Phrase::Strength);
        let card = self.card;
        let stages = card
            .stages
            .iter()
            .map(|it| (Phrase::Title(it.stage), it.kept, it.positions, it.by_chance));
        let by_chance = card.stages.iter().map(|mark| mark.by_chance).sum();
        for (title, kept, positions, by_chance) in
            stages.chain([(Phrase::InAll, card.kept, card.positions, by_chance)])
        {
            let (title, share) = (
                self.say(&title),
                self.say(&card::Phrase::Share(kept, positions)),
            );
            let percent = (100 * kept + positions / 2) / positions;
            let by_chance = self.say(&Phrase::ByChance(by_chance));
            self.lines.push(format!(
                "  {title:<19}{share:>8} {percent:4}%   ({by_chance})"
            ));
        }
    }

    /// Writes the score against each level, and the time that the bot took.
    fn games(&mut self) {
        self.heading(&Phrase::Games);
        for mark in &self.card.levels {
            let level = self.say(&Phrase::Level(mark.level));
            let score = self.say(&Phrase::Won(mark.wins, mark.games.len()));
            let mut games = self.say(&Phrase::GameNumbers(mark.games.clone()));
            if mark.forfeits > 0 {
                games = format!("{games}; {}", self.say(&Phrase::Forfeited(mark.forfeits)));
            }
            self.lines.push(format!("  {level:<32}{score}   ({games})"));
        }
        let (cpu, limit) = (self.card.cpu, self.card.limits.cpu);
        self.heading(&Phrase::Cpu {
            mean: cpu.mean_seconds(),
            max: cpu.max_seconds,
            limit,
        });
    }

    /// Writes how often each rule was broken, and what happened the first time.
    fn forfeits(&mut self) {
        let mut by_reason: BTreeMap<Reason, Vec<&Mistake>> = BTreeMap::new();
        for (reason, forfeit) in self.card.forfeits() {
            by_reason.entry(reason).or_default().push(forfeit);
        }
        if !by_reason.is_empty() {
            self.heading(&Phrase::Forfeits);
        }
        for (reason, forfeits) in by_reason {
            let (times, save) = (forfeits.len(), forfeits[0].save.clone());
            self.line(
                2,
                &Phrase::ForfeitsBy {
                    reason,
                    times,
                    save,
                },
            );
            if let Some(detail) = &forfeits[0].detail {
                self.line(6, &**detail);
            }
        }
    }

    /// Writes some of the moves that gave away a win.
    fn blunders(&mut self) {
        let blunders = self.card.blunders();
        if !blunders.is_empty() {
            self.heading(&Phrase::Blunders);
        }
        for &&Mistake {
            round,
            player,
            played,
            ref winning,
            ref save,
            ..
        } in blunders.iter().take(MAX_BLUNDERS_SHOWN)
        {
            let blunder = self.say(&Phrase::Blunder {
                round,
                player,
                played,
                winning: winning.clone(),
            });
            self.lines.push(format!("  {}: {blunder}", escape(save)));
        }
        if blunders.len() > MAX_BLUNDERS_SHOWN {
            self.line(
                2,
                &Phrase::MoreBlunders(blunders.len() - MAX_BLUNDERS_SHOWN),
            );
        }
    }

    /// Writes the one thing that is most worth doing next.
    fn advice(&mut self) {
        let advice = if let Some((_, forfeit)) = self.card.forfeits().next() {
            let stem = forfeit.save.trim_end_matches(".txt");
            let script = shell_word(&format!("{stem}-evidence/rerun.sh"));
            format!("{}\n  sh {script}", self.say(&Phrase::StopForfeits))
        } else if self.card.inexact > 0 {
            self.say(&Phrase::FixFormat)
        } else if let Some(blunder) = self.card.blunders().first() {
            let save = shell_word(&blunder.save);
            format!(
                "{}\n  tool rastros analyze {save}",
                self.say(&Phrase::LookFurther)
            )
        } else {
            self.say(&card::Phrase::NothingWrong) + " " + &self.say(&card::Phrase::OtherSeed)
        };
        self.lines
            .push(format!("{}: {advice}", self.say(&card::Phrase::Next)));
    }
}
