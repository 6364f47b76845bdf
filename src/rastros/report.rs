//! What is said of a position, as an analysis or a hint, and the JSON form of the rules' types.
//!
//! The solver says who wins. Minimax adds how soon, where it can see that far.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::forced::ForcedWin;
use super::solver::follower;
use super::{Budget, Cell, Ending, Engine, Game, MoveError, Player, Position, Verdict};

/// The most nodes that minimax spends on the length of one move's win.
const NODES_FOR_A_MOVE: u64 = 40_000;
/// The same for a position, which may have eight moves.
const NODES_FOR_A_POSITION: u64 = 8 * NODES_FOR_A_MOVE;
/// The same for each position along the line of best play.
const NODES_ALONG_THE_LINE: u64 = 10_000;

/// Level 5 takes any win within this many moves of both players. Minimax sees that far in under a
/// millisecond, so it needs no budget, and always sees the rest of that win at the next move.
const SURE_PLIES: u32 = 7;
/// The smallest board on which level 5 follows the strategy. On smaller ones the search is instant,
/// and finds shorter wins.
const MIN_STRATEGY_SIZE: u8 = 7;

/// A position with its analysis. It serializes as the JSON of `analyze`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AnalyzedMove {
    #[serde(rename = "move")]
    pub(super) target: Cell,
    pub(super) verdict: Verdict,
    /// The mover's moves until the win, this one included.
    pub(super) wins_in: Option<u32>,
    /// The opponent's moves until the loss.
    pub(super) loses_in: Option<u32>,
}

impl AnalysisReport {
    /// What `engine` and minimax prove about `position` within `budget`.
    pub fn of(position: Position, engine: &mut Engine, budget: &mut Budget<'_>) -> Self {
        // Minimax goes first, because the solver spends all that it gets on a hard position.
        let nodes = NODES_FOR_A_MOVE.min(budget.left() / 64);
        let ends: Vec<_> = (position.legal_moves())
            .map(|target| forced_win(position.after(target), nodes, budget))
            .collect();
        let nodes = budget.left() - budget.left() / 8;
        let analysis = budget.portion(nodes, |budget| engine.analyze(&position, budget));
        let moves: Vec<_> = (analysis.moves.iter().zip(&ends))
            .map(|(&(target, verdict), &end)| AnalyzedMove::new(&position, target, verdict, end))
            .collect();
        let settled = (position.legal_moves().zip(&ends)).filter_map(|(to, &end)| Some((to, end?)));
        let fastest = (settled
            .clone()
            .filter(|(_, end)| end.winner == position.mover()))
        .min_by_key(|(_, end)| end.plies);
        let longest = settled.max_by_key(|(_, end)| end.plies);
        let (winner, line) = match fastest.or(longest.filter(|_| !ends.contains(&None))) {
            Some((target, end)) => (Some(end.winner), [vec![target], end.line()].concat()),
            None => (analysis.winner, shortened(position, &analysis.line, budget)),
        };
        Self {
            position,
            size: position.board().size(),
            finished: position.outcome().is_some(),
            mover: position.mover(),
            winner,
            moves,
            line,
        }
    }
}

impl AnalyzedMove {
    /// A move that wins `game` without the solver: a short forced win, or else the strategy's.
    pub(super) fn sure(game: &Game) -> Option<Self> {
        let position = game.position();
        match ForcedWin::find(position, SURE_PLIES, &mut Budget::unlimited()) {
            Some(win) if win.winner == position.mover() => Self::next_in(win),
            _ if position.board().size() < MIN_STRATEGY_SIZE => None,
            _ => follower::next_move(game).map(|to| Self::new(&position, to, Verdict::Won, None)),
        }
    }

    /// The best move in `position`, which is the fastest win that minimax sees, if there is a move.
    pub(super) fn best(
        position: Position,
        engine: &mut Engine,
        budget: &mut Budget<'_>,
    ) -> Option<Self> {
        let target = engine.best_move(&position, budget)?;
        let verdict = verdict_on(&position, target, engine, budget);
        let nodes = if verdict == Verdict::Lost {
            0
        } else {
            NODES_FOR_A_POSITION
        };
        let win = forced_win(position, nodes, budget).filter(|win| win.winner == position.mover());
        (win.and_then(Self::next_in)).or(Some(Self::new(&position, target, verdict, None)))
    }

    /// The next move of `win`, if it is not over.
    pub(super) fn next_in(win: ForcedWin) -> Option<Self> {
        let (target, rest) = win.step()?;
        Some(Self::new(
            &win.position,
            target,
            Verdict::Unproved,
            Some(rest),
        ))
    }

    /// Describes the move to `target`, given the solver's `verdict` and the forced `end` that
    /// minimax sees after it.
    fn new(position: &Position, target: Cell, verdict: Verdict, end: Option<ForcedWin>) -> Self {
        let (verdict, wins_in, loses_in) = match end {
            Some(end) if end.winner == position.mover() => {
                (Verdict::Won, Some(end.own_moves() + 1), None)
            }
            Some(end) => (Verdict::Lost, None, Some(end.own_moves())),
            None => (verdict, None, None),
        };
        Self {
            target,
            verdict,
            wins_in,
            loses_in,
        }
    }
}

/// What `engine` proves about the legal move to `target`.
pub(super) fn verdict_on(
    position: &Position,
    target: Cell,
    engine: &mut Engine,
    budget: &mut Budget<'_>,
) -> Verdict {
    match engine.winner(&position.after(target), budget) {
        Some(winner) if winner == position.mover() => Verdict::Won,
        Some(_) => Verdict::Lost,
        None => Verdict::Unproved,
    }
}

/// The end of `position`, if minimax sees it within `nodes` of `budget`.
fn forced_win(position: Position, nodes: u64, budget: &mut Budget<'_>) -> Option<ForcedWin> {
    budget.portion(nodes, |budget| ForcedWin::find(position, u32::MAX, budget))
}

/// The solver's `line` from `position`. From the point where minimax sees the end, minimax's
/// shorter line takes its place.
fn shortened(mut position: Position, line: &[Cell], budget: &mut Budget<'_>) -> Vec<Cell> {
    for (index, &target) in line.iter().enumerate() {
        position = position.after(target);
        let nodes = NODES_ALONG_THE_LINE.min(budget.left() / (line.len() - index) as u64);
        if let Some(end) = forced_win(position, nodes, budget) {
            return [&line[..=index], &end.line()].concat();
        }
    }
    line.to_vec()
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
