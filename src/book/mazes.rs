//! A chapter of mazes, which take the proportions of their space on the page.

use super::error::{BookError, Cause, Place};
use super::manifest::{Files, Table};
use super::outline::{Made, Outline, Workshop};
use super::turns::{self, Count, turn};
use crate::maze::draw::SIDE_DOOR_RATIO;
use crate::maze::{Options, Tiling};
use crate::picture::ink::MILLIMETRE;
use crate::print::Plan;
use crate::series::{Generate, check_series};

/// The narrowest corridor that a pencil can follow, in points.
const MIN_CELL: f64 = 3.0;

/// The options of each maze of a chapter.
pub(super) struct Mazes {
    recipes: Vec<Options>,
    /// Where their size is given, or else where the chapter starts.
    size_place: Place,
}

impl Mazes {
    /// Reads the keys that are left in `table`.
    pub(super) fn read(
        mut table: Table,
        count: Count,
        files: &mut dyn Files,
    ) -> Result<Self, BookError> {
        let shapes = turns::shapes(&mut table, "shape", files)?;
        let hidden = turns::shapes(&mut table, "reveal", files)?;
        let icons = turns::icons(&mut table, files)?;
        let lengths = [shapes.len(), hidden.len(), icons.len()];
        let count = lengths.into_iter().fold(count, Count::with_list);
        let mut recipes: Vec<Options> = turns::options(&table, count, &["shape", "reveal"])?;
        // Book files exist that give an arcade board a level by name. It has never had any effect.
        let has_named_level = table
            .keys
            .iter()
            .any(|key| key.name == "level" && !key.value.to_string().contains(char::is_numeric));
        for (index, options) in recipes.iter_mut().enumerate() {
            options.level.take_if(|_| options.arcade && has_named_level);
            options.shape = turn(&shapes, index).cloned();
            options.reveal = turn(&hidden, index).cloned();
            options.icons = turn(&icons, index).cloned();
        }
        let sizes = recipes.iter().filter_map(|options| options.size);
        let cells: f64 = sizes.map(|size| size.0 as f64 * size.1 as f64).sum();
        check_series(recipes.len(), cells / recipes.len() as f64)
            .map_err(|error| table.place.error(Cause::Series(error)))?;
        Ok(Self {
            recipes,
            size_place: table.place_of("size").clone(),
        })
    }

    /// The number of mazes.
    pub(super) fn count(&self) -> usize {
        self.recipes.len()
    }

    /// Refuses a size that is sure to be too fine to solve, before any time is spent on it.
    pub(super) fn check_size(&self, outline: &Outline, plan: &Plan<'_>) -> Result<(), BookError> {
        for options in &self.recipes {
            let Some(size) = options.size.or_else(|| options.shape.as_ref()?.own_size()) else {
                continue;
            };
            let cell = plan.max_unit(extent(options.grid, size), outline.per_page[0]);
            if cell < MIN_CELL {
                let millimetres = cell / MILLIMETRE;
                return Err(self.size_place.error(Cause::TooFine { millimetres }));
            }
        }
        Ok(())
    }

    /// Makes the mazes.
    pub(super) fn make(
        &self,
        outline: &Outline,
        workshop: &mut Workshop<'_>,
    ) -> Result<Vec<Box<dyn Made>>, BookError> {
        let space = workshop.plan.space(outline.per_page[0]);
        outline.series(self.count(), workshop, |index, seed| {
            let mut options = self.recipes[index].clone();
            options.size = options.size.or_else(|| size_for(&options, space));
            let maze = options.generate(seed);
            maze.map_err(|error| outline.place.error(error))
        })
    }
}

/// The size that has as many cells as the level of `options` asks for, in the proportions of this
/// `space`. There is none if the maze is no plain rectangle, or if its entry or exit is given as a
/// cell, which another size might not have.
fn size_for(options: &Options, space: (f64, f64)) -> Option<(usize, usize)> {
    let has_outline = options.shape.is_some() || options.reveal.is_some();
    if has_outline || options.grid == Tiling::Round || options.has_cell_ends() {
        return None;
    }
    let (columns, rows) = options.usual_size();
    let cells = columns * rows;
    // Roughly how many cells the markers at its two doors add to a maze's width or height.
    let markers = if options.icons.is_some() { 4.0 } else { 1.5 };
    // Other cells open at a slant, which the ratio does not predict. Their markers count as height.
    let has_squares = matches!(options.grid, Tiling::Square | Tiling::Weave);
    let mismatch = |&size: &(usize, usize)| {
        let (width, height) = extent(options.grid, size);
        let proportions = if has_squares && width > SIDE_DOOR_RATIO * height {
            (width + markers) / height
        } else {
            width / (height + markers)
        };
        let ratio = proportions / (space.0 / space.1);
        ratio.max(1.0 / ratio)
    };
    // On a very narrow page, a maze that filled the space would be a mere corridor.
    let widths = columns.div_ceil(2)..=2 * columns;
    let sizes = widths.map(|width| (width, (cells + width / 2) / width));
    sizes.min_by(|one, other| mismatch(one).total_cmp(&mismatch(other)))
}

/// The least width and height of a maze of this `size` on this `grid`, in widths of a corridor.
fn extent(grid: Tiling, (columns, rows): (usize, usize)) -> (f64, f64) {
    /// How far apart the rows of hexagons or triangles are.
    const LOW_ROW: f64 = 0.866;
    let (width, height) = (columns as f64, rows as f64);
    match grid {
        // Its size is the number of rings.
        Tiling::Round => (2.0 * width - 1.0, 2.0 * height - 1.0),
        Tiling::Hex | Tiling::Triangle => (width, LOW_ROW * height),
        _ => (width, height),
    }
}
