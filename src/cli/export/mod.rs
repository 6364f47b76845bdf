//! `--export` in every command, and the booklets of the `generate` commands.

pub(super) mod booklet;
mod file;
pub(super) mod fonts;

pub(super) use file::Export;
