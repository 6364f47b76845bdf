//! Arcade boards, held to every rule by blocking each cell in turn.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tool::maze::{Algorithm, Maze, MazeError, MazeGenerator};

use crate::rules::{self, Cell, WAYS, beside, cells, exits, is_closed};
use crate::{CONFIG, known_maze, with_config};

/// The sizes of the pieces that the cells which `keep` accepts fall into, with or without walls.
fn pieces(maze: &Maze, has_walls: bool, keep: impl Fn(Cell) -> bool) -> Vec<usize> {
    let mut seen = vec![vec![false; maze.width()]; maze.height()];
    let mut enter = |(x, y): Cell| {
        !std::mem::replace(&mut seen[y][x], true) && !is_closed(maze, (x, y)) && keep((x, y))
    };
    let mut sizes = Vec::new();
    for start in cells(maze) {
        let (mut stack, mut size) = (Vec::from_iter(enter(start).then_some(start)), 0);
        while let Some(cell) = stack.pop() {
            size += 1;
            let ways = WAYS
                .into_iter()
                .filter(|&way| !has_walls || maze.is_open(cell, way));
            stack.extend(
                ways.filter_map(|way| beside(maze, cell, way))
                    .filter(|&next| enter(next)),
            );
        }
        sizes.extend((size > 0).then_some(size));
    }
    sizes
}

/// The cells that cut off more when they are blocked than they would on a board without walls.
pub(crate) fn choke_points(maze: &Maze) -> BTreeSet<Cell> {
    let chokes = |&blocked: &Cell| {
        let apart = pieces(maze, true, |cell| cell != blocked);
        apart.len() > 1 && apart != pieces(maze, false, |cell| cell != blocked)
    };
    cells(maze).filter(chokes).collect()
}

fn longest_corridor(maze: &Maze) -> usize {
    let corridors = pieces(maze, true, |cell| exits(maze, cell).count() == 2);
    corridors.into_iter().max().unwrap_or(0)
}

fn arcade(width: usize, height: usize, algorithm: Algorithm, seed: u64) -> Maze {
    let generator = MazeGenerator::new(width, height).algorithm(algorithm);
    generator.arcade(true).seed(seed).generate().unwrap()
}

#[test]
fn the_search_finds_the_choke_points_of_plain_boards() {
    let plain = |seed| MazeGenerator::new(12, 9).seed(seed).generate().unwrap();
    assert!((0..10).any(|seed| !choke_points(&plain(seed)).is_empty()));
}

#[test]
fn tight_boards_have_no_choke_point_under_many_seeds() {
    // Here curing a choke point can force an open block.
    for (width, height) in [(3, 2), (2, 9), (3, 3), (5, 3), (4, 4), (5, 5)] {
        for &algorithm in Algorithm::ALL {
            for seed in 0..100 {
                let maze = arcade(width, height, algorithm, seed);
                rules::assert_all(&maze, false);
                assert_eq!(choke_points(&maze), [].into(), "{}", maze.to_hex());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_board_keeps_every_rule_and_has_no_choke_point(
        (width, height) in (3..22_usize, 2..16_usize),
        algorithm in prop::sample::select(Algorithm::ALL),
        seed: u64,
    ) {
        let maze = arcade(width, height, algorithm, seed);
        rules::assert_all(&maze, false);
        prop_assert_eq!(choke_points(&maze), [].into(), "{}", maze.to_hex());
    }
}

#[test]
fn corridors_stay_short() {
    for &algorithm in Algorithm::ALL {
        let longest = |seed| longest_corridor(&arcade(20, 15, algorithm, seed));
        let mut lengths: Vec<_> = (0..41).map(longest).collect();
        lengths.sort_unstable();
        assert!(lengths[20] <= 7, "{algorithm}: {lengths:?}");
    }
}

#[test]
fn the_key_the_flag_and_the_shipped_config_agree() {
    let expected = arcade(20, 15, Algorithm::default(), 42).to_hex();
    assert_ne!(expected, known_maze());
    for (config, flags) in [
        (format!("{CONFIG}ARCADE=True"), &[][..]),
        (format!("{CONFIG}ARCADE=False"), &["--arcade"]),
        (
            include_str!("../../config.txt").to_owned(),
            &["--seed", "42"],
        ),
    ] {
        let scratch = with_config(&config);
        let run = scratch
            .run(&[&["maze", "config.txt"], flags].concat())
            .succeeded();
        assert!(run.stdout.starts_with("20x15 arcade board") && run.stderr.is_empty());
        assert_eq!(scratch.read("maze.txt"), expected);
    }
}

#[test]
fn a_perfect_maze_ignores_the_key_and_refuses_the_flag() {
    let scratch = with_config(&CONFIG.replace("False", "True\nARCADE=True"));
    scratch.run(&["maze", "config.txt", "--quiet"]).succeeded();
    let generator = MazeGenerator::new(20, 15).perfect(true).seed(42);
    assert_eq!(
        scratch.read("maze.txt"),
        generator.generate().unwrap().to_hex()
    );
    scratch
        .run(&["maze", "config.txt", "--arcade"])
        .refused("set PERFECT=False");
    assert_eq!(
        generator.arcade(true).generate(),
        Err(MazeError::PerfectArcade)
    );
}
