//! One case: what is typed, and what must come of it.

use super::finding::Mistake;
use crate::card::Label;
use crate::rastros::Game;

/// The names that the cases give to `gr`. Most use only the first.
pub(crate) const SAVES: [&str; 2] = ["save1", "save2"];
/// The name of the save that a case provides for `ler`.
pub(crate) const GIVEN: &str = "given";
/// The name that `ler` is given for a file that does not exist.
pub(crate) const MISSING: &str = "missing";

/// One run of the interpreter.
pub(crate) struct Case {
    pub(super) label: Label,
    /// What is typed, a command on each line.
    pub(crate) commands: String,
    /// The text of the file [`GIVEN`], if the case reads one.
    pub(crate) given: Option<String>,
    pub(super) demand: Demand,
    /// The mistake that it is there to catch.
    pub(super) trap: Mistake,
}

/// What must come of a case.
pub(super) enum Demand {
    /// The first save is this game, in the exact format.
    Exact(Game),
    /// The first save is one of these games. Its spacing is left to the cases about the format, so
    /// that one stray space does not fail the whole card.
    Saves(Vec<Game>),
    /// The first save is this game with one legal move more.
    OneMoreMove(Game),
    /// The first save is this game, and the program ends without writing the second.
    Quits(Game),
    /// The first save is this finished game without its last move. The second, if the program is
    /// still there to write it, has that move and none after it.
    Ends(Game),
    /// The screen shows the lines of this game's moves.
    ListsMoves(Game),
    /// The screen shows the board after each of these rounds of this game.
    ShowsRounds(Game, Vec<usize>),
}
