//! Runs a bot on each position and game, and saves its mistakes.

use anyhow::Result;

use crate::cli::grade::{Graded, Submission};
use crate::cli::process::Sandbox;
use crate::cli::process::evidence::Evidence;
use crate::cli::rastros::referee::archive;
use crate::cli::rastros::referee::contestant::{self, Bot, Contestant};
use crate::cli::rastros::referee::folder::Folder;
use crate::limits::Limits;
use crate::random::Seed;
use crate::rastros::grade::bot::{self, GAMES, Mistake, QUESTIONS, Question, ReportCard};
use crate::rastros::referee::Fixture;
use crate::rastros::{Board, Budget, Engine, Level, Player};

/// Grades one bot on `board`.
pub(super) fn card(submission: &Submission<'_>, board: Board, limits: Limits) -> Result<Graded> {
    let (path, seed, language) = (
        submission.evidence_path(),
        submission.seed,
        submission.language,
    );
    let bot = Bot::new(submission.name, submission.workspace, limits);
    let games = archive::folder_for_match(path, GAMES)?;
    let (blunders, forfeits) = (
        Folder::open(path, "blunder")?,
        Folder::open(path, "forfeit")?,
    );
    blunders.start_anew(QUESTIONS)?;
    forfeits.start_anew(QUESTIONS + GAMES)?;
    let mut card = ReportCard::new(submission.name, seed, limits);
    card.hand_in = submission.hand_in.cloned().unwrap_or_default();
    let mut exam = Exam {
        bot,
        sandbox: submission.sandbox,
        seed,
        card,
        games,
        blunders,
        forfeits,
    };

    // A game takes about as long as this many positions.
    let game_steps = 10;
    let bar = submission.bar(QUESTIONS + GAMES * game_steps);
    for (number, question) in (1..).zip(bot::questions(board, seed, Engine::new())) {
        bar.set_message(format!("position {number} of {QUESTIONS}"));
        exam.ask(question)?;
        bar.inc(1);
    }
    for (level, fixture) in bot::games(board, seed) {
        bar.set_message(format!("game {} of {GAMES}", fixture.number));
        exam.play(level, &fixture)?;
        bar.inc(game_steps as u64);
    }
    Ok(Graded {
        text: exam.card.text(language),
        json: serde_json::to_string_pretty(&exam.card.json(language)?)?,
        score: exam.card.score(),
        marks: exam.card.marks().into(),
        fix_first: exam.card.fix_first().map(|it| it.worded(language)),
        needs_setup: false,
    })
}

/// A bot that is being graded.
struct Exam<'a> {
    bot: Bot<'a>,
    sandbox: &'a Sandbox,
    seed: &'a Seed,
    card: ReportCard,
    games: Folder,
    blunders: Folder,
    forfeits: Folder,
}

impl Exam<'_> {
    /// Has the bot answer `question`.
    fn ask(&mut self, question: Question) -> Result<()> {
        let seed = self.seed.to_string();
        let (turn, evidence) = self
            .bot
            .take_turn(&question.game, &question.file(), Some(&seed))?;
        let mistake = self.card.mark_answer(question, turn);
        self.keep(mistake, evidence.as_ref())
    }

    /// Has the bot play `fixture` against `level`. The bot's limits do not apply to the level.
    fn play(&mut self, level: Level, fixture: &Fixture) -> Result<()> {
        let number = level.number();
        let command = format!("tool rastros-bot --level {number}");
        let generous = Limits::new(60.0.try_into().ok(), None, None, false);
        let mut opponent = Contestant::named(&command, self.sandbox, generous)?;
        opponent.name = format!("level {number}");
        let workspace = opponent.workspace()?;
        let opponent = opponent.bot(workspace.as_ref());
        let sides = fixture.bots.map(|bot| [&self.bot, &opponent][bot]);
        let player = [Player::One, Player::Two][fixture.bots[0]];
        let seed = fixture.seed(self.seed);
        let (record, game, evidence) =
            contestant::play(sides, &fixture.opening, Some(&seed), |mover, turn| {
                if mover == player {
                    self.card.note(turn);
                }
            })?;
        self.games.keep(fixture.number, &game, &record, None)?;
        let mistake = self
            .card
            .mark_game(level, fixture.number, player, &record, &game);
        self.keep(mistake, evidence.as_ref())
    }

    /// Saves `mistake`, if there is one, and puts it on the card.
    fn keep(&mut self, mistake: Option<Mistake>, evidence: Option<&Evidence>) -> Result<()> {
        let Some(mut mistake) = mistake else {
            return Ok(());
        };
        if mistake.winning.is_empty() {
            let position = mistake.game.position();
            mistake.winning = Engine::new().winning_moves(&position, &mut Budget::nodes(50_000));
        }
        let is_forfeit = mistake.reason.is_some();
        let folder = if is_forfeit {
            &self.forfeits
        } else {
            &self.blunders
        };
        let earlier = self
            .card
            .mistakes
            .iter()
            .filter(|other| other.reason.is_some() == is_forfeit);
        let number = earlier.count() + 1;
        mistake.save = folder.file(number, ".txt").display().to_string();
        folder.keep(number, &mistake.game, &mistake, evidence)?;
        self.card.mistakes.push(mistake);
        Ok(())
    }
}
