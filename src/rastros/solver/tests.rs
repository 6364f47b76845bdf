//! Slow, obvious searches of the rules, and the tests that hold each reduction to them.

use std::collections::HashMap;

use super::geography::Geography;
use super::matching::Matching;
use super::node::Reduced;
use super::search::Solver;
use super::{Engine, Verdict, pairs, pockets};
use crate::random::Random;
use crate::rastros::bitboard::dilate;
use crate::rastros::{Board, Budget, Cell, Position, minimax};

/// Whether the mover wins by the literal rules.
fn mover_wins(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == position.mover();
    }
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let wins = position
        .legal_moves()
        .any(|to| !mover_wins(&position.after(to), known));
    known.insert(*position, wins);
    wins
}

/// Whether the mover wins a game, by trying every move.
fn wins_geography(game: Geography) -> bool {
    /// The same, remembering each result in `known`.
    fn search(game: Geography, known: &mut HashMap<[u64; 3], bool>) -> bool {
        let key = [game.free, game.piece, game.mine];
        if let Some(&wins) = known.get(&key) {
            return wins;
        }
        let piece = Cell::each(game.piece).next().unwrap();
        let wins = Cell::each(piece.neighbours() & game.free & !game.theirs).any(|to| {
            let mut next = Geography {
                mine: game.theirs,
                theirs: game.mine,
                piece: to.bit(),
                ..game
            };
            next.keep(!to.bit());
            !search(next, known)
        });
        known.insert(key, wins);
        wins
    }
    search(game, &mut HashMap::new())
}

/// Ragged regions of up to 18 cells anywhere on the board, with private cells anywhere in them.
fn random_games(seed: u64, count: usize) -> impl Iterator<Item = Geography> {
    let mut random = Random::new(&seed.into());
    (0..count).map(move |_| {
        let piece = 1 << random.below(64);
        let mut game = Geography {
            free: 0,
            mine: 0,
            theirs: 0,
            piece,
        };
        let (rarity, mut last) = (4 + random.below(12), piece);
        for _ in 0..=random.below(18) {
            let from = if random.below(2) == 0 {
                last
            } else {
                game.free | piece
            };
            let around: Vec<Cell> = Cell::each(dilate(from) & !game.free & !piece).collect();
            last = random.choose(&around).map_or(0, |cell| cell.bit());
            game.free |= last;
            match random.below(rarity) {
                0 => game.mine |= last,
                1 => game.theirs |= last,
                _ => {}
            }
        }
        game
    })
}

/// Positions of random games on every board, with at most 21 cells within reach.
fn random_positions(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut random = Random::new(&seed.into());
    (5..=8).cycle().take(count).map(move |size| {
        let mut position = Position::start(Board::of_size(size).unwrap());
        let reach = |position: &Position| {
            (0..64)
                .fold(position.piece().bit(), |set, _| {
                    set | dilate(set) & position.free()
                })
                .count_ones()
        };
        while reach(&position) > 21 {
            let moves: Vec<Cell> = position.legal_moves().collect();
            position = random
                .choose(&moves)
                .map_or(Position::start(position.board()), |&to| position.after(to));
        }
        position
    })
}

#[test]
fn private_cells_stand_for_the_goals() {
    for position in random_positions(1, 400) {
        let by_geography = Geography::of(&position).map_or_else(|wins| wins, wins_geography);
        assert_eq!(
            by_geography,
            mover_wins(&position, &mut HashMap::new()),
            "{position:?}"
        );
    }
}

#[test]
fn matching_decides_fields_with_one_owner() {
    for mut game in random_games(2, 6000) {
        let is_owner = game.free.count_ones().is_multiple_of(2) == (game.piece < 1 << 32);
        let private = game.mine | game.theirs;
        (game.mine, game.theirs) = if is_owner { (private, 0) } else { (0, private) };
        let by_matching = Matching::new(game.free, private).wins(game.open(), is_owner);
        assert_eq!(by_matching, wins_geography(game), "{game:?}");
    }
}

/// Checks that `reduce` keeps the winner, and that it does something often enough to be tested.
fn keeps_the_winner(seed: u64, reduce: impl Fn(&mut Geography)) {
    let mut changed = 0;
    for game in random_games(seed, 6000) {
        let mut reduced = game;
        reduce(&mut reduced);
        if reduced != game {
            changed += 1;
            assert_eq!(wins_geography(reduced), wins_geography(game), "{game:?}");
        }
    }
    assert!(changed > 1000, "only {changed} games changed");
}

#[test]
fn peeling_pairs_keeps_the_winner() {
    keeps_the_winner(3, |game| pairs::peel(game, &mut |_, _| ()));
}

#[test]
fn peeling_leaves_no_idle_pair() {
    for mut game in random_games(4, 3000) {
        pairs::peel(&mut game, &mut |_, _| ());
        let others = |of: Cell, but: Cell| {
            Cell::each(of.neighbours() & (game.free | game.piece) & !but.bit())
        };
        for one in Cell::each(game.neutral()) {
            for other in Cell::each(one.neighbours() & game.neutral()) {
                let bridges = others(one, other)
                    .any(|a| others(other, one).any(|b| dilate(a.bit()) & b.bit() == 0));
                assert!(bridges, "{one} and {other} in {game:?}");
            }
        }
    }
}

#[test]
fn folding_pockets_keeps_the_winner() {
    keeps_the_winner(5, |game| _ = pockets::fold(game, &mut |_, _| ()));
}

#[test]
fn folding_dead_ends_keeps_the_winner_and_leaves_none() {
    keeps_the_winner(10, |game| {
        while pockets::fold_dead_ends(game, &mut |_, _| ()) {}
        for owned in [game.mine, game.theirs] {
            for cell in Cell::each(owned & !game.open()) {
                assert!(
                    (cell.neighbours() & game.free & !owned).count_ones() >= 2,
                    "{game:?}"
                );
            }
        }
    });
}

#[test]
fn the_search_solves_any_field() {
    let mut solver = Solver::new(0);
    for game in random_games(6, 4000) {
        let numbers = solver.solve(Reduced::from_geography(game), &mut Budget::unlimited());
        assert_eq!(numbers.mover_wins(), Some(wins_geography(game)), "{game:?}");
    }
}

#[test]
fn portable_and_vector_code_search_the_same_nodes() {
    let start = Reduced::of(&Position::start(Board::of_size(6).unwrap()));
    let [one, other] = [Solver::new(1), Solver::new(1).portable()].map(|mut solver| {
        let mut budget = Budget::unlimited();
        (solver.solve(start, &mut budget), budget.used())
    });
    assert_eq!(one, other);
    assert_eq!(one.0.mover_wins(), Some(true));
}

/// A change that is meant to keep the search as it is must keep this count.
#[test]
fn the_search_of_6x6_expands_a_known_number_of_nodes() {
    let start = Position::start(Board::of_size(6).unwrap());
    let mut budget = Budget::unlimited();
    let winner = Engine::without_book().winner(&start, &mut budget);
    assert_eq!((winner, budget.used()), (Some(start.mover()), 1127));
}

#[test]
fn analysis_and_choice_agree_with_the_literal_rules() {
    let mut engine = Engine::new();
    for position in random_positions(7, 300) {
        let known = &mut HashMap::new();
        let mut winner = |position: &Position| {
            if mover_wins(position, known) {
                position.mover()
            } else {
                position.mover().opponent()
            }
        };
        let analysis = engine.analyze(&position, &mut Budget::for_move());
        let expected = winner(&position);
        assert_eq!(analysis.winner, Some(expected), "{position:?}");
        for &(to, verdict) in &analysis.moves {
            let wins = winner(&position.after(to)) == position.mover();
            assert_eq!(
                verdict,
                if wins { Verdict::Won } else { Verdict::Lost },
                "{to} in {position:?}"
            );
        }
        let end = analysis.line.iter().fold(position, |position, &to| {
            assert_eq!(winner(&position), expected);
            position.play(to).unwrap()
        });
        assert_eq!(
            end.outcome().map(|outcome| outcome.winner),
            Some(expected),
            "{position:?}"
        );
        let chosen = engine.best_move(&position, &mut Budget::for_move());
        assert_eq!(chosen.is_none(), position.outcome().is_some());
        assert!(chosen.is_none_or(|to| winner(&position.play(to).unwrap()) == expected));
    }
}

/// Whether the mover can force a win, or is forced to lose, within `depth` moves.
fn forced(position: &Position, depth: u32) -> Option<bool> {
    if let Some(outcome) = position.outcome() {
        return Some(outcome.winner == position.mover());
    }
    let depth = depth.checked_sub(1)?;
    let replies: Vec<_> = position
        .legal_moves()
        .map(|to| forced(&position.after(to), depth))
        .collect();
    if replies.contains(&Some(false)) {
        Some(true)
    } else {
        replies.iter().all(Option::is_some).then_some(false)
    }
}

#[test]
fn alpha_beta_sees_what_plain_minimax_sees() {
    for position in random_positions(8, 300) {
        let results: Vec<_> = position
            .legal_moves()
            .map(|to| (to, forced(&position.after(to), 4)))
            .collect();
        let with = |wanted| {
            results
                .iter()
                .filter(|(_, result)| *result == wanted)
                .map(|&(to, _)| to)
                .collect()
        };
        let plausible: Vec<Cell> = Some(with(Some(false)))
            .filter(|wins: &Vec<_>| !wins.is_empty())
            .unwrap_or(with(None));
        assert_eq!(
            minimax::plausible_moves(&position, 5),
            plausible,
            "{position:?}"
        );
        let best = minimax::best_at_depth(&position, 5);
        assert!(
            plausible.is_empty() || best.iter().all(|to| plausible.contains(to)),
            "{position:?}"
        );
    }
}

#[test]
fn even_without_a_budget_it_takes_a_win_in_one_and_gives_none_away() {
    let mut engine = Engine::new();
    for position in random_positions(9, 1000).filter(|position| position.outcome().is_none()) {
        for nodes in [0, 1000] {
            let after = position.after(
                engine
                    .best_move(&position, &mut Budget::nodes(nodes))
                    .unwrap(),
            );
            assert_eq!(
                forced(&after, 0) == Some(false),
                forced(&position, 1) == Some(true),
                "{position:?}"
            );
            assert_eq!(
                forced(&after, 1) == Some(true),
                forced(&position, 2) == Some(false),
                "{position:?}"
            );
        }
    }
}
