//! One sitting at the prompt: the game, and what each command does to it.

use std::fmt::Display;
use std::mem;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::help;
use super::screen::{Look, Screen};
use crate::cli::platform::{self, DeferredSignals};
use crate::cli::rastros::analyze::Findings;
use crate::cli::rastros::review::Review;
use crate::cli::rastros::{clock, saves, words};
use crate::random::Seed;
use crate::rastros::command::Command;
use crate::rastros::game::{joined, round_after};
use crate::rastros::level::{Foresight, Level};
use crate::rastros::save::MoveList;
use crate::rastros::timeline::Timeline;
use crate::rastros::tournament::Seconds;
use crate::rastros::{Cell, Engine, Game, MoveError, Player, Position};
use crate::text::{counted, escape};

/// The side that the computer has taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Computer {
    pub(super) side: Player,
    pub(super) level: Level,
}

/// The state of the prompt.
pub(super) struct Session {
    timeline: Timeline,
    computer: Option<Computer>,
    seed: Seed,
    time: Option<Seconds>,
    /// Kept for the whole sitting, so that each search builds on the earlier ones.
    engine: Engine,
    look: Look,
    /// What has been said and not yet printed.
    output: String,
}

impl Session {
    /// A sitting that starts at the end of `game`.
    pub(super) fn new(
        game: Game,
        computer: Option<Computer>,
        seed: Seed,
        time: Option<Seconds>,
        look: Look,
    ) -> Self {
        Self {
            timeline: Timeline::new(game),
            computer,
            seed,
            time,
            engine: Engine::new(),
            look,
            output: String::new(),
        }
    }

    /// Greets a person, and shows the board if `with_board`.
    pub(super) fn begin(&mut self, with_board: bool) {
        if self.look == Look::Terminal {
            self.say(help::rules(self.position().board()));
            if let Some(Computer { side, .. }) = self.computer {
                self.say(format_args!(
                    "You are {}, against the computer.",
                    side.opponent()
                ));
            }
            self.say(help::FIRST_STEPS);
        }
        if with_board {
            self.show();
        }
    }

    /// Hands over what has been said since the last call.
    pub(super) fn take_output(&mut self) -> String {
        mem::take(&mut self.output)
    }

    /// The text before the cursor.
    pub(super) fn prompt(&self) -> String {
        let position = self.position();
        match position.outcome() {
            Some(_) => "game over> ".to_owned(),
            None => format!(
                "round {}, {}> ",
                round_after(position.moves_played()),
                position.mover()
            ),
        }
    }

    /// Whether the computer is to move now. It waits while an earlier position is on show.
    pub(super) fn is_computers_turn(&self) -> bool {
        self.computer_to_move().is_some() && self.timeline.later_moves() == 0
    }

    /// Makes the computer's move, if it is its turn.
    pub(super) fn play_for_computer(&mut self) -> Result<()> {
        self.computer_to_move()
            .map_or(Ok(()), |computer| self.play_chosen(computer.level))
    }

    /// Carries `command` out. If it is refused, nothing has changed.
    pub(super) fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Play(target) => {
                self.timeline
                    .play(target)
                    .map_err(|cause| self.refusal(cause))?;
                self.show();
            }
            Command::PlayBest => self.play_chosen(Level::Full)?,
            Command::PlayQuick => self.play_chosen(Level::Limited(Foresight::QUICK))?,
            Command::Hint => {
                let target = self.choose(Level::Full)?;
                self.say(format_args!("Hint: {target}"));
            }
            Command::Undo => {
                self.timeline
                    .undo(self.computer.map(|computer| computer.side.opponent()))?;
                self.show();
            }
            Command::GoTo(round) => self.go_to(round)?,
            Command::ListMoves => self.list_moves(),
            Command::Save(name) => self.save(&name)?,
            Command::Load(name) => self.open(saves::load(&path_of(&name))?),
            Command::New => self.open(Game::new(self.position().board())),
            Command::Analyze => {
                let _signals = self.catch_ctrl_c()?;
                let position = self.position();
                self.output += &Findings::of(position, &mut self.engine, self.time).to_string();
            }
            Command::Review => {
                let _signals = self.catch_ctrl_c()?;
                let game = self.timeline.shown();
                self.output += &Review::of(game, &mut self.engine, self.time).to_string();
            }
            Command::Help => {
                self.say(help::rules(self.position().board()));
                self.say(help::COMMANDS);
            }
            Command::Quit => {}
        }
        Ok(())
    }

    /// The position on show.
    const fn position(&self) -> Position {
        self.timeline.shown().position()
    }

    /// The computer, if the position on show is its to play.
    fn computer_to_move(&self) -> Option<Computer> {
        let position = self.position();
        let is_to_move = |computer: &Computer| computer.side == position.mover();
        self.computer
            .filter(is_to_move)
            .filter(|_| position.outcome().is_none())
    }

    /// On a terminal, makes Ctrl-C cut a long search short, and not the unsaved game.
    fn catch_ctrl_c(&self) -> Result<Option<DeferredSignals>> {
        Ok(match self.look {
            Look::Terminal => Some(DeferredSignals::begin()?.forgiving_ctrl_c()),
            Look::Plain => None,
        })
    }

    /// Adds a line to the output.
    fn say(&mut self, line: impl Display) {
        self.output.extend([line.to_string().as_str(), "\n"]);
    }

    /// Draws the position on show, and announces the end of the game.
    fn show(&mut self) {
        self.output += &Screen(self.timeline.shown(), self.look).to_string();
        if let Some(result) = words::result(&self.position()) {
            self.say(result);
            if self.look == Look::Terminal {
                self.say("Type review to see what decided it, new to play again, or Q to quit.");
            }
        }
    }

    /// Puts `game` in place of the present one.
    fn open(&mut self, game: Game) {
        self.timeline = Timeline::new(game);
        self.show();
    }

    /// The error for a move that the rules refuse, with what can be done instead.
    fn refusal(&self, cause: MoveError) -> anyhow::Error {
        match cause {
            MoveError::GameOver(_) => anyhow!("{cause}; type new, undo, or pos N to go back"),
            _ => anyhow!(
                "{cause}; choose one of {}",
                joined(self.position().legal_moves(), " ")
            ),
        }
    }

    /// The move of a player of `level` in the position on show.
    fn choose(&mut self, level: Level) -> Result<Cell> {
        let position = self.position();
        if let Some(outcome) = position.outcome() {
            return Err(self.refusal(MoveError::GameOver(outcome.winner)));
        }
        let target = match level {
            Level::Limited(foresight) => foresight.choose(self.timeline.shown(), &self.seed),
            Level::Full => {
                let mut budget = clock::move_budget(self.time, platform::cpu_time());
                self.engine.best_move(&position, &mut budget)
            }
        };
        target.context("there is no move to make")
    }

    /// Plays the move of a player of `level`, and names it.
    fn play_chosen(&mut self, level: Level) -> Result<()> {
        let (mover, target) = (self.position().mover().number(), self.choose(level)?);
        self.timeline.play(target)?;
        self.say(format_args!("Player {mover} plays {target}."));
        self.show();
        Ok(())
    }

    /// Shows the position after `round`.
    fn go_to(&mut self, round: usize) -> Result<()> {
        self.timeline.go_to(round)?;
        self.show();
        if self.look == Look::Terminal && self.timeline.later_moves() > 0 {
            let last = self.timeline.whole().rounds();
            self.say(format_args!(
                "pos {last} returns to the end. A move made here replaces the later ones."
            ));
            if self.computer_to_move().is_some() {
                self.say("The computer waits while you look back: type its move, or jog.");
            }
        }
        Ok(())
    }

    /// Lists the moves that lead to the position on show.
    fn list_moves(&mut self) {
        self.output += &MoveList(self.timeline.shown()).to_string();
        match (self.look, self.timeline.later_moves()) {
            (Look::Terminal, 0) if self.timeline.shown().moves().is_empty() => {
                self.say("No moves yet.");
            }
            (Look::Plain, _) | (_, 0) => {}
            (Look::Terminal, later) => {
                let (later, last) = (counted(later, "later move"), self.timeline.whole().rounds());
                self.say(format_args!("pos {last} brings back {later}."));
            }
        }
    }

    /// Saves the game up to the position on show.
    fn save(&mut self, name: &str) -> Result<()> {
        saves::store(&path_of(name), self.timeline.shown())?;
        let name = escape(name);
        match self.timeline.later_moves() {
            0 => self.say(format_args!("Saved to {name}.")),
            later => self.say(format_args!(
                "Saved the position shown, after round {}, to {name}, without {}.",
                self.timeline.shown().rounds(),
                counted(later, "later move"),
            )),
        }
        Ok(())
    }
}

/// The path for a typed `name`, with `~/` read as a shell would.
fn path_of(name: &str) -> PathBuf {
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
