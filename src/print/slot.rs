//! One puzzle in its share of a page: a label, the drawing and the notes.

use super::content::Content;
use super::flow::{Block, shortened};
use super::frame::LARGE_PRINT;
use super::mark::{GREY, Mark};
use super::printable::Lead;
use crate::picture::fonts::Fonts;
use crate::picture::ink::{Coord, TextStyle};

/// The height of the label, in ems.
const LABEL: f64 = 1.7;
/// The space over a drawing that has no label, in ems.
const NO_LABEL: f64 = 0.35;
/// The width of the longest number with an ellipsis, in ems. A label is never cut shorter.
const NUMBER: f64 = 4.0;
/// The space between the drawing and its notes, in ems.
const GAP: f64 = 0.8;
/// The usual sizes of notes, as multiples of the slot's text.
const NOTE_SIZES: [f64; 4] = [0.88, 1.0, 1.12, 1.25];
/// The sizes that are tried in turn if none of those fits. The last stands for the smallest allowed.
const SMALL_NOTE_SIZES: [f64; 3] = [0.77, 0.66, 0.0];
/// How much larger a list with pictures is. It is for children who are learning to read.
const PICTURE_LIST: f64 = 1.5;
/// The size that a short list takes if that costs the drawing nothing.
const LARGE_LIST: f64 = 1.6;
/// The smallest notes on a sheet, which has no other limit.
const MIN_NOTES: f64 = 6.0;
/// The shares of the width that notes may take beside the drawing.
const SIDE_COLUMNS: [f64; 4] = [0.2, 0.28, 0.37, 0.48];

/// The share of a page that each puzzle gets.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Its width and height.
    pub(super) size: (f64, f64),
    /// The size of its ordinary text.
    pub(super) em: f64,
    /// The size that no text should go under.
    pub(super) min_text: f64,
    /// The size that a grid's letters should have if at all possible.
    pub(super) wanted_letters: f64,
    /// Whether other slots are beside it, so that the tops of their drawings should line up.
    pub(super) in_a_row: bool,
}

/// How a drawing and its notes share a slot.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The length of the drawing's unit.
    pub(super) unit: f64,
    /// The size of the notes.
    pub(super) em: f64,
    /// The width for the notes if they are beside the drawing, not under it.
    side_column: Option<f64>,
    /// Whether the notes have no room here, and take the next slot.
    pub(super) overflows: bool,
}

/// What is left for a drawing once its notes have their place.
struct Space {
    /// The width and height.
    size: (f64, f64),
    /// As in [`Fit`].
    side_column: Option<f64>,
}

impl Slot {
    /// The width and the height under the label of `content`.
    pub(super) fn room(&self, content: &Content) -> (f64, f64) {
        let has_label = !content.label.is_empty() || !content.aside.is_empty();
        let label = if has_label { LABEL } else { NO_LABEL };
        (self.size.0, self.size.1 - label * self.em)
    }

    /// The best way to set `content` here. Its notes overflow only if no legible drawing fits
    /// beside or above them.
    pub(super) fn fit(&self, content: &Content) -> Fit {
        // Letters that are two thumbs wide would only look like a mistake.
        let unit_in = |(width, height): (f64, f64)| {
            let fitted = (width / content.size.0).min(height / content.size.1);
            fitted.min(7.0 * self.em)
        };
        // A list is never larger than the letters of its grid.
        let max_notes = |unit: f64| match content.text_room {
            Some(room) if content.notes.has_list() => (unit * room).max(self.min_notes()),
            _ => f64::INFINITY,
        };
        let unit = unit_in(self.room(content));
        let alone = Fit {
            unit,
            em: self.note_size(content, 1.0).min(max_notes(unit)),
            side_column: None,
            overflows: !content.notes.is_empty(),
        };
        if content.notes.is_empty() {
            return alone;
        }
        let min_unit =
            (content.smallest_unit.min(0.9 * alone.unit)).max(content.unit_for_text(self.min_text));
        let fits_at = |&factor: &f64| {
            let em = self.note_size(content, factor);
            let fits = self.spaces(content, em).into_iter().map(move |space| Fit {
                unit: unit_in(space.size),
                em,
                side_column: space.side_column,
                overflows: false,
            });
            fits.filter(move |fit| fit.unit >= min_unit && em <= max_notes(fit.unit))
        };
        // A grid's letters must first reach the wanted size. Beyond that, a larger drawing counts
        // for more than larger notes. In large print the notes are large already, so they get only
        // the room that the drawing cannot use.
        let wanted_unit = if self.min_text >= LARGE_PRINT && !content.notes.has_pictures() {
            f64::INFINITY
        } else if content.notes.has_list() {
            content.unit_for_text(self.wanted_letters)
        } else {
            0.0
        };
        let merit = |fit: &Fit| (fit.unit.min(wanted_unit), fit.unit * fit.em.sqrt());
        let best_of = |factors: &[f64]| {
            let fits = factors.iter().flat_map(fits_at);
            fits.reduce(|best, next| {
                if merit(&next) > merit(&best) {
                    next
                } else {
                    best
                }
            })
        };
        let small = || SMALL_NOTE_SIZES.chunks(1).find_map(best_of);
        // A caption that grew in a narrow slot would wrap, and would outshine the page's heading.
        let is_caption = self.in_a_row && !content.notes.has_list();
        let usual = if is_caption {
            &NOTE_SIZES[..2]
        } else {
            &NOTE_SIZES
        };
        let best = best_of(usual).or_else(small).unwrap_or(alone);
        let is_free = |fit: &Fit| content.notes.has_list() && fit.unit >= best.unit;
        fits_at(&LARGE_LIST).find(is_free).unwrap_or(best)
    }

    /// The width and height that the notes of `content` leave for a grid with `letters` of this
    /// size. If the notes could go in several places, it is the space that is least like a strip.
    pub(super) fn space_for_grid(&self, content: &Content, letters: f64) -> (f64, f64) {
        if content.notes.is_empty() {
            return self.room(content);
        }
        let factors = NOTE_SIZES[..1].iter().chain(&SMALL_NOTE_SIZES);
        let mut sizes = factors.map(|&factor| self.note_size(content, factor));
        let em = sizes.find(|&em| em <= letters).unwrap_or(letters);
        let shorter_side = |size: &(f64, f64)| size.0.min(size.1);
        let sizes = self.spaces(content, em).into_iter().map(|space| space.size);
        let best = sizes.max_by(|one, other| shorter_side(one).total_cmp(&shorter_side(other)));
        best.unwrap_or_default()
    }

    /// The size that notes should not go under.
    fn min_notes(&self) -> f64 {
        self.min_text.max(MIN_NOTES.min(NOTE_SIZES[0] * self.em))
    }

    /// `factor` times the size of the slot's text, kept legible and small enough for the longest
    /// word in the notes of `content`.
    fn note_size(&self, content: &Content, factor: f64) -> f64 {
        let scale = if content.notes.has_pictures() {
            PICTURE_LIST
        } else {
            1.0
        };
        let size = (scale * factor * self.em).max(self.min_notes());
        size.min(self.size.0 / content.notes.narrowest())
    }

    /// The spaces that the notes of `content` can leave for its drawing when their size is `em`:
    /// above them, and in a wide slot also beside them.
    fn spaces(&self, content: &Content, em: f64) -> Vec<Space> {
        let ((width, height), notes) = (self.room(content), &content.notes);
        let size_in = |width: f64| notes.block(width / em).size;
        let mut spaces = vec![Space {
            size: (width, height - (size_in(width).1 + GAP) * em),
            side_column: None,
        }];
        for column in SIDE_COLUMNS.map(|share| share * width) {
            if notes.has_list() && width > height && notes.narrowest() * em <= column {
                let (across, down) = size_in(column);
                spaces.extend((down * em <= height).then_some(Space {
                    size: (width - (across + 2.0 * GAP) * em, height),
                    side_column: Some(column),
                }));
            }
        }
        spaces
    }

    /// The marks of the drawing of `content`, with its label and with the notes unless they
    /// overflow. Their places are from the slot's top left corner.
    pub(super) fn set(&self, content: &Content, fit: Fit, fonts: &Fonts) -> Vec<Mark> {
        let (width, height) = self.room(content);
        let drawing = (content.size.0 * fit.unit, content.size.1 * fit.unit);
        let block = if fit.overflows {
            Block::default()
        } else {
            let block_in = |width: f64| content.notes.block(width / fit.em);
            let block = block_in(fit.side_column.unwrap_or(width));
            // Notes look tidier if they are no wider than the drawing, where that costs no line.
            let narrow = block_in(drawing.0);
            if narrow.size.0 < block.size.0 && narrow.size.1 <= block.size.1 {
                narrow
            } else {
                block
            }
        };
        let notes = (block.size.0 * fit.em, block.size.1 * fit.em);
        let gap = GAP * fit.em;
        let used = match fit.side_column {
            _ if block.lines.is_empty() => drawing,
            Some(_) => (drawing.0 + 2.0 * gap + notes.0, drawing.1.max(notes.1)),
            None => (drawing.0, drawing.1 + gap + notes.1),
        };
        // The spare height is shared out above the drawing, above the notes and below both.
        let spare = (height - used.1).max(0.0);
        let above = if self.in_a_row { 0.0 } else { 0.35 * spare };
        let (left, top) = ((width - used.0) / 2.0, self.size.1 - height + above);
        let start = match fit.side_column {
            Some(_) => (
                width - left - notes.0 / 2.0,
                top + ((drawing.1 - notes.1) / 2.0).max(0.0),
            ),
            None => (width / 2.0, top + drawing.1 + gap + (0.3 * above).min(gap)),
        };
        let mut marks = self.label(content, (left, drawing.0), top, fonts);
        marks.push(content.mark((left, top), fit.unit));
        marks.extend(text_of(block, start, fit.em));
        marks
    }

    /// The marks of each further slot that the notes of `content` take if they overflow. The label
    /// there ends in the word `continued`.
    pub(super) fn set_overflow(
        &self,
        content: &Content,
        fit: Fit,
        continued: &str,
        fonts: &Fonts,
    ) -> Vec<Vec<Mark>> {
        let (width, top) = (self.size.0, LABEL * self.em);
        let (mut slots, mut flow) = (Vec::new(), content.notes.flow(width / fit.em));
        while fit.overflows && !flow.is_done() {
            let continued = format!(" ({continued})");
            let room = (width / self.em - fonts.width(&continued)).max(NUMBER);
            let label = shortened(&content.label, room, false, fonts) + &continued;
            let (style, at) = (TextStyle::new(self.em), (width / 2.0, 0.7 * self.em));
            let mut marks = vec![Mark::Text(style.coloured(GREY), at, label.trim().into())];
            // However low the slot is, it takes at least one line.
            let block = flow.take(((self.size.1 - top) / fit.em).max(3.0));
            marks.extend(text_of(block, (width / 2.0, top), fit.em));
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
            (0.85 * self.em).max(self.min_text),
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

/// The lines, pictures and blanks of `block` at size `em`, with its top centre at `(x, y)`.
fn text_of(block: Block<'_>, (x, y): Coord, em: f64) -> impl Iterator<Item = Mark> {
    let leads = block.leads.into_iter().map(move |(lead, (across, down))| {
        let (x, y, width) = (x + across * em, y + down * em, lead.size().0 * em);
        match lead {
            Lead::Picture(drawing) => Mark::Drawing(drawing, (x, y), width),
            // The line is just under the baseline of the text.
            Lead::Blank(_) => Mark::Rule((x - width / 2.0, y + 0.5 * em), width),
        }
    });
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
        .chain(leads)
}
