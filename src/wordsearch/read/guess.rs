//! Working out the layout of a puzzle. The text goes one way:
//!
//! 1. [`brackets`] rewrites JSON and other bracketed lists as plain lines.
//! 2. [`classify`] says what each line looks like, and [`decoration`] takes off numbers and frames.
//! 3. [`answer_starts`] finds where the puzzle ends.
//! 4. [`layout`] chooses the best supported proposal of some lines as the grid.
//! 5. [`list`] finds the words, their clues and the title in the other lines.
//! 6. [`numbers`] holds every number that is left against the grid's size and the words' count.

use std::borrow::Cow;

use super::cells::GridBuilder;
use super::line::{Kind, TextLine, after_colon, fields, span};
use super::message::{Cause, Lines, ReadError, ReadWarning};
use super::reading::{Reading, WordList, WordSource};
use super::vocabulary::{ANSWERS, NOTES, WORDS};
use super::{brackets, classify, decoration, layout, list, numbers, rows};
use crate::text::{self, Line};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::spelling::{is_invisible, is_single};

/// Reads the puzzle in `text`, whatever its layout.
pub(super) fn puzzle(text: &str, source: WordSource) -> Result<Reading, ReadError> {
    let text = visible(text);
    if let Some((grid, rows)) = long_column(&text) {
        let others =
            text::lines(&text).filter(|line| !(rows.first..=rows.last).contains(&line.number));
        let mut lines = prepare(others)?;
        let end = lines.partition_point(|line| line.number < rows.first);
        let (above, below) = lines.split_at_mut(end);
        return with_words(grid, rows, [above, below], source, Vec::new());
    }
    let rewritten = brackets::rewrite(&text)?;
    let mut lines = prepare(brackets::lines(&text, &rewritten))?;
    decoration::strip_frames(&mut lines);
    if lines.is_empty() {
        return Err(Cause::Empty.into());
    }
    // What is headed as the answers may be the list itself, if no word is found without it.
    for end in answer_starts(&lines) {
        if let Ok(mut reading) = read_lines(&mut lines[..end].to_vec(), source)
            && !has_larger_grid(&lines[end..], reading.puzzle.grid.area())
            && (source == WordSource::OtherFile
                || rows::letters_found(&reading.puzzle.grid, reading.puzzle.words()) > 0)
        {
            reading.warnings.push(ReadWarning::LeftOut {
                lines: span(&lines[end..]),
            });
            return Ok(reading);
        }
    }
    read_lines(&mut lines, source)
}

/// Reads a file of words, which are to be found in `grid` if there is one yet.
pub(super) fn word_list(text: &str, grid: Option<&LetterGrid>) -> Result<WordList, ReadError> {
    let text = visible(text);
    let rewritten = brackets::rewrite(&text)?;
    let mut lines = prepare(brackets::lines(&text, &rewritten))?;
    let has_list = |&end: &usize| lines[..end].iter().filter(|line| line.is_wordy()).count() > 1;
    let end = answer_starts(&lines).into_iter().find(has_list);
    let mut warnings = Vec::from_iter(end.map(|end| ReadWarning::LeftOut {
        lines: span(&lines[end..]),
    }));
    lines.truncate(end.unwrap_or(lines.len()));

    let (words, title) = if let Some(counted) = list::counted(&lines) {
        if counted
            .iter()
            .all(|line| matches!(line.kind, Kind::Number(_)))
        {
            warnings.push(ReadWarning::BareHeading {
                line: lines[0].number,
            });
        }
        (list::one_a_line(counted, grid, &mut warnings)?, None)
    } else {
        numbers::admit_as_words(&mut lines, None);
        let (word_lines, title) = list::alone(&lines, grid, &mut warnings);
        let counts: Vec<_> = numbers::lone(&lines).collect();
        let words = list::words(
            &word_lines,
            counts.first().map(|count| count.1),
            grid,
            &mut warnings,
        )?;
        numbers::check_counts(&counts, &words)?;
        (words, title)
    };
    if words.typed().len() == 0 {
        return Err(Cause::EmptyList.into());
    }
    Ok(WordList {
        words,
        title,
        warnings,
    })
}

/// `text` without the direction marks and the like that come along when text is pasted.
fn visible(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(is_invisible) {
        return text.into();
    }
    text.replace(is_invisible, "").into()
}

/// The `lines` that hold something, each with what it looks like among the others.
fn prepare<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<TextLine<'a>>, ReadError> {
    let mut lines = classify::classify(lines)?;
    classify::find_blank_rows(&mut lines);
    classify::find_table(&mut lines);
    decoration::strip_numbering(&mut lines);
    classify::find_clues(&mut lines);
    Ok(lines)
}

/// The puzzle that `lines` make.
fn read_lines(lines: &mut [TextLine<'_>], source: WordSource) -> Result<Reading, ReadError> {
    let mut warnings = Vec::new();
    let (place, grid) = layout::choose(lines, source, &mut warnings)?;
    let (above, rest) = lines.split_at_mut(place.start);
    let (rows, below) = rest.split_at_mut(place.len());
    with_words(grid, span(&*rows), [above, below], source, warnings)
}

/// The puzzle of `grid` and of the words in the lines above and below it.
fn with_words(
    grid: LetterGrid,
    grid_lines: Lines,
    [above, below]: [&mut [TextLine<'_>]; 2],
    source: WordSource,
    mut warnings: Vec<ReadWarning>,
) -> Result<Reading, ReadError> {
    let (words, word_lines, title);
    let has_count = above.is_empty()
        && below
            .first()
            .is_some_and(|line| matches!(line.kind, Kind::Number(_)));
    if has_count && list::counted(below).is_some() {
        words = list::one_a_line(&below[1..], Some(&grid), &mut warnings)?;
        (word_lines, title) = (below[1..].iter().collect(), None);
    } else {
        numbers::admit_as_words(above, Some(&grid));
        numbers::admit_as_words(below, Some(&grid));
        (word_lines, title) = list::around_grid(above, below, &grid, source, &mut warnings);
        let counts = numbers::counts(above, below, &grid, grid_lines, &mut warnings)?;
        let count = counts.first().map(|count| count.1);
        words = list::words(&word_lines, count, Some(&grid), &mut warnings)?;
        if source == WordSource::SameText || !word_lines.is_empty() {
            numbers::check_counts_or_size(&counts, &words, &word_lines, &grid, grid_lines)?;
        }
    }
    Ok(Reading {
        puzzle: Puzzle { grid, words },
        title,
        warnings,
        is_lab: false,
        grid_lines,
        word_lines: (!word_lines.is_empty()).then(|| span(word_lines)),
    })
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
        // A remark between two words does not end their list.
        Kind::Label if !after_colon(line.text).is_empty() => {
            line.after_gap || !next.is_some_and(TextLine::is_packed)
        }
        Kind::Label | Kind::WordsHeading => true,
        Kind::Record => false,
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
