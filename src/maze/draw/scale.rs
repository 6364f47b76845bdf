//! How the pixels along one axis divide among walls and cells.
//!
//! ```text
//!   | Wall | Before | Core | After | Wall | Before | ...  | Wall |
//!   '----------- cell 0 -----------'---- cell 1 ...       the far border
//! ```

/// A part of a cell along one axis. A path runs along the core.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    /// The wall on the north or the west.
    Wall,
    /// Between that wall and the core.
    Before,
    /// The middle.
    Core,
    /// Between the core and the next cell's wall.
    After,
}

/// A place along one axis: a column or row of cells, and a band of it.
pub(crate) type Stripe = (usize, Band);

/// The pixels that each band of a cell gets, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale(pub(crate) [usize; 4]);

impl Scale {
    /// The pixels from one wall to the next.
    pub(crate) const fn pitch(self) -> usize {
        self.0[0] + self.0[1] + self.0[2] + self.0[3]
    }

    /// The pixels that so many cells take, with both borders.
    pub(crate) const fn pixels(self, cells: usize) -> usize {
        cells * self.pitch() + self.0[0]
    }

    /// The first pixel of the core of `cell`.
    pub(crate) const fn core_of(self, cell: usize) -> usize {
        cell * self.pitch() + self.0[0] + self.0[1]
    }

    /// What `pixel` shows.
    pub(crate) fn stripe(self, pixel: usize) -> Stripe {
        let [wall, before, core, _] = self.0;
        let band = match pixel % self.pitch() {
            offset if offset < wall => Band::Wall,
            offset if offset < wall + before => Band::Before,
            offset if offset < wall + before + core => Band::Core,
            _ => Band::After,
        };
        (pixel / self.pitch(), band)
    }

    /// Calls `visit` with each stripe across so many cells, and its pixels.
    #[inline]
    pub(super) fn each_stripe(self, cells: usize, mut visit: impl FnMut(Stripe, usize)) {
        let bands = [Band::Wall, Band::Before, Band::Core, Band::After];
        for cell in 0..cells {
            for (band, pixels) in bands.into_iter().zip(self.0) {
                if pixels > 0 {
                    visit((cell, band), pixels);
                }
            }
        }
        visit((cells, Band::Wall), self.0[0]);
    }
}
