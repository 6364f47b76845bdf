//! The maze on show, and what the menu does to it, whether on a full screen or through a pipe.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use super::paint::WallColour;
use crate::cli::{progress, replace};
use crate::maze::draw::Marks;
use crate::maze::{Board, Maze, MazeError, MazeGenerator, hex};
use crate::text::escape;

/// How often progress is drawn.
const TICK: Duration = Duration::from_millis(100);

/// The maze on show, where it came from, and how it is drawn.
pub(super) struct Session {
    /// The maze.
    pub(super) board: Board,
    /// The settings and seed that made it. For a file, the settings for more like it.
    pub(super) generator: MazeGenerator,
    /// The name of the file that it was read from.
    source: Option<String>,
    /// The file that each new maze replaces.
    output_file: Option<PathBuf>,
    /// The path's trail, while it is shown.
    pub(super) solution: Option<Marks>,
    /// The colour of the walls.
    pub(super) wall_colour: WallColour,
}

impl Session {
    /// Makes a maze, and writes it to `output_file`.
    pub(super) fn generate(generator: MazeGenerator, output_file: Option<PathBuf>) -> Result<Self> {
        let Maze { board, seed } = generate_with_progress(&generator)?;
        if let Some(path) = &output_file {
            let _spinner = spinner(generator.size, "writing");
            replace::write(path, |out| hex::write(&board, out))?;
        }
        Ok(Self {
            board,
            generator: generator.seed(seed),
            source: None,
            output_file,
            solution: None,
            wall_colour: WallColour::default(),
        })
    }

    /// Shows what the file called `name` holds. No new maze will replace that file.
    pub(super) fn of_file(board: Board, name: &str) -> Self {
        Self {
            generator: board.lookalike(),
            board,
            source: Some(name.to_owned()),
            output_file: None,
            solution: None,
            wall_colour: WallColour::default(),
        }
    }

    /// Replaces the maze with one from a fresh seed.
    pub(super) fn new_maze(&mut self) -> Result<()> {
        let mut generator = self.generator.clone();
        generator.seed = None;
        self.replace(generator)
    }

    /// Replaces the maze with the next algorithm's, from the same seed.
    pub(super) fn next_algorithm(&mut self) -> Result<()> {
        self.replace(
            self.generator
                .clone()
                .algorithm(self.generator.algorithm.next()),
        )
    }

    /// Replaces the maze and its file. If that fails, both stay as they were.
    fn replace(&mut self, generator: MazeGenerator) -> Result<()> {
        let showed_path = self.solution.is_some();
        *self = Self {
            wall_colour: self.wall_colour,
            ..Self::generate(generator, self.output_file.clone())?
        };
        if showed_path {
            self.toggle_path()?;
        }
        Ok(())
    }

    /// Shows the path if it is hidden, and hides it if it is shown.
    pub(super) fn toggle_path(&mut self) -> Result<()> {
        if self.solution.take().is_none() {
            self.solution = Some(Marks::of_path(&self.board)?);
        }
        Ok(())
    }

    /// The four keys of the statement's menu, and what each would do now.
    pub(super) fn menu(&self) -> [(&'static str, String); 4] {
        let path = self.solution.as_ref().map_or("show path", |_| "hide path");
        [
            ("1", "new maze".into()),
            ("2", path.into()),
            ("3", format!("wall colour ({})", self.wall_colour.name())),
            ("4", "quit".into()),
        ]
    }

    /// The size and the kind, such as `20x15 perfect maze`.
    pub(super) fn shape(&self) -> String {
        let (width, height) = self.generator.size;
        format!("{width}x{height} {}", kind(self.generator.perfect))
    }

    /// The shape, and all that it takes to get this maze again. It is safe for a terminal.
    pub(super) fn caption(&self) -> String {
        let origin = match &self.generator.seed {
            Some(seed) => format!("{}, seed {seed}", self.generator.algorithm),
            None => format!("from {}", self.source.as_deref().unwrap_or_default()),
        };
        format!("{}, {}", self.shape(), escape(&origin))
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

/// What people call a maze without loops, or with them.
pub(super) fn kind(perfect: bool) -> &'static str {
    if perfect {
        "perfect maze"
    } else {
        "Pac-Man board"
    }
}

/// Whether work on a maze of this size may take long enough to be noticed.
pub(super) fn is_slow((width, height): (usize, usize)) -> bool {
    width * height >= 2_000_000
}

/// A spinner that says `doing` until it is dropped, if the maze is large.
pub(super) fn spinner(size: (usize, usize), doing: &'static str) -> Option<ProgressBar> {
    let spinner = is_slow(size).then(progress::spinner)?.with_message(doing);
    spinner.enable_steady_tick(TICK);
    Some(spinner)
}

/// Generates, with a bar if the maze is large and there is a terminal to show it.
fn generate_with_progress(generator: &MazeGenerator) -> Result<Maze, MazeError> {
    const STEPS_PER_UPDATE: u64 = 1 << 16;
    let (width, height) = generator.size;
    let bar = is_slow(generator.size).then(|| progress::bar(2 * (width * height) as u64));
    let Some(bar) = bar.filter(|bar| !bar.is_hidden()) else {
        return generator.generate();
    };
    bar.set_message("generating");
    bar.enable_steady_tick(TICK);
    let mut steps = 0;
    generator.generate_watched(|_| {
        steps += 1;
        if steps % STEPS_PER_UPDATE == 0 {
            bar.set_position(steps);
        }
    })
}
