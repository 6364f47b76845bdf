//! The real steps of the generator or of the search, kept so that they can be shown slowly.

use crate::grid::Point;
use crate::maze::draw::{Marks, Scene};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::generate::{MazeGenerator, Step};
use crate::maze::solve;
use crate::maze::walls::{CellIndex, OutOfMemory, Walls};

/// The most frames that a replay takes: about eight seconds.
const MOST_FRAMES: usize = 240;

/// Recorded steps, and the picture after some of them.
#[derive(Debug)]
pub(super) struct Replay {
    /// The steps still to show.
    steps: std::vec::IntoIter<Step>,
    /// How many a frame shows.
    per_frame: usize,
    /// The walls so far, when it is they that change.
    walls: Option<Walls>,
    /// The cells reached so far.
    marks: Marks,
    /// Where the last step happened.
    head: Option<CellIndex>,
}

impl Replay {
    /// Records the carving and braiding that a valid `generator` does with its seed.
    pub(super) fn of_generation(generator: &MazeGenerator) -> Result<Self, OutOfMemory> {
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
    pub(super) fn of_search(plan: &mut FloorPlan) -> Result<Self, OutOfMemory> {
        let mut steps = Vec::new();
        solve::shortest_path(&mut plan.walls, plan.entry, plan.exit, |cell| {
            steps.push(Step::Searched(cell));
        })?;
        Ok(Self::new(steps, Marks::none(&plan.walls)?, None))
    }

    /// At the start of `steps`.
    fn new(steps: Vec<Step>, marks: Marks, walls: Option<Walls>) -> Self {
        Self {
            per_frame: steps.len().div_ceil(MOST_FRAMES),
            steps: steps.into_iter(),
            walls,
            marks,
            head: None,
        }
    }

    /// Whether this shows the search, and not the generation.
    pub(super) fn is_search(&self) -> bool {
        self.walls.is_none()
    }

    /// Plays the steps of one frame, and tells whether there was any.
    pub(super) fn advance(&mut self) -> bool {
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
    pub(super) fn head(&self, plan: &FloorPlan) -> Option<Point> {
        self.head.map(|cell| plan.walls.point(cell))
    }

    /// The picture so far of the replay that was recorded for `plan`.
    pub(super) fn scene<'a>(&'a self, plan: &'a FloorPlan) -> Scene<'a> {
        Scene::of(plan, &self.marks)
            .with_walls(self.walls.as_ref().unwrap_or(&plan.walls))
            .with_head(self.head(plan))
    }
}
