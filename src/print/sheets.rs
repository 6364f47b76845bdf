//! A plain booklet: sheets of puzzles, and then their answers.

use super::booklet::{Booklet, Page};
use super::content::{Content, cleaned, stars};
use super::frame::Frame;
use super::layout::{AnswerPages, Layout};
use super::mark::{GREY, Mark};
use super::printable::{Printable, Rendition};
use super::prose::seed_label;
use crate::picture::fonts::Fonts;
use crate::picture::ink::MILLIMETRE;
use crate::random::Seed;
use crate::series::Seeded;

impl<'a> Booklet<'a> {
    /// Lays out [`Generated`](crate::Generated) `puzzles` and their answers, or whichever are wanted.
    #[must_use]
    pub fn new(puzzles: &'a [Seeded<impl Printable>], layout: &Layout, fonts: &'a Fonts) -> Self {
        let printables = puzzles.iter().map(|it| &it.puzzle as &dyn Printable);
        let shown = puzzles.iter().filter(|_| !layout.no_seeds);
        let seeds: Vec<_> = shown.map(|seeded| &seeded.seed).collect();
        Self::of_sheets(printables.collect(), &seeds, layout, fonts)
    }

    /// Lays out only the answer of a puzzle that we did not generate.
    #[cfg(feature = "cli")]
    pub(crate) fn of_answer(puzzle: &'a dyn Printable, layout: &Layout, fonts: &'a Fonts) -> Self {
        let layout = Layout {
            answers: AnswerPages::Only,
            ..layout.clone()
        };
        Self::of_sheets(vec![puzzle], &[], &layout, fonts)
    }

    /// Lays out `puzzles`, with each of `seeds` over its puzzle.
    fn of_sheets(
        puzzles: Vec<&'a dyn Printable>,
        seeds: &[&Seed],
        layout: &Layout,
        fonts: &'a Fonts,
    ) -> Self {
        let (frame, per_page) = (
            Frame::of_sheet(layout, fonts, layout.sheet().0),
            layout.per_page.0,
        );
        let mut booklet = Self::blank(puzzles, &frame, fonts);
        let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
        if layout.answers != AnswerPages::Only {
            puzzles = booklet.measured(&frame, Rendition::Puzzle, seeds);
        }
        if layout.answers != AnswerPages::None {
            answers = booklet.measured(&frame, Rendition::Answer, &[]);
        }
        let frame = turned(
            frame,
            if puzzles.is_empty() {
                &answers
            } else {
                &puzzles
            },
        );
        if layout.bare {
            booklet.pages = cut_out(&frame, &puzzles);
            booklet.pages.extend(cut_out(&frame, &answers));
            return booklet;
        }
        let headings = layout.title.iter().chain(&layout.instruction);
        booklet.warn_of_emoji(headings.map(String::as_str));
        let mut pages = frame.pages(&puzzles, per_page);
        pages.extend(match per_page {
            _ if layout.loose => frame.pages(&answers, per_page),
            1 => frame.dense_pages(&answers, 4),
            _ => frame.dense_pages(&answers, 6),
        });
        let is_numbered = booklet.count > 1 && pages.len() > 2 && !layout.loose;
        for (number, mut marks) in (1..).zip(pages) {
            marks.extend(is_numbered.then(|| page_number(&frame, number)));
            booklet.pages.push(Page::new(&frame, marks, frame.margins));
        }
        booklet
    }

    /// This `rendition` of each puzzle, with its heading, its number, its stars and one of `seeds`.
    fn measured(&self, frame: &Frame<'_>, rendition: Rendition, seeds: &[&Seed]) -> Vec<Content> {
        let (layout, puzzles) = (frame.layout, &self.puzzles[..]);
        let mut contents = if rendition == Rendition::Puzzle {
            let instruction = |puzzle: &&dyn Printable| match &layout.instruction {
                Some(text) => cleaned(frame, text),
                None => puzzle.instruction(layout.lang),
            };
            let instructions = puzzles.iter().map(instruction).collect();
            Content::of_puzzles(frame, (0, puzzles), instructions, layout.per_page.0)
        } else {
            let answer = |numbered| {
                let mut content = Content::new(frame, numbered, rendition, None);
                content.heading.instruction = layout.lang.answers().into();
                content
            };
            puzzles.iter().copied().enumerate().map(answer).collect()
        };
        let title = cleaned(frame, &self.title);
        for (index, content) in contents.iter_mut().enumerate().filter(|_| !layout.bare) {
            content.heading.title.clone_from(&title);
            content.heading.drawing = puzzles[index].drawing();
            if self.count > 1 {
                content.label = (index + 1).to_string();
            }
            let seed = seeds.get(index).map(|seed| seed_label(frame, seed));
            let aside = [stars(puzzles[index]), seed.unwrap_or_default()].join("   ");
            aside.trim().clone_into(&mut content.aside);
        }
        contents
    }
}

/// `frame`, turned sideways if its paper may be turned and wide `contents` come out a tenth larger.
fn turned<'a>(frame: Frame<'a>, contents: &[Content]) -> Frame<'a> {
    let ((width, height), may_turn) = frame.layout.sheet();
    let sideways = Frame::of_sheet(frame.layout, frame.fonts, (height, width));
    let unit = |frame: Frame<'_>| {
        let template = frame.template(contents, frame.layout.per_page.0);
        template.min_unit(contents)
    };
    let is_wide = (contents.first()).is_some_and(|first| first.size.0 > 1.15 * first.size.1);
    if may_turn && is_wide && unit(sideways) > 1.1 * unit(frame) {
        sideways
    } else {
        frame
    }
}

/// The `number` of a page, in the margin under `frame`.
fn page_number(frame: &Frame<'_>, number: usize) -> Mark {
    let (mut style, margin) = (frame.text(0.75).coloured(GREY), frame.margins.1);
    style.size = (style.size.min(0.4 * margin)).max(frame.min_text.min(0.6 * margin));
    let at = (frame.size.0 / 2.0, frame.size.1 + 0.35 * margin);
    Mark::Text(style, at, number.to_string())
}

/// A page for each of `contents`, drawn as large as it would be in `frame`, and cut down to that.
fn cut_out(frame: &Frame<'_>, contents: &[Content]) -> Vec<Page> {
    let slot = frame.template(contents, frame.layout.per_page.0).slot;
    let page = |content: &Content| {
        let mut fit = slot.fit(content);
        // The page grows to hold any notes.
        fit.overflows = false;
        let marks = slot.set(content, fit, frame.fonts);
        let (mut left, mut top, mut right, mut bottom) = (f64::MAX, f64::MAX, 0.0_f64, 0.0_f64);
        for mark in &marks {
            let ((x, y), (width, height), rim) = match *mark {
                Mark::Text(style, (x, y), ref text) => {
                    let width = frame.fonts.shape(text, style.bold).width * style.size;
                    (
                        (x - style.align.share() * width, y),
                        (width, 0.0),
                        style.size,
                    )
                }
                Mark::Puzzle(_, corner) => {
                    let size = (content.size.0 * fit.unit, content.size.1 * fit.unit);
                    (corner, size, MILLIMETRE)
                }
                _ => continue,
            };
            (left, top) = (left.min(x - rim), top.min(y - rim));
            (right, bottom) = (right.max(x + width + rim), bottom.max(y + height + rim));
        }
        let paper = (right - left, bottom - top);
        Page::new(&Frame { paper, ..*frame }, marks, (-left, -top))
    };
    contents.iter().map(page).collect()
}
