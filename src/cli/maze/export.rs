//! `--export`: a picture of the maze, in a file.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use super::session::{self, Session};
use crate::cli::{platform, replace};
use crate::maze::draw::{Marks, Scene, png, vector};
use crate::picture::Format;

/// The flags that ask for a picture.
#[derive(Debug, Args)]
pub(super) struct ExportFlags {
    /// Write a picture (.png, .svg or .pdf) and end
    #[arg(long, value_name = "FILE", value_parser = Target::parse)]
    export: Option<Target>,
    /// Draw the path in the picture
    #[arg(long, requires = "export")]
    solution: bool,
}

/// A picture's file.
#[derive(Clone, Debug)]
struct Target {
    /// Where it goes.
    path: PathBuf,
    /// SVG or PDF. Without one, it is a PNG.
    vector: Option<Format>,
}

impl Target {
    /// The file named `text`, if its extension is one that we write.
    fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text);
        let vector = Format::of(&path);
        let is_png = (path.extension()).is_some_and(|end| end.eq_ignore_ascii_case("png"));
        if vector.is_none() && !is_png {
            return Err("the name must end in .png, .svg or .pdf");
        }
        Ok(Self { path, vector })
    }
}

/// A picture that can be written.
pub(super) struct Export<'a> {
    /// Its file.
    target: &'a Target,
    /// Whether it shows the path.
    solution: bool,
}

impl ExportFlags {
    /// The picture asked for, unless a maze of `size` is too large for it, or it would replace
    /// one of the files to `keep`.
    pub(super) fn checked(
        &self,
        size: (usize, usize),
        keep: &[&Path],
    ) -> Result<Option<Export<'_>>> {
        let Some(target) = &self.export else {
            return Ok(None);
        };
        let name = target.path.display();
        replace::check_destination(&target.path)?;
        if let Some(kept) = keep.iter().find(|kept| is_same_place(kept, &target.path)) {
            bail!(
                "the picture would replace {}; give --export another name",
                kept.display()
            );
        }
        if target.vector.is_some() && size.0 * size.1 > vector::MOST_CELLS {
            let most = vector::MOST_CELLS / 1_000_000;
            bail!("{name}: SVG and PDF take up to {most} million cells; export to a .png file");
        }
        if target.vector.is_none() && size.0.max(size.1) > png::LONGEST_SIDE {
            let most = png::LONGEST_SIDE;
            bail!("{name}: a PNG takes up to {most} cells on a side; choose a shorter maze");
        }
        Ok(Some(Export {
            target,
            solution: self.solution,
        }))
    }
}

/// Whether both paths lead to one file, which need not exist yet.
fn is_same_place(one: &Path, other: &Path) -> bool {
    let folder = |path: &Path| Path::new(".").join(path).with_file_name(".");
    let same_name = one.file_name() == other.file_name();
    platform::is_same_file(one, other)
        || same_name && platform::is_same_file(&folder(one), &folder(other))
}

impl Export<'_> {
    /// Draws the session's maze.
    pub(super) fn write(&self, session: &Session) -> Result<()> {
        let (board, path) = (&session.board, &self.target.path);
        let _spinner = session::spinner(board.walls.size(), "drawing");
        if let Some(format) = self.target.vector {
            let caption = caption(session, format);
            return replace::write(path, |out| {
                vector::write(board, self.solution, &caption, format, out)
            });
        }
        let marks = self.solution.then(|| Marks::of_path(board)).transpose()?;
        let marks = marks.unwrap_or_default();
        replace::write(path, |out| png::write(&Scene::of(board, &marks), out))
    }
}

/// The line under the picture. It leaves out a seed or a name that could not be read there.
fn caption(session: &Session, format: Format) -> String {
    const LONGEST: usize = 120;
    let full = session.caption();
    let has_font = format == Format::Svg || full.chars().all(|letter| letter <= 'ÿ');
    if has_font && full.chars().count() <= LONGEST {
        return full;
    }
    session.shape()
}
