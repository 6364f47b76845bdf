//! What a check can find, as data with its English wording.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::grid::{Direction, Point};
use crate::maze::read::hex::{End, FormatFault, HexError};
use crate::text::counted;

/// One place where a rule is broken.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The cell, if one is to blame.
    pub(crate) cell: Option<Point>,
    /// What is wrong there.
    pub(crate) cause: Cause,
}

impl Fault {
    /// The fault of one cell.
    pub(super) fn at(cell: Point, cause: Cause) -> Self {
        let cell = Some(cell);
        Self { cell, cause }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        let cell = None;
        Self { cell, cause }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(cell) = self.cell {
            write!(out, "cell {cell}: ")?;
        }
        self.cause.fmt(out)
    }
}

impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        /// The fields in JSON.
        #[derive(Serialize)]
        struct Fields<'a> {
            cell: Option<[usize; 2]>,
            #[serde(flatten)]
            cause: Worded<&'a Cause>,
        }
        let cell = self.cell.map(|Point { x, y }| [x, y]);
        let cause = (&self.cause).into();
        Fields { cell, cause }.serialize(out)
    }
}

/// One way to break a rule. In the messages, "here" means the cell of the [`Fault`].
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum Cause {
    #[error("the {} border is open", name(*.side))]
    OpenBorder {
        #[serde(serialize_with = "letter")]
        side: Direction,
    },
    #[error(
        "its {} side is {}, but the {} side of {neighbour} is {}",
        name(*.side), state(*.closed), name(.side.opposite()), state(!.closed)
    )]
    OneSidedWall {
        #[serde(serialize_with = "letter")]
        side: Direction,
        closed: bool,
        #[serde(serialize_with = "pair")]
        neighbour: Point,
    },
    #[error("cannot be reached from {from}")]
    Unreachable {
        #[serde(serialize_with = "pair")]
        from: Point,
    },
    #[error("the 3x3 block that starts here has no wall inside")]
    OpenBlock,
    #[error("the {end} is outside the grid")]
    EndOutside { end: End },
    #[error("the {end} is a fully closed cell")]
    EndClosed { end: End },
    #[error("the entry is also the exit")]
    SameEnds,
    #[error("the file has no path in N, E, S and W")]
    NoPath,
    #[error("step {step} ({side}) crosses {}", if *.border { "the border" } else { "a wall" })]
    BadStep {
        step: usize,
        #[serde(serialize_with = "letter")]
        side: Direction,
        border: bool,
    },
    #[error("the path ends here, not at the exit {exit}")]
    PathEndsElsewhere {
        #[serde(serialize_with = "pair")]
        exit: Point,
    },
    #[error("the path has {}, but the shortest has {shortest}", counted(*.steps, "step"))]
    PathNotShortest { steps: usize, shortest: usize },
    #[error("this corner is fully closed")]
    ClosedCorner,
    #[error("the centre is fully closed")]
    ClosedCentre,
    #[error("one loop: a perfect maze has none, and a Pac-Man board at least two")]
    OneLoop,
    #[error("{}, but a Pac-Man board needs at least {wanted}", counted(*.loops, "loop"))]
    FewLoops { loops: usize, wanted: usize },
    #[error("a dead end; a Pac-Man board may have {allowed}")]
    DeadEnd { allowed: usize },
    #[error("the maze is {}x{}, but WIDTH and HEIGHT say {}x{}", .found.0, .found.1, .wanted.0, .wanted.1)]
    OtherSize {
        found: (usize, usize),
        wanted: (usize, usize),
    },
    #[error("the maze is {found} wide, but WIDTH is {wanted}")]
    OtherWidth { found: usize, wanted: usize },
    #[error("the maze is {found} high, but HEIGHT is {wanted}")]
    OtherHeight { found: usize, wanted: usize },
    #[error("the {end} is {found}, but {} is {wanted}", .end.to_string().to_uppercase())]
    OtherEnd {
        end: End,
        #[serde(serialize_with = "pair")]
        found: Point,
        #[serde(serialize_with = "pair")]
        wanted: Point,
    },
    #[error("the maze has loops, but PERFECT is True")]
    NotPerfect,
    #[error("the maze has no loop, but PERFECT is False")]
    NotPacMan,
    /// The file could not be opened, for a reason that the operating system gave.
    #[error("{reason}")]
    NotOpened { reason: String },
    /// Something that is often only a warning, but breaks a rule in this check.
    #[error(transparent)]
    #[serde(untagged)]
    Warning(Warning),
    #[error(transparent)]
    #[serde(untagged)]
    Format(FormatFault),
    #[error(transparent)]
    #[serde(untagged)]
    NoGrid(HexError),
}

/// What is odd in a file. Whether it also breaks a rule depends on the [`super::Criteria`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Warning {
    #[error("no cell is fully closed, so there is no 42, though it would fit")]
    NoPattern,
    #[error("only {} fully closed, too few to draw a 42", if *.closed_cells == 1 { "1 cell is".into() } else { format!("{closed_cells} cells are") })]
    FewClosedCells { closed_cells: usize },
    #[error("the last line has no newline at its end; write one after every line")]
    NoFinalNewline,
    #[error("the fully closed cells do not look like a 4 and a 2; see them with `tool maze show`")]
    OddPattern,
}

/// A common misreading of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Mistake {
    #[error("the entry and the exit are written row,column; write x,y, with the column first")]
    RowColumn,
    #[error("the entry and the exit are counted from 1; count from 0, so that the top left is 0,0")]
    CountedFromOne,
    #[error("the path is reversed, with its last step first; turn the list of steps round")]
    PathReversed,
    #[error("the path's letters are inverted; swap N with S, and E with W")]
    LettersInverted,
    #[error("the path is reversed, and leads from the exit to the entry; start it at the entry")]
    PathFromExit,
    #[error("the path's N and S are inverted; N is a step up, to a smaller y")]
    NorthSouthInverted,
    #[error("the path's E and W are inverted; E is a step right, to a larger x")]
    EastWestInverted,
    #[error(
        "the wall bits are in another order (north {north}, east {east}, south {south}, west {west}); use north 1, east 2, south 4, west 8"
    )]
    BitOrder {
        north: u8,
        east: u8,
        south: u8,
        west: u8,
    },
    #[error("the wall bits are inverted; a bit is 1 for a closed side, and 0 for an open one")]
    BitsInverted,
    #[error(
        "the grid is transposed; write a line for each row, from the top, and not for each column"
    )]
    Transposed,
    #[error(
        "the cells are written in decimal; write one hex digit for each, such as d for 13, with nothing between"
    )]
    DecimalCells,
    #[error(
        "the cells are written in binary; write one hex digit for each, such as d for 1101, with nothing between"
    )]
    BinaryCells,
    #[error(
        "something stands between the cells; write only their hex digits, with no space, comma or 0x"
    )]
    SeparatedCells,
    #[error("the path runs over several lines; write all its letters on one")]
    PathOnSeveralLines,
}

/// A mistake that a file seems to have been written with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Hint {
    /// The mistake.
    #[serde(flatten)]
    pub(crate) mistake: Mistake,
    /// Whether the file would be valid without it.
    pub(crate) explains_all: bool,
}

impl fmt::Display for Hint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.explains_all {
            write!(
                out,
                "it would be valid but for one mistake: {}",
                self.mistake
            )
        } else {
            write!(
                out,
                "one mistake explains some of the faults: {}",
                self.mistake
            )
        }
    }
}

/// Data that serializes with its wording beside its fields.
#[derive(Serialize)]
pub(super) struct Worded<T> {
    /// What it says in English.
    message: String,
    /// Its `kind` and its fields.
    #[serde(flatten)]
    data: T,
}

impl<T: fmt::Display> From<T> for Worded<T> {
    fn from(data: T) -> Self {
        let message = data.to_string();
        Self { message, data }
    }
}

/// What a message calls the side of a cell.
fn name(side: Direction) -> &'static str {
    ["north", "east", "south", "west"][side as usize / 2]
}

/// What a message calls a side with a wall, or without.
fn state(closed: bool) -> &'static str {
    if closed { "closed" } else { "open" }
}

/// Serializes a side as its compass letter.
#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "serde passes a reference"
)]
fn letter<S: Serializer>(side: &Direction, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(side)
}

/// Serializes a point as `[x, y]`.
fn pair<S: Serializer>(point: &Point, out: S) -> Result<S::Ok, S::Error> {
    [point.x, point.y].serialize(out)
}
