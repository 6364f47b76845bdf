//! Finished pages, and how each is drawn on a canvas.

use std::io;
use std::ops::Range;

use super::error::LayoutWarning;
use super::frame::Frame;
use super::language::Language;
use super::mark::{Mark, Placed, moved, puzzles_among};
use super::printable::{Printable, Rendition};
use crate::picture::canvas::Canvas;
use crate::picture::fonts::Fonts;
use crate::picture::ink::{Cap, Colour, Coord, Paint, Pen};
use crate::picture::surface::{Bookmark, Finish};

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
    /// The puzzles, and after them the examples of a book.
    pub(crate) puzzles: Vec<&'a dyn Printable>,
    /// How many of those are puzzles.
    pub(crate) count: usize,
    pub(super) pages: Vec<Page>,
    /// What was found doubtful while the pages were laid out.
    pub(super) warnings: Vec<LayoutWarning>,
    pub(super) is_book: bool,
    /// Whether each page is meant for a file of its own.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) is_loose: bool,
    pub(crate) fonts: &'a Fonts,
    pub(crate) finish: Finish,
    pub(crate) language: Language,
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) bookmarks: Vec<Bookmark>,
}

/// A finished page.
pub(super) struct Page {
    /// Its width and height.
    size: (f64, f64),
    /// The size that none of its text should go under.
    pub(super) min_text: f64,
    pub(super) marks: Vec<Mark>,
}

impl Page {
    /// A page of the paper of `frame`, whose `marks` have their origin at `corner`.
    pub(super) fn new(frame: &Frame<'_>, marks: Vec<Mark>, corner: Coord) -> Self {
        Self {
            size: frame.paper,
            min_text: frame.min_puzzle_text,
            marks: moved(marks, corner).collect(),
        }
    }
}

impl<'a> Booklet<'a> {
    /// A booklet of `puzzles` that has no pages yet. They will be like those of `frame`.
    pub(super) fn blank(
        puzzles: Vec<&'a dyn Printable>,
        frame: &Frame<'_>,
        fonts: &'a Fonts,
    ) -> Self {
        let layout = frame.layout;
        let name = puzzles
            .first()
            .map_or("", |first| first.title().unwrap_or(first.name(layout.lang)));
        Self {
            count: puzzles.len(),
            puzzles,
            pages: Vec::new(),
            warnings: Vec::new(),
            is_book: frame.is_book,
            is_loose: layout.loose,
            fonts,
            finish: Finish {
                is_grey: layout.grey,
                is_bare: layout.bare,
                is_bold: layout.large_print,
                min_line: frame.min_line(),
                min_text: frame.min_text,
            },
            language: layout.lang,
            title: layout.title.as_deref().unwrap_or(name).to_owned(),
            author: String::new(),
            bookmarks: Vec::new(),
        }
    }

    /// The number of pages.
    #[must_use]
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// Leaves the bookmarks out of its PDF. KDP lists them among the causes of a failed upload.
    pub fn remove_bookmarks(&mut self) {
        self.bookmarks.clear();
    }

    /// The indices of the puzzles or answers on the page with this index. There may be none.
    #[must_use]
    pub fn puzzles_on(&self, page: usize) -> Range<usize> {
        let on_page = self.placed().filter(|&(there, _)| there == page);
        let indices: Vec<_> = on_page.map(|(_, placed)| placed.index).collect();
        let first = indices.first().copied().unwrap_or_default();
        first..first + indices.len()
    }

    /// The width and height of each page.
    pub(crate) fn sizes(&self) -> Vec<(f64, f64)> {
        self.pages.iter().map(|page| page.size).collect()
    }

    /// For each puzzle, the index of the page that has this `rendition` of it, if any has.
    pub(crate) fn places(&self, rendition: Rendition) -> Vec<Option<usize>> {
        let mut places = vec![None; self.count];
        for (page, placed) in self.placed() {
            if placed.rendition == rendition {
                places[placed.index] = Some(page);
            }
        }
        places
    }

    /// Every puzzle and answer, with the index of its page. A book's examples are left out.
    pub(super) fn placed(&self) -> impl Iterator<Item = (usize, Placed)> {
        let pages = self.pages.iter().enumerate();
        pages
            .flat_map(|(index, page)| puzzles_among(&page.marks).map(move |it| (index, it)))
            .filter(|(_, placed)| placed.index < self.count)
    }

    /// Draws the page with this `index`.
    pub(crate) fn draw(&self, index: usize, canvas: &mut Canvas<'_>) -> io::Result<()> {
        let page = &self.pages[index];
        canvas.set_finish(Finish {
            min_text: page.min_text,
            ..self.finish
        });
        self.draw_marks(&page.marks, canvas)
    }

    /// Draws `marks`, which may show its puzzles.
    pub(super) fn draw_marks(&self, marks: &[Mark], canvas: &mut Canvas<'_>) -> io::Result<()> {
        /// The pen of a line to write on.
        const RULE: Pen = Pen {
            width: 0.6,
            colour: Colour::BLACK,
            cap: Cap::Square,
        };
        marks.iter().try_for_each(|mark| match *mark {
            Mark::Text(style, at, ref text) => canvas.text(style, at, text),
            Mark::Rule((x, y), length) => canvas.line(RULE, (x, y), (x + length, y)),
            Mark::Drawing(drawing, at, side) => canvas.drawing(drawing, Colour::BLACK, at, side),
            Mark::Path(paint, ref path, origin) => {
                let path = path.iter().map(|segment| segment.placed(origin, 1.0));
                match paint {
                    Paint::Fill(colour) => canvas.fill(colour, &path.collect::<Vec<_>>()),
                    Paint::Stroke(pen) => canvas.stroke(pen, path),
                }
            }
            Mark::Puzzle(placed, corner) => canvas.scaled(corner, placed.unit, |canvas| {
                self.puzzles[placed.index].draw(canvas, placed.rendition)
            }),
        })
    }
}
