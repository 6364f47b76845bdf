//! The formats, played by bots whose results are known beforehand.

use std::collections::BTreeSet;
use std::convert::Infallible;

use super::knockout::Bracket;
use super::roster::RosterError;
use super::standings::{Score, Standing};
use super::*;
use crate::random::Random;
use crate::rastros::Board;
use crate::rastros::game::joined;
use crate::rastros::referee::record::{CpuUse, Reason, Record};
use crate::rastros::referee::{Fixture, Played, Schedule, Series};

/// The schedule of seed 1.
fn schedule(games: usize, opening_plies: usize) -> Schedule {
    let series = Series::new(Board::STANDARD, games, opening_plies).unwrap();
    Schedule::new(series, &1.into())
}

/// `fixtures`, each decided by `winning_side`.
fn decide(fixtures: Vec<Fixture>, winning_side: fn([usize; 2]) -> u8) -> Vec<Played> {
    let decided = |fixture: Fixture| Played {
        number: fixture.number,
        bots: fixture.bots,
        record: Record {
            first: String::new(),
            second: String::new(),
            winner: String::new(),
            winning_side: winning_side(fixture.bots),
            reason: Reason::Goal,
            detail: None,
            moves: vec![joined(fixture.opening.moves(), " ")],
            opening_plies: fixture.opening.moves().len(),
            first_cpu: CpuUse::default(),
            second_cpu: CpuUse::default(),
            first_inexact: None,
            second_inexact: None,
        },
    };
    fixtures.into_iter().map(decided).collect()
}

fn knockout(
    bots: usize,
    games: usize,
    winning_side: fn([usize; 2]) -> u8,
) -> (Bracket, Vec<Played>) {
    let mut all = Vec::new();
    let Ok(bracket) = schedule(games, 0).knockout(bots, |fixtures| {
        let played = decide(fixtures, winning_side);
        all.extend(played.clone());
        Ok::<_, Infallible>(played)
    });
    (bracket, all)
}

/// A plan with a bot for each letter of `names`.
fn plan(format: &str, names: &str) -> Plan {
    let bots: Vec<_> = names
        .chars()
        .map(|name| format!("{{name = '{name}', command = 'x'}}"))
        .collect();
    let file = format!(
        "format = '{format}'\nopenings = 4\nbots = [{}]",
        bots.join(",")
    );
    file.parse().unwrap()
}

fn places(results: &Results<'_>) -> String {
    let place = |bot: &Standing| format!("{}{}", bot.place, bot.bot);
    results
        .totals
        .iter()
        .map(place)
        .collect::<Vec<_>>()
        .join(" ")
}

fn higher_bot_wins([first, second]: [usize; 2]) -> u8 {
    1 + u8::from(second > first)
}

#[test]
fn sides_alternate_and_each_opening_is_played_from_both() {
    let games = decide(schedule(5, 4).gauntlet(0..2), higher_bot_wins);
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
    let games = decide(schedule(2, 0).round_robin(0..4), higher_bot_wins);
    let pairs: BTreeSet<[usize; 2]> = games.iter().map(|game| game.bots).collect();
    assert_eq!((games.len(), pairs.len()), (12, 12));
    let results = Results::new(
        &Contest::RoundRobin,
        &["a", "b", "c", "d"],
        &[],
        &games,
        None,
        false,
    );
    assert_eq!(places(&results), "1d 2c 3b 4a");
    assert_eq!(results.crosstable[1], [Some(0), None, Some(2), Some(2)]);
    let scores: Vec<_> = results
        .totals
        .iter()
        .map(|bot| (bot.wins, bot.wins_as_first, bot.losses))
        .collect();
    assert_eq!(scores, [(6, 3, 0), (4, 2, 2), (2, 1, 4), (0, 0, 6)]);
}

#[test]
fn a_knockout_of_any_size_puts_out_all_but_the_best() {
    for bots in 2..=33 {
        let (bracket, games) = knockout(bots, 1, higher_bot_wins);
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
    let (bracket, games) = knockout(6, 1, higher_bot_wins);
    let pairs: Vec<[usize; 2]> = games.iter().map(|game| game.bots).collect();
    assert_eq!(pairs, [[0, 1], [5, 3], [1, 5], [4, 2], [5, 4]]);
    let names = ["a", "b", "c", "d", "e", "f"];
    let results = Results::new(
        &Contest::Knockout(bracket),
        &names,
        &[],
        &games,
        None,
        false,
    );
    assert_eq!(places(&results), "1f 2e 3b 3c 5a 5d");
}

#[test]
fn a_level_tie_gets_one_deciding_game() {
    let (bracket, games) = knockout(2, 2, |_| 2);
    let tie = &bracket[0][0];
    assert_eq!((tie.score, &tie.games), ([2, 1], &vec![1, 2, 3]));
    assert_eq!(tie.winner, games[2].bots[1]);
}

#[test]
fn a_gauntlet_ranks_by_share_and_crowns_nobody() {
    let games = decide(schedule(2, 0).gauntlet(0..4), |bots| {
        if bots.contains(&3) {
            higher_bot_wins(bots)
        } else {
            1
        }
    });
    let results = Results::new(
        &Contest::Gauntlet,
        &["a", "b", "c", "d"],
        &[],
        &games,
        None,
        false,
    );
    assert_eq!(places(&results), "1d 2b 2c 4a");
    assert!(results.champions.is_empty() && results.to_string().contains("Score: 2-4 against"));
}

#[test]
fn bots_come_and_go_without_disturbing_the_games_of_the_others() {
    for (format, added) in [("round-robin", 6), ("gauntlet", 2)] {
        let mut roster = Roster::default();
        let mut games_of = |names: &str| {
            let plan = plan(format, names);
            roster.admit(&plan).unwrap();
            let describe = |game: Fixture| {
                let names = game.bots.map(|bot| &plan.bots[bot].name);
                format!("{} {names:?} {}", game.number, game.opening)
            };
            roster
                .fixtures(&plan, &1.into())
                .into_iter()
                .map(describe)
                .collect::<Vec<_>>()
        };
        let (first, second) = (games_of("acd"), games_of("abcd"));
        let (old, new) = second.split_at(first.len());
        assert_eq!((old, new.len()), (&first[..], added));
        assert!(new.iter().all(|game| game.contains("\"b\"")));
        let mut without_c = second;
        without_c.retain(|game| !game.contains("\"c\""));
        assert_eq!(games_of("adb"), without_c);
    }
}

#[test]
fn a_knockout_and_the_head_of_a_gauntlet_cannot_change() {
    for (format, names, error) in [
        ("knockout", "abcd", RosterError::Knockout),
        ("knockout", "ab", RosterError::Knockout),
        ("knockout", "acb", RosterError::Knockout),
        ("gauntlet", "bac", RosterError::Gauntlet("a".into())),
    ] {
        let mut roster = Roster::default();
        roster.admit(&plan(format, "abc")).unwrap();
        assert_eq!(roster.admit(&plan(format, names)), Err(error));
    }
}

#[test]
fn the_interval_is_wilsons() {
    let interval = |wins, losses| {
        let score = Score::of(&Standing {
            wins,
            losses,
            ..Standing::default()
        });
        score.map(|score| format!("{:?}", score.interval))
    };
    assert_eq!(interval(15, 5).unwrap(), "[0.5313, 0.8881]");
    assert_eq!(interval(0, 10).unwrap(), "[0.0, 0.2775]");
    assert_eq!(interval(0, 0), None);
}

#[test]
fn with_same_openings_every_meeting_plays_those_of_a_match() {
    let openings = |fixtures: &[Fixture]| -> Vec<String> {
        fixtures
            .iter()
            .map(|game| joined(game.opening.moves(), " "))
            .collect()
    };
    let of_a_match = openings(&schedule(4, 4).meet([0, 1], 4));
    assert_ne!(of_a_match[0], of_a_match[2]);
    let mut same = schedule(4, 4);
    same.series.same_openings = true;
    for meeting in same.round_robin(0..3).chunks(4) {
        assert_eq!(openings(meeting), of_a_match);
    }
    let Ok(_) = same.knockout(5, |fixtures| {
        assert!(fixtures.is_empty() || openings(&fixtures) == of_a_match);
        Ok::<_, Infallible>(decide(fixtures, higher_bot_wins))
    });
}
