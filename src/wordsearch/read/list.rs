//! The third step of reading: which of the lines round the grid are the words, and the title.

use super::classify::{Entry, Kind, after_colon, names_words};
use super::evidence::Case;
use super::items;
use super::message::{Doubt, Lines, excerpt};

/// The lines on one side of the grid, or those of a file of words.
pub(super) struct Side<'a, 'b> {
    entries: &'a [Entry<'b>],
    /// Where the list starts. What comes before is a title or instructions.
    start: usize,
    /// Whether a heading says that words follow.
    has_heading: bool,
    /// A line that was taken as the heading, though it could be a word.
    bare_heading: Option<usize>,
}

impl<'a, 'b> Side<'a, 'b> {
    /// Finds where a list would start in `entries`: at its heading or count, or after a title.
    pub(super) fn new(entries: &'a [Entry<'b>]) -> Self {
        let last = entries.iter().rposition(Entry::is_wordy).unwrap_or(0);
        let mut side = Self {
            entries,
            start: 0,
            has_heading: false,
            bare_heading: None,
        };
        let headings = entries.iter().take(last + 1);
        if let Some(start) = headings
            .clone()
            .position(|entry| entry.kind == Kind::WordsHeading)
        {
            (side.start, side.has_heading) = (start, true);
        } else if let Some(index) =
            (0..last.min(3)).find(|&index| is_bare_heading(&entries[index..]))
        {
            (side.start, side.has_heading) = (index + 1, true);
            side.bare_heading = Some(entries[index].number);
        } else if let Some(count) = headings
            .take(3)
            .position(|entry| matches!(entry.kind, Kind::Number(_)))
            && count > 0
        {
            side.start = count;
        } else {
            let first = entries.iter().position(Entry::is_wordy).unwrap_or(0);
            side.start = first + usize::from(starts_with_title(&entries[first..]));
        }
        side
    }

    /// The lines that give words, if this side is the list.
    pub(super) fn lines(&self) -> Vec<&'a Entry<'b>> {
        self.entries[self.start..]
            .iter()
            .filter(|entry| entry.is_wordy())
            .collect()
    }

    /// How many words this side would give, counted as far as is needed to compare two sides.
    fn weight(&self) -> usize {
        const ENOUGH: usize = 1000;
        let lines = self.entries[self.start..]
            .iter()
            .filter(|entry| entry.is_wordy());
        items::delimited(&lines.take(ENOUGH).collect::<Vec<_>>())
            .take(ENOUGH)
            .count()
    }

    /// Whether this side is no more than a title.
    pub(super) fn is_title(&self) -> bool {
        !self.has_heading && self.weight() <= 1
    }

    /// The lines with text of their own that give no words, when this side `is_list` or is not.
    fn unused(&self, is_list: bool) -> impl Iterator<Item = &'a Entry<'b>> {
        let is_unused = move |(index, entry): &(usize, &Entry<'_>)| match entry.kind {
            Kind::Label => !after_colon(entry.text).is_empty(),
            _ => {
                entry.is_wordy()
                    && !(is_list
                        && (*index >= self.start || self.bare_heading == Some(entry.number)))
            }
        };
        self.entries
            .iter()
            .enumerate()
            .filter(is_unused)
            .map(|(_, entry)| entry)
    }

    /// Adds a doubt for each line that was left out. If `may_hold_title`, the first is the title.
    pub(super) fn account(
        &self,
        is_list: bool,
        may_hold_title: bool,
        doubts: &mut Vec<Doubt>,
    ) -> Option<String> {
        let mut unused = self.unused(is_list).peekable();
        let title = unused.next_if(|_| may_hold_title).map(|entry| {
            let is_labelled = ["title:", "título:", "titulo:"]
                .iter()
                .any(|label| excerpt(entry.text).to_lowercase().starts_with(label));
            excerpt(if is_labelled {
                after_colon(entry.text)
            } else {
                entry.text
            })
        });
        if unused.peek().is_some() {
            doubts.push(Doubt::LeftOut(Lines::of(unused)));
        }
        doubts.extend(self.bare_heading.filter(|_| is_list).map(Doubt::Heading));
        title
    }
}

/// Whether the words are `before` the grid, and whether they are `after` it.
pub(super) fn sides_with_words(before: &Side<'_, '_>, after: &Side<'_, '_>) -> (bool, bool) {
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

/// Whether `entries` start with "Words" on its own, written unlike the word after it.
fn is_bare_heading(entries: &[Entry<'_>]) -> bool {
    matches!(entries, [first, next, ..] if names_words(first.text) && (Case::of(first) != Case::of(next) || !next.is_packed()))
}

/// Whether `entries` start with a line that stands apart from the list after it, and is unlike it.
fn starts_with_title(entries: &[Entry<'_>]) -> bool {
    let [first, next, rest @ ..] = entries else {
        return false;
    };
    let is_several = |entry| items::delimited(&[entry]).nth(1).is_some();
    let is_list = is_several(next) || rest.first().is_some_and(|third| !third.after_gap);
    let is_unlike =
        Case::of(first) != Case::of(next) || (first.kind == Kind::Text && next.is_packed());
    next.after_gap && is_list && is_unlike && !is_several(first)
}
