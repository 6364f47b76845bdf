//! The tools that every algorithm carves with.

use crate::grid::Point;
use crate::maze::side::{Side, Sides};
use crate::maze::walls::{CellIndex, Cells, Walls};
use crate::random::Random;

/// One thing that happens while a maze is made and solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step<S = Side> {
    /// A wall of this cell was removed.
    Opened(CellIndex, S),
    /// A wall of this cell was put back.
    Closed(CellIndex, S),
    /// The search for the path took up this cell.
    Searched(CellIndex),
}

/// What every algorithm works with: the walls, the random choices, and whoever watches.
pub(super) struct Carver<W, C = Walls> {
    /// The maze so far.
    pub(super) walls: C,
    /// Whether the free cells are a shape, and not a rectangle with at most the 42 in it.
    pub(super) is_shaped: bool,
    /// The source of every choice.
    pub(super) random: Random,
    /// A callback for every wall that changes, which lets an animation record them.
    watch: W,
}

impl<C: Cells, W: FnMut(Step<C::Side>)> Carver<W, C> {
    /// Ready to carve `walls`.
    pub(super) fn new(walls: C, random: Random, watch: W) -> Self {
        Self {
            walls,
            is_shaped: false,
            random,
            watch,
        }
    }

    /// Removes a wall, and returns the cell behind it.
    #[inline]
    pub(super) fn open(&mut self, cell: CellIndex, side: C::Side) -> CellIndex {
        (self.watch)(Step::Opened(cell, side));
        self.walls.open(cell, side)
    }

    /// A random cell that is not solid.
    pub(super) fn any_cell(&mut self) -> CellIndex {
        let (width, height) = self.walls.size();
        loop {
            let (x, y) = (self.random.below(width), self.random.below(height));
            // From a solid cell, it looks upwards for a free one. The 42 has a free row above it, so
            // only a shape may need a second try.
            let mut column = (0..=y).rev().map(|y| self.walls.cell(Point::new(x, y)));
            if let Some(cell) = column.find(|&cell| !self.walls.is_solid(cell)) {
                return cell;
            }
        }
    }

    /// Starts the tree at a random cell.
    pub(super) fn plant(&mut self) -> CellIndex {
        let root = self.any_cell();
        self.walls.visit(root);
        root
    }

    /// Extends the tree from `cell` into a random neighbour outside it, if there is one.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is half of a large maze's time")]
    pub(super) fn grow_from(&mut self, cell: CellIndex) -> Option<CellIndex> {
        let side = (self.walls).choose_side(cell, C::is_unvisited, &mut self.random)?;
        let next = self.open(cell, side);
        self.walls.visit_from(next, self.walls.back(cell, side));
        Some(next)
    }
}

impl<W: FnMut(Step)> Carver<W> {
    /// Puts a wall back.
    pub(super) fn close(&mut self, cell: CellIndex, side: Side) {
        (self.watch)(Step::Closed(cell, side));
        self.walls.close(cell, side);
    }

    /// One of `sides` at random, if there are any.
    #[inline]
    pub(super) fn choose(&mut self, sides: &Sides) -> Option<Side> {
        sides.choose(&mut self.random)
    }
}
