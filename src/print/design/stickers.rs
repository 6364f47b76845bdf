//! The choice of the drawings that decorate a book.

use unicode_segmentation::UnicodeSegmentation;

use crate::picture::drawing::Drawing;
use crate::print::printable::Printable;

/// How many different stickers a book has.
pub(super) const STICKERS: usize = 8;

/// For a book that has too few drawings of its own.
const SPARE: [&str; STICKERS] = ["💡", "🏆", "🔍", "⭐", "🎯", "🔑", "🍀", "🎲"];

/// The emoji in a book's `title`, and then the drawings of `puzzles` from all through the book.
/// Only drawings that have a colour are taken, since a sticker is there to brighten the page.
pub(super) fn choose(title: &str, puzzles: &[&dyn Printable]) -> [Drawing; STICKERS] {
    let has_colour = |drawing: &Drawing| drawing.colour().is_some();
    let in_title = title
        .graphemes(true)
        .filter_map(Drawing::from_emoji)
        .filter(has_colour);
    let own: Vec<_> = puzzles
        .iter()
        .filter_map(|puzzle| puzzle.drawing())
        .filter(has_colour)
        .collect();
    let spread = own
        .iter()
        .step_by((own.len() / STICKERS).max(1))
        .chain(&own)
        .copied();
    let spare = SPARE.into_iter().filter_map(Drawing::from_emoji);
    let mut chosen = Vec::new();
    for drawing in in_title.chain(spread).chain(spare) {
        if chosen.len() < STICKERS && !chosen.contains(&drawing) {
            chosen.push(drawing);
        }
    }
    chosen
        .try_into()
        .expect("the spare drawings alone are enough")
}
