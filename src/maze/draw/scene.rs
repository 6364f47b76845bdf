//! What lies at each pixel of a maze's picture, whatever its scale.

#[cfg(feature = "cli")]
use super::scale::{Band, Stripe};
use crate::grid::{Direction, Point};
use crate::maze::floor_plan::{FloorPlan, Misstep};
use crate::maze::side::Side;
use crate::maze::walls::{CellIndex, Cells, OutOfMemory, Walls};
use crate::picture::Colour;

/// What a pixel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum Ink {
    /// An empty corridor.
    Floor,
    /// A wall.
    Wall,
    /// The 42.
    Pattern,
    /// The path, or the player's trail.
    Trail,
    /// The entry.
    Entry,
    /// The exit.
    Exit,
    /// The player, or the cell that an algorithm is working on.
    Head,
    /// A corridor that the search has been through, a cell that is not carved yet, or a faulty area.
    Shade,
    /// A faulty wall, or the middle of a faulty cell.
    Fault,
    /// The cross on the cell where a file's path goes wrong.
    Misstep,
}

/// The colour of each ink on paper. The ends differ in lightness too, for a grey printer.
pub(super) const fn on_paper(ink: Ink) -> Colour {
    match ink {
        Ink::Floor => Colour(255, 255, 255),
        Ink::Shade => Colour(240, 205, 250),
        Ink::Fault | Ink::Misstep => Colour(192, 38, 211),
        Ink::Wall => Colour(28, 33, 48),
        Ink::Pattern => Colour(94, 129, 244),
        Ink::Trail | Ink::Head => Colour(245, 158, 11),
        Ink::Entry => Colour(22, 163, 74),
        Ink::Exit => Colour(190, 18, 60),
    }
}

/// What is drawn on the floor: for each cell, the sides that a trail crosses, a shade, and faults.
#[derive(Debug, Default)]
pub(crate) struct Marks(Vec<u8>);

impl Marks {
    /// The bit of a shaded cell, above those of its sides.
    const SHADED: u8 = 0x10;
    /// The bit of a faulty cell.
    const FAULTY: u8 = 0x20;

    /// The bit of a faulty north or west `side`. The other two sides are the neighbours'.
    const fn faulty(side: Side) -> u8 {
        if matches!(side, Side::North) {
            0x40
        } else {
            0x80
        }
    }

    /// Room for marks on `walls`. The default value has none, and needs no memory.
    pub(crate) fn none(walls: &Walls) -> Result<Self, OutOfMemory> {
        walls.table(0).map(Self)
    }

    /// The trail of the plan's path.
    pub(crate) fn of_path(plan: &FloorPlan) -> Result<Self, OutOfMemory> {
        let mut marks = Self::none(&plan.walls)?;
        let mut cell = plan.walls.cell(plan.entry);
        for &side in &plan.path {
            marks.0[cell.index()] |= side.bit();
            cell = plan.walls.neighbour(cell, side);
            marks.0[cell.index()] |= side.opposite().bit();
        }
        Ok(marks)
    }

    /// Lays the trail across `side` of the cell at `point`, or takes it up if it lies there.
    pub(crate) fn toggle_trail(&mut self, walls: &Walls, point: Point, side: Side) {
        let cell = walls.cell(point);
        self.0[cell.index()] ^= side.bit();
        self.0[walls.neighbour(cell, side).index()] ^= side.opposite().bit();
    }

    /// Shades `cell`.
    pub(crate) fn shade(&mut self, cell: CellIndex) {
        self.0[cell.index()] |= Self::SHADED;
    }

    /// Marks `cell` as faulty.
    pub(crate) fn fault_cell(&mut self, cell: CellIndex) {
        self.0[cell.index()] |= Self::FAULTY;
    }

    /// Marks as faulty the side of the cell at `point` that faces `direction`.
    pub(crate) fn fault_side(&mut self, walls: &Walls, point: Point, direction: Direction) {
        if let Some((owner, side)) = Side::facing(direction).map(|side| north_or_west(point, side))
        {
            self.0[walls.cell(owner).index()] |= Self::faulty(side);
        }
    }

    /// Whether `cell` has any of these bits.
    #[inline]
    fn has(&self, cell: CellIndex, bits: u8) -> bool {
        (self.0.get(cell.index())).is_some_and(|marks| marks & bits != 0)
    }
}

/// In a picture, each cell draws only its north and west sides. This gives the cell and the side that
/// draw `side` of the cell at `point`.
fn north_or_west(Point { x, y }: Point, side: Side) -> (Point, Side) {
    match side {
        Side::East => (Point::new(x + 1, y), Side::West),
        Side::South => (Point::new(x, y + 1), Side::North),
        _ => (Point::new(x, y), side),
    }
}

/// All that one picture shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<'a> {
    /// The maze.
    pub(super) plan: &'a FloorPlan,
    /// Its walls, or those carved so far.
    walls: &'a Walls,
    /// What is on the floor.
    marks: &'a Marks,
    /// The entry.
    entry: CellIndex,
    /// The exit.
    exit: CellIndex,
    /// The player, or the cell that an algorithm is working on.
    head: Option<CellIndex>,
    /// In a puzzle, where solid cells are blank, the sides of the two ends that are drawn open.
    pub(super) gaps: Option<[Option<Side>; 2]>,
    /// Where the path of a file goes wrong.
    misstep: Option<Misstep>,
}

impl<'a> Scene<'a> {
    /// A cell that no picture has.
    const NOWHERE: CellIndex = CellIndex(u32::MAX);

    /// `plan`, with `marks` on its floor.
    pub(crate) fn of(plan: &'a FloorPlan, marks: &'a Marks) -> Self {
        Self {
            plan,
            walls: &plan.walls,
            marks,
            entry: plan.walls.cell(plan.entry),
            exit: plan.walls.cell(plan.exit),
            head: None,
            gaps: plan.is_puzzle.then(|| plan.gaps()),
            misstep: plan.misstep,
        }
    }

    /// `plan`, with nothing on its floor.
    pub(crate) fn bare(plan: &'a FloorPlan) -> Self {
        static NONE: Marks = Marks(Vec::new());
        Self::of(plan, &NONE)
    }

    /// The same, with other walls of the same size.
    pub(crate) fn with_walls(self, walls: &'a Walls) -> Self {
        Self { walls, ..self }
    }

    /// The same, with the entry and the exit only if they are to be `shown`.
    pub(crate) fn with_ends(mut self, shown: [bool; 2]) -> Self {
        self.entry = if shown[0] { self.entry } else { Self::NOWHERE };
        self.exit = if shown[1] { self.exit } else { Self::NOWHERE };
        self
    }

    /// The entry and the exit, if they are shown.
    pub(super) fn ends(&self) -> [Option<Point>; 2] {
        [self.entry, self.exit].map(|end| (end != Self::NOWHERE).then(|| self.walls.point(end)))
    }

    /// The same, with one cell picked out.
    pub(crate) fn with_head(self, head: Option<Point>) -> Self {
        let head = head.map(|point| self.walls.cell(point));
        Self { head, ..self }
    }

    /// The width and the height, in cells.
    pub(crate) fn size(&self) -> (usize, usize) {
        self.walls.size()
    }

    /// What closes the north or west `side` of `point`, which may lie just past the far border.
    ///
    /// Two cells of the 42 merge, so that the digits read as strokes.
    #[inline]
    pub(super) fn barrier(&self, point: Point, side: Side) -> Option<Ink> {
        let walls = self.walls;
        let cell = walls.cell(point);
        let other = walls.neighbour(cell, side);
        if walls.is_open(cell, side) || walls.is_open(other, side.opposite()) {
            return None;
        }
        let both_solid = walls.is_solid(cell) && walls.is_solid(other);
        if let Some([entry_gap, exit_gap]) = self.gaps {
            let gaps = [(self.entry, entry_gap), (self.exit, exit_gap)];
            let is_gap = gaps.contains(&(cell, Some(side)))
                || gaps.contains(&(other, Some(side.opposite())));
            return (!both_solid && !is_gap).then_some(Ink::Wall);
        }
        let is_inner =
            || walls.contains(point) && point.moved(side.direction(), 1, walls.size()).is_some();
        Some(if both_solid && is_inner() {
            Ink::Pattern
        } else {
            Ink::Wall
        })
    }

    /// Whether the north or west `side` of `point` is faulty, or is crossed by the misstep.
    #[inline]
    pub(super) fn is_faulty_side(&self, point: Point, side: Side) -> bool {
        let crossed = (self.misstep).and_then(|step| Some(north_or_west(step.point, step.side?)));
        crossed == Some((point, side))
            || self.marks.has(self.walls.cell(point), Marks::faulty(side))
    }

    /// Whether `cell` is marked as faulty.
    #[inline]
    pub(super) fn is_faulty(&self, cell: CellIndex) -> bool {
        self.marks.has(cell, Marks::FAULTY)
    }

    /// The ink of `cell` under all that stands on it.
    #[inline]
    pub(crate) fn floor(&self, cell: CellIndex) -> Ink {
        if self.walls.is_solid(cell) {
            self.gaps.map_or(Ink::Pattern, |_| Ink::Floor)
        } else if self.marks.has(cell, Marks::SHADED) || self.walls.exits(cell).is_empty() {
            Ink::Shade
        } else {
            Ink::Floor
        }
    }

    /// The bits of the sides of the cell at `point` on which a wall is drawn.
    pub(crate) fn drawn_walls(&self, point: Point) -> u8 {
        let drawn = Side::ALL.into_iter().filter(|&side| {
            let (owner, side) = north_or_west(point, side);
            self.barrier(owner, side) == Some(Ink::Wall)
        });
        drawn.map(Side::bit).sum()
    }

    /// The bits of the sides of the cell at `point` that the trail crosses.
    pub(crate) fn trail(&self, point: Point) -> u8 {
        let bits = Side::ALL.map(Side::bit).into_iter();
        bits.filter(|&bit| self.marks.has(self.walls.cell(point), bit))
            .sum()
    }

    /// The cell that is picked out.
    pub(crate) fn head(&self) -> Option<Point> {
        self.head.map(|cell| self.walls.point(cell))
    }
}

/// Pixels, for the terminal and for PNG.
#[cfg(feature = "cli")]
impl Scene<'_> {
    /// The ink where a column's stripe crosses a row's.
    #[inline]
    pub(crate) fn ink(&self, (x, across): Stripe, (y, down): Stripe) -> Ink {
        let point = Point::new(x, y);
        match (across, down) {
            (Band::Wall, Band::Wall) if self.gaps.is_some() && !self.touches_floor(point) => {
                Ink::Floor
            }
            (Band::Wall, Band::Wall) => Ink::Wall,
            (Band::Wall, _) => self.doorway(point, Side::West, down),
            (_, Band::Wall) => self.doorway(point, Side::North, across),
            // The corners and the middle of a cell make a cross.
            _ if self.misstep.is_some_and(|misstep| misstep.point == point)
                && (across == Band::Core) == (down == Band::Core) =>
            {
                Ink::Misstep
            }
            _ => self.room(self.walls.cell(point), across, down),
        }
    }

    /// Whether one of the four cells round the top left corner of `point` is free.
    fn touches_floor(&self, Point { x, y }: Point) -> bool {
        let (left, top) = (x.saturating_sub(1), y.saturating_sub(1));
        let around = [(x, y), (left, y), (x, top), (left, top)];
        around
            .into_iter()
            .any(|point| !self.walls.is_solid(self.walls.cell(point.into())))
    }

    /// The ink on `band` of the north or west `side` of the cell at `point`.
    #[inline]
    fn doorway(&self, point: Point, side: Side, band: Band) -> Ink {
        if self.is_faulty_side(point, side) {
            return Ink::Fault;
        }
        if let Some(ink) = self.barrier(point, side) {
            return ink;
        }
        let cell = self.walls.cell(point);
        let other = self.walls.neighbour(cell, side);
        if band == Band::Core && self.marks.has(cell, side.bit()) {
            Ink::Trail
        } else if self.marks.has(cell, Marks::SHADED) && self.marks.has(other, Marks::SHADED) {
            Ink::Shade
        } else {
            Ink::Floor
        }
    }

    /// The ink inside `cell`.
    #[inline]
    fn room(&self, cell: CellIndex, across: Band, down: Band) -> Ink {
        let trail_sides = match (across, down) {
            (Band::Core, Band::Core) => 0xf,
            (Band::Core, Band::Before) => Side::North.bit(),
            (Band::After, Band::Core) => Side::East.bit(),
            (Band::Core, Band::After) => Side::South.bit(),
            (Band::Before, Band::Core) => Side::West.bit(),
            _ => 0,
        };
        if Some(cell) == self.head {
            Ink::Head
        } else if (across, down) == (Band::Core, Band::Core) && self.is_faulty(cell) {
            Ink::Fault
        } else if cell == self.entry {
            Ink::Entry
        } else if cell == self.exit {
            Ink::Exit
        } else if self.marks.has(cell, trail_sides) {
            Ink::Trail
        } else {
            self.floor(cell)
        }
    }
}
