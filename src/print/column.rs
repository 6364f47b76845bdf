//! Pages that are filled from the top, a line at a time.

use super::flow::Phrase;
use super::frame::Frame;
use super::mark::Mark;
use crate::picture::ink::{Align, Colour, TextStyle};

/// The distance from a line to the next, in ems.
pub(super) const LEADING: f64 = 1.45;

/// Pages that are being filled.
pub(super) struct Column<'a> {
    frame: &'a Frame<'a>,
    pub(super) pages: Vec<Vec<Mark>>,
    /// The height down to which the last page is filled.
    pub(super) top: f64,
}

impl<'a> Column<'a> {
    /// One empty page.
    pub(super) fn new(frame: &'a Frame<'a>) -> Self {
        Self {
            frame,
            pages: vec![Vec::new()],
            top: 0.0,
        }
    }

    /// Goes on at the top of a new page.
    pub(super) fn turn(&mut self) {
        self.pages.push(Vec::new());
        self.top = 0.0;
    }

    /// Adds `marks` to the last page.
    pub(super) fn add(&mut self, marks: impl IntoIterator<Item = Mark>) {
        let page = self.pages.last_mut().expect("it starts with a page");
        page.extend(marks);
    }

    /// Adds a title, which must have room on the last page.
    pub(super) fn headline(&mut self, text: &str, style: TextStyle) {
        let mut marks = Vec::new();
        self.top = self.frame.headline(text, style, self.top, &mut marks);
        self.add(marks);
    }

    /// Adds the lines of a paragraph, on as many pages as they take.
    pub(super) fn paragraph(&mut self, text: &str, mut style: TextStyle) {
        let (width, height) = self.frame.size;
        let phrase = Phrase::new(text, Colour::BLACK, style.bold, self.frame.fonts);
        if style.align == Align::Left && self.frame.fonts.shape(text, style.bold).right_to_left {
            style = style.right();
        }
        for (line, line_width) in phrase.lines(width / style.size, 0.0) {
            if self.top + LEADING * style.size > height {
                self.turn();
            }
            // Only a single word can be wider than the frame.
            let size = style.size.min(width / line_width);
            let at = (style.align.share() * width, self.top + 0.5 * LEADING * size);
            let text = phrase.directed(line);
            self.add([Mark::Text(TextStyle { size, ..style }, at, text)]);
            self.top += LEADING * style.size;
        }
    }
}
