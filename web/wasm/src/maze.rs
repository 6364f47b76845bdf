//! Mazes: on screen, on paper, and checked.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::json;
use tool::internal::maze::{
    Action, Criteria, PuzzleOptions, Session, Side, check_file, generate_puzzle, marked_svg,
};
use tool::maze::{Maze, MazeGenerator};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::booklet::{Made, Series, remembered};
use crate::reply::{Problem, Reply, field, from_json, optional_field, to_json};

/// The most cells that the page redraws smoothly at each step.
const MOST_SHOWN: usize = 200 * 200;

thread_local! {
    /// The maze on show, for the frames of an animation.
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// The options of `tool maze generate`.
#[derive(Debug, Deserialize)]
struct Options {
    #[serde(flatten)]
    series: Series,
    level: String,
    algorithm: String,
    arcade: bool,
}

impl Options {
    /// The core's settings.
    fn generator(&self) -> Reply<MazeGenerator> {
        let options = PuzzleOptions {
            size: self.series.size()?,
            shape: self.series.shape()?,
            level: Some(field("level", &self.level)?),
            algorithm: optional_field("algorithm", &self.algorithm)?,
            arcade: self.arcade,
            ..PuzzleOptions::default()
        };
        Ok(options.generator()?)
    }
}

/// What has been done with the maze on screen.
#[derive(Deserialize)]
struct Play {
    walk: String,
    way: bool,
    animation: Option<String>,
}

/// The booklet's mazes.
fn mazes(request: &str) -> Reply<Rc<Made<Maze>>> {
    let options: Options = from_json(request)?;
    remembered(format!("{options:?}"), || {
        let generator = options.generator()?;
        let puzzles = options
            .series
            .make(|_, seed| Ok(generate_puzzle(&generator, seed)?))?;
        Ok(Made {
            puzzles,
            title: None,
            warnings: Vec::new(),
        })
    })
}

/// What `session` shows.
fn frame(session: &Session) -> String {
    to_json(&json!({"snapshot": session.snapshot(), "status": session.status()}))
}

/// The first maze, after the player's steps, or at the start of an animation.
#[wasm_bindgen]
pub fn maze_show(request: &str) -> Reply<String> {
    let (options, play): (Options, Play) = (from_json(request)?, from_json(request)?);
    let made: Rc<(MazeGenerator, Maze)> = remembered(format!("{options:?}"), || {
        let generator = options.generator()?;
        let maze = generate_puzzle(&generator, &options.series.seed())?;
        if maze.width() * maze.height() > MOST_SHOWN {
            return Err(Problem(json!({"kind": "too-large-to-show"})));
        }
        Ok((generator, maze))
    })?;
    let mut session = Session::new(made.0.clone(), made.1.clone());
    let sides = [Side::North, Side::East, Side::South, Side::West];
    let side = |letter: char| "NESW".find(letter).map(|index| sides[index]);
    let steps = play.walk.chars().filter_map(side).map(Action::Walk);
    let animation = play.animation.map(|what| match what.as_str() {
        "search" => Action::AnimateSearch,
        _ => Action::AnimateGeneration,
    });
    for action in steps
        .chain(play.way.then_some(Action::TogglePath))
        .chain(animation)
    {
        session.act(action)?;
    }
    let frame = frame(&session);
    SESSION.set(Some(session));
    Ok(frame)
}

/// The next frame of the animation.
#[wasm_bindgen]
pub fn maze_tick() -> Reply<String> {
    SESSION.with_borrow_mut(|session| {
        let session = session
            .as_mut()
            .expect("an animation begins with maze_show");
        session.act(Action::Tick)?;
        Ok(frame(session))
    })
}

/// One page of the booklet.
#[wasm_bindgen]
pub fn maze_page(request: &str) -> Reply<String> {
    mazes(request)?.page(&from_json(request)?, Vec::new())
}

/// The booklet.
#[wasm_bindgen]
pub fn maze_pdf(request: &str) -> Reply<Vec<u8>> {
    mazes(request)?.pdf(&from_json(request)?, Vec::new())
}

/// The first maze's hex file.
#[wasm_bindgen]
pub fn maze_file(request: &str) -> Reply<Vec<u8>> {
    Ok(mazes(request)?.file())
}

/// The report on a maze file's text, and its picture with the faults marked.
#[wasm_bindgen]
pub fn maze_check(request: &str) -> Reply<String> {
    let text: String = from_json(request)?;
    let report = check_file(text.clone().into_bytes(), &Criteria::default());
    let is_small = text.len() <= 2 * MOST_SHOWN;
    let svg = is_small.then(|| marked_svg(text.into_bytes(), &Criteria::default(), ""));
    Ok(to_json(&json!({"report": report, "svg": svg})))
}
