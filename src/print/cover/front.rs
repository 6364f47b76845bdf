//! The picture on a front cover: puzzles on cards, a pencil, stickers and a seal.

use super::layer::Layer;
use crate::picture::ink::View;
use crate::print::booklet::Booklet;
use crate::print::design::{Area, Design};
use crate::print::mark::{Mark, Placed};
use crate::print::printable::Rendition;

/// For each sticker: its place across and down the stage, its size as a share of the stage's
/// shorter side, and the degrees by which it is turned.
const STICKERS: [(f64, f64, f64, f64); 4] = [
    (0.075, 0.15, 0.28, -12.0),
    (0.1, 0.86, 0.32, 8.0),
    (0.9, 0.87, 0.3, -8.0),
    (0.055, 0.51, 0.23, 10.0),
];

/// The picture for `stage`: one of the book's puzzles solved, on top of another.
pub(super) fn picture(design: &Design<'_>, book: &Booklet<'_>, stage: Area) -> Vec<Layer> {
    let (front, behind) = featured(book);
    let side = stage.height.min(stage.width);
    let (room, border) = ((0.63 * stage.width, 0.88 * stage.height), 0.03 * side);
    // A puzzle on a card that is centred on the origin, and the card's width.
    let card = |index: usize, rendition| {
        let (width, height) = book.puzzles[index].size();
        let unit = ((room.0 - 2.0 * border) / width).min((room.1 - 2.0 * border) / height);
        let puzzle = Area::around((0.0, 0.0), (unit * width, unit * height));
        let mut marks = design.card(puzzle.shrunk(-border, -border), border);
        marks.push(Mark::Puzzle(
            Placed {
                index,
                rendition,
                unit,
            },
            puzzle.at(0.0, 0.0),
        ));
        (marks, puzzle.width + 2.0 * border)
    };
    let ((top, top_width), (under, under_width)) = (
        card(front, Rendition::Answer),
        card(behind, Rendition::Puzzle),
    );
    // Narrow cards are fanned further apart, so that the two always cover about the same width.
    let (x, y) = stage.at(0.545, 0.51);
    let reach = (0.385 * stage.width).min(0.8 * top_width);
    let mut layers = vec![
        Layer::Marks(View::turned((x + reach - under_width / 2.0, y), 8.0), under),
        Layer::Marks(View::turned((x - reach + top_width / 2.0, y), -5.0), top),
    ];
    let pencil = View::turned(stage.at(0.69, 0.76), -38.0);
    layers.push(Layer::Marks(
        pencil,
        design.pencil((0.6 * side).min(0.39 * stage.width)),
    ));
    for (index, (across, down, share, degrees)) in STICKERS.into_iter().enumerate() {
        let (centre, angle) = (stage.at(across, down), f64::to_radians(degrees));
        let side = share * side.min(0.8 * stage.width);
        layers.push(Layer::flat(design.sticker(
            design.drawings[index],
            centre,
            side,
            angle,
        )));
    }
    layers
}

/// The seal at the upper right of `stage`, with the number of puzzles in `book`.
pub(super) fn seal(design: &Design<'_>, book: &Booklet<'_>, stage: Area) -> Layer {
    let word = match book.count {
        1 => book.language.pick(["PUZZLE", "DESAFIO", "RETO"]),
        _ => book.language.pick(["PUZZLES", "DESAFIOS", "RETOS"]),
    };
    let radius = (0.2 * stage.height).min(0.15 * stage.width);
    let (right, top) = stage.at(1.0, 0.0);
    let view = View::turned((right - 0.92 * radius, top + 1.1 * radius), 10.0);
    Layer::Marks(view, design.seal(&book.count.to_string(), word, radius))
}

/// The indices of the puzzle to show on top, which is of the book's first kind, and of the one
/// behind it, which is of another kind if there is one.
fn featured(book: &Booklet<'_>) -> (usize, usize) {
    /// A puzzle of about this many cells on a side looks like a challenge, and can still be made
    /// out in a thumbnail.
    const IDEAL_SIDE: f64 = 14.0;
    let kind = |index: usize| book.puzzles[index].name(book.language);
    let best = |is_candidate: &dyn Fn(usize) -> bool| {
        let misfit = |index: usize| {
            let (puzzle, (width, height)) = (book.puzzles[index], book.puzzles[index].size());
            // A story's drawings bring colour, which is worth more than the ideal size.
            let bonus = puzzle.story(book.language).map_or(0.0, |_| IDEAL_SIDE);
            (
                index,
                (width - IDEAL_SIDE).abs() + (height - IDEAL_SIDE).abs() - bonus,
            )
        };
        let candidates = (0..book.count)
            .filter(|&index| is_candidate(index))
            .map(misfit);
        Some(candidates.min_by(|one, other| one.1.total_cmp(&other.1))?.0)
    };
    let front = best(&|index| kind(index) == kind(0)).unwrap_or(0);
    let behind = best(&|index| kind(index) != kind(0)).or_else(|| best(&|index| index != front));
    (front, behind.unwrap_or(front))
}
