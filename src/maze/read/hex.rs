//! Reads any program's maze file, and notes where it strays from the format.

use std::fmt;
use std::iter::Peekable;

use serde::Serialize;

use crate::grid::{Direction, Grid, Point};
use crate::maze::number;
use crate::maze::walls::{MAX_CELLS, OutOfMemory};
use crate::text::{self, Line, TextError, counted, quote};

/// The most bytes to convert from another encoding, which takes up to four times the memory.
const MAX_TO_CONVERT: usize = 256 << 20;

/// One of the two ends of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum End {
    /// Where the path starts.
    Entry,
    /// Where the path ends.
    Exit,
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["entry", "exit"][*self as usize])
    }
}

/// Why a file has no grid that can be read. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum HexError {
    #[error("the file is empty; a maze file starts with rows of hex digits")]
    Empty,
    #[error("line {line}, column {column}: {} is not a hex digit; a row has one digit from 0 to f for each cell", quote(&.found.to_string()))]
    BadDigit {
        line: usize,
        column: usize,
        found: char,
    },
    #[error("line {line}: this row has {} and the first has {width}; make them equal", counted(*.found, "cell"))]
    UnevenRow {
        line: usize,
        found: usize,
        width: usize,
    },
    #[error("more than {} million cells, which is the limit", MAX_CELLS / 1_000_000)]
    TooLarge,
    #[error("a file over {} MiB must be ASCII or UTF-8; save it so", MAX_TO_CONVERT >> 20)]
    TooLargeToConvert,
    #[error("{OutOfMemory}")]
    OutOfMemory,
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] TextError),
}

impl From<OutOfMemory> for HexError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// A departure from the format that leaves the grid readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum FormatFault {
    #[error("line {line}: a blank line does not belong here; remove it")]
    StrayBlankLine { line: usize },
    #[error("line {line}: a blank line must come between the grid and the entry; add one")]
    NoBlankLine { line: usize },
    #[error(
        "the file ends before the {end}; the grid is followed by a blank line, the entry, the exit and the path"
    )]
    MissingEnd { end: End },
    #[error("line {line}: the {end} must be written x,y, not {}", quote(.text))]
    BadPoint { line: usize, end: End, text: String },
    #[error("line {line}: the path may hold only N, E, S and W, not {}", quote(&.found.to_string()))]
    BadLetter { line: usize, found: char },
    #[error("line {line}: nothing may follow the path; remove it")]
    Surplus { line: usize },
    #[error("line {line}: this row has {} and the first has {width}; the shorter rows are filled with closed cells", counted(*.found, "cell"))]
    Padded {
        line: usize,
        found: usize,
        width: usize,
    },
}

/// Why a maze file has no grid that can be read. Its message names the line.
///
/// ```
/// assert!(tool::maze::MazeFile::read("").unwrap_err().to_string().contains("empty"));
/// ```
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
///
/// ```
/// let file = tool::maze::MazeFile::read("D7\n\n0,0\n1,0\nE\n").unwrap();
/// assert_eq!((file.size(), file.walls((1, 0))), ((2, 1), Some(7)));
/// ```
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
    pub(crate) faults: Vec<FormatFault>,
    /// Whether its last line is ended.
    pub(crate) has_final_newline: bool,
}

impl MazeFile {
    /// Reads the grid, and as much of the rest as makes sense. [`Self::check`] finds its faults.
    ///
    /// # Errors
    /// When the bytes do not start with equal rows of hex digits.
    pub fn read(bytes: impl Into<Vec<u8>>) -> Result<Self, MazeFileError> {
        let file = decode(bytes.into()).and_then(|text| Self::parse(&text, UnevenRows::Refuse));
        file.map_err(MazeFileError)
    }

    /// Reads the text of a file.
    pub(crate) fn parse(text: &str, uneven_rows: UnevenRows) -> Result<Self, HexError> {
        let lines = text::lines(text).map(|line| Line {
            text: line.text.trim_start(),
            ..line
        });
        let mut reader = Reader {
            lines: lines.peekable(),
            faults: Vec::new(),
        };
        Ok(Self {
            digits: reader.grid(uneven_rows)?,
            entry: reader.point(End::Entry),
            exit: reader
                .entry_was_there()
                .then(|| reader.point(End::Exit))
                .flatten(),
            path: reader.path()?,
            faults: reader.faults,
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
    if bytes.len() > MAX_TO_CONVERT && str::from_utf8(&bytes).is_err() {
        return Err(HexError::TooLargeToConvert);
    }
    Ok(text::decode(bytes)?)
}

/// A file's remaining lines, and the faults so far.
#[derive(Clone)]
struct Reader<'a, L: Iterator<Item = Line<'a>>> {
    /// The lines not yet read.
    lines: Peekable<L>,
    /// The faults of those that were.
    faults: Vec<FormatFault>,
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Reader<'a, L> {
    /// The next line that is not blank.
    fn next_line(&mut self) -> Option<Line<'a>> {
        let line = self.lines.next()?;
        if !line.text.is_empty() {
            return Some(line);
        }
        self.faults
            .push(FormatFault::StrayBlankLine { line: line.number });
        self.lines.find(|line| !line.text.is_empty())
    }

    /// The next row of a grid that is `width` cells wide, if there is one. Blank lines may precede it.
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
        if self.faults.is_empty() {
            self.faults.push(FormatFault::StrayBlankLine { line });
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
        (digits.try_reserve_exact(widest.saturating_mul(height).min(MAX_CELLS)))
            .or(Err(OutOfMemory))?;
        let (mut next, mut first_uneven) = (Some(first), None);
        while let Some(row) = next {
            let (line, found) = (row.number, row.text.len());
            check_digits(row)?;
            if found != width && uneven_rows == UnevenRows::Refuse {
                return Err(HexError::UnevenRow { line, found, width });
            } else if found != width {
                first_uneven.get_or_insert(FormatFault::Padded { line, found, width });
            }
            if digits.len() + widest > MAX_CELLS {
                return Err(HexError::TooLarge);
            }
            // In ASCII, the low four bits of 0 to 9 are their values. Those of A to F, in either case,
            // are 1 to 6, and only these letters have bit 6 set.
            digits.extend(row.text.bytes().map(|byte| (byte & 0xf) + 9 * (byte >> 6)));
            digits.resize(digits.len() + widest - found, 0xf);
            next = self.next_row(width);
        }
        self.faults.extend(first_uneven);
        if self.lines.next_if(|line| line.text.is_empty()).is_none() {
            let entry_line = self.lines.peek().map(|line| line.number);
            self.faults
                .extend(entry_line.map(|line| FormatFault::NoBlankLine { line }));
        }
        Grid::from_cells(widest, digits).ok_or(HexError::Empty)
    }

    /// Whether the file went on long enough to hold an entry.
    fn entry_was_there(&self) -> bool {
        !matches!(self.faults.last(), Some(FormatFault::MissingEnd { .. }))
    }

    /// The entry or the exit. Brackets and a comment are faults, but it is still read.
    fn point(&mut self, end: End) -> Option<Point> {
        let Some(line) = self.next_line() else {
            self.faults.push(FormatFault::MissingEnd { end });
            return None;
        };
        number::point(line.text).or_else(|| {
            let fault = FormatFault::BadPoint {
                line: line.number,
                end,
                text: line.text.chars().take(100).collect(),
            };
            self.faults.push(fault);
            number::bracketed_point(line.text.split('#').next()?.trim_end())
        })
    }

    /// The path. Small letters, spaces and commas are faults, but it is still read.
    fn path(&mut self) -> Result<Vec<Direction>, OutOfMemory> {
        let mut path = Vec::new();
        let Some(line) = self.next_line() else {
            return Ok(path);
        };
        if let Some(found) = line.text.chars().find(|letter| !"NESW".contains(*letter)) {
            let fault = FormatFault::BadLetter {
                line: line.number,
                found,
            };
            self.faults.push(fault);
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
        self.faults
            .extend(surplus.map(|line| FormatFault::Surplus { line: line.number }));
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
