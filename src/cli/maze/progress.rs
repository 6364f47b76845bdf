//! Progress for mazes that are large enough to need it.

use indicatif::ProgressBar;

use crate::cli::progress;
use crate::maze::{Maze, MazeError, MazeGenerator};

/// Whether work on a maze of this size may take long enough to be noticed.
pub(super) fn is_slow((width, height): (usize, usize)) -> bool {
    width * height >= 2_000_000
}

/// A spinner that says `doing` until it is dropped, if the maze is large.
pub(super) fn spinner(size: (usize, usize), doing: &'static str) -> Option<ProgressBar> {
    is_slow(size).then(|| progress::spinner().with_message(doing))
}

/// Generates, with a bar if the maze is large and there is a terminal to show it.
pub(super) fn generate(generator: &MazeGenerator) -> Result<Maze, MazeError> {
    const STEPS_PER_UPDATE: u64 = 1 << 16;
    let (width, height) = generator.size;
    let bar = is_slow(generator.size).then(|| progress::bar(2 * (width * height) as u64));
    let Some(bar) = bar.filter(|bar| !bar.is_hidden()) else {
        return generator.generate();
    };
    bar.set_message("generating");
    let mut steps = 0;
    generator.generate_watched(|_| {
        steps += 1;
        if steps % STEPS_PER_UPDATE == 0 {
            bar.set_position(steps);
        }
    })
}
