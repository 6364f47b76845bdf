//! `--size` and `--shape`, which word searches and mazes share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::input::{self, Kind, MIB, Reader};
use crate::grid::{self, Shape};
use crate::picture::image::Image;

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
    #[arg(long, value_name = "S", help = format!("The outline: {}; a drawing, such as rocket (see `tool drawings`); or a file, of text with # for a cell or a black-and-white PNG", Shape::names().join(", ")))]
    shape: Option<PathBuf>,
}

impl ShapeFlag {
    /// The shape's file, if it is not given by name.
    pub(super) fn path(&self) -> Option<&Path> {
        self.shape.as_deref().filter(|value| is_file(value))
    }

    /// The shape that was asked for.
    pub(super) fn load(&self, reader: Reader) -> Result<Option<Shape>> {
        let shape = self.shape.as_deref();
        shape
            .map(|value| load("--shape", value, reader))
            .transpose()
    }
}

/// Whether `value` names a shape's file. A file that has the name of one of the plain shapes is
/// given as `./heart`.
pub(super) fn is_file(value: &Path) -> bool {
    !Shape::is_plain(&value.to_string_lossy()) && value.exists() && !value.is_dir()
}

/// The shape that `value` names, which was given to `flag`.
pub(super) fn load(flag: &str, value: &Path, reader: Reader) -> Result<Shape> {
    let name = value.to_string_lossy();
    if !is_file(value) {
        return (name.parse()).with_context(|| format!("{flag} {name}: no such shape or file"));
    }
    let mut bytes = input::read_bytes(value, SHAPE)?;
    if !Image::is_picture(&bytes) {
        bytes = reader.recode(bytes, &name)?;
    }
    Shape::read(&bytes).with_context(|| name.to_string())
}
