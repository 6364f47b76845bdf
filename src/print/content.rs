//! Puzzles and their texts, measured before they are given a place.

use super::flow::MeasuredNotes;
use super::frame::Frame;
use super::heading::Heading;
use super::mark::{Mark, Placed};
use super::printable::{Notes, Printable, Rendition};
use crate::level::Level;
use crate::picture::ink::Coord;

/// A puzzle or its answer, measured.
pub(super) struct Content {
    /// The puzzle's place in the booklet, from 0.
    pub(super) index: usize,
    pub(super) rendition: Rendition,
    /// The drawing's size in its own unit.
    pub(super) size: (f64, f64),
    /// The shortest length of that unit at which the drawing is legible.
    pub(super) smallest_unit: f64,
    /// As [`Printable::text_room`].
    pub(super) text_room: Option<f64>,
    pub(super) notes: MeasuredNotes,
    /// The heading of its page, or its own if it is meant to be cut out.
    pub(super) heading: Heading,
    /// The text over its left end, such as its number. It may be empty.
    pub(super) label: String,
    /// The grey text over its right end, such as its seed. It may be empty.
    pub(super) aside: String,
}

impl Content {
    /// Measures one `rendition` of the `puzzle` at `index`, which has no heading or label yet. A
    /// `remark` goes before its own notes.
    pub(super) fn new(
        frame: &Frame<'_>,
        (index, puzzle): (usize, &dyn Printable),
        rendition: Rendition,
        remark: Option<String>,
    ) -> Self {
        let language = frame.layout.lang;
        let mut notes = puzzle.notes(rendition, language);
        notes.paragraphs.splice(0..0, remark);
        // An answer repeats the list only to key it to the drawing by colour. That is of no use in
        // grey, and a book needs the room.
        if rendition == Rendition::Answer
            && (frame.layout.grey || frame.is_book)
            && texts(&notes).eq(texts(&puzzle.notes(Rendition::Puzzle, language)))
        {
            notes.list.clear();
        }
        // Lines that are closer together than this would be hard to tell apart.
        let lines_apart = if frame.layout.large_print { 10.0 } else { 6.0 };
        Self {
            index,
            rendition,
            size: puzzle.size(),
            smallest_unit: puzzle.smallest_unit().max(lines_apart * frame.min_line()),
            text_room: puzzle.text_room(),
            notes: MeasuredNotes::new(&notes, frame.fonts),
            heading: Heading::default(),
            label: String::new(),
            aside: String::new(),
        }
    }

    /// Measures `puzzles`, of which the first has this index, and gives each heading its puzzle's
    /// instruction and name line. If they share headings but their `instructions` differ, each has
    /// its own among its notes.
    pub(super) fn of_puzzles(
        frame: &Frame<'_>,
        (first, puzzles): (usize, &[&dyn Printable]),
        instructions: Vec<String>,
        per_page: usize,
    ) -> Vec<Self> {
        let is_in_notes = per_page > 1
            && !frame.layout.bare
            && !are_cut_apart(frame, per_page)
            && instructions.windows(2).any(|pair| pair[0] != pair[1]);
        let measured = |((index, &puzzle), mut instruction): ((usize, &&dyn Printable), String)| {
            let remark = is_in_notes.then(|| std::mem::take(&mut instruction));
            let mut content = Self::new(frame, (index, puzzle), Rendition::Puzzle, remark);
            content.heading.instruction = instruction;
            content.heading.is_story = per_page == 1 && puzzle.story(frame.layout.lang).is_some();
            content.heading.has_name_line = frame.layout.name_line;
            content
        };
        let numbered = (first..).zip(puzzles);
        numbered.zip(instructions).map(measured).collect()
    }

    /// The shortest unit at which the text in its drawing can have this `size`.
    pub(super) fn unit_for_text(&self, size: f64) -> f64 {
        self.text_room.map_or(0.0, |room| size / room)
    }

    /// Its drawing, with the place of the top left `corner` and the length of the `unit`.
    pub(super) fn mark(&self, corner: Coord, unit: f64) -> Mark {
        let (index, rendition) = (self.index, self.rendition);
        let placed = Placed {
            index,
            rendition,
            unit,
        };
        Mark::Puzzle(placed, corner)
    }
}

/// Whether a page with so many puzzles is meant to be cut up and handed out, so that each puzzle
/// needs a heading of its own. That is so if they have name lines, and for the halves of a sheet.
pub(super) fn are_cut_apart(frame: &Frame<'_>, per_page: usize) -> bool {
    let is_halved = per_page == 2 && !frame.is_book;
    per_page > 1 && !frame.layout.bare && (frame.layout.name_line || is_halved)
}

/// The text of each item in the list of `notes`.
fn texts(notes: &Notes) -> impl Iterator<Item = &String> {
    notes.list.iter().map(|item| &item.text)
}

/// The stars that show the level of `puzzle`, if it has one.
pub(super) fn stars(puzzle: &dyn Printable) -> String {
    let Some(level) = puzzle.level().map(Level::number) else {
        return String::new();
    };
    let star = |place| if place <= level { '★' } else { '☆' };
    (1..=5).map(star).collect()
}

/// `text` as a heading shows it: on one line, and without the emoji that no font has.
pub(super) fn cleaned(frame: &Frame<'_>, text: &str) -> String {
    let (kept, _) = frame.fonts.without_emoji(text);
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}
