//! What the solver proves, and at what cost.

use tool::rastros::{Board, Budget, Engine, Position};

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
    let mut dice = Dice::new(1);
    for moves in 5..=10 {
        let (mut by_search, mut with_book, mut nodes) = (0, 0, Vec::new());
        for _ in 0..SAMPLE {
            let position = random_position(&mut dice, moves);
            let mut budget = Budget::for_move();
            let is_proved = Engine::without_book()
                .winner(&position, &mut budget)
                .is_some();
            by_search += usize::from(is_proved);
            with_book += usize::from(
                is_proved
                    || Engine::new()
                        .winner(&position, &mut Budget::for_move())
                        .is_some(),
            );
            nodes.push(budget.used());
        }
        nodes.sort_unstable();
        println!(
            "  after {moves:2} moves: {by_search} by search alone, {with_book} with the book; median {} nodes",
            nodes[SAMPLE / 2]
        );
    }
}

/// An unfinished game of `moves` random moves.
fn random_position(dice: &mut Dice, moves: usize) -> Position {
    let start = Position::start(Board::STANDARD);
    let mut position = start;
    while position.moves_played() < moves {
        position = position.play(dice.random_move(&position)).unwrap();
        if position.outcome().is_some() {
            position = start;
        }
    }
    position
}
