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
    /// The cells that were moved to, with spaces between them.
    moves: String,
    /// How many of the last moves are not on show.
    back: usize,
    /// The side that the computer plays, or 0.
    computer: u8,
    level: u8,
    /// Fixes the weak levels' choices, and the problem while there are no moves.
    seed: String,
    /// For a problem, the number of moves in which it is won; otherwise 0.
    problem: u8,
}

/// A game, and what is asked of it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Asked {
    game: Sitting,
    action: Command,
}

/// The position on show.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Shown {
    #[serde(flatten)]
    view: View,
    /// The goals of player 1 and player 2.
    goals: [Cell; 2],
    is_computers_turn: bool,
    /// The number of moves that lead up to the problem, if there is one.
    given: usize,
    /// Whether a person has made a move that can be taken back.
    can_undo: bool,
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
enum Command {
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

    /// The session, brought to the position on show.
    fn replay(&self) -> Reply<Session> {
        let level = field("level", &self.level.to_string())?;
        let sides = [Player::One, Player::Two];
        let side = sides
            .into_iter()
            .find(|side| side.number() == self.computer);
        let (computer, seed) = (side.map(|side| (side, level)), self.seed.as_str());
        let mut session = Session::new(Game::new(self.board()?), computer, seed.into());
        for name in self.moves.split_whitespace() {
            session.act(Action::Play(field("moves", name)?), Budget::for_move)?;
        }
        if self.problem > 0 {
            let win_in = field("problem", &self.problem.to_string())?;
            if session.whole().moves().is_empty() {
                session.act(Action::Puzzle(win_in), Budget::for_move)?;
            } else {
                session = Session::resume_problem(session.whole(), win_in, seed.into())
                    .ok_or_else(|| Message::bad_field("moves", &self.moves))?;
            }
        }
        let shown = session.whole().moves().len().saturating_sub(self.back);
        session.act(Action::GoToMove(shown), Budget::for_move)?;
        Ok(session)
    }
}

/// The position on show in `session`.
fn view(mut session: Session) -> Shown {
    let board = session.shown().position().board();
    let (view, given) = (session.view(), session.lead_up());
    let is_computers_turn = session.is_computers_turn();
    let is_past_lead_up = session.shown().moves().len() > given;
    Shown {
        view,
        goals: [Player::One, Player::Two].map(|player| board.goal(player)),
        is_computers_turn,
        given,
        can_undo: is_past_lead_up && session.act(Action::Undo, Budget::for_move).is_ok(),
    }
}

/// Carries out the request's action.
pub(crate) fn act(asked: &Asked) -> Reply<Outcome> {
    let mut session = asked.game.replay()?;
    let events = match &asked.action {
        Command::Look => Vec::new(),
        Command::Answer => session.act(Action::Answer, Budget::for_move)?,
        Command::Hint => session.act(Action::Hint, Budget::for_move)?,
        Command::Undo => session.act(Action::Undo, Budget::for_move)?,
        Command::Play(name) => {
            session.act(Action::Play(field("moves", name)?), Budget::for_move)?
        }
        Command::Analyze => {
            session.act(Action::Analyze, || Budget::for_seconds(ANALYSIS_SECONDS))?
        }
        Command::Review => {
            session.act(Action::GoToMove(usize::MAX), Budget::for_move)?;
            session.act(Action::Review, Budget::for_move)?
        }
    };
    let view = view(session);
    Ok(Outcome { view, events })
}

/// The last position of a save, or of a list of moves on the board of `present`.
pub(crate) fn read((text, present): &(String, Sitting)) -> Reply<Shown> {
    let game = read_game(text, present.board()?)?;
    Ok(view(Session::new(game, None, 0.into())))
}

/// The save of the whole game, whichever position is on show.
pub(crate) fn save(game: &Sitting) -> Reply<Bytes> {
    Ok(Bytes(game.replay()?.whole().to_string().into_bytes()))
}
