//! `--export` as data for a game: JSON, the tile grid, or a Tiled map with its tileset.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::cli::{output, replace};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::write::json::MazeJson;
use crate::maze::write::{tiled, tiles};
use crate::random::Seed;

/// The name of the tileset's picture, which all the maps in a folder share.
const TILESET: &str = "maze-tiles.png";

/// A form in which a game loads a maze.
#[derive(Clone, Copy, Debug)]
pub(super) enum DataFormat {
    /// The size, the walls, the ends, the path and the seed.
    Json,
    /// The tile grid.
    Csv,
    /// A map for the Tiled editor.
    Tiled,
}

impl DataFormat {
    /// Writes `plan`, which `seed` made if it was generated, to `path`.
    pub(super) fn write(self, plan: &FloorPlan, seed: Option<&Seed>, path: &Path) -> Result<()> {
        match self {
            Self::Json => replace::write(path, |out| MazeJson::of(plan, seed).write(out)),
            Self::Csv => replace::write(path, |out| tiles::csv(&plan.walls, out)),
            Self::Tiled => {
                provide_tileset(&path.with_file_name(TILESET))?;
                replace::write(path, |out| tiled::map(plan, TILESET, out))
            }
        }
    }
}

/// Writes the tileset to `path`, unless a file is there: somebody may have repainted it.
fn provide_tileset(path: &Path) -> Result<()> {
    let ours = tiled::tileset()?;
    let Ok(found) = path.symlink_metadata() else {
        return replace::write(path, |out| out.write_all(&ours));
    };
    if found.len() != ours.len() as u64 || fs::read(path).is_ok_and(|bytes| bytes != ours) {
        output::warn(format_args!(
            "the map uses the {} that was there; delete it and export again for the plain tiles",
            path.display()
        ));
    }
    Ok(())
}
