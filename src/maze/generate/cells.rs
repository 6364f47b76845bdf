//! Lays out the cells that a puzzle's options ask for, or finds a size at which that would work.

use super::braid::MIN_LOOPS;
use super::ground::Ground;
use super::options::{MAX_SIDE, Options};
use super::puzzle_error::PuzzleError;
use crate::grid::{Mask, Point, ShapeError};
use crate::maze::mesh::Mesh;
use crate::maze::tiling::Tiling;
use crate::maze::walls::OutOfMemory;

/// The most rings of a round puzzle, which is then as wide as the largest square one.
const MAX_RINGS: usize = MAX_SIDE / 2;

/// The cells of the maze at `size`, if they are enough for a maze.
pub(super) fn checked_mesh(options: &Options, size: (usize, usize)) -> Result<Mesh, PuzzleError> {
    check_size(options.grid, size)?;
    let (width, height) = size;
    if options.grid == Tiling::Round {
        return Ok(Mesh::round(width));
    }
    let cells = match mesh(options, size)? {
        Some(mesh) if is_enough(options, &mesh, size) => return Ok(mesh),
        mesh => mesh.map(|mesh| mesh.len()),
    };
    let would_do = larger_size_that_works(options, size);
    Err(match cells {
        None => ShapeError::FallsApart { size, would_do }.into(),
        Some(1) => PuzzleError::SingleCell {
            width,
            height,
            would_do,
        },
        Some(_) => PuzzleError::NoRoomForLoops {
            width,
            height,
            would_do,
        },
    })
}

/// Refuses a size that is out of range, or for which there is too little memory.
fn check_size(grid: Tiling, (width, height): (usize, usize)) -> Result<(), PuzzleError> {
    /// The peak that a level 5 maze was measured to take, rounded up.
    const BYTES_PER_CELL: usize = 128;
    let cells = match grid {
        Tiling::Round if width == height && (1..=MAX_RINGS).contains(&width) => 3 * width * width,
        Tiling::Round => return Err(PuzzleError::BadRings { most: MAX_RINGS }),
        _ if width.min(height) == 0 || width.max(height) > MAX_SIDE => {
            return Err(PuzzleError::BadSize {
                width,
                height,
                most: MAX_SIDE,
            });
        }
        Tiling::Triangle => 2 * width * height,
        _ => width * height,
    };
    // A mesh has many tables, and the program would abort if one of them could not be allocated.
    // Asking for all of the memory once turns that into an ordinary error.
    let reserved = Vec::<[u8; BYTES_PER_CELL]>::new().try_reserve_exact(cells);
    Ok(reserved.map_err(OutOfMemory::from)?)
}

/// Whether `mesh` has room for an entry and an exit, and for the loops of an arcade board.
fn is_enough(options: &Options, mesh: &Mesh, size: (usize, usize)) -> bool {
    let has_loops = |ground: Ground| ground.room_for_loops(size) >= MIN_LOOPS;
    mesh.len() > 1 && (!options.arcade || ground(options, size).is_ok_and(has_loops))
}

/// A size to suggest in place of one that is too small, if one of the few that it tries works.
fn larger_size_that_works(options: &Options, size: (usize, usize)) -> Option<(usize, usize)> {
    let (width, height) = size;
    let a_little_larger = [1, 2, 4, 8].map(|more| (width + more, height + more));
    let works = |&size: &(usize, usize)| {
        size.0.max(size.1) <= MAX_SIDE
            && matches!(mesh(options, size), Ok(Some(mesh)) if is_enough(options, &mesh, size))
    };
    a_little_larger
        .into_iter()
        .chain([(3 * width, 3 * height)])
        .find(works)
}

/// The cells that a square maze of `size` may use.
pub(super) fn ground(options: &Options, size: (usize, usize)) -> Result<Ground, ShapeError> {
    let mask = options.shape.as_ref().map(|shape| shape.mask(size));
    Ok(mask.transpose()?.map_or(Ground::Plain, Ground::Shape))
}

/// The squares, hexagons or triangles at `size`. It is `None` if the shape falls apart on that grid.
fn mesh(options: &Options, size: (usize, usize)) -> Result<Option<Mesh>, ShapeError> {
    let (grid, (width, height)) = (options.grid, size);
    let Some(shape) = &options.shape else {
        let width = match grid {
            // An odd number of triangles makes both ends of a row alike.
            Tiling::Triangle => (2 * width - 1).max(2),
            _ => width,
        };
        return Ok(Some(Mesh::new(
            grid,
            &Mask::from_fn((width, height), |_| true),
        )));
    };
    let squares = shape.mask(size)?;
    // The centres of hexagons and of triangles lie on every half column, so that is where a picture
    // is sampled. A shape that was written cell by cell keeps its cells.
    let halves = || shape.mask((2 * width + 1, options.rows(height))).ok();
    let is_written = shape.own_size().is_some();
    let mask = match grid {
        Tiling::Hex if !is_written => halves().map(|halves| {
            Mask::from_fn((width + 1, halves.size().1), |Point { x, y }| {
                halves.contains(Point::new(2 * x + y % 2, y))
            })
        }),
        Tiling::Triangle if !is_written => halves(),
        Tiling::Triangle => Some(Mask::from_fn((2 * width, height), |Point { x, y }| {
            squares.contains(Point::new(x / 2, y))
        })),
        _ => return Ok(Some(Mesh::new(grid, &squares))),
    };
    Ok(mask.and_then(|mask| Mesh::in_one_piece(grid, &mask)))
}
