//! Where a list would start in the lines on one side of the grid.

use super::items::{SAMPLE, content, delimited, is_several};
use crate::wordsearch::read::line::Case;
use crate::wordsearch::read::line::{Kind, TextLine, after_colon};
use crate::wordsearch::read::vocabulary::WORDS;

/// The lines on one side of the grid, or those of a file of words.
pub(super) struct Side<'a> {
    lines: &'a [TextLine<'a>],
    /// Where the list starts. What comes before is a title or instructions.
    start: usize,
    /// Whether a heading says that words follow.
    has_heading: bool,
    /// A line that was taken as the heading, though it could be a word.
    pub(super) bare_heading: Option<usize>,
}

impl<'a> Side<'a> {
    /// Finds where a list would start in `lines`: at its heading or count, or after a title.
    pub(super) fn new(lines: &'a [TextLine<'a>]) -> Self {
        let last = lines.iter().rposition(TextLine::is_wordy).unwrap_or(0);
        let mut side = Self {
            lines,
            start: 0,
            has_heading: false,
            bare_heading: None,
        };
        let candidates = lines.iter().take(last + 1);
        if let Some(start) = candidates
            .clone()
            .position(|line| matches!(line.kind, Kind::WordsHeading | Kind::Record))
        {
            (side.start, side.has_heading) = (start, true);
        } else if let Some(index) = (0..last.min(3)).find(|&index| is_bare_heading(&lines[index..]))
        {
            (side.start, side.has_heading) = (index + 1, true);
            side.bare_heading = Some(lines[index].number);
        } else if let Some(count) = candidates
            .take(3)
            .position(|line| matches!(line.kind, Kind::Number(_)))
            && count > 0
        {
            side.start = count;
        } else {
            let first = lines.iter().position(TextLine::is_wordy).unwrap_or(0);
            side.start = first + usize::from(starts_with_title(&lines[first..]));
        }
        side
    }

    /// The lines that give words, if this side is the list.
    pub(super) fn word_lines(&self) -> Vec<&'a TextLine<'a>> {
        self.lines[self.start..]
            .iter()
            .filter(|line| line.is_wordy())
            .collect()
    }

    /// How many words this side would give, counted as far as is needed to compare two sides.
    fn weight(&self) -> usize {
        let lines = self.lines[self.start..]
            .iter()
            .filter(|line| line.is_wordy());
        lines
            .flat_map(|line| delimited(content(line)))
            .take(SAMPLE)
            .count()
    }

    /// Whether this side is no more than a title.
    pub(super) fn is_title(&self) -> bool {
        !self.has_heading && self.weight() <= 1
    }

    /// The lines with text of their own that give no words, when this side `is_list` or is not.
    pub(super) fn unused(&self, is_list: bool) -> impl Iterator<Item = &'a TextLine<'a>> {
        let is_unused = move |(index, line): &(usize, &TextLine<'_>)| match line.kind {
            Kind::Label => !after_colon(line.text).is_empty(),
            _ => {
                line.is_wordy()
                    && !(is_list
                        && (*index >= self.start || self.bare_heading == Some(line.number)))
            }
        };
        self.lines
            .iter()
            .enumerate()
            .filter(is_unused)
            .map(|(_, line)| line)
    }
}

/// Whether the words are `before` the grid, and whether they are `after` it.
pub(super) fn sides_with_words(before: &Side<'_>, after: &Side<'_>) -> (bool, bool) {
    let (above, below) = (before.weight(), after.weight());
    let is_before = match (before.has_heading, after.has_heading) {
        _ if below == 0 => above > 0,
        (has_heading, true) => has_heading,
        (true, false) => above > below,
        // One line under a list and a grid is a footer.
        (false, false) => below == 1 && above > 2,
    };
    (is_before, below > 0 && (!is_before || after.has_heading))
}

/// Whether `lines` start with "Words" on its own, written unlike the word after it.
fn is_bare_heading(lines: &[TextLine<'_>]) -> bool {
    let [first, next, ..] = lines else {
        return false;
    };
    let is_unlike = Case::of(first.text) != Case::of(next.text) || !next.is_packed();
    WORDS.hold(first.text) && is_unlike && !first.is_marked
}

/// Whether `lines` start with a line that stands apart from the list after it, and is unlike it.
fn starts_with_title(lines: &[TextLine<'_>]) -> bool {
    let [first, next, rest @ ..] = lines else {
        return false;
    };
    let is_list = is_several(content(next)) || rest.first().is_some_and(|third| !third.after_gap);
    let is_unlike = Case::of(first.text) != Case::of(next.text)
        || (first.kind == Kind::Text && next.is_packed());
    next.after_gap && is_list && is_unlike && !first.is_marked && !is_several(content(first))
}
