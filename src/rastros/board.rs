//! Players, cells and boards. A board lays its cells on the shared grid, with a1 at the lower left.
//!
//! Sets of cells are the bitboards of `bitboard.rs`.

use std::fmt;
use std::str::FromStr;

use super::bitboard;
use crate::bit_set::ones;
use crate::grid::{Direction, Point};
use crate::text::quote;

/// One of the two sides.
///
/// ```
/// assert_eq!(tool::rastros::Player::One.opponent().number(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "1 | 2"))]
pub enum Player {
    /// Moves first, and wins on a1.
    One,
    /// Wins in the upper right corner.
    Two,
}

impl Player {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "player {}", self.number())
    }
}

/// A square, named as in chess: `"e5".parse::<Cell>()`.
///
/// ```
/// assert_eq!("d4".parse().ok(), tool::rastros::Cell::new(3, 3));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell(u8);

impl Cell {
    /// The cell in `column` and `row`, both from 0 at a1, if it is within a1 to h8.
    #[must_use]
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 {
            Some(Self(row * 8 + column))
        } else {
            None
        }
    }

    /// The column, from 0 for a.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row, from 0 for the bottom one.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The set that holds only this cell.
    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The cells of `set`, from a1 to h8 row by row.
    pub(crate) fn each(set: u64) -> impl Iterator<Item = Self> + Clone {
        ones(set).map(|place| Self(place.to_le_bytes()[0]))
    }

    /// The set of the up to eight cells around this one.
    pub(crate) fn neighbours(self) -> u64 {
        bitboard::neighbours(self.0.into())
    }
}

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let cell = match text.as_bytes() {
            [letter, digit] => Self::new(
                letter.to_ascii_lowercase().wrapping_sub(b'a'),
                digit.wrapping_sub(b'1'),
            ),
            _ => None,
        };
        cell.ok_or_else(|| BoardError::NotACell(text.to_owned()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}{}",
            char::from(b'a' + self.column()),
            self.row() + 1
        )
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Why a cell or a board does not exist.
///
/// ```
/// use tool::rastros::{Board, BoardError};
/// assert!(matches!(Board::of_size(9), Err(BoardError::Size(9))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not a coordinate.
    #[error("{} is not a cell; write a letter from a to h and a digit from 1 to 8, as in d4", quote(.0))]
    NotACell(String),
    /// No board has this size.
    #[error("there is no board of size {0}; choose a size from 5 to 8")]
    Size(u8),
    /// The piece cannot start on this cell.
    #[error("the piece cannot start on {0}; choose a cell of the board that is not a goal")]
    Start(Cell),
}

/// A square board with its starting cell. The goals are its lower left and upper right corners.
///
/// ```
/// assert_eq!(tool::rastros::Board::of_size(5).unwrap().start().to_string(), "c3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    start: Cell,
}

impl Board {
    /// The course's board: 8x8, starting on e5.
    pub const STANDARD: Self = Self {
        size: 8,
        start: Cell(36),
    };

    /// The board of this size. Sizes 5 to 8 start on c3, d4, e5 and e5.
    ///
    /// # Errors
    /// For any other size.
    pub fn of_size(size: u8) -> Result<Self, BoardError> {
        match size {
            5..=8 => Ok(Self {
                size,
                start: Cell(9 * (size - 3).min(4)),
            }),
            _ => Err(BoardError::Size(size)),
        }
    }

    /// This board with another starting cell.
    ///
    /// # Errors
    /// If `start` is a goal or off the board.
    pub fn starting_on(self, start: Cell) -> Result<Self, BoardError> {
        if self.contains(start) && self.owner_of_goal(start).is_none() {
            Ok(Self { start, ..self })
        } else {
            Err(BoardError::Start(start))
        }
    }

    /// The number of cells along a side.
    #[must_use]
    pub const fn size(self) -> u8 {
        self.size
    }

    /// Where the piece starts.
    #[must_use]
    pub const fn start(self) -> Cell {
        self.start
    }

    /// The cell on which `player` wins.
    #[must_use]
    pub const fn goal(self, player: Player) -> Cell {
        match player {
            Player::One => Cell(0),
            Player::Two => Cell(9 * (self.size - 1)),
        }
    }

    /// The player who wins on `cell`, if it is a goal.
    pub(crate) fn owner_of_goal(self, cell: Cell) -> Option<Player> {
        [Player::One, Player::Two]
            .into_iter()
            .find(|&player| self.goal(player) == cell)
    }

    /// Where `cell`, which is on this board, lies in its grid.
    pub(crate) fn point(self, cell: Cell) -> Point {
        Point::new(cell.column().into(), (self.size - 1 - cell.row()).into())
    }

    /// The direction from `from` to `to`, if they are neighbours.
    pub(crate) fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        let (side, from, to) = (self.size.into(), self.point(from), self.point(to));
        (Direction::ALL.into_iter()).find(|&way| from.moved(way, 1, (side, side)) == Some(to))
    }

    /// The rows of the grid, from the top.
    pub(crate) fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let row = move |row| (0..self.size).filter_map(move |column| Cell::new(column, row));
        (0..self.size).rev().map(row)
    }

    /// Whether `cell` is on this board.
    pub(crate) const fn contains(self, cell: Cell) -> bool {
        self.cells() & cell.bit() != 0
    }

    /// The set of all cells.
    pub(crate) const fn cells(self) -> u64 {
        let unused = 8 - self.size;
        (0xff >> unused) * (0x0101_0101_0101_0101 >> (8 * unused))
    }
}

impl FromStr for Board {
    type Err = &'static str;

    /// Reads a size, for [`Board::of_size`].
    fn from_str(size: &str) -> Result<Self, Self::Err> {
        let board = size.parse().ok().and_then(|size| Self::of_size(size).ok());
        board.ok_or("choose a size from 5 to 8")
    }
}
