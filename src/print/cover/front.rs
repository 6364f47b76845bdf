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
    (0.1, 0.17, 0.29, -12.0),
    (0.11, 0.86, 0.33, 8.0),
    (0.9, 0.87, 0.3, -8.0),
    (0.045, 0.52, 0.2, 10.0),
];

/// The picture for `stage`: one of the book's puzzles solved, on top of another.
pub(super) fn picture(design: &Design<'_>, book: &Booklet<'_>, stage: Area) -> Vec<Layer> {
    let (front, behind) = featured(book);
    let side = stage.height.min(stage.width);
    let room = (0.7 * stage.width, 0.86 * stage.height);
    let mut layers = Vec::new();
    for (index, rendition, across, degrees) in [
        (behind, Rendition::Puzzle, 0.57, 8.0),
        (front, Rendition::Answer, 0.48, -5.0),
    ] {
        let (width, height) = book.puzzles[index].size();
        let border = 0.03 * side;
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
        layers.push(Layer::Marks(
            View::turned(stage.at(across, 0.51), degrees),
            marks,
        ));
    }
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

/// The indices of the puzzle to show on top, and of the one behind it. The top one comes early in
/// the book, where puzzles are coarse enough to be made out in a thumbnail. The other is of another
/// kind, if there is one.
fn featured(book: &Booklet<'_>) -> (usize, usize) {
    let kind = |index: usize| book.puzzles[index].name(book.language);
    let first_kind = (0..book.count).take_while(|&index| kind(index) == kind(0));
    let front = first_kind.count() / 4;
    let other = (0..book.count).find(|&index| kind(index) != kind(front));
    (front, other.unwrap_or(book.count - 1))
}
