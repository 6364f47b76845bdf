//! Trying arrangements, and sizes, until one gives a puzzle.

use super::arrange::{self, Tactic};
use super::error::{GenerateError, LONGEST_SIDE};
use super::fill::{Draft, Flaw};
use super::filter;
use super::finder::Size;
use super::layout::Layout;
use super::prepared::PreparedWords;
use super::sizes;
use crate::grid::Mask;
use crate::random::{Random, Seed};
use crate::wordsearch::puzzle::Puzzle;

/// The puzzle of `seed`, in a grid of the size asked for or else in a snug one.
pub(super) fn puzzle(prepared: &PreparedWords<'_>, seed: &Seed) -> Result<Puzzle, GenerateError> {
    let shape = prepared.options.shape.as_ref();
    let mask_of = |size| match shape {
        Some(shape) => shape.mask(size).map_err(GenerateError::Shape),
        None => Ok(sizes::rectangle(size)),
    };
    let Some(size) = prepared.options.size.or_else(|| shape?.own_size()) else {
        return match grow(prepared, None, seed)? {
            Some(puzzle) => Ok(puzzle),
            None => Err(no_room(
                prepared,
                &mask_of((LONGEST_SIDE, LONGEST_SIDE))?,
                None,
                seed,
            )),
        };
    };
    if size.0.min(size.1) == 0 || size.0.max(size.1) > LONGEST_SIDE {
        return Err(GenerateError::BadSize);
    }
    let mask = mask_of(size)?;
    if let Some(puzzle) = try_size(prepared, &mask, Effort::THOROUGH, seed)? {
        return Ok(puzzle);
    }
    let roomier = grow(prepared, Some(size), seed)?.map(|puzzle| puzzle.grid.size());
    Err(no_room(prepared, &mask, roomier, seed))
}

/// How hard one size is tried. Both limits count work, never time, so that seeds stay repeatable.
#[derive(Clone, Copy)]
struct Effort {
    /// Fresh starts that end without room.
    attempts: usize,
    /// Looks at a cell.
    looks: u64,
}

impl Effort {
    /// Enough for a size that holds the words with ease. It is how [`Self::THOROUGH`] begins.
    const LIGHT: Self = Self {
        attempts: Tactic::VARIED_ATTEMPTS,
        looks: 40_000_000,
    };
    /// For a size that was asked for.
    const THOROUGH: Self = Self {
        attempts: 3000,
        looks: 150_000_000,
    };
}

/// A puzzle of the first size, above one that was `too_small`, that holds the words with ease.
fn grow(
    prepared: &PreparedWords<'_>,
    too_small: Option<Size>,
    seed: &Seed,
) -> Result<Option<Puzzle>, GenerateError> {
    /// The sizes at which a word to avoid may prove unavoidable, before it takes the blame.
    const MOST_UNAVOIDABLE: usize = 5;
    let mut unavoidable = 0;
    for mask in sizes::growing(prepared, too_small) {
        match try_size(prepared, &mask, Effort::LIGHT, seed) {
            Ok(None) => {}
            Err(GenerateError::SpellsAvoided { .. }) if unavoidable < MOST_UNAVOIDABLE => {
                unavoidable += 1;
            }
            outcome => return outcome,
        }
    }
    Ok(None)
}

/// A puzzle in the cells of `mask`, unless `effort` runs out first.
///
/// The words to avoid are ignored until the words or the message spell one, so that they change
/// only the puzzles that held them.
fn try_size(
    prepared: &PreparedWords<'_>,
    mask: &Mask,
    effort: Effort,
    seed: &Seed,
) -> Result<Option<Puzzle>, GenerateError> {
    if prepared.longest() > mask.size().0.max(mask.size().1) {
        return Ok(None);
    }
    let random = &mut Random::new(seed);
    match arrange_and_fill(prepared, mask, effort, false, random) {
        Ok(puzzle) => Ok(Some(puzzle)),
        Err(Flaw::NoRoom) => Ok(None),
        Err(Flaw::Stray(word)) => Err(GenerateError::MessageSpells(
            prepared.words.get(word).to_owned(),
        )),
        Err(Flaw::Avoided(word)) => {
            arrange_and_fill(prepared, mask, Effort::THOROUGH, true, random)
                .map(Some)
                .map_err(|_| GenerateError::SpellsAvoided {
                    word: prepared.to_avoid[word].clone(),
                })
        }
    }
}

/// Starts afresh until there is a puzzle, or returns the flaw that was met most. Unless the layout
/// `avoids` words, the first such word that filler cannot mend is returned at once.
fn arrange_and_fill(
    prepared: &PreparedWords<'_>,
    mask: &Mask,
    effort: Effort,
    avoids: bool,
    random: &mut Random,
) -> Result<Puzzle, Flaw> {
    /// The arrangements that may be spoilt by the message before it takes the blame.
    const MOST_SPOILT: usize = 300;
    /// After this many, the message is too long for its own rows to be shifted until all is clean.
    const MOST_STRICT: usize = 100;
    let (mut attempts, mut looks, mut spoilt, mut last) = (0, 0, 0, Flaw::NoRoom);
    while attempts < effort.attempts && looks < effort.looks && spoilt < MOST_SPOILT {
        let mut layout = Layout::new(prepared, mask).ok_or(Flaw::NoRoom)?;
        layout.avoids = avoids;
        let outcome = if arrange::all(&mut layout, Tactic::of(attempts), random) {
            finish(&layout, spoilt < MOST_STRICT, random)
        } else {
            Err(Flaw::NoRoom)
        };
        looks += layout.looks;
        match outcome {
            Ok(_) => return outcome,
            Err(Flaw::Avoided(_)) if !avoids => return outcome,
            Err(Flaw::NoRoom) => attempts += 1,
            Err(flaw) => (spoilt, last) = (spoilt + 1, flaw),
        }
    }
    Err(if spoilt > attempts {
        last
    } else {
        Flaw::NoRoom
    })
}

/// The puzzle that `layout` makes, filled and filtered.
fn finish(layout: &Layout<'_>, is_strict: bool, random: &mut Random) -> Result<Puzzle, Flaw> {
    let mut draft = Draft::fill(layout, random)?;
    let unfiltered = draft.confirmed()?;
    if filter::clean(&mut draft, is_strict, random)? {
        draft.confirmed()
    } else {
        Ok(unfiltered)
    }
}

/// The error for a `mask` that is too small, where the size `roomier` is not.
fn no_room(
    prepared: &PreparedWords<'_>,
    mask: &Mask,
    roomier: Option<Size>,
    seed: &Seed,
) -> GenerateError {
    let left_over = |mut layout| arrange::left_over(&mut layout, &mut Random::new(seed));
    let words = Layout::new(prepared, mask)
        .map(left_over)
        .unwrap_or_default();
    GenerateError::NoRoom {
        words: words
            .into_iter()
            .map(|word| prepared.words.get(word).to_owned())
            .collect(),
        size: roomier,
    }
}
