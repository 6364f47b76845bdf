//! Hidden pictures and woven mazes.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tool::maze::{Algorithm, Maze};
use tool::{Generate, Shape};

use crate::common::Scratch;
use crate::levels::options;
use crate::puzzle::generate;
use crate::rules::{self, cells, exits};

/// A body one cell thick with limbs on both sides, which no path can fill as it stands.
const FISHBONE: &str =
    "..#...#...#...#..\n..#...#...#...#..\n#################\n..#...#...#...#..\n..#...#...#...#..";

fn hidden(keys: Value, seed: u64) -> Maze {
    options(keys)
        .generate(&seed.into())
        .unwrap()
        .maze()
        .unwrap()
}

fn on_path(maze: &Maze) -> BTreeSet<(usize, usize)> {
    let entry = (maze.entry().x, maze.entry().y);
    let later = maze.path().scan(entry, |cell, step| {
        *cell = rules::beside(maze, *cell, step)?;
        Some(*cell)
    });
    later.chain([entry]).collect()
}

#[test]
fn the_path_fills_the_picture_and_only_two_short_lines_beside_it() {
    for (name, seed) in Shape::names().into_iter().zip(0..) {
        let (width, height) = [(32, 32), (37, 31), (30, 35)][name.len() % 3];
        let maze = hidden(
            json!({"reveal": name, "size": format!("{width}x{height}")}),
            seed,
        );
        rules::assert_all_round(&maze, true, &BTreeSet::new());
        let picture = Shape::named(name)
            .unwrap()
            .mask((width / 2 - 2, height / 2 - 2))
            .unwrap();
        let in_picture = |&(x, y): &(usize, usize)| {
            x.min(y) >= 2 && picture.contains((x / 2 - 1, y / 2 - 1).into())
        };
        let path = on_path(&maze);
        assert!(
            cells(&maze)
                .filter(in_picture)
                .all(|cell| path.contains(&cell)),
            "{name}"
        );
        assert!(path.len() <= 4 * picture.count() + 9, "{name}");
    }
}

#[test]
fn any_picture_covers_from_a_fifth_to_three_quarters() {
    let hairline = format!("{}\n{}", "#".repeat(20), "#\n".repeat(19));
    for (picture, seed) in ["#", "####", FISHBONE, &hairline, "rocket", "🐢"]
        .into_iter()
        .zip(0..)
    {
        for mut keys in [
            json!({"level": 1}),
            json!({"size": "40x14"}),
            json!({"size": 44}),
        ] {
            keys["reveal"] = picture.into();
            let Ok(puzzle) = options(keys.clone()).generate(&seed.into()) else {
                assert!(picture.contains('\n') && keys["size"].is_string(), "{keys}");
                continue;
            };
            let maze = puzzle.maze().unwrap();
            rules::assert_all_round(&maze, true, &BTreeSet::new());
            let percent = 100 * on_path(&maze).len() / (maze.width() * maze.height());
            assert!((20..75).contains(&percent), "{keys}: {percent}%");
        }
    }
}

#[test]
fn no_limb_of_a_thin_picture_is_lost() {
    let picture = Shape::from_text(FISHBONE).unwrap().mask((17, 5)).unwrap();
    for seed in 0..4 {
        let path = on_path(&hidden(json!({"reveal": FISHBONE, "size": "38x14"}), seed));
        assert!(
            picture
                .points()
                .all(|block| path.contains(&(2 * block.x + 2, 2 * block.y + 2)))
        );
    }
}

#[test]
fn the_level_sets_how_fine_a_picture_is_and_its_texture_hides_it() {
    let mazes = [1, 3, 5].map(|level| hidden(json!({"reveal": "heart", "level": level}), 1));
    assert!(mazes.is_sorted_by(|coarser, finer| coarser.width() < finer.width()));
    let (maze, path) = (&mazes[2], on_path(&mazes[2]));
    let percent = |is_on_path: bool, test: &dyn Fn(u8) -> bool| {
        let area = || cells(maze).filter(|cell| path.contains(cell) == is_on_path);
        100 * area()
            .filter(|&cell| test(maze.walls(cell).unwrap()))
            .count()
            / area().count()
    };
    let is_straight = |walls| walls == 5 || walls == 10;
    assert!(percent(true, &is_straight).abs_diff(percent(false, &is_straight)) < 12);
    assert!(
        percent(false, &|walls| walls.count_ones() == 3) < 7,
        "dead ends"
    );
    assert!(
        path.iter()
            .filter(|&&cell| exits(maze, cell).count() > 2)
            .count()
            > 20,
        "forks"
    );
}

#[test]
fn the_answer_to_a_hidden_picture_is_filled_in() {
    let puzzle = options(json!({"reveal": "star", "level": 1}))
        .generate(&1.into())
        .unwrap();
    assert!(puzzle.svg(true).unwrap().contains("fill=\"#f59e0b\""));
    assert!(!puzzle.svg(false).unwrap().contains("#f59e0b"));
}

#[test]
fn a_hidden_picture_that_cannot_be_made_says_what_to_change() {
    let scratch = Scratch::new();
    let weights = "#####.......#####\n".repeat(4);
    scratch.write(
        "dumbbell.txt",
        format!("{weights}{}\n{weights}", "#".repeat(17)),
    );
    for (flags, code, advice) in [
        ("--reveal star --shape cat", 2, "leave out the shape"),
        ("--reveal star --grid hex --json", 2, "leave out the grid"),
        ("--reveal star --entry top", 2, "leave out the entry"),
        ("--reveal star --size 11", 1, "12 or more"),
        ("--reveal dumbbell.txt --size 12", 1, "38x22 would do"),
        ("--reveal rockit", 1, "rocket"),
    ] {
        let run = generate(&scratch, flags);
        assert!(
            run.code == code && run.stderr.contains(advice),
            "{flags}: {}",
            run.stderr
        );
    }
}

#[test]
fn every_crossing_of_a_woven_maze_is_two_straight_corridors_at_right_angles() {
    let shapes = ["", "", "star", "", "ring", "moon"];
    for ((algorithm, shape), level) in Algorithm::ALL.iter().zip(shapes).zip([1, 2, 3, 4, 5, 3]) {
        let keys = json!({"grid": "weave", "size": 20, "shape": shape, "level": level, "algorithm": algorithm.to_string()});
        let graph = options(keys.clone()).generate(&1.into()).unwrap().graph();
        assert_eq!(graph.passages.len() + 1, graph.cells.len());
        let steps = |cell: u32| {
            let touching = graph.passages.iter().filter(|pair| pair.contains(&cell));
            let ends = touching.map(|pair| pair.map(|end| graph.cells[end as usize]));
            ends.map(|[from, to]| (from[0] - to[0]).abs() > 0.5)
                .collect::<Vec<_>>()
        };
        let mut crossings = 0;
        for (tunnel, centre) in (0..).zip(&graph.cells) {
            let (bridge, _) = (0..)
                .zip(&graph.cells)
                .find(|(_, other)| other.map(f64::to_bits) == centre.map(f64::to_bits))
                .unwrap();
            if bridge != tunnel {
                let is_across = steps(bridge)[0];
                assert_eq!(
                    [steps(bridge), steps(tunnel)],
                    [[is_across; 2], [!is_across; 2]],
                    "{keys}"
                );
                crossings += 1;
            }
        }
        assert!(crossings >= 10, "{keys}: {crossings}");
    }
}
