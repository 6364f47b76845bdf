//! Mazes: on screen, on paper, and checked.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tool::internal::maze::{
    Action, CheckReport, Criteria, PuzzleOptions, Session, Side, Snapshot, Status, check_file,
    generate_puzzle, marked_svg,
};
use tool::maze::{Maze, MazeGenerator};

use crate::booklet::{Made, Page, Printed, Series, remembered};
use crate::reply::{Bytes, Message, Reply, field, optional_field};

/// The most cells that the page redraws smoothly at each step.
const MOST_SHOWN: usize = 200 * 200;

thread_local! {
    /// The maze on show, for the frames of an animation.
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// The options of `tool maze generate`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MazeOptions {
    #[serde(flatten)]
    series: Series,
    level: String,
    algorithm: String,
    arcade: bool,
}

impl MazeOptions {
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

/// A maze, and what has been done with it on screen.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Showing {
    options: MazeOptions,
    /// The player's steps, in N, E, S and W.
    walk: String,
    way: bool,
    animation: Option<Animation>,
}

/// What can be watched.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Animation {
    Generation,
    Search,
}

/// What a session shows.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Frame {
    snapshot: Snapshot,
    status: Status,
}

/// A maze file's report, and its picture if it can be drawn.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Checked {
    #[cfg_attr(feature = "typescript", ts(as = "WithWarnings"))]
    report: CheckReport,
    svg: Option<String>,
}

/// A report as it serializes: ts-rs cannot see the field that its `serialize_with` writes.
#[cfg(feature = "typescript")]
#[derive(ts_rs::TS)]
#[ts(rename = "Report")]
#[expect(dead_code, reason = "only its type is wanted")]
struct WithWarnings {
    #[ts(flatten)]
    report: CheckReport,
    warning_details: Vec<Message>,
}

/// The booklet's mazes.
fn mazes(options: &MazeOptions) -> Reply<Rc<Made<Maze>>> {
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
fn frame(session: &Session) -> Frame {
    Frame {
        snapshot: session.snapshot(),
        status: session.status(),
    }
}

/// The first maze, after the player's steps, or at the start of an animation.
pub(crate) fn show(play: &Showing) -> Reply<Frame> {
    let options = &play.options;
    let made: Rc<(MazeGenerator, Maze)> = remembered(format!("{options:?}"), || {
        let generator = options.generator()?;
        let maze = generate_puzzle(&generator, &options.series.seed())?;
        if maze.width() * maze.height() > MOST_SHOWN {
            return Err(Message(json!({"kind": "too-large-to-show"})));
        }
        Ok((generator, maze))
    })?;
    let mut session = Session::new(made.0.clone(), made.1.clone());
    let sides = [Side::North, Side::East, Side::South, Side::West];
    let side = |letter: char| "NESW".find(letter).map(|index| sides[index]);
    let steps = play.walk.chars().filter_map(side).map(Action::Walk);
    let animation = play.animation.map(|what| match what {
        Animation::Search => Action::AnimateSearch,
        Animation::Generation => Action::AnimateGeneration,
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
pub(crate) fn tick((): &()) -> Reply<Frame> {
    SESSION.with_borrow_mut(|session| {
        let session = session
            .as_mut()
            .expect("an animation begins with maze_show");
        session.act(Action::Tick)?;
        Ok(frame(session))
    })
}

/// One page of the booklet.
pub(crate) fn page(asked: &Printed<MazeOptions>) -> Reply<Page> {
    mazes(&asked.options)?.page(&asked.layout, asked.page, Vec::new())
}

/// The booklet.
pub(crate) fn pdf(asked: &Printed<MazeOptions>) -> Reply<Bytes> {
    mazes(&asked.options)?.pdf(&asked.layout, Vec::new())
}

/// The first maze's hex file.
pub(crate) fn file(options: &MazeOptions) -> Reply<Bytes> {
    Ok(mazes(options)?.file())
}

/// The report on a maze file's text, and its picture with the faults marked.
pub(crate) fn check(text: &str) -> Reply<Checked> {
    let report = check_file(text.into(), &Criteria::default());
    let is_small = text.len() <= 2 * MOST_SHOWN;
    let svg = is_small.then(|| marked_svg(text.into(), &Criteria::default(), ""));
    Ok(Checked {
        report,
        svg: svg.flatten(),
    })
}
