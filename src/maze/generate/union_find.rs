//! Keeps track of which cells are connected, while walls are opened in any order.

use crate::maze::walls::{CellIndex, OutOfMemory};

/// A union-find forest, as each cell's parent. Two cells are connected if they have the same root.
pub(super) struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Every cell on its own.
    pub(super) fn separate(places: usize) -> Result<Self, OutOfMemory> {
        let mut parents = Vec::new();
        parents.try_reserve_exact(places)?;
        parents.extend((0..).take(places));
        Ok(Self(parents))
    }

    /// Joins the pieces of two cells, and tells whether they were separate.
    ///
    /// This is Rem's algorithm: it climbs from both cells at once, and shortens both paths.
    pub(super) fn join(
        &mut self,
        CellIndex(mut low): CellIndex,
        CellIndex(mut high): CellIndex,
    ) -> bool {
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
