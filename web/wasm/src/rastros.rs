//! Rastros. Each request holds the whole game, so that a worker can be ended at any time.

use serde::{Deserialize, Serialize};
use tool::internal::rastros::{Action, Event, Session, View, read_game};
use tool::rastros::{Board, Budget, Cell, Game, Player};

use crate::reply::{Bytes, Message, Reply, field, optional_field};

/// The length of an analysis, as seconds of the command line's search.
const ANALYSIS_SECONDS: f64 = 5.0;

/// A game, and who plays it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Sitting {
    size: u8,
    /// The piece's first cell, if it is not the usual one.
    start: String,
    /// With spaces between them.
    moves: String,
    /// How many of the last moves are not on show.
    back: usize,
    /// The side that the computer plays, or 0.
    computer: u8,
    level: u8,
    /// Fixes the weak levels' choices, and the problem.
    seed: String,
    /// For a problem, the number of moves in which it is won; otherwise 0.
    problem: u8,
}

/// A game, and what is asked of it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Asked {
    game: Sitting,
    action: Wish,
}

/// The position on show.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Shown {
    #[serde(flatten)]
    view: View,
    /// Those of player 1 and player 2.
    goals: [Cell; 2],
    is_computers_turn: bool,
}

/// The events of an action, and the position after it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Outcome {
    view: Shown,
    events: Vec<Event>,
}

/// What the page asks of a game.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Wish {
    Look,
    Answer,
    Hint,
    Undo,
    Analyze,
    Review,
    Play(String),
}

impl Sitting {
    /// The session, brought to the position on show.
    fn replay(&self) -> Reply<Session> {
        let bad_size = || Message::in_field("size", &self.size.to_string());
        let mut board = Board::of_size(self.size).map_err(|_| bad_size())?;
        if let Some(start) = optional_field("start", &self.start)? {
            let started = board.starting_on(start);
            board = started.map_err(|_| Message::in_field("start", &self.start))?;
        }
        let level = field("level", &self.level.to_string())?;
        let sides = [Player::One, Player::Two];
        let side = sides
            .into_iter()
            .find(|side| side.number() == self.computer);
        let computer = side.map(|side| (side, level));
        let mut session = Session::new(Game::new(board), computer, self.seed.as_str().into());

        if self.problem > 0 {
            let win_in = field("problem", &self.problem.to_string())?;
            session.act(Action::Puzzle(win_in), Budget::for_move)?;
        }
        let moves = self
            .moves
            .split_whitespace()
            .map(|name| field("moves", name));
        let moves = moves.collect::<Reply<Vec<Cell>>>()?;
        for &target in moves.iter().skip(session.whole().moves().len()) {
            session.act(Action::Play(target), Budget::for_move)?;
        }
        let played = session.whole().moves();
        if !moves.is_empty() && moves != played {
            return Err(Message::in_field("moves", &self.moves));
        }
        let shown = played.len().saturating_sub(self.back);
        session.act(Action::GoToMove(shown), Budget::for_move)?;
        Ok(session)
    }
}

/// The position on show in `session`.
fn view(session: &Session) -> Shown {
    let board = session.shown().position().board();
    Shown {
        view: session.view(),
        goals: [Player::One, Player::Two].map(|player| board.goal(player)),
        is_computers_turn: session.is_computers_turn(),
    }
}

/// Carries out the request's action.
pub(crate) fn act(asked: &Asked) -> Reply<Outcome> {
    let mut session = asked.game.replay()?;
    let events = match &asked.action {
        Wish::Look => Vec::new(),
        Wish::Answer => session.act(Action::Answer, Budget::for_move)?,
        Wish::Hint => session.act(Action::Hint, Budget::for_move)?,
        Wish::Undo => session.act(Action::Undo, Budget::for_move)?,
        Wish::Play(name) => session.act(Action::Play(field("moves", name)?), Budget::for_move)?,
        Wish::Analyze => session.act(Action::Analyze, || Budget::for_seconds(ANALYSIS_SECONDS))?,
        Wish::Review => {
            session.act(Action::GoToMove(usize::MAX), Budget::for_move)?;
            session.act(Action::Review, Budget::for_move)?
        }
    };
    let view = view(&session);
    Ok(Outcome { view, events })
}

/// The last position of a save, or of a list of moves.
pub(crate) fn read(text: &str) -> Reply<Shown> {
    let game = read_game(text, Board::STANDARD)?;
    Ok(view(&Session::new(game, None, 0.into())))
}

/// The save of the position on show.
pub(crate) fn save(game: &Sitting) -> Reply<Bytes> {
    Ok(Bytes(game.replay()?.shown().to_string().into_bytes()))
}
