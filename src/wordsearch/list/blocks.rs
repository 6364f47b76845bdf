//! A list of plain words in blocks between blank lines. The first rows of its blocks are treated
//! alike: all are headings, all are words, or the user is asked.

use std::ops::Range;

use super::look::{Look, Verdict, has_hint, is_topic};
use super::options::ListOptions;
use super::question::{Answer, Doubt, Question};
use super::row::{Form, Row, Style};
use super::term::{Case, percent};
use super::vocabulary::CALENDAR;

/// Corrects the `verdicts` on the rows that open blocks, or returns the question about them.
pub(super) fn settle(
    rows: &[Row<'_>],
    verdicts: &mut [Verdict],
    options: &ListOptions,
) -> Option<Question> {
    let is_word = |at: usize| rows[at].form == Form::Word && verdicts[at] != Verdict::Other;
    let mut blocks = blocks(rows);
    blocks.retain(|block| block.len() > 1 && is_word(block.end - 1));
    // A block may have its heading on a line of its own, above a blank one.
    let is_headed = |block: &Range<usize>| {
        let above = block.start.checked_sub(1);
        above.is_some_and(|at| verdicts[at] == Verdict::Other && rows[at].opens_block)
    };
    if blocks.len() > 1 && blocks.iter().all(is_headed) {
        return None;
    }
    let unsure: Vec<_> = blocks.iter().filter(|block| is_word(block.start)).collect();
    let stands_out = |block: &&Range<usize>| {
        let rest: Vec<_> = rows[block.start + 1..block.end].iter().collect();
        Look::of(&rest).stands_out(&rows[block.start])
    };
    let is_several = blocks.len() > 1;
    if options
        .headings
        .unwrap_or(is_several && unsure.iter().all(stands_out))
    {
        for block in unsure {
            verdicts[block.start] = Verdict::Other;
        }
        return None;
    }
    // Flash cards have a word over its translation, but homophones come in such pairs too.
    if blocks.len() > 2 && blocks.iter().all(|block| block.len() == 2) {
        for block in unsure {
            verdicts[block.start + 1] = Verdict::Doubt;
        }
        return None;
    }
    // Outside a book, short blocks and blocks in lower case are just groups of words.
    let min_len = if options.expects_themes { 3 } else { 4 };
    let may_head = |block: &&Range<usize>| {
        options.expects_themes || Case::of(rows[block.start].head) != Case::Lower
    };
    let openers = unsure.iter().map(|block| &rows[block.start]);
    let is_open =
        |row: &Row<'_>| !options.take.contains(&row.line) && !options.leave_out.contains(&row.line);
    let is_doubt = options.headings.is_none()
        && is_several
        && percent(&blocks, |block| block.len() >= min_len) >= 75
        && percent(&unsure, may_head) >= 75
        && openers.clone().any(is_open);
    let [yes, no] = [true, false].map(|headings| Answer::Headings { headings });
    let shown = openers.map(|row| (row.line, vec![row.text]));
    is_doubt.then(|| Question::new(Doubt::Headings, shown, vec![yes, no, Answer::Literal]))
}

/// If a list without blank lines opens with a heading such as `Farm`, doubts the later rows that are
/// written like that heading, and have words under them.
pub(super) fn doubt_inner_headings(rows: &[Row<'_>], verdicts: &mut [Verdict]) {
    let [first, rest @ ..] = rows else { return };
    let is_heading = verdicts[0] != Verdict::Entry
        && first.form == Form::Word
        && !first.is_label()
        && !has_hint(first);
    if !is_heading || first.style != Style::Plain || rest.iter().any(|row| row.opens_block) {
        return;
    }
    let entries: Vec<_> = rest.iter().collect();
    let look = Look::of(&entries);
    let is_like_first = |row: &Row<'_>| {
        (look.stands_out(row) && !CALENDAR.contains(row.head)) || (is_topic(first) && is_topic(row))
    };
    for (index, run) in rows.windows(3).enumerate().skip(2) {
        if verdicts[index] == Verdict::Entry
            && is_like_first(&run[0])
            && !run[1..].iter().any(is_like_first)
        {
            verdicts[index] = Verdict::Doubt;
        }
    }
}

/// The indices of the rows of each block.
fn blocks(rows: &[Row<'_>]) -> Vec<Range<usize>> {
    let mut end = 0;
    let range = |block: &[Row<'_>]| {
        end += block.len();
        end - block.len()..end
    };
    rows.chunk_by(|_, next| !next.opens_block)
        .map(range)
        .collect()
}
