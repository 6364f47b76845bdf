//! `--export`: the maze in a file, as a picture or as data.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use clap::Args;

use super::progress;
use super::viewer::Viewer;
use crate::cli::export::Export;
use crate::cli::{output, replace};
use crate::maze::draw::{Marks, Scene, png, vector};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::tiled;
use crate::maze::write::{self, MazeJson};
use crate::picture::{Fonts, Format};
use crate::random::Seed;

/// What a maze can be exported as.
#[derive(Clone, Copy, Debug)]
pub(super) enum MazeFormat {
    /// Pixels.
    Png,
    /// Lines.
    Vector(Format),
    /// Numbers for a game, in the form that this extension names.
    Data(&'static str),
}

/// The extension of each format.
const EXTENSIONS: &[(&str, MazeFormat)] = &[
    ("png", MazeFormat::Png),
    ("svg", MazeFormat::Vector(Format::Svg)),
    ("pdf", MazeFormat::Vector(Format::Pdf)),
    ("json", MazeFormat::Data("json")),
    ("csv", MazeFormat::Data("csv")),
    ("tmj", MazeFormat::Data("tmj")),
];

/// The extensions of the pictures alone.
pub(super) const PICTURES: &[(&str, MazeFormat)] = EXTENSIONS.split_at(3).0;

/// The flags that ask for an export.
#[derive(Debug, Args)]
pub(super) struct ExportFlags {
    /// Write a picture (.png, .svg, .pdf) or data for a game (.json, .csv, .tmj), and end
    #[arg(long, value_name = "FILE", value_parser = Export::parser(EXTENSIONS))]
    export: Option<Export<MazeFormat>>,
    /// Draw the path in the picture
    #[arg(long, requires = "export")]
    solution: bool,
}

impl ExportFlags {
    /// Whether there is an export. It is refused if a maze of `size` is too large for it, or if it
    /// would replace one of the files to `keep`.
    pub(super) fn check(&self, size: (usize, usize), keep: &[&Path]) -> Result<bool> {
        if let Some(export) = &self.export {
            export.check(keep)?;
            check_size(export, size)?;
        }
        Ok(self.export.is_some())
    }

    /// Writes the viewer's maze, if there is an export.
    pub(super) fn write(&self, viewer: &Viewer) -> Result<()> {
        let Some(export) = &self.export else {
            return Ok(());
        };
        let (plan, seed) = (&viewer.session.plan, &viewer.session.generator.seed);
        let _spinner = progress::spinner(plan.walls.size(), "drawing");
        match export.format {
            MazeFormat::Data(extension) => write_data(plan, seed.as_ref(), extension, &export.path),
            MazeFormat::Vector(format) => {
                let (scene, caption) = (Scene::bare(plan), caption(viewer, format));
                export
                    .write(|out| vector::write(scene, self.solution, (&caption, &[]), format, out))
            }
            MazeFormat::Png => {
                let marks = self.solution.then(|| Marks::of_path(plan)).transpose()?;
                let marks = marks.unwrap_or_default();
                export.write(|out| png::write(&Scene::of(plan, &marks), out))
            }
        }
    }
}

/// Refuses a maze of `size` that is too large for the format, and warns if viewers may refuse it.
pub(super) fn check_size(export: &Export<MazeFormat>, size: (usize, usize)) -> Result<()> {
    let name = export.path.display();
    let pixels = match export.format {
        MazeFormat::Vector(_) if size.0 * size.1 > vector::MAX_CELLS => {
            let most = vector::MAX_CELLS / 1_000_000;
            bail!("{name}: SVG and PDF take up to {most} million cells; export to a .png file");
        }
        MazeFormat::Png if size.0.max(size.1) > png::MAX_SIDE => {
            let most = png::MAX_SIDE;
            bail!("{name}: a PNG takes up to {most} cells on a side; choose a shorter maze");
        }
        MazeFormat::Png => png::longer_side(size),
        MazeFormat::Vector(Format::Svg) => {
            (size.0.max(size.1) + 1) * usize::from(vector::MIN_PIXELS)
        }
        MazeFormat::Vector(_) | MazeFormat::Data(_) => 0,
    };
    export.warn_if_too_large(pixels, "choose a shorter maze");
    Ok(())
}

/// The line under the picture. It leaves out a seed or a name that could not be read there.
fn caption(viewer: &Viewer, format: Format) -> String {
    const MAX_LEN: usize = 120;
    let full = viewer.caption();
    let has_font = format == Format::Svg || Fonts::default().can_print(&full);
    if has_font && full.chars().count() <= MAX_LEN {
        return full;
    }
    viewer.size_and_kind()
}

/// The name of the tileset's picture, which all the maps in a folder share.
const TILESET: &str = "maze-tiles.png";

/// Writes `plan`, which `seed` made if it was generated, as JSON, as tiles or as a map for Tiled.
pub(super) fn write_data(
    plan: &FloorPlan,
    seed: Option<&Seed>,
    extension: &str,
    path: &Path,
) -> Result<()> {
    match extension {
        "json" => replace::write(path, |out| MazeJson::of(plan, seed).write(out)),
        "csv" => replace::write(path, |out| write::csv(&plan.walls, out)),
        _ => {
            provide_tileset(&path.with_file_name(TILESET))?;
            replace::write(path, |out| tiled::map(plan, TILESET, out))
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
