//! A maze to print, on any grid, and its JSON.

use serde::Serialize;

use super::effort::Tree;
use super::icons::Icons;
use super::maze::Maze;
use super::mesh::{Passages, Tiling, in_units};
use super::walls::CellIndex;
use super::write::MazeJson;
use crate::level::Level;
use crate::picture::Length;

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
    pub(super) way: Vec<CellIndex>,
    /// The level that it was made for, if any.
    pub(super) level: Option<Level>,
    /// The same maze, if its cells are squares.
    pub(super) square: Option<Maze>,
    /// What is drawn at its ends in place of arrows.
    pub(super) icons: Option<Icons>,
    /// How thick its walls are drawn, if not in proportion to its cells.
    pub(super) wall: Option<Length>,
}

/// A puzzle's fields in `--json`.
#[derive(Serialize)]
struct PuzzleJson<'a> {
    /// The shape of its cells.
    grid: Tiling,
    /// The level that it was made for.
    level: Option<Level>,
    /// What the model solver wastes.
    effort: Option<f64>,
    /// The fields of a square maze.
    #[serde(flatten)]
    square: Option<MazeJson<'a>>,
    /// Any other maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    graph: Option<Graph>,
}

/// A maze as cells and passages.
///
/// ```
/// # use tool::{Generate, maze::Options};
/// let graph = Options::default().generate(&7.into()).unwrap().graph();
/// assert_eq!((graph.cells.len(), graph.passages.len()), (400, 399));
/// ```
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Graph {
    /// Each cell's centre, as `[x, y]`.
    pub cells: Vec<[f64; 2]>,
    /// The pairs of cells that no wall parts, in order.
    pub passages: Vec<[u32; 2]>,
    /// The cells from the entry to the exit.
    pub path: Vec<u32>,
}

impl Puzzle {
    /// The same maze with its walls as hex digits, if its cells are squares.
    #[must_use]
    pub fn maze(&self) -> Option<&Maze> {
        self.square.as_ref()
    }

    /// The entry and the exit.
    pub(super) fn ends(&self) -> [CellIndex; 2] {
        [self.way[0], self.way[self.way.len() - 1]]
    }

    /// The share of the cells that the model solver wastes, unless the maze has loops.
    #[must_use]
    pub fn effort(&self) -> Option<f64> {
        let (passages, mesh) = (&self.passages, &self.passages.mesh);
        let exits: u32 = passages.exits.iter().map(|sides| sides.count_ones()).sum();
        (exits / 2 < mesh.outside().0).then(|| Tree::of(mesh, passages, self.ends()).effort())
    }

    /// Its cells and passages, with the width of a corridor as the unit.
    #[must_use]
    pub fn graph(&self) -> Graph {
        let mesh = &self.passages.mesh;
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
            path: self.way.iter().map(|cell| cell.0).collect(),
        }
    }

    /// Its fields in `--json`. The series gives each puzzle's seed.
    pub(super) fn fields(&self) -> impl Serialize {
        PuzzleJson {
            grid: self.passages.mesh.tiling,
            level: self.level,
            effort: self.effort(),
            square: (self.square.as_ref()).map(|maze| MazeJson::of(&maze.plan, None)),
            graph: self.square.is_none().then(|| self.graph()),
        }
    }
}
