//! An answer key, or notes, after a puzzle.

use super::line::{Kind, TextLine, after_colon};
use super::vocabulary::{ANSWERS, NOTES, WORDS};

/// The most headings that are tried.
const MOST_HEADINGS: usize = 4;

/// The places in `lines` at which such a part may start.
pub(super) fn starts(lines: &[TextLine<'_>]) -> Vec<usize> {
    // Rows and then a list of words are another puzzle, which must not be cut off unseen.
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
pub(super) fn has_larger_grid(rest: &[TextLine<'_>], cells: usize) -> bool {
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
