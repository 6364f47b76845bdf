//! One puzzle in its share of a page: a label, the drawing and the notes. Lengths are in points.

use super::flow::{Block, MeasuredNotes};
use super::printable::Rendition;
use super::shaping::Fonts;
use super::surface::{Colour, Coord, TextStyle};

/// The ink of what is not meant to be read first, dark enough for a copier.
pub(super) const GREY: Colour = Colour(95, 95, 95);

/// The height of the label, in ems.
const LABEL: f64 = 1.7;
/// The space between the drawing and its notes, in ems.
const GAP: f64 = 1.1;
/// The sizes that notes may take, as multiples of the slot's. Rather than shrink further,
/// they flow on.
const NOTE_SIZES: [f64; 5] = [0.88, 1.0, 1.12, 1.25, 1.45];
/// The shares of the width that notes may take beside the drawing.
const SIDE_COLUMNS: [f64; 4] = [0.2, 0.28, 0.37, 0.48];
/// The share of its size alone that a drawing keeps, however long its notes are.
const LEAST_SHARE: f64 = 0.6;

/// Something on a page.
pub(super) enum Mark {
    /// A line of text.
    Text(TextStyle, Coord, String),
    /// A line to write on: its start and its length.
    Rule(Coord, f64),
    /// A rendition of the puzzle with this index, with the place of its origin and the length of its unit.
    Drawing(usize, Rendition, Coord, f64),
}

/// A rendition of a puzzle, measured.
pub(super) struct Content {
    /// The puzzle's place in the booklet, from 0.
    pub(super) index: usize,
    pub(super) rendition: Rendition,
    /// The drawing's size in its own unit, and the least legible length of that unit.
    pub(super) size: (f64, f64),
    pub(super) smallest_unit: f64,
    pub(super) notes: MeasuredNotes,
    /// The two ends of the label. Either may be empty.
    pub(super) number: String,
    pub(super) seed: String,
}

/// The share of a page that each puzzle gets.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Its width and height.
    pub(super) size: (f64, f64),
    /// The size of its ordinary text.
    pub(super) em: f64,
    /// Whether others stand beside it, so that their tops should line up.
    pub(super) in_a_row: bool,
}

/// How a drawing and its notes share a slot.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The length of the drawing's unit.
    pub(super) unit: f64,
    /// The size of the notes.
    em: f64,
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
        let sizes = NOTE_SIZES.map(|factor| (factor * self.em).min(width / notes.narrowest));
        let mut fits = Vec::new();
        for em in sizes {
            let size_in = |width: f64| notes.flow(width / em).take(f64::INFINITY).size;
            fits.push(under(
                unit_in(width, height - (size_in(width).1 + GAP) * em),
                em,
            ));
            for column in SIDE_COLUMNS.map(|share| share * width) {
                if notes.has_list() && width > height && notes.narrowest * em <= column {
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
        let least = (LEAST_SHARE * alone).max(content.smallest_unit.min(0.9 * alone));
        // The drawing counts for more than the notes, and is never shrunk for notes in large print.
        // Of equals the last wins, which has the larger notes.
        let merit = |fit: &Fit| fit.unit * fit.em.min(sizes[1]).sqrt();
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
        let spare = if self.in_a_row && !content.notes.is_empty() {
            0.0
        } else {
            0.35 * (height - used).max(0.0)
        };
        let (left, top) = ((width - drawing.0 - beside) / 2.0, LABEL * self.em + spare);

        let mut marks = self.label(content, (left, drawing.0), top, fonts);
        marks.push(Mark::Drawing(
            content.index,
            content.rendition,
            (left, top),
            fit.unit,
        ));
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
            let label = format!("{} ({continued})", content.number);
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

    /// The number and the seed, over a drawing with this left edge, width and top.
    fn label(
        &self,
        content: &Content,
        (left, width): (f64, f64),
        top: f64,
        fonts: &Fonts,
    ) -> Vec<Mark> {
        let number = TextStyle::new(1.2 * self.em).bold().left();
        let taken = fonts.shape(&content.number, true).width * number.size + self.em;
        let seed_width = fonts.width(&content.seed);
        let size = (0.62 * self.em)
            .max(5.0)
            .min((self.size.0 - taken) / seed_width);
        let width_needed = width.max(taken + size * seed_width);
        let left = (left - (width_needed - width) / 2.0).max(0.0);
        let seed = TextStyle::new(size).right().coloured(GREY);
        // Both stand on one baseline.
        let middle = |style: TextStyle| top - 0.4 * self.em - 0.365 * style.size;
        vec![
            Mark::Text(number, (left, middle(number)), content.number.clone()),
            Mark::Text(
                seed,
                (left + width_needed, middle(seed)),
                content.seed.clone(),
            ),
        ]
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
                ..TextStyle::new(em).coloured(line.colour)
            };
            Mark::Text(
                style,
                (x + across * em, y + down * em),
                line.text.to_owned(),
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
