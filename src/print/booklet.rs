//! A booklet, from its puzzles to its bytes.

use std::io::{self, Write};
use std::ops::Range;

use serde::Serialize;

use super::flow::MeasuredNotes;
use super::layout::{AnswerPages, Layout};
use super::pages::{Frame, margin};
use super::printable::{Notes, Printable, Rendition};
use super::slot::{Content, GREY, Mark};
use crate::level::Level;
use crate::picture::canvas::{Bookmark, Canvas, Document, Finish};
use crate::picture::font::FontError;
use crate::picture::format::Format;
use crate::picture::ink::{Cap, Colour, INCH, MILLIMETRE, Pen};
use crate::picture::png::PIXELS_PER_INCH;
use crate::picture::shaping::Fonts;
use crate::random::Seed;
use crate::series::Seeded;
use crate::text::quote;

/// A browser prints 96 pixels to the inch, so at this scale an SVG page keeps its true size.
const SVG_PIXELS_PER_POINT: f64 = 96.0 / INCH;

/// What is doubtful about a booklet that can still be printed.
///
/// ```
/// # use tool::{Generate, maze, picture::{Booklet, Fonts, Layout, LayoutWarning}};
/// let mut options = maze::Options::default();
/// options.size = Some((400, 2));
/// let mazes = options.series(&7.into(), 1, None, |_| ()).unwrap();
/// let warnings = Booklet::new(&mazes, &Layout::default(), &Fonts::default()).warnings();
/// assert!(matches!(warnings[..], [LayoutWarning::TinyCells { .. }]));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LayoutWarning {
    /// A puzzle is drawn too small to be solved on paper.
    #[error(
        "the cells come out {millimetres:.1} mm wide, which is hard to read; use a larger --paper, \
         a lower --per-page or a smaller --size"
    )]
    TinyCells {
        /// The side of a cell.
        millimetres: f64,
    },
    /// A title or an instruction has emoji that no font has.
    #[error("{} is left out of the headings, since no font here can print that emoji", quote(.emoji))]
    EmojiLeftOut {
        /// The emoji.
        emoji: String,
    },
}

/// Something has no room to be as large as large print or a print shop needs.
///
/// ```
/// # use tool::{Generate, picture::{Booklet, Fonts, Layout}, rastros};
/// let problems = rastros::Options::default().series(&7.into(), 1, None, |_| ()).unwrap();
/// let (mut layout, fonts) = (Layout::default(), Fonts::default());
/// (layout.paper, layout.large_print) = ("a6".parse().unwrap(), true);
/// assert_eq!(Booklet::new(&problems, &layout, &fonts).check_print().unwrap_err().puzzle, Some(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename = "small-print")]
#[error(
    "{} does not fit with its text at {points:.0} pt; use larger paper, fewer puzzles on a page, \
     a smaller size or level, or shorter texts",
    .puzzle.map_or("a heading".to_owned(), |number| format!("puzzle {number}"))
)]
#[non_exhaustive]
pub struct SmallPrintError {
    /// The number of the puzzle on that page, if it has one.
    pub puzzle: Option<usize>,
    /// The size that text must have.
    pub points: f64,
}

/// Puzzles laid out on pages.
///
/// ```
/// use tool::picture::{Booklet, Fonts, Layout};
/// use tool::{Generate, maze};
///
/// let mazes = maze::Options::default().series(&7.into(), 2, None, |_| ())?;
/// let fonts = Fonts::default();
/// let booklet = Booklet::new(&mazes, &Layout::default(), &fonts);
/// assert!(booklet.pages() == 3 && booklet.pdf(|_| ())?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Booklet<'a> {
    /// The puzzles, and after them a book's examples.
    pub(super) puzzles: Vec<&'a dyn Printable>,
    /// How many of those are puzzles.
    count: usize,
    pub(super) fonts: &'a Fonts,
    pub(super) layout: Layout,
    pub(super) finish: Finish,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) bookmarks: Vec<Bookmark>,
    /// The width and height of each page.
    pub(super) sizes: Vec<(f64, f64)>,
    pub(super) pages: Vec<Vec<Mark>>,
    /// The emoji that were left out of its headings.
    left_out: String,
}

impl<'a> Booklet<'a> {
    /// Lays out [`Generated`](crate::Generated) `puzzles` and their answers, or whichever are wanted.
    #[must_use]
    pub fn new(puzzles: &'a [Seeded<impl Printable>], layout: &Layout, fonts: &'a Fonts) -> Self {
        let printables = puzzles
            .iter()
            .map(|seeded| &seeded.puzzle as &dyn Printable);
        let booklet = Self::blank(printables.collect(), layout, false, fonts);
        let shown = puzzles.iter().filter(|_| !layout.no_seeds && !layout.bare);
        booklet.set(&shown.map(|seeded| &seeded.seed).collect::<Vec<_>>())
    }

    /// Lays out the answer alone, of a puzzle that came from elsewhere.
    #[cfg(feature = "cli")]
    pub(crate) fn of_answer(puzzle: &'a dyn Printable, layout: &Layout, fonts: &'a Fonts) -> Self {
        let layout = Layout {
            answers: AnswerPages::Only,
            ..layout.clone()
        };
        Self::blank(vec![puzzle], &layout, false, fonts).set(&[])
    }

    /// The number of pages.
    #[must_use]
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// For each puzzle, the index of the page that has this `rendition` of it, if any has.
    pub(crate) fn places(&self, rendition: Rendition) -> Vec<Option<usize>> {
        let mut places = vec![None; self.count];
        for (page, mark) in self.marks() {
            if let Mark::Drawing(index, shown, ..) = *mark
                && shown == rendition
                && index < self.count
            {
                places[index] = Some(page);
            }
        }
        places
    }

    /// Whether each page is meant for a file of its own.
    pub(crate) fn is_loose(&self) -> bool {
        match self.layout.format {
            Format::Pdf => false,
            Format::Svg => self.count > 1 || self.layout.bare,
            Format::Png => true,
        }
    }

    /// The pixels along the longer side of the SVG of all pages.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "a positive, whole length"
    )]
    #[cfg(feature = "cli")]
    pub(crate) fn svg_pixels(&self) -> usize {
        let height = self.sizes.iter().map(|size| size.1).sum();
        let side = self.sizes.iter().map(|size| size.0).fold(height, f64::max);
        (side * SVG_PIXELS_PER_POINT).ceil() as usize
    }

    /// What a person should know before printing it.
    #[must_use]
    pub fn warnings(&self) -> Vec<LayoutWarning> {
        let tiny = self.marks().find_map(|(_, mark)| match *mark {
            Mark::Drawing(index, _, _, unit) if unit < self.puzzles[index].smallest_unit() => {
                Some(LayoutWarning::TinyCells {
                    millimetres: unit / MILLIMETRE,
                })
            }
            _ => None,
        });
        let emoji = Some(self.left_out.clone()).filter(|emoji| !emoji.is_empty());
        tiny.into_iter()
            .chain(emoji.map(|emoji| LayoutWarning::EmojiLeftOut { emoji }))
            .collect()
    }

    /// A letter of the headings and lists that no font has, which would stop a PDF or a PNG.
    #[must_use]
    pub fn missing_letter(&self) -> Option<FontError> {
        self.marks().find_map(|(_, mark)| match mark {
            Mark::Text(style, _, text) => self.fonts.shape(text, style.bold).drawable().err(),
            _ => None,
        })
    }

    /// Checks that all text is as large as large print or a print shop needs.
    ///
    /// # Errors
    ///
    /// If some had no room for that.
    pub fn check_print(&self) -> Result<(), SmallPrintError> {
        let (points, mut puzzle) = (self.finish.least_text, None);
        for page in &self.pages {
            let mut is_too_small = false;
            for mark in page {
                match *mark {
                    Mark::Drawing(index, _, _, unit) => {
                        puzzle = Some(index + 1).filter(|_| index < self.count);
                        is_too_small |= unit < self.needed_unit(index);
                        if is_too_small {
                            break;
                        }
                    }
                    // A booklet's seeds and page numbers are not what a solver reads.
                    Mark::Text(style, ..) if style.colour == GREY && self.bookmarks.is_empty() => {}
                    Mark::Text(style, ..) => is_too_small |= style.size < points,
                    Mark::Rule(..) => {}
                }
            }
            if is_too_small {
                return Err(SmallPrintError { puzzle, points });
            }
        }
        Ok(())
    }

    /// Writes a file of these `pages`, which for a PNG is one. Tells `progress` how many are done.
    ///
    /// # Errors
    ///
    /// If `out` fails, a PNG would be too large, or with a [`FontError`] inside if text cannot be
    /// drawn.
    pub fn write(
        &self,
        pages: Range<usize>,
        format: Format,
        out: &mut dyn Write,
        mut progress: impl FnMut(usize),
    ) -> io::Result<()> {
        let document = Document {
            title: &self.title,
            author: &self.author,
            sizes: &self.sizes[pages.clone()],
            bookmarks: if pages.len() == self.pages() {
                &self.bookmarks
            } else {
                &[]
            },
            pixels_per_unit: match format {
                Format::Png => PIXELS_PER_INCH / INCH,
                _ => SVG_PIXELS_PER_POINT,
            },
            finish: self.finish,
            fonts: self.fonts,
        };
        document.write(format, out, |canvas, index| {
            let mut marks = self.pages[pages.start + index].iter();
            marks.try_for_each(|mark| self.draw(mark, canvas))?;
            progress(pages.start + index + 1);
            Ok(())
        })
    }

    /// The bytes of the PDF. `progress` is told how many pages are done.
    ///
    /// # Errors
    ///
    /// If no font has one of its letters, or a font is damaged.
    pub fn pdf(&self, progress: impl FnMut(usize)) -> Result<Vec<u8>, FontError> {
        let mut file = Vec::new();
        let written = self.write(0..self.pages(), Format::Pdf, &mut file, progress);
        written
            .map(|()| file)
            .map_err(|error| error.downcast().unwrap_or(FontError::BadFont))
    }

    /// The page with this index as an SVG file. It is empty past the last page.
    #[must_use]
    pub fn page_svg(&self, index: usize) -> String {
        let mut file = Vec::new();
        if index < self.pages() {
            // Only the file can fail an SVG, and memory takes every write.
            _ = self.write(index..index + 1, Format::Svg, &mut file, |_| ());
        }
        String::from_utf8(file).unwrap_or_default()
    }

    /// A booklet of `puzzles` that has no pages yet.
    pub(super) fn blank(
        puzzles: Vec<&'a dyn Printable>,
        layout: &Layout,
        is_for_press: bool,
        fonts: &'a Fonts,
    ) -> Self {
        let name = puzzles
            .first()
            .map_or("", |puzzle| puzzle.name(layout.lang));
        Self {
            title: layout.title.as_deref().unwrap_or(name).to_owned(),
            count: puzzles.len(),
            puzzles,
            fonts,
            layout: layout.clone(),
            finish: layout.finish(is_for_press),
            author: String::new(),
            bookmarks: Vec::new(),
            sizes: Vec::new(),
            pages: Vec::new(),
            left_out: String::new(),
        }
    }

    /// `text` as a heading shows it. The viewer of an SVG has emoji of its own.
    pub(super) fn heading(&mut self, text: &str) -> String {
        if self.layout.format == Format::Svg {
            return text.to_owned();
        }
        let (kept, emoji) = self.fonts.without_emoji(text);
        if !self.left_out.contains(&emoji) {
            self.left_out += &emoji;
        }
        kept.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Measures one `rendition` of the puzzles with these `indices`, which have no label or title
    /// yet. Each is under `instruction`, or else its own.
    pub(super) fn contents(
        &self,
        indices: Range<usize>,
        rendition: Rendition,
        instruction: Option<&str>,
        per_page: usize,
    ) -> Vec<Content> {
        let (language, puzzles) = (self.layout.lang, &self.puzzles[indices.clone()]);
        let line = |puzzle: &dyn Printable| match (rendition, instruction) {
            (_, Some(instruction)) => instruction.to_owned(),
            (Rendition::Puzzle, None) => puzzle.instruction(language),
            (Rendition::Answer, None) => language
                .pick(["Answers", "Soluções", "Soluciones"])
                .to_owned(),
        };
        // One heading cannot speak for puzzles that differ.
        let is_in_notes = per_page > 1
            && !self.layout.bare
            && puzzles
                .iter()
                .any(|&puzzle| line(puzzle) != line(puzzles[0]));
        let content = |(index, &puzzle): (usize, &&dyn Printable)| {
            let (mut notes, mut line) = (puzzle.notes(rendition, language), line(puzzle));
            if is_in_notes {
                notes.paragraphs.insert(0, std::mem::take(&mut line));
            }
            // Without the colours that key it to the drawing, a repeated list only takes room.
            let texts = |notes: &Notes| {
                notes
                    .list
                    .iter()
                    .map(|item| item.text.clone())
                    .collect::<Vec<_>>()
            };
            if rendition == Rendition::Answer
                && self.layout.grey
                && texts(&notes) == texts(&puzzle.notes(Rendition::Puzzle, language))
            {
                notes.list.clear();
            }
            Content {
                index,
                rendition,
                size: puzzle.size(),
                // Closer than this, the least lines would run together.
                smallest_unit: puzzle.smallest_unit().max(6.0 * self.finish.least_line),
                needed_unit: self.needed_unit(index),
                notes: MeasuredNotes::new(&notes, self.fonts),
                heading: [String::new(), line],
                label: String::new(),
                aside: String::new(),
            }
        };
        indices.zip(puzzles).map(content).collect()
    }

    /// The stars for the level of the puzzle at `index`, if it has a numbered one.
    pub(super) fn stars(&self, index: usize) -> String {
        let level = self.puzzles[index].level().and_then(Level::number);
        let star = |level: u8, place| if place <= level { '★' } else { '☆' };
        level
            .iter()
            .flat_map(|&level| (1..=5).map(move |place| star(level, place)))
            .collect()
    }

    /// Sets the pages of a booklet, with each of `seeds` over its puzzle.
    fn set(mut self, seeds: &[&Seed]) -> Self {
        let layout = &self.layout.clone();
        let (title, per_page) = (self.heading(&self.title.clone()), layout.per_page.0);
        let instruction = layout.instruction.as_deref().map(|text| self.heading(text));
        let measured = |rendition, instruction, seeds: &[&Seed]| {
            let mut contents = self.contents(0..self.count, rendition, instruction, per_page);
            for content in contents.iter_mut().filter(|_| !layout.bare) {
                content.heading[0].clone_from(&title);
                content
                    .label
                    .extend((self.count > 1).then(|| (content.index + 1).to_string()));
                let seed = seeds
                    .get(content.index)
                    .map(|seed| seed_label(seed, layout, self.fonts));
                let aside = [self.stars(content.index), seed.unwrap_or_default()].join("   ");
                aside.trim().clone_into(&mut content.aside);
            }
            contents
        };
        let puzzles = (layout.answers != AnswerPages::Only)
            .then(|| measured(Rendition::Puzzle, instruction.as_deref(), seeds));
        let answers =
            (layout.answers != AnswerPages::None).then(|| measured(Rendition::Answer, None, &[]));
        let (puzzles, answers) = (puzzles.unwrap_or_default(), answers.unwrap_or_default());
        let frame = self.turned(
            layout,
            if puzzles.is_empty() {
                &answers
            } else {
                &puzzles
            },
        );
        if layout.bare {
            for contents in [puzzles, answers] {
                self.cut_out(&frame, &contents);
            }
            return self;
        }
        let mut pages = frame.pages(&puzzles, per_page);
        pages.extend(match per_page {
            _ if self.is_loose() => frame.pages(&answers, per_page),
            1 => frame.dense_pages(&answers, 4),
            _ => frame.dense_pages(&answers, 6),
        });
        let (margin, has_folios) = (
            margin(frame.paper),
            self.count > 1 && pages.len() > 2 && !self.is_loose(),
        );
        let mut folio = frame.text(0.75).coloured(GREY);
        folio.size = folio
            .size
            .min(0.4 * margin)
            .max(self.finish.least_text.min(0.6 * margin));
        for (number, mut marks) in (1_usize..).zip(pages) {
            let foot = (frame.size.0 / 2.0, frame.size.1 + 0.35 * margin);
            marks.extend(has_folios.then(|| Mark::Text(folio, foot, number.to_string())));
            self.add_page(frame.paper, marks, (margin, margin));
        }
        self
    }

    /// The frame of a booklet: sideways if it may turn, and wide `contents` come out a tenth larger.
    fn turned<'b>(&self, layout: &'b Layout, contents: &[Content]) -> Frame<'b>
    where
        'a: 'b,
    {
        let frame = |paper: (f64, f64)| Frame {
            layout,
            fonts: self.fonts,
            paper,
            size: (paper.0 - 2.0 * margin(paper), paper.1 - 2.0 * margin(paper)),
            least_text: self.finish.least_text,
        };
        let (paper, may_turn) = layout.sheet();
        let (given, sideways) = (frame(paper), frame((paper.1, paper.0)));
        let unit = |frame: Frame<'_>| {
            frame
                .template(contents, frame.top(contents), layout.per_page.0)
                .least_unit(contents)
        };
        let is_wide = contents
            .first()
            .is_some_and(|content| content.size.0 > 1.15 * content.size.1);
        if may_turn && is_wide && unit(sideways) > 1.1 * unit(given) {
            sideways
        } else {
            given
        }
    }

    /// Adds a page for each of `contents`, as large as it would be in `frame` and no larger.
    fn cut_out(&mut self, frame: &Frame<'_>, contents: &[Content]) {
        let slot = frame.template(contents, 0.0, self.layout.per_page.0).slot;
        for content in contents {
            let mut fit = slot.fit(content);
            fit.overflows = false;
            let marks = slot.set(content, fit, "", self.fonts).swap_remove(0);
            let mut bounds = [f64::INFINITY, f64::INFINITY, 0.0, 0.0];
            for mark in &marks {
                let ((x, y), (width, height), rim) = match *mark {
                    Mark::Drawing(_, _, at, unit) => (
                        at,
                        (content.size.0 * unit, content.size.1 * unit),
                        MILLIMETRE,
                    ),
                    Mark::Text(style, (x, y), ref text) => {
                        let width = self.fonts.shape(text, style.bold).width * style.size;
                        (
                            (x - style.align.share() * width, y),
                            (width, 0.0),
                            style.size,
                        )
                    }
                    Mark::Rule(at, length) => (at, (length, 0.0), MILLIMETRE),
                };
                let [left, top, right, bottom] = bounds;
                bounds = [
                    left.min(x - rim),
                    top.min(y - rim),
                    right.max(x + width + rim),
                    bottom.max(y + height + rim),
                ];
            }
            let [left, top, right, bottom] = bounds;
            self.add_page((right - left, bottom - top), marks, (-left, -top));
        }
    }

    /// Adds a page of this `size`, with the origin of its `marks` at `corner`.
    pub(super) fn add_page(&mut self, size: (f64, f64), marks: Vec<Mark>, corner: (f64, f64)) {
        self.sizes.push(size);
        self.pages
            .push(marks.into_iter().map(|mark| mark.moved(corner)).collect());
    }

    /// The least unit at which the text of the puzzle at `index` has room to be as large as it must.
    fn needed_unit(&self, index: usize) -> f64 {
        self.puzzles[index]
            .text_room()
            .map_or(0.0, |room| self.finish.least_text / room)
    }

    /// Every mark, with the index of its page.
    fn marks(&self) -> impl Iterator<Item = (usize, &Mark)> {
        (self.pages.iter().enumerate())
            .flat_map(|(page, marks)| marks.iter().map(move |mark| (page, mark)))
    }

    /// Draws one `mark`.
    fn draw(&self, mark: &Mark, canvas: &mut Canvas<'_>) -> io::Result<()> {
        /// The pen of a line to write on.
        const RULE: Pen = Pen {
            width: 0.6,
            colour: Colour::BLACK,
            cap: Cap::Square,
        };
        match *mark {
            Mark::Text(style, at, ref text) => canvas.text(style, at, text),
            Mark::Rule((x, y), length) => canvas.line(RULE, (x, y), (x + length, y)),
            Mark::Drawing(index, rendition, origin, unit) => {
                canvas.scaled(origin, unit, |canvas| {
                    self.puzzles[index].draw(canvas, rendition)
                })
            }
        }
    }
}

/// What stands beside the puzzle of `seed`. A seed never stops a PDF: if no font has its letters,
/// their codes are shown.
fn seed_label(seed: &Seed, layout: &Layout, fonts: &Fonts) -> String {
    let label = format!(
        "{} {seed}",
        layout.lang.pick(["seed", "semente", "semilla"])
    );
    if fonts.can_print(&label) {
        return label;
    }
    label.escape_default().to_string()
}
