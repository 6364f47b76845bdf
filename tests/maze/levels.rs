//! The five levels and the five grids, held to a slow and obvious model solver.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tool::maze::Algorithm;
use tool::maze::{Options, Puzzle, Tiling};
use tool::{Generate, Generated, Shape};

use crate::common::Scratch;
use crate::golden::{digest, golden};
use crate::puzzle::generate;

const GRIDS: [&str; 5] = Tiling::NAMES;

/// The options of these `keys`, among which `shape` and `reveal` are names or rows of text.
pub(crate) fn options(mut keys: Value) -> Options {
    let [shape, reveal] = ["shape", "reveal"].map(|key| {
        let value = keys.as_object_mut().unwrap().remove(key)?;
        let text = value.as_str().filter(|text| !text.is_empty())?;
        Shape::from_text(text).ok().or_else(|| Shape::named(text))
    });
    let mut options: Options = serde_json::from_value(keys).unwrap();
    (options.shape, options.reveal) = (shape, reveal);
    options
}

fn make(keys: Value, seed: u64) -> Puzzle {
    options(keys).generate(&seed.into()).unwrap()
}

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

/// A maze as its JSON gives it.
struct Graph {
    centres: Vec<[f64; 2]>,
    exits: Vec<Vec<usize>>,
    path: Vec<usize>,
}

impl Graph {
    fn of(puzzle: &Puzzle) -> Self {
        let json = json!(puzzle.json());
        let graph = json.get("graph").cloned().unwrap_or(json!(puzzle.graph()));
        let mut centres: Vec<[f64; 2]> = read(&graph["cells"]);
        let mut exits = vec![Vec::new(); centres.len()];
        for [one, other] in read::<Vec<[usize; 2]>>(&graph["passages"]) {
            exits[one].push(other);
            exits[other].push(one);
        }
        if puzzle.maze().is_some() {
            // Whole numbers, and the sides in the order north, east, south, west.
            let first = centres[0];
            centres = centres
                .iter()
                .map(|each| [0, 1].map(|axis| (each[axis] - first[axis]).round()))
                .collect();
            for (cell, exits) in exits.iter_mut().enumerate() {
                let clockwise = |&next: &usize| {
                    let [x, y] = [0, 1].map(|axis| centres[next][axis] - centres[cell][axis]);
                    [y < 0.0, x > 0.0, y > 0.0, true].iter().position(|&is| is)
                };
                exits.sort_by_key(clockwise);
            }
        }
        Self {
            centres,
            exits,
            path: read(&graph["path"]),
        }
    }

    fn onward(&self, from: usize, cell: usize) -> impl Iterator<Item = usize> {
        self.exits[cell]
            .iter()
            .copied()
            .filter(move |&next| next != from)
    }

    /// Whether the branch that leads `from` a cell into `cell` is more than `depth` cells deep.
    fn is_deeper(&self, from: usize, cell: usize, depth: usize) -> bool {
        depth == 0
            || self
                .onward(from, cell)
                .any(|next| self.is_deeper(cell, next, depth - 1))
    }

    fn distance(&self, one: usize, other: usize) -> f64 {
        let [one, other] = [one, other].map(|cell| self.centres[cell]);
        ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
    }

    /// The cells off the path that the solver enters.
    fn wasted(&self, start: usize, goal: usize) -> u32 {
        let (mut stack, mut count) = (vec![(start, start)], 0);
        while let Some((from, cell)) = stack.pop().filter(|&(_, cell)| cell != goal) {
            count += u32::from(!self.path.contains(&cell));
            let tempts = |next: &usize| self.path.contains(next) || self.is_deeper(cell, *next, 3);
            let mut onward: Vec<_> = self.onward(from, cell).filter(tempts).collect();
            onward.sort_by(|&one, &other| {
                self.distance(other, goal)
                    .total_cmp(&self.distance(one, goal))
            });
            stack.extend(onward.into_iter().map(|next| (cell, next)));
        }
        count
    }

    fn ends(&self) -> [usize; 2] {
        [self.path[0], *self.path.last().unwrap()]
    }

    fn effort(&self) -> f64 {
        let [entry, exit] = self.ends();
        let wasted = self.wasted(entry, exit).min(self.wasted(exit, entry));
        f64::from(wasted) / f64::from(u32::try_from(self.exits.len()).unwrap())
    }

    fn forks(&self) -> usize {
        let tempts = |&cell: &usize| {
            self.exits[cell]
                .iter()
                .any(|next| !self.path.contains(next) && self.is_deeper(cell, *next, 3))
        };
        self.path.iter().copied().filter(tempts).count()
    }

    /// The most cells of the path that lie in a straight line.
    fn longest_run(&self) -> usize {
        let is_straight = |cells: &[usize]| {
            self.distance(cells[0], cells[1]) + self.distance(cells[1], cells[2])
                < self.distance(cells[0], cells[2]) + 0.001
        };
        let straights: Vec<_> = self.path.windows(3).map(is_straight).collect();
        2 + straights.split(|is| !is).map(<[bool]>::len).max().unwrap()
    }

    /// How far across and down the picture `cell` lies, from 0 to 1.
    fn share(&self, cell: usize) -> [f64; 2] {
        [0, 1].map(|axis| {
            let all = || self.centres.iter().map(|centre| centre[axis]);
            let (least, most) = (
                all().fold(f64::MAX, f64::min),
                all().fold(f64::MIN, f64::max),
            );
            (self.centres[cell][axis] - least) / (most - least)
        })
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(42), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_grid_gets_a_spanning_tree_and_its_true_effort(
        grid in prop::sample::select(&GRIDS[..]),
        algorithm in prop::sample::select(Algorithm::ALL),
        shape in prop::sample::select(&["", "", "ring", "star"][..]),
        (width, height, level, seed) in (1..9, 2..9, 1..5, any::<u64>()),
    ) {
        let (size, shape) = match (grid, shape) {
            ("round", _) => (json!(1 + width / 2), ""),
            (_, "") => (json!(format!("{width}x{height}")), ""),
            _ => (json!(9 + width / 3), shape),
        };
        let keys = json!({"grid": grid, "size": size, "shape": shape, "level": level, "algorithm": algorithm.to_string()});
        let puzzle = make(keys, seed);
        let graph = Graph::of(&puzzle);
        let mut reached = vec![(0, 0)];
        for done in 0..graph.exits.len() {
            let (from, cell) = reached[done];
            reached.extend(graph.onward(from, cell).map(|next| (cell, next)));
        }
        prop_assert_eq!(reached.len(), graph.exits.len());
        prop_assert!(reached[1..].iter().all(|&(from, cell)| graph.distance(from, cell) < 1.7));
        prop_assert!(graph.path.windows(2).all(|step| graph.exits[step[0]].contains(&step[1])));
        prop_assert_eq!(puzzle.effort(), Some(graph.effort()));
    }
}

#[test]
fn the_effort_rises_through_the_levels_on_every_grid() {
    let kinds = [
        json!({"size": 21, "algorithm": "prim"}),
        json!({"size": 21, "grid": "hex", "algorithm": "wilson"}),
        json!({"size": 15, "grid": "triangle", "algorithm": "kruskal"}),
        json!({"size": 15, "grid": "round"}),
        json!({"size": 21, "grid": "weave"}),
        json!({"size": 28, "shape": "fish", "algorithm": "hunt-and-kill"}),
    ];
    for mut keys in kinds {
        let graphs = [1, 2, 3, 4, 5].map(|level| {
            keys["level"] = level.into();
            Graph::of(&make(keys.clone(), 1))
        });
        let efforts = graphs.each_ref().map(Graph::effort);
        assert!(
            efforts.is_sorted_by(|easier, harder| easier + 0.03 < *harder),
            "{keys}: {efforts:?}"
        );
        assert!(
            efforts[0] <= 0.03 && efforts[4] >= 0.3,
            "{keys}: {efforts:?}"
        );
        let (side, hardest): (usize, _) = (read(&keys["size"]), &graphs[4]);
        assert!(
            hardest.exits.len() >= 400
                && 8 * hardest.path.len() >= hardest.exits.len()
                && hardest.forks() >= 8,
            "{keys}"
        );
        assert!(
            graphs.iter().all(|graph| 3 * graph.longest_run() <= side),
            "{keys}"
        );
    }
}

#[test]
fn the_ends_lie_far_apart_or_where_they_are_asked_for() {
    let ends = |keys| {
        let graph = Graph::of(&make(keys, 1));
        graph.ends().map(|end| graph.share(end))
    };
    for grid in &GRIDS[..3] {
        let [mouth, tail] = ends(json!({"grid": grid, "shape": "fish", "level": 3}));
        assert!(
            mouth[0] < 0.1 && tail[0] > 0.9,
            "{grid}: {mouth:?} {tail:?}"
        );
        let tips = ends(json!({"grid": grid, "shape": "moon", "level": 3}));
        assert!(tips.iter().all(|tip| tip[0] > 0.7), "{grid}: {tips:?}");
    }
    let is_near =
        |[x, y]: [f64; 2], (across, down): (f64, f64)| (x - across).hypot(y - down) < 0.15;
    for grid in GRIDS {
        for level in [1, 2] {
            let [entry, exit] = ends(
                json!({"grid": grid, "size": 7, "level": level, "entry": "Center", "exit": "left"}),
            );
            assert!(
                is_near(entry, (0.5, 0.5)) && is_near(exit, (0.0, 0.5)),
                "{grid}: {entry:?} {exit:?}"
            );
        }
    }
    let [entry, exit] = ends(json!({"grid": "round"}));
    assert!(is_near(entry, (0.5, 0.0)) && is_near(exit, (0.5, 0.5)));
    let puzzle = make(json!({"size": 7, "level": 2, "entry": "5, 1"}), 1);
    let maze = puzzle.maze().unwrap();
    assert_eq!((maze.entry(), maze.exit()), ((5, 1).into(), (0, 6).into()));
}

#[test]
fn the_drawn_walls_are_joined_and_part_just_the_cells_that_no_passage_joins() {
    for grid in &GRIDS[..3] {
        let board = json!(make(json!({"grid": grid, "level": 2}), 1).board());
        let point = |text: &str| {
            <[f64; 2]>::try_from(
                text.split(' ')
                    .map(|each| each.parse().unwrap())
                    .collect::<Vec<_>>(),
            )
            .unwrap()
        };
        let strokes: Vec<Vec<_>> = (board["walls"].as_str().unwrap().split('M').skip(1))
            .map(|stroke| stroke.split('L').map(point).collect())
            .collect();
        let (cells, passages): (Vec<[f64; 2]>, Vec<[usize; 2]>) =
            (read(&board["cells"]), read(&board["passages"]));
        assert!(
            2 * strokes.len() < cells.len(),
            "{grid}: {} strokes",
            strokes.len()
        );
        let parts = |line: &[[f64; 2]], ends: &[[f64; 2]]| {
            let side = |[x, y]: [f64; 2]| {
                (line[1][0] - line[0][0]) * (y - line[0][1])
                    - (line[1][1] - line[0][1]) * (x - line[0][0])
            };
            side(ends[0]) * side(ends[1]) < 0.0
        };
        for (one, other) in
            (0..cells.len()).flat_map(|other| (0..other).map(move |one| (one, other)))
        {
            let step = [cells[one], cells[other]];
            if (step[0][0] - step[1][0]).hypot(step[0][1] - step[1][1]) < 1.1 {
                let walls = strokes.iter().flat_map(|stroke| stroke.windows(2));
                let crossed = walls
                    .filter(|wall| parts(wall, &step) && parts(&step, wall))
                    .count();
                assert_eq!(
                    crossed,
                    usize::from(!passages.contains(&[one, other])),
                    "{grid}: {step:?}"
                );
            }
        }
    }
}

#[test]
fn a_picture_has_true_arcs_its_icons_and_the_walls_that_were_asked_for() {
    let scratch = Scratch::new();
    let svg = |flags: &str| {
        let run = generate(
            &scratch,
            &format!("--grid round --level 1 --seed 1 --export m.svg {flags}"),
        );
        assert_eq!(run.succeeded().stdout, "");
        scratch.read("m.svg")
    };
    let (thin, thick) = (svg("--wall 3pt"), svg("--wall 6pt"));
    assert!(thin.matches('A').count() > 12);
    assert!(
        thin.contains("stroke-width=\"4\"") && thick.contains("stroke-width=\"8\""),
        "a point is 4/3 of a pixel"
    );
    assert_ne!(svg("--wall 3pt --icons cat,Fish"), thin);
}

#[test]
fn a_range_rises_through_the_puzzles_and_sets_their_sizes() {
    let printed = generate(
        &Scratch::new(),
        "--grid round --level 1-3 --count 3 --seed 1 --json",
    )
    .succeeded()
    .stdout;
    let json: Value = serde_json::from_str(&printed).unwrap();
    let facts = |puzzle: &Value| {
        json!([
            puzzle["level"],
            puzzle["graph"]["cells"].as_array().unwrap().len(),
            puzzle["file"]
        ])
    };
    let facts: Vec<_> = json["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .map(facts)
        .collect();
    assert_eq!(
        json!(facts),
        json!([[1, 43, null], [2, 91, null], [3, 235, null]])
    );
    assert_eq!(json!(make(json!({"grid": "round"}), 1).json())["level"], 3);
}

#[test]
fn a_generated_maze_is_exported_as_a_shown_one_is() {
    let scratch = Scratch::new();
    for extension in ["json", "csv", "tmj"] {
        let (made, shown) = (format!("made.{extension}"), format!("shown.{extension}"));
        let file = generate(&scratch, &format!("--level 2 --seed 4 --export {made}"))
            .succeeded()
            .stdout;
        scratch.write("maze.txt", file);
        scratch
            .run(&["maze", "show", "maze.txt", "--export", &shown])
            .succeeded();
        assert_eq!(
            scratch.read(&made).replace("\"seed\":\"4\",", ""),
            scratch.read(&shown)
        );
    }
}

#[test]
fn what_cannot_be_made_says_what_to_change() {
    let scratch = Scratch::new();
    for (flags, code, advice) in [
        (
            "--grid hex",
            2,
            "--export maze.pdf, or print it with --json",
        ),
        ("--grid hex --export m.csv", 2, "print it with --json"),
        ("--grid hex --arcade --json", 2, "leave out the grid"),
        (
            "--grid round --size 3x4 --json",
            2,
            "one number from 1 to 1000",
        ),
        ("--grid round --shape cat --json", 2, "takes no shape"),
        ("--grid round --exit 1,1 --json", 2, "such as top or centre"),
        ("--icons cat", 2, "such as cat,fish"),
        ("--entry middle", 2, "top-left"),
        ("--size 5 --exit 9,2", 1, "the nearest is 4,2"),
        ("--entry centre --exit centre", 1, "move one of them"),
        ("--grid hex --size 1 --json", 1, "the size 2x2 would do"),
    ] {
        let run = generate(&scratch, flags);
        assert!(
            run.code == code && run.stderr.contains(advice),
            "{flags}: {}",
            run.stderr
        );
    }
    let keys = |text| toml::from_str::<Options>(text).map_err(|error| error.to_string());
    assert!(keys("colour = 3").unwrap_err().contains("unknown field"));
    assert!(keys("size = '3 by 4'").unwrap_err().contains("12x10"));
    assert!(keys("level = 3\narcade = true").unwrap().maker().is_err());
}

#[test]
fn the_seeds_of_the_levels_and_the_grids_never_change() {
    let line = |name: String, keys: Vec<Value>| {
        let mazes = keys
            .into_iter()
            .map(|keys| json!(make(keys, 7).graph()).to_string());
        format!(
            "{:016x} {name}\n",
            digest(mazes.flat_map(String::into_bytes))
        )
    };
    let lines = GRIDS.iter().flat_map(|grid| {
        let levels = (1..=5).map(|level| json!({"grid": grid, "level": level}));
        let algorithms = (Algorithm::ALL.iter())
            .map(|each| json!({"grid": grid, "level": 2, "algorithm": each.to_string()}));
        let shape = if *grid == "round" { "" } else { "heart" };
        let others = [
            json!({"grid": grid, "shape": shape, "level": 3, "exit": "centre"}),
            json!({"grid": grid, "size": 5, "level": 5}),
        ];
        [
            line(format!("{grid}-levels"), levels.collect()),
            line(format!("{grid}-algorithms"), algorithms.collect()),
            line(format!("{grid}-others"), others.into()),
        ]
    });
    assert_eq!(lines.collect::<String>(), golden("levels"));
}
