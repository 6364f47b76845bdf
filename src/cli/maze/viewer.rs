//! The maze on show, and what the menu does to it, whether on a full screen or through a pipe.

use std::path::PathBuf;

use anyhow::Result;

use super::paint::Palette;
use super::progress;
use crate::cli::replace;
use crate::maze::session::{Action, Session};
use crate::maze::{MazeGenerator, write};
use crate::text::escape;

/// A session, with the files and the colours that the command line adds to it.
pub(super) struct Viewer {
    /// The maze, and what is being done with it.
    pub(super) session: Session,
    /// The name of the file that it was read from.
    source: Option<String>,
    /// The file that each new maze replaces.
    output_file: Option<PathBuf>,
    /// The colours.
    pub(super) palette: Palette,
}

impl Viewer {
    /// Makes a maze, and writes it to `output_file`.
    pub(super) fn generate(generator: MazeGenerator, output_file: Option<PathBuf>) -> Result<Self> {
        let maze = progress::generate(&generator)?;
        if let Some(path) = &output_file {
            let _spinner = progress::spinner(generator.size, "writing");
            replace::write(path, |out| write::hex(&maze.plan, out))?;
        }
        let session = Session::new(generator, maze);
        Ok(Self {
            output_file,
            ..Self::new(session, None)
        })
    }

    /// Shows `session`, which may be of the file called `source`. No new maze replaces that file.
    pub(super) fn new(session: Session, source: Option<String>) -> Self {
        Self {
            session,
            source,
            output_file: None,
            palette: Palette::for_terminal(),
        }
    }

    /// Replaces the maze with one from a fresh seed.
    pub(super) fn new_maze(&mut self) -> Result<()> {
        self.replace(|generator| generator.seed = None)
    }

    /// Replaces the maze with the next algorithm's, from the same seed.
    pub(super) fn next_algorithm(&mut self) -> Result<()> {
        self.replace(|generator| generator.algorithm = generator.algorithm.next())
    }

    /// Replaces the maze and its file after a `change`. If that fails, both stay as they were.
    fn replace(&mut self, change: impl FnOnce(&mut MazeGenerator)) -> Result<()> {
        let (mut generator, showed_path) =
            (self.session.generator.clone(), self.session.shows_path());
        change(&mut generator);
        self.session = Self::generate(generator, self.output_file.clone())?.session;
        self.source = None;
        if showed_path {
            self.session.act(Action::TogglePath)?;
        }
        Ok(())
    }

    /// The four keys of the menu, and what each would do now.
    pub(super) fn menu(&self) -> [(&'static str, String); 4] {
        let path = ["show path", "hide path"][usize::from(self.session.shows_path())];
        [
            ("1", "new maze".into()),
            ("2", path.into()),
            ("3", format!("wall colour ({})", self.palette.wall_colour())),
            ("4", "quit".into()),
        ]
    }

    /// The size and the kind, such as `20x15 perfect maze`.
    pub(super) fn size_and_kind(&self) -> String {
        let generator = &self.session.generator;
        let kind = if generator.arcade {
            "arcade board"
        } else {
            kind(generator.perfect)
        };
        format!("{}x{} {kind}", generator.size.0, generator.size.1)
    }

    /// The size, the kind, and all that it takes to get this maze again. It is safe for a terminal.
    pub(super) fn caption(&self) -> String {
        let origin = match &self.session.generator.seed {
            Some(seed) => format!("{}, seed {seed}", self.session.generator.algorithm),
            None => format!("from {}", self.source.as_deref().unwrap_or_default()),
        };
        format!("{}, {}", self.size_and_kind(), escape(&origin))
    }

    /// The caption, and where the maze is stored.
    pub(super) fn summary(&self) -> String {
        let caption = self.caption();
        match (&self.output_file, &self.source) {
            (Some(path), _) => format!("{caption}, saved in {}", escape(&path.to_string_lossy())),
            (None, None) => format!("{caption}, not saved"),
            (None, Some(_)) => caption,
        }
    }
}

/// The name of a maze's kind, for a caption.
pub(super) fn kind(perfect: bool) -> &'static str {
    if perfect {
        "perfect maze"
    } else {
        "Pac-Man board"
    }
}
