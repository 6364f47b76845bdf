//! What the card of an interpreter can say, as data with its English wording.

use crate::limits::Exit;
use crate::rastros::referee::Advice;
use crate::text::quote;

/// What was wrong with a run.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("there is no file {0}, and the program {1}")]
    NoSave(&'static str, Exit),
    /// The moves are empty where a game has no such round.
    #[error("round {round:02} of the save is {}, and should be {}", moves(.found), moves(.expected))]
    WrongRound {
        round: usize,
        found: String,
        expected: String,
    },
    #[error("the save has the right moves, but not the board that they lead to")]
    WrongBoard,
    #[error("the save is not the game with one legal move more")]
    NotOneMove,
    #[error("a gr after Q still wrote its file")]
    RanAfterQ,
    #[error("the screen lacks the line {}", quote(.0))]
    LineNotShown(String),
    #[error("the screen lacks the board of pos {0}")]
    BoardNotShown(usize),
}

/// The moves of a [`Fault::WrongRound`].
fn moves(round: &str) -> String {
    match round {
        "" => "absent".into(),
        _ => quote(round),
    }
}

/// The likely mistake behind a fault.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Mistake {
    #[error(
        "gr writes no file; read the commands from standard input, and open just the name that was typed, without its newline or an added .txt"
    )]
    NoSave,
    #[error(
        "the saved board is wrong; write row 8 first, with * for the piece, # for the trail and 1 and 2 in the corners"
    )]
    WrongBoard,
    #[error(
        "the saved list of moves is wrong; after the board and a blank line, write a line such as \"01: d4 e4\" for each round"
    )]
    WrongList,
    #[error("the save is not in the exact format; {0}")]
    Inexact(Advice),
    #[error(
        "a legal move is refused, or ends the game; all eight neighbours are allowed if they are free, on the edges too"
    )]
    RefusesLegalMove,
    #[error(
        "a move that is too far changes the game; both the column and the row may differ by at most 1, and a refused move keeps the turn"
    )]
    AcceptsFarMove,
    #[error(
        "a move onto the trail changes the game; refuse every cell that the piece has been on, e5 too, and keep the turn"
    )]
    AcceptsVisitedCell,
    #[error(
        "a move off the board is not simply refused; check the column and the row before you read the cell"
    )]
    AcceptsOffBoard,
    #[error(
        "a half round is saved wrongly; while player 2 is to move, the last line has only the move of player 1"
    )]
    HalfRound,
    #[error("a long game goes wrong; make room for 32 rounds, and write their numbers with %02d")]
    LongGame,
    #[error("a second gr goes wrong; open the file with mode \"w\", and close it")]
    Appends,
    #[error(
        "ler does not bring the game back; read the list of moves as well as the board, and the round's number with %d"
    )]
    LoadsWrongly,
    #[error(
        "play goes wrong after ler; restore the piece, the trail, the round and whose turn it is"
    )]
    LoadsTurnWrongly,
    #[error("ler keeps some of the old game; clear the board and the moves before you load")]
    KeepsOldGame,
    #[error(
        "ler of a missing file crashes it or ends it; test whether fopen gave NULL, print a message, and go on"
    )]
    MissingFile,
    #[error(
        "movs does not print the list of moves; print the same lines as in a save, a last half round too"
    )]
    Movs,
    #[error(
        "pos does not show that round's board; pos 2 is the board after both moves of round 02, and pos 0 is the start"
    )]
    Pos,
    #[error("pos cannot go forward again; keep the later moves until a new move is played")]
    PosForgets,
    #[error(
        "a move after pos leaves the board and the list at odds; drop all the later moves from both, or refuse the move"
    )]
    PosLeavesMess,
    #[error(
        "jog does not make one legal move; choose among the free neighbours on the board, and play it as if it were typed"
    )]
    Jog,
    #[error(
        "Q does not end the program cleanly; leave the loop at once, and at the end of the input too"
    )]
    IgnoresQ,
    #[error(
        "a goal is not handled; a move to a1 or h8 is legal, whoever makes it, and no move may follow it"
    )]
    MissesGoal,
    #[error(
        "the game does not end when no move is left; after each move, check whether the piece has a free neighbour"
    )]
    MissesBlock,
}

/// The note that a save lacks its last newline, which the statement does not ask for.
#[derive(Debug, thiserror::Error)]
#[error("a save has no newline after its last line, which only --strict counts as a fault")]
pub(super) struct NoFinalNewline;
