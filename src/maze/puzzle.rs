//! A maze to print, on any grid, and its JSON.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::draw::outline::LazyOutline;
use super::effort::Tree;
use super::floor_plan::FloorPlan;
use super::icons::{IconPair, Icons};
use super::maze::Maze;
use super::mesh::{Mesh, in_units};
use super::passages::Passages;
use super::side::Side;
use super::tiling::Tiling;
use super::walls::CellIndex;
use super::write::MazeJson;
use crate::level::Level;
use crate::picture::Length;
use crate::random::Seed;

/// A maze that `tool maze generate` makes.
///
/// ```
/// # use tool::{Generate, maze::Options};
/// let puzzle = Options::default().generate(&7.into()).unwrap();
/// assert!(puzzle.effort() > Some(0.0) && puzzle.maze().is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The cells and what joins them.
    pub(super) passages: Passages,
    /// The cells from the entry to the exit.
    pub(super) path: Vec<CellIndex>,
    /// The level that it was made for. An arcade board has none.
    pub(super) level: Option<Level>,
    /// The seed that it was made from.
    pub(super) seed: Seed,
    /// How it is drawn.
    pub(super) style: Style,
}

/// The choices that change a puzzle's picture, but not its passages.
#[derive(Clone, Debug)]
pub(super) struct Style {
    /// What is drawn at the two ends in place of arrows.
    pub(super) icons: Option<Icons>,
    /// How thick the walls are on paper. Without it, they are in proportion to the cells.
    pub(super) wall: Option<Length>,
    /// Whether the path is a hidden picture, so that the answer fills its cells.
    pub(super) fills_path: bool,
    /// The shape whose outline is the outer wall.
    pub(super) outline: Option<Arc<LazyOutline>>,
}

/// A maze as cells and passages.
///
/// ```
/// # use tool::{Generate, maze::Options};
/// let graph = Options::default().generate(&7.into()).unwrap().graph();
/// assert_eq!((graph.cells.len(), graph.passages.len()), (256, 255));
/// ```
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Graph {
    /// Each cell's centre, as `[x, y]`. In a woven maze, the two cells of a crossing have the same
    /// centre, and the later one passes under the earlier one.
    pub cells: Vec<[f64; 2]>,
    /// The pairs of cells that have no wall between them, in order.
    pub passages: Vec<[u32; 2]>,
    /// The cells from the entry to the exit.
    pub path: Vec<u32>,
}

impl Puzzle {
    /// What is drawn at its two ends, if not arrows.
    pub(super) fn icons(&self) -> Option<IconPair> {
        (self.style.icons.as_ref()).map(|icons| icons.pick(&self.seed))
    }

    /// Converts the puzzle to a maze with hex digits, if its grid is the square one.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the puzzle itself is far larger")]
    pub fn maze(&self) -> Option<Maze> {
        let mesh = self.mesh();
        if mesh.tiling != Tiling::Square {
            return None;
        }
        let [entry, exit] = self.ends().map(|end| mesh.point(end));
        let side = |step: &[CellIndex]| Side::numbered(mesh.side_to(step[0], step[1]));
        let plan = FloorPlan {
            walls: self
                .passages
                .to_walls()
                .expect("there is room for a byte a cell"),
            entry,
            exit,
            path: self.path.windows(2).map(side).collect(),
            is_puzzle: true,
            misstep: None,
        };
        Some(Maze {
            plan,
            seed: self.seed.clone(),
            has_pattern: false,
        })
    }

    /// The cells.
    pub(super) fn mesh(&self) -> &Mesh {
        &self.passages.mesh
    }

    /// The entry and the exit.
    pub(super) fn ends(&self) -> [CellIndex; 2] {
        [self.path[0], self.path[self.path.len() - 1]]
    }

    /// The share of the cells that the model solver enters in vain. A maze with loops has none.
    #[must_use]
    pub fn effort(&self) -> Option<f64> {
        let (passages, mesh) = (&self.passages, self.mesh());
        let exits: u32 = passages.exits.iter().map(|sides| sides.count_ones()).sum();
        let is_tree = exits / 2 < mesh.outside().0;
        is_tree.then(|| Tree::of(mesh, passages, self.ends()).effort())
    }

    /// Its cells and passages, with the width of a corridor as the unit.
    #[must_use]
    pub fn graph(&self) -> Graph {
        let mesh = self.mesh();
        let from = |cell: CellIndex| self.passages.leads(cell).map(move |next| [cell.0, next.0]);
        let mut passages: Vec<_> = mesh
            .cells()
            .flat_map(from)
            .filter(|[one, other]| one < other)
            .collect();
        passages.sort_unstable();
        Graph {
            cells: mesh.centres.iter().copied().map(in_units).collect(),
            passages,
            path: self.path.iter().map(|cell| cell.0).collect(),
        }
    }
}

/// Serializes a puzzle's fields in `--json`. The series adds each puzzle's seed.
pub(super) struct PuzzleJson<'a>(pub(super) &'a Puzzle);

impl Serialize for PuzzleJson<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        /// A square maze is written as hex digits, and any other as a graph.
        #[derive(Serialize)]
        struct Fields<'a> {
            grid: Tiling,
            level: Option<Level>,
            effort: Option<f64>,
            #[serde(flatten)]
            square: Option<MazeJson<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            graph: Option<Graph>,
        }
        let (puzzle, maze) = (self.0, self.0.maze());
        let fields = Fields {
            grid: puzzle.mesh().tiling,
            level: puzzle.level,
            effort: puzzle.effort(),
            square: maze.as_ref().map(|maze| MazeJson::of(&maze.plan, None)),
            graph: maze.is_none().then(|| puzzle.graph()),
        };
        fields.serialize(out)
    }
}
