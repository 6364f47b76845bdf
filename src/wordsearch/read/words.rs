//! Reading the list of a puzzle. With the grid at hand, the reader need not ask: the reading wins
//! whose words can be found.

use super::grid::{Evidence, stands_in};
use crate::text::Line;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::list::draft::Draft;
use crate::wordsearch::list::{Answer, ListOptions, RowRole, stages};
use crate::wordsearch::read_error::ReadError;

/// Reads `lines` as the words of `grid`, of which the text may have given the `count`.
pub(super) fn read<'a>(
    lines: &[Line<'a>],
    grid: &LetterGrid,
    count: Option<usize>,
    options: &ListOptions,
) -> Result<Draft<'a>, ReadError> {
    let has_options = *options != ListOptions::default();
    // A list that is counted and has no punctuation is one word a line, as in the lab's format.
    let has_signs = |line: &Line<'_>| {
        line.text
            .contains(|it: char| (it.is_ascii_punctuation() && it != '-') || "\t–—•".contains(it))
            || line.text.contains("- ")
            || line.text.starts_with(char::is_numeric)
    };
    let is_counted = count == Some(lines.iter().filter(|it| !it.text.is_empty()).count());
    if is_counted && !has_options && !lines.iter().any(has_signs) {
        return stages::read(
            lines,
            &ListOptions {
                literal: true,
                ..ListOptions::default()
            },
        );
    }
    let mut best = settled(lines, grid, options.clone())?;
    if has_options
        || lines
            .iter()
            .all(|line| line.text.chars().all(char::is_alphanumeric))
    {
        return Ok(best);
    }
    let [mut all, mut spaced, mut literal, mut second] = [options; 4].map(Clone::clone);
    all.column = Some(ListOptions::ALL.into());
    spaced.splits_at_spaces = true;
    literal.literal = true;
    second.column = Some("2".into());
    let judge = |draft: &Draft<'_>| {
        let words = draft.entries.iter().map(|entry| entry.word.as_str());
        (
            count == Some(draft.entries.len()),
            Evidence::of(grid, words),
        )
    };
    let (mut is_counted, mut evidence) = judge(&best);
    for options in [second, all, spaced, literal] {
        let may_fit_count = !options.splits_at_spaces;
        let Ok(draft) = settled(lines, grid, options) else {
            continue;
        };
        let (other_is_counted, other) = judge(&draft);
        // A clue or two may stand in the grid by chance, but not most of them.
        let finds_more = other.weight > evidence.weight && other.is_most;
        let fits_count =
            may_fit_count && other_is_counted && !is_counted && other.weight >= evidence.weight;
        if fits_count || (finds_more && other_is_counted >= is_counted) {
            (best, is_counted, evidence) = (draft, other_is_counted, other);
        }
    }
    Ok(best)
}

/// The reading that `options` give. Each question gets the answer that takes the most words, since
/// a solver loses nothing by searching for a heading. A line that was left out is taken after all
/// if it stands in `grid`.
fn settled<'a>(
    lines: &[Line<'a>],
    grid: &LetterGrid,
    mut options: ListOptions,
) -> Result<Draft<'a>, ReadError> {
    /// One round for each kind of doubt, and one for the lines that stand in the grid.
    const MAX_ROUNDS: usize = 5;
    /// So many lines are searched for in one round.
    const MAX_TRIED: usize = 40;
    let mut draft = stages::read(lines, &options)?;
    for _ in 0..MAX_ROUNDS {
        let before = options.clone();
        for answer in draft.question.iter().flat_map(|it| &it.answers) {
            match answer {
                Answer::AllCells => options.column = Some(ListOptions::ALL.into()),
                Answer::Take { lines } => options.take.extend(lines),
                Answer::Headings { .. } => options.headings = Some(false),
                _ => {}
            }
        }
        let others = draft
            .rows
            .iter()
            .filter(|row| !matches!(row.role, RowRole::Entry | RowRole::Clue));
        let others = others.take(MAX_TRIED).map(|row| row.line);
        let found = others.filter(|it| {
            !it.text.ends_with(':') && !before.take.contains(&it.number) && stands_in(grid, it.text)
        });
        options.take.extend(found.map(|line| line.number));
        if options == before {
            break;
        }
        draft = stages::read(lines, &options)?;
    }
    Ok(draft)
}
