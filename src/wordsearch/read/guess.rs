//! Working out the layout of a puzzle. The text goes one way:
//!
//! 1. [`brackets`] rewrites JSON and other bracketed lists as plain lines, and [`beside`] moves
//!    a list that stands beside the grid under it.
//! 2. [`classify`] says what each line looks like, and [`decoration`] takes off numbers and frames.
//! 3. [`answer_starts`] finds where the puzzle ends.
//! 4. [`layout`] chooses the best supported proposal of some lines as the grid.
//! 5. [`list`] finds the words, their clues and the title in the other lines.
//! 6. [`numbers`] holds every number that is left against the grid's size and the words' count.

use std::collections::BTreeSet;

use super::cells::GridBuilder;
use super::line::{Kind, TextLine, after_colon, bare, fields, has_letters, is_delimiter, span};
use super::message::{Cause, Lines, ReadError, ReadWarning};
use super::reading::{ListOptions, Reading, WordSource};
use super::table::SAMPLE;
use super::vocabulary::{ANSWERS, NOTES, TITLES, WORDS};
use super::{beside, brackets, classify, decoration, layout, list, numbers, rows};
use crate::text::{self, Line, excerpt};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::spelling::is_single;

/// Reads the puzzle in `text`, whatever its layout.
pub(super) fn puzzle(
    text: &str,
    source: WordSource,
    options: &ListOptions,
) -> Result<Reading, ReadError> {
    if let Some((grid, rows)) = long_column(text) {
        let others =
            text::lines(text).filter(|line| !(rows.first..=rows.last).contains(&line.number));
        let mut lines = prepare(others)?;
        let end = lines.partition_point(|line| line.number < rows.first);
        let (above, below) = lines.split_at_mut(end);
        return with_words((grid, rows), [above, below], source, options, Vec::new());
    }
    let rewritten = brackets::rewrite(text, options)?;
    let mut lines = match beside::parted(text).filter(|_| rewritten.is_empty()) {
        Some(lines) => prepare(lines.into_iter())?,
        None => prepare(brackets::lines(text, &rewritten))?,
    };
    decoration::strip_frames(&mut lines);
    if lines.is_empty() {
        return Err(Cause::Empty.into());
    }
    let read_lines = |lines: &mut [TextLine<'_>]| {
        let mut warnings = Vec::new();
        let (place, grid) = layout::choose(lines, source, &mut warnings)?;
        let (above, rest) = lines.split_at_mut(place.start);
        let (rows, below) = rest.split_at_mut(place.len());
        with_words(
            (grid, span(&*rows)),
            [above, below],
            source,
            options,
            warnings,
        )
    };
    // What is headed as the answers may be the list itself, if no word is found without it. A
    // heading such as "solution" may be a word too, if it stands in the grid.
    for end in answer_starts(&lines) {
        if let Ok(mut reading) = read_lines(&mut lines[..end].to_vec())
            && let (Puzzle { grid, words }, heading) = (&reading.puzzle, &lines[end])
            && !has_larger_grid(&lines[end..], grid.area())
            && (source == WordSource::OtherFile || rows::letters_found(grid, words.typed()) > 0)
            && (heading.text.ends_with(':')
                || rows::letters_found(grid, [heading.label()].into_iter()) == 0)
        {
            let lines = span(&lines[end..]);
            reading.warnings.push(ReadWarning::LeftOut { lines });
            return Ok(reading);
        }
    }
    read_lines(&mut lines)
}

/// The `lines` that hold something, each with what it looks like among the others.
fn prepare<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<TextLine<'a>>, ReadError> {
    let mut lines = classify::classify(lines)?;
    classify::find_blank_rows(&mut lines);
    decoration::strip_numbering(&mut lines);
    Ok(lines)
}

/// The puzzle of a grid and of the words in the lines above and below it.
fn with_words(
    (grid, grid_lines): (LetterGrid, Lines),
    [above, below]: [&mut [TextLine<'_>]; 2],
    source: WordSource,
    options: &ListOptions,
    mut warnings: Vec<ReadWarning>,
) -> Result<Reading, ReadError> {
    if below
        .first()
        .is_some_and(|first| first.kind == Kind::Number(below.len() - 1))
    {
        // As in the lab's layout, each line under the count is a word, whatever it looks like.
        let is_listed =
            |line: &&mut TextLine<'_>| matches!(line.kind, Kind::Number(_) | Kind::Size(..));
        below[1..]
            .iter_mut()
            .filter(is_listed)
            .for_each(|line| line.kind = Kind::Text);
    }
    numbers::admit_as_words(above, &grid);
    numbers::admit_as_words(below, &grid);
    let counts = numbers::counts(above, below, &grid, grid_lines, &mut warnings)?;
    let (is_above, is_below) = sides_with_words(above, below, source);
    let is_text = |line: &&TextLine<'_>| !matches!(line.kind, Kind::Number(_) | Kind::Size(..));
    let sides = [(&*above, is_above), (&*below, is_below)].into_iter();
    let those = |wanted| {
        sides
            .clone()
            .filter(move |side| side.1 == wanted)
            .flat_map(|side| side.0)
            .filter(is_text)
    };
    let (listed, places) = without_places(those(true));
    let mut list = list::read(
        &listed,
        options,
        Some(&grid),
        counts.first().map(|count| count.1),
    )?;
    if source == WordSource::SameText || list.lines.is_some() {
        numbers::check_counts_or_size(&counts, &list.words, list.lines, &grid, grid_lines)?;
    }

    let mut unused: Vec<_> = those(false)
        .filter(|line| line.is_wordy() || has_letters(after_colon(line.text)))
        .collect();
    let mut title = list.title.take().filter(|_| is_above);
    let mut left_out = Vec::from_iter(list.title_line.filter(|_| !is_above));
    if !is_above
        && above.iter().any(|line| {
            unused
                .first()
                .is_some_and(|first| std::ptr::eq(*first, line))
        })
    {
        let line = unused.remove(0);
        let is_labelled = TITLES.hold(line.label()) && line.text.contains(':');
        title = Some(excerpt(bare(if is_labelled {
            after_colon(line.text)
        } else {
            line.text
        })));
    }
    left_out.extend(unused.iter().map(|line| line.number).chain(places));
    left_out.sort_unstable();
    warnings.extend(Lines::runs(left_out.into_iter()).map(|lines| ReadWarning::LeftOut { lines }));
    warnings.append(&mut list.warnings);
    Ok(Reading {
        puzzle: Puzzle {
            grid,
            words: list.words,
        },
        title,
        warnings,
        is_lab: false,
        grid_lines,
        word_lines: list.lines,
    })
}

/// Whether the words are `above` the grid, and whether they are `below` it.
fn sides_with_words(
    above: &[TextLine<'_>],
    below: &[TextLine<'_>],
    source: WordSource,
) -> (bool, bool) {
    let weigh = |lines: &[TextLine<'_>]| {
        let heading = lines
            .iter()
            .position(|line| line.kind == Kind::WordsHeading);
        let wordy = lines[heading.unwrap_or(0)..]
            .iter()
            .filter(|line| line.is_wordy());
        let words = wordy
            .map(|line| line.text.split(is_delimiter).count())
            .sum::<usize>();
        (words, heading.is_some() && words > 0)
    };
    let ((before, is_headed_before), (after, is_headed_after)) = (weigh(above), weigh(below));
    let is_above = match (is_headed_before, is_headed_after) {
        (false, _) if source == WordSource::OtherFile && before < 2 => false,
        _ if after == 0 => before > 0,
        (is_headed, true) => is_headed,
        (true, false) => before > after,
        // One line under a list and a grid is a footer.
        (false, false) => after == 1 && before > 2,
    };
    (is_above, after > 0 && (!is_above || is_headed_after))
}

/// `lines` but for those that tell where a listed word stands, as `COW at (1, 2)` does, and the
/// numbers of those.
fn without_places<'a>(
    lines: impl Iterator<Item = &'a TextLine<'a>> + Clone,
) -> (Vec<Line<'a>>, Vec<usize>) {
    let items = lines.clone().flat_map(|line| line.text.split(is_delimiter));
    let listed: BTreeSet<_> = items
        .take(SAMPLE)
        .map(|item| bare(item).to_lowercase())
        .collect();
    let (places, others): (Vec<_>, Vec<_>) = lines.partition(|line| {
        line.text
            .split_once([' ', ':'])
            .is_some_and(|(word, place)| {
                let mut numbers = place
                    .split(|one: char| !one.is_ascii_digit())
                    .filter(|digits| !digits.is_empty());
                numbers.nth(1).is_some() && listed.contains(&word.to_lowercase())
            })
    });
    let whole = |line: &TextLine<'a>| Line {
        number: line.number,
        text: line.whole,
    };
    (
        others.into_iter().map(whole).collect(),
        places.iter().map(|line| line.number).collect(),
    )
}

/// The most headings of answers that are tried, since each costs a reading of the whole text.
const MOST_HEADINGS: usize = 4;

/// The places in `lines` at which an answer key, or notes, may start.
fn answer_starts(lines: &[TextLine<'_>]) -> Vec<usize> {
    // Rows and then a list of words are another puzzle, which must not be cut off unseen.
    // Three letters or fewer are rather a short word than a row.
    let is_grid = |pair: &[TextLine<'_>]| pair[0].cells() > 3 && pair[0].kind == pair[1].kind;
    let is_list =
        |line: &TextLine<'_>| line.kind == Kind::WordsHeading && WORDS.occur_in(line.label());
    let holds_a_puzzle = |rest: &[TextLine<'_>]| {
        rest.iter().rposition(is_list).is_some_and(|list| {
            rest[..list].windows(2).any(is_grid)
                && rest[list..].iter().any(|line| ANSWERS.hold(line.label()))
        })
    };
    let headings = (1..lines.len()).filter(|&index| is_heading(lines, index));
    let headings: Vec<_> = headings.take(MOST_HEADINGS).collect();
    if headings
        .first()
        .is_some_and(|&first| holds_a_puzzle(&lines[first..]))
    {
        return Vec::new();
    }
    headings
}

/// Whether `rest` has a block of rows with more than these `cells`, and so holds the puzzle itself.
fn has_larger_grid(rest: &[TextLine<'_>], cells: usize) -> bool {
    let mut blocks = rest.chunk_by(|one, next| one.kind == next.kind);
    blocks.any(|block| block.len() > 1 && block.len() * block[0].cells() > cells)
}

/// Whether the line at `index` heads answers or notes, and is no word such as `key`.
fn is_heading(lines: &[TextLine<'_>], index: usize) -> bool {
    let (line, next) = (&lines[index], lines.get(index + 1));
    let above = &lines[index - 1];
    let stands_apart = line.after_gap && !(above.after_gap && above.kind == line.kind);
    // Gaps between all the words of a list set none of them off.
    let is_double_spaced = line.is_packed()
        && (above.after_gap && above.is_packed()
            || lines[index..].iter().take(3).all(|line| line.after_gap));
    let is_set_off = match line.kind {
        // A remark between two words does not end their list, nor does one clue among others.
        Kind::Label if !after_colon(line.text).is_empty() => {
            line.after_gap
                || !(next.is_some_and(TextLine::is_packed)
                    || (above.kind == Kind::Label && above.is_wordy()))
        }
        Kind::Label | Kind::WordsHeading => true,
        _ if line.is_marked => false,
        _ if line.text.contains(':') => stands_apart || line.label().contains(' '),
        _ => next.is_some_and(|next| next.is_spaced() || (stands_apart && !is_double_spaced)),
    };
    is_set_off && (ANSWERS.hold(line.label()) || NOTES.hold(line.label()))
}

/// So many lines of one letter are no list of words.
const FEWEST_ROWS: usize = 50_000;
/// The most lines above them, so that the search gives up early in any other large text.
const MOST_ABOVE: usize = 10_000;

/// The grid, and where it stands, if `text` is one very long column, whose lines would take many
/// times its memory to classify.
fn long_column(text: &str) -> Option<(LetterGrid, Lines)> {
    let letter = |line| {
        let mut cells = fields(line);
        cells.next().filter(|cell| {
            is_single(cell) && cell.starts_with(char::is_alphabetic) && cells.next().is_none()
        })
    };
    let (mut cells, mut rows) = (GridBuilder::with_room(0).ok()?, Lines { first: 1, last: 0 });
    for line in text::lines(text) {
        if let Some(letter) = letter(line.text) {
            cells.push(letter).ok()?;
            rows.last = line.number;
        } else if rows.last >= rows.first + FEWEST_ROWS || line.number > MOST_ABOVE {
            break;
        } else {
            cells.clear();
            rows.first = line.number + 1;
        }
    }
    cells
        .finish(1)
        .filter(|grid| grid.area() > FEWEST_ROWS)
        .map(|grid| (grid, rows))
}
