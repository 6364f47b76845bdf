//! The formats, played by bots whose results are known beforehand.

use std::collections::BTreeSet;
use std::convert::Infallible;

use super::record::CpuUse;
use super::schedule::Played;
use super::standings::standings;
use super::*;
use crate::random::Random;
use crate::rastros::Board;
use crate::rastros::game::joined;

/// Runs `format` with seed 1, where `winning_side` decides each game between two bots.
fn run<T>(
    (games, opening_plies): (usize, usize),
    winning_side: fn([usize; 2]) -> u8,
    format: impl FnOnce(&mut Schedule<'_, Infallible>) -> Result<T, Infallible>,
) -> (T, Vec<Played>) {
    let mut play = |fixture: &Fixture| {
        Ok(Record {
            first: String::new(),
            second: String::new(),
            winner: String::new(),
            winning_side: winning_side(fixture.bots),
            reason: Reason::Goal,
            detail: None,
            moves: vec![joined(fixture.opening.moves().iter().copied(), " ")],
            opening_plies,
            first_cpu: CpuUse::default(),
            second_cpu: CpuUse::default(),
        })
    };
    let series = Series::new(Board::STANDARD, games, opening_plies).unwrap();
    let mut schedule = Schedule::new(series, &1.into(), &mut play);
    let Ok(result) = format(&mut schedule);
    (result, schedule.finish())
}

fn higher_bot_wins([first, second]: [usize; 2]) -> u8 {
    1 + u8::from(second > first)
}

#[test]
fn sides_alternate_and_each_opening_is_played_from_both() {
    let ((), games) = run((5, 4), higher_bot_wins, |schedule| schedule.round_robin(2));
    let firsts: Vec<usize> = games.iter().map(|game| game.bots[0]).collect();
    assert_eq!(firsts, [0, 1, 0, 1, 0]);
    let openings: Vec<&str> = games.iter().map(|game| &*game.record.moves[0]).collect();
    // What a seed gives is promised for good.
    assert_eq!(
        openings,
        [
            "d4 e3 f4 g3",
            "d4 e3 f4 g3",
            "f5 g5 h4 g3",
            "f5 g5 h4 g3",
            "f4 g4 h5 g5"
        ]
    );
}

#[test]
fn the_longest_openings_leave_a_game_to_play() {
    let mut random = Random::new(&1.into());
    for size in 5..=8 {
        let plies = usize::from(size * size / 2);
        let series = Series::new(Board::of_size(size).unwrap(), 1, plies).unwrap();
        for _ in 0..20 {
            let position = series.opening(&mut random).position();
            assert_eq!((position.moves_played(), position.outcome()), (plies, None));
            assert!(
                position
                    .legal_moves()
                    .all(|to| position.after(to).outcome().is_none())
            );
        }
    }
}

#[test]
fn a_round_robin_plays_both_sides_against_everyone() {
    let ((), games) = run((2, 0), higher_bot_wins, |schedule| schedule.round_robin(4));
    let pairs: BTreeSet<[usize; 2]> = games.iter().map(|game| game.bots).collect();
    assert_eq!((games.len(), pairs.len()), (12, 12));
    let totals = standings(&["a", "b", "c", "d"], &games);
    let scores: Vec<_> = totals
        .iter()
        .map(|bot| (bot.wins, bot.wins_as_first, bot.losses))
        .collect();
    assert_eq!(scores, [(0, 0, 6), (2, 1, 4), (4, 2, 2), (6, 3, 0)]);
}

#[test]
fn a_knockout_of_any_size_puts_out_all_but_the_best() {
    for bots in 2..=33 {
        let (bracket, games) = run((1, 0), higher_bot_wins, |schedule| schedule.knockout(bots));
        let losers: BTreeSet<usize> = bracket
            .iter()
            .flatten()
            .filter_map(|tie| tie.loser)
            .collect();
        assert_eq!(losers, (0..bots - 1).collect());
        assert_eq!(games.len(), bots - 1);
        assert_eq!(bracket[0].len(), bots.next_power_of_two() / 2);
        assert!(bracket[1..].iter().flatten().all(|tie| tie.loser.is_some()));
    }
}

#[test]
fn a_seed_fixes_the_draw() {
    let (_, games) = run((1, 0), higher_bot_wins, |schedule| schedule.knockout(6));
    let pairs: Vec<[usize; 2]> = games.iter().map(|game| game.bots).collect();
    assert_eq!(pairs, [[0, 1], [5, 3], [1, 5], [4, 2], [5, 4]]);
}

#[test]
fn a_level_tie_gets_one_deciding_game() {
    let (bracket, games) = run((2, 0), |_| 2, |schedule| schedule.knockout(2));
    let tie = &bracket[0][0];
    assert_eq!((tie.score, &tie.games), ([2, 1], &(0..3)));
    assert_eq!(tie.winner, games[2].bots[1]);
}
