//! What a check can find, as data with its English wording.

use serde::{Serialize, Serializer};

use crate::grid::{Direction, Point};
use crate::maze::read::flaw::{End, HexError, HexFlaw};
use crate::text::counted;

/// One way to break a rule. "Here" is the cell of the fault that holds it.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Finding {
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
    #[error("a dead end; a Pac-Man board may have {allowed}")]
    DeadEnd { allowed: usize },
    #[error("the maze is {}x{}, but WIDTH and HEIGHT say {}x{}", .found.0, .found.1, .wanted.0, .wanted.1)]
    OtherSize {
        found: (usize, usize),
        wanted: (usize, usize),
    },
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
    #[error(transparent)]
    #[serde(untagged)]
    Flaw(HexFlaw),
    #[error(transparent)]
    #[serde(untagged)]
    NoGrid(HexError),
}

/// What is odd in a file, but allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Warning {
    #[error("no cell is fully closed, so there is no 42, though it would fit")]
    NoPattern,
}

/// What a message calls the side of a cell.
pub(super) fn name(side: Direction) -> &'static str {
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
