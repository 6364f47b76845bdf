//! Which walls of a [`Mesh`] one maze has opened.

use std::sync::Arc;

use super::mesh::Mesh;
use super::walls::{CellIndex, Cells, OutOfMemory, SOLID, Walls};
use crate::grid::Point;

/// The open walls of a maze on a [`Mesh`].
#[derive(Clone, Debug)]
pub(crate) struct Passages {
    /// The cells.
    pub(super) mesh: Arc<Mesh>,
    /// For each cell, one bit for each of its open sides.
    pub(super) exits: Vec<u8>,
    /// A carver's notes on each cell, such as "visited". One more byte marks the outside as solid.
    notes: Vec<u8>,
}

impl Passages {
    /// The cells of `mesh` with every wall closed.
    pub(super) fn closed(mesh: Arc<Mesh>) -> Self {
        let exits = vec![0; mesh.len()];
        let notes = [&exits[..], &[SOLID]].concat();
        Self { mesh, exits, notes }
    }

    /// The passages of `walls`. The square `mesh` must hold exactly the cells that are not solid.
    pub(super) fn of(mesh: Arc<Mesh>, walls: &Walls) -> Self {
        let exits = |cell| !walls.digit(walls.cell(mesh.point(cell))) & 0xf;
        Self {
            exits: mesh.cells().map(exits).collect(),
            ..Self::closed(mesh)
        }
    }

    /// The reverse of [`Self::of`]: the hex digits of a maze on a square mesh.
    pub(super) fn to_walls(&self) -> Result<Walls, OutOfMemory> {
        let mut walls = Walls::closed(self.mesh.size)?;
        for cell in walls.cells() {
            walls.make_solid(cell);
        }
        for (cell, exits) in self.mesh.cells().zip(&self.exits) {
            walls.set_digit(walls.cell(self.mesh.point(cell)), !exits);
        }
        Ok(walls)
    }

    /// Whether `side` of `cell` has no wall.
    pub(super) fn is_open(&self, cell: CellIndex, side: u8) -> bool {
        self.exits[cell.index()] & 1 << side != 0
    }

    /// The cells to which one can step from `cell`.
    pub(super) fn leads(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        let sides = (0..).zip(self.mesh.neighbours(cell));
        sides.filter_map(move |(side, next)| self.is_open(cell, side).then_some(next))
    }
}

/// A carver sees the cells as one long row.
impl Cells for Passages {
    type Side = u8;
    const SIDES: &'static [u8] = &[0, 1, 2, 3, 4, 5];
    const PARENT_SHIFT: u8 = 0;

    fn number(side: u8) -> u8 {
        side
    }

    fn bytes(&self) -> &[u8] {
        &self.notes
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.notes
    }

    fn size(&self) -> (usize, usize) {
        (self.mesh.len(), 1)
    }

    fn cell(&self, point: Point) -> CellIndex {
        CellIndex(u32::try_from(point.x).expect("a mesh has a few million cells at most"))
    }

    fn neighbour(&self, cell: CellIndex, side: u8) -> CellIndex {
        self.mesh.neighbours(cell)[usize::from(side)]
    }

    fn back(&self, cell: CellIndex, side: u8) -> u8 {
        self.mesh.side_to(self.neighbour(cell, side), cell)
    }

    fn open(&mut self, cell: CellIndex, side: u8) -> CellIndex {
        let (next, back) = (self.neighbour(cell, side), self.back(cell, side));
        self.exits[cell.index()] |= 1 << side;
        self.exits[next.index()] |= 1 << back;
        next
    }
}
