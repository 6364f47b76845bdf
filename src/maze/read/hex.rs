//! Reads any program's maze file, and notes where it strays from the format.

use std::iter::Peekable;

use super::number;
use crate::grid::{Direction, Grid, Point};
use crate::maze::walls::{MOST_CELLS, OutOfMemory};
use crate::text::{self, Line, TextError, counted, quote};

/// The most bytes to convert from another encoding, which takes up to four times the memory.
const LARGEST_TO_CONVERT: usize = 256 << 20;

/// Why a file has no grid that can be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HexError {
    /// Not text at all.
    #[error(transparent)]
    Text(#[from] TextError),
    /// Nothing but blank lines.
    #[error("the file is empty; a maze file starts with rows of hex digits")]
    Empty,
    /// Something other than a digit in a row.
    #[error("line {line}, column {column}: {} is not a hex digit; a row has one digit from 0 to f for each cell", quote(&.found.to_string()))]
    BadDigit {
        /// The row's line.
        line: usize,
        /// Counted from 1.
        column: usize,
        /// What stands there.
        found: char,
    },
    /// A row longer or shorter than the first.
    #[error("line {line}: this row has {} and the first has {width}; make them equal", counted(*.found, "cell"))]
    UnevenRow {
        /// The row's line.
        line: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        width: usize,
    },
    /// A grid past the limit.
    #[error("more than {} million cells, which is the limit", MOST_CELLS / 1_000_000)]
    TooLarge,
    /// A huge file in an encoding that would have to be converted.
    #[error("a file over {} MiB must be ASCII or UTF-8; save it so", LARGEST_TO_CONVERT >> 20)]
    TooLargeToConvert,
    /// The machine refused the memory.
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
}

/// Why a maze file has no grid that can be read. Its message names the line.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct MazeFileError(HexError);

/// A departure from the format that leaves the grid readable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HexFlaw {
    /// A blank line too many.
    #[error("line {0}: a blank line does not belong here; remove it")]
    StrayBlankLine(usize),
    /// The footer follows the grid at once.
    #[error("line {0}: a blank line must come between the grid and the entry; add one")]
    NoBlankLine(usize),
    /// The file stops before the entry or the exit.
    #[error(
        "the file ends before the {0}; the grid is followed by a blank line, the entry, the exit and the path"
    )]
    Missing(&'static str),
    /// An entry or an exit in another form.
    #[error("line {0}: the {1} must be written x,y, not {2}")]
    BadPoint(usize, &'static str, String),
    /// Something other than a compass letter in the path.
    #[error("line {0}: the path may hold only N, E, S and W, not {1}")]
    BadLetter(usize, String),
    /// Text after the path.
    #[error("line {0}: nothing may follow the path; remove it")]
    Surplus(usize),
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
            entry: reader.point("entry"),
            exit: reader
                .entry_was_there()
                .then(|| reader.point("exit"))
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
        self.flaws.push(HexFlaw::StrayBlankLine(line.number));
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
            self.flaws.extend(entry_line.map(HexFlaw::NoBlankLine));
        }
        Grid::from_cells(width, digits).ok_or(HexError::Empty)
    }

    /// Whether the file went on long enough to hold an entry.
    fn entry_was_there(&self) -> bool {
        !matches!(self.flaws.last(), Some(HexFlaw::Missing(_)))
    }

    /// The entry or the exit. Brackets and a comment are flaws, but do not hide it.
    fn point(&mut self, name: &'static str) -> Option<Point> {
        let Some(line) = self.next_line() else {
            self.flaws.push(HexFlaw::Missing(name));
            return None;
        };
        number::point(line.text).or_else(|| {
            let flaw = HexFlaw::BadPoint(line.number, name, quote(line.text));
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
            let flaw = HexFlaw::BadLetter(line.number, quote(&found.to_string()));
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
            .extend(surplus.map(|line| HexFlaw::Surplus(line.number)));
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
