//! `tool maze grade` on what real projects do: extra keys, missing modules, and the hand-in.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::common::{Scratch, TOOL};
use crate::{assert_names, assert_passes, card, failures};

/// What Python prints when it ends with `error`.
fn traceback(error: &str) -> String {
    format!(
        "printf 'Traceback (most recent call last):\\n  File \"m.py\", line 1\\n%s\\n' \"{error}\"; exit 1"
    )
}

/// The card of a right program that does `before` and `after` too. Its config is in `own.txt`.
fn card_of(before: &str, after: &str, flags: &[&str]) -> Value {
    let scratch = Scratch::new();
    let script = format!(
        "cat \"$1\" > own.txt || exit\n{before}\n'{TOOL}' maze own.txt --quiet || exit\n{after}\n"
    );
    scratch.write("m.sh", script);
    scratch.write("config.txt", "WIDTH=9\r\nSTYLE=plain\r\nMY_SEED=5\r\n");
    card(&scratch, "maze", "sh m.sh", flags)
}

/// The topics of the cases that `card` failed.
fn failed_topics(card: &Value) -> Vec<&str> {
    let topics = failures(card)
        .into_iter()
        .filter_map(|case| case["topic"].as_str());
    let mut topics: Vec<&str> = topics.collect();
    topics.dedup();
    topics
}

#[test]
fn a_program_gets_its_own_keys_and_may_fail_to_open_a_window() {
    let needs_keys = "grep -q STYLE=plain own.txt && grep -q MY_SEED= own.txt || exit\n\
                      sed s/MY_SEED/SEED/ $1 > own.txt";
    let card = card_of(needs_keys, &traceback("TclError: no display name"), &[]);
    assert_passes(&card);
    assert!(card["notes"][1].as_str().unwrap().contains("as it should"));
    assert!(card["notes"].to_string().contains("a display is missing"));
}

#[test]
fn a_fixed_maze_and_a_late_traceback_cost_one_case_each() {
    let card = card_of(
        "echo SEED=1 >> own.txt",
        &traceback("NameError: display"),
        &[],
    );
    assert_eq!(
        failed_topics(&card),
        ["No traceback after the maze", "A new maze each time"]
    );
    assert_names(&card, "crashes after it has written");
}

#[test]
fn a_missing_module_gives_no_mark() {
    let scratch = Scratch::new();
    scratch.write(
        "m.sh",
        traceback("ModuleNotFoundError: No module named 'mlx'"),
    );
    let card = card(&scratch, "maze", "sh m.sh", &[]);
    assert_eq!(
        json!([card["status"], card["cases"]]),
        json!(["needs-setup", []])
    );
    let table = scratch
        .run(&["maze", "grade", "sh m.sh", "--csv"])
        .succeeded()
        .stdout;
    let row = "sh m.sh,needs-setup,,,\"the Python module mlx is missing; install it, and grade again\",,,";
    assert!(table.contains(row), "{table}");
}

#[test]
fn a_program_that_only_echoes_its_config_earns_nothing() {
    let card = card(
        &Scratch::new(),
        "maze",
        "sh -c 'cat $0 | tee maze.txt'",
        &[],
    );
    assert_eq!(card["passed"], 0);
}

#[test]
fn the_cause_of_a_missing_maze_is_named() {
    let swaps = r"sed -E 's/=([0-9]+),([0-9]+)/=\2,\1/' $1 > own.txt";
    assert_names(&card_of(swaps, "", &[]), "swaps x and y");
    let elsewhere = "mkdir -p out; cp own.txt out; cd out";
    assert_names(
        &card_of(elsewhere, "", &[]),
        "another folder, as \"out/maze.txt\"",
    );
    let animates = "while echo frame; do sleep 0.02; done";
    assert_names(
        &card_of(animates, "", &["--card-wall", "1"]),
        "animation is still printing",
    );
}

#[test]
fn a_right_program_whose_pauses_add_up_gets_no_mark_rather_than_a_low_one() {
    let card = card_of("echo drawing; sleep 0.3", "", &["--card-wall", "3"]);
    assert_eq!(card["status"], "needs-setup", "{card}");
    assert_names(&card, "--card-wall");
}

#[test]
fn the_older_subject_only_allows_loops() {
    let always_perfect = "sed s/=False/=True/ $1 > own.txt";
    assert_passes(&card_of(always_perfect, "", &["--no-pac-man"]));
}

#[test]
fn a_link_error_names_what_is_undefined() {
    let scratch = Scratch::new();
    scratch.write(
        "m.c",
        "int carve(void);\nint main(void) { return carve(); }\n",
    );
    let build = "echo cc -Werror m.c; cc -Werror m.c -o m";
    let run = scratch
        .run(&["maze", "grade", "./m", "--build", build, "--seed", "1"])
        .refused("the build failed");
    assert!(
        run.stderr.lines().next().unwrap().contains("carve"),
        "{run:?}"
    );
}

#[test]
fn the_hand_in_has_what_the_linters_find() {
    let scratch = Scratch::new();
    for folder in ["ana", "bin"] {
        fs::create_dir(scratch.path(folder)).unwrap();
    }
    for name in [
        "m.py",
        "README.md",
        "LICENSE.md",
        ".gitignore",
        "config.txt",
    ] {
        scratch.write(&format!("ana/{name}"), "");
    }
    scratch.write("ana/Makefile", "install run debug clean lint:\n");
    // The second is what pyenv leaves of a tool that is not installed.
    for (linter, body) in [
        ("flake8", "echo './m.py:1:1: F401 os'; exit 1"),
        ("mypy", "exit 127"),
    ] {
        scratch.write(&format!("bin/{linter}"), format!("#!/bin/sh\n{body}\n"));
        let executable = fs::Permissions::from_mode(0o755);
        fs::set_permissions(scratch.path("bin").join(linter), executable).unwrap();
    }
    let output = std::process::Command::new(TOOL)
        .args(["maze", "grade", "sh ana/m.py", "--csv", "--lang", "en"])
        .env(
            "PATH",
            format!("{}:/usr/bin:/bin", scratch.path("bin").display()),
        )
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    let [table, warnings] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let cell = "\"the package (mazegen-*.whl or mazegen-*.tar.gz); \
                a clean flake8 (1 problem, the first: m.py:1:1: F401 os)\"\n";
    assert!(
        table.contains(",hand_in\n") && table.ends_with(cell),
        "{table}"
    );
    assert!(warnings.contains("mypy is not installed"), "{warnings}");
}
