//! Kruskal's algorithm: the walls fall in random order, unless that would close a loop.

use crate::maze::generate::carver::{Carver, Step};
use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, OutOfMemory, Walls};

/// The sides that name each inner wall once.
const OWN_SIDES: [Side; 2] = [Side::East, Side::South];

/// Opens each wall that stands between two separate pieces.
pub(super) fn carve(carver: &mut Carver<impl FnMut(Step)>) -> Result<(), OutOfMemory> {
    let mut pieces = UnionFind::separate(carver.walls.places())?;
    let mut inner_walls = inner_walls(&carver.walls)?;
    carver.random.shuffle(&mut inner_walls);
    for wall in inner_walls {
        let (cell, side) = (CellIndex(wall / 2), OWN_SIDES[wall as usize % 2]);
        if pieces.join(cell, carver.walls.neighbour(cell, side)) {
            carver.open(cell, side);
        }
    }
    Ok(())
}

/// Each wall between two free cells, as twice its cell plus its place in [`OWN_SIDES`].
fn inner_walls(walls: &Walls) -> Result<Vec<u32>, OutOfMemory> {
    let (width, height) = walls.size();
    let mut list = Vec::new();
    list.try_reserve_exact(2 * width * height - width - height)?;
    for cell in walls.cells().filter(|&cell| !walls.is_solid(cell)) {
        for (number, side) in (0..).zip(OWN_SIDES) {
            if !walls.is_solid(walls.neighbour(cell, side)) {
                list.push(2 * cell.0 + number);
            }
        }
    }
    Ok(list)
}

/// Which cells are connected so far: a union-find forest, with each cell's parent.
struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Every cell on its own.
    fn separate(places: usize) -> Result<Self, OutOfMemory> {
        let mut parents = Vec::new();
        parents.try_reserve_exact(places)?;
        parents.extend((0..).take(places));
        Ok(Self(parents))
    }

    /// Joins the pieces of two cells, and tells whether they were separate.
    ///
    /// This is Rem's algorithm: it climbs from both cells at once, and shortens both paths.
    fn join(&mut self, CellIndex(mut low): CellIndex, CellIndex(mut high): CellIndex) -> bool {
        let parents = &mut self.0;
        while parents[low as usize] != parents[high as usize] {
            if parents[low as usize] > parents[high as usize] {
                (low, high) = (high, low);
            }
            let above = parents[low as usize];
            parents[low as usize] = parents[high as usize];
            if above == low {
                return true;
            }
            low = above;
        }
        false
    }
}
