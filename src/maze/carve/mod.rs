//! Six ways to carve a spanning tree through the cells that are not solid.
//!
//! A tree reaches every cell and has no loop, so it has no open 3x3 block either.

mod backtracker;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod wilson;

use super::Algorithm;
use super::generator::Step;
use super::side::{Side, Sides};
use super::walls::{Cell, OutOfMemory, Walls};
use crate::grid::Point;
use crate::random::{Random, Seed};

/// What every algorithm works with: the walls, the random choices, and whoever watches.
pub(super) struct Carver<W> {
    /// The maze so far.
    pub(super) walls: Walls,
    /// The source of every choice.
    random: Random,
    /// Is told of every wall that changes.
    watch: W,
}

impl<W: FnMut(Step)> Carver<W> {
    /// Ready to carve `walls`.
    pub(super) fn new(walls: Walls, seed: &Seed, watch: W) -> Self {
        Self {
            walls,
            random: Random::new(seed),
            watch,
        }
    }

    /// Carves the whole tree.
    pub(super) fn carve(&mut self, algorithm: Algorithm) -> Result<(), OutOfMemory> {
        match algorithm {
            Algorithm::Backtracker => backtracker::carve(self),
            Algorithm::Prim => prim::carve(self)?,
            Algorithm::Kruskal => kruskal::carve(self)?,
            Algorithm::Wilson => wilson::carve(self),
            Algorithm::HuntAndKill => hunt_and_kill::carve(self),
            Algorithm::GrowingTree => growing_tree::carve(self)?,
        }
        self.walls.forget_walk();
        Ok(())
    }

    /// Removes a wall, and returns the cell behind it.
    #[inline]
    pub(super) fn open(&mut self, cell: Cell, side: Side) -> Cell {
        (self.watch)(Step::Opened(cell, side));
        self.walls.open(cell, side)
    }

    /// Puts a wall back.
    pub(super) fn close(&mut self, cell: Cell, side: Side) {
        (self.watch)(Step::Closed(cell, side));
        self.walls.close(cell, side);
    }

    /// One of `sides` at random, if there are any.
    #[inline]
    pub(super) fn choose(&mut self, sides: &Sides) -> Option<Side> {
        (!sides.is_empty()).then(|| sides.pick(self.random.below(Sides::ROLLS)))
    }

    /// A random cell that is not solid.
    pub(super) fn any_cell(&mut self) -> Cell {
        let (width, height) = self.walls.size();
        let point = Point::new(self.random.below(width), self.random.below(height));
        let mut cell = self.walls.cell(point);
        // The 42 has a free row above it.
        while self.walls.is_solid(cell) {
            cell = self.walls.neighbour(cell, Side::North);
        }
        cell
    }

    /// Starts the tree at a random cell.
    fn plant(&mut self) -> Cell {
        let root = self.any_cell();
        self.walls.visit(root);
        root
    }

    /// Extends the tree from `cell` into a random neighbour outside it, if there is one.
    #[inline]
    fn grow_from(&mut self, cell: Cell) -> Option<Cell> {
        let side = self.choose(&self.walls.sides_facing(cell, Walls::is_fresh))?;
        let next = self.open(cell, side);
        self.walls.arrive(next, side.opposite());
        Some(next)
    }
}
