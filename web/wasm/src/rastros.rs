//! Rastros. Each request holds the whole game, so that a worker can be ended at any time.

use serde::Deserialize;
use serde_json::{Value, json};
use tool::internal::rastros::{Action, Event, Session, read_game};
use tool::rastros::{Board, Budget, Cell, Game, Player};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Problem, Reply, field, from_json, optional_field, to_json};

/// The length of an analysis, as seconds of the command line's search.
const ANALYSIS_SECONDS: f64 = 5.0;

/// A game, and who plays it.
#[derive(Deserialize)]
struct Sitting {
    size: u8,
    start: String,
    moves: String,
    back: usize,
    computer: u8,
    level: u8,
    seed: String,
    problem: u8,
    action: Option<Wish>,
}

/// What the page asks of a game.
#[derive(Deserialize)]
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
        let bad_size = || Problem::in_field("size", &self.size.to_string());
        let mut board = Board::of_size(self.size).map_err(|_| bad_size())?;
        if let Some(start) = optional_field("start", &self.start)? {
            let started = board.starting_on(start);
            board = started.map_err(|_| Problem::in_field("start", &self.start))?;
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
            return Err(Problem::in_field("moves", &self.moves));
        }
        let shown = played.len().saturating_sub(self.back);
        session.act(Action::GoToMove(shown), Budget::for_move)?;
        Ok(session)
    }
}

/// The position on show in `session`.
fn view(session: &Session) -> Value {
    let board = session.shown().position().board();
    let mut view = json!(session.view());
    view["goals"] = json!([Player::One, Player::Two].map(|player| board.goal(player)));
    view["is_computers_turn"] = session.is_computers_turn().into();
    view
}

/// Carries out the request's action.
#[wasm_bindgen]
pub fn rastros_act(request: &str) -> Reply<String> {
    let sitting: Sitting = from_json(request)?;
    let mut session = sitting.replay()?;
    let events: Vec<Event> = match sitting.action.unwrap_or(Wish::Look) {
        Wish::Look => Vec::new(),
        Wish::Answer => session.act(Action::Answer, Budget::for_move)?,
        Wish::Hint => session.act(Action::Hint, Budget::for_move)?,
        Wish::Undo => session.act(Action::Undo, Budget::for_move)?,
        Wish::Play(name) => session.act(Action::Play(field("moves", &name)?), Budget::for_move)?,
        Wish::Analyze => session.act(Action::Analyze, || Budget::for_seconds(ANALYSIS_SECONDS))?,
        Wish::Review => {
            session.act(Action::GoToMove(usize::MAX), Budget::for_move)?;
            session.act(Action::Review, Budget::for_move)?
        }
    };
    Ok(to_json(&json!({"view": view(&session), "events": events})))
}

/// The last position of a save, or of a list of moves.
#[wasm_bindgen]
pub fn rastros_read(request: &str) -> Reply<String> {
    let game = read_game(&from_json::<String>(request)?, Board::STANDARD)?;
    Ok(to_json(&view(&Session::new(game, None, 0.into()))))
}

/// The save of the position on show.
#[wasm_bindgen]
pub fn rastros_save(request: &str) -> Reply<Vec<u8>> {
    let session = from_json::<Sitting>(request)?.replay()?;
    Ok(session.shown().to_string().into_bytes())
}
