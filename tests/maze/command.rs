//! `tool maze CONFIG` and `tool maze show`, with the menu through a pipe.

use std::fs;

use crate::common::{Scratch, as_people_save_it, fixture};
use crate::{CONFIG, known_maze, with_config};

const QUIETLY: &[&str] = &["maze", "config.txt", "--quiet"];

/// The seed in the last caption of `output`.
fn last_seed(output: &str) -> &str {
    let after = output.rsplit_once("seed ").unwrap().1;
    after.split(',').next().unwrap()
}

#[test]
fn quiet_writes_the_file_and_says_nothing() {
    for config in as_people_save_it(CONFIG) {
        let scratch = Scratch::new();
        scratch.write("config.txt", config);
        let run = scratch.run(QUIETLY).succeeded();
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("", ""));
        assert_eq!(scratch.read("maze.txt"), known_maze());
    }
}

#[test]
fn configs_as_people_write_them_give_the_same_maze() {
    for name in ["maze/untidy.txt", "maze/config.toml"] {
        let scratch = Scratch::new();
        scratch
            .run(&["maze", &fixture(name), "--quiet"])
            .succeeded();
        assert_eq!(scratch.read("maze.txt"), known_maze(), "{name}");
    }
}

#[test]
fn the_maze_is_drawn_with_its_menu() {
    let scratch = with_config(CONFIG);
    let run = scratch
        .run(&["maze", "config.txt", "--seed", "42"])
        .succeeded();
    assert_eq!(scratch.read("maze.txt"), known_maze());
    assert_eq!(
        run.stdout,
        fs::read_to_string(fixture("maze/drawing.txt")).unwrap()
    );
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_fresh_seed_is_shown_and_the_flags_override_the_config() {
    let scratch = with_config(&CONFIG.replace("SEED=42", "SEED=None\nALGO=prim"));
    let run = scratch.run(QUIETLY).succeeded();
    let (seed, maze) = (
        run.stderr.strip_prefix("seed: ").unwrap().trim(),
        scratch.read("maze.txt"),
    );

    let scratch = with_config(CONFIG);
    scratch
        .run(&[QUIETLY, &["--seed", seed, "--algorithm", "prim"]].concat())
        .succeeded();
    assert_eq!(scratch.read("maze.txt"), maze);
}

#[test]
fn the_flag_overrides_an_algorithm_that_we_lack_in_any_spelling() {
    let scratch = with_config(&format!("{CONFIG}ALGORITHM=mine\nALGO=eller"));
    scratch.run(QUIETLY).refused("line 8: ALGORITHM must be");
    for name in ["backtracker", "DFS", "Recursive_Backtracking"] {
        scratch
            .run(&[QUIETLY, &["--algorithm", name]].concat())
            .succeeded();
        assert_eq!(scratch.read("maze.txt"), known_maze());
    }
}

#[test]
fn the_menu_takes_lines() {
    let scratch = with_config(CONFIG);
    let run = scratch
        .pipe(&["maze", "config.txt"], "2\r\n\n 3\n\x1b[2J\n1\n4\n1\n")
        .succeeded();
    let drawings: Vec<_> = run.stdout.split_inclusive("4 quit\n").collect();
    assert_eq!(drawings.len(), 4);
    assert_eq!(drawings[0].matches('•').count(), 37);
    assert_eq!(
        drawings[1].matches('•').count(),
        1,
        "only the legend's is left"
    );
    assert!(drawings[2].contains("2 show path   3 wall colour (grey)"));
    assert_eq!(
        run.stderr,
        "\"\\u{1b}[2J\" is not on the menu; type 1, 2, 3 or 4\n"
    );

    let new_maze = scratch.read("maze.txt");
    assert_ne!(new_maze, known_maze());
    scratch
        .run(&[QUIETLY, &["--seed", last_seed(&run.stdout)]].concat())
        .succeeded();
    assert_eq!(scratch.read("maze.txt"), new_maze);
}

#[test]
fn an_endless_choice_is_refused() {
    let scratch = with_config(CONFIG);
    scratch
        .pipe(&["maze", "config.txt"], vec![0; 1 << 16])
        .refused("too long");
    scratch
        .pipe(&["maze", "config.txt"], "y\n".repeat(10_001))
        .refused("10000 lines in a row");
}

#[test]
fn choices_read_the_same_however_they_were_saved() {
    let scratch = with_config(CONFIG);
    for choices in crate::common::as_people_save_it("2\n3\n") {
        let run = scratch.pipe(&["maze", "config.txt"], choices).succeeded();
        assert_eq!(
            (run.stdout.matches("4 quit").count(), &*run.stderr),
            (3, "")
        );
    }
}

#[test]
fn warnings_do_not_stop_it() {
    let small = CONFIG.replace("=15", "=6").replace("19,14", "19,5");
    let scratch = with_config(&(small + &"COLOR=#f00\n".repeat(12)));
    let run = scratch.run(QUIETLY).succeeded();
    for warning in [
        "line 8: unknown key \"COLOR\"",
        "2 more unknown keys",
        "the 42 is left out",
    ] {
        assert!(run.stderr.contains(warning), "{run:?}");
    }
}

#[test]
fn errors_overwrite_nothing() {
    for (config, naming) in [
        (CONFIG.replace("=15", " 15"), "config.txt: line 2"),
        (
            CONFIG.replace("0,0", "6,5"),
            "config.txt: line 3: ENTRY 6,5 is on the 42",
        ),
        (
            CONFIG.replace("maze.txt", "nowhere/maze.txt"),
            "the folder nowhere does not exist",
        ),
        (
            CONFIG.replace("maze.txt", "./config.txt"),
            "OUTPUT_FILE is this config itself",
        ),
        (CONFIG.replace("maze.txt", "."), "that is a folder"),
        (
            CONFIG.to_owned() + &"#".repeat(1 << 20),
            "the limit is 1 MiB",
        ),
    ] {
        let scratch = with_config(&config);
        scratch.write("maze.txt", "kept");
        scratch.run(QUIETLY).refused(naming);
        assert_eq!(scratch.read("maze.txt"), "kept");
        assert_eq!(scratch.read("config.txt"), config);
    }
    Scratch::new()
        .run(QUIETLY)
        .refused("config.txt: no such file");
}

#[test]
fn show_solves_a_file_and_never_changes_it() {
    let scratch = Scratch::new();
    let maze = known_maze();
    let unsolved = &maze[..=maze.trim_end().rfind('\n').unwrap()];
    scratch.write("theirs.txt", unsolved);
    let run = scratch
        .pipe(&["maze", "show", "theirs.txt"], "1\n")
        .succeeded();
    let drawing = fs::read_to_string(fixture("maze/drawing.txt")).unwrap();
    let expected = format!(
        "20x15 Pac-Man board, from theirs.txt\n{}",
        drawing.split_once('\n').unwrap().1
    );
    assert!(run.stdout.starts_with(&expected), "{}", run.stdout);
    assert!(run.stdout.contains("not saved") && run.stderr.is_empty());
    assert_eq!(scratch.read("theirs.txt"), unsolved);
}

#[test]
fn show_says_what_it_had_to_repair() {
    for (file, warning) in [
        (
            "913\nc46\n",
            "the file has no exit inside the grid; using 2,1",
        ),
        (
            "913\nc46\n\n0,0\n9,9\n",
            "the file has no exit inside the grid",
        ),
        (
            "b13\nc46\n\n0,0\n2,1\nSEE\n",
            "the cell at 0,0 and its neighbour disagree",
        ),
        ("913\nc46\n\n1,0\n1,0\n", "are the same cell"),
        ("813\nc46\n\n0,0\n2,1\nNEESS\n", "solving the maze instead"),
        (
            "bb\nee\n\n0,0\n1,1\n",
            "no path leads from the entry to the exit",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("theirs.txt", file);
        let run = scratch.run(&["maze", "show", "theirs.txt"]).succeeded();
        assert!(run.stderr.contains(warning), "{run:?}");
    }
    with_config(CONFIG)
        .run(&["maze", "show", "config.txt"])
        .refused("line 1, column 1");
}
