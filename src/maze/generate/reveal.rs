//! Hidden pictures: a maze whose path, when it is coloured in, is a shape.
//!
//! The idea is that of Okamoto and Uehara (2009). The maze is cut into blocks of 2x2 cells, and each
//! block is one pixel of the picture. A corridor that runs along one side of a block can make a
//! detour through all four cells of the next block:
//!
//! ```text
//!   o--o  .  .        o--o--o--o
//!      |        =>             |
//!   o--o  .  .        o--o--o--o
//! ```
//!
//! So the path starts as a *spine* of blocks that crosses the picture, and makes detours until it
//! fills every block of it. The wrong branches grow by the same detours, so that the picture has
//! the same texture as its background and does not show.

use super::carver::{Carver, Step};
use super::puzzle_error::PuzzleError;
use crate::grid::{Mask, Point, Shape, ShapeError};
use crate::maze::side::{Side, Sides};
use crate::maze::walls::{CellIndex, Cells, Walls};
use crate::random::Random;

/// The fewest blocks along a side of the picture.
const MIN_BLOCKS: usize = 4;
/// The percent of the cells that the picture covers at least. A thinner one is thickened.
const MIN_COVER: usize = 21;
/// The percent that it covers at most. A fuller one gets a wider margin, to leave room for branches.
const MAX_COVER: usize = 70;
/// The most blocks in one wrong branch.
const MAX_BRANCH: usize = 8;
/// How much likelier the spine is to turn than to run straight on.
const TURNS_PER_STRAIGHT: usize = 8;
/// How many spines are tried before the picture is thickened where they fail.
const EXACT_TRIES: usize = 8;
/// How many spines are tried in all.
const MAX_TRIES: usize = 100;

/// The size of a maze that holds `shape` with so many blocks along its longer `side`.
pub(super) fn size_for(shape: &Shape, side: usize) -> (usize, usize) {
    // A shape that was written cell by cell grows by a whole factor, so that its cells stay alike.
    let own_side = shape.own_size().map(|(width, height)| width.max(height));
    with_margin(shape.size_for(own_side.map_or(side, |own| side.next_multiple_of(own))))
}

/// The size in cells of a picture of so many `blocks`, with a margin of one block round it.
fn with_margin(blocks: (usize, usize)) -> (usize, usize) {
    let cells = |blocks: usize| 2 * (blocks.max(MIN_BLOCKS) + 2);
    (cells(blocks.0), cells(blocks.1))
}

/// A picture, fitted to a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct HiddenPicture {
    /// The maze's columns and rows.
    size: (usize, usize),
    /// Which of the maze's blocks belong to the picture.
    blocks: Mask,
    /// The direction in which the path crosses the maze: east in a wide one, and else south.
    heading: Side,
    /// The blocks at which the path enters the picture and leaves it.
    end_blocks: [Point; 2],
}

impl HiddenPicture {
    /// `shape`, stretched over a maze of `size` but for a margin.
    pub(super) fn new(shape: &Shape, size: (usize, usize)) -> Result<Self, PuzzleError> {
        let (min_side, _) = with_margin((0, 0));
        if size.0.min(size.1) < min_side {
            return Err(PuzzleError::NoRoomForPicture { min_side });
        }
        let cover = |blocks: &Mask| 400 * blocks.count() / (size.0 * size.1);
        let mut margin = 1;
        let mut blocks = fit(shape, size, margin)?;
        while cover(&blocks) >= MAX_COVER {
            margin += 1;
            blocks = fit(shape, size, margin)?;
        }
        while cover(&blocks) < MIN_COVER {
            blocks = thickened(&blocks);
        }
        let heading = if size.0 > size.1 {
            Side::East
        } else {
            Side::South
        };
        let end_blocks = [heading.opposite(), heading].map(|side| outermost(&blocks, side));
        Ok(Self {
            size,
            blocks,
            heading,
            end_blocks,
        })
    }

    /// The entry and the exit, which lie on the border in line with the end blocks.
    pub(super) fn ends(&self) -> [Point; 2] {
        let [first, last] = self.end_blocks;
        match self.heading {
            Side::East => [(0, 2 * first.y), (self.size.0 - 1, 2 * last.y)],
            _ => [(2 * first.x, 0), (2 * last.x, self.size.1 - 1)],
        }
        .map(Point::from)
    }

    /// Carves the whole maze.
    pub(super) fn carve(&self, carver: &mut Carver<impl FnMut(Step)>) {
        let (picture, spine) = self.plan(&mut carver.random);
        let [entry, exit] = self.ends().map(|end| carver.walls.cell(end));
        carve_line(
            carver,
            entry,
            corner(&carver.walls, spine[0].block, 0),
            self.heading,
        );
        let mut cell = entry;
        for link in &spine {
            carve_block(carver, link.block, link.closed);
            // The path enters each block at corner 0 or 2, and so leaves it at corner 1 or 3.
            let last_corner = corner(&carver.walls, link.block, link.onward as u8 | 1);
            cell = carver.open(last_corner, link.onward);
        }
        carve_line(carver, cell, exit, self.heading);

        let spine = spine.iter().map(|link| link.block).collect();
        let path = add_detours(carver, spine, &picture, usize::MAX);
        add_branches(carver, path, &Mask::from_fn(picture.size(), |_| true));
        join_leftover_cells(carver);
        carver.walls.clear_visits();
    }

    /// The picture to carve, and a spine from which detours reach all of it.
    ///
    /// The spine leaves one side of each of its blocks closed, and no detour can start there. If a
    /// thin limb hangs on such a side, another spine is tried. Where two limbs face each other
    /// across a thin body no spine may do, so the picture is thickened there.
    fn plan(&self, random: &mut Random) -> (Mask, Vec<Link>) {
        let mut picture = self.blocks.clone();
        let mut tries = 0;
        loop {
            let spine = self.random_spine(&picture, random);
            let stranded = stranded_limbs(&picture, &spine);
            tries += 1;
            if stranded.is_empty() || tries == MAX_TRIES {
                return (picture, spine);
            }
            if tries >= EXACT_TRIES {
                let is_near = |one: Point, other: Point| {
                    one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1
                };
                picture = Mask::from_fn(picture.size(), |block| {
                    picture.contains(block)
                        || (self.is_between_ends(block)
                            && stranded.iter().any(|&base| is_near(base, block)))
                });
            }
        }
    }

    /// Whether `block` lies between the two end blocks, where it cannot be in the way of the straight
    /// lines that lead to them from the border.
    fn is_between_ends(&self, block: Point) -> bool {
        let [first, last] = self.end_blocks;
        match self.heading {
            Side::East => (first.x..=last.x).contains(&block.x),
            _ => (first.y..=last.y).contains(&block.y),
        }
    }

    /// A random chain of blocks of `picture` from the first end block to the last.
    fn random_spine(&self, picture: &Mask, random: &mut Random) -> Vec<Link> {
        let ([first, last], (width, height)) = (self.end_blocks, picture.size());
        // A search from the last block, in random order, notes at each block the side that leads back.
        let mut onward = vec![None; width * height];
        let mut frontier = vec![(last, self.heading, false)];
        while !frontier.is_empty() {
            let index = random.below(frontier.len());
            let (block, side, is_straight) = frontier[index];
            // A straight piece of spine looks like a comb, which would stand out. So it has to wait.
            if is_straight && random.below(TURNS_PER_STRAIGHT) > 0 {
                continue;
            }
            frontier.swap_remove(index);
            if let unknown @ None = &mut onward[block.y * width + block.x] {
                *unknown = Some(side);
                for back in Side::ALL {
                    let next = beside(picture, block, back.opposite());
                    frontier.extend(next.map(|next| (next, back, back == side)));
                }
            }
        }
        let (mut spine, mut block, mut from) = (Vec::new(), first, self.heading.opposite());
        loop {
            let side = onward[block.y * width + block.x].expect("the picture is in one piece");
            spine.push(Link::new(block, from, side));
            match beside(picture, block, side) {
                Some(next) if block != last => (block, from) = (next, side.opposite()),
                _ => return spine,
            }
        }
    }
}

/// One block of the spine. The path runs through it in a U, along three of its four sides.
struct Link {
    /// Its column and row, in blocks.
    block: Point,
    /// The side through which the path leaves.
    onward: Side,
    /// The side that the U leaves out, between the path's first cell here and its last.
    closed: Side,
}

impl Link {
    /// The link at `block` that is entered through the side `from`, and left through `onward`.
    fn new(block: Point, from: Side, onward: Side) -> Self {
        // Of the two corners of a side, the path enters at the even one and leaves at the odd one.
        let (first, last) = ((from as u8).next_multiple_of(2) % 4, onward as u8 | 1);
        let closed = Side::numbered(if first + 1 == last { first } else { last });
        Self {
            block,
            onward,
            closed,
        }
    }
}

/// The blocks of a maze of `size` that `shape` covers, with a `margin` of blocks round it.
fn fit(shape: &Shape, size: (usize, usize), margin: usize) -> Result<Mask, ShapeError> {
    let blocks = (size.0 / 2, size.1 / 2);
    let picture = shape.mask((blocks.0 - 2 * margin, blocks.1 - 2 * margin));
    // The error counts blocks, but a person gives the size in cells.
    let picture = picture.map_err(|error| match error {
        ShapeError::FallsApart { would_do, .. } => ShapeError::FallsApart {
            size,
            would_do: would_do.map(with_margin),
        },
        other => other,
    })?;
    Ok(picture.centred_in(blocks))
}

/// `blocks` with one more block on every side, as far as the margin.
fn thickened(blocks: &Mask) -> Mask {
    let (width, height) = blocks.size();
    Mask::from_fn(blocks.size(), |block| {
        let is_inside = (1..width - 1).contains(&block.x) && (1..height - 1).contains(&block.y);
        let touches = |side| beside(blocks, block, side).is_some();
        blocks.contains(block) || (is_inside && Side::ALL.into_iter().any(touches))
    })
}

/// The middle one of the `blocks` that lie farthest towards `side`.
fn outermost(blocks: &Mask, side: Side) -> Point {
    let (right, down) = side.direction().offset();
    let reach = |block: &Point| right * block.x.cast_signed() + down * block.y.cast_signed();
    let farthest = blocks.points().map(|block| reach(&block)).max();
    let is_farthest = |block: &Point| Some(reach(block)) == farthest;
    let row: Vec<_> = blocks.points().filter(is_farthest).collect();
    row[row.len() / 2]
}

/// The block behind `side` of `block`, if it is one of `blocks`.
fn beside(blocks: &Mask, block: Point, side: Side) -> Option<Point> {
    let next = block.moved(side.direction(), 1, blocks.size())?;
    blocks.contains(next).then_some(next)
}

/// The blocks of `picture` that touch the `spine`, but that no detour from it can reach.
fn stranded_limbs(picture: &Mask, spine: &[Link]) -> Vec<Point> {
    let mut rest = picture.clone();
    for link in spine {
        rest.remove(link.block);
    }
    for link in spine {
        for side in Side::ALL.into_iter().filter(|&side| side != link.closed) {
            if let Some(next) = beside(&rest, link.block, side) {
                rest.remove_piece(next);
            }
        }
    }
    let behind_closed_side = |link: &Link| beside(&rest, link.block, link.closed);
    spine.iter().filter_map(behind_closed_side).collect()
}

/// A cell of `block`. They are numbered clockwise from the top left, so that the side with the
/// number n runs from corner n to corner n + 1.
fn corner(walls: &Walls, block: Point, number: u8) -> CellIndex {
    let (right, down) = [(0, 0), (1, 0), (1, 1), (0, 1)][usize::from(number % 4)];
    walls.cell(Point::new(2 * block.x + right, 2 * block.y + down))
}

/// The block of `area` behind `side` of `block`, if none of its cells is carved yet.
fn free_beside(walls: &Walls, area: &Mask, block: Point, side: Side) -> Option<Point> {
    let is_free = |&next: &Point| (0..4).all(|n| walls.is_unvisited(corner(walls, next, n)));
    beside(area, block, side).filter(is_free)
}

/// Carves a straight line `from` one cell `to` another.
fn carve_line(carver: &mut Carver<impl FnMut(Step)>, from: CellIndex, to: CellIndex, side: Side) {
    let mut cell = from;
    carver.walls.visit(cell);
    while cell != to {
        cell = carver.open(cell, side);
        carver.walls.visit(cell);
    }
}

/// Joins the cells of `block` in a U, along every side but the `closed` one.
fn carve_block(carver: &mut Carver<impl FnMut(Step)>, block: Point, closed: Side) {
    for side in Side::ALL {
        let cell = corner(&carver.walls, block, side as u8);
        carver.walls.visit(cell);
        if side != closed {
            carver.open(cell, side.clockwise());
        }
    }
}

/// Lengthens the corridor that runs through `blocks` by detours into the free blocks of `area`,
/// until it has `max_blocks` or is boxed in. Returns all of its blocks.
fn add_detours(
    carver: &mut Carver<impl FnMut(Step)>,
    mut blocks: Vec<Point>,
    area: &Mask,
    max_blocks: usize,
) -> Vec<Point> {
    let mut stack = blocks.clone();
    carver.random.shuffle(&mut stack);
    while let Some(&block) = stack.last().filter(|_| blocks.len() < max_blocks) {
        let walls = &carver.walls;
        let runs_along =
            |side: Side| walls.is_open(corner(walls, block, side as u8), side.clockwise());
        let next = Side::ALL.map(|side| free_beside(walls, area, block, side));
        let sides = Sides::such_that(|side| runs_along(side) && next[side as usize].is_some());
        let Some((side, Some(next))) = carver
            .choose(&sides)
            .map(|side| (side, next[side as usize]))
        else {
            stack.pop();
            continue;
        };
        let cells = [0, 1].map(|n| corner(&carver.walls, block, side as u8 + n));
        carver.close(cells[0], side.clockwise());
        for cell in cells {
            carver.open(cell, side);
        }
        carve_block(carver, next, side.opposite());
        blocks.push(next);
        stack.push(next);
    }
    blocks
}

/// Fills the free blocks of `area` with wrong branches, each of which is one winding corridor.
///
/// The first round of them forks from the `path`, wherever there is room. That gives the solver the
/// most choices, and puts the most gaps in the picture's outline. Each later round forks from the last.
fn add_branches(carver: &mut Carver<impl FnMut(Step)>, path: Vec<Point>, area: &Mask) {
    let mut newest = path;
    while !newest.is_empty() {
        let all_sides = |block| Side::ALL.map(|side| (block, side));
        let mut forks: Vec<_> = newest.drain(..).flat_map(all_sides).collect();
        carver.random.shuffle(&mut forks);
        for (block, side) in forks {
            if let Some(next) = free_beside(&carver.walls, area, block, side) {
                let door = side as u8 + u8::from(carver.random.below(2) == 0);
                carver.open(corner(&carver.walls, block, door), side);
                carve_block(carver, next, side.opposite());
                newest.extend(add_detours(carver, vec![next], area, MAX_BRANCH));
            }
        }
    }
}

/// Joins the cells that are in no whole block to the maze, as short dead ends. They lie beside the
/// lines to the two ends, and in the last row or column of a maze with an odd side.
fn join_leftover_cells(carver: &mut Carver<impl FnMut(Step)>) {
    let walls = &carver.walls;
    let mut leftover: Vec<_> = walls
        .cells()
        .filter(|&cell| walls.is_unvisited(cell))
        .collect();
    while !leftover.is_empty() {
        for &cell in &leftover {
            let sides = carver.walls.sides_facing(cell, Walls::is_visited);
            if carver.walls.is_unvisited(cell)
                && let Some(side) = carver.choose(&sides)
            {
                carver.open(cell, side);
                carver.walls.visit(cell);
                // Up to two more cells make the dead end less of a stub.
                carver
                    .grow_from(cell)
                    .and_then(|next| carver.grow_from(next));
            }
        }
        leftover.retain(|&cell| carver.walls.is_unvisited(cell));
    }
}
