//! What the card of a maze generator can say, as data with its English wording.
//!
//! The faults of a maze's file, and the mistakes in its format, are those of `maze::check`.

use crate::card::{Finding, Missing};
use crate::limits::Exit;
use crate::maze::check::Rule;
use crate::text::{counted, quote};

/// What was wrong with a run.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("wrote no maze to {0}, and {1}")]
    NoMaze(&'static str, Exit),
    #[error("wrote a maze")]
    WroteMaze,
    #[error("{0}, and said nothing")]
    SaidNothing(Exit),
    #[error("{0} runs, with different seeds and with none, all gave the same maze")]
    SameMaze(usize),
    #[error("not run, since no good config gave a maze")]
    NothingMade,
}

/// The likely mistake behind a fault.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Mistake {
    // A good config gave no maze.
    #[error("it ignores OUTPUT_FILE, and writes {}; use the name in the config", quote(.0))]
    WritesOtherName(String),
    #[error("it writes its file in another folder, as {}; open OUTPUT_FILE as it is given", quote(.0))]
    WritesInOtherFolder(String),
    #[error("its file stays empty; close it before the menu opens, as \"with open\" does")]
    EmptyFile,
    #[error("it refuses a maze that is too small for the 42; warn, and make it without")]
    RefusesSmall,
    #[error(
        "it swaps x and y, and so refuses a good config; in ENTRY and EXIT the column comes first, and is less than WIDTH"
    )]
    SwapsXAndY,
    #[error("it waits before it writes its file; if it needs a key, give that with --keys")]
    WaitsForKey,
    #[error(
        "its animation is still printing when its time ends; write the file first, or turn the animation off in config.txt"
    )]
    Animates,
    #[error("it ends with \"{0}\"; write a maze for every good config")]
    EndsWith(String),
    #[error("it ends without a word or a file; write the maze to OUTPUT_FILE")]
    EndsSilently,

    // One case is there to catch each of these.
    #[error("it reads comments; skip every line that starts with #")]
    ReadsComments,
    #[error("it wants the keys in one order; look each up by its name")]
    WantsKeyOrder,
    #[error("it ignores its argument; open the config that sys.argv[1] names")]
    IgnoresArgument,
    #[error("it ignores OUTPUT_FILE; write the file that the config names, as spelt")]
    IgnoresOutputFile,
    #[error("it does not replace an older file; open it with mode \"w\"")]
    KeepsOlderFile,
    #[error(
        "it makes the same maze every time; give random.seed the config's seed if it has one, and never a fixed number"
    )]
    NeverRandom,
    #[error("it crashes after it has written its maze; start at the line that the traceback names")]
    CrashesAfterMaze,

    // A bad config was not refused properly.
    #[error("it accepts a bad config; check for this error first, and end with a message")]
    AcceptsBadConfig,
    #[error(
        "an error ends in a traceback; catch it, and print only a line that says what is wrong"
    )]
    UncaughtError,
    #[error("an error gets no message; say what is wrong with the config")]
    SilentError,
    #[error("it does not end after an error; print the message, and exit")]
    StaysAfterError,

    /// The maze breaks this rule.
    #[error("{}", usual_mistake(*.0))]
    Breaks(Rule),
}

/// The usual mistake behind breaking `rule`.
const fn usual_mistake(rule: Rule) -> &'static str {
    match rule {
        Rule::Format => {
            "the file's format is wrong; write a hex digit for each cell, a blank line, the entry, the exit and the path, each with its newline, and close the file"
        }
        Rule::Border => "the border is open; the entry and the exit are cells inside it, not holes",
        Rule::WallAgreement => "a wall is opened on one side only; open it in both cells",
        Rule::Connection => {
            "some cells are cut off; close the 42 before you carve, and leave room all round it"
        }
        Rule::OpenBlocks => "a 3x3 block is open; test for that before you remove a wall",
        Rule::EntryAndExit => {
            "an end is not an open cell of the grid; refuse an end on the 42, or move the 42"
        }
        Rule::Path => {
            "the path is not a shortest one from the entry to the exit; find it by breadth-first search, once every wall is final"
        }
        Rule::CornersAndCentre => {
            "a corner or the centre is closed; put the gap between the 4 and the 2 on the centre"
        }
        Rule::Loops => {
            "the loops are wrong; a perfect maze has none, and a Pac-Man board at least two"
        }
        Rule::DeadEnds => {
            "it has loops and dead ends; with PERFECT=False open a wall of each dead end, and with True open none"
        }
        Rule::Config => {
            "the maze is not the one asked for; follow WIDTH, HEIGHT, ENTRY, EXIT and PERFECT, and mind that bool(\"False\") is true"
        }
        Rule::Pattern => "the 42 is missing; draw it with cells that have all four walls",
    }
}

/// What is worth knowing, but fails nobody.
#[derive(Debug, thiserror::Error)]
pub(super) enum Note {
    #[error("one seed gave the same maze twice, as it should")]
    SeedRepeats,
    #[error(
        "one seed did not give the same maze twice; if your key is not called SEED, put it in config.txt"
    )]
    SeedDoesNotRepeat,
    #[error(
        "two runs without a seed gave the same maze; the statement asks for a new one each time"
    )]
    SameWithoutSeed,
    #[error("no warning was seen when the 42 did not fit")]
    NoWarning,
    #[error("after it wrote a maze, it stopped: {0}")]
    StoppedAfterMaze(Finding),
    #[error("its mazes were graded, but it could not go on to show them: {0}")]
    CannotShow(Missing),
    #[error("bad configs count only for a program that makes some maze")]
    NothingMade,
}

/// Something that the repository must have, or a check of it that could not be made.
#[derive(Debug, thiserror::Error)]
pub(super) enum Item {
    #[error("{0}")]
    File(&'static str),
    #[error("a licence (LICENSE.md)")]
    Licence,
    #[error("Makefile targets ({})", .0.join(", "))]
    Targets(Vec<&'static str>),
    #[error("the package (mazegen-*.whl or mazegen-*.tar.gz)")]
    Package,
    #[error("a clean {linter} ({}, the first: {first})", counted(*.count, "problem"))]
    Lint {
        linter: &'static str,
        count: usize,
        first: String,
    },
    #[error("{0} is not installed")]
    NoLinter(&'static str),
    #[error("{0} {1}")]
    LinterFailed(&'static str, Exit),
}
