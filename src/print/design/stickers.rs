//! The choice of the drawings that decorate a book.

use unicode_segmentation::UnicodeSegmentation;

use crate::picture::drawing::Drawing;
use crate::print::printable::Printable;

/// How many different stickers a book has.
pub(in crate::print) const STICKERS: usize = 8;

/// For a book that has too few drawings of its own. The first four go on the front.
const SPARE: [&str; STICKERS] = ["🏆", "🍀", "🎯", "🔍", "💡", "🎲", "🐦", "🔑"];

/// The emoji in a book's `title`, and then the drawings of `puzzles` from all through the book.
/// Only drawings that have a colour are taken, since a sticker is there to brighten the page.
pub(super) fn choose(title: &str, puzzles: &[&dyn Printable]) -> [Drawing; STICKERS] {
    let in_title = title.graphemes(true).filter_map(Drawing::from_emoji);
    let own: Vec<_> = puzzles
        .iter()
        .filter_map(|puzzle| puzzle.sticker())
        .collect();
    let spread = own
        .iter()
        .step_by((own.len() / STICKERS).max(1))
        .chain(&own)
        .copied();
    let mut chosen = Vec::new();
    let mut add = |drawing: Drawing, apart: usize| {
        let (colour, mut latest) = (drawing.colour(), chosen.iter().rev().take(apart));
        let is_too_near = latest.any(|other: &Drawing| other.colour() == colour);
        if chosen.len() < STICKERS && colour.is_some() && !is_too_near && !chosen.contains(&drawing)
        {
            chosen.push(drawing);
        }
    };
    in_title.for_each(|drawing| add(drawing, 0));
    // Stickers of one colour are kept three places apart, for as long as there is a choice.
    spread.clone().for_each(|drawing| add(drawing, 3));
    (spread.chain(SPARE.into_iter().filter_map(Drawing::from_emoji)))
        .for_each(|drawing| add(drawing, 0));
    chosen
        .try_into()
        .expect("the spare drawings alone are enough")
}
