//! The marks that a bot's answers earn. These are the fields of the JSON.

use serde::Serialize;
use serde_json::Value;

use super::phrase::Phrase;
use super::questions::{FORMAT, Question, STAGES, Topic};
use crate::card::{Finding, HandIn, Language};
use crate::limits::Limits;
use crate::random::Seed;
use crate::rastros::game::round_after;
use crate::rastros::referee::{CpuUse, Difference, Reason, Record, Turn};
use crate::rastros::{Cell, Game, Level, Player};

/// How good a bot is.
#[derive(Debug, Default, Serialize)]
pub(crate) struct ReportCard {
    pub(super) bot: String,
    pub(super) seed: String,
    #[serde(skip)]
    pub(super) limits: Limits,
    /// The won positions that it was given.
    pub(super) positions: usize,
    /// Those in which its move still wins.
    pub(super) kept: usize,
    /// How many of its files, in all parts of the card, were not in the exact format.
    pub(super) inexact: usize,
    /// What was wrong with the first of them.
    pub(super) first_inexact: Option<Finding>,
    pub(super) cpu: CpuUse,
    pub(super) format: Vec<FormatMark>,
    pub(super) stages: Vec<StageMark>,
    pub(super) levels: Vec<LevelMark>,
    /// Every blunder and forfeit.
    pub(crate) mistakes: Vec<Mistake>,
    /// What the bot did wrong in its last turn, if that was a forfeit.
    #[serde(skip)]
    last_forfeit: Option<Finding>,
    #[serde(skip)]
    pub(crate) hand_in: HandIn,
}

/// How exactly one kind of position was answered.
#[derive(Debug, Serialize)]
pub(super) struct FormatMark {
    pub(super) topic: Topic,
    pub(super) positions: usize,
    pub(super) exact: usize,
    /// The first wrong line.
    pub(super) difference: Option<Difference>,
    /// The first forfeit that has no wrong line to show.
    pub(super) forfeit: Option<Finding>,
}

/// How many wins were kept at one stage of the game.
#[derive(Debug, Serialize)]
pub(super) struct StageMark {
    pub(super) stage: Topic,
    pub(super) positions: usize,
    pub(super) kept: usize,
    /// How many of them random moves would keep, on average.
    pub(super) by_chance: f64,
}

/// The games against one level.
#[derive(Debug, Default, Serialize)]
pub(super) struct LevelMark {
    pub(super) level: u8,
    pub(super) wins: usize,
    pub(super) losses: usize,
    /// The losses that came from breaking a rule.
    pub(super) forfeits: usize,
    /// The numbers of its games.
    pub(super) games: Vec<usize>,
}

/// A move that gave away a win, or that broke a rule.
#[derive(Debug, Serialize)]
pub(crate) struct Mistake {
    /// The game before the move.
    #[serde(skip)]
    pub(crate) game: Game,
    /// Where that game is saved.
    pub(crate) save: String,
    /// The kind of position, or nothing if it happened in one of the games.
    pub(super) topic: Option<Topic>,
    pub(super) round: usize,
    pub(super) player: Player,
    /// The move of a blunder.
    pub(super) played: Option<Cell>,
    /// The moves that are proved to win.
    pub(crate) winning: Vec<Cell>,
    /// The rule of a forfeit.
    pub(crate) reason: Option<Reason>,
    /// What the bot did, in a forfeit.
    pub(super) detail: Option<Finding>,
}

impl Mistake {
    /// A mistake in the last position of `game`, of which nothing else is known yet.
    fn after(game: &Game) -> Self {
        Self {
            game: game.clone(),
            save: String::new(),
            topic: None,
            round: round_after(game.moves().len()),
            player: game.position().mover(),
            played: None,
            winning: Vec::new(),
            reason: None,
            detail: None,
        }
    }
}

impl ReportCard {
    /// The names of its [`Self::marks`] in the table of a class.
    pub(crate) const COLUMNS: [&str; 4] = ["exact", "kept", "games_won", "forfeits"];

    /// A card without marks.
    pub(crate) fn new(bot: &str, seed: &Seed, limits: Limits) -> Self {
        let format = FORMAT.map(|(topic, positions)| FormatMark {
            topic,
            positions,
            exact: 0,
            difference: None,
            forfeit: None,
        });
        let stages = STAGES.map(|(stage, positions)| StageMark {
            stage,
            positions,
            kept: 0,
            by_chance: 0.0,
        });
        Self {
            bot: bot.to_owned(),
            seed: seed.to_string(),
            limits,
            positions: stages.iter().map(|stage| stage.positions).sum(),
            format: format.into(),
            stages: stages.into(),
            ..Self::default()
        }
    }

    /// Its exact answers in the part on the format, the wins that it kept, the games that it won,
    /// and its forfeits.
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
    pub(super) fn forfeits(&self) -> impl Iterator<Item = (Reason, &Mistake)> {
        self.mistakes.iter().filter_map(|it| Some((it.reason?, it)))
    }

    /// The card as JSON, with its findings in `language`.
    pub(crate) fn json(&self, language: Language) -> serde_json::Result<Value> {
        let word =
            |finding: &Option<Finding>| finding.as_ref().map(|it| it.worded(language)).into();
        let mut card = serde_json::to_value(self)?;
        card["first_inexact"] = word(&self.first_inexact);
        for (index, mark) in self.format.iter().enumerate() {
            card["format"][index]["forfeit"] = word(&mark.forfeit);
        }
        for (index, mistake) in self.mistakes.iter().enumerate() {
            card["mistakes"][index]["detail"] = word(&mistake.detail);
        }
        self.hand_in.add_to_json(&mut card, language);
        Ok(card)
    }

    /// Counts the time and the format of a `turn` of the bot, in a position or in a game.
    pub(crate) fn note(&mut self, turn: &Turn) {
        self.cpu.add(CpuUse::of_move(turn.cpu));
        if let Some(difference) = &turn.difference {
            self.inexact += 1;
            self.first_inexact
                .get_or_insert_with(|| difference.clone().into());
        }
        self.last_forfeit = turn.answer.as_ref().err().map(|it| it.detail.clone());
    }

    /// Marks `turn`, the answer to `question`. If it was a mistake, returns that to be saved.
    pub(crate) fn mark_answer(&mut self, question: Question, turn: Turn) -> Option<Mistake> {
        self.note(&turn);
        let Question {
            topic,
            game,
            winning,
        } = question;
        let played = turn
            .answer
            .as_ref()
            .ok()
            .map(|after| after.position().piece());
        let forfeit = turn.answer.err();
        let mut is_mistake = forfeit.is_some();
        if let Some(mark) = self.format.iter_mut().find(|mark| mark.topic == topic) {
            match (turn.difference, &forfeit) {
                (Some(difference), _) => _ = mark.difference.get_or_insert(difference),
                (None, Some(forfeit)) => {
                    let phrase = Phrase::Forfeit(forfeit.reason, forfeit.detail.clone());
                    mark.forfeit.get_or_insert(phrase.into());
                }
                (None, None) => mark.exact += 1,
            }
        }
        if let Some(mark) = self.stages.iter_mut().find(|mark| mark.stage == topic) {
            let count = |moves: usize| u8::try_from(moves).map_or(0.0, f64::from);
            mark.by_chance += count(winning.len()) / count(game.position().legal_moves().count());
            is_mistake = !played.is_some_and(|target| winning.contains(&target));
            mark.kept += usize::from(!is_mistake);
            self.kept += usize::from(!is_mistake);
        }
        is_mistake.then(|| Mistake {
            topic: Some(topic),
            played,
            winning,
            reason: forfeit.as_ref().map(|forfeit| forfeit.reason),
            detail: forfeit.map(|forfeit| forfeit.detail),
            ..Mistake::after(&game)
        })
    }

    /// Marks game `number` against `level`, in which the bot was `player`. Returns its forfeit,
    /// to be saved.
    pub(crate) fn mark_game(
        &mut self,
        level: Level,
        number: usize,
        player: Player,
        record: &Record,
        game: &Game,
    ) -> Option<Mistake> {
        let level = level.number();
        if self.levels.last().is_none_or(|mark| mark.level != level) {
            self.levels.push(LevelMark {
                level,
                ..LevelMark::default()
            });
        }
        let mark = self.levels.last_mut()?;
        let has_won = record.winning_side == player.number();
        let is_forfeit = !has_won && record.reason.is_forfeit();
        mark.games.push(number);
        mark.wins += usize::from(has_won);
        mark.losses += usize::from(!has_won);
        mark.forfeits += usize::from(is_forfeit);
        let round = round_after(game.moves().len());
        is_forfeit.then(|| Mistake {
            reason: Some(record.reason),
            detail: self
                .last_forfeit
                .take()
                .map(|it| Phrase::InRound(round, it).into()),
            ..Mistake::after(game)
        })
    }
}
