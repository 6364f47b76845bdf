//! A generated maze, as the library hands it out.

use std::io::{self, Write};

use super::floor_plan::FloorPlan;
use super::side::Side;
use super::walls::Cells;
use super::write;
use crate::grid::{Direction, Point};
use crate::random::Seed;

/// A maze with its shortest path, made by [`MazeGenerator`](super::MazeGenerator).
///
/// ```
/// let maze = tool::maze::MazeGenerator::new(20, 15).seed(42).generate().unwrap();
/// assert!(maze.has_pattern() && maze.svg(true).is_some());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The walls and the path.
    pub(crate) plan: FloorPlan,
    /// What they came from.
    pub(crate) seed: Seed,
    /// Whether the solid cells are the 42.
    pub(super) has_pattern: bool,
}

impl Maze {
    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> usize {
        self.plan.walls.size().0
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> usize {
        self.plan.walls.size().1
    }

    /// Where the path starts.
    #[must_use]
    pub fn entry(&self) -> Point {
        self.plan.entry
    }

    /// Where the path ends.
    #[must_use]
    pub fn exit(&self) -> Point {
        self.plan.exit
    }

    /// The seed that makes this maze again, whether it was given or fresh.
    #[must_use]
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Whether the maze holds the 42, which needs at least 9 by 7 cells.
    #[must_use]
    pub fn has_pattern(&self) -> bool {
        self.has_pattern
    }

    /// The closed sides of the cell at `(x, y)`, if that is inside the maze: the sum of 1 for
    /// north, 2 for east, 4 for south and 8 for west. The cells of the 42 give 15.
    #[must_use]
    pub fn walls(&self, point: impl Into<Point>) -> Option<u8> {
        let (walls, point) = (&self.plan.walls, point.into());
        walls
            .contains(point)
            .then(|| walls.digit(walls.cell(point)))
    }

    /// Whether one can step from the cell at `(x, y)` in `direction`. No diagonal is open.
    #[must_use]
    pub fn is_open(&self, point: impl Into<Point>, direction: Direction) -> bool {
        let wall = self.walls(point).zip(Side::facing(direction));
        wall.is_some_and(|(closed, side)| closed & side.bit() == 0)
    }

    /// The steps of the shortest path from the entry to the exit.
    ///
    /// Of several that are as short, it is the first in the order north, east, south, west.
    #[must_use]
    pub fn path(&self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        self.plan.path.iter().map(|side| side.direction())
    }

    /// The maze as rows of tiles, from the top, with `true` for a wall or a closed cell.
    ///
    /// There are `2 * height + 1` rows of `2 * width + 1` tiles, and the cell at `(x, y)` is the
    /// tile at `(2 * x + 1, 2 * y + 1)`.
    ///
    /// ```
    /// let maze = tool::maze::MazeGenerator::new(2, 1).perfect(true).generate()?;
    /// let tiles: Vec<_> = maze.tiles().collect();
    /// assert_eq!(tiles, [[true; 5], [true, false, false, false, true], [true; 5]]);
    /// # Ok::<(), tool::maze::MazeError>(())
    /// ```
    #[must_use]
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Vec<bool>> {
        write::tiles(&self.plan.walls)
    }

    /// Writes the maze file, a piece at a time.
    ///
    /// # Errors
    /// When `out` fails.
    pub fn write_hex(&self, mut out: impl Write) -> io::Result<()> {
        write::hex(&self.plan, &mut out)
    }

    /// The whole maze file, as `tool maze` writes it.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "neither step can fail")]
    pub fn to_hex(&self) -> String {
        let mut bytes = Vec::new();
        self.write_hex(&mut bytes)
            .expect("a vector takes any bytes");
        String::from_utf8(bytes).expect("the format is ASCII")
    }
}
