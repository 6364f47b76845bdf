//! Working out the layout of a puzzle. The text goes one way:
//!
//! 1. [`brackets`] rewrites JSON and other bracketed lists as plain lines, and [`beside`] moves
//!    a list that stands beside the grid under it.
//! 2. [`classify`] says what each line looks like, and [`decoration`] takes off numbers and frames.
//! 3. [`answer_starts`] finds where the puzzle ends.
//! 4. [`layout`] chooses the best supported proposal of some lines as the grid.
//! 5. [`list`] finds the words, their clues and the title in the other lines.
//! 6. Every number that is left must be the grid's size or the count of the words.

use std::collections::BTreeSet;

use super::cells::GridBuilder;
use super::line::{Kind, TextLine, after_colon, bare, fields, has_letters, is_delimiter, span};
use super::message::{Cause, Lines, ReadError, ReadWarning};
use super::reading::{ListOptions, Reading, WordSource};
use super::table::{FAR_OFF, SAMPLE};
use super::vocabulary::{ANSWERS, NOTES, TITLES, WORDS};
use super::{beside, brackets, classify, decoration, layout, list, rows};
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
        let lines = prepare(others)?;
        let end = lines.partition_point(|line| line.number < rows.first);
        let sides = lines.split_at(end).into();
        return with_words((grid, rows), sides, source, options, Vec::new());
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
    let read_lines = |lines: &[TextLine<'_>]| {
        let mut warnings = Vec::new();
        let (place, grid) = layout::choose(lines, source, &mut warnings)?;
        let sides = [&lines[..place.start], &lines[place.end..]];
        let rows = span(&lines[place]);
        with_words((grid, rows), sides, source, options, warnings)
    };
    // What is headed as the answers may be the list itself, if no word is found without it. A
    // heading such as "solution" may be a word too, if it stands in the grid.
    for end in answer_starts(&lines) {
        if let Ok(mut reading) = read_lines(&lines[..end])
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
    read_lines(&lines)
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
    [above, below]: [&[TextLine<'_>]; 2],
    source: WordSource,
    options: &ListOptions,
    mut warnings: Vec<ReadWarning>,
) -> Result<Reading, ReadError> {
    let (width, height) = grid.size();
    let fitting = [Kind::Size(width, height), Kind::Size(height, width)];
    let is_side = |line: &&TextLine<'_>| [width, height].map(Kind::Number).contains(&line.kind);
    let (sides, above): (Vec<&TextLine<'_>>, Vec<_>) = above.iter().partition(is_side);
    if matches!(sides[..], [only] if only.kind != Kind::Number(height)) {
        warnings.push(ReadWarning::NotSquare {
            line: sides[0].number,
        });
    }
    let below = Vec::from_iter(below);
    let (is_above, is_below) = sides_with_words(&above, &below, source);
    let (mut listed, mut unused) = (Vec::new(), Vec::new());
    for (side, is_listed) in [(above, is_above), (below, is_below)] {
        let lines = if is_listed { &mut listed } else { &mut unused };
        lines.extend(side.into_iter().filter(|it| !fitting.contains(&it.kind)));
    }
    let (listed, mut left_out) = without_places(&listed);
    let list = list::read(&listed, options, Some(&grid))?;

    let listed = list.words.listed();
    let is_wrong = |line: &&&TextLine<'_>| match line.kind {
        Kind::Number(number) => {
            number != listed && number < FAR_OFF && source == WordSource::SameText
        }
        kind => matches!(kind, Kind::Size(..)),
    };
    if let Some(line) = unused.iter().find(is_wrong) {
        let (announced, grid) = (excerpt(line.text), grid_lines);
        let is_count = line.number > grid.first && matches!(line.kind, Kind::Number(_));
        let cause = if is_count {
            Cause::WrongCount { announced, listed }
        } else {
            Cause::WrongSize {
                announced,
                grid,
                width,
                height,
            }
        };
        return Err(cause.at(line.number));
    }
    if listed == 0
        && source == WordSource::SameText
        && !unused.iter().any(|line| line.kind == Kind::Number(0))
    {
        return Err(Cause::NoWords { grid: grid_lines }.into());
    }

    // Only what stands above both the grid and the words is their title.
    unused.retain(|line| line.is_wordy() || has_letters(after_colon(line.text)));
    let mut title = list.title.filter(|_| is_above);
    let is_title = |line: &&&TextLine<'_>| !is_above && line.number <= grid_lines.first;
    if let Some(line) = unused.first().filter(is_title) {
        let is_labelled = TITLES.hold(line.label());
        let labelled = line.text.split_once(':').filter(|_| is_labelled);
        title = Some(excerpt(bare(labelled.map_or(line.text, |it| it.1))));
        unused.remove(0);
    }
    left_out.extend(unused.iter().map(|line| line.number));
    left_out.extend(list.title_line.filter(|_| !is_above));
    left_out.sort_unstable();
    warnings.extend(Lines::runs(left_out).map(|lines| ReadWarning::LeftOut { lines }));
    let words = list.words;
    Ok(Reading {
        puzzle: Puzzle { grid, words },
        title,
        warnings: [warnings, list.warnings].concat(),
        is_lab: false,
        grid_lines,
        word_lines: list.lines,
    })
}

/// Whether the words are `above` the grid, and whether they are `below` it.
fn sides_with_words(
    above: &[&TextLine<'_>],
    below: &[&TextLine<'_>],
    source: WordSource,
) -> (bool, bool) {
    let weigh = |lines: &[&TextLine<'_>]| {
        let heading = lines.iter().position(|it| it.kind == Kind::WordsHeading);
        let lines = lines[heading.unwrap_or(0)..].iter();
        // One number is a count or a size, and more are words.
        let numbers = lines
            .clone()
            .filter(|it| matches!(it.kind, Kind::Number(_)));
        let listed = lines.filter(|line| line.is_wordy()).chain(numbers.skip(1));
        let words = listed
            .flat_map(|line| line.text.split(is_delimiter))
            .count();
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
fn without_places<'a>(lines: &[&TextLine<'a>]) -> (Vec<Line<'a>>, Vec<usize>) {
    let items = lines.iter().flat_map(|line| line.text.split(is_delimiter));
    let items = items.take(SAMPLE).map(|it| bare(it).to_lowercase());
    let listed: BTreeSet<_> = items.collect();
    let (mut others, mut places) = (Vec::new(), Vec::new());
    for line in lines {
        let (word, place) = line.text.split_once([' ', ':']).unwrap_or_default();
        let numbers = place.split(|one: char| !one.is_ascii_digit());
        let is_place = numbers.filter(|it| !it.is_empty()).count() > 1;
        let (number, text) = (line.number, line.whole);
        if is_place && listed.contains(&word.to_lowercase()) {
            places.push(number);
        } else {
            others.push(Line { number, text });
        }
    }
    (others, places)
}

/// The most headings of answers that are tried, since each costs a reading of the whole text.
const MAX_HEADINGS: usize = 4;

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
    let headings: Vec<_> = headings.take(MAX_HEADINGS).collect();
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
const MIN_ROWS: usize = 50_000;
/// The most lines above them, so that the search gives up early in any other large text.
const MAX_ABOVE: usize = 10_000;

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
        } else if rows.last >= rows.first + MIN_ROWS || line.number > MAX_ABOVE {
            break;
        } else {
            cells.clear();
            rows.first = line.number + 1;
        }
    }
    cells
        .finish(1)
        .filter(|grid| grid.area() > MIN_ROWS)
        .map(|grid| (grid, rows))
}
