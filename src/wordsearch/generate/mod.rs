//! Making a puzzle from a list of words.
//!
//! 1. [`prepared`] spells the words in letter codes, and works out which of them need a place.
//! 2. [`arrange`] puts them on a [`layout`], one at a time.
//! 3. [`fill`] fills the other cells, and breaks up rude words.
//!
//! [`attempt`] repeats the last two steps, at growing sizes, until they give a puzzle.
//!
//! A seed must give the same puzzle on every machine, so no choice here may depend on anything but
//! the options and the seed.

mod arrange;
mod attempt;
mod error;
mod fill;
mod finder;
mod layout;
mod options;
mod prepared;

pub use self::error::GenerateError;
#[cfg(feature = "cli")]
pub(crate) use self::error::MAX_SIDE;
pub(super) use self::fill::Hidden;
pub use self::options::{Directions, ListStyle, Options};
pub(super) use self::prepared::message_letters;
pub use crate::level::Level;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use self::prepared::PreparedWords;
use super::words::Words;
use crate::random::{Random, Seed};

/// The puzzle that `seed` stands for.
pub(super) fn puzzle(options: &Options, seed: &Seed) -> Result<Hidden, GenerateError> {
    let words = chosen_words(options, seed)?;
    attempt::puzzle(&PreparedWords::new(&words, options)?, seed)
}

/// The puzzle that `seed` stands for in a grid of `size`, if a short search finds one.
pub(super) fn puzzle_if_it_fits(
    options: &Options,
    size: (usize, usize),
    seed: &Seed,
) -> Result<Option<Hidden>, GenerateError> {
    let words = chosen_words(options, seed)?;
    attempt::puzzle_if_it_fits(&PreparedWords::new(&words, options)?, size, seed)
}

/// The words to hide: the whole list, or those that `seed` picks from it.
fn chosen_words<'a>(options: &'a Options, seed: &Seed) -> Result<Cow<'a, Words>, GenerateError> {
    let mut words = Cow::Borrowed(&options.words.words);
    if let Some(wanted) = options.pick {
        words = Cow::Owned(deal(&words, wanted, 1, seed)?.swap_remove(0));
    }
    if options.keep_order {
        words.to_mut().restore_order();
    }
    Ok(words)
}

/// Deals `words` like a deck of cards, into so many `hands` of `wanted` words each. No word comes
/// again until all have been dealt, and none comes twice in one hand.
pub(super) fn deal(
    words: &Words,
    wanted: usize,
    hands: usize,
    seed: &Seed,
) -> Result<Vec<Words>, GenerateError> {
    let (deck, mut random) = (words.by_bytes(), Random::new(seed));
    let listed = deck.len();
    if wanted > listed {
        return Err(GenerateError::TooFewToPick { wanted, listed });
    }
    // This is a Fisher-Yates shuffle: the last word of the deck takes the place of the one drawn.
    // The deck may be a whole dictionary, so instead of copying it we note the words that moved.
    let (mut moved, mut left) = (BTreeMap::new(), listed);
    let hand = |_| {
        let mut hand = BTreeSet::new();
        while hand.len() < wanted {
            if left == 0 {
                (moved, left) = (BTreeMap::new(), listed);
            }
            let word = |place| moved.get(&place).copied().unwrap_or(deck[place]);
            let place = random.below(left);
            if hand.insert(word(place)) {
                left -= 1;
                moved.insert(place, word(left));
            }
        }
        words.subset(&Vec::from_iter(hand))
    };
    Ok((0..hands).map(hand).collect())
}
