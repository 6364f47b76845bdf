//! The positions, checked by a plain search of the rules.

use super::questions::{Question, Topic};
use super::*;
use crate::rastros::game::joined;
use crate::rastros::samples::literal_wins;
use crate::rastros::{Board, Ending, Engine, Position};

fn questions_on(size: u8, seed: u64) -> Vec<Question> {
    questions(Board::of_size(size).unwrap(), &seed.into(), Engine::new()).collect()
}

#[test]
fn each_position_is_what_its_topic_says() {
    for seed in 0..3 {
        let questions = questions_on(5, seed);
        assert_eq!(questions.len(), QUESTIONS);
        for question in questions {
            let position = question.game.position();
            let mut endings = position
                .legal_moves()
                .map(|to| position.after(to).outcome().map(|end| end.ending));
            assert_eq!(position.outcome(), None);
            assert_eq!(question.file().parse(), Ok(question.game));
            match question.topic {
                Topic::RowsAlone | Topic::FirstMoves => assert!(position.moves_played() < 3),
                Topic::Goal => assert!(endings.all(|ending| ending == Some(Ending::Goal))),
                Topic::Block => assert!(endings.all(|ending| ending == Some(Ending::Blocked))),
                Topic::LateRounds => assert!(position.moves_played() >= 18),
                Topic::Early | Topic::Middle | Topic::Late => {
                    assert_eq!(question.winning, literal_wins(position).collect::<Vec<_>>());
                    assert!((1..endings.count().div_ceil(2)).contains(&question.winning.len()));
                }
            }
        }
    }
}

#[test]
fn a_seed_fixes_the_positions_whatever_the_solver_knows() {
    let board = Board::of_size(6).unwrap();
    let mut practised = Engine::without_book();
    practised.winner(
        &Position::start(board),
        &mut crate::rastros::Budget::unlimited(),
    );
    let fresh = questions_on(6, 1);
    assert!(questions(board, &1.into(), practised).eq(questions_on(6, 1)));
    let last = &fresh[QUESTIONS - 1];
    assert_eq!(
        joined(last.game.moves(), " "),
        "e5 e4 f4 e3 f3 f2 e1 d1 d2 c2 c3 d3 c4 b5 a4 a5 b4"
    );
    let games = games(board, &1.into());
    assert_eq!(games.len(), GAMES);
    assert_eq!(
        joined(games[GAMES - 1].1.opening.moves(), " "),
        "c5 d6 d5 e4"
    );
}
