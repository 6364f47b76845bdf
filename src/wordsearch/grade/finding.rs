//! What the card of a word search solver can say, as data with its English wording.

use crate::limits::Exit;

/// The fault of a run without any output.
#[derive(Debug, thiserror::Error)]
#[error("printed nothing, and {0}")]
pub(super) struct NoOutput(pub(super) Exit);

/// The likely mistake behind a wrong output.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Mistake {
    // These show in the output itself.
    #[error("it prints nothing; read standard input, and print the answer")]
    PrintsNothing,
    #[error("it says only \"{0}\"; check the command")]
    SaysOnly(String),
    #[error(
        "only the spacing is wrong; put one space between cells and after the colon, none at the end of a line, a newline after every line, and no blank line"
    )]
    Spacing,
    #[error("a word is printed more than once; print each word once, however often it is listed")]
    PrintsRepeats,
    #[error(
        "it prints more than the answer; remove prompts, such as the text in input(), and debugging"
    )]
    PrintsMore,
    #[error(
        "the counts are missing or in another form; after the grid, print lines such as \"python: 8\""
    )]
    NoCounts,
    #[error(
        "a word is left out; read as many as the input says, and print those with a count of 0 too"
    )]
    LeavesWordOut,
    #[error("the words are not those of the input; print each as it was read, without its newline")]
    OtherWords,
    #[error("the words are out of order; print them in alphabetical order")]
    Unsorted,
    #[error(
        "the counts are right, but the grid is not; show every letter of every occurrence, and a dot in each other cell"
    )]
    WrongGrid,

    // These all show as a wrong count, and are told apart by the cases that have one.
    #[error("it misses words that run {}; check your list of the eight steps", .0.join(", "))]
    MissesDirections(Vec<String>),
    #[error("it counts too often words that run {}; try each of the eight steps once", .0.join(", "))]
    RepeatsDirections(Vec<String>),
    #[error("it misses occurrences; follow your search by hand on the case that is shown")]
    CountsTooFew,
    #[error("it counts too many; start each word at 0, and add 1 for each cell and direction")]
    CountsTooMany,
    #[error(
        "it takes a near miss for a word; compare every letter, the first and the last too, along one straight line"
    )]
    AcceptsNearMiss,
    #[error("a word that is listed twice is counted twice; drop the repeats before you search")]
    CountsRepeats,
    #[error("it stops at a word's first occurrence; search on to the end, and add 1 for each")]
    StopsAtFirst,
    #[error(
        "a letter serves only one word; mark what you find in a second grid, and leave the first as it is"
    )]
    UsesUpLetters,
    #[error(
        "it counts one occurrence for each first letter; try all eight directions, even after one has matched"
    )]
    OneDirectionPerCell,
    #[error(
        "it skips the letters that it has matched, as str.count does; try every cell as a start"
    )]
    SkipsOverlaps,
    #[error("one word hides another; search for each word on its own")]
    HidesWords,
    #[error(
        "a word that runs off the grid counts as found; reaching the edge before the last letter is a miss"
    )]
    AcceptsCutOff,
    #[error(
        "it misses words that touch an edge; rows and columns run from 0 to their number less 1, so check each < and <="
    )]
    MissesEdges,
    #[error(
        "a word wraps round the edge, as a negative index does in Python; check that 0 <= row < height and 0 <= column < width"
    )]
    WrapsRound,
    #[error(
        "it takes the grid for a square; keep the number of rows apart from the number of columns"
    )]
    AssumesSquare,
}
