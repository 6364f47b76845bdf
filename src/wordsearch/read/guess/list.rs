//! Which of the lines round the grid are the words, and the title.

use super::evidence::Case;
use super::items;
use super::line::{Kind, TextLine, after_colon, names_words, span};
use crate::text::excerpt;
use crate::wordsearch::read::message::ReadWarning;
use crate::wordsearch::read::reading::WordSource;

/// The lines after a count, if they are just that many: each is then a word, whatever it looks like.
pub(super) fn counted<'a>(lines: &'a [TextLine<'a>]) -> Option<&'a [TextLine<'a>]> {
    let (count, lines) = lines.split_first()?;
    let is_heading =
        |line: &TextLine<'_>| line.kind == Kind::WordsHeading && line.text.contains(':');
    (count.kind == Kind::Number(lines.len()) && !lines.iter().any(is_heading)).then_some(lines)
}

/// The lines `above` and `below` a grid that give its words, and its title.
pub(super) fn round_grid<'a>(
    above: &'a [TextLine<'a>],
    below: &'a [TextLine<'a>],
    source: WordSource,
    warnings: &mut Vec<ReadWarning>,
) -> (Vec<&'a TextLine<'a>>, Option<String>) {
    let (before, after) = (Side::new(above), Side::new(below));
    let (is_before, is_after) = sides_with_words(&before, &after);
    let is_before = is_before && !(source == WordSource::OtherFile && before.is_title());
    let title = before.account(is_before, true, warnings);
    after.account(is_after, false, warnings);
    let sides = [is_before.then_some(before), is_after.then_some(after)];
    (
        sides.iter().flatten().flat_map(Side::word_lines).collect(),
        title,
    )
}

/// The lines on one side of the grid, or those of a file of words.
pub(super) struct Side<'a> {
    lines: &'a [TextLine<'a>],
    /// Where the list starts. What comes before is a title or instructions.
    start: usize,
    /// Whether a heading says that words follow.
    has_heading: bool,
    /// A line that was taken as the heading, though it could be a word.
    bare_heading: Option<usize>,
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
        let headings = lines.iter().take(last + 1);
        if let Some(start) = headings
            .clone()
            .position(|line| line.kind == Kind::WordsHeading)
        {
            (side.start, side.has_heading) = (start, true);
        } else if let Some(index) = (0..last.min(3)).find(|&index| is_bare_heading(&lines[index..]))
        {
            (side.start, side.has_heading) = (index + 1, true);
            side.bare_heading = Some(lines[index].number);
        } else if let Some(count) = headings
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
        const ENOUGH: usize = 1000;
        let lines = self.lines[self.start..]
            .iter()
            .filter(|line| line.is_wordy());
        items::delimited(&lines.take(ENOUGH).collect::<Vec<_>>())
            .take(ENOUGH)
            .count()
    }

    /// Whether this side is no more than a title.
    fn is_title(&self) -> bool {
        !self.has_heading && self.weight() <= 1
    }

    /// The lines with text of their own that give no words, when this side `is_list` or is not.
    fn unused(&self, is_list: bool) -> impl Iterator<Item = &'a TextLine<'a>> {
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

    /// Adds a warning for each line that was left out. If `may_hold_title`, the first is the title.
    pub(super) fn account(
        &self,
        is_list: bool,
        may_hold_title: bool,
        warnings: &mut Vec<ReadWarning>,
    ) -> Option<String> {
        let mut unused = self.unused(is_list).peekable();
        let title = unused.next_if(|_| may_hold_title).map(|line| {
            let is_labelled = ["title:", "título:", "titulo:"]
                .iter()
                .any(|label| excerpt(line.text).to_lowercase().starts_with(label));
            excerpt(if is_labelled {
                after_colon(line.text)
            } else {
                line.text
            })
        });
        if unused.peek().is_some() {
            warnings.push(ReadWarning::LeftOut {
                lines: span(unused),
            });
        }
        warnings.extend(
            self.bare_heading
                .filter(|_| is_list)
                .map(|line| ReadWarning::BareHeading { line }),
        );
        title
    }
}

/// Whether the words are `before` the grid, and whether they are `after` it.
fn sides_with_words(before: &Side<'_>, after: &Side<'_>) -> (bool, bool) {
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
    matches!(lines, [first, next, ..] if names_words(first.text) && (Case::of(first) != Case::of(next) || !next.is_packed()))
}

/// Whether `lines` start with a line that stands apart from the list after it, and is unlike it.
fn starts_with_title(lines: &[TextLine<'_>]) -> bool {
    let [first, next, rest @ ..] = lines else {
        return false;
    };
    let is_several = |line| items::delimited(&[line]).nth(1).is_some();
    let is_list = is_several(next) || rest.first().is_some_and(|third| !third.after_gap);
    let is_unlike =
        Case::of(first) != Case::of(next) || (first.kind == Kind::Text && next.is_packed());
    next.after_gap && is_list && is_unlike && !is_several(first)
}
