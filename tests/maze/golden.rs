//! Pins what each seed generates. A change to any of these belongs in the changelog.

use std::fs;

use tool::Shape;
use tool::maze::{Algorithm, MazeGenerator, Options};

use crate::common::fixture;

pub(crate) fn golden(name: &str) -> String {
    fs::read_to_string(fixture(&format!("maze/golden/{name}.txt"))).unwrap()
}

fn settings() -> impl Iterator<Item = (String, Algorithm, bool)> {
    Algorithm::ALL.iter().flat_map(|&algorithm| {
        [("perfect", true), ("pac-man", false)]
            .map(|(mode, perfect)| (format!("{algorithm}-{mode}"), algorithm, perfect))
    })
}

#[test]
fn seed_42_never_changes() {
    for (name, algorithm, perfect) in settings() {
        let generator = MazeGenerator::new(20, 15).algorithm(algorithm);
        let maze = generator.perfect(perfect).seed(42).generate().unwrap();
        assert_eq!(maze.to_hex(), golden(&name), "{name}");
    }
}

/// FNV-1a, which unlike the standard library's hasher is the same in every release.
pub(crate) fn digest(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn other_sizes_and_seeds_never_change() {
    let tight =
        (0..100).flat_map(|seed| [(3, 2), (3, 3), (9, 7)].map(|size| (size, seed.to_string())));
    let others = [
        ((301, 200), "natal"),
        ((400, 3), "-7"),
        ((9, 400), "pão de ló"),
    ];
    let cases: Vec<_> = tight
        .chain(others.map(|(size, seed)| (size, seed.to_owned())))
        .collect();
    let lines = settings().map(|(name, algorithm, perfect)| {
        let files = cases.iter().flat_map(|((width, height), seed)| {
            let generator = MazeGenerator::new(*width, *height).algorithm(algorithm);
            let maze = generator.perfect(perfect).seed(seed.as_str()).generate();
            maze.unwrap().to_hex().into_bytes()
        });
        format!("{:016x} {name}\n", digest(files))
    });
    assert_eq!(lines.collect::<Vec<_>>().concat(), golden("digests"));
}

/// A line with the name, and the digest of what `generators` make of two seeds each.
fn digest_line(name: &str, generators: impl IntoIterator<Item = MazeGenerator>) -> String {
    let seeded = generators
        .into_iter()
        .flat_map(|each| [each.clone().seed(1), each.seed("natal")]);
    let files = seeded.flat_map(|each| each.generate().unwrap().to_hex().into_bytes());
    format!("{:016x} {name}\n", digest(files))
}

#[test]
fn arcade_boards_and_shapes_never_change() {
    let mut lines = Vec::new();
    let sizes = [(5, 3), (20, 15), (31, 40)];
    for &algorithm in Algorithm::ALL {
        let board = |(width, height)| {
            MazeGenerator::new(width, height)
                .algorithm(algorithm)
                .arcade(true)
        };
        lines.push(digest_line(
            &format!("{algorithm}-arcade"),
            sizes.map(board),
        ));
        let mut heart = Options::default();
        (heart.shape, heart.algorithm) = (Shape::named("heart"), Some(algorithm));
        lines.push(digest_line(
            &format!("{algorithm}-heart"),
            heart.generator(),
        ));
    }
    for name in Shape::names() {
        let mut options = Options::default();
        options.shape = Shape::named(name);
        lines.push(digest_line(name, options.generator()));
    }
    let mut hidden = Options::default();
    (hidden.reveal, hidden.size) = (Shape::named("fish"), Some((33, 28)));
    lines.push(digest_line("hidden-fish", hidden.generator()));
    assert_eq!(lines.concat(), golden("puzzles"));
}
