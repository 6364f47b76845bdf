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
        if bytes.len() > LARGEST_TO_CONVERT && str::from_utf8(&bytes).is_err() {
            return Err(HexError::TooLargeToConvert);
        }
        let text = text::decode(bytes)?;
        let lines = text::lines(&text).map(|line| Line {
            text: line.text.trim_start(),
            ..line
        });
        let mut reader = Reader {
            lines: lines.peekable(),
            flaws: Vec::new(),
        };
        Ok(Self {
            digits: reader.grid(text.len())?,
            entry: reader.point(End::Entry),
            exit: reader
                .entry_was_there()
                .then(|| reader.point(End::Exit))
                .flatten(),
            path: reader.path()?,
            flaws: reader.flaws,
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

/// A file's remaining lines, and the flaws so far.
struct Reader<L: Iterator> {
    /// The lines not yet read.
    lines: Peekable<L>,
    /// The flaws of those that were.
    flaws: Vec<HexFlaw>,
}

impl<'a, L: Iterator<Item = Line<'a>>> Reader<L> {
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

    /// The rows, and the blank line after them, from a file of `file_size` bytes.
    fn grid(&mut self, file_size: usize) -> Result<Grid<u8>, HexError> {
        let mut row = self.next_line().ok_or(HexError::Empty)?;
        let width = row.text.len();
        let mut digits = Vec::new();
        (digits.try_reserve_exact(file_size.min(MOST_CELLS))).or(Err(OutOfMemory))?;
        loop {
            read_row(row, width, &mut digits)?;
            let is_row = |line: &Line| !line.text.is_empty() && !line.text.contains(',');
            match self.lines.next_if(is_row) {
                Some(next) => row = next,
                None => break,
            }
        }
        if self.lines.next_if(|line| line.text.is_empty()).is_none() {
            let entry_line = self.lines.peek().map(|line| line.number);
            self.flaws
                .extend(entry_line.map(|line| HexFlaw::NoBlankLine { line }));
        }
        Grid::from_cells(width, digits).ok_or(HexError::Empty)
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

/// Adds the values of a row's digits to `digits`.
fn read_row(row: Line, width: usize, digits: &mut Vec<u8>) -> Result<(), HexError> {
    let line = row.number;
    let mut characters = row.text.chars().zip(1..);
    if let Some((found, column)) = characters.find(|(digit, _)| !digit.is_ascii_hexdigit()) {
        return Err(HexError::BadDigit {
            line,
            column,
            found,
        });
    }
    let found = row.text.len();
    if found != width {
        return Err(HexError::UnevenRow { line, found, width });
    }
    if digits.len() + width > MOST_CELLS {
        return Err(HexError::TooLarge);
    }
    // Of the hex digits, only the letters have bit 6 set, and their low half counts from 1.
    digits.extend(row.text.bytes().map(|byte| (byte & 0xf) + 9 * (byte >> 6)));
    Ok(())
}
