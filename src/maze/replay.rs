//! The real steps of the generator or of the search, kept so that they can be shown slowly.

use super::board::Board;
use super::draw::{Marks, Scene};
use super::generator::Step;
use super::walls::{Cell, OutOfMemory, Walls};
use super::{MazeError, MazeGenerator, solve};
use crate::grid::Point;

/// Recorded steps, and the picture after some of them.
#[derive(Debug)]
pub(crate) struct Replay {
    /// The steps still to show.
    steps: std::vec::IntoIter<Step>,
    /// How many there were.
    total: usize,
    /// The walls so far, when it is they that change.
    walls: Option<Walls>,
    /// The cells reached so far.
    marks: Marks,
    /// Where the last step happened.
    head: Option<Cell>,
}

impl Replay {
    /// The most cells worth recording. Beyond that, a window shows too little of the action.
    pub(crate) const MOST_CELLS: usize = 1_000_000;

    /// Records the carving and braiding that `generator` does with its seed.
    pub(crate) fn of_generation(generator: &MazeGenerator) -> Result<Self, MazeError> {
        let mut steps = Vec::new();
        generator.generate_watched(|step| {
            if !matches!(step, Step::Searched(_)) {
                steps.push(step);
            }
        })?;
        let replay = generator.blank().and_then(|walls| {
            let marks = Marks::none(&walls)?;
            Ok(Self::new(steps, Some(walls), marks))
        });
        replay.or(Err(MazeError::OutOfMemory))
    }

    /// Records the search from the entry of `board` to its exit.
    pub(crate) fn of_search(board: &mut Board) -> Result<Self, OutOfMemory> {
        let mut steps = Vec::new();
        solve::shortest_path(&mut board.walls, board.entry, board.exit, |step| {
            steps.push(step);
        })?;
        Ok(Self::new(steps, None, Marks::none(&board.walls)?))
    }

    /// At the start of `steps`.
    fn new(steps: Vec<Step>, walls: Option<Walls>, marks: Marks) -> Self {
        Self {
            total: steps.len(),
            steps: steps.into_iter(),
            walls,
            marks,
            head: None,
        }
    }

    /// The number of steps from start to end.
    pub(crate) fn total(&self) -> usize {
        self.total
    }

    /// Whether this shows the search, and not the generation.
    pub(crate) fn is_search(&self) -> bool {
        self.walls.is_none()
    }

    /// Plays up to `count` more steps, and tells whether there was any.
    pub(crate) fn advance(&mut self, count: usize) -> bool {
        let had_steps = self.steps.len() > 0;
        for step in self.steps.by_ref().take(count) {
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

    /// Where the last step happened on `board`.
    pub(crate) fn head(&self, board: &Board) -> Option<Point> {
        self.head.map(|cell| board.walls.point(cell))
    }

    /// The picture so far of the replay that was recorded for `board`.
    pub(crate) fn scene<'a>(&'a self, board: &'a Board) -> Scene<'a> {
        Scene::of(board, &self.marks)
            .with_walls(self.walls.as_ref().unwrap_or(&board.walls))
            .with_head(self.head(board))
    }
}
