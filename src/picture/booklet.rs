//! A booklet, from its puzzles to its bytes.

use std::io::{self, Write};
use std::ops::Range;

use serde::Serialize;

use super::canvas::Canvas;
use super::flow::MeasuredNotes;
use super::font::FontError;
use super::format::Format;
use super::layout::{AnswerPages, Layout, Paper};
use super::pages::{Section, folio};
use super::printable::{Printable, Rendition};
use super::series::Seeded;
use super::shaping::Fonts;
use super::slot::{Content, Mark};
use super::surface::{Cap, Colour, MILLIMETRE, Pen, Picture, length};
use crate::random::Seed;

/// A browser prints 96 pixels to the inch, so at this scale an SVG page keeps its true size.
const PIXELS_PER_POINT: f64 = 96.0 / 72.0;

/// What is doubtful about a booklet that can still be printed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, thiserror::Error)]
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
}

/// Puzzles laid out on pages.
pub struct Booklet<'a> {
    puzzles: Vec<&'a dyn Printable>,
    fonts: &'a Fonts,
    title: String,
    paper: Paper,
    pages: Vec<Vec<Mark>>,
}

impl<'a> Booklet<'a> {
    /// Lays out `puzzles`, and after them their answers if those are wanted.
    #[must_use]
    pub fn new(puzzles: &'a [Seeded<impl Printable>], layout: &Layout, fonts: &'a Fonts) -> Self {
        let printables = puzzles
            .iter()
            .map(|seeded| &seeded.puzzle as &dyn Printable);
        let mut booklet = Self::blank(printables.collect(), layout, fonts);
        let mut section = booklet.section(Rendition::Puzzle, layout);
        for (content, seeded) in section.contents.iter_mut().zip(puzzles) {
            content.seed = seed_label(&seeded.seed, layout, fonts);
        }
        let per_page = layout.per_page.0;
        let paper = section.turned(per_page);
        let mut pages = section.pages(paper, per_page);
        if layout.answers == AnswerPages::End {
            let section = booklet.section(Rendition::Answer, layout);
            let most = if per_page == 1 { 4 } else { 6 };
            pages.extend(section.pages(paper, section.densest(paper, most)));
        }
        if puzzles.len() > 1 && pages.len() > 2 {
            for (number, page) in (1..).zip(&mut pages) {
                page.push(folio(paper, number));
            }
        }
        (booklet.paper, booklet.pages) = (paper, pages);
        booklet
    }

    /// Lays out the answer alone, of a puzzle that came from elsewhere.
    #[must_use]
    pub fn of_answer(puzzle: &'a dyn Printable, layout: &Layout, fonts: &'a Fonts) -> Self {
        let mut booklet = Self::blank(vec![puzzle], layout, fonts);
        let section = booklet.section(Rendition::Answer, layout);
        let paper = section.turned(1);
        (booklet.pages, booklet.paper) = (section.pages(paper, 1), paper);
        booklet
    }

    /// The number of pages.
    #[must_use]
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// The pixels along the longer side of the SVG of all pages.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "a positive, whole length"
    )]
    pub(crate) fn svg_pixels(&self) -> usize {
        let Paper(width, height) = self.paper;
        (width.max(height * length(self.pages())) * PIXELS_PER_POINT).ceil() as usize
    }

    /// What a person should know before printing it.
    #[must_use]
    pub fn warning(&self) -> Option<LayoutWarning> {
        self.pages.iter().flatten().find_map(|mark| match *mark {
            Mark::Drawing(index, _, _, unit) if unit < self.puzzles[index].smallest_unit() => {
                Some(LayoutWarning::TinyCells {
                    millimetres: unit / MILLIMETRE,
                })
            }
            _ => None,
        })
    }

    /// Writes every page, and tells `progress` how many are done.
    ///
    /// # Errors
    ///
    /// If `out` fails, or with a [`FontError`] inside if a PDF's text cannot be drawn.
    pub fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        progress: impl FnMut(usize),
    ) -> io::Result<()> {
        self.write_pages(0..self.pages(), format, out, progress)
    }

    /// The bytes of the PDF. `progress` is told how many pages are done.
    ///
    /// # Errors
    ///
    /// If no font has one of its letters, or a font is damaged.
    pub fn pdf(&self, progress: impl FnMut(usize)) -> Result<Vec<u8>, FontError> {
        let mut file = Vec::new();
        let written = self.write(Format::Pdf, &mut file, progress);
        written
            .map(|()| file)
            .map_err(|error| error.downcast().unwrap_or(FontError::BadFont))
    }

    /// The page with this index as an SVG file. It is empty past the last page.
    #[must_use]
    pub fn page_svg(&self, index: usize) -> String {
        let (page, mut file) = (index..index + 1, Vec::new());
        if index >= self.pages()
            || self
                .write_pages(page, Format::Svg, &mut file, |_| ())
                .is_err()
        {
            return String::new();
        }
        String::from_utf8(file).unwrap_or_default()
    }

    /// A booklet of `puzzles` that has no pages yet.
    fn blank(puzzles: Vec<&'a dyn Printable>, layout: &Layout, fonts: &'a Fonts) -> Self {
        let name = puzzles
            .first()
            .map_or("", |puzzle| puzzle.name(layout.language));
        let title = layout.title.as_deref().unwrap_or(name).to_owned();
        Self {
            puzzles,
            fonts,
            title,
            paper: layout.paper,
            pages: Vec::new(),
        }
    }

    /// Measures one `rendition` of every puzzle.
    fn section<'b>(&'b self, rendition: Rendition, layout: &'b Layout) -> Section<'b> {
        let language = layout.language;
        let contents = self
            .puzzles
            .iter()
            .enumerate()
            .map(|(index, puzzle)| Content {
                index,
                rendition,
                size: puzzle.size(),
                smallest_unit: puzzle.smallest_unit(),
                notes: MeasuredNotes::new(&puzzle.notes(rendition, language), self.fonts),
                number: if self.puzzles.len() > 1 {
                    (index + 1).to_string()
                } else {
                    String::new()
                },
                seed: String::new(),
            });
        let subtitle = match (rendition, self.puzzles.first()) {
            (Rendition::Puzzle, Some(first)) => first.instruction(language),
            _ => language
                .pick(["Answers", "Soluções", "Soluciones"])
                .to_owned(),
        };
        Section {
            layout,
            fonts: self.fonts,
            rendition,
            title: &self.title,
            subtitle,
            contents: contents.collect(),
        }
    }

    /// Writes a file of these `pages`.
    fn write_pages(
        &self,
        pages: Range<usize>,
        format: Format,
        out: &mut dyn Write,
        mut progress: impl FnMut(usize),
    ) -> io::Result<()> {
        let picture = Picture {
            title: &self.title,
            size: (self.paper.0, self.paper.1),
            pixels_per_unit: PIXELS_PER_POINT,
            fonts: self.fonts,
        };
        picture.write_pages(pages.len(), format, out, |canvas, index| {
            let mut marks = self.pages[pages.start + index].iter();
            marks.try_for_each(|mark| self.draw(mark, canvas))?;
            progress(index + 1);
            Ok(())
        })
    }

    /// Draws one `mark`.
    fn draw(&self, mark: &Mark, canvas: &mut Canvas<'_>) -> io::Result<()> {
        match *mark {
            Mark::Text(style, at, ref text) => canvas.text(style, at, text),
            Mark::Rule((x, y), length) => {
                let pen = Pen {
                    width: 0.6,
                    colour: Colour::BLACK,
                    cap: Cap::Square,
                };
                canvas.line(pen, (x, y), (x + length, y))
            }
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
        layout.language.pick(["seed", "semente", "semilla"])
    );
    if fonts.can_print(&label) {
        return label;
    }
    label.escape_default().to_string()
}
