//! The rules, the levels and the review, as a program that links the library sees them.

use proptest::prelude::*;
use tool::Seed;
use tool::rastros::{Board, BoardError, Budget, Cell, Engine, Judgement, Level, Player, Position};

use crate::samples::{any_game_of_size, cell, game, literal_wins, seeded};

#[test]
fn boards_have_the_usual_starts_and_goals() {
    for (size, start, goal) in [
        (5, "c3", "e5"),
        (6, "d4", "f6"),
        (7, "e5", "g7"),
        (8, "e5", "h8"),
    ] {
        let board = Board::of_size(size).unwrap();
        assert_eq!(board.start().to_string(), start);
        assert_eq!(board.goal(Player::Two).to_string(), goal);
        assert_eq!(board.size(), size);
        assert!(board.starting_on(goal.parse().unwrap()).is_err());
    }
    assert_eq!(Board::of_size(8), Ok(Board::STANDARD));
    assert_eq!(Board::of_size(9), Err(BoardError::Size(9)));
}

#[test]
fn cells_parse_in_either_case() {
    assert_eq!("H8".parse().ok(), Cell::new(7, 7));
    for text in ["", "a", "i1", "a0", "a9", "a10", "é"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

fn sequences(position: &Position, length: usize) -> u64 {
    match length {
        0 => 1,
        _ => position
            .legal_moves()
            .map(|to| sequences(&position.play(to).unwrap(), length - 1))
            .sum(),
    }
}

#[test]
fn move_sequences_match_the_independent_counts() {
    for (size, counts) in [
        (8, [8, 56, 368, 2_173, 11_688, 58_450, 277_776]),
        (7, [8, 56, 313, 1_649, 8_162, 38_712, 176_668]),
    ] {
        let start = Position::start(Board::of_size(size).unwrap());
        assert_eq!(
            [1, 2, 3, 4, 5, 6, 7].map(|length| sequences(&start, length)),
            counts
        );
    }
}

#[test]
fn every_level_takes_a_win_and_avoids_an_own_goal() {
    for (level, seed) in
        (1..=5).flat_map(|l| (0..8).map(move |s| (Level::new(l).unwrap(), Seed::from(s))))
    {
        let (engine, budget) = (&mut Engine::new(), &mut Budget::nodes(100));
        let mut choice = |moves| level.choose(&game(moves), &seed, engine, budget);
        assert_eq!(choice("f6 f7 g7"), Some(cell("h8")));
        assert_ne!(choice("f6 g7"), Some(cell("h8")));
        assert_eq!(choice("f6 g7 h8"), None);
    }
}

#[test]
fn only_1_to_5_are_levels() {
    assert_eq!("5".parse(), Ok(Level::FULL));
    for text in ["0", "6", "-1", "", "easy"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}

#[test]
fn what_the_budget_cannot_prove_is_not_guessed() {
    let review = Engine::without_book().review(&game("f5 f4 e4"), || Budget::nodes(1));
    let judgements = review.moves.iter().map(|reviewed| reviewed.judgement);
    assert!(judgements.eq([Judgement::Unproved; 3]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..seeded() })]

    #[test]
    fn judgements_agree_with_the_literal_rules(game in any_game_of_size(5)) {
        let moves = Engine::new().review(&game, Budget::unlimited).moves;
        prop_assert_eq!(moves.len(), game.moves().len());
        for (length, reviewed) in moves.into_iter().enumerate().skip(2) {
            let wins: Vec<Cell> = literal_wins(game.up_to(length).position()).collect();
            let expected = match wins[..] {
                [] => (Judgement::AlreadyLost, vec![]),
                _ if wins.contains(&game.moves()[length]) => (Judgement::KeptWin, vec![]),
                _ => (Judgement::GaveAwayWin, wins),
            };
            prop_assert_eq!((reviewed.judgement, reviewed.better), expected);
        }
    }
}
