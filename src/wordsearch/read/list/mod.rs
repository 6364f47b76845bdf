//! The words, their clues and the title, in the lines that are not the grid.
//!
//! [`side`] finds where the list starts, [`notes`] takes out what is no part of it, and [`cut`]
//! makes words of the rest.

mod clues;
mod cut;
mod items;
mod notes;
mod side;

use self::side::Side;
use super::line::{Kind, TextLine, after_colon, span};
use super::vocabulary::TITLES;
use crate::text::excerpt;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read::line::bare;
use crate::wordsearch::read::message::ReadWarning;
use crate::wordsearch::read::reading::WordSource;

pub(super) use cut::{one_a_line, words};

/// The lines that give words, and the title.
type TitledLines<'a> = (Vec<&'a TextLine<'a>>, Option<String>);

/// The lines after a count, if they are just that many: each is then a word, whatever it looks like.
pub(super) fn counted<'a>(lines: &'a [TextLine<'a>]) -> Option<&'a [TextLine<'a>]> {
    let (count, lines) = lines.split_first()?;
    let is_heading =
        |line: &TextLine<'_>| line.kind == Kind::WordsHeading && line.text.contains(':');
    (count.kind == Kind::Number(lines.len()) && !lines.iter().any(is_heading)).then_some(lines)
}

/// The list in the lines `above` and `below` a `grid`.
pub(super) fn around_grid<'a>(
    above: &'a [TextLine<'a>],
    below: &'a [TextLine<'a>],
    grid: &LetterGrid,
    source: WordSource,
    warnings: &mut Vec<ReadWarning>,
) -> TitledLines<'a> {
    let (before, after) = (Side::new(above), Side::new(below));
    let (is_before, is_after) = side::sides_with_words(&before, &after);
    let is_before = is_before && !(source == WordSource::OtherFile && before.is_title());
    let (mut lines, title) = take(&before, is_before, true, Some(grid), warnings);
    lines.extend(take(&after, is_after, false, Some(grid), warnings).0);
    (lines, title)
}

/// The list in the `lines` of a file of words.
pub(super) fn alone<'a>(
    lines: &'a [TextLine<'a>],
    grid: Option<&LetterGrid>,
    warnings: &mut Vec<ReadWarning>,
) -> TitledLines<'a> {
    take(&Side::new(lines), true, true, grid, warnings)
}

/// The lines of `side` that give words, if it `is_list`. Of the others, the first is the title if
/// the side `may_have_title` and it stands above the words, and the rest are warned of.
fn take<'a>(
    side: &Side<'a>,
    is_list: bool,
    may_have_title: bool,
    grid: Option<&LetterGrid>,
    warnings: &mut Vec<ReadWarning>,
) -> TitledLines<'a> {
    let (lines, mut unused) = if is_list {
        notes::part(side.word_lines(), grid)
    } else {
        (Vec::new(), Vec::new())
    };
    unused.extend(side.unused(is_list));
    unused.sort_by_key(|line| line.number);
    let is_on_top =
        |first: &&TextLine<'_>| lines.first().is_none_or(|word| first.number < word.number);
    let title = (may_have_title && unused.first().is_some_and(is_on_top)).then(|| {
        let line = unused.remove(0);
        let is_labelled = TITLES.hold(line.label()) && line.text.contains(':');
        excerpt(bare(if is_labelled {
            after_colon(line.text)
        } else {
            line.text
        }))
    });
    if !unused.is_empty() {
        warnings.push(ReadWarning::LeftOut {
            lines: span(unused),
        });
    }
    let heading = side.bare_heading.filter(|_| is_list);
    warnings.extend(heading.map(|line| ReadWarning::BareHeading { line }));
    (lines, title)
}
