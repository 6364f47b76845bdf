//! Mazes for a puzzle book: shapes in every algorithm, the levels, and `tool maze generate`.

use serde_json::json;
use tool::internal::maze::{Action, Event, Session};
use tool::maze::Options;
use tool::maze::{Algorithm, Maze, MazeGenerator};
use tool::{Generate, Level, Shape};

use crate::arcade::choke_points;
use crate::common::{Run, Scratch, streams};
use crate::rules::{self, cells};

/// Shapes that a rectangle's shortcuts would fail in: a long U, a comb, a spiral, and two holes.
const AWKWARD: [&str; 4] = [
    "########################################\n.......................................#\n########################################\n#####",
    "#.#.##..##\n#.#.##..##\n#.#.##..##\n##########",
    "#########\n........#\n#######.#\n#.....#.#\n#.#####.#\n#.......#\n#########",
    "..#####\n###.###\n#####.#\n#######",
];

fn make(options: &Options, seed: u64) -> Maze {
    options.generator().unwrap().seed(seed).generate().unwrap()
}

#[test]
fn every_algorithm_fills_every_shape() {
    let figures = Shape::names()
        .into_iter()
        .map(|name| Shape::named(name).unwrap());
    for (shape, seed) in figures
        .chain(AWKWARD.map(|text| Shape::from_text(text).unwrap()))
        .zip(0..)
    {
        let size = shape.own_size().unwrap_or((13, 12));
        let mask = shape.mask(size).unwrap();
        for &algorithm in Algorithm::ALL {
            for level in [Some(Level::One), Some(Level::Two), None] {
                let (mut options, arcade) = (Options::default(), level.is_none());
                (options.size, options.level) = (Some(size), level);
                (options.shape, options.algorithm) = (Some(shape.clone()), Some(algorithm));
                options.arcade = arcade;
                if arcade && options.generator().is_err() {
                    assert!(
                        mask.to_string().starts_with("#########\n."),
                        "only the spiral has no loops"
                    );
                    continue;
                }
                let maze = make(&options, seed);
                let closed = cells(&maze)
                    .filter(|&cell| !mask.contains(cell.into()))
                    .collect();
                rules::assert_all_round(&maze, !arcade, &closed);
                assert!(!maze.has_pattern() && (!arcade || choke_points(&maze).is_empty()));
                for end in [maze.entry(), maze.exit()] {
                    assert!(mask.outline().iter().any(|&(point, _)| point == end));
                }
            }
        }
    }
}

#[test]
fn the_default_level_is_3_and_the_names_are_2_3_and_4() {
    let scratch = Scratch::new();
    let json = |flags: &str| {
        generate(&scratch, &format!("--seed 7 --json{flags}"))
            .succeeded()
            .stdout
    };
    assert_eq!(json(""), json(" --level 3"));
    for (name, number) in [("easy", 2), ("medium", 3), ("hard", 4)] {
        assert_eq!(
            json(&format!(" --level {name}")),
            json(&format!(" --level {number}"))
        );
    }
    assert!(
        json(" --arcade")
            .replace(' ', "")
            .contains("\"level\":null")
    );
}

#[test]
fn a_book_may_name_a_level_beside_an_arcade_board_but_not_number_one() {
    let scratch = Scratch::new();
    let book = |level: &str| {
        let keys = format!("size = 6\narcade = [true, false]\nlevel = {level}");
        scratch.write("book.toml", format!("[[chapter]]\npuzzle = 'maze'\n{keys}"));
        scratch.run(&["book", "book.toml", "--json"])
    };
    let json: serde_json::Value = serde_json::from_str(&book("'hard'").succeeded().stdout).unwrap();
    assert_eq!(
        json!([json["puzzles"][0]["level"], json["puzzles"][1]["level"]]),
        json!([null, 4])
    );
    book("4").refused("leave out the level");
}

#[test]
fn a_square_puzzle_converts_to_the_maze_of_its_generator() {
    for (shape, arcade) in [("", false), ("ring", false), ("star", true)] {
        let mut options = Options::default();
        (options.shape, options.arcade) = (Shape::named(shape), arcade);
        let puzzle = options.generate(&3.into()).unwrap();
        assert_eq!(puzzle.maze(), Some(make(&options, 3)), "{shape}");
    }
}

#[test]
fn an_end_outside_the_shape_gets_the_nearest_cell_inside() {
    let mut options = Options::default();
    options.shape = Shape::from_text("....##\n....##\n######").ok();
    let error = options
        .generator()
        .unwrap()
        .entry((0, 0))
        .generate()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "ENTRY 0,0 is outside the shape; the nearest free cell is 0,2"
    );
}

/// Runs `tool maze generate` with `flags`, which are separated by spaces.
pub(crate) fn generate(scratch: &Scratch, flags: &str) -> Run {
    scratch.run(&[vec!["maze", "generate"], flags.split(' ').collect()].concat())
}

#[test]
fn the_command_prints_a_file_that_passes_the_check() {
    let scratch = Scratch::new();
    let printed = generate(&scratch, "--seed 7").succeeded().stdout;
    assert_eq!(printed, make(&Options::default(), 7).to_hex());
    for flags in [
        "--level EASY --size 4",
        "--shape ring --level hard --algorithm dfs",
        "--arcade",
    ] {
        let printed = generate(&scratch, &format!("--seed 7 {flags}"))
            .succeeded()
            .stdout;
        scratch.write("maze.txt", printed);
        scratch
            .run(&["maze", "check", "maze.txt", "--free-form"])
            .succeeded();
    }
}

#[test]
fn a_shape_is_closed_in_the_file_and_blank_in_the_picture() {
    let scratch = Scratch::new();
    scratch.write("tee.txt", "###\n.#.\n");
    let printed = generate(&scratch, "--shape tee.txt --entry 0,0 --exit 1,1 --seed 1")
        .succeeded()
        .stdout;
    assert_eq!(printed, "d17\nfef\n\n0,0\n1,1\nES\n");
    scratch.write("maze.txt", printed);
    let shown = scratch
        .run(&["maze", "show", "maze.txt"])
        .succeeded()
        .stdout;
    let rows: Vec<_> = shown.lines().skip(1).take(5).map(str::trim_end).collect();
    assert_eq!(
        rows,
        [
            "█  ▀▀▀▀▀▀█",
            "█S  •    █",
            "▀▀▀█  █▀▀▀",
            "   █E █",
            "   ▀  ▀"
        ]
    );
}

#[test]
fn impossible_puzzles_say_what_would_do() {
    let scratch = Scratch::new();
    generate(&scratch, "--size 1").refused("the size 2x2 would do");
    generate(&scratch, "--size 2 --arcade").refused("the size 3x3 would do");
    scratch.write("line.txt", "####");
    generate(&scratch, "--shape line.txt --export line.txt.svg --arcade").refused("two loops");
}

#[test]
fn a_booklet_has_a_page_of_mazes_and_a_page_of_their_paths() {
    let scratch = Scratch::new();
    let flags = "--count 3 --size 6 --per-page 4 --seed 1";
    generate(&scratch, &format!("{flags} --export book.pdf")).succeeded();
    let pdf = std::fs::read(scratch.path("book.pdf")).unwrap();
    assert!(pdf.starts_with(b"%PDF") && String::from_utf8_lossy(&pdf).contains("/Count 2\n"));

    // Each drawing sets its pen's colour once, and then draws its lines until it strokes them.
    let (pages, orange, black) = (streams(&pdf), "0.961 0.62 0.043 RG", "\n0 G\n");
    let lines_in = |page: usize, colour: &str| -> Vec<_> {
        let drawings = pages[page].split(colour).skip(1);
        let strokes = drawings.map(|rest| rest.split("\nS\n").next().unwrap());
        strokes.map(|stroke| stroke.matches(" l").count()).collect()
    };
    let json = generate(&scratch, &format!("{flags} --json"))
        .succeeded()
        .stdout;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let mazes = json["puzzles"].as_array().unwrap().iter();
    // A path has a line for each step, and one more through each of its two doors.
    let paths: Vec<_> = mazes
        .map(|maze| maze["path"].as_str().unwrap().len() + 2)
        .collect();
    assert_eq!((lines_in(0, orange), lines_in(1, orange)), (vec![], paths));
    let walls = |page| {
        let strokes = lines_in(page, black).into_iter();
        strokes.filter(|&lines| lines > 10).collect::<Vec<_>>()
    };
    assert!(walls(0).len() == 3 && walls(0) == walls(1));
}

#[test]
fn the_json_gives_the_answer_and_one_seed() {
    let printed = generate(&Scratch::new(), "--size 2x1 --seed 9 --json")
        .succeeded()
        .stdout;
    assert_eq!(printed.matches("\"seed\"").count(), 1);
    let json: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let expected = json!({
        "number": 1, "seed": "9", "width": 2, "height": 1, "entry": [0, 0], "exit": [1, 0],
        "path": "E", "walls": [[13, 7]], "grid": "square", "level": 3, "effort": 0.0,
        "file": "d7\n\n0,0\n1,0\nE\n",
    });
    assert_eq!(json["puzzles"][0], expected);
}

#[test]
fn a_snapshot_shows_gaps_and_follows_a_walk() {
    let generator = MazeGenerator::new(2, 1).perfect(true).pattern(false);
    let mut session = Session::new(generator.clone(), generator.generate().unwrap());
    let step =
        |side| -> Action { serde_json::from_value(json!({"kind": "walk", "side": side})).unwrap() };
    let walked = |x, blocked| Ok(Event::Walked { x, y: 0, blocked });
    assert_eq!(session.act(step("north")), walked(0, true));
    assert_eq!(session.act(step("east")), walked(1, false));
    let expected = json!({
        "width": 2, "height": 1, "entry": [0, 0], "exit": [1, 0], "gaps": ["north", "south"],
        "head": [1, 0], "walls": [12, 3], "trail": [2, 8], "floor": [0, 0],
    });
    assert_eq!(json!(session.snapshot()), expected);
}
