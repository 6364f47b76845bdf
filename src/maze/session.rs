//! A maze on show: an action goes in, and an event comes out. It knows no screen and no clock.

use serde::{Deserialize, Serialize};

use super::draw::{Ink, Marks, Scene};
use super::floor_plan::FloorPlan;
use super::generate::{MazeGenerator, Step};
use super::maze::Maze;
use super::side::Side;
use super::solve;
use super::walls::{CellIndex, Cells, OutOfMemory, Walls};
use crate::grid::Point;

/// The most cells to animate. Beyond that, a window shows too little of the action.
const MAX_ANIMATED: usize = 1_000_000;

/// What a person can do with a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", content = "side", rename_all = "kebab-case")]
pub enum Action {
    /// Show or hide the path.
    TogglePath,
    /// Replay the generation.
    AnimateGeneration,
    /// Replay the search for the path.
    AnimateSearch,
    /// Play the next frame of an animation. Send about thirty a second.
    Tick,
    /// End an animation or a walk. A search ends by showing what it found.
    Stop,
    /// Move the player. The first step starts at the entry, and hides the path.
    Walk(Side),
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// Only the picture changed.
    Redrawn,
    /// An animation began at this cell.
    Started { x: usize, y: usize },
    /// An animation or a walk is over.
    Stopped,
    /// The player tried a step, and now stands on this cell. If `blocked`, they did not move.
    Walked { x: usize, y: usize, blocked: bool },
}

/// Why an action was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Refusal {
    /// Too many cells.
    #[error("Only mazes of up to {} million cells are animated.", MAX_ANIMATED / 1_000_000)]
    TooLargeToAnimate,
    /// The maze was read, not generated.
    #[error("A file does not say how its maze was made; press 1 for a new one.")]
    NotGenerated,
    /// The machine refused the memory.
    #[error("{OutOfMemory}")]
    OutOfMemory,
}

impl From<OutOfMemory> for Refusal {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// What is going on, for a status line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Status {
    /// Nothing moves.
    Looking,
    /// The generation is replayed.
    Carving,
    /// The search is replayed.
    Searching,
    /// The player stands on this cell, after so many steps.
    Walking { x: usize, y: usize, steps: usize },
    /// The player reached the exit in `steps`, where the path takes `shortest`.
    Arrived { steps: usize, shortest: usize },
}

/// What is going on, with all that it takes to draw it.
#[derive(Debug)]
enum Activity {
    /// Nothing moves, and the floor is bare.
    Looking(Marks),
    /// An algorithm is replayed.
    Animating(Replay),
    /// The player stands on a cell, after so many steps, at the end of a trail.
    Walking(Point, usize, Marks),
}

/// A maze, and what is being done with it.
#[derive(Debug)]
pub struct Session {
    /// The maze.
    pub(crate) plan: FloorPlan,
    /// The settings and seed that made it. For a file, the settings for more like it.
    pub(crate) generator: MazeGenerator,
    /// The path's trail, while it is shown.
    solution: Option<Marks>,
    /// What is going on.
    activity: Activity,
}

impl Session {
    /// Shows the `maze` that `generator` made, with its path hidden.
    #[must_use]
    pub fn new(generator: MazeGenerator, maze: Maze) -> Self {
        Self::of(generator.seed(maze.seed), maze.plan)
    }

    /// Shows what a file holds.
    #[cfg(feature = "cli")]
    pub(crate) fn of_file(plan: FloorPlan) -> Self {
        Self::of(MazeGenerator::like(&plan), plan)
    }

    /// A session in which nothing moves yet.
    fn of(generator: MazeGenerator, plan: FloorPlan) -> Self {
        Self {
            plan,
            generator,
            solution: None,
            activity: Activity::Looking(Marks::default()),
        }
    }

    /// Carries `action` out.
    ///
    /// # Errors
    /// When it cannot be done with this maze.
    pub fn act(&mut self, action: Action) -> Result<Event, Refusal> {
        match action {
            Action::TogglePath if self.shows_path() => self.solution = None,
            Action::TogglePath => self.solution = Some(Marks::of_path(&self.plan)?),
            Action::AnimateGeneration | Action::AnimateSearch => return self.animate(action),
            Action::Walk(side) => return self.walk(side),
            Action::Tick => {
                if let Activity::Animating(replay) = &mut self.activity
                    && !replay.advance()
                {
                    return self.act(Action::Stop);
                }
            }
            Action::Stop => {
                if self.status() == Status::Searching && !self.shows_path() {
                    self.act(Action::TogglePath)?;
                }
                self.activity = Activity::Looking(Marks::default());
                return Ok(Event::Stopped);
            }
        }
        Ok(Event::Redrawn)
    }

    /// Starts one of the two animations.
    fn animate(&mut self, which: Action) -> Result<Event, Refusal> {
        let (width, height) = self.generator.size;
        let mut replay = match which {
            _ if width * height > MAX_ANIMATED => return Err(Refusal::TooLargeToAnimate),
            Action::AnimateSearch => Replay::of_search(&mut self.plan)?,
            _ if self.generator.seed.is_some() => Replay::of_generation(&self.generator)?,
            _ => return Err(Refusal::NotGenerated),
        };
        replay.advance();
        let Point { x, y } = replay.head(&self.plan).unwrap_or(self.plan.entry);
        self.activity = Activity::Animating(replay);
        Ok(Event::Started { x, y })
    }

    /// Takes a step, unless a wall blocks it or the player has reached the exit.
    fn walk(&mut self, side: Side) -> Result<Event, Refusal> {
        let plan = &self.plan;
        let Activity::Walking(place, steps, trail) = &mut self.activity else {
            self.solution = None;
            self.activity = Activity::Walking(plan.entry, 0, Marks::none(&plan.walls)?);
            return self.walk(side);
        };
        let next = plan.step(*place, side).filter(|_| *place != plan.exit);
        if let Some(next) = next {
            trail.toggle_trail(&plan.walls, *place, side);
            (*place, *steps) = (next, *steps + 1);
        }
        let (Point { x, y }, blocked) = (*place, next.is_none());
        Ok(Event::Walked { x, y, blocked })
    }

    /// Whether the path is drawn.
    #[must_use]
    pub fn shows_path(&self) -> bool {
        self.solution.is_some()
    }

    /// What is going on.
    #[must_use]
    pub fn status(&self) -> Status {
        let shortest = self.plan.path.len();
        match self.activity {
            Activity::Looking(_) => Status::Looking,
            Activity::Animating(ref replay) if replay.is_search() => Status::Searching,
            Activity::Animating(_) => Status::Carving,
            Activity::Walking(at, steps, _) if at == self.plan.exit => {
                Status::Arrived { steps, shortest }
            }
            Activity::Walking(Point { x, y }, steps, _) => Status::Walking { x, y, steps },
        }
    }

    /// What to draw, as data.
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.scene(), &self.plan)
    }

    /// What to draw.
    pub(crate) fn scene(&self) -> Scene<'_> {
        let with = |marks| Scene::of(&self.plan, self.solution.as_ref().unwrap_or(marks));
        match &self.activity {
            Activity::Looking(bare) => with(bare),
            Activity::Animating(replay) => replay.scene(&self.plan),
            Activity::Walking(place, _, trail) => with(trail).with_head(Some(*place)),
        }
    }
}

/// The most frames that a replay takes: about eight seconds.
const MAX_FRAMES: usize = 240;

/// The real steps of the generator or of the search, and the picture after some of them.
#[derive(Debug)]
struct Replay {
    /// The steps still to show.
    steps: std::vec::IntoIter<Step>,
    /// How many a frame shows.
    per_frame: usize,
    /// The walls carved so far. A replay of the search has none of its own.
    walls: Option<Walls>,
    /// The cells reached so far.
    marks: Marks,
    /// Where the last step happened.
    head: Option<CellIndex>,
}

impl Replay {
    /// Records the carving and braiding that a valid `generator` does with its seed.
    fn of_generation(generator: &MazeGenerator) -> Result<Self, OutOfMemory> {
        let mut steps = Vec::new();
        generator
            .generate_watched(|step| {
                if !matches!(step, Step::Searched(_)) {
                    steps.push(step);
                }
            })
            .or(Err(OutOfMemory))?;
        let walls = generator.blank()?;
        Ok(Self::new(steps, Marks::none(&walls)?, Some(walls)))
    }

    /// Records the search from the entry of `plan` to its exit.
    fn of_search(plan: &mut FloorPlan) -> Result<Self, OutOfMemory> {
        let mut steps = Vec::new();
        solve::shortest_path(&mut plan.walls, plan.entry, plan.exit, |cell| {
            steps.push(Step::Searched(cell));
        })?;
        Ok(Self::new(steps, Marks::none(&plan.walls)?, None))
    }

    /// A replay that is about to show the first of `steps`.
    fn new(steps: Vec<Step>, marks: Marks, walls: Option<Walls>) -> Self {
        Self {
            per_frame: steps.len().div_ceil(MAX_FRAMES),
            steps: steps.into_iter(),
            walls,
            marks,
            head: None,
        }
    }

    /// Whether this shows the search, and not the generation.
    fn is_search(&self) -> bool {
        self.walls.is_none()
    }

    /// Plays the steps of one frame, and tells whether there was any.
    fn advance(&mut self) -> bool {
        let had_steps = self.steps.len() > 0;
        for step in self.steps.by_ref().take(self.per_frame) {
            match (step, &mut self.walls) {
                (Step::Opened(cell, side), Some(walls)) => self.head = Some(walls.open(cell, side)),
                (Step::Closed(cell, side), Some(walls)) => walls.close(cell, side),
                (Step::Searched(cell), _) => {
                    self.marks.shade(cell);
                    self.head = Some(cell);
                }
                (_, None) => {}
            }
        }
        had_steps
    }

    /// Where the last step happened on `plan`.
    fn head(&self, plan: &FloorPlan) -> Option<Point> {
        self.head.map(|cell| plan.walls.point(cell))
    }

    /// The picture so far of the replay that was recorded for `plan`.
    fn scene<'a>(&'a self, plan: &'a FloorPlan) -> Scene<'a> {
        Scene::of(plan, &self.marks)
            .with_walls(self.walls.as_ref().unwrap_or(&plan.walls))
            .with_head(self.head(plan))
    }
}

/// All that is on show, for a front end that does its own drawing. Each list has a number for each
/// cell, row after row, and a set of sides is the sum of 1 for north,
/// 2 for east, 4 for south and 8 for west.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Snapshot {
    /// The columns.
    width: usize,
    /// The rows.
    height: usize,
    /// Where the path starts.
    entry: [usize; 2],
    /// Where the path ends.
    exit: [usize; 2],
    /// The sides of the entry and of the exit that are gaps in the outline.
    gaps: [Option<Side>; 2],
    /// The player, or the cell that an algorithm is working on.
    head: Option<[usize; 2]>,
    /// The sides on which a wall is drawn.
    walls: Vec<u8>,
    /// The sides that the path or the player's trail crosses.
    trail: Vec<u8>,
    /// 0 for a bare floor or the outside of a shape, 1 for a shaded floor, and 2 for the 42.
    floor: Vec<u8>,
}

impl Snapshot {
    /// What `scene` shows of `plan`.
    fn of(scene: &Scene, plan: &FloorPlan) -> Self {
        let (width, height) = scene.size();
        let points = || plan.walls.points();
        let pair = |Point { x, y }| [x, y];
        Self {
            width,
            height,
            entry: pair(plan.entry),
            exit: pair(plan.exit),
            gaps: plan.gaps(),
            head: scene.head().map(pair),
            walls: points().map(|point| scene.drawn_walls(point)).collect(),
            trail: points().map(|point| scene.trail(point)).collect(),
            floor: (points())
                .map(|point| match scene.floor(plan.walls.cell(point)) {
                    Ink::Shade => 1,
                    Ink::Pattern => 2,
                    _ => 0,
                })
                .collect(),
        }
    }
}
