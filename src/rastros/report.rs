//! The report of an analysis, and the JSON form of the rules' types.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Budget, Cell, Ending, Engine, MoveError, Player, Position, Verdict};

/// A position with its analysis. It serializes as the JSON of `analyze`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AnalysisReport {
    #[serde(skip)]
    pub(super) position: Position,
    size: u8,
    finished: bool,
    mover: Player,
    pub(super) winner: Option<Player>,
    pub(super) moves: Vec<AnalyzedMove>,
    pub(super) line: Vec<Cell>,
}

/// A legal move, with what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct AnalyzedMove {
    #[serde(rename = "move")]
    pub(super) target: Cell,
    pub(super) verdict: Verdict,
}

impl AnalysisReport {
    /// What `engine` proves about `position` within `budget`.
    pub fn of(position: Position, engine: &mut Engine, budget: &mut Budget<'_>) -> Self {
        let analysis = engine.analyze(&position, budget);
        let moves = analysis.moves.into_iter();
        Self {
            position,
            size: position.board().size(),
            finished: position.outcome().is_some(),
            mover: position.mover(),
            winner: analysis.winner,
            moves: Vec::from_iter(moves.map(|(target, verdict)| AnalyzedMove { target, verdict })),
            line: analysis.line,
        }
    }
}

/// Makes each type serialize as the JSON value that its expression gives.
macro_rules! serialize_as {
    ($($value:ident: $type:ty => $form:expr,)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let $value = *self;
                $form.serialize(out)
            }
        }
    )*};
}

serialize_as! {
    cell: Cell => cell.to_string(),
    player: Player => player.number(),
    ending: Ending => match ending {
        Ending::Goal => "goal",
        Ending::Blocked => "blocked",
    },
    verdict: Verdict => match verdict {
        Verdict::Won => "won",
        Verdict::Lost => "lost",
        Verdict::Unproved => "unproved",
    },
    error: MoveError => match error {
        MoveError::GameOver(winner) => json!({"kind": "game-over", "winner": winner}),
        MoveError::OffBoard(target) => json!({"kind": "off-board", "target": target}),
        MoveError::Visited(target) => json!({"kind": "visited", "target": target}),
        MoveError::TooFar { piece, target } => {
            json!({"kind": "too-far", "piece": piece, "target": target})
        }
    },
}
