//! Trying arrangements, and sizes from the smallest that could do, until one gives a puzzle.

use super::arrange::{self, Tactic};
use super::error::{GenerateError, MAX_SIDE};
use super::fill::{self, AttemptError};
use super::finder::Size;
use super::layout::Layout;
use super::prepared::PreparedWords;
use crate::grid::Mask;
use crate::level::Level;
use crate::random::{Random, Seed};
use crate::wordsearch::puzzle::Puzzle;

/// The most letters for which a hopeless size is answered with one that would do. Finding that
/// means making the puzzle, which for more takes longer than a refusal should.
const MAX_ADVISED: usize = 500;

/// The puzzle of `seed`, in a grid of the size asked for or else in a snug one.
pub(super) fn puzzle(prepared: &PreparedWords<'_>, seed: &Seed) -> Result<Puzzle, GenerateError> {
    let shape = prepared.options.shape.as_ref();
    let mask_of = |size| match shape {
        Some(shape) => shape.mask(size).map_err(GenerateError::Shape),
        None => Ok(rectangle(size)),
    };
    let Some(size) = prepared.options.size.or_else(|| shape?.own_size()) else {
        if let Some(puzzle) = grow(prepared, None, seed)? {
            return Ok(puzzle);
        }
        let largest = mask_of((MAX_SIDE, MAX_SIDE))?;
        return Err(no_room(prepared, &largest, None, seed));
    };
    if size.0.min(size.1) == 0 || size.0.max(size.1) > MAX_SIDE {
        return Err(GenerateError::BadSize);
    }
    let mask = mask_of(size)?;
    let is_ruled_out = mask.count() < prepared.fewest_cells();
    if !is_ruled_out && let Some(puzzle) = try_size(prepared, &mask, Effort::THOROUGH, seed)? {
        return Ok(puzzle);
    }
    if is_ruled_out && prepared.cells(100) > MAX_ADVISED {
        return Err(no_room(prepared, &mask, None, seed));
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
    const MAX_UNAVOIDABLE: usize = 5;
    let mut unavoidable = 0;
    for mask in growing(prepared, too_small) {
        match try_size(prepared, &mask, Effort::LIGHT, seed) {
            Ok(None) | Err(GenerateError::NoRoomForDecoys) => {}
            Err(GenerateError::SpellsAvoided { .. }) if unavoidable < MAX_UNAVOIDABLE => {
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
        Err(AttemptError::NoRoom) => Ok(None),
        Err(AttemptError::NoDecoys) => Err(GenerateError::NoRoomForDecoys),
        Err(AttemptError::Stray(word)) => Err(GenerateError::MessageSpells(
            prepared.words.get(word).to_owned(),
        )),
        Err(AttemptError::Avoided(word)) => {
            arrange_and_fill(prepared, mask, Effort::THOROUGH, true, random)
                .map(Some)
                .map_err(|_| GenerateError::SpellsAvoided {
                    word: prepared.to_avoid[word].clone(),
                })
        }
    }
}

/// Starts afresh until there is a puzzle, or returns the error that was met most. Unless the layout
/// `avoids` words, the first such word that filler cannot mend is returned at once.
fn arrange_and_fill(
    prepared: &PreparedWords<'_>,
    mask: &Mask,
    effort: Effort,
    avoids: bool,
    random: &mut Random,
) -> Result<Puzzle, AttemptError> {
    /// The arrangements that may be spoilt by the message before it takes the blame.
    const MAX_SPOILT: usize = 300;
    /// After this many, the message is too long for its own rows to be shifted until all is clean.
    const MAX_STRICT: usize = 100;
    let (mut attempts, mut looks, mut spoilt, mut last) = (0, 0, 0, AttemptError::NoRoom);
    while attempts < effort.attempts && looks < effort.looks && spoilt < MAX_SPOILT {
        let mut layout = Layout::new(prepared, mask).ok_or(AttemptError::NoRoom)?;
        layout.avoids = avoids;
        let outcome = if arrange::all(&mut layout, Tactic::of(attempts), random) {
            fill::finish(&layout, spoilt < MAX_STRICT, random)
        } else {
            Err(AttemptError::NoRoom)
        };
        looks += layout.looks;
        match outcome {
            Ok(_) => return outcome,
            Err(AttemptError::Avoided(_)) if !avoids => return outcome,
            Err(AttemptError::NoRoom) => attempts += 1,
            // An arrangement costs as much as ten that a message spoils, for the tries of its decoys.
            Err(error @ AttemptError::NoDecoys) => (spoilt, last) = (spoilt + 10, error),
            Err(error) => (spoilt, last) = (spoilt + 1, error),
        }
    }
    Err(if spoilt > attempts {
        last
    } else {
        AttemptError::NoRoom
    })
}

/// The error for a `mask` that is too small, where the size `roomier` is not.
fn no_room(
    prepared: &PreparedWords<'_>,
    mask: &Mask,
    roomier: Option<Size>,
    seed: &Seed,
) -> GenerateError {
    let left_over = |mut layout| arrange::left_over(&mut layout, &mut Random::new(seed));
    let left = Layout::new(prepared, mask).into_iter().flat_map(left_over);
    GenerateError::NoRoom {
        words: left.map(|word| prepared.words.get(word).into()).collect(),
        size: roomier,
    }
}

/// The shortest side at which a figure is easy to recognise.
const CLEAR_SHAPE: usize = 15;

/// The most words that get a row each at level 1. More would make the cells small on a page.
const MAX_OWN_ROWS: usize = 16;

/// The grids to try in turn, when no size was asked for or the one asked for was `too_small`.
fn growing<'a>(
    prepared: &'a PreparedWords<'_>,
    too_small: Option<Size>,
) -> Box<dyn Iterator<Item = Mask> + 'a> {
    let Some(shape) = &prepared.options.shape else {
        let first = too_small.map_or_else(|| snug(prepared), |size| least_over(prepared, size));
        return Box::new(rectangles(first).map(rectangle));
    };
    let (side, percent) = match (too_small, prepared.options.room()) {
        (Some((width, height)), _) => (width.max(height) + 1, 100),
        (_, Some((side, percent))) => (side.max(CLEAR_SHAPE), percent),
        _ if prepared.message.is_empty() => (CLEAR_SHAPE, 150),
        _ => (CLEAR_SHAPE, 90),
    };
    let cells = prepared.cells(percent);
    let least = side.max(prepared.longest()).max(cells.isqrt());
    let next = |&side: &usize| (side < MAX_SIDE).then(|| longer(side));
    let sides = std::iter::successors(Some(least.min(MAX_SIDE)), next);
    // At some sizes a shape comes apart.
    let masks = sides.filter_map(|side| shape.mask(shape.size_for(side)).ok());
    Box::new(masks.filter(move |mask| mask.count() >= cells))
}

/// Every cell of a grid of `size`.
fn rectangle(size: Size) -> Mask {
    Mask::from_fn(size, |_| true)
}

/// The sizes from `first`, each a little longer on its shorter side than the last.
fn rectangles(first: Size) -> impl Iterator<Item = Size> {
    std::iter::successors(Some(first), |&(width, height)| {
        let next = if width <= height {
            (longer(width), height)
        } else {
            (width, longer(height))
        };
        (next != (width, height)).then_some(next)
    })
}

/// The length to try after `side`.
fn longer(side: usize) -> usize {
    (side + side.div_ceil(12)).min(MAX_SIDE)
}

/// The first rectangle to try when none is asked for.
fn snug(prepared: &PreparedWords<'_>) -> Size {
    if let Some((least, percent)) = prepared.options.room() {
        // With a cell to spare, the longest word is not given away by filling its line.
        let (cells, width) = (prepared.cells(percent), least.max(prepared.longest() + 1));
        let rows = prepared.to_place.len();
        if prepared.options.level() == Level::One
            && rows <= MAX_OWN_ROWS
            && prepared.options.directions.is_none()
        {
            return (width, least.max(rows + prepared.message.len() / width));
        }
        let side = width.max(cells.isqrt()).min(MAX_SIDE);
        return (side, side);
    }
    if prepared.message.is_empty() {
        let side = prepared.longest().max(prepared.cells(150).isqrt()).max(3);
        return (side, side);
    }
    // The tighter the grid, the less filler trails the message.
    let cells = prepared.cells(90);
    let width = prepared.longest().max(cells.isqrt());
    (width, cells.div_ceil(width).max(1))
}

/// The first rectangle to try when this one was too small.
fn least_over(prepared: &PreparedWords<'_>, (width, height): Size) -> Size {
    let size = if width >= height {
        (width.max(prepared.longest()), height)
    } else {
        (width, height.max(prepared.longest()))
    };
    let is_enough = |(width, height): &Size| width * height >= prepared.cells(100);
    rectangles(size).find(is_enough).unwrap_or(size)
}
