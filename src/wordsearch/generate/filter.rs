//! Keeping rude words out of a finished grid, by changing as few cells as possible.

use super::fill::{Draft, Flaw};
use super::finder::ray;
use crate::grid::{Direction, Point};
use crate::random::Random;

/// Redraws one cell of filler in each word to avoid, unless that lies inside a listed word or the
/// message. If `is_strict`, it must run along the message. Returns whether any cell changed.
pub(super) fn clean(
    draft: &mut Draft<'_>,
    is_strict: bool,
    random: &mut Random,
) -> Result<bool, Flaw> {
    let mut has_changed = false;
    let (avoided, size) = (&draft.layout.prepared.avoided, draft.layout.size);
    for first in draft.codes.points() {
        if avoided.starts_none(draft.codes[first]) {
            continue;
        }
        for direction in Direction::ALL {
            // A redrawn cell is in no word at all, so the cells already passed stay clean.
            while let Some((word, length)) = offence(draft, first, direction, is_strict) {
                let cells = ray(first, direction, size).take(length);
                let mut filler: Vec<_> = cells.filter(|&point| draft.is_filler(point)).collect();
                random.shuffle(&mut filler);
                if !filler.into_iter().any(|point| redraw(draft, point, random)) {
                    return Err(Flaw::Avoided(word));
                }
                has_changed = true;
            }
        }
    }
    Ok(has_changed)
}

/// A word to avoid that stands at `first` with no excuse, and its length.
fn offence(
    draft: &Draft<'_>,
    first: Point,
    direction: Direction,
    is_strict: bool,
) -> Option<(usize, usize)> {
    let cells = || ray(first, direction, draft.layout.size);
    let codes = cells().map(|point| draft.codes[point]);
    let mut words = draft.layout.prepared.avoided.starting(codes);
    words.find(|&(_, length)| {
        let last = cells().nth(length - 1).unwrap_or(first);
        !draft.is_in_one_word(first, last) && !draft.is_in_message(cells().take(length), is_strict)
    })
}

/// Gives `point` a letter that completes no word, listed or avoided. Returns whether it could.
fn redraw(draft: &mut Draft<'_>, point: Point, random: &mut Random) -> bool {
    /// The draws among letters as common as in the words, before every letter is tried in turn.
    const DRAWS: usize = 8;
    let prepared = draft.layout.prepared;
    let (before, filler) = (draft.codes[point], &prepared.filler);
    let drawn = (0..DRAWS).filter_map(|_| random.choose(&filler.common));
    for &code in drawn.chain(&filler.distinct).chain(&filler.borrowed) {
        draft.codes[point] = code;
        let grid = (draft.layout.size, |point| draft.codes[point]);
        let finders = [&prepared.listed, &prepared.avoided];
        if !finders
            .iter()
            .any(|words| words.reads_through(point, &[], grid, &mut 0))
        {
            return true;
        }
    }
    draft.codes[point] = before;
    false
}
