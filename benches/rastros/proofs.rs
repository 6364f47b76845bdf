//! What the solver proves, and at what cost.

use std::time::Duration;

use tool::internal::rastros::engine_without_network;
use tool::rastros::{Board, Budget, Engine, Game, Position};

use crate::opponents::Dice;
use crate::timed;

/// The random positions for each number of moves.
const SAMPLE: usize = 300;

/// Solves each board from its start, without the book.
pub(crate) fn whole_games() {
    println!("Solving from the start, without the book");
    for size in 5..=8 {
        let start = Position::start(Board::of_size(size).unwrap());
        let mut budget = Budget::unlimited();
        let (winner, time) = timed(|| Engine::without_book().winner(&start, &mut budget).unwrap());
        println!(
            "  {size}x{size}: {winner} wins; {} nodes, {time:.2?} of CPU",
            budget.used()
        );
    }
}

/// Proves random positions of moves 5 to 10 within one move's budget, from an empty table.
pub(crate) fn openings() {
    println!("Of {SAMPLE} random positions, proved within one move's budget");
    for games in random_openings().chunks(SAMPLE) {
        let (mut by_search, mut with_book, mut nodes) = (0, 0, Vec::new());
        let mut slowest = Duration::ZERO;
        for position in games.iter().map(Game::position) {
            let mut budget = Budget::for_move();
            let (winner, time) = timed(|| Engine::without_book().winner(&position, &mut budget));
            by_search += usize::from(winner.is_some());
            let winner =
                winner.or_else(|| Engine::new().winner(&position, &mut Budget::for_move()));
            with_book += usize::from(winner.is_some());
            nodes.push(budget.used());
            slowest = slowest.max(time);
        }
        nodes.sort_unstable();
        println!(
            "  after {:2} moves: {by_search} by search alone, {with_book} with the book; median {} nodes, slowest {slowest:.0?}",
            games[0].moves().len(),
            nodes[SAMPLE / 2]
        );
    }
}

/// Solves the same positions with the network and with a formula in its place.
pub(crate) fn network() {
    println!("Solving 100 random positions after 10 moves");
    let games = random_openings();
    let guides = [
        ("network", Engine::without_book as fn() -> Engine),
        ("formula", engine_without_network),
    ];
    for (name, engine) in guides {
        let mut budget = Budget::unlimited();
        let ((), time) = timed(|| {
            for game in games.iter().rev().take(100) {
                engine().winner(&game.position(), &mut budget).unwrap();
            }
        });
        println!("  {name}: {} nodes, {time:.2?} of CPU", budget.used());
    }
}

/// [`SAMPLE`] unfinished games of 5 random moves, as many of 6, and so on to 10.
pub(crate) fn random_openings() -> Vec<Game> {
    let mut dice = Dice::new(1);
    let lengths = (5..=10).flat_map(|moves| std::iter::repeat_n(moves, SAMPLE));
    let opening = |moves| {
        let mut game = Game::new(Board::STANDARD);
        while game.moves().len() < moves {
            game.play(dice.random_move(&game.position())).unwrap();
            if game.position().outcome().is_some() {
                game = Game::new(Board::STANDARD);
            }
        }
        game
    };
    lengths.map(opening).collect()
}
