//! Games for the tests. The unit tests in `src/rastros/` include this file too.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Board, Cell, Game, Position};

/// The game of `moves` on the standard board.
pub(super) fn game(moves: &str) -> Game {
    let mut game = Game::new(Board::STANDARD);
    for name in moves.split_whitespace() {
        game.play(cell(name)).unwrap();
    }
    game
}

/// The cell called `name`.
pub(super) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Games of every size and length, finished ones included.
pub(super) fn any_game() -> impl Strategy<Value = Game> {
    (5..=8_u8).prop_flat_map(any_game_of_size)
}

/// Games of every length on the board of `size`.
pub(super) fn any_game_of_size(size: u8) -> impl Strategy<Value = Game> {
    // 840 is a multiple of every possible number of moves.
    prop::collection::vec(0..840_usize, 0..64).prop_map(move |choices| {
        let mut game = Game::new(Board::of_size(size).unwrap());
        for choice in choices {
            let moves: Vec<Cell> = game.position().legal_moves().collect();
            if let Some(index) = choice.checked_rem(moves.len()) {
                game.play(moves[index]).unwrap();
            }
        }
        game
    })
}

/// Makes a property test try the same cases on every run.
pub(super) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The winning moves, by a search of the literal rules.
pub(super) fn literal_wins(position: Position) -> impl Iterator<Item = Cell> {
    position.legal_moves().filter(move |&target| {
        let next = position.play(target).unwrap();
        match next.outcome() {
            Some(outcome) => outcome.winner == position.mover(),
            None => literal_wins(next).next().is_none(),
        }
    })
}
