//! Games of random moves, from which the cases of a seed are chosen.

use crate::random::{Random, Seed};
use crate::rastros::generate::play_on;
use crate::rastros::{Board, Game};

/// Makes games of random moves.
pub(super) struct Walker {
    pub(super) board: Board,
    pub(super) random: Random,
}

impl Walker {
    /// The walker whose games `seed` fixes.
    pub(super) fn new(board: Board, seed: &Seed) -> Self {
        Self {
            board,
            random: Random::new(seed),
        }
    }

    /// An unfinished game of `plies` moves, or of fewer if every further move would end it.
    pub(super) fn walk(&mut self, plies: usize) -> Game {
        let mut game = Game::new(self.board);
        while game.moves().len() < plies && play_on(&mut game, &mut self.random) {}
        game
    }

    /// An unfinished game of exactly `plies` moves.
    pub(super) fn of_length(&mut self, plies: usize) -> Game {
        loop {
            let game = self.walk(plies);
            if game.moves().len() == plies {
                return game;
            }
        }
    }
}
