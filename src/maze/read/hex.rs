//! Reads any program's maze file, and notes where it strays from the format.

use std::iter::Peekable;

use super::flaw::{End, HexError, HexFlaw, LARGEST_TO_CONVERT};
use super::number;
use crate::grid::{Direction, Grid, Point};
use crate::maze::walls::{MOST_CELLS, OutOfMemory};
use crate::text::{self, Line};

/// Why a maze file has no grid that can be read. Its message names the line.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct MazeFileError(HexError);

/// What to do with rows that differ in length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnevenRows {
    /// Give up, since no verdict on such a grid would be sure.
    Refuse,
    /// Fill the shorter ones with closed cells, so that the grid can be drawn.
    Pad,
}

/// What a maze file says, whether or not that is a sound maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeFile {
    /// Each cell's closed sides.
    pub(crate) digits: Grid<u8>,
    /// The entry, if it can be read.
    pub(crate) entry: Option<Point>,
    /// The exit, if it can be read.
    pub(crate) exit: Option<Point>,
    /// The path. It is empty if there is none that can be read.
    pub(crate) path: Vec<Direction>,
    /// Where the file strays from the format.
    pub(crate) flaws: Vec<HexFlaw>,
    /// Whether its last line is ended.
    pub(crate) has_final_newline: bool,
}

impl MazeFile {
    /// Reads the grid, and as much of the rest as makes sense. [`Self::check`] finds its faults.
    ///
    /// # Errors
    /// When the bytes do not start with equal rows of hex digits.
    pub fn read(bytes: impl Into<Vec<u8>>) -> Result<Self, MazeFileError> {
        Self::from_hex(bytes.into()).map_err(MazeFileError)
    }

    /// Like [`Self::read`], with an error that can be told apart.
    pub(crate) fn from_hex(bytes: Vec<u8>) -> Result<Self, HexError> {
        Self::parse(&decode(bytes)?, UnevenRows::Refuse)
    }

    /// Reads the text of a file.
    pub(crate) fn parse(text: &str, uneven_rows: UnevenRows) -> Result<Self, HexError> {
        let lines = text::lines(text).map(|line| Line {
            text: line.text.trim_start(),
            ..line
        });
        let mut reader = Reader {
            lines: lines.peekable(),
            flaws: Vec::new(),
        };
        Ok(Self {
            digits: reader.grid(uneven_rows)?,
            entry: reader.point(End::Entry),
            exit: reader
                .entry_was_there()
                .then(|| reader.point(End::Exit))
                .flatten(),
            path: reader.path()?,
            flaws: reader.flaws,
            has_final_newline: text[text.trim_end().len()..].contains(['\n', '\r']),
        })
    }

    /// The width and the height.
    #[must_use]
    pub fn size(&self) -> (usize, usize) {
        self.digits.size()
    }

    /// The digit at `(x, y)`, as [`Maze::walls`](crate::maze::Maze::walls) gives it.
    pub fn walls(&self, point: impl Into<Point>) -> Option<u8> {
        self.digits.get(point.into()).copied()
    }

    /// The entry and the exit, if both can be read.
    #[must_use]
    pub fn ends(&self) -> Option<(Point, Point)> {
        self.entry.zip(self.exit)
    }

    /// The steps of the file's path, valid or not. There are none if it cannot be read.
    #[must_use]
    pub fn path(&self) -> &[Direction] {
        &self.path
    }
}

/// The text of a maze file, in whatever encoding it was saved.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, HexError> {
    if bytes.len() > LARGEST_TO_CONVERT && str::from_utf8(&bytes).is_err() {
        return Err(HexError::TooLargeToConvert);
    }
    Ok(text::decode(bytes)?)
}

/// A file's remaining lines, and the flaws so far.
#[derive(Clone)]
struct Reader<'a, L: Iterator<Item = Line<'a>>> {
    /// The lines not yet read.
    lines: Peekable<L>,
    /// The flaws of those that were.
    flaws: Vec<HexFlaw>,
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Reader<'a, L> {
    /// The next line that is not blank.
    fn next_line(&mut self) -> Option<Line<'a>> {
        let line = self.lines.next()?;
        if !line.text.is_empty() {
            return Some(line);
        }
        self.flaws
            .push(HexFlaw::StrayBlankLine { line: line.number });
        self.lines.find(|line| !line.text.is_empty())
    }

    /// The row after one of `width` cells, if the grid goes on, even after blank lines.
    fn next_row(&mut self, width: usize) -> Option<Line<'a>> {
        if !self.lines.peek()?.text.is_empty() {
            return self.lines.next_if(|line| !line.text.contains(','));
        }
        let mut after_gap = self.lines.clone();
        let row = after_gap.find(|line| !line.text.is_empty())?;
        // A path that only goes east is made of hex digits too.
        let is_row = row.text.len() == width
            && row.text.bytes().all(|byte| byte.is_ascii_hexdigit())
            && row.text.bytes().any(|byte| byte != b'E');
        if !is_row {
            return None;
        }
        let line = self.lines.peek()?.number;
        if self.flaws.is_empty() {
            self.flaws.push(HexFlaw::StrayBlankLine { line });
        }
        self.lines = after_gap;
        Some(row)
    }

    /// The rows, and the blank line after them.
    fn grid(&mut self, uneven_rows: UnevenRows) -> Result<Grid<u8>, HexError> {
        let first = self.next_line().ok_or(HexError::Empty)?;
        let width = first.text.len();
        let (mut ahead, mut widest, mut height) = (self.clone(), width, 1);
        while let Some(row) = ahead.next_row(width) {
            if uneven_rows == UnevenRows::Pad {
                widest = widest.max(row.text.len());
            }
            height += 1;
        }
        let mut digits = Vec::new();
        (digits.try_reserve_exact(widest.saturating_mul(height).min(MOST_CELLS)))
            .or(Err(OutOfMemory))?;
        let (mut next, mut first_uneven) = (Some(first), None);
        while let Some(row) = next {
            let (line, found) = (row.number, row.text.len());
            check_digits(row)?;
            if found != width && uneven_rows == UnevenRows::Refuse {
                return Err(HexError::UnevenRow { line, found, width });
            } else if found != width {
                first_uneven.get_or_insert(HexFlaw::Padded { line, found, width });
            }
            if digits.len() + widest > MOST_CELLS {
                return Err(HexError::TooLarge);
            }
            // Of the hex digits, only the letters have bit 6 set, and their low half counts from 1.
            digits.extend(row.text.bytes().map(|byte| (byte & 0xf) + 9 * (byte >> 6)));
            digits.resize(digits.len() + widest - found, 0xf);
            next = self.next_row(width);
        }
        self.flaws.extend(first_uneven);
        if self.lines.next_if(|line| line.text.is_empty()).is_none() {
            let entry_line = self.lines.peek().map(|line| line.number);
            self.flaws
                .extend(entry_line.map(|line| HexFlaw::NoBlankLine { line }));
        }
        Grid::from_cells(widest, digits).ok_or(HexError::Empty)
    }

    /// Whether the file went on long enough to hold an entry.
    fn entry_was_there(&self) -> bool {
        !matches!(self.flaws.last(), Some(HexFlaw::MissingEnd { .. }))
    }

    /// The entry or the exit. Brackets and a comment are flaws, but do not hide it.
    fn point(&mut self, end: End) -> Option<Point> {
        let Some(line) = self.next_line() else {
            self.flaws.push(HexFlaw::MissingEnd { end });
            return None;
        };
        number::point(line.text).or_else(|| {
            let flaw = HexFlaw::BadPoint {
                line: line.number,
                end,
                text: line.text.chars().take(100).collect(),
            };
            self.flaws.push(flaw);
            number::bracketed_point(line.text.split('#').next()?.trim_end())
        })
    }

    /// The path. Small letters, spaces and commas are flaws, but do not hide it.
    fn path(&mut self) -> Result<Vec<Direction>, OutOfMemory> {
        let mut path = Vec::new();
        let Some(line) = self.next_line() else {
            return Ok(path);
        };
        if let Some(found) = line.text.chars().find(|letter| !"NESW".contains(*letter)) {
            let flaw = HexFlaw::BadLetter {
                line: line.number,
                found,
            };
            self.flaws.push(flaw);
        }
        path.try_reserve_exact(line.text.len())?;
        for letter in line.text.bytes() {
            match letter.to_ascii_uppercase() {
                b'N' => path.push(Direction::North),
                b'E' => path.push(Direction::East),
                b'S' => path.push(Direction::South),
                b'W' => path.push(Direction::West),
                b' ' | b',' => {}
                _ => {
                    path.clear();
                    break;
                }
            }
        }
        let surplus = self.lines.find(|line| !line.text.is_empty());
        self.flaws
            .extend(surplus.map(|line| HexFlaw::Surplus { line: line.number }));
        Ok(path)
    }
}

/// Fails at the first character of `row` that is not a hex digit.
fn check_digits(row: Line) -> Result<(), HexError> {
    let mut characters = row.text.chars().zip(1..);
    match characters.find(|(digit, _)| !digit.is_ascii_hexdigit()) {
        Some((found, column)) => Err(HexError::BadDigit {
            line: row.number,
            column,
            found,
        }),
        None => Ok(()),
    }
}
