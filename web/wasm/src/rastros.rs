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
    /// The number of moves that lead up to the problem, if there is one.
    given: usize,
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
    /// The board, with its first cell.
    fn board(&self) -> Reply<Board> {
        let bad_size = || Message::bad_field("size", &self.size.to_string());
        let board = Board::of_size(self.size).map_err(|_| bad_size())?;
        let started = optional_field("start", &self.start)?.map(|start| board.starting_on(start));
        (started.unwrap_or(Ok(board))).map_err(|_| Message::bad_field("start", &self.start))
    }

    /// The session, brought to the position on show, and the number of moves that it was given.
    fn replay(&self) -> Reply<(Session, usize)> {
        let board = self.board()?;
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
        let given = session.whole().moves().len();
        let moves = self
            .moves
            .split_whitespace()
            .map(|name| field("moves", name));
        let moves = moves.collect::<Reply<Vec<Cell>>>()?;
        for &target in moves.iter().skip(given) {
            session.act(Action::Play(target), Budget::for_move)?;
        }
        let played = session.whole().moves();
        if !moves.is_empty() && moves != played {
            return Err(Message::bad_field("moves", &self.moves));
        }
        let shown = played.len().saturating_sub(self.back);
        session.act(Action::GoToMove(shown), Budget::for_move)?;
        Ok((session, given))
    }
}

/// The position on show in `session`.
fn view(session: &Session, given: usize) -> Shown {
    let board = session.shown().position().board();
    Shown {
        view: session.view(),
        goals: [Player::One, Player::Two].map(|player| board.goal(player)),
        is_computers_turn: session.is_computers_turn(),
        given,
    }
}

/// Carries out the request's action.
pub(crate) fn act(asked: &Asked) -> Reply<Outcome> {
    let (mut session, given) = asked.game.replay()?;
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
    let view = view(&session, given);
    Ok(Outcome { view, events })
}

/// The last position of a save, or of a list of moves on the board of `present`.
pub(crate) fn read((text, present): &(String, Sitting)) -> Reply<Shown> {
    let game = read_game(text, present.board()?)?;
    Ok(view(&Session::new(game, None, 0.into()), 0))
}

/// The save of the whole game, whichever position is on show.
pub(crate) fn save(game: &Sitting) -> Reply<Bytes> {
    Ok(Bytes(game.replay()?.0.whole().to_string().into_bytes()))
}
