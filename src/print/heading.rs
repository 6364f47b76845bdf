//! What stands over a puzzle: a line for a name, a title and an instruction.

use super::frame::Frame;
use super::mark::{Mark, moved};
use crate::picture::drawing::Drawing;
use crate::picture::ink::TextStyle;

/// The texts over a puzzle or over a page of them. Any of them may be empty.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Heading {
    pub(super) has_name_line: bool,
    pub(super) title: String,
    pub(super) instruction: String,
    /// Whether the instruction tells a story. A child reads that, so it is set larger.
    pub(super) is_story: bool,
    /// What goes to the left of the title.
    pub(super) drawing: Option<Drawing>,
    /// The stars of the level, which a book shows beside the title.
    pub(super) stars: String,
}

impl Heading {
    /// Its marks at the top of `frame`, and the height at which they end.
    pub(super) fn set(&self, frame: &Frame<'_>) -> (Vec<Mark>, f64) {
        /// An instruction may hold the rules of a game, so it stays this large on small pages too.
        const MIN_INSTRUCTION: f64 = 9.0;
        let (mut marks, mut top) = (Vec::new(), 0.0);
        if self.has_name_line {
            top = name_line(frame, &mut marks);
        }
        let factor = if self.is_story { 1.3 } else { 0.92 };
        let instruction = TextStyle::new(frame.text(factor).size.max(MIN_INSTRUCTION));
        if frame.is_book {
            top = self.set_as_banner(frame, instruction, top, &mut marks);
        } else {
            let title = match self.drawing.filter(|_| !self.title.is_empty()) {
                Some(drawing) => format!("{drawing} {}", self.title),
                None => self.title.clone(),
            };
            top = frame.headline(&title, frame.text(2.0).bold(), top, &mut marks);
            top = frame.wrapped(&self.instruction, instruction, top, &mut marks);
        }
        (marks, top + 0.4 * frame.text(1.0).size)
    }

    /// Adds the heading of a book's page to `marks`, under `top`, and returns the height at which it
    /// ends. From left to right, it has the drawing, the title over the instruction, and the stars.
    fn set_as_banner(
        &self,
        frame: &Frame<'_>,
        instruction: TextStyle,
        top: f64,
        marks: &mut Vec<Mark>,
    ) -> f64 {
        let (title, stars) = (frame.text(1.8).bold().left(), frame.text(1.0).right());
        // The drawing is as tall as the title and one line of the instruction.
        let side = 1.25 * (title.size + instruction.size);
        let drawing = self.drawing.filter(|_| frame.size.0 > 5.0 * side);
        let left = drawing.map_or(0.0, |_| 1.25 * side);
        let centre = (side / 2.0, top + side / 2.0);
        marks.extend(drawing.map(|drawing| Mark::Drawing(drawing, centre, side)));
        let narrowed = |by: f64| Frame {
            size: ((frame.size.0 - left - by).max(1.0), frame.size.1),
            ..*frame
        };
        let mut stars_width = 0.0;
        if !self.stars.is_empty() {
            stars_width = (frame.fonts.width(&self.stars) + 0.6) * stars.size;
            let at = (frame.size.0, top + 0.6 * title.size);
            marks.push(Mark::Text(stars, at, self.stars.clone()));
        }
        let mut texts = Vec::new();
        let bottom = narrowed(stars_width).headline(&self.title, title, top, &mut texts);
        let bottom = bottom.max(top + 1.35 * title.size);
        let bottom =
            narrowed(0.0).wrapped(&self.instruction, instruction.left(), bottom, &mut texts);
        marks.extend(moved(texts, (left, 0.0)));
        bottom.max(drawing.map_or(0.0, |_| top + side))
    }
}

/// Adds lines for a name and a date to `marks`, and returns the height at which they end. A narrow
/// frame has only the name.
fn name_line(frame: &Frame<'_>, marks: &mut Vec<Mark>) -> f64 {
    let words = [["Name", "Date"], ["Nome", "Data"], ["Nombre", "Fecha"]];
    let [name, date] = frame.layout.lang.pick(words);
    let width = frame.size.0;
    let em = frame.text(0.92).size.min(width / 8.0);
    // Each field has its word, and the shares of the width at which it starts and ends.
    let fields: &[_] = if width >= 18.0 * em {
        &[(name, 0.0, 0.64), (date, 0.68, 1.0)]
    } else {
        &[(name, 0.0, 1.0)]
    };
    for &(word, from, to) in fields {
        let (style, left) = (TextStyle::new(em).left(), from * width);
        let start = left + (frame.fonts.width(word) + 0.4) * em;
        marks.push(Mark::Text(style, (left, 0.55 * em), word.to_owned()));
        marks.push(Mark::Rule((start, 1.1 * em), to * width - start));
    }
    2.2 * em
}
