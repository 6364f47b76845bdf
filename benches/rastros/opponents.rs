//! Seeded sparring partners that share no code with the engine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use tool::rastros::{Cell, Position};

const WIN: i32 = 100;

/// A source of random moves and tie-breaks.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u8) -> Self {
        Self(ChaCha8Rng::from_seed([seed; 32]))
    }

    fn pick(&mut self, moves: &[Cell]) -> Cell {
        moves[self.0.next_u32() as usize % moves.len()]
    }

    /// Any legal move.
    pub(crate) fn random_move(&mut self, position: &Position) -> Cell {
        self.pick(&position.legal_moves().collect::<Vec<_>>())
    }

    /// One of the best moves by minimax over `depth` moves, which values nearness to the goal.
    pub(crate) fn minimax_move(&mut self, position: &Position, depth: i32) -> Cell {
        let score = |to| -value(&position.play(to).unwrap(), depth - 1, -2 * WIN, 2 * WIN);
        let scored: Vec<_> = position.legal_moves().map(|to| (score(to), to)).collect();
        let top = scored.iter().max().unwrap().0;
        self.pick(
            &scored
                .iter()
                .filter(|(score, _)| *score == top)
                .map(|&(_, to)| to)
                .collect::<Vec<_>>(),
        )
    }
}

/// The value of `position` for its mover, by alpha-beta.
fn value(position: &Position, depth: i32, mut alpha: i32, beta: i32) -> i32 {
    let mover = position.mover();
    if let Some(outcome) = position.outcome() {
        return if outcome.winner == mover {
            WIN + depth
        } else {
            -WIN - depth
        };
    }
    if depth == 0 {
        let distance = |player| {
            let (piece, goal) = (position.piece(), position.board().goal(player));
            i32::from(
                piece
                    .row()
                    .abs_diff(goal.row())
                    .max(piece.column().abs_diff(goal.column())),
            )
        };
        return distance(mover.opponent()) - distance(mover);
    }
    for to in position.legal_moves() {
        alpha = alpha.max(-value(
            &position.play(to).unwrap(),
            depth - 1,
            -beta,
            -alpha,
        ));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
