//! Why a proof is refused.

use serde::Serialize;

/// The first step of a proof that fails.
///
/// ```
/// assert_eq!(tool::rastros::verify::verify(b"no proof").unwrap_err().step, 0);
/// ```
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}: {fault}", self.place())]
pub struct Failure {
    /// The step's number, from 1. The header is step 0.
    pub step: u64,
    /// Where it starts in the file, from 0.
    pub byte: usize,
    /// The moves that lead to it. Play inside a pocket begins with the pocket's door.
    pub moves: Vec<String>,
    /// What is wrong with it.
    #[serde(flatten)]
    pub(crate) fault: Fault,
}

impl Failure {
    /// Where the step is, in words.
    fn place(&self) -> String {
        let (step, byte, moves) = (self.step, self.byte, self.moves.join(" "));
        match step {
            0 => "the header fails".to_owned(),
            _ if moves.is_empty() => format!("step {step} fails, at byte {byte}"),
            _ => format!("step {step} fails, at byte {byte}, after {moves}"),
        }
    }
}

/// What is wrong with a step.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Fault {
    #[error("this is not a Rastros proof")]
    NotAProof,
    #[error("the format has version {version}, and this program reads version 1")]
    Version { version: u8 },
    #[error("no game has this size and start")]
    NoSuchGame,
    #[error("the file is cut short")]
    CutShort,
    #[error("the file goes on after the proof has ended")]
    TrailingBytes,
    #[error("a byte of value {value} is out of place")]
    Malformed { value: u8 },
    #[error("the steps are nested deeper than any game is long")]
    TooDeep,
    #[error("it argues for the other player than the one claimed to win")]
    OtherWinner,
    #[error("the mover may not play {cell}")]
    IllegalMove { cell: String },
    #[error("the loser's move {cell} gets no reply")]
    MissingReply { cell: String },
    #[error("it cites a position that no finished part of the proof has proved")]
    NotProvedEarlier,
    #[error("{one} and {other} are not an idle pair")]
    NotIdle { one: String, other: String },
    #[error("the region is not cut off from the other free cells")]
    NotARegion,
    #[error("{door} is not the only way into the pocket")]
    NotAPocket { door: String },
    #[error("the pairing does not answer a move to {cell}")]
    BadPairing { cell: String },
}
