//! `tool rastros grade`: a report card for one bot.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::archive;
use super::contestant::{self, Bot, Contestant};
use super::folder::Folder;
use crate::cli::grade::{Course, GradeFlags, Graded, Kind, Submission};
use crate::cli::process::Sandbox;
use crate::cli::process::evidence::Evidence;
use crate::cli::rastros::flags::SizeFlag;
use crate::limits::Limits;
use crate::random::Seed;
use crate::rastros::referee::Fixture;
use crate::rastros::referee::grade::{self, GAMES, Mistake, QUESTIONS, Question, ReportCard};
use crate::rastros::{Budget, Engine, Level, Player};

/// Give a bot a report card: its format, its strength, and its mistakes
///
/// The bot answers positions that test the file format, then won positions in which most moves
/// lose, and then plays each built-in level. That takes two to four minutes if it uses a second
/// for each move. On Linux the bot is confined to a copy of its folder.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  tool rastros grade ./bot
  tool rastros grade 'python3 bot.py' --seed 7 --cpu 2
  tool rastros grade ./bot --class submissions.zip --build make --csv > marks.csv")]
pub(crate) struct Arguments {
    /// The command that starts the bot; the files IN and OUT are appended
    bot: String,
    #[command(flatten)]
    size: SizeFlag,
    /// Accept only answers in the exact format
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    flags: GradeFlags,
}

/// Runs `tool rastros grade`.
pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course {
        flags: &arguments.flags,
        kind: Kind::Bot,
        command_line: &arguments.bot,
        columns: &ReportCard::COLUMNS,
        grade: &|submission| card(submission, arguments),
    };
    course.run()
}

/// Grades one bot.
fn card(submission: &Submission<'_>, arguments: &Arguments) -> Result<Graded> {
    let (board, path, seed) = (
        arguments.size.board(),
        submission.evidence_path(),
        submission.seed,
    );
    let limits = arguments.flags.limits.limits(arguments.strict)?;
    let bot = Bot::new(submission.name, submission.workspace, limits);
    let games = archive::folder_for_match(path, GAMES)?;
    let (blunders, forfeits) = (
        Folder::open(path, "blunder")?,
        Folder::open(path, "forfeit")?,
    );
    blunders.start_anew(QUESTIONS)?;
    forfeits.start_anew(QUESTIONS + GAMES)?;
    let card = ReportCard::new(submission.name, seed, limits);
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
    for (number, question) in (1..).zip(grade::questions(board, seed, Engine::new())) {
        bar.set_message(format!("position {number} of {QUESTIONS}"));
        exam.ask(question)?;
        bar.inc(1);
    }
    for (level, fixture) in grade::games(board, seed) {
        bar.set_message(format!("game {} of {GAMES}", fixture.number));
        exam.play(level, &fixture)?;
        bar.inc(game_steps as u64);
    }
    Ok(Graded {
        text: exam.card.to_string(),
        json: serde_json::to_string_pretty(&exam.card)?,
        score: exam.card.score(),
        marks: exam.card.marks().into(),
        fix_first: exam.card.fix_first(),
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

    /// Has the bot play `fixture` against `level`, which the bot's limits do not bind.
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
