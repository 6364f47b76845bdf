//! The pages that show the built-in drawings with their names.

use super::booklet::{Booklet, Page};
use super::design::TextBlock;
use super::frame::Frame;
use super::layout::Layout;
use super::mark::{GREY, Mark};
use crate::picture::drawing::Drawing;
use crate::picture::fonts::Fonts;
use crate::picture::ink::TextStyle;

/// The least width and height of the space for one drawing and its name.
const CELL: (f64, f64) = (70.0, 78.0);
/// The side of a drawing.
const SIDE: f64 = 42.0;
/// The line at the foot of each page.
const CREDIT: &str = "Noto Emoji, © 2013 Google Inc., under the SIL Open Font License 1.1";

impl<'a> Booklet<'a> {
    /// A catalogue of `drawings`, with the title and the paper of `layout`.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "counts of cells"
    )]
    pub(crate) fn catalogue(drawings: &[Drawing], layout: &Layout, fonts: &'a Fonts) -> Self {
        let frame = Frame::of_sheet(layout, fonts, layout.sheet().0);
        let mut booklet = Self::blank(Vec::new(), &frame, fonts);
        let mut heading = Vec::new();
        let top = frame.headline(&booklet.title, frame.text(2.0).bold(), 0.0, &mut heading);
        let (width, height) = frame.size;
        let credit = TextBlock::fitted(
            CREDIT,
            TextStyle::new(7.0).coloured(GREY),
            (width, 20.0),
            fonts,
        );
        heading.extend(credit.marks((width / 2.0, height - credit.height())));
        let columns = ((width / CELL.0) as usize).max(1);
        let rows = (((height - top - credit.height()) / CELL.1) as usize).max(1);
        for drawings in drawings.chunks(columns * rows) {
            let mut marks = heading.clone();
            for (place, &drawing) in drawings.iter().enumerate() {
                let x = ((place % columns) as f64 + 0.5) * width / columns as f64;
                let y = top + 6.0 + (place / columns) as f64 * CELL.1;
                let room = (CELL.0 - 4.0, CELL.1 - SIDE - 8.0);
                let name = TextBlock::fitted(&drawing.name(), TextStyle::new(7.5), room, fonts);
                marks.push(Mark::Drawing(drawing, (x, y + SIDE / 2.0), SIDE));
                marks.extend(name.marks((x, y + SIDE + 2.0)));
            }
            booklet.pages.push(Page::new(&frame, marks, frame.margins));
        }
        booklet
    }
}
