//! The maze file: a hex digit a cell, a blank line, the entry, the exit and the path.

use std::io::{self, Write};
use std::iter::Peekable;

use super::board::Board;
use super::walls::OutOfMemory;
use super::{MOST_CELLS, number};
use crate::grid::{Direction, Grid, Point};
use crate::text::{self, Line, TextError, counted, quote};

/// Writes `board` in the exact format.
pub(crate) fn write(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = Vec::new();
    for row in board.walls.rows() {
        let digits = row.map(|digit| digit + if digit < 10 { b'0' } else { b'a' - 10 });
        write_line(digits, &mut buffer, out)?;
    }
    write!(buffer, "\n{}\n{}\n", board.entry, board.exit)?;
    let letters = board.path.iter().map(|side| side.letter());
    write_line(letters, &mut buffer, out)?;
    out.write_all(&buffer)
}

/// Adds a line of any length to `buffer`, which goes to `out` whenever it is large.
fn write_line(
    mut bytes: impl ExactSizeIterator<Item = u8>,
    buffer: &mut Vec<u8>,
    out: &mut dyn Write,
) -> io::Result<()> {
    const PIECE: usize = 1 << 16;
    while bytes.len() > 0 {
        buffer.extend(bytes.by_ref().take(PIECE));
        if buffer.len() >= PIECE {
            out.write_all(buffer)?;
            buffer.clear();
        }
    }
    buffer.push(b'\n');
    Ok(())
}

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

/// A departure from the format that leaves the grid readable.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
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

/// What a file says, whether or not that is a sound maze.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct HexFile {
    /// Each cell's closed sides.
    pub(super) digits: Grid<u8>,
    /// The entry, if it can be read.
    pub(super) entry: Option<Point>,
    /// The exit, if it can be read.
    pub(super) exit: Option<Point>,
    /// The path. It is empty if there is none that can be read.
    pub(super) path: Vec<Direction>,
    /// Where the file strays from the format.
    pub(super) flaws: Vec<HexFlaw>,
}

impl HexFile {
    /// Reads the grid, and as much of the rest as makes sense.
    pub(crate) fn read(bytes: Vec<u8>) -> Result<Self, HexError> {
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
    pub(crate) fn size(&self) -> (usize, usize) {
        self.digits.size()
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
