//! A back cover: the title, what the book offers, and some of its pages.

use super::layer::Layer;
use super::wrap::Wrap;
use crate::picture::ink::{Colour, TextStyle, View};
use crate::print::booklet::Booklet;
use crate::print::design::{Area, Design, TextBlock};
use crate::print::mark::Mark;
use crate::print::printable::Rendition;

/// The size of the blurb on a small book, unless it is long.
const MIN_EM: f64 = 9.0;

/// The back of `wrap`, with a `blurb` and then a tick beside each of `facts`.
pub(super) fn layers(
    design: &Design<'_>,
    book: &Booklet<'_>,
    wrap: Wrap,
    [title, blurb]: [&str; 2],
    facts: &[String],
) -> Vec<Layer> {
    let (barcode, whole) = (wrap.barcode(), wrap.back());
    let em = whole.width.min(0.75 * whole.height) / 30.0;
    let em = em.max(MIN_EM);
    let area = whole.between(whole.top, barcode.top - 1.5 * em);
    let mut marks = Vec::new();
    let top = design.lettering(
        title,
        area.between(area.top, area.at(0.0, 0.14).1),
        &mut marks,
    );
    let room = area.between(top + 0.8 * em, area.at(0.0, 0.7).1);
    let top = offer(design, (blurb, facts), room.shrunk(em, 0.0), em, &mut marks);

    // The stickers stand in a row, as far as the barcode.
    let side = 0.95 * barcode.height;
    let (mut x, y) = (whole.left + side / 2.0, barcode.centre().1);
    for (index, angle) in (4..).zip([-0.15, 0.1, -0.08, 0.12]) {
        if x + 0.7 * side < barcode.left {
            marks.extend(design.sticker(design.drawings[index], (x, y), side, angle));
        }
        x += 1.1 * side;
    }
    let mut layers = vec![Layer::flat(marks)];
    layers.extend(sample_pages(
        design,
        book,
        area.between(top + 1.4 * em, area.bottom()),
    ));
    layers.push(Layer::flat([Mark::fill(
        Colour::WHITE,
        barcode.shrunk(-2.0, -2.0).rounded(2.0),
    )]));
    layers
}

/// Adds a card at the top of `room` to `marks`, with the blurb and the facts, and returns the height
/// at which it ends.
fn offer(
    design: &Design<'_>,
    (blurb, facts): (&str, &[String]),
    room: Area,
    em: f64,
    marks: &mut Vec<Mark>,
) -> f64 {
    let (inside, palette) = (room.shrunk(1.2 * em, em), design.palette);
    let style = TextStyle::new(em).coloured(palette.dark);
    let ticked: Vec<_> = facts.iter().map(|fact| format!("✓ {fact}")).collect();
    let list_room = (inside.width, 0.5 * inside.height);
    let list = TextBlock::fitted(
        &ticked.join("\n"),
        style.bold().left(),
        list_room,
        design.fonts,
    );
    let blurb_room = (inside.width, inside.height - list.height() - 0.6 * em);
    let blurb = TextBlock::fitted(blurb, style, blurb_room, design.fonts);
    let (middle, list_top) = (inside.centre().0, inside.top + blurb.height() + 0.6 * em);
    let bottom = list_top + list.height() + em;
    marks.extend(design.card(room.between(room.top, bottom), em));
    marks.extend(blurb.marks((middle, inside.top)));
    marks.extend(list.marks((middle - list.width / 2.0, list_top)));
    bottom
}

/// Three pages of puzzles from the start, the end and the middle of `book`, fanned out in `area`.
fn sample_pages(design: &Design<'_>, book: &Booklet<'_>, area: Area) -> Vec<Layer> {
    let mut pages: Vec<_> = book
        .places(Rendition::Puzzle)
        .into_iter()
        .flatten()
        .collect();
    pages.dedup();
    let (width, height) = book.sizes()[0];
    let scale = (0.9 * area.height / height).min(0.4 * area.width / width);
    let card = Area::around((0.0, 0.0), (scale * width, scale * height));
    // A page that leans reaches a little further sideways than one that is upright.
    let reach = ((area.width - card.width) / 2.0 - 0.06 * card.height).min(1.02 * card.width);
    let (x, y) = area.centre();
    let mut layers = Vec::new();
    for (place, side) in [(0, -1.0), (pages.len() - 1, 1.0), (pages.len() / 2, 0.0)] {
        let drop = (f64::abs(side) - 0.6) * 0.05 * card.height;
        let view = View::turned((x + side * reach, y + drop), 6.0 * side);
        layers.push(Layer::Marks(view, design.card(card, 2.0)));
        layers.push(Layer::Page(
            view.then(View::upright(card.at(0.0, 0.0), scale)),
            pages[place],
        ));
    }
    layers
}
