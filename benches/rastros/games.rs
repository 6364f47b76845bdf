//! Whole games of the bot, which starts each move with an empty table as the tournament's does.

use std::time::Duration;

use tool::rastros::{Board, Budget, Cell, Engine, Game, Level, Player, Position};

use crate::opponents::Dice;
use crate::timed;

/// The nodes for each move of the engine as an opponent. It keeps its table between games.
const RIVAL_NODES: u64 = 20_000;

/// Plays 2,000 games from the side that wins with perfect play.
pub(crate) fn as_second_player() {
    println!("The bot as player 2");
    let (mut dice, mut rival) = (Dice::new(2), Engine::new());
    // Wholly random games would mostly end in a blunder before the hard positions arise.
    report(
        "random moves that do not lose at once",
        Player::Two,
        1000,
        |_, position| {
            let is_safe = |to: &Cell| {
                let after = position.play(*to).unwrap();
                after
                    .legal_moves()
                    .all(|reply| after.play(reply).unwrap().outcome().is_none())
            };
            let tries: Vec<Cell> = (0..8).map(|_| dice.random_move(position)).collect();
            tries.iter().copied().find(is_safe).unwrap_or(tries[0])
        },
    );
    report(
        "the engine, after 0 to 4 random moves",
        Player::Two,
        1000,
        |game, position| {
            if position.moves_played() / 2 < game % 5 {
                dice.random_move(position)
            } else {
                rival
                    .best_move(position, &mut Budget::nodes(RIVAL_NODES))
                    .unwrap()
            }
        },
    );
}

/// Plays from the side that is lost from the start.
pub(crate) fn as_first_player() {
    println!("The bot as player 1");
    let mut dice = Dice::new(3);
    report(
        "depth-8 minimax with random tie-breaks",
        Player::One,
        100,
        |_, position| dice.minimax_move(position, 8),
    );
}

/// Plays `games` with the bot on `side`, and prints its wins and its costliest move.
fn report(
    name: &str,
    side: Player,
    games: usize,
    mut opponent: impl FnMut(usize, &Position) -> Cell,
) {
    let (mut wins, mut most_nodes, mut slowest) = (0, 0, Duration::ZERO);
    for number in 0..games {
        let mut game = Game::new(Board::STANDARD);
        while game.position().outcome().is_none() {
            let target = if game.position().mover() == side {
                let (seed, mut budget) = (0.into(), Budget::for_move());
                let choose = || Level::FULL.choose(&game, &seed, &mut Engine::new(), &mut budget);
                let (target, time) = timed(choose);
                (most_nodes, slowest) = (most_nodes.max(budget.used()), slowest.max(time));
                target.unwrap()
            } else {
                opponent(number, &game.position())
            };
            game.play(target).unwrap();
        }
        wins += usize::from(
            game.position()
                .outcome()
                .is_some_and(|outcome| outcome.winner == side),
        );
    }
    println!(
        "  against {name}: won {wins} of {games}; at most {most_nodes} nodes and {slowest:.0?} a move"
    );
}
