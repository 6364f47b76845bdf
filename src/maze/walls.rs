//! The walls of a maze, in one byte a cell.
//!
//! ```text
//!      7       6      5   4    3   2   1   0
//!   visited  solid   parent    W   S   E   N
//! ```
//!
//! The low half is the cell's hex digit. The high half is all the memory that the backtracker
//! and the search need for a cell. A solid row above, one below and a solid column between the
//! rows frame the grid, so no step has to ask whether it is at the border.

use super::side::{Side, Sides};
use crate::grid::{Grid, Point};
use crate::random::Random;

/// The most cells that a maze may have.
pub(super) const MAX_CELLS: usize = 200_000_000;

/// The bits of the four walls.
const DIGIT: u8 = 0x0f;
/// The bit of the frame, the 42 and the outside of a shape.
pub(super) const SOLID: u8 = 0x40;
/// The bit of a cell that the current walk has reached.
const VISITED: u8 = 0x80;

/// The machine refused memory that a maze needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough memory for a maze this large")]
pub(crate) struct OutOfMemory;

impl From<std::collections::TryReserveError> for OutOfMemory {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self
    }
}

/// A cell's place among the bytes of [`Walls`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellIndex(pub(super) u32);

impl CellIndex {
    /// The place, as an index.
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Cells of any shape that a maze can be carved in, with a byte of notes for each.
pub(crate) trait Cells {
    /// Tells the walls of one cell apart.
    type Side: Copy + 'static;
    /// Every side that a cell can have, clockwise. A side's place here is its number.
    const SIDES: &'static [Self::Side];
    /// How far the number of the side that faces the parent is shifted left in a cell's byte. The bits
    /// below it are not for notes.
    const PARENT_SHIFT: u8;

    /// The number of `side`.
    fn number(side: Self::Side) -> u8;
    /// The byte of each [`CellIndex`].
    fn bytes(&self) -> &[u8];
    /// The same, to change.
    fn bytes_mut(&mut self) -> &mut [u8];
    /// The columns and the rows in which the cells are numbered.
    fn size(&self) -> (usize, usize);
    /// The cell in a column and a row.
    fn cell(&self, point: Point) -> CellIndex;
    /// The cell behind `side` of `cell`. Beyond the outline lies a solid one.
    fn neighbour(&self, cell: CellIndex, side: Self::Side) -> CellIndex;
    /// The same wall, seen from the cell behind it.
    fn back(&self, cell: CellIndex, side: Self::Side) -> Self::Side;
    /// Removes a wall, and returns the cell behind it.
    fn open(&mut self, cell: CellIndex, side: Self::Side) -> CellIndex;
    /// A random side of `cell` behind which lies a cell that passes `test`, if there is one.
    fn choose_side(
        &self,
        cell: CellIndex,
        test: impl Fn(&Self, CellIndex) -> bool,
        random: &mut Random,
    ) -> Option<Self::Side> {
        let passes = |side: &Self::Side| test(self, self.neighbour(cell, *side));
        let mut sides = Self::SIDES.iter().copied().filter(passes);
        let count = sides.clone().count();
        (count > 0).then(|| sides.nth(random.below(count)))?
    }

    /// How many places a table indexed by [`CellIndex::index`] needs.
    fn places(&self) -> usize {
        self.bytes().len()
    }

    /// The byte of `cell`.
    #[inline]
    fn byte(&self, cell: CellIndex) -> u8 {
        self.bytes()[cell.index()]
    }

    /// The byte of `cell`, to change.
    #[inline]
    fn byte_mut(&mut self, cell: CellIndex) -> &mut u8 {
        &mut self.bytes_mut()[cell.index()]
    }

    /// Whether `cell` belongs to the frame, the 42 or the outside of a shape.
    #[inline]
    fn is_solid(&self, cell: CellIndex) -> bool {
        self.byte(cell) & SOLID != 0
    }

    /// Every cell that is part of the maze, from `first` on.
    fn free_from(&self, first: CellIndex) -> impl Iterator<Item = CellIndex> {
        let bytes = self.bytes()[first.index()..].iter().zip(first.0..);
        bytes.filter_map(|(byte, place)| (byte & SOLID == 0).then_some(CellIndex(place)))
    }

    /// Marks `cell` as reached.
    #[inline]
    fn visit(&mut self, cell: CellIndex) {
        *self.byte_mut(cell) |= VISITED;
    }

    /// Marks `cell` as reached and notes the side of its parent, in one write. It must have no notes yet.
    #[inline]
    fn visit_from(&mut self, cell: CellIndex, parent: Self::Side) {
        *self.byte_mut(cell) |= VISITED | Self::number(parent) << Self::PARENT_SHIFT;
    }

    /// Whether `cell` has been reached.
    #[inline]
    fn is_visited(&self, cell: CellIndex) -> bool {
        self.byte(cell) & VISITED != 0
    }

    /// Whether `cell` can be reached and has not been yet.
    #[inline]
    fn is_unvisited(&self, cell: CellIndex) -> bool {
        self.byte(cell) < SOLID
    }

    /// Notes the side of `cell` that leads towards the root of the current walk.
    #[inline]
    fn set_parent_side(&mut self, cell: CellIndex, side: Self::Side) {
        let (byte, bits) = (self.byte_mut(cell), SOLID - (1 << Self::PARENT_SHIFT));
        *byte = *byte & !bits | Self::number(side) << Self::PARENT_SHIFT;
    }

    /// The side of `cell` that was noted as facing its parent.
    #[inline]
    fn parent_side(&self, cell: CellIndex) -> Self::Side {
        Self::SIDES[usize::from((self.byte(cell) % SOLID) >> Self::PARENT_SHIFT)]
    }

    /// The cell behind [`Self::parent_side`].
    #[inline]
    fn parent(&self, cell: CellIndex) -> CellIndex {
        self.neighbour(cell, self.parent_side(cell))
    }

    /// Clears what a walk noted, ready for the next one.
    fn clear_visits(&mut self) {
        for byte in self.bytes_mut() {
            *byte &= SOLID | ((1 << Self::PARENT_SHIFT) - 1);
        }
    }
}

/// The cells of a maze inside their solid frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walls {
    /// One column wider and two rows higher than the maze.
    bytes: Grid<u8>,
    /// The maze's own width and height.
    size: (usize, usize),
    /// What a step through each side adds to a [`CellIndex`]. A step back is a wrapping addition.
    steps: [u32; 4],
}

impl Walls {
    /// A grid with every wall closed.
    pub(super) fn closed((width, height): (usize, usize)) -> Result<Self, OutOfMemory> {
        let stride = u32::try_from(width + 1).or(Err(OutOfMemory))?;
        let mut bytes = Grid::filled(width + 1, height + 2, SOLID | DIGIT).ok_or(OutOfMemory)?;
        let rows = bytes.cells_mut().chunks_exact_mut(width + 1);
        for row in rows.skip(1).take(height) {
            row[..width].fill(DIGIT);
        }
        Ok(Self {
            bytes,
            size: (width, height),
            steps: [stride.wrapping_neg(), 1, stride, u32::MAX],
        })
    }

    /// The width and the height.
    pub(crate) fn size(&self) -> (usize, usize) {
        self.size
    }

    /// A table indexed by [`CellIndex::index`], full of `value`.
    pub(super) fn table<T: Clone>(&self, value: T) -> Result<Vec<T>, OutOfMemory> {
        let mut table = Vec::new();
        table.try_reserve_exact(self.places())?;
        table.resize(self.places(), value);
        Ok(table)
    }

    /// Whether `point` is inside the maze.
    pub(super) fn contains(&self, point: Point) -> bool {
        point.x < self.size.0 && point.y < self.size.1
    }

    /// Every point, in reading order.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = self.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// Where `cell` is.
    pub(super) fn point(&self, cell: CellIndex) -> Point {
        let stride = self.bytes.width();
        Point::new(cell.index() % stride, cell.index() / stride - 1)
    }

    /// Every cell in reading order, with the solid cells of the frame between the rows.
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = CellIndex> + Clone + use<> {
        let (first, end) = (Point::new(0, 0), Point::new(0, self.size.1));
        (self.cell(first).0..self.cell(end).0).map(CellIndex)
    }

    /// The cell behind `side` of `cell`, unless a wall is in the way.
    #[inline]
    pub(super) fn step(&self, cell: CellIndex, side: Side) -> Option<CellIndex> {
        self.is_open(cell, side).then(|| self.neighbour(cell, side))
    }

    /// The cell at `start`, and each that `path` then leads to.
    pub(super) fn along(&self, start: Point, path: &[Side]) -> impl Iterator<Item = CellIndex> {
        let mut sides = path.iter();
        let next = move |&cell: &CellIndex| Some(self.neighbour(cell, *sides.next()?));
        std::iter::successors(Some(self.cell(start)), next)
    }

    /// The hex digit of `cell`.
    pub(super) fn digit(&self, cell: CellIndex) -> u8 {
        self.byte(cell) & DIGIT
    }

    /// Sets the walls of `cell` alone, whatever its neighbours say.
    pub(super) fn set_digit(&mut self, cell: CellIndex, digit: u8) {
        *self.byte_mut(cell) = digit & DIGIT;
    }

    /// The hex digits of each row.
    pub(super) fn rows(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = u8>> {
        let (width, height) = self.size;
        let rows = self.bytes.rows().skip(1).take(height);
        rows.map(move |row| row[..width].iter().map(|byte| byte & DIGIT))
    }

    /// The sides of `cell` that have no wall.
    #[inline]
    pub(super) fn exits(&self, cell: CellIndex) -> Sides {
        Sides::from_bits(!self.byte(cell))
    }

    /// Whether `side` of `cell` has no wall.
    #[inline]
    pub(super) fn is_open(&self, cell: CellIndex, side: Side) -> bool {
        self.exits(cell).contains(side)
    }

    /// Puts a wall on both cells that share it.
    pub(super) fn close(&mut self, cell: CellIndex, side: Side) {
        *self.byte_mut(cell) |= side.bit();
        *self.byte_mut(self.neighbour(cell, side)) |= side.opposite().bit();
    }

    /// Makes `cell` a block that nothing enters.
    pub(super) fn make_solid(&mut self, cell: CellIndex) {
        *self.byte_mut(cell) = SOLID | DIGIT;
    }

    /// The sides of `cell` behind which lies a cell that passes `test`.
    #[inline]
    pub(super) fn sides_facing(
        &self,
        cell: CellIndex,
        test: impl Fn(&Self, CellIndex) -> bool,
    ) -> Sides {
        Sides::such_that(|side| test(self, self.neighbour(cell, side)))
    }
}

impl Cells for Walls {
    type Side = Side;
    const SIDES: &'static [Side] = &Side::ALL;
    const PARENT_SHIFT: u8 = 4;

    #[inline]
    fn number(side: Side) -> u8 {
        side as u8
    }

    #[inline]
    fn bytes(&self) -> &[u8] {
        self.bytes.cells()
    }

    #[inline]
    fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes.cells_mut()
    }

    fn size(&self) -> (usize, usize) {
        self.size
    }

    /// `point` may lie one column or row past the end, which gives a cell of the frame.
    #[inline]
    fn cell(&self, point: Point) -> CellIndex {
        let index = (point.y + 1) * self.bytes.width() + point.x;
        CellIndex(u32::try_from(index).expect("the limit on cells keeps their places in 32 bits"))
    }

    #[inline]
    fn neighbour(&self, cell: CellIndex, side: Side) -> CellIndex {
        CellIndex(cell.0.wrapping_add(self.steps[side as usize]))
    }

    #[inline]
    fn back(&self, _: CellIndex, side: Side) -> Side {
        side.opposite()
    }

    #[inline]
    fn open(&mut self, cell: CellIndex, side: Side) -> CellIndex {
        let next = self.neighbour(cell, side);
        *self.byte_mut(cell) &= !side.bit();
        *self.byte_mut(next) &= !side.opposite().bit();
        next
    }

    #[inline]
    fn choose_side(
        &self,
        cell: CellIndex,
        test: impl Fn(&Self, CellIndex) -> bool,
        random: &mut Random,
    ) -> Option<Side> {
        self.sides_facing(cell, test).choose(random)
    }
}
