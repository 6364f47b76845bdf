//! `--size` and `--shape`, which word searches and mazes share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::input::{self, Kind, MIB, Reader};
use crate::grid::{self, Shape};

/// Reads `15x20`, or `20` for a square, where no side may pass `MAX_LEN`.
pub(super) fn parse_size<const MAX_LEN: usize>(text: &str) -> Result<(usize, usize), String> {
    grid::parse_size(text)
        .filter(|&(width, height)| width.max(height) <= MAX_LEN)
        .ok_or_else(|| format!("give columns and rows from 1 to {MAX_LEN}, such as 12x10"))
}

/// The file of `--shape`.
const SHAPE: Kind = Kind {
    name: "a shape",
    limit: 32 * MIB,
};

/// The `--shape` flag, to flatten into a command's arguments.
#[derive(Debug, Args)]
pub(super) struct ShapeFlag {
    #[arg(long, value_name = "S", help = format!("The outline: {}; or a file, of text with # for a cell or a black-and-white PNG", Shape::names().join(", ")))]
    shape: Option<PathBuf>,
}

impl ShapeFlag {
    /// The shape's file, if it is not given by name.
    pub(super) fn path(&self) -> Option<&Path> {
        self.shape.as_deref().filter(|path| named(path).is_none())
    }

    /// The shape that was asked for.
    pub(super) fn load(&self, reader: Reader) -> Result<Option<Shape>> {
        let Some(path) = self.path() else {
            return Ok(self.shape.as_deref().and_then(named));
        };
        let name = path.display();
        if !path.exists() {
            bail!(
                "--shape {name}: no such shape or file; the shapes are {}",
                Shape::names().join(", ")
            );
        }
        let mut bytes = input::read_bytes(path, SHAPE)?;
        if !bytes.starts_with(b"\x89PNG") {
            bytes = reader.recode(bytes, &name.to_string())?;
        }
        Shape::read(&bytes)
            .map(Some)
            .with_context(|| name.to_string())
    }
}

/// The figure that `value` names. A file of the same name is given as `./heart`.
fn named(value: &Path) -> Option<Shape> {
    Shape::named(value.to_str()?)
}
