//! One suite for every algorithm.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tool::Direction;
use tool::maze::{Algorithm, MazeError, MazeGenerator};

use crate::rules;

#[test]
fn every_small_size_keeps_every_rule() {
    for (width, height) in (1..=12).flat_map(|width| (1..=9).map(move |height| (width, height))) {
        for (&algorithm, seed) in Algorithm::ALL
            .iter()
            .flat_map(|each| [(each, 1), (each, 2)])
        {
            for perfect in [true, false] {
                let generator = MazeGenerator::new(width, height).algorithm(algorithm);
                let fits = width * height > 1 && (perfect || (width - 1) * (height - 1) >= 2);
                match generator.perfect(perfect).seed(seed).generate() {
                    Ok(maze) if fits => rules::assert_all(&maze, perfect),
                    result => assert!(!fits && result.is_err(), "{width}x{height}: {result:?}"),
                }
            }
        }
    }
}

#[test]
fn tight_boards_keep_every_rule_under_many_seeds() {
    // Here a dead end can force an open block, or leave too few loops.
    for (width, height) in [(3, 2), (2, 5), (3, 3), (4, 3), (4, 4), (9, 7)] {
        for &algorithm in Algorithm::ALL {
            for seed in 0..150 {
                let generator = MazeGenerator::new(width, height).algorithm(algorithm);
                rules::assert_all(&generator.seed(seed).generate().unwrap(), false);
            }
        }
    }
}

#[test]
fn narrow_strips_keep_every_rule() {
    for &algorithm in Algorithm::ALL {
        for (width, height) in [(2, 300), (300, 2), (200, 7), (9, 200)] {
            let generator = MazeGenerator::new(width, height).algorithm(algorithm);
            rules::assert_all(&generator.seed(3).generate().unwrap(), false);
        }
        // This would overflow the stack of a recursion, and a quadratic walk would not end.
        let corridor = MazeGenerator::new(1, 300_000).algorithm(algorithm);
        let maze = corridor.perfect(true).seed(3).generate().unwrap();
        assert!(maze.path().eq(vec![Direction::South; 299_999]));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_settings_give_a_sound_maze_or_a_usable_suggestion(
        (width, height) in (3..32_usize, 2..24_usize),
        entry in (0..24_usize, 0..16_usize),
        algorithm in prop::sample::select(Algorithm::ALL),
        perfect: bool,
        seed: u64,
    ) {
        let generator = MazeGenerator::new(width, height).algorithm(algorithm).perfect(perfect);
        let generator = generator.seed(seed).entry(entry);
        let maze = match generator.generate() {
            Err(MazeError::Outside { nearest, .. } | MazeError::OnPattern { nearest, .. }) => {
                generator.entry(nearest).generate()
            }
            Err(MazeError::SameCell(_)) => generator.entry((0, 0)).generate(),
            result => result,
        };
        rules::assert_all(&maze.unwrap(), perfect);
    }
}

#[test]
fn wilson_makes_every_tree_equally_often() {
    let mut counts = BTreeMap::new();
    for seed in 0..6000 {
        let generator = MazeGenerator::new(3, 2).algorithm(Algorithm::Wilson);
        let maze = generator.perfect(true).seed(seed).generate().unwrap();
        *counts.entry(maze.to_hex()).or_insert(0) += 1;
    }
    // A 3x2 grid has 15 spanning trees.
    assert_eq!(counts.len(), 15);
    assert!(
        counts.values().all(|count| (330..470).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_fresh_seed_makes_its_maze_again() {
    let generator = MazeGenerator::new(20, 15).seed("None");
    let maze = generator.generate().unwrap();
    assert_ne!(maze.to_hex(), generator.generate().unwrap().to_hex());
    assert_eq!(generator.seed(maze.seed().clone()).generate(), Ok(maze));
}

#[test]
fn impossible_settings_say_what_to_change() {
    let usual = || MazeGenerator::new(20, 15);
    for (generator, message) in [
        (
            MazeGenerator::new(0, 5),
            "WIDTH must be a whole number from 1",
        ),
        (
            MazeGenerator::new(5, usize::MAX),
            "HEIGHT must be a whole number from 1",
        ),
        (
            MazeGenerator::new(20_000, 10_001),
            "more than 200 million cells",
        ),
        (MazeGenerator::new(1, 1), "raise WIDTH or HEIGHT"),
        (MazeGenerator::new(2, 2), "no room for two loops"),
        (usual().exit((0, 0)), "ENTRY and EXIT are both 0,0"),
        (
            usual().entry((6, 5)),
            "ENTRY 6,5 is on the 42; the nearest free cell is 6,4",
        ),
        (
            usual().exit((20, 99)),
            "from 0,0 to 19,14; the nearest free cell is 19,14",
        ),
    ] {
        let error = generator.generate().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(MazeGenerator::new(20_000, 10_000).validate(), Ok(()));
}
