//! Trying arrangements, and sizes from the smallest that could do, until one gives a puzzle.

use super::arrange::{self, Tactic};
use super::error::{GenerateError, MAX_SIDE};
use super::fill::{self, AttemptError, Hidden};
use super::finder::Size;
use super::layout::Layout;
use super::prepared::PreparedWords;
use crate::grid::Mask;
use crate::level::Level;
use crate::random::{Random, Seed};

/// When a grid is too small, the error names a size that would do. Finding that size means making
/// the puzzle, so if the grid is hopeless and the words have more letters than this, none is named.
const MAX_ADVISED: usize = 500;

/// The puzzle of `seed`, in a grid of the size asked for or else in one that suits the level.
pub(super) fn puzzle(prepared: &PreparedWords<'_>, seed: &Seed) -> Result<Hidden, GenerateError> {
    let shape = prepared.options.shape.as_ref();
    let Some(size) = prepared.options.size.or_else(|| shape?.own_size()) else {
        if let Some(hidden) = grow(prepared, None, seed)? {
            return Ok(hidden);
        }
        let largest = cells_of(prepared, (MAX_SIDE, MAX_SIDE))?;
        return Err(no_room(prepared, &largest, None, seed));
    };
    let mask = cells_of(prepared, size)?;
    let is_ruled_out = mask.count() < prepared.min_cells();
    if !is_ruled_out && let Some(hidden) = try_size(prepared, &mask, Effort::THOROUGH, seed)? {
        return Ok(hidden);
    }
    if is_ruled_out && prepared.cells(100) > MAX_ADVISED {
        return Err(no_room(prepared, &mask, None, seed));
    }
    let roomier = grow(prepared, Some(size), seed)?.map(|hidden| hidden.puzzle.grid.size());
    Err(no_room(prepared, &mask, roomier, seed))
}

/// The puzzle of `seed` in a grid of `size`, or `None` if a short search finds that too small.
pub(super) fn puzzle_if_it_fits(
    prepared: &PreparedWords<'_>,
    size: Size,
    seed: &Seed,
) -> Result<Option<Hidden>, GenerateError> {
    use GenerateError::{NoRoomForDecoys, Shape, SpellsAvoided};
    let mask = cells_of(prepared, size);
    match mask.and_then(|mask| try_size(prepared, &mask, Effort::MODERATE, seed)) {
        Err(NoRoomForDecoys | SpellsAvoided { .. } | Shape(_)) => Ok(None),
        outcome => outcome,
    }
}

/// The cells that a grid of `size` has: those of the shape, or else all.
fn cells_of(prepared: &PreparedWords<'_>, size: Size) -> Result<Mask, GenerateError> {
    if size.0.min(size.1) == 0 || size.0.max(size.1) > MAX_SIDE {
        return Err(GenerateError::BadSize);
    }
    match &prepared.options.shape {
        Some(shape) => shape.mask(size).map_err(GenerateError::Shape),
        None => Ok(rectangle(size)),
    }
}

/// How hard one size is tried. Both limits count work, never time, so that seeds stay repeatable.
///
/// A greater effort starts with the same attempts as a smaller one. So a puzzle that is found with
/// little effort is found again when its size is asked for.
#[derive(Clone, Copy)]
struct Effort {
    /// How many times the words may fail to fit.
    attempts: usize,
    /// How many times a cell may be looked at.
    looks: u64,
}

impl Effort {
    /// Enough for a size that holds the words with ease.
    const LIGHT: Self = Self {
        attempts: Tactic::VARIED_ATTEMPTS,
        looks: 40_000_000,
    };
    /// For a size that a page suggests, where another size can be tried next.
    const MODERATE: Self = Self {
        attempts: 4 * Tactic::VARIED_ATTEMPTS,
        ..Self::LIGHT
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
) -> Result<Option<Hidden>, GenerateError> {
    /// After this many sizes at which the grid kept spelling a word to avoid, that is the error.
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
/// The words are first placed without regard to the words to avoid, since that is quicker and new
/// filler can break up most of those. Only if it cannot are they placed again with care.
fn try_size(
    prepared: &PreparedWords<'_>,
    mask: &Mask,
    effort: Effort,
    seed: &Seed,
) -> Result<Option<Hidden>, GenerateError> {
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

/// Places the words and fills the grid, again and again, until that gives a puzzle or `effort` runs
/// out. In that case it returns the kind of error that it met most often.
///
/// If `avoids` is false, it gives up at the first word to avoid that new filler cannot break up.
fn arrange_and_fill(
    prepared: &PreparedWords<'_>,
    mask: &Mask,
    effort: Effort,
    avoids: bool,
    random: &mut Random,
) -> Result<Hidden, AttemptError> {
    /// How many arrangements may hold all the words and still be spoilt, as by a message that spells
    /// a rude word across its rows.
    const MAX_SPOILT: usize = 300;
    let (mut attempts, mut looks, mut spoilt, mut last) = (0, 0, 0, AttemptError::NoRoom);
    while attempts < effort.attempts && looks < effort.looks && spoilt < MAX_SPOILT {
        let mut layout = Layout::new(prepared, mask).ok_or(AttemptError::NoRoom)?;
        layout.avoids = avoids;
        let outcome = if arrange::all(&mut layout, Tactic::of(attempts), random) {
            fill::finish(&layout, random)
        } else {
            Err(AttemptError::NoRoom)
        };
        looks += layout.looks;
        match outcome {
            Ok(_) => return outcome,
            Err(AttemptError::Avoided(_)) if !avoids => return outcome,
            Err(AttemptError::NoRoom) => attempts += 1,
            // Trying to place decoys is slow, so this failure counts ten times.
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

/// The error for a `mask` that is too small. `roomier` is a size that would do, if one is known.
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
const MIN_SHAPE_SIDE: usize = 15;

/// The most words that get a row each at level 1. More would make the cells small on a page.
const MAX_OWN_ROWS: usize = 16;

/// The grids to try in turn, when no size was asked for or the one asked for was `too_small`.
fn growing<'a>(
    prepared: &'a PreparedWords<'_>,
    too_small: Option<Size>,
) -> Box<dyn Iterator<Item = Mask> + 'a> {
    let Some(shape) = &prepared.options.shape else {
        let first =
            too_small.map_or_else(|| first_size(prepared), |size| least_over(prepared, size));
        return Box::new(rectangles(first).map(rectangle));
    };
    let amounts = prepared.options.amounts();
    let (side, percent) = match too_small {
        Some((width, height)) => (width.max(height) + 1, 100),
        None => (
            amounts.min_side.max(MIN_SHAPE_SIDE),
            amounts.cells_per_100_letters,
        ),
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
fn first_size(prepared: &PreparedWords<'_>) -> Size {
    let (options, amounts) = (prepared.options, prepared.options.amounts());
    // The grid is wider than the longest word, which would be easy to spot if it filled its line.
    let width = amounts.min_side.max(prepared.longest() + 1);
    let words = prepared.to_place.len();
    if options.level() == Level::One && words <= MAX_OWN_ROWS && options.directions.is_none() {
        let rows = words + prepared.message.len() / width;
        return (width, amounts.min_side.max(rows));
    }
    let cells = prepared.cells(amounts.cells_per_100_letters);
    let side = width.max(cells.isqrt()).min(MAX_SIDE);
    (side, side)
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
