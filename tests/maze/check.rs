//! `tool maze check`: its report, its JSON and its exit code.

use serde_json::{Value, json};

use crate::common::{Scratch, as_people_save_it};
use crate::{CONFIG, known_maze, with_config};

pub(crate) const CHECK: &[&str] = &["maze", "check", "maze.txt"];

#[test]
fn a_sound_file_passes_however_it_is_saved() {
    let maze = known_maze();
    let mut files = as_people_save_it(&maze);
    files.extend([maze.to_uppercase().into(), maze.replace(',', ", ").into()]);
    for file in files {
        let scratch = Scratch::new();
        let is_unended = file == maze.trim_end().as_bytes();
        scratch.write("maze.txt", file);
        let run = scratch.run(CHECK).succeeded();
        let figures = "size: 20x15\nloops: 34\ndead ends: 0\nchoke points: 2\npath length: 37\n\
                       valid: a Pac-Man board, with the bonus for no dead ends\n";
        assert!(run.stdout.ends_with(figures), "{run:?}");
        assert_eq!(run.stderr.contains("no newline"), is_unended);
        assert_eq!(run.stderr.is_empty(), !is_unended);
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
        "file": "maze.txt", "valid": false, "bonus": false, "width": 2, "height": 2, "mode": "perfect",
        "closed_cells": 0, "loops": 0, "dead_ends": 2, "choke_points": 2,
        "path_length": 1, "shortest_path_length": 3,
        "rules": [
            rule("format", "passed"), rule("border", "passed"), rule("wall_agreement", "passed"),
            rule("connection", "passed"), rule("open_blocks", "passed"),
            rule("entry_and_exit", "passed"),
            {"rule": "path", "status": "failed", "count": 1,
             "faults": [{"cell": [0, 0], "message": "step 1 (S) crosses a wall",
                         "kind": "bad-step", "step": 1, "side": "S", "border": false}]},
            rule("corners_and_centre", "skipped"), rule("loops", "skipped"),
            rule("dead_ends", "skipped"), rule("config", "skipped"),
        ],
        "warnings": [], "warning_details": [], "slip": null,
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
        (b"\0", "not a text file"),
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

#[test]
fn a_config_needs_only_what_is_compared() {
    let with_its_config = [CHECK, &["--config", "config.txt"]].concat();
    let scratch = with_config(&CONFIG.replace("OUTPUT_FILE=maze.txt", "[colours]"));
    scratch.write("maze.txt", known_maze());
    assert_eq!(scratch.run(&with_its_config).succeeded().stderr, "");
    scratch.write("config.txt", "WIDTH=20\nPERFECT=False\n");
    let run = scratch.run(&with_its_config).succeeded();
    assert!(run.stderr.contains("not compared: HEIGHT, ENTRY, EXIT\n"));
    for (config, naming) in [
        ("HEIGHT=9\n", "the maze is 15 high, but HEIGHT is 9"),
        ("SEED=1\n", "nothing to compare"),
        ("WIDTH=wide\n", "config.txt: line 1"),
    ] {
        scratch.write("config.txt", config);
        scratch.run(&with_its_config).refused(naming);
    }
}

#[test]
fn loops_in_a_maze_meant_to_be_perfect_are_its_one_fault() {
    let scratch = with_config("PERFECT=True\n");
    scratch.write("maze.txt", "9157\n8457\nc557\n\n0,0\n1,0\nE\n");
    assert!(scratch.run(CHECK).stdout.contains("2 rules broken"));
    let run = scratch.run(&[CHECK, &["--config", "config.txt"]].concat());
    assert!(run.refused("has loops").stdout.contains("1 rule broken"));
}

#[test]
fn the_limits_of_a_board_can_be_set() {
    let scratch = Scratch::new();
    let with = |flags: &[&str]| scratch.run(&[CHECK, flags].concat());
    scratch.write("maze.txt", "9117\n8447\nc557\n\n0,0\n1,0\nE\n");
    with(&[]).refused("a Pac-Man board may have 2");
    let run = with(&["--max-dead-ends", "3"]).succeeded();
    assert!(run.stdout.contains("ok    Pac-Man: at most 3 dead ends\n"));
    with(&["--max-dead-ends", "3", "--min-loops", "3"])
        .refused("2 loops, but a Pac-Man board needs at least 3");
    scratch.write("maze.txt", "d13\nd46\n\n0,0\n2,1\nEES\n");
    with(&["--min-loops", "1"]).succeeded();
    scratch.write("maze.txt", "913f\nc447\n\n0,0\n2,1\nEES\n");
    with(&[]).refused("--free-form");
    assert_eq!(with(&["--free-form", "--strict"]).succeeded().stderr, "");
}

#[test]
fn a_maze_as_large_as_the_statements_needs_a_42_unless_it_is_free_form() {
    let scratch = Scratch::new();
    let with = |flags: &[&str]| scratch.run(&[CHECK, flags].concat());
    let lists_pattern = |flags: &[&str]| with(flags).stdout.contains("\"pattern\"");
    let write = |width, height, pattern| {
        let generator = tool::maze::MazeGenerator::new(width, height).pattern(pattern);
        let maze = generator.perfect(true).seed(1).generate().unwrap();
        scratch.write("maze.txt", maze.to_hex());
        maze.to_hex()
    };
    write(20, 15, false);
    let run = with(&[]).refused("there is no 42");
    assert!(run.stderr.contains("--free-form") && !run.stderr.contains("warning"));
    assert!(lists_pattern(&["--json"]) && !lists_pattern(&["--json", "--free-form"]));
    assert_eq!(with(&["--free-form"]).succeeded().stderr, "");

    write(19, 15, false);
    assert!(with(&[]).succeeded().stderr.contains("warning"));
    with(&["--strict"]).refused("there is no 42");

    let sound = write(20, 15, true);
    assert!(!lists_pattern(&["--json"]) && lists_pattern(&["--json", "--strict"]));
    // Inverted bits hide the 42 too, but they are still the one mistake.
    let (grid, rest) = sound.split_once("\n\n").unwrap();
    let invert = |digit: char| {
        digit
            .to_digit(16)
            .and_then(|walls| char::from_digit(15 - walls, 16))
    };
    let grid: String = grid
        .chars()
        .map(|digit| invert(digit).unwrap_or(digit))
        .collect();
    scratch.write("maze.txt", format!("{grid}\n\n{rest}"));
    assert!(
        with(&[])
            .stdout
            .contains("valid but for one mistake: the wall bits are inverted")
    );
}

/// A scratch folder with the files of the class in the docs, but for the absent `di.txt`.
pub(crate) fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("ana.txt", "913\nc46\n\n0,0\n2,1\nEES\n");
    scratch.write("bo.txt", "813\nc46\n\n0,0\n2,1\nSENES\n");
    scratch.write("cy.txt", "bd53\nc556\n\n0,0\n3,1\nSEEE\n");
    scratch
}

#[test]
fn the_docs_show_the_real_report_and_table() {
    let page = include_str!("../../docs/checking-mazes.md");
    let scratch = class();
    let run = scratch.run(&["maze", "check", "ana.txt", "bo.txt", "cy.txt", "di.txt"]);
    let run = run.refused("error: di.txt: no such file");
    assert!(
        page.contains(&format!("reasons.txt\n{}```", run.stdout)),
        "{}",
        run.stdout
    );
    let report = scratch.run(&["maze", "check", "bo.txt"]).stdout;
    assert!(
        page.contains(&format!("theirs.txt\n{report}error")),
        "{report}"
    );
    scratch
        .run(&["maze", "check", "ana.txt", "cy.txt"])
        .succeeded();
}

#[test]
fn every_file_gets_a_row_of_csv_and_an_object_of_json() {
    let scratch = class();
    scratch.write("=1+1,x", "913\nc46\n\n1,1\n3,2\nEES");
    let files = ["maze", "check", "ana.txt", "=1+1,x", "gone"];
    let run = scratch.run(&[&files[..], &["--csv"]].concat());
    assert_eq!(
        run.refused("hint: =1+1,x: it would be valid").stdout,
        "file,valid,width,height,mode,closed_cells,loops,dead_ends,choke_points,path_length,\
         shortest_path_length,bonus,broken_rules,first_fault,slip,warnings\n\
         ana.txt,true,3,2,pac_man,0,2,0,0,3,3,true,,,,\n\
         \"'=1+1,x\",false,3,2,pac_man,0,2,0,0,3,,false,entry_and_exit,\
         \"cell 3,2: the exit is outside the grid\",\
         \"it would be valid but for one mistake: the entry and the exit are counted from 1; \
         count from 0, so that the top left is 0,0\",\
         the last line has no newline at its end; write one after every line\n\
         gone,false,,,,,,,,,,false,format,no such file; check its name and folder,,\n"
    );
    let run = scratch
        .run(&[&files[..], &["--json"]].concat())
        .refused("gone");
    let reports: Vec<Value> = serde_json::from_str(&run.stdout).unwrap();
    assert!(reports.iter().map(|report| &report["file"]).eq(&files[2..]));
    assert_eq!(reports[1]["slip"]["kind"], "counted-from-one");
    assert_eq!(reports[1]["warning_details"][0]["kind"], "no-final-newline");
}

#[test]
fn a_maze_file_for_a_config_and_a_random_seed_get_advice() {
    let scratch = with_config(&CONFIG.replace("42", "Random"));
    let run = scratch.run(&["maze", "config.txt", "--quiet"]).succeeded();
    assert!(run.stderr.contains("\"Random\" is a fixed seed"), "{run:?}");
    let overridden = scratch.run(&["maze", "config.txt", "--quiet", "--seed", "1"]);
    assert_eq!(overridden.stderr, "");
    (scratch.run(&["maze", "maze.txt"]))
        .refused("`tool maze show maze.txt`")
        .refused("`tool maze check maze.txt`");
}

#[test]
fn uneven_rows_are_shown_but_not_graded() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", "d53\nd56f\nff\n\n0,0\n0,1\n");
    let uneven = "line 2: this row has 4 cells and the first has 3";
    scratch.run(CHECK).refused(uneven);
    let run = scratch.run(&["maze", "show", "maze.txt"]).succeeded();
    assert!(
        run.stdout.starts_with("4x3 ") && run.stderr.contains(uneven),
        "{run:?}"
    );
}
