//! One puzzle in its share of a page: a label, the drawing and the notes. Lengths are in points.

use super::flow::{Block, MeasuredNotes, shortened};
use super::printable::Rendition;
use crate::picture::ink::{Colour, Coord, TextStyle};
use crate::picture::shaping::Fonts;

/// The ink of what is not meant to be read first, dark enough for a copier.
pub(super) const GREY: Colour = Colour(95, 95, 95);

/// The height of the label, in ems.
const LABEL: f64 = 1.7;
/// The ems of the longest number and an ellipsis. So much of a label always stays.
const NUMBER: f64 = 4.0;
/// The space between the drawing and its notes, in ems.
const GAP: f64 = 1.1;
/// The sizes that notes may take, as multiples of the slot's. Rather than shrink further,
/// they flow on.
const NOTE_SIZES: [f64; 4] = [0.88, 1.0, 1.12, 1.25];
/// The shares of the width that notes may take beside the drawing.
const SIDE_COLUMNS: [f64; 4] = [0.2, 0.28, 0.37, 0.48];
/// The share of its size alone that a drawing keeps, however long its notes are.
const MIN_SHARE: f64 = 0.6;

/// Something on a page.
pub(super) enum Mark {
    /// A line of text.
    Text(TextStyle, Coord, String),
    /// A level line: its start and its length.
    Rule(Coord, f64),
    /// A rendition of the puzzle with this index, with the place of its origin and the length of its unit.
    Drawing(usize, Rendition, Coord, f64),
}

/// A rendition of a puzzle, measured.
pub(super) struct Content {
    /// The puzzle's place in the booklet, from 0.
    pub(super) index: usize,
    pub(super) rendition: Rendition,
    /// The drawing's size in its own unit.
    pub(super) size: (f64, f64),
    /// The least length of that unit at which it is legible.
    pub(super) smallest_unit: f64,
    /// The least at which its text has room to be as large as it must.
    pub(super) needed_unit: f64,
    pub(super) notes: MeasuredNotes,
    /// The title and the line under it, for a page that this starts.
    pub(super) heading: [String; 2],
    /// What stands over its left end, and in grey over its right. Either may be empty.
    pub(super) label: String,
    pub(super) aside: String,
}

impl Content {
    /// Its drawing, with the place of the origin and the length of the unit.
    pub(super) fn drawing(&self, origin: Coord, unit: f64) -> Mark {
        Mark::Drawing(self.index, self.rendition, origin, unit)
    }
}

/// The share of a page that each puzzle gets.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Its width and height.
    pub(super) size: (f64, f64),
    /// The size of its ordinary text.
    pub(super) em: f64,
    /// The size that no text should go under.
    pub(super) least_text: f64,
    /// Whether others stand beside it, so that their tops should line up.
    pub(super) in_a_row: bool,
}

/// How a drawing and its notes share a slot.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The length of the drawing's unit.
    pub(super) unit: f64,
    /// The size of the notes.
    pub(super) em: f64,
    /// The width for the notes if they stand beside the drawing, not under it.
    side_column: Option<f64>,
    /// Whether the notes run on into further slots.
    pub(super) overflows: bool,
}

impl Slot {
    /// The width and the height under the label.
    fn room(&self) -> (f64, f64) {
        (self.size.0, self.size.1 - LABEL * self.em)
    }

    /// The best way to set `content` here.
    pub(super) fn fit(&self, content: &Content) -> Fit {
        let ((width, height), notes) = (self.room(), &content.notes);
        // Letters two thumbs wide would only look like a mistake.
        let unit_in = |width: f64, height: f64| {
            (width / content.size.0)
                .min(height / content.size.1)
                .min(7.0 * self.em)
        };
        let alone = unit_in(width, height);
        let under = |unit, em| Fit {
            unit,
            em,
            side_column: None,
            overflows: false,
        };
        if notes.is_empty() {
            return under(alone, self.em);
        }
        let narrowest = notes.narrowest();
        let sizes = NOTE_SIZES.map(|factor| {
            (factor * self.em)
                .max(self.least_text)
                .min(width / narrowest)
        });
        let mut fits = Vec::new();
        for em in sizes {
            let size_in = |width: f64| notes.flow(width / em).take(f64::INFINITY).size;
            fits.push(under(
                unit_in(width, height - (size_in(width).1 + GAP) * em),
                em,
            ));
            for column in SIDE_COLUMNS.map(|share| share * width) {
                if notes.has_list() && width > height && narrowest * em <= column {
                    let (across, down) = size_in(column);
                    let unit = unit_in(width - (across + 2.0 * GAP) * em, height);
                    let beside = Fit {
                        side_column: Some(column),
                        ..under(unit, em)
                    };
                    fits.extend((down * em <= height).then_some(beside));
                }
            }
        }
        let least = (MIN_SHARE * alone)
            .max(content.smallest_unit.min(0.9 * alone))
            .max(content.needed_unit);
        // The drawing counts for more than the notes.
        let merit = |fit: &Fit| fit.unit * fit.em.sqrt();
        let best = fits.into_iter().filter(|fit| fit.unit >= least);
        best.max_by(|one, other| merit(one).total_cmp(&merit(other)))
            .unwrap_or(Fit {
                overflows: true,
                ..under(alone, sizes[1])
            })
    }

    /// The marks of each slot that `content` takes, from the slot's top left corner. Those after
    /// the first are labelled as `continued`.
    pub(super) fn set(
        &self,
        content: &Content,
        fit: Fit,
        continued: &str,
        fonts: &Fonts,
    ) -> Vec<Vec<Mark>> {
        let (width, height) = self.room();
        let drawing = (content.size.0 * fit.unit, content.size.1 * fit.unit);
        let mut flow = content
            .notes
            .flow(fit.side_column.unwrap_or(width) / fit.em);
        let above = if fit.side_column.is_some() {
            0.0
        } else {
            drawing.1 + GAP * fit.em
        };
        let block = flow.take(if fit.overflows {
            (height - above) / fit.em
        } else {
            f64::INFINITY
        });
        let notes = (block.size.0 * fit.em, block.size.1 * fit.em);
        let beside = fit
            .side_column
            .map_or(0.0, |_| 2.0 * GAP * fit.em + notes.0);
        let used = if block.lines.is_empty() {
            drawing.1
        } else {
            drawing.1.max(above + notes.1)
        };
        let spare = if self.in_a_row {
            0.0
        } else {
            0.35 * (height - used).max(0.0)
        };
        let (left, top) = ((width - drawing.0 - beside) / 2.0, LABEL * self.em + spare);

        let mut marks = self.label(content, (left, drawing.0), top, fonts);
        marks.push(content.drawing((left, top), fit.unit));
        let start = match fit.side_column {
            Some(_) => (
                width - left - notes.0 / 2.0,
                top + ((drawing.1 - notes.1) / 2.0).max(0.0),
            ),
            None => (width / 2.0, top + above),
        };
        marks.extend(text_of(block, start, fit.em));
        let mut slots = vec![marks];
        while !flow.is_done() {
            let continued = format!(" ({continued})");
            let room = (width / self.em - fonts.width(&continued)).max(NUMBER);
            let label = shortened(&content.label, room, false, fonts) + &continued;
            let style = TextStyle::new(self.em).coloured(GREY);
            let mut marks = vec![Mark::Text(
                style,
                (width / 2.0, self.em * 0.7),
                label.trim().to_owned(),
            )];
            // However low the slot, it takes a line.
            let block = flow.take((height / fit.em).max(3.0));
            marks.extend(text_of(block, (width / 2.0, LABEL * self.em), fit.em));
            slots.push(marks);
        }
        slots
    }

    /// The label and the aside, over a drawing with this left edge, width and top.
    fn label(
        &self,
        content: &Content,
        (left, width): (f64, f64),
        top: f64,
        fonts: &Fonts,
    ) -> Vec<Mark> {
        let label = TextStyle::new(1.1 * self.em).bold().left();
        let (aside_width, size) = (
            fonts.width(&content.aside),
            (0.85 * self.em).max(self.least_text),
        );
        let room = (self.size.0 - self.em - size * aside_width) / label.size;
        let text = shortened(&content.label, room.max(NUMBER), true, fonts);
        let taken = fonts.shape(&text, true).width * label.size + self.em;
        let aside = TextStyle::new(size.min((self.size.0 - taken) / aside_width));
        let span = width.max(taken + aside.size * aside_width).min(self.size.0);
        let left = (left - (span - width) / 2.0).clamp(0.0, self.size.0 - span);
        let ends = [
            (label, left, text),
            (
                aside.right().coloured(GREY),
                left + span,
                content.aside.clone(),
            ),
        ];
        // Both stand on one baseline.
        let mark = |(style, x, text): (TextStyle, _, _)| {
            Mark::Text(style, (x, top - 0.5 * self.em - 0.365 * style.size), text)
        };
        ends.into_iter()
            .filter(|end| !end.2.is_empty())
            .map(mark)
            .collect()
    }
}

/// The lines of `block` at size `em`, with its top centre at `(x, y)`.
fn text_of(block: Block<'_>, (x, y): Coord, em: f64) -> impl Iterator<Item = Mark> {
    block
        .lines
        .into_iter()
        .map(move |(line, (across, down), align)| {
            let style = TextStyle {
                align,
                ..TextStyle::new(em).coloured(line.phrase.colour)
            };
            Mark::Text(
                style,
                (x + across * em, y + down * em),
                line.phrase.directed(line.text),
            )
        })
}

impl Mark {
    /// The same mark, further right and down by so much.
    pub(super) fn moved(mut self, (right, down): Coord) -> Self {
        let (Self::Text(_, at, _) | Self::Rule(at, _) | Self::Drawing(_, _, at, _)) = &mut self;
        *at = (at.0 + right, at.1 + down);
        self
    }
}
