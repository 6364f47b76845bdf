//! Mazes as data for games: written by `--export`, and read back by `show`.

use serde_json::{Value, json};

use crate::common::{Scratch, as_people_save_it};
use crate::{CONFIG, known_maze, with_config};

/// The maze of the docs' examples.
const SMALL: &str = "bd53\nc556\n\n0,0\n3,1\nSEEE\n";

/// What `show` exports as `name` from a file that holds `content`.
fn converted(content: impl AsRef<[u8]>, name: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("in", content);
    scratch
        .run(&["maze", "show", "in", "--export", name])
        .succeeded();
    scratch.read(name)
}

#[test]
fn the_docs_show_the_real_json_and_tiles() {
    let page = include_str!("../../docs/mazes-for-games.md");
    assert!(page.contains(SMALL));
    for format in ["json", "csv"] {
        let written = converted(SMALL, &format!("out.{format}"));
        assert!(
            page.contains(&format!("```{format}\n{written}```")),
            "{written}"
        );
    }
}

#[test]
fn json_and_tiles_read_back_as_the_same_maze() {
    let scratch = with_config(CONFIG);
    for name in ["out.json", "out.csv"] {
        scratch
            .run(&["maze", "config.txt", "--export", name])
            .succeeded();
    }
    let (json, csv) = (scratch.read("out.json"), scratch.read("out.csv"));
    assert!(json.contains("\"seed\":\"42\""));
    let expected = converted(known_maze(), "out.json");
    assert_eq!(json.replace("\"seed\":\"42\",", ""), expected);
    let pretty = format!("{:#}", json.parse::<Value>().unwrap());
    let quoted = csv.replace('0', "\"0\"").replace('1', "\"1\"");
    let mut files = as_people_save_it(&csv);
    files.extend(as_people_save_it(&pretty));
    files.extend([";", "\t", " ", "", ", ", ".0e+00,"].map(|mark| csv.replace(',', mark).into()));
    files.extend([json, quoted, csv.replace('\n', ",\n,,\n")].map(Vec::from));
    for file in files {
        assert_eq!(converted(file, "out.json"), expected);
    }
}

#[test]
fn a_tile_grid_has_its_ends_at_two_gaps_or_in_open_cells() {
    for (grid, entry, exit) in [
        ("1,1,1,0,1,1,1\n1,0,0,0,0,0,0\n1,1,1,1,1,1,1\n", 1, 2),
        (
            "1,1,1,1,1,1,1,1,1\n1,1,1,0,0,0,1,1,1\n1,1,1,1,1,1,1,1,1\n",
            1,
            2,
        ),
    ] {
        let maze: Value = converted(grid, "out.json").parse().unwrap();
        let found = json!([maze["entry"], maze["exit"], maze["path"]]);
        assert_eq!(found, json!([[entry, 0], [exit, 0], "E"]));
    }
}

#[test]
fn data_that_is_no_maze_is_refused_with_its_place() {
    let scratch = Scratch::new();
    for (content, naming) in [
        ("{\"walls\": [[13, 7]", "line 1 column"),
        ("{\"layers\": []}", "missing field `walls`"),
        ("{\"walls\": []}", "y = 0"),
        ("{\"walls\": [[13, 7], [16, 7]]}", "y = 1"),
        ("{\"walls\": [[13, 7]], \"height\": 2}", "y = 1"),
        ("{\"walls\": [[13, 7]], \"path\": \"R\"}", "not \"R\""),
        (
            "a,b,c\n1,1,1\n1,0,1\n1,1,1\n",
            "line 1, column 1: \"a\" is not a tile",
        ),
        ("1,1,1\n1,,1\n1,1,1\n", "line 2, column 2"),
        ("1,1,1\n1,0\n1,1,1\n", "line 2: this row has 2 tiles"),
        ("1,1,1,1\n1,0,0,1\n1,1,1,1\n", "4x3 tiles"),
        (
            "0,0,0\n0,1,0\n0,0,0\n",
            "line 1, column 1: this tile is a corner",
        ),
    ] {
        scratch.write("in", content);
        scratch.run(&["maze", "show", "in"]).refused(naming);
    }
}

#[test]
fn a_tiled_map_holds_the_tile_grid_and_keeps_a_repainted_tileset() {
    let scratch = Scratch::new();
    scratch.write("in", SMALL);
    std::fs::create_dir(scratch.path("maps")).unwrap();
    let export = || {
        scratch
            .run(&["maze", "show", "in", "--export", "maps/a.tmj"])
            .succeeded()
    };
    assert_eq!(export().stderr + &export().stderr, "");
    let map: Value = scratch.read("maps/a.tmj").parse().unwrap();
    let csv = converted(SMALL, "out.csv");
    let ids = csv
        .matches(['0', '1'])
        .map(|tile| 1 + tile.parse::<u8>().unwrap());
    assert_eq!(map["layers"][0]["data"], json!(ids.collect::<Vec<_>>()));

    let tileset = format!("maps/{}", map["tilesets"][0]["image"].as_str().unwrap());
    assert!(
        std::fs::read(scratch.path(&tileset))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    scratch.write(&tileset, "repainted");
    assert!(export().stderr.contains("maze-tiles.png"));
    assert_eq!(scratch.read(&tileset), "repainted");
}

#[test]
fn a_generated_puzzle_names_its_seed_once() {
    let run = Scratch::new().run(&["maze", "generate", "--size", "4", "--json"]);
    assert_eq!(run.succeeded().stdout.matches("\"seed\"").count(), 1);
}
