//! `tool maze check`: its report, its JSON and its exit code.

use serde_json::{Value, json};

use crate::common::{Scratch, as_people_save_it};
use crate::{CONFIG, known_maze, with_config};

const CHECK: &[&str] = &["maze", "check", "maze.txt"];

#[test]
fn a_sound_file_passes_however_it_is_saved() {
    let maze = known_maze();
    let mut files = as_people_save_it(&maze);
    files.extend([maze.to_uppercase().into(), maze.replace(',', ", ").into()]);
    for file in files {
        let scratch = Scratch::new();
        scratch.write("maze.txt", file);
        let run = scratch.run(CHECK).succeeded();
        let figures = "size: 20x15\nloops: 34\ndead ends: 0\npath length: 37\n\
                       valid: a Pac-Man board, with the bonus for no dead ends\n";
        assert!(
            run.stdout.ends_with(figures) && run.stderr.is_empty(),
            "{run:?}"
        );
    }
}

#[test]
fn every_broken_rule_is_reported_with_its_cells() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", "813\nc46\n\n0,0\n2,1\nSENES\n");
    let run = scratch
        .run(CHECK)
        .refused("maze.txt: cell 0,0: the north border is open");
    for part in [
        "FAIL  closed border\n        cell 0,0: the north border is open\nok ",
        "FAIL  path valid and shortest\n        the path has 5 steps, but the shortest has 3\n",
        "invalid: 2 rules broken\n",
    ] {
        assert!(run.stdout.contains(part), "{}", run.stdout);
    }
}

#[test]
fn the_json_fields_never_change() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", "d3\nd6\n\n0,0\n0,1\nS\n");
    let run = scratch
        .run(&[CHECK, &["--json"]].concat())
        .refused("crosses a wall");
    let rule = |name, status| json!({"rule": name, "status": status, "count": 0, "faults": []});
    let expected = json!({
        "valid": false, "bonus": false, "width": 2, "height": 2, "mode": "perfect",
        "closed_cells": 0, "loops": 0, "dead_ends": 2, "path_length": 1, "shortest_path_length": 3,
        "rules": [
            rule("format", "passed"), rule("border", "passed"), rule("wall_agreement", "passed"),
            rule("connection", "passed"), rule("open_blocks", "passed"),
            rule("entry_and_exit", "passed"),
            {"rule": "path", "status": "failed", "count": 1,
             "faults": [{"cell": [0, 0], "message": "step 1 (S) crosses a wall"}]},
            rule("corners_and_centre", "skipped"), rule("loops", "skipped"),
            rule("dead_ends", "skipped"), rule("config", "skipped"),
        ],
        "warnings": [],
    });
    assert_eq!(
        serde_json::from_str::<Value>(&run.stdout).unwrap(),
        expected
    );
}

#[test]
fn a_file_without_a_grid_still_gets_a_report() {
    for (file, naming) in [
        (&b"91\nc4x\n"[..], "line 2, column 3"),
        (b"", "empty"),
        (b"\0", "not plain text"),
    ] {
        let scratch = Scratch::new();
        scratch.write("maze.txt", file);
        let run = scratch.run(&[CHECK, &["--json"]].concat()).refused(naming);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(
            (&report["valid"], &report["width"]),
            (&json!(false), &Value::Null)
        );
        assert_eq!(report["rules"][0]["status"], "failed");
    }
}

#[test]
fn a_config_is_compared_even_if_we_could_not_generate_from_it() {
    let with_its_config = [CHECK, &["--config", "config.txt"]].concat();
    let scratch = with_config(&format!("{CONFIG}ALGORITHM=eller\nTHEME=dark\n"));
    scratch.write("maze.txt", known_maze());
    assert_eq!(scratch.run(&with_its_config).succeeded().stderr, "");
    for (from, to, naming) in [
        (
            "=20",
            "=21",
            "the maze is 20x15, but WIDTH and HEIGHT say 21x15",
        ),
        ("0,0", "6,5", "the entry is 0,0, but ENTRY is 6,5"),
        ("19,14", "1,1", "the exit is 19,14, but EXIT is 1,1"),
        ("False", "True", "the maze has loops, but PERFECT is True"),
    ] {
        scratch.write("config.txt", CONFIG.replace(from, to));
        scratch.run(&with_its_config).refused(naming);
    }
}
