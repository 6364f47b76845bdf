//! What stands round the grid of a puzzle: its title, its size, its list with the count, and an
//! answer key.

use super::grid::{Evidence, stands_in};
use super::layout;
use super::line::{Kind, TextLine, fields, span};
use super::reading::{Reading, WordSource};
use super::words;
use crate::sort;
use crate::text::{Line, excerpt};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::list::term::bare;
use crate::wordsearch::list::vocabulary::{NOTES, Names, TITLES};
use crate::wordsearch::list::{ListOptions, RowRole, WordList};
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::read_error::{Cause, Lines, ReadError, ReadWarning};

/// The headings of an answer key.
static ANSWERS: Names = Names::new(
    "answer key|answers|answer|answer sheet|solution|solutions|solution key|solved|key|\
     word locations|positions|gabarito|respostas|solução|soluções|solución|soluciones|respuestas|\
     lösung",
);

/// Reads the puzzle in `lines`.
pub(super) fn read(
    lines: &[TextLine<'_>],
    source: WordSource,
    options: &ListOptions,
) -> Result<Reading, ReadError> {
    /// Each heading that is tried costs a reading of the whole text.
    const MAX_HEADINGS: usize = 4;
    if lines.iter().all(|line| line.kind == Kind::Comment) {
        return Err(Cause::Empty.into());
    }
    if let Some(line) = lines.iter().find(|line| is_failed_formula(line)) {
        let text = excerpt(fields(line.text).next().unwrap_or(""));
        return Err(Cause::FailedFormula { text }.at(line.line.number));
    }
    // What is headed as the answers may be the list itself, so the puzzle only ends there if it is
    // whole without the rest. A heading such as "solution" may also be one of the words.
    for end in (1..lines.len())
        .filter(|&it| ends_puzzle(lines, it))
        .take(MAX_HEADINGS)
    {
        if let Ok(reading) = read_until(lines, end, source, options)
            && let Puzzle { grid, words } = &reading.puzzle
            && (source == WordSource::OtherFile || Evidence::of(grid, words.typed()).weight > 0)
            && (lines[end].text.contains(':') || !stands_in(grid, lines[end].text))
        {
            return Ok(reading);
        }
    }
    read_until(lines, lines.len(), source, options)
}

/// Whether `line` starts with a spreadsheet's error, which would otherwise pass for a comment.
fn is_failed_formula(line: &TextLine<'_>) -> bool {
    const ERRORS: [&str; 6] = ["#N/A", "#N/D", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!"];
    line.kind == Kind::Comment && ERRORS.iter().any(|it| line.text.starts_with(it))
}

/// Whether the line at `index` heads an answer key or notes, with no other puzzle after it.
fn ends_puzzle(lines: &[TextLine<'_>], index: usize) -> bool {
    let (line, rest) = (&lines[index], &lines[index + 1..]);
    let is_heading = line.kind == Kind::Comment || line.text.ends_with(':');
    let is_set_off = line.after_gap
        || line.label().contains(' ')
        || rest.first().is_none_or(TextLine::is_spaced);
    let holds_puzzle = || {
        let mut after_grid = rest.iter().skip_while(|it| !it.is_spaced());
        after_grid.any(TextLine::heads_words) && after_grid.any(|it| ANSWERS.contains(it.label()))
    };
    (is_heading || is_set_off)
        && (ANSWERS.contains(line.label()) || (is_heading && NOTES.contains(line.label())))
        && !holds_puzzle()
}

/// Reads the puzzle in the lines before `end`, and leaves out the rest.
fn read_until(
    lines: &[TextLine<'_>],
    end: usize,
    source: WordSource,
    options: &ListOptions,
) -> Result<Reading, ReadError> {
    let mut warnings = Vec::new();
    let (grid, rows) = layout::find(&lines[..end], &mut warnings)?;
    let grid_lines = span(&lines[rows.clone()]);
    let (above, below) = (&lines[..rows.start], &lines[rows.end..end]);
    let is_list_above = is_list_above(&grid, above, below, source);
    let (listed, unused) = if is_list_above {
        (above, below)
    } else {
        (below, above)
    };
    let count = count(&grid, grid_lines, above, below, is_list_above)?;
    // A row that strayed from the grid is no list of one-letter words.
    let is_stray =
        |line: &TextLine<'_>| count.is_none() && line.kind == Kind::Spaced(grid.size().0);
    let (strays, listed): (Vec<_>, Vec<_>) = listed.iter().copied().partition(is_stray);
    let list_lines = as_list(&listed, count.map(|it| it.0), is_list_above);
    let draft = words::read(&list_lines, &grid, count.map(|it| it.1), options)?;
    match (count, draft.entries.len()) {
        _ if source == WordSource::OtherFile => {}
        (Some((line, count)), listed) if count != listed => {
            let announced = excerpt(line.text);
            return Err(Cause::WrongCount { announced, listed }.at(line.number));
        }
        (None, 0) => return Err(Cause::NoWords { grid: grid_lines }.into()),
        _ => {}
    }

    // The title stands above both the grid and the words.
    let mut unused = unused.iter().filter(|line| line.is_wordy());
    let title = if is_list_above {
        draft.title
    } else {
        unused.next().map(title_in)
    };
    let is_heading = |text: &str| text.ends_with(':') || text.eq_ignore_ascii_case("word bank");
    let is_left_out = |role| role == RowRole::LeftOut || (role == RowRole::Title && !is_list_above);
    let in_list = draft
        .rows
        .iter()
        .filter(|it| is_left_out(it.role) && !is_heading(it.line.text));
    let others = unused.chain(&strays).chain(&lines[end..]).map(|it| it.line);
    let mut left_out: Vec<_> = in_list.map(|row| row.line).chain(others).collect();
    sort::by_key(&mut left_out, |line| line.number);
    warnings.extend(ReadWarning::left_out(left_out.into_iter()));
    let word_lines = draft.entries.first().zip(draft.entries.last());
    Ok(Reading {
        title: title.map(excerpt),
        warnings,
        is_lab: false,
        grid_lines,
        word_lines: word_lines.map(|(first, last)| Lines {
            first: first.line,
            last: last.line,
        }),
        puzzle: Puzzle {
            words: WordList::from_draft(draft, Some(&grid))?.words,
            grid,
        },
    })
}

/// Whether the words are `above` the grid rather than `below` it. The side wins whose words can be
/// found, then the side with a heading, and then the side below.
fn is_list_above(
    grid: &LetterGrid,
    above: &[TextLine<'_>],
    below: &[TextLine<'_>],
    source: WordSource,
) -> bool {
    let [above, below] = [above, below].map(|side| {
        let wordy = || side.iter().filter(|line| line.is_wordy());
        let weight = Evidence::of(grid, wordy().flat_map(|it| fields(it.text))).weight;
        let is_headed = side.iter().any(TextLine::heads_words) && wordy().count() > 1;
        let has_words = wordy().next().is_some() && source == WordSource::SameText;
        (weight, is_headed, has_words)
    });
    above > below
}

/// The line that gives the number of words, and that number. Any other number above the grid must
/// be its size.
fn count<'a>(
    grid: &LetterGrid,
    grid_lines: Lines,
    above: &[TextLine<'a>],
    below: &[TextLine<'a>],
    is_list_above: bool,
) -> Result<Option<(Line<'a>, usize)>, ReadError> {
    let (width, height) = grid.size();
    let sizes = [
        Kind::Size(width, height),
        Kind::Size(height, width),
        Kind::Number(width),
        Kind::Number(height),
    ];
    let is_number = |line: &&TextLine<'_>| matches!(line.kind, Kind::Number(_) | Kind::Size(..));
    if let Some(odd) = above
        .iter()
        .find(|it| is_number(it) && !sizes.contains(&it.kind))
    {
        if let (Kind::Number(count), true) = (odd.kind, is_list_above) {
            return Ok(Some((odd.line, count)));
        }
        let (announced, grid) = (excerpt(odd.text), grid_lines);
        let cause = Cause::WrongSize {
            announced,
            grid,
            width,
            height,
        };
        return Err(cause.at(odd.line.number));
    }
    let mut list = below
        .iter()
        .filter(|it| it.kind != Kind::Comment && !it.heads_words());
    let Some(first) = list.next() else {
        return Ok(None);
    };
    // Among other numbers, only one that is right under the grid is the count. A long number must
    // both stand there and have words under it.
    let is_digits = |line: &TextLine<'_>| line.text.bytes().all(|byte| byte.is_ascii_digit());
    let is_only = !list.any(is_digits);
    Ok(match first.kind {
        Kind::Number(count) if is_only || !first.after_gap => Some((first.line, count)),
        Kind::Packed(_) if is_digits(first) && is_only && !first.after_gap && below.len() > 1 => {
            Some((first.line, first.text.parse().unwrap_or(usize::MAX)))
        }
        _ => None,
    })
}

/// The `lines` of one side as the reader of lists takes them: as the file has them, with their
/// blank lines, and without the `count` or a size.
fn as_list<'a>(lines: &[TextLine<'a>], count: Option<Line<'_>>, is_above: bool) -> Vec<Line<'a>> {
    let is_listed = |line: &&TextLine<'_>| {
        let is_number = matches!(line.kind, Kind::Number(_)) && !is_above;
        (line.is_wordy() || is_number) && Some(line.line) != count
    };
    let with_gap = |line: &TextLine<'a>| {
        let gap = line.after_gap.then_some(Line {
            text: "",
            ..line.line
        });
        gap.into_iter().chain([line.line])
    };
    lines.iter().filter(is_listed).flat_map(with_gap).collect()
}

/// The title that `line` gives, without a label such as `Title:`.
fn title_in<'a>(line: &TextLine<'a>) -> &'a str {
    let labelled = line.text.split_once(':').filter(|it| TITLES.contains(it.0));
    bare(labelled.map_or(line.text, |it| it.1))
}
