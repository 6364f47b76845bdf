//! Printable pages: a title, the grid in capitals and the list of words.

use std::io::{self, Write};

use super::puzzle::Puzzle;
use super::report::Answers;
use super::spelling;
use crate::grid::Point;
use crate::picture::{
    Align, Canvas, Cap, Colour, Coord, Format, Pen, Picture, TextStyle, text_width,
};

/// The page inside an A4 sheet's margins, in points.
const PAGE: (f64, f64) = (523.0, 770.0);
/// The blank edge of the page.
const EDGE: f64 = 14.0;
/// The width that the title, the grid and the list may take.
const BREADTH: f64 = PAGE.0 - 2.0 * EDGE;
/// Where the grid's frame starts, under the title.
const GRID_TOP: f64 = 76.0;
/// The space between the grid and the list.
const GAP: f64 = 26.0;
/// The most height that the list takes.
const TALLEST_LIST: f64 = 290.0;
/// The side of the largest cell.
const LARGEST_CELL: f64 = 44.0;

/// The most cells that a sheet shows.
const MOST_CELLS: usize = 2000 * 2000;

/// The colours that words take in turn, all dark enough for a grey print.
const INKS: [Colour; 6] = [
    Colour(0, 114, 178),
    Colour(213, 94, 0),
    Colour(0, 140, 100),
    Colour(170, 60, 150),
    Colour(200, 30, 45),
    Colour(130, 105, 0),
];
/// The colour of a word that is not in the grid.
const MISSING: Colour = Colour(150, 150, 150);

/// What a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    /// The puzzle, to be solved.
    Puzzle,
    /// The puzzle with each word outlined.
    Answers,
}

/// A solved puzzle, laid out for printing.
pub(crate) struct Sheet<'a> {
    answers: &'a Answers<'a>,
    puzzle: &'a Puzzle,
    title: &'a str,
    list: Columns,
    /// The side of a cell.
    cell: f64,
}

/// A grid too large to draw.
#[derive(Debug, thiserror::Error)]
#[error("the grid is too large to draw (the limit is {MOST_CELLS} cells)")]
pub(crate) struct TooLargeToDraw;

impl<'a> Sheet<'a> {
    /// Lays out a puzzle: the list takes the room that it needs, and the grid the rest.
    pub(crate) fn new(
        answers: &'a Answers<'a>,
        title: Option<&'a str>,
    ) -> Result<Self, TooLargeToDraw> {
        let puzzle = answers.solution.puzzle;
        if puzzle.grid.area() > MOST_CELLS {
            return Err(TooLargeToDraw);
        }
        let list = Columns::fitting(puzzle);
        let room = PAGE.1 - EDGE - GRID_TOP - GAP - list.height();
        // The frame stands a quarter of a cell outside the letters.
        let across = BREADTH / (real(puzzle.width()) + 0.5);
        let down = room / (real(puzzle.height()) + 0.5);
        Ok(Self {
            answers,
            puzzle,
            title: title.unwrap_or("Word search"),
            list,
            cell: across.min(down).min(LARGEST_CELL),
        })
    }

    /// Writes a file of these `pages`.
    pub(crate) fn write(
        &self,
        pages: &[Page],
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let picture = Picture {
            title: self.title,
            size: PAGE,
            pixels_per_unit: 1.5,
            pages: u32::try_from(pages.len()).map_err(io::Error::other)?,
        };
        picture.write(format, out, |canvas, number| {
            let page = pages[number as usize];
            self.draw_title(canvas, page)?;
            if page == Page::Answers {
                self.draw_outlines(canvas)?;
            }
            self.draw_grid(canvas)?;
            self.draw_list(canvas, page)
        })
    }

    /// Draws the title, shrunk to one line, and names the page of answers.
    fn draw_title(&self, canvas: &mut Canvas<'_>, page: Page) -> io::Result<()> {
        let size = BREADTH / text_width(self.title).max(BREADTH / 26.0);
        canvas.text(centred(size), (PAGE.0 / 2.0, 30.0), self.title)?;
        if page == Page::Answers {
            canvas.text(centred(13.0), (PAGE.0 / 2.0, 58.0), "Answers")?;
        }
        Ok(())
    }

    /// Draws the frame and the letters.
    fn draw_grid(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        let (left, top, right, bottom) = self.frame();
        let pen = Pen {
            width: 1.0,
            colour: Colour::BLACK,
            cap: Cap::Square,
        };
        let corners = [
            (left, top),
            (right, top),
            (right, bottom),
            (left, bottom),
            (left, top),
        ];
        canvas.polyline(pen, corners)?;
        let grid = &self.puzzle.grid;
        (0..grid.area()).try_for_each(|cell| {
            let (point, letter) = (grid.point(cell), spelling::capital(grid.letter(cell)));
            canvas.text(centred(self.cell * 0.52), self.centre(point), &letter)
        })
    }

    /// Draws a loop round each occurrence.
    fn draw_outlines(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        for ((_, hits), &colour) in self.answers.by_word().zip(INKS.iter().cycle()) {
            let pen = Pen {
                width: self.cell * 0.045,
                colour,
                cap: Cap::Round,
            };
            for found in hits.iter().map(|hit| hit.located_in(self.puzzle)) {
                let (from, to) = (self.centre(found.first), self.centre(found.last));
                canvas.outline(pen, from, to, self.cell * 0.35)?;
            }
        }
        Ok(())
    }

    /// Draws the words down each column in turn. Among the answers, they take their loops' colours.
    fn draw_list(&self, canvas: &mut Canvas<'_>, page: Page) -> io::Result<()> {
        let top = self.frame().3 + GAP;
        for (index, (word, count)) in self.answers.solution.counts().enumerate() {
            let style = TextStyle {
                size: self.list.size,
                align: Align::Left,
                colour: match page {
                    Page::Puzzle => Colour::BLACK,
                    Page::Answers if count == 0 => MISSING,
                    Page::Answers => INKS[index % INKS.len()],
                },
            };
            let (x, y) = self.list.origin(index);
            canvas.text(style, (x, top + y), word)?;
        }
        Ok(())
    }

    /// The frame's left, top, right and bottom.
    fn frame(&self) -> (f64, f64, f64, f64) {
        let side = |cells: usize| self.cell * (real(cells) + 0.5);
        let left = (PAGE.0 - side(self.puzzle.width())) / 2.0;
        let bottom = GRID_TOP + side(self.puzzle.height());
        (left, GRID_TOP, PAGE.0 - left, bottom)
    }

    /// The middle of the cell at `point`.
    fn centre(&self, point: Point) -> Coord {
        let (left, top, ..) = self.frame();
        let along = |place: usize| self.cell * (real(place) + 0.75);
        (left + along(point.x), top + along(point.y))
    }
}

/// The layout of the list of words.
struct Columns {
    /// The font size.
    size: f64,
    /// The width of the widest word, at size 1.
    widest: f64,
    rows: usize,
    count: usize,
}

impl Columns {
    /// The distance from a line to the next, at size 1.
    const LEADING: f64 = 1.5;
    /// The space between columns, at size 1.
    const GUTTER: f64 = 2.0;

    /// The largest font size at which the words fit.
    fn fitting(puzzle: &Puzzle) -> Self {
        let widest = puzzle.words().map(text_width).fold(1.0, f64::max);
        let words = puzzle.words().len().max(1);
        let mut size = (BREADTH / widest).min(14.0);
        loop {
            let fits = |count: &usize| {
                (real(*count) * (widest + Self::GUTTER) - Self::GUTTER) * size <= BREADTH
            };
            let rows = words.div_ceil((2..=words).take_while(fits).last().unwrap_or(1));
            let columns = Self {
                size,
                widest,
                rows,
                count: words.div_ceil(rows),
            };
            if columns.height() <= TALLEST_LIST {
                return columns;
            }
            size *= 0.95;
        }
    }

    /// The height of the list.
    fn height(&self) -> f64 {
        real(self.rows) * Self::LEADING * self.size
    }

    /// Where word `index` starts: across the page, and down from the top of the list.
    fn origin(&self, index: usize) -> Coord {
        let pitch = (self.widest + Self::GUTTER) * self.size;
        let breadth = pitch * real(self.count) - Self::GUTTER * self.size;
        let left = (PAGE.0 - breadth) / 2.0;
        let line = real(index % self.rows) + 0.5;
        (
            left + pitch * real(index / self.rows),
            line * Self::LEADING * self.size,
        )
    }
}

/// Black text of this size, centred on its origin.
fn centred(size: f64) -> TextStyle {
    TextStyle {
        size,
        colour: Colour::BLACK,
        align: Align::Centre,
    }
}

/// A count as a length.
fn real(count: usize) -> f64 {
    super::trie::narrow(count).into()
}
