//! One sitting at a game, for any front end: an action goes in, and events come out.

mod event;

pub use event::{Event, Refusal, View};

use super::report::AnalysisReport;
use super::{Budget, Cell, Engine, Game, Level, MoveError, Player, Position};
use crate::random::Seed;

/// What a player can ask of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move the piece to this cell, in place of any later moves.
    Play(Cell),
    /// Play the move that this level chooses.
    PlayAs(Level),
    /// Let the computer move. It is due whenever [`Session::is_computers_turn`].
    Answer,
    /// Name the best move.
    Hint,
    /// Take back the last move; against the computer, the player's own last move.
    Undo,
    /// Show the position after this round, and keep the later moves.
    GoToRound(usize),
    /// Show the position after this many moves, or the last one, and keep the later moves.
    GoToMove(usize),
    /// Put this game in place of the present one.
    Open(Game),
    /// Start again on the same board.
    New,
    /// Say who wins, and with which moves.
    Analyze,
    /// Find the moves that gave away a win.
    Review,
}

/// A game that one can play, study, and step back and forth in.
#[derive(Debug)]
pub struct Session {
    whole: Game,
    /// The beginning of `whole` that is on show.
    shown: Game,
    /// The side that the computer has taken, and how well it plays.
    computer: Option<(Player, Level)>,
    seed: Seed,
    /// Kept for the whole sitting, so that each search builds on the earlier ones.
    engine: Engine,
}

impl Session {
    /// A sitting that starts at the end of `game`. The weak levels choose by `seed`.
    #[must_use]
    pub fn new(game: Game, computer: Option<(Player, Level)>, seed: Seed) -> Self {
        Self {
            whole: game.clone(),
            shown: game,
            computer,
            seed,
            engine: Engine::new(),
        }
    }

    /// The game up to the position on show.
    #[must_use]
    pub const fn shown(&self) -> &Game {
        &self.shown
    }

    /// The game with the moves after the position on show.
    #[must_use]
    pub const fn whole(&self) -> &Game {
        &self.whole
    }

    /// The position on show, for drawing.
    #[must_use]
    pub fn view(&self) -> View {
        View::new(&self.shown, &self.whole)
    }

    /// The level of the computer, if the position on show is its to play.
    #[must_use]
    pub fn computer_to_move(&self) -> Option<Level> {
        let ((side, level), position) = (self.computer?, self.shown.position());
        (side == position.mover() && position.outcome().is_none()).then_some(level)
    }

    /// Whether the computer is to move now. It waits while an earlier position is on show.
    #[must_use]
    pub fn is_computers_turn(&self) -> bool {
        self.computer_to_move().is_some() && self.shown == self.whole
    }

    /// Carries `action` out. Each search that it needs gets a new `budget()`.
    ///
    /// # Errors
    /// If the action makes no sense here. Nothing has changed then.
    pub fn act<'a>(
        &mut self,
        action: Action,
        mut budget: impl FnMut() -> Budget<'a>,
    ) -> Result<Vec<Event>, Refusal> {
        let position = self.shown.position();
        let event = match action {
            Action::Play(target) => self.play(target)?,
            Action::PlayAs(level) => return self.play_as(level, &mut budget()),
            Action::Answer => {
                let level = self.computer_to_move().ok_or(Refusal::NotComputersTurn)?;
                return self.play_as(level, &mut budget());
            }
            Action::Hint => Event::Hint {
                target: self.choose(Level::FULL, &mut budget())?,
            },
            Action::Undo => self.undo()?,
            Action::GoToRound(asked) => match self.whole.rounds() {
                last if asked > last => return Err(Refusal::NoSuchRound { asked, last }),
                _ => self.go_to(2 * asked),
            },
            Action::GoToMove(length) => self.go_to(length),
            Action::Open(game) => self.open(game),
            Action::New => self.open(Game::new(position.board())),
            Action::Analyze => Event::Analysis(AnalysisReport::of(
                position,
                &mut self.engine,
                &mut budget(),
            )),
            Action::Review => Event::Review(self.engine.review(&self.shown, budget)),
        };
        Ok(vec![event])
    }

    /// Shows the position after `length` moves.
    fn go_to(&mut self, length: usize) -> Event {
        self.shown = self.whole.up_to(length);
        Event::Shown(self.view())
    }

    /// Shows the end of `game`, and forgets the present one.
    fn open(&mut self, game: Game) -> Event {
        self.whole = game;
        self.go_to(usize::MAX)
    }

    /// Plays on from the position on show.
    fn play(&mut self, target: Cell) -> Result<Event, Refusal> {
        let mut game = self.shown.clone();
        game.play(target)
            .map_err(|cause| refusal(cause, &game.position()))?;
        Ok(self.open(game))
    }

    /// Plays the move that `level` chooses, and names it.
    fn play_as(&mut self, level: Level, budget: &mut Budget<'_>) -> Result<Vec<Event>, Refusal> {
        let (player, target) = (self.shown.position().mover(), self.choose(level, budget)?);
        Ok(vec![Event::Chose { player, target }, self.play(target)?])
    }

    /// The move of `level` in the position on show.
    fn choose(&mut self, level: Level, budget: &mut Budget<'_>) -> Result<Cell, Refusal> {
        let target = level.choose(&self.shown, &self.seed, &mut self.engine, budget);
        target.ok_or_else(|| Refusal::GameOver {
            winner: (self.shown.position().outcome())
                .expect("only a finished game has no move")
                .winner,
        })
    }

    /// Goes back to the last turn of a person, and forgets what came after it.
    fn undo(&mut self) -> Result<Event, Refusal> {
        let mut game = self.shown.clone();
        while game.undo().is_some() {
            if self.computer.map(|(side, _)| side) != Some(game.position().mover()) {
                return Ok(self.open(game));
            }
        }
        Err(Refusal::NothingToUndo)
    }
}

/// The refusal of a move that the rules forbid in `position`.
fn refusal(cause: MoveError, position: &Position) -> Refusal {
    let legal = position.legal_moves().collect();
    match cause {
        MoveError::GameOver(winner) => Refusal::GameOver { winner },
        _ => Refusal::Illegal { cause, legal },
    }
}
