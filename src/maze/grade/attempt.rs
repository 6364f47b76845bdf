//! What a program did with a case: the file that it wrote, and the text that it showed.

use crate::card::plain_text;
use crate::limits::Run;
use crate::maze::check::{Criteria, Rule, check_file};

/// One run of a program on a config.
pub(crate) struct Attempt {
    /// The run. Its standard output is all that the terminal was sent.
    pub(crate) run: Run,
    /// What it wrote to the file that the config names.
    pub(crate) file: Option<Vec<u8>>,
    /// The path, within its folder, of another file that it wrote a maze to.
    pub(crate) stray: Option<String>,
    /// Whether it was still printing when it ended.
    pub(crate) was_printing: bool,
}

impl Attempt {
    /// The file, if it is a maze: a right one or a wrong one, but not just any text.
    pub(super) fn maze(&self) -> Option<&[u8]> {
        self.file.as_deref().filter(|file| is_maze(file))
    }

    /// The lines of words that it showed, without its drawings of the maze.
    pub(super) fn screen(&self) -> String {
        screen_text(&self.run.stdout)
    }
}

/// Whether `file` is meant as a maze: it has rows of hex digits, or of cells in a known wrong form.
pub(crate) fn is_maze(file: &[u8]) -> bool {
    let report = check_file(file.into(), &Criteria::SCHOOL);
    report.measures.height > Some(1) || report.mistake.is_some()
}

/// Whether a program is likely to have finished writing `file`, rightly or not.
pub(crate) fn is_whole(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file).replace('\r', "");
    // The entry, the exit and the path follow the blank line.
    let after_grid = text.split_once("\n\n").map_or("", |(_, rest)| rest);
    match after_grid.split_whitespace().count() {
        0..3 => false,
        _ if after_grid.matches('\n').count() >= 3 => true,
        // Either the path is still growing, or the program writes no newline after it.
        _ => (check_file(file.into(), &Criteria::SCHOOL).broken()).all(|it| it.rule != Rule::Path),
    }
}

/// The lines with words in them among what a terminal was `sent`.
pub(super) fn screen_text(sent: &[u8]) -> String {
    let text = plain_text(sent);
    let mut lines: Vec<&str> = text.split(['\r', '\n']).map(str::trim_end).collect();
    // A single letter is no word, since drawings mark the entry and the exit with one.
    lines.retain(|line| {
        line.split(|it: char| !it.is_alphanumeric())
            .any(|word| word.len() > 1)
    });
    lines.dedup();
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
